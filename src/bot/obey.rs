//! Carries out each command once.

use super::ask::MOST_OPEN;
use super::look::Instruction;
use super::pass::Pass;
use super::state::command::{self, Command};
use super::tend::if_allowed;
use super::text::comments;
use super::text::markdown::{link, name, numbered};
use crate::github::Result;
use crate::spec::language::t;
use crate::spec::layout::is_change_id;

const DONE: &str = "ROCKET";

/// What a command came to.
pub enum Effect {
    /// Nothing for the status comment to say.
    Silent,
    Says(String),
    /// Handled, and the branch changed.
    Committed(String),
    /// Not handled yet: the next pass sees what was written, or the new head.
    Again,
}

impl Pass<'_> {
    fn is_acknowledged(instruction: &Instruction) -> bool {
        instruction.comment.reactions.iter().any(|reaction| reaction == DONE)
    }

    /// True if something was written that calls for another look.
    pub async fn obey(&mut self) -> Result<bool> {
        let look = self.look;
        let waiting: Vec<&Instruction> = look
            .instructions
            .iter()
            .filter(|one| !Self::is_acknowledged(one))
            .collect();
        self.memory
            .ledger
            .handled
            .retain(|id| waiting.iter().any(|one| one.comment.id == *id));
        for instruction in waiting {
            if self.memory.ledger.handled.contains(&instruction.comment.id) {
                continue;
            }
            let effect = self.carry_out(instruction).await?;
            if let Effect::Says(text) | Effect::Committed(text) = &effect {
                let first_line = instruction.comment.body.trim().lines().next().unwrap_or_default();
                self.memory.ledger.outcome = format!(
                    "{}: {text}",
                    link(crate::spec::text::head(first_line, 60), &instruction.comment.url)
                );
            }
            if !matches!(effect, Effect::Again) {
                self.memory.ledger.handled.insert(instruction.comment.id);
            }
            if matches!(effect, Effect::Again | Effect::Committed(_)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The reaction outlasts the status comment, so an old command is never replayed.
    pub async fn acknowledge_commands(&self) -> Result<()> {
        // A command in a review's summary stays in the ledger instead.
        let is_review = |one: &Instruction| {
            self.look
                .pull
                .reviews
                .iter()
                .any(|review| review.node == one.comment.node)
        };
        for instruction in self
            .look
            .instructions
            .iter()
            .filter(|one| !Self::is_acknowledged(one) && !is_review(one))
        {
            if_allowed(self.repo.react(&instruction.comment, DONE).await)?;
        }
        Ok(())
    }

    async fn carry_out(&mut self, instruction: &Instruction) -> Result<Effect> {
        let (look, language, id) = (self.look, self.look.language, instruction.comment.id);
        let thread = look
            .asked
            .iter()
            .find(|asked| asked.replies.iter().any(|reply| reply.id == id));
        Ok(match &instruction.command {
            Command::Start(given) | Command::More(given) | Command::Decide(given)
                if look.meant(given.as_ref()).is_empty() =>
            {
                self.not_found(instruction, given.as_ref()).await?
            }
            Command::Decide(given) if look.meant(given.as_ref()).len() > 1 => self.not_found(instruction, None).await?,
            Command::Start(given) | Command::More(given) => {
                self.ask_on_command(instruction, &look.meant(given.as_ref())).await?
            }
            Command::Decide(_) => Effect::Says(t!(
                language,
                "Design decisions come one at a time, then a report. `/refine pause` ends them early.",
                "设计决策将逐个提出，最后给出报告。`/refine pause` 可提前结束。"
            )),
            Command::Done
                if look
                    .instructions
                    .iter()
                    .rfind(|one| one.command == Command::Done)
                    .is_some_and(|last| last.comment.id != id) =>
            {
                Effect::Silent
            }
            Command::Done => self.done(&instruction.comment, Some(instruction.comment.at)).await?,
            Command::Preview => self.preview(&instruction.comment).await?,
            Command::Scaffold(given) => {
                self.scaffold(&instruction.comment, given.as_deref().unwrap_or_default())
                    .await?
            }
            Command::Skip | Command::Accept if thread.is_none() => Effect::Says(t!(
                language,
                "That command works in a question's thread.",
                "该命令只能在问题的讨论串中使用。"
            )),
            Command::Skip | Command::Accept => Effect::Silent,
            Command::Pause => Effect::Says(t!(language, "Paused. The check still runs.", "已暂停，检查照常运行。")),
            Command::Resume => Effect::Says(t!(language, "Resumed.", "已恢复。")),
            Command::Help => self
                .say_once(&format!("help:{id}"), &comments::help(language))
                .await
                .map(|_| Effect::Silent)?,
        })
    }

    async fn ask_on_command(&mut self, instruction: &Instruction, specs: &[usize]) -> Result<Effect> {
        let (look, language, id) = (self.look, self.look.language, instruction.comment.id);
        let count = look.asked.iter().filter(|asked| asked.posed.by == Some(id)).count();
        if count > 0 {
            return Ok(Effect::Says(t!(
                language,
                "Asked {count} question(s).",
                "已提出 {count} 个问题。"
            )));
        } else if self.room() == 0 {
            return Ok(Effect::Says(t!(
                language,
                "{MOST_OPEN} questions are open, which is the limit. Answer or skip some first.",
                "已有 {MOST_OPEN} 个问题待回答，达到上限。请先回答或跳过一些。"
            )));
        }
        let (is_more, mut round, mut is_waiting) = (matches!(instruction.command, Command::More(_)), Vec::new(), false);
        for &spec in specs {
            self.memory
                .ledger
                .progress(look.specs[spec].package.target.path())
                .settled = Some(String::new());
            let history = self.history(spec);
            let stop = crate::interview::rounds::stop(&history, look.config.limits());
            is_waiting |= stop == Some(crate::interview::rounds::Stop::Waiting);
            if (is_more || stop.is_none()) && round.len() < self.room() {
                let questions = self.next_round(spec, is_more).await?;
                round.extend(self.pose(spec, questions, Some(id)));
            }
        }
        round.truncate(self.room());
        Ok(match self.post(&round).await? {
            true => Effect::Again,
            false if is_more => Effect::Says(t!(language, "I have nothing more to ask.", "没有更多问题了。")),
            false if is_waiting => Effect::Says(t!(
                language,
                "Questions are open already. `/refine more` asks others.",
                "已有问题待回答。`/refine more` 可以继续提问。"
            )),
            false => Effect::Says(t!(
                language,
                "No new round is due. `/refine more` asks what is held back.",
                "暂无新一轮问题。`/refine more` 可以提出保留的问题。"
            )),
        })
    }

    async fn not_found(&self, instruction: &Instruction, given: Option<&String>) -> Result<Effect> {
        let (look, language) = (self.look, self.look.language);
        let known = numbered(look.specs.iter().map(|spec| name(spec.package.target.path())));
        let Some(given) = given else {
            return Ok(Effect::Says(match look.specs.is_empty() {
                true => t!(
                    language,
                    "This pull request has no spec that I can read: no `spec.md`, Kiro `requirements.md` or OpenSpec change.",
                    "这个拉取请求中没有可读取的规格：`spec.md`、Kiro 的 `requirements.md` 或 OpenSpec 变更。"
                ),
                false => t!(
                    language,
                    "Which one? Repeat the command with its path or id.\n\n{known}",
                    "请问是哪一个？请在命令后加上路径或 id。\n\n{known}"
                ),
            }));
        };
        let (shown, (nearest, is_slip)) = (name(given), command::nearest(given));
        if !is_slip && is_change_id(given) && given.contains('-') {
            return Ok(Effect::Says(t!(
                language,
                "This pull request has no change {shown}. To create it, comment `/refine scaffold {given}`.\n\n{known}",
                "这个拉取请求中没有变更 {shown}。如需创建，请评论 `/refine scaffold {given}`。\n\n{known}"
            )));
        }
        let text = t!(
            language,
            "{shown} is neither a command nor a spec in this pull request. The nearest command is `/refine {nearest}`.",
            "{shown} 既不是命令，也不是本拉取请求中的规格。最接近的命令是 `/refine {nearest}`。"
        );
        self.say_once(
            &format!("help:{}", instruction.comment.id),
            &format!("{text}\n\n{}", comments::help(language)),
        )
        .await?;
        Ok(Effect::Silent)
    }
}
