//! The one status comment, edited in place.

use super::look::STATUS_HEADING;
use super::pass::Pass;
use super::state::asked::Asked;
use super::state::marker::Marker;
use super::tend::if_allowed;
use super::text::markdown::{bullets, link, name, numbered, plain};
use crate::gaps::Analysis;
use crate::github::Result;
use crate::interview::exchange::{Exchange, Standing};
use crate::interview::rounds::{self, Stop};
use crate::spec::changes;
use crate::spec::language::{Language, t};

const TEXT_BYTES: usize = 28_000;

impl Pass<'_> {
    pub async fn post_status(&mut self) -> Result<()> {
        let look = self.look;
        let mut statuses = look.statuses();
        let existing = statuses.next();
        for copy in statuses {
            if_allowed(self.repo.delete_comment(copy.id, false).await)?;
        }
        let has_news = look
            .specs
            .iter()
            .any(|spec| spec.focus.as_ref().is_none_or(|focus| !changes::is_empty(focus)))
            || !look.problems.is_empty();
        let is_due = existing.is_some()
            || !look.asked.is_empty()
            || !self.memory.ledger.outcome.is_empty()
            || has_news && look.is_welcome();
        if !is_due {
            return Ok(());
        }
        let text = self.status();
        let text = if text.len() > TEXT_BYTES {
            text[..text.floor_char_boundary(TEXT_BYTES)]
                .rsplit_once('\n')
                .map_or("", |(kept, _)| kept)
        } else {
            &text
        };
        let body = Marker::Status(Box::new(self.memory.ledger.trimmed())).before(text);
        match existing {
            Some(comment) if comment.body == body => Ok(()),
            Some(comment) => self.repo.edit_comment(comment.id, &body).await,
            None => self.repo.comment(look.pull.number, &body).await.map(drop),
        }
    }

    fn status(&self) -> String {
        let (look, ledger, language) = (self.look, &self.memory.ledger, self.look.language);
        let analyses: Vec<Analysis> = look
            .specs
            .iter()
            .enumerate()
            .map(|(at, spec)| self.engine(at, &[]).analyse(spec.focus.as_ref(), &self.history(at)))
            .collect();
        let held = analyses
            .iter()
            .map(|analysis| analysis.questions.len())
            .chain(ledger.specs.values().map(|progress| progress.held))
            .fold(0, usize::saturating_add);
        let mut parts = vec![STATUS_HEADING.to_owned(), self.progress(held), self.open_questions()];
        parts.push(bullets(look.problems.iter().map(|problem| {
            t!(
                language,
                "⚠️ {} {}.",
                "⚠️ {} {}。",
                name(&problem.path),
                plain(&problem.reason)
            )
        })));
        parts.extend(look.fault.iter().map(|fault| {
            t!(
                language,
                "⚠️ The settings on the base branch have a fault, so I use the defaults and ask only on `/refine`: {}",
                "⚠️ 基础分支上的配置有误，因此使用默认值，并且只在 `/refine` 时提问：{}",
                plain(&fault.to_string())
            )
        }));
        if !ledger.model_failure.is_empty() {
            parts.push(t!(
                language,
                "⚠️ The built-in analyzer took over from the model: {}. `/refine more` tries it again.",
                "⚠️ 模型不可用，已改用内置分析器：{}。`/refine more` 会再次尝试。",
                plain(&ledger.model_failure)
            ));
        } else if self.session.is_none() && self.bot.model.is_some() && !look.specs.is_empty() {
            parts.push(t!(
                language,
                "The model is not used on this pull request until someone with write access comments `/refine`.",
                "在有写权限的人评论 `/refine` 之前，本拉取请求不会使用模型。"
            ));
        } else if self.session.is_none() && look.specs.iter().any(|spec| spec.package.language == Language::Other) {
            parts.push("This language gets structural questions only. A language model would do better.".into());
        }
        if self.decision_session().is_some() && !ledger.agenda.is_empty() {
            let list = numbered(ledger.agenda.iter().map(|label| plain(label)));
            parts.push(t!(
                language,
                "**Decisions still to come**\n\n{list}",
                "**后续决策**\n\n{list}"
            ));
        }
        parts.extend([ledger.outcome.clone(), self.next_step(held), self.details(&analyses)]);
        parts
            .iter()
            .map(|part| part.trim_end())
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("\n\n")
    }

    fn progress(&self, held: usize) -> String {
        let (language, total) = (self.look.language, self.exchanges.len());
        let answered = self
            .exchanges
            .iter()
            .filter(|exchange| matches!(exchange.standing(), Standing::Answered | Standing::Fixed))
            .count();
        let skipped = self
            .exchanges
            .iter()
            .filter(|exchange| matches!(exchange.standing(), Standing::Skipped))
            .count();
        let mut parts = Vec::from_iter((total > 0).then(|| {
            t!(
                language,
                "**{answered} of {total} answered**",
                "**已回答 {answered}/{total}**"
            )
        }));
        parts.extend((skipped > 0).then(|| t!(language, "{skipped} skipped", "跳过 {skipped} 个")));
        parts.extend((held > 0).then(|| t!(language, "{held} held back", "保留 {held} 个")));
        parts.join(" · ")
    }

    /// Everything asked that has no answer, as a list.
    pub fn open_questions(&self) -> String {
        let language = self.look.language;
        let item = |(asked, exchange): (&Asked, &Exchange)| {
            let has_outsider = asked.replies.iter().any(|reply| {
                !self.look.may_speak(&reply.author)
                    && !reply.author.is_bot
                    && exchange.replies.iter().all(|counted| counted.credit.id != reply.id)
            });
            let state = match exchange.standing() {
                Standing::Answered | Standing::Fixed | Standing::Skipped => return None,
                Standing::Unanswered if has_outsider => t!(
                    language,
                    " (someone without write access replied; `/refine accept` in the thread takes it)",
                    "（无写权限的人已回复；在讨论串中用 `/refine accept` 采纳）"
                ),
                Standing::Unanswered => String::new(),
                Standing::Vague(_) => t!(language, " (needs a more exact answer)", "（需要更具体的回答）"),
                Standing::Disputed(..) | Standing::Contradicts(..) => {
                    t!(language, " (a conflict needs settling)", "（存在冲突，待确认）")
                }
                Standing::LeftOpen => t!(language, " (stays an open question)", "（记为未决问题）"),
            };
            Some(link(&exchange.question.question, &asked.post.url) + &state)
        };
        numbered(self.look.asked.iter().zip(&self.exchanges).filter_map(item))
    }

    fn next_step(&self, held: usize) -> String {
        let (look, language, unwritten) = (self.look, self.look.language, self.unwritten());
        let mut steps = Vec::new();
        if look.is_paused() {
            steps.push(t!(
                language,
                "Asking is paused until `/refine resume`.",
                "提问已暂停，`/refine resume` 可恢复。"
            ));
        } else if !self.exchanges.iter().all(Exchange::is_settled) {
            steps.push(t!(
                language,
                "Reply in each thread, or pass with `/refine skip`.",
                "请在各讨论串中回复，或用 `/refine skip` 跳过。"
            ));
        } else if (0..look.specs.len())
            .any(|spec| rounds::stop(&self.history(spec), look.config.limits()) == Some(Stop::Repeating))
        {
            steps.push(t!(
                language,
                "The answers repeat, so I have stopped. `/refine more` goes on.",
                "回答开始重复，因此停止提问。`/refine more` 可继续。"
            ));
        } else if held > 0 {
            steps.push(t!(
                language,
                "No more rounds come by themselves; `/refine more` asks what is held back.",
                "不会再自动提问；`/refine more` 可提出保留的问题。"
            ));
        } else if !look.specs.is_empty() {
            steps.push(t!(language, "I have nothing more to ask.", "没有更多问题了。"));
        }
        if unwritten > 0 {
            steps.push(t!(
                language,
                "`/refine done` commits {unwritten} answer(s); `/refine preview` shows the diff first.",
                "`/refine done` 将提交 {unwritten} 个回答；`/refine preview` 可先预览。"
            ));
        }
        if steps.is_empty() {
            String::new()
        } else {
            t!(language, "**Next:** {}", "**下一步**：{}", steps.join(" "))
        }
    }

    fn details(&self, analyses: &[Analysis]) -> String {
        let (language, usage) = (self.look.language, self.memory.ledger.usage);
        let mut body = String::new();
        for (spec, analysis) in self.look.specs.iter().zip(analyses) {
            let rows: String = analysis
                .coverage
                .levels()
                .iter()
                .map(|(topic, level)| format!("| {} | {} |\n", topic.name(language), level.name(language)))
                .collect();
            if !rows.is_empty() {
                body += &t!(
                    language,
                    "{}\n\n| Topic | Coverage |\n|---|---|\n{rows}\n",
                    "{}\n\n| 主题 | 覆盖情况 |\n|---|---|\n{rows}\n",
                    name(spec.package.target.path())
                );
            }
        }
        if let Some(model) = self.bot.model.as_ref().filter(|_| usage.calls > 0) {
            body += &t!(
                language,
                "Model {}: {} call(s), {} tokens in, {} out.\n\n",
                "模型 {}：调用 {} 次，输入 {} token，输出 {} token。\n\n",
                name(&model.name),
                usage.calls,
                usage.input,
                usage.output
            );
        }
        if body.is_empty() {
            body
        } else {
            t!(
                language,
                "<details><summary>Coverage by topic</summary>\n\n{body}</details>",
                "<details><summary>各主题覆盖情况</summary>\n\n{body}</details>"
            )
        }
    }
}
