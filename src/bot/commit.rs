//! `done`, `preview` and `scaffold`: from answers to one commit, or to a patch where no commit is allowed.

use super::obey::Effect;
use super::pass::Pass;
use super::plan::Plan;
use super::specs;
use super::state::trailers;
use super::text::markdown::{link, name, plain};
use super::text::{message, patch};
use crate::clock::today;
use crate::github::commit::{NewCommit, Outcome};
use crate::github::pull::{Comment, Person};
use crate::github::{Error, Result};
use crate::interview::exchange::Exchange;
use crate::refine::{self, scaffold};
use crate::spec::language::t;
use crate::spec::layout::{Target, is_change_id};
use crate::spec::text::{digest, head};
use jiff::Timestamp;

impl Pass<'_> {
    /// Commits the answers given until `until`, as `cause` commands.
    pub async fn done(&mut self, cause: &Comment, until: Option<Timestamp>) -> Result<Effect> {
        if let Some(effect) = self.already_committed(cause) {
            return Ok(effect);
        }
        let plan = self.plan(until).await;
        let effect = if plan.files.is_empty() {
            let text = t!(
                self.look.language,
                "Nothing new to write, so no commit. Replies in a review that is not yet submitted are hidden from me.",
                "没有新的内容需要写入，因此未提交。尚未提交的评审中的回复对我不可见。"
            );
            Effect::Says(text + &plan.notes())
        } else {
            self.deliver(cause, &plan).await?
        };
        let is_committed = matches!(effect, Effect::Committed(_));
        let ledger = &mut self.memory.ledger;
        if is_committed || plan.files.is_empty() {
            ledger
                .written
                .extend(plan.changes.iter().map(|change| (change.key, change.record.clone())));
        }
        let commit = if is_committed {
            ledger.commit.clone()
        } else {
            self.look.pull.head.clone()
        };
        for asked in self.look.asked.iter().filter(|_| !matches!(effect, Effect::Again)) {
            ledger
                .progress(self.look.specs[asked.spec].package.target.path())
                .settled = Some(commit.clone());
        }
        Ok(effect)
    }

    /// With `commit_when_answered`, the last answer counts as `done`. True if that calls for another look.
    pub async fn commit_if_complete(&mut self) -> Result<bool> {
        let look = self.look;
        let is_complete =
            look.config.commit_when_answered && !look.is_paused() && self.exchanges.iter().all(Exchange::is_settled);
        let replies = look
            .asked
            .iter()
            .flat_map(|asked| &asked.replies)
            .filter(|reply| look.may_speak(&reply.author));
        let answers = digest(
            self.exchanges
                .iter()
                .filter_map(Exchange::answer)
                .map(|answer| answer.fingerprint()),
        );
        let is_new = self.memory.ledger.automatic != answers && self.unwritten() > 0;
        let Some(last) = replies
            .max_by_key(|reply| (reply.at, reply.id))
            .filter(|_| is_complete && is_new)
        else {
            return Ok(false);
        };
        // No command made this commit, so its trailer names none.
        let effect = self.done(&Comment { id: 0, ..last.clone() }, None).await?;
        if let Effect::Says(text) | Effect::Committed(text) = &effect {
            (self.memory.ledger.outcome, self.memory.ledger.automatic) = (text.clone(), answers);
        }
        Ok(matches!(effect, Effect::Again | Effect::Committed(_)))
    }

    pub async fn preview(&mut self, cause: &Comment) -> Result<Effect> {
        let (language, plan) = (self.look.language, self.plan(Some(cause.at)).await);
        if plan.files.is_empty() {
            return Ok(Effect::Says(t!(
                language,
                "There is nothing new to write.{}",
                "没有新的内容需要写入。{}",
                plan.notes()
            )));
        }
        let opening = t!(
            language,
            "`/refine done` would commit this.{}",
            "`/refine done` 将提交以下改动。{}",
            plan.notes()
        );
        self.post_patch(&format!("preview:{}", cause.id), &opening, &plan, false)
            .await
    }

    pub async fn scaffold(&mut self, cause: &Comment, id: &str) -> Result<Effect> {
        let (look, language) = (self.look, self.look.language);
        let root = look
            .specs
            .iter()
            .find_map(|spec| spec.package.target.as_change())
            .map_or("", |(root, _)| root);
        let target = Target::change(root, id);
        if let Some(effect) = self.already_committed(cause) {
            return Ok(effect);
        } else if !is_change_id(id) {
            return Ok(Effect::Says(t!(
                language,
                "Give the change an id in kebab case, as in `/refine scaffold add-export`.",
                "请给出短横线风格的变更 id，例如 `/refine scaffold add-export`。"
            )));
        } else if specs::package(self.repo, &look.pull.head, &target).await?.is_some() {
            return Ok(Effect::Says(t!(
                language,
                "{} exists already.",
                "{} 已存在。",
                name(target.path())
            )));
        }
        self.deliver(
            cause,
            &Plan {
                subject: format!("Add the change {id}"),
                files: scaffold::files(&target, &today()),
                ..Plan::default()
            },
        )
        .await
    }

    /// A commit may have been made just before a crash.
    fn already_committed(&self, cause: &Comment) -> Option<Effect> {
        let (commit, _) = self
            .look
            .pull
            .commits
            .iter()
            .find(|(_, message)| cause.id > 0 && trailers::command(message) == Some(cause.id))?;
        Some(Effect::Says(self.committed(commit)))
    }

    fn committed(&self, commit: &str) -> String {
        t!(
            self.look.language,
            "Committed {}.",
            "已提交 {}。",
            link(head(commit, 7), &format!("{}/commits/{commit}", self.look.pull.url))
        )
    }

    async fn deliver(&mut self, cause: &Comment, plan: &Plan) -> Result<Effect> {
        let (look, language) = (self.look, self.look.language);
        let refusal = match self.obstacle(&cause.author, cause.id).await? {
            Some(obstacle) => obstacle,
            None => match self.repo.commit(&look.pull, self.new_commit(cause, plan)).await? {
                Outcome::HeadMoved => return Ok(Effect::Again),
                Outcome::Refused(reason) => {
                    t!(
                        language,
                        "GitHub refused the commit: {}",
                        "GitHub 拒绝了提交：{}",
                        plain(&reason)
                    )
                }
                Outcome::Committed(commit) => {
                    let text = self.committed(&commit) + &plan.notes();
                    (self.memory.parent, self.memory.ledger.commit) = (Some(look.pull.head.clone()), commit);
                    return Ok(Effect::Committed(text));
                }
            },
        };
        let key = format!("patch:{}", digest(plan.files.values()));
        self.post_patch(
            &key,
            &t!(
                language,
                "{refusal}\n\nNo answer is lost: here they are as a patch.{}",
                "{refusal}\n\n回答没有丢失，以下是对应的补丁。{}",
                plan.notes()
            ),
            plan,
            true,
        )
        .await
    }

    /// Why no commit may be made. The App never lends its rights to someone who could not push.
    async fn obstacle(&self, person: &Person, occasion: u64) -> Result<Option<String>> {
        let (pull, language) = (&self.look.pull, self.look.language);
        let Some(repository) = &pull.head_repository else {
            return Ok(Some(t!(language, "The fork no longer exists.", "该 fork 已不存在。")));
        };
        let is_own_fork = pull.is_fork
            && repository
                .split('/')
                .next()
                .is_some_and(|owner| owner.eq_ignore_ascii_case(&person.login));
        Ok(if pull.is_fork && !pull.maintainer_can_modify {
            Some(t!(
                language,
                "I cannot push to this fork. Turn on “Allow edits by maintainers” and repeat the command, or apply the patch.",
                "我无法推送到这个 fork。请开启 “Allow edits by maintainers” 后重试，或应用补丁。"
            ))
        } else if is_own_fork || self.look.has_write_access(self.repo, person, occasion).await? {
            None
        } else {
            Some(t!(
                language,
                "A commit to this branch needs write access. Someone who has it can repeat the command.",
                "向该分支提交需要写权限。有写权限的人可以重复该命令。"
            ))
        })
    }

    fn new_commit(&self, cause: &Comment, plan: &Plan) -> NewCommit {
        let credits: Vec<u64> = plan
            .changes
            .iter()
            .flat_map(|change| &change.answer)
            .flat_map(|answer| &answer.credits)
            .map(|credit| credit.id)
            .collect();
        let mut people: Vec<&Person> = self
            .look
            .pull
            .all_comments()
            .filter(|comment| credits.contains(&comment.id))
            .map(|comment| &comment.author)
            .collect();
        people.sort_by_key(|person| person.id);
        people.dedup();
        let author = self.look.bot();
        let message = message::commit(
            &plan.subject,
            cause.id,
            &plan.changes,
            &people,
            Some(&author).filter(|_| self.look.config.sign_off),
        );
        NewCommit {
            message,
            files: plan.files.clone(),
            author,
        }
    }

    async fn post_patch(&self, key: &str, opening: &str, plan: &Plan, to_apply: bool) -> Result<Effect> {
        let language = self.look.language;
        let diff = refine::patch::unified(&plan.before, &plan.files)
            .map_err(|error| Error::Passing(error.message().to_owned()))?;
        let Some(parts) = patch::comments(language, opening, &diff, to_apply) else {
            return Ok(Effect::Says(t!(
                language,
                "The diff is over the limit of 400 KB for comments. Run `spec-refiner interview` on a checkout instead.",
                "改动超过了评论 400 KB 的上限。请改为在本地运行 `spec-refiner interview`。"
            )));
        };
        let mut urls = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            urls.push(self.say_once(&format!("{key}:{index}"), part).await?);
        }
        Ok(Effect::Says(match to_apply {
            true => t!(
                language,
                "I could not commit, so the answers are in [a patch]({}).",
                "无法提交，回答已整理为[补丁]({})。",
                urls[0]
            ),
            false => t!(language, "See [the preview]({}).", "请查看[预览]({})。", urls[0]),
        }))
    }
}
