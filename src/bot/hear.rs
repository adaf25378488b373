//! Reads each thread afresh: who may answer, what each reply amounts to, and what is closed.

use super::pass::Pass;
use super::state::asked::Asked;
use super::state::command::{self, Command};
use super::state::trailers;
use crate::gaps::question::{Question, Source};
use crate::github::pull::Comment;
use crate::interview::answer::Credit;
use crate::interview::exchange::{Closed, Exchange, Reply, Standing};
use crate::interview::reply::{Verdict, own_words, phrases};
use crate::model::recheck;
use crate::spec::text::digest;

impl Pass<'_> {
    pub async fn hear(&mut self) {
        let look = self.look;
        for asked in &look.asked {
            let earlier = self.history(asked.spec);
            self.memory
                .ledger
                .progress(look.specs[asked.spec].package.target.path())
                .asked
                .insert(asked.posed.question.id.clone());
            let mut exchange = Exchange::new(asked.posed.question.clone(), asked.posed.round);
            for comment in self.counted(asked) {
                let words = own_words(&comment.body);
                let text = words
                    .lines()
                    .filter(|line| command::parse(line).is_none())
                    .collect::<Vec<_>>()
                    .join("\n");
                let verdict = self.verdict(asked, &earlier, &exchange, comment.id, &text).await;
                let credit = Credit {
                    id: comment.id,
                    author: comment.author.login.clone(),
                    url: comment.url.clone(),
                };
                exchange.replies.push(Reply { credit, text, verdict });
            }
            let is_skipped = asked.replies.iter().any(|reply| {
                look.may_speak(&reply.author)
                    && (command::parse(&reply.body) == Some(Command::Skip) || phrases::is_skip(&own_words(&reply.body)))
            });
            let by_person = asked.thread.as_ref().is_some_and(|thread| {
                thread.is_resolved
                    && thread
                        .resolved_by
                        .as_ref()
                        .is_some_and(|login| *login != look.bot().login)
            });
            exchange.closed = is_skipped
                .then_some(Closed::Skipped)
                .or(by_person.then_some(Closed::Resolved));
            self.exchanges.push(exchange);
        }
        for spec in 0..look.specs.len() {
            self.find_fixed(spec).await;
        }
    }

    /// The replies of those who may answer, and those that one of them accepted and that were not edited since.
    pub fn counted<'c>(&self, asked: &'c Asked) -> Vec<&'c Comment> {
        let (mut counted, mut outsider): (Vec<&Comment>, Option<&Comment>) = (Vec::new(), None);
        for reply in &asked.replies {
            match (self.look.may_speak(&reply.author), command::parse(&reply.body)) {
                (true, None) => counted.push(reply),
                (false, None) => outsider = Some(reply),
                (true, Some(Command::Accept)) => counted.extend(
                    outsider
                        .take()
                        .filter(|accepted| accepted.edited_at.is_none_or(|edited| edited <= reply.at)),
                ),
                _ => {}
            }
        }
        counted
    }

    /// A reply is judged once for each text that it has had, so later edits to the spec cannot turn the verdict.
    async fn verdict(
        &mut self,
        asked: &Asked,
        earlier: &[Exchange],
        exchange: &Exchange,
        id: u64,
        text: &str,
    ) -> Verdict {
        let mark = digest([text]);
        if let Some((_, verdict)) = self
            .memory
            .ledger
            .verdicts
            .get(&id)
            .filter(|(judged, _)| *judged == mark)
        {
            return verdict.clone();
        }
        let engine = self.engine(asked.spec, &[]);
        let consulted = engine.consult(earlier, exchange, text, asked.posed.round == 0).await;
        let verdict = consulted.unwrap_or_else(|| engine.classify(earlier, exchange, text));
        self.memory.ledger.verdicts.insert(id, (mark, verdict.clone()));
        verdict
    }

    /// Closes the open questions whose gap the author has closed in the file.
    async fn find_fixed(&mut self, spec: usize) {
        let (look, engine) = (self.look, self.engine(spec, &[]));
        let now = engine.package.digest();
        let is_open = |exchange: &Exchange| matches!(exchange.standing(), Standing::Unanswered | Standing::Vague(_));
        let is_candidate = |at: &usize| {
            look.asked[*at].spec == spec && look.asked[*at].posed.digest != now && is_open(&self.exchanges[*at])
        };
        let open: Vec<usize> = (0..look.asked.len()).filter(is_candidate).collect();
        if open.is_empty() {
            return;
        }
        let is_our_commit = look.pull.head == self.memory.ledger.commit
            || look
                .pull
                .commits
                .last()
                .is_some_and(|(_, message)| trailers::command(message).is_some());
        let found = crate::gaps::analyse(engine.package, &look.config.catalogue, None, &[]).questions;
        let by_model: Vec<&Question> = open
            .iter()
            .map(|&at| &look.asked[at].posed.question)
            .filter(|question| question.source == Source::Model)
            .collect();
        let (ledger, mut answered) = (&mut self.memory.ledger, Vec::new());
        if let Some(session) = self.session.filter(|_| {
            !by_model.is_empty() && !is_our_commit && ledger.progress(engine.package.target.path()).rechecked != now
        }) {
            answered = session
                .attempt(recheck::answered(session, engine.brief(), &by_model).await)
                .unwrap_or_default();
            ledger.progress(engine.package.target.path()).rechecked = now;
        }
        for at in open {
            let (key, question) = (look.asked[at].post.id, &look.asked[at].posed.question);
            let is_removed = engine
                .package
                .document(&question.path)
                .and_then(|document| question.locate(document))
                .is_none();
            let is_by_rule =
                question.source == Source::Builtin && question.follows.is_none() && question.rule != "validation";
            let is_concern = |id: &str| look.config.catalogue.concerns.iter().any(|it| it.entry.id == id);
            if is_by_rule && !crate::gaps::RULES.contains(&question.rule.as_str()) && !is_concern(&question.rule) {
                // Its rule is gone, so its absence from the findings proves nothing.
                continue;
            }
            let has_vanished = if is_by_rule {
                found.iter().all(|other| other.id != question.id)
            } else {
                is_removed || answered.contains(&question.id)
            };
            if has_vanished && is_our_commit && !ledger.fixed.contains(&key) {
                ledger.kept.insert(key);
            } else if has_vanished && !ledger.kept.contains(&key) {
                ledger.fixed.insert(key);
            } else if is_by_rule {
                ledger.fixed.remove(&key);
            }
            if ledger.fixed.contains(&key) {
                self.exchanges[at].closed = Some(Closed::Fixed);
            }
        }
    }
}
