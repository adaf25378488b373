//! The conversation in the terminal.

use super::journal::Journal;
use super::{hear, show_changes, write_back};
use crate::cli::disk;
use crate::cli::prompt::Prompt;
use crate::cli::style::{self, tell, waiting};
use crate::engine::{Engine, Written};
use crate::interview::exchange::{Closed, Exchange};
use crate::interview::reply::{Kind, phrases};
use crate::interview::{decide, rounds, speech};
use crate::spec::language::t;
use anyhow::Result;
use console::style;

pub struct Talk<'a> {
    pub engine: Engine<'a>,
    pub prompt: Prompt,
    pub journal: Journal,
}

impl Talk<'_> {
    pub async fn refine(&mut self) -> Result<Written> {
        let (package, limits, language) = (
            self.engine.package,
            self.engine.config.limits(),
            self.engine.package.language,
        );
        self.greet();
        while self.settle_open(false).await? {
            let history = &self.journal.history;
            let left = waiting("Looking for gaps", self.engine.ask(None, history))
                .await
                .questions;
            let is_over = rounds::stop(history, limits).is_some() || !left.iter().any(rounds::is_weighty);
            if left.is_empty() {
                tell(t!(language, "Nothing is left to ask.\n", "没有其他问题了。\n"));
                break;
            } else if is_over
                && !self.prompt.confirm(&t!(
                    language,
                    "{} lesser question(s) are held back. Go on?",
                    "另有 {} 个次要问题。继续？",
                    left.len()
                ))?
            {
                break;
            }
            let round = rounds::rounds_so_far(history) + 1;
            let next = rounds::next(left, history, package.format, limits, is_over);
            self.journal
                .history
                .extend(next.into_iter().map(|question| Exchange::new(question, round)));
        }
        let mut written = write_back(&self.engine, &self.journal.history).await;
        if !written.changes.is_empty() {
            show_changes(&package.files, &written)?;
            if !self
                .prompt
                .confirm(&t!(language, "Write these changes?", "写入这些改动？"))?
            {
                tell(t!(
                    language,
                    "Your answers are saved for the next run.",
                    "你的回答已保存，下次运行时可继续。"
                ));
                written = Written::default();
                return Ok(written);
            }
            disk::save(&package.files, &written.changes)?;
        }
        self.journal.discard();
        Ok(written)
    }

    pub async fn decide(&mut self) -> Result<()> {
        let language = self.engine.package.language;
        self.greet();
        let (before, mut left) = (self.journal.history.len(), Vec::new());
        while self.settle_open(true).await? && !self.journal.history[before..].last().is_some_and(decide::is_blocker) {
            left = waiting(
                "Looking for open decisions",
                self.engine.decisions(&self.journal.history),
            )
            .await;
            if left.is_empty() {
                break;
            }
            let labels = left
                .iter()
                .map(|question| question.label())
                .collect::<Vec<_>>()
                .join(" · ");
            tell(
                style(style::wrap(
                    "",
                    &t!(language, "Open decisions: {labels}\n", "待定决策：{labels}\n"),
                ))
                .dim(),
            );
            self.journal.history.push(Exchange::new(left.remove(0), 0));
        }
        let asked: Vec<&Exchange> = self
            .journal
            .history
            .iter()
            .filter(|exchange| exchange.question.decision)
            .collect();
        for (title, items) in decide::report(language, &asked, &left)
            .into_iter()
            .filter(|(_, items)| !items.is_empty())
        {
            tell(style(title).bold());
            items.iter().for_each(|item| tell(style::wrap("  - ", item)));
        }
        tell(t!(
            language,
            "\nRun `interview` without --decide to write the decisions in.",
            "\n不带 --decide 运行 `interview` 即可写入这些决策。"
        ));
        Ok(())
    }

    fn greet(&self) {
        let (language, saved) = (
            self.engine.package.language,
            self.journal.history.iter().filter_map(Exchange::answer).count(),
        );
        tell(
            style(t!(
                language,
                "Reply with a letter or in your own words. `skip` passes; `done` finishes.",
                "可回复选项字母或自行作答。`skip` 跳过，`done` 结束。"
            ))
            .dim(),
        );
        if saved > 0 {
            tell(t!(
                language,
                "Going on with {saved} saved answer(s).",
                "继续之前的访谈，已保存 {saved} 个回答。"
            ));
        }
        tell("");
    }

    /// Takes each open question to its end. False when the user finishes early.
    async fn settle_open(&mut self, deciding: bool) -> Result<bool> {
        let language = self.engine.package.language;
        while let Some(at) = self.journal.history.iter().position(|exchange| !exchange.is_settled()) {
            tell(style::question(language, at + 1, &self.journal.history[at].question));
            let mut said = Vec::new();
            while !self.journal.history[at].is_settled() {
                let Some(text) = self.prompt.line("> ")?.filter(|text| !phrases::is_finish(text)) else {
                    return Ok(false);
                };
                let (earlier, [exchange, ..]) = self.journal.history.split_at_mut(at) else {
                    break;
                };
                if text.is_empty() {
                    continue;
                } else if phrases::is_skip(&text) {
                    exchange.closed = Some(Closed::Resolved);
                } else {
                    hear(&self.engine, earlier, exchange, text, deciding).await;
                }
                let remark = speech::remark(language, exchange, deciding).filter(|remark| !said.contains(&remark.key));
                if let Some(remark) = remark {
                    tell(style(style::wrap("  ", &remark.text)).cyan());
                    said.push(remark.key);
                } else if !exchange.is_settled()
                    && exchange
                        .replies
                        .last()
                        .is_some_and(|reply| !reply.verdict.decides() && reply.verdict.kind != Kind::Vague)
                {
                    tell(
                        style(t!(
                            language,
                            "  That is not an answer yet. Type one, or `skip`.",
                            "  这还不算回答。请作答，或输入 `skip`。"
                        ))
                        .cyan(),
                    );
                }
                self.journal.save()?;
            }
            tell("");
        }
        Ok(true)
    }
}
