//! `/refine decide`: one decision at a time, until the report.

use super::look::Instruction;
use super::pass::Pass;
use super::specs;
use super::state::command::Command;
use super::state::marker::Posed;
use super::text::comments;
use crate::github::Result;
use crate::interview::decide;
use crate::interview::exchange::Exchange;

impl<'a> Pass<'a> {
    /// The latest `decide` and its spec, while it has no report.
    pub fn decision_session(&self) -> Option<(&'a Instruction, usize)> {
        let look = self.look;
        let mut latest_first = look.instructions.iter().rev();
        let (instruction, name) = latest_first.find_map(|one| {
            if let Command::Decide(name) = &one.command {
                Some((one, name))
            } else {
                None
            }
        })?;
        let [spec] = look.meant(name.as_ref())[..] else {
            return None;
        };
        look.note(&format!("report:{}", instruction.comment.id))
            .is_none()
            .then_some((instruction, spec))
    }

    /// Posts the next decision or the report. True if it did.
    pub async fn decide(&mut self) -> Result<bool> {
        let Some((instruction, spec)) = self.decision_session() else {
            return Ok(false);
        };
        let (look, id) = (self.look, instruction.comment.id);
        let own: Vec<&Exchange> = look
            .asked
            .iter()
            .zip(&self.exchanges)
            .filter(|(asked, _)| asked.posed.by == Some(id))
            .map(|(_, exchange)| exchange)
            .collect();
        let mut later = look.instructions.iter().skip_while(|one| one.comment.id != id);
        let is_stopped = later.any(|one| matches!(one.command, Command::Done | Command::Pause))
            || own.iter().any(|exchange| decide::is_blocker(exchange));
        if !is_stopped
            && (own.iter().any(|exchange| !exchange.is_settled())
                || look.pull.head != look.pull.listed_head
                || self.room() == 0)
        {
            return Ok(false);
        }
        let (package, history) = (&look.specs[spec].package, self.history(spec));
        let facts = specs::facts(self.repo, &look.pull.head, package).await?;
        let mut left = self.engine(spec, &facts).decisions(&history).await;
        if !is_stopped && !left.is_empty() {
            self.memory.ledger.agenda = left
                .split_off(1)
                .iter()
                .take(10)
                .map(|later| later.label().to_owned())
                .collect();
            let next: Vec<Posed> = self
                .pose(spec, left, Some(id))
                .map(|posed| Posed { round: 0, ..posed })
                .collect();
            return self.post(&next).await;
        }
        let decisions: Vec<&Exchange> = history.iter().filter(|exchange| exchange.question.decision).collect();
        let report = comments::report(package.language, &decide::report(package.language, &decisions, &left));
        let key = format!("report:{id}");
        if self.memory.reported.replace(id) == Some(id) {
            return Err(crate::github::Error::Passing(
                "GitHub does not list the report that was just posted".into(),
            ));
        }
        self.say_once(&key, &report).await?;
        Ok(true)
    }
}
