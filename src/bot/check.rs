//! What the check run says about a commit.

use super::Bot;
use super::pass::Pass;
use super::plan::homes;
use super::specs::{self, Spec};
use super::text::markdown::{bullets, link, name, plain};
use crate::config::{CONCERNS_PATH, Config, SETTINGS_PATH};
use crate::engine::Engine;
use crate::github::checks::{Annotation, Check};
use crate::github::diff::ChangedFile;
use crate::github::{Repo, Result};
use crate::interview::exchange::Standing;
use crate::net::url_part;
use crate::openspec::{NotRun, Report};
use crate::spec::encoding::Unreadable;
use crate::spec::language::{Language, t};
use crate::spec::text::shorten;

const LISTED_FILES: usize = 3000;

/// A check while it is put together. The first failure gives the title.
struct Findings {
    language: Language,
    check: Check,
}

impl Findings {
    fn new(language: Language, specs: &[Spec], problems: &[Unreadable]) -> Self {
        let check = match specs.is_empty() {
            true => Check {
                conclusion: "skipped",
                title: t!(language, "No spec here", "没有规格"),
                ..Check::default()
            },
            false => Check {
                conclusion: "success",
                title: t!(language, "Nothing fails", "没有发现错误"),
                ..Check::default()
            },
        };
        let mut findings = Self { language, check };
        for problem in problems {
            findings.fail(
                t!(language, "A spec cannot be read", "有规格无法读取"),
                format!("{} {}.", name(&problem.path), plain(&problem.reason)),
            );
            findings
                .check
                .annotations
                .push(Annotation::new("failure", &problem.path, 1, &problem.to_string()));
        }
        findings
    }

    fn say(&mut self, text: String) {
        self.check.summary += &format!("{}\n\n", text.trim_end());
    }

    fn fail(&mut self, title: String, text: String) {
        if self.check.conclusion != "failure" {
            (self.check.conclusion, self.check.title) = ("failure", title);
        }
        self.say(format!("❌ {text}"));
    }

    fn add(&mut self, spec: &Spec, verdict: Option<std::result::Result<Report, NotRun>>, strict: bool) {
        let (language, path) = (self.language, name(spec.package.target.path()));
        let report = match verdict {
            None => {
                return self.say(t!(
                    language,
                    "✅ {path} is not an OpenSpec change, so there is nothing to validate.",
                    "✅ {path} 不是 OpenSpec 变更，无需校验。"
                ));
            }
            Some(Ok(report)) => report,
            Some(Err(reason)) => {
                let text = t!(
                    language,
                    "{path} was not validated: {}. Once that is mended, re-run this check.",
                    "{path} 未经校验：{}。修复后请重新运行此检查。",
                    plain(&reason.0)
                );
                return self.fail(t!(language, "The validator could not run", "校验器无法运行"), text);
            }
        };
        let command = format!(
            "`openspec validate{}` (OpenSpec {})",
            if strict { " --strict" } else { "" },
            plain(&report.openspec_version)
        );
        if !report.valid {
            self.fail(
                t!(language, "The change is invalid", "变更未通过校验"),
                t!(language, "{path} fails {command}.", "{path} 未通过 {command}。"),
            );
        } else {
            self.say(t!(
                language,
                "✅ {path} passes {command}.",
                "✅ {path} 通过了 {command}。"
            ));
            if self.check.conclusion == "success" {
                self.check.title = t!(language, "The change is valid", "变更通过校验");
            }
        }
        for issue in &report.issues {
            let level = match issue.level.as_str() {
                "INFO" => "notice",
                _ if report.valid => "warning",
                _ => "failure",
            };
            self.check
                .annotations
                .push(Annotation::new(level, &issue.path, issue.line, &issue.message));
        }
        self.say(bullets(report.issues.iter().take(50).map(|issue| {
            format!(
                "{}: {}",
                name(&format!("{}:{}", issue.path, issue.line)),
                plain(&shorten(&issue.message, 500))
            )
        })));
        if report.valid && !report.archivable {
            self.say(t!(
                language,
                "⚠️ `openspec archive` would refuse it: {}",
                "⚠️ `openspec archive` 会拒绝它：{}",
                plain(&report.archive_refusal)
            ));
        }
    }

    fn finish(mut self) -> Check {
        if self.check.summary.is_empty() {
            self.say(t!(
                self.language,
                "No `spec.md`, Kiro `requirements.md` or OpenSpec change is touched.",
                "没有涉及 `spec.md`、Kiro 的 `requirements.md` 或 OpenSpec 变更。"
            ));
        }
        self.check
    }
}

/// The settings at `commit`.
async fn settings_at(repo: &Repo, commit: &str) -> Result<std::result::Result<Config, crate::config::Fault>> {
    let files = repo
        .read(
            &repo.list(commit, &[(".github".into(), 1)]).await?,
            &[SETTINGS_PATH.into(), CONCERNS_PATH.into()],
        )
        .await?;
    let text = |path: &str| files.get(path).map(|bytes| String::from_utf8_lossy(bytes));
    Ok(Config::parse(
        text(SETTINGS_PATH).as_deref(),
        text(CONCERNS_PATH).as_deref(),
    ))
}

pub async fn merge_group(bot: &Bot, repo: &Repo, base: &str, head: &str) -> Result<()> {
    let config = settings_at(repo, base).await?.unwrap_or_default();
    let (specs, problems) = specs::load(repo, head, &repo.compare(base, head).await?, &config).await?;
    let mut findings = Findings::new(config.language().unwrap_or_default(), &specs, &problems);
    for spec in &specs {
        let engine = Engine {
            package: &spec.package,
            config: &config,
            facts: &[],
            model: None,
            validator: &bot.validator,
            cache: Some((&bot.store, repo.client.installation)),
        };
        findings.add(spec, engine.check().await, config.openspec.strict);
    }
    repo.report(0, head, &findings.finish(), None).await
}

impl Pass<'_> {
    pub async fn post_check(&self) -> Result<()> {
        let (look, language) = (self.look, self.look.language);
        let mut findings = Findings::new(language, &look.specs, &look.problems);
        for (index, spec) in look.specs.iter().enumerate() {
            findings.add(spec, self.engine(index, &[]).check().await, look.config.openspec.strict);
        }
        let edits_settings = |file: &ChangedFile| [SETTINGS_PATH, CONCERNS_PATH].contains(&file.filename.as_str());
        if look.files.iter().any(edits_settings) {
            if let Err(fault) = settings_at(self.repo, &look.pull.head).await? {
                findings.fail(
                    t!(language, "The settings have a fault", "配置有误"),
                    plain(&fault.to_string()),
                );
                findings
                    .check
                    .annotations
                    .push(Annotation::new("failure", fault.path, fault.line, &fault.message));
            }
        } else if let Some(fault) = &look.fault {
            findings.say(t!(
                language,
                "⚠️ The settings on the base branch have a fault: {}",
                "⚠️ 基础分支上的配置有误：{}",
                plain(&fault.to_string())
            ));
        }
        if look.files.len() >= LISTED_FILES {
            findings.say(t!(
                language,
                "⚠️ GitHub lists only {LISTED_FILES} files of a pull request, so a spec among the rest is not seen.",
                "⚠️ GitHub 只列出 {LISTED_FILES} 个文件，其余文件中的规格无法看到。"
            ));
        }
        self.add_interview(&mut findings);
        let existing = look.pull.check.as_ref().filter(|_| !self.memory.rerun);
        self.repo
            .report(look.pull.number, &look.pull.head, &findings.finish(), existing)
            .await
    }

    /// What is still open, and the reply behind each edit.
    fn add_interview(&self, findings: &mut Findings) {
        let (look, language, open) = (self.look, self.look.language, self.open_questions());
        let is_unanswered = self.exchanges.iter().any(|exchange| {
            !matches!(
                exchange.standing(),
                Standing::Answered | Standing::Fixed | Standing::Skipped
            )
        });
        if look.config.require_answers && (is_unanswered || self.unwritten() > 0) {
            let how = t!(
                language,
                "This repository requires answers. Answer each question or close it with `/refine skip`, then comment `/refine done`.",
                "本仓库要求回答所有问题。请回答或用 `/refine skip` 关闭每个问题，然后评论 `/refine done`。"
            );
            findings.fail(t!(language, "Answers are required", "需要回答"), how);
        }
        if !open.is_empty() {
            findings.say(t!(language, "⚠️ **Still open**\n\n{open}", "⚠️ **尚未解决**\n\n{open}"));
        }
        let edits = look.asked.iter().zip(&self.exchanges).filter_map(|(asked, exchange)| {
            let answer = exchange.answer()?;
            let record = self
                .memory
                .ledger
                .written
                .get(&asked.post.id)
                .filter(|record| record.fingerprint == answer.fingerprint())?;
            let homes = homes(&look.specs[asked.spec].package);
            let place = record.find(&homes).first().map(|(document, line)| {
                let url = format!(
                    "{}/{}/blob/{}/{}?plain=1#L{line}",
                    self.repo.client.host.web,
                    self.repo.name,
                    look.pull.head,
                    url_part(&document.path)
                );
                link(&format!("{}:{line}", document.name()), &url)
            });
            let place = if record.is_gone(&answer, &homes) {
                Some(t!(language, "⚠️ removed since", "⚠️ 已被删除"))
            } else {
                place
            };
            let replies: Vec<String> = answer
                .credits
                .iter()
                .map(|credit| link(&credit.author, &credit.url))
                .collect();
            Some(t!(
                language,
                "{}: {}, from {}",
                "{}：{}，来自 {}",
                plain(answer.question.label()),
                place.unwrap_or("✓".into()),
                replies.join(", ")
            ))
        });
        let edits = bullets(edits);
        if !edits.is_empty() {
            findings.say(t!(
                language,
                "**Written from replies**\n\n{edits}",
                "**根据回复写入**\n\n{edits}"
            ));
        }
    }
}
