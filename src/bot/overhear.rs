//! Has a model read what people say away from our questions: plain comments, and reviewers' own threads on a spec.
//! What it finds goes into the ledger, where the next pass reads it.

use super::access::Access;
use super::command;
use super::conversation::said;
use super::error::Result;
use super::snapshot::PullSnapshot;
use super::spec::Spec;
use super::tools::Tools;
use crate::engine::Discussed;
use crate::formats::ledger::{Ledger, StoredDiscussion};
use crate::formats::verdict::StoredVerdict;
use crate::github::{Comment, ReviewThread};
use crate::ids::CommentId;
use crate::interview::question::Question;
use crate::model::jobs::discussion::{Conclusion, Discussion};
use crate::spec::document::Document;
use crate::spec::text::{digest, head};

/// Of a comment, in characters.
const MOST_READ: usize = 4000;

/// Whether it changed what the interview has heard.
pub async fn overhear(tools: &Tools<'_>, snapshot: &mut PullSnapshot) -> Result<bool> {
    if tools.model.is_none() || snapshot.is_paused() {
        return Ok(false);
    }
    let mut ledger = snapshot.ledger.clone();
    Listener { tools, snapshot }.listen(&mut ledger).await?;
    let has_news = ledger.shared != snapshot.ledger.shared || ledger.discussions != snapshot.ledger.discussions;
    snapshot.ledger = ledger;
    Ok(has_news)
}

struct Listener<'a, 't> {
    tools: &'a Tools<'t>,
    snapshot: &'a PullSnapshot,
}

impl Listener<'_, '_> {
    async fn listen(&self, ledger: &mut Ledger) -> Result<()> {
        for comment in &self.snapshot.pull.comments {
            if self.is_plain(comment) {
                self.hear_comment(comment, ledger).await?;
            }
        }
        for thread in &self.snapshot.pull.threads {
            self.hear_thread(thread, ledger).await?;
        }
        Ok(())
    }

    /// Whether it is neither a closing phrase nor addressed to a question.
    fn is_plain(&self, comment: &Comment) -> bool {
        let is_addressed = self.snapshot.threads().any(|(_, post)| {
            post.replies.iter().any(|reply| reply.id == comment.id) && !post.overheard.contains(&comment.id)
        });
        let instructs = self
            .snapshot
            .instructions
            .iter()
            .any(|one| one.comment.id == comment.id);
        is_talk(comment) && !is_addressed && !instructs
    }

    /// Those of `comments` whose authors may answer.
    async fn counted<'c>(&self, mut comments: Vec<&'c Comment>) -> Result<Vec<&'c Comment>> {
        let (config, author) = (&self.snapshot.config, &self.snapshot.pull.author);
        let access = Access::find(self.tools.repo, config, author, &comments).await?;
        comments.retain(|comment| access.may_speak(&comment.author));
        Ok(comments)
    }

    async fn hear_comment(&self, comment: &Comment, ledger: &mut Ledger) -> Result<()> {
        let text = said(&comment.body);
        let mark = digest([&text]);
        let is_due = ledger.heard.get(&comment.id) != Some(&mark)
            && self
                .snapshot
                .specs
                .iter()
                .any(|spec| !open_before(spec, comment).is_empty());
        if !is_due || self.counted(vec![comment]).await?.is_empty() {
            return Ok(());
        }
        for spec in &self.snapshot.specs {
            let open = open_before(spec, comment);
            if open.is_empty() {
                continue;
            }
            let interviewer = self.tools.interviewer(&self.snapshot.config, &spec.package);
            let Some(answers) = interviewer.overhear(&open, head(&text, MOST_READ)).await else {
                return Ok(());
            };
            for heard in answers {
                if let Some(post) = spec.post(&heard.question_id) {
                    let judged = (mark.clone(), StoredVerdict::from(&heard.verdict));
                    ledger.keep_shared(comment.id, post.comment.id, judged);
                }
            }
        }
        ledger.heard.insert(comment.id, mark);
        Ok(())
    }

    /// Reads a thread that someone else began, on a spec whose interview is under way.
    async fn hear_thread(&self, thread: &ReviewThread, ledger: &mut Ledger) -> Result<()> {
        let Some(first) = thread.comments.first().filter(|it| !it.is_ours && !it.author.is_bot) else {
            return Ok(());
        };
        let Some((spec, document)) = under_way_at(self.snapshot, &thread.path) else {
            return Ok(());
        };
        let talk: Vec<&Comment> = thread.comments.iter().filter(|it| is_talk(it)).collect();
        let mark = digest(talk.iter().map(|it| format!("{} {}", it.id, it.body)));
        // One comment alone is a proposal.
        if talk.len() < 2 {
            drop_unless_written(ledger, first.id);
            return Ok(());
        } else if ledger.heard.get(&first.id) == Some(&mark) {
            return Ok(());
        }
        let comments = self.counted(talk).await?;
        let discussion = Discussion {
            key: format!("thread {}", first.id),
            document,
            comments: comments
                .iter()
                .map(|it| (it.author.login.as_str(), head(&said(&it.body), MOST_READ).to_owned()))
                .collect(),
        };
        let interviewer = self.tools.interviewer(&self.snapshot.config, &spec.package);
        let discussed = match comments.len() {
            0 | 1 => Discussed::Undecided,
            _ => interviewer.conclude(&discussion).await,
        };
        match discussed {
            Discussed::NotRead => return Ok(()),
            Discussed::Undecided => drop_unless_written(ledger, first.id),
            Discussed::Decided(conclusion) => {
                let Some(reply) = comments.get(conclusion.comment) else {
                    return Ok(());
                };
                keep_decision(ledger, spec, first.id, reply, &conclusion);
            }
        }
        ledger.heard.insert(first.id, mark);
        Ok(())
    }
}

/// The file at `path`, with its spec, if that has been asked about.
fn under_way_at<'a>(snapshot: &'a PullSnapshot, path: &str) -> Option<(&'a Spec, &'a Document)> {
    let mut under_way = snapshot.specs.iter().filter(|it| !it.interview.threads.is_empty());
    under_way.find_map(|spec| Some((spec, spec.package.homes().into_iter().find(|it| it.path == path)?)))
}

/// Whether a person says something in it, and gives no command.
fn is_talk(comment: &Comment) -> bool {
    let is_by_a_person = !comment.is_ours && !comment.author.is_bot;
    is_by_a_person && command::parse(&comment.body).is_none() && !said(&comment.body).trim().is_empty()
}

/// The questions that were asked before `comment` and still wait.
fn open_before<'a>(spec: &'a Spec, comment: &Comment) -> Vec<&'a Question> {
    spec.threads()
        .filter(|(thread, post)| thread.is_waiting_for_anyone() && post.comment.at <= comment.at)
        .map(|(thread, _)| &thread.question)
        .collect()
}

fn keep_decision(ledger: &mut Ledger, spec: &Spec, first: CommentId, reply: &Comment, conclusion: &Conclusion) {
    let judged = (digest([said(&reply.body)]), StoredVerdict::from(&conclusion.verdict));
    ledger.keep_shared(reply.id, first, judged);
    // What was written is found again by the question's label, so that stays.
    let stored = ledger.discussions.entry(first).or_insert_with(|| StoredDiscussion {
        spec: spec.path().to_owned(),
        question: (&conclusion.question).into(),
        reply: reply.id,
    });
    stored.reply = reply.id;
}

/// A committed decision stands until its comment is edited or deleted.
fn drop_unless_written(ledger: &mut Ledger, first: CommentId) {
    if ledger.written.get(&first).and_then(|it| it.record()).is_none() {
        ledger.discussions.remove(&first);
    }
}
