//! Translates between a terminal and an interview.

use super::journal::Journal;
use crate::cli::caveats::caveats;
use crate::cli::prompt::Prompt;
use crate::cli::save::save;
use crate::cli::style::{self, tell, waiting};
use crate::clock::today;
use crate::engine::{About, Undo};
use crate::engine::{Interviewer, Turn, Written, survey};
use crate::interview::answer::{Answer, Firmness};
use crate::interview::decide::Report;
use crate::interview::question::Question;
use crate::interview::reply::{Kind, phrases};
use crate::interview::rounds::Depth;
use crate::interview::thread::{Incoming, Round, Thread, answers};
use crate::interview::{Interview, Wish, speech};
use crate::messages::message;
use crate::refine::patch;
use crate::spec::language::Language;
use anyhow::Result;
use console::style;

pub struct Talk<'a> {
    pub interview: Interview,
    interviewer: Interviewer<'a>,
    language: Language,
    prompt: Prompt,
    journal: Journal,
}

/// How a stretch of replying ended.
#[derive(PartialEq, Eq)]
enum Ending {
    AllSettled,
    /// The user said `done`, or the input ended.
    Finished,
}

impl<'a> Talk<'a> {
    pub fn resume(interviewer: Interviewer<'a>, prompt: Prompt, journal: Journal) -> Result<Self> {
        let (language, mut interview) = (
            interviewer.package.language,
            Interview::new(interviewer.package, interviewer.config.limits()),
        );
        journal.restore(&mut interview)?;
        tell(style(message!(language, "greeting")).dim());
        let saved = answers(&interview.threads).len();
        if saved > 0 {
            tell(message!(language, "going-on", saved));
        }
        tell("");
        Ok(Self {
            interview,
            interviewer,
            language,
            prompt,
            journal,
        })
    }

    pub async fn refine(&mut self) -> Result<Written> {
        while self.settle_open().await? == Ending::AllSettled {
            let Some(questions) = self.next_round().await? else {
                break;
            };
            let round = self.interview.coming_round();
            for question in questions {
                self.interview.put(question, round);
            }
        }
        self.show_caveats();
        self.write_back().await
    }

    /// The round that is due, or else one more if the user wants it.
    async fn next_round(&mut self) -> Result<Option<Vec<Question>>> {
        if let Turn::Round(questions) = self.advance(Wish::Questions(Depth::Weighty)).await? {
            return Ok(Some(questions));
        }
        let found = survey(self.interviewer.package, self.interviewer.config, &self.interview, None);
        let count = found.questions.len() + self.interview.progress.held;
        if count > 0 && !self.prompt.confirm(&message!(self.language, "offer-more", count))? {
            return Ok(None);
        }
        if count > 0
            && let Turn::Round(questions) = self.advance(Wish::Questions(Depth::All)).await?
        {
            return Ok(Some(questions));
        }
        if caveats(&self.interviewer).is_empty() {
            tell(message!(self.language, "nothing-left") + "\n");
        }
        Ok(None)
    }

    async fn write_back(&mut self) -> Result<Written> {
        let (language, before) = (self.language, &self.interviewer.package.files);
        let writing = message!(language, "working-on-the-edits");
        let (threads, date) = (&self.interview.threads, today());
        let mut written = waiting(&writing, self.interviewer.revise(threads, &date, Undo::new())).await;
        // The diff shows each removal, but for one from a copy that is new.
        let copy = self.interviewer.package.target.refined_path();
        let is_new_copy = written.changes.contains_key(&copy) && !before.contains_key(&copy);
        let unseen = written
            .to_review
            .drain(..)
            .filter(|it| is_new_copy || !matches!(it.about, About::Removal { .. }));
        written.notes.extend(unseen.map(|it| it.text));
        written.notes.extend(self.notes_on_the_unanswered());
        if !written.changes.is_empty() {
            tell(format!("{}\n", style::diff(&patch::unified(before, &written.changes)?)));
        }
        style::tell_notes(&written.notes);
        if !written.changes.is_empty() {
            if !self.prompt.confirm(&message!(language, "offer-to-write"))? {
                tell(message!(language, "saved-for-later"));
                return Ok(Written::default());
            }
            save(before, &written.changes)?;
        }
        self.journal.discard();
        Ok(written)
    }

    /// Questions come one at a time, so only the first of these was seen.
    fn notes_on_the_unanswered(&self) -> Vec<String> {
        let unanswered = self.interview.open().filter(|it| it.answer().is_none());
        let mut questions = unanswered.map(|it| &it.question.question);
        let seen = questions.next();
        let seen = seen.map(|question| message!(self.language, "note-unanswered", question));
        let unseen = questions.map(|question| message!(self.language, "note-not-reached", question));
        seen.into_iter().chain(unseen).collect()
    }

    pub async fn decide(&mut self) -> Result<()> {
        let since = self.interview.threads.len();
        loop {
            let wish = match self.settle_open().await? {
                Ending::AllSettled => Wish::Decision { since },
                Ending::Finished => Wish::Report,
            };
            match self.advance(wish).await? {
                Turn::Decision { next, later } => {
                    self.show_agenda(&next, &later);
                    self.interview.put(*next, Round::Decision);
                }
                Turn::Report(report) => break self.show_report(&report),
                Turn::Round(_) | Turn::Rest => break,
            }
        }
        self.show_caveats();
        Ok(())
    }

    fn show_caveats(&self) {
        for caveat in caveats(&self.interviewer) {
            tell(style::wrap("", &caveat) + "\n");
        }
    }

    fn show_agenda(&self, next: &Question, later: &[Question]) {
        let labels = [next]
            .into_iter()
            .chain(later)
            .map(Question::label)
            .collect::<Vec<_>>()
            .join(" · ");
        tell(style(style::wrap("", &message!(self.language, "open-decisions", labels)) + "\n").dim());
    }

    fn show_report(&self, report: &Report) {
        for section in &report.sections {
            tell(style(&section.title).bold());
            for item in &section.items {
                tell(style::wrap("  - ", item));
            }
        }
        tell(format!("\n{}", message!(self.language, "after-the-report")));
    }

    async fn advance(&mut self, wish: Wish) -> Result<Turn> {
        let looking = message!(self.language, "working-on-the-spec");
        Ok(waiting(&looking, self.interviewer.advance(&mut self.interview, wish, None)).await?)
    }

    async fn listen(&mut self) {
        waiting(
            &message!(self.language, "working-on-the-reply"),
            self.interviewer.listen(&mut self.interview),
        )
        .await;
    }

    /// Takes each open question to its end.
    async fn settle_open(&mut self) -> Result<Ending> {
        self.listen().await;
        while let Some(position) = self.interview.threads.iter().position(|thread| !thread.is_settled()) {
            tell(style::question(
                self.language,
                position + 1,
                &self.interview.threads[position].question,
            ));
            if self.settle(position).await? == Ending::Finished {
                return Ok(Ending::Finished);
            }
            tell("");
        }
        Ok(Ending::AllSettled)
    }

    async fn settle(&mut self, position: usize) -> Result<Ending> {
        let mut said = Vec::new();
        while !self.interview.threads[position].is_settled() {
            let is_command = |text: &str| text == "/refine done" || phrases::is_bare_done(text);
            let Some(text) = self.prompt.ask(">")?.filter(|text| !is_command(text)) else {
                return Ok(Ending::Finished);
            };
            if text.is_empty() {
                continue;
            }
            self.interview.threads[position].receive(Incoming::typed(text));
            self.listen().await;
            let replies = &mut self.interview.threads[position].replies;
            if replies.pop_if(|reply| reply.verdict.kind == Kind::Finish).is_some() {
                return Ok(Ending::Finished);
            }
            self.journal.save(&self.interview)?;
            if let Some(text) = response(self.language, &self.interview.threads[position], &mut said) {
                tell(style(style::wrap("  ", &text)).cyan());
            }
        }
        Ok(Ending::AllSettled)
    }
}

/// What to say to the latest reply. `said` holds the keys of earlier remarks.
fn response(language: Language, thread: &Thread, said: &mut Vec<String>) -> Option<String> {
    if let Some(remark) = speech::remark(language, thread).filter(|remark| !said.contains(&remark.key)) {
        said.push(remark.key);
        return Some(remark.text);
    }
    if thread.is_settled() {
        return as_understood(language, &thread.answer()?);
    }
    let verdict = &thread.replies.last()?.verdict;
    (!verdict.decides() && verdict.kind != Kind::Vague).then(|| message!(language, "not-an-answer"))
}

/// How a reply was taken, where that is not plain from the reply itself.
fn as_understood(language: Language, answer: &Answer) -> Option<String> {
    match (answer.firmness, &answer.typed) {
        (Firmness::Open, _) => Some(message!(language, "noted-as-open")),
        (Firmness::Assumed, _) => Some(message!(language, "noted-as-assumed", text = answer.text)),
        (_, Some(_)) => Some(message!(language, "noted", text = answer.text)),
        (_, None) => None,
    }
}
