//! What the check run says about a commit, from a snapshot and the validator's verdicts alone.

use super::assurance::model_notice;
use super::markdown::{bullets, link, name, plain};
use super::status::open_questions;
use crate::bot::snapshot::PullSnapshot;
use crate::bot::spec::Spec;
use crate::bot::specs::Touched;
use crate::bot::{edits, scope};
use crate::config::{Config, Fault};
use crate::engine::Validation;
use crate::engine::is_in_no_file;
use crate::github::{Annotation, Check, Conclusion, Level};
use crate::interview::record::Place;
use crate::interview::thread::Thread;
use crate::messages::message;
use crate::openspec::{Issue, Report};
use crate::spec::encoding::Unreadable;
use crate::spec::language::Language;
use crate::spec::layout::Target;
use crate::spec::package::Package;
use crate::spec::text::shorten;

const LISTED_FILES: usize = 3000;
const MOST_ISSUES: usize = 50;

pub struct Validated<'a> {
    pub package: &'a Package,
    pub validation: Validation,
}

impl Validated<'_> {
    fn has_old_faults(&self) -> bool {
        matches!(&self.validation, Validation::Done(report) if report.issues.iter().any(|issue| issue.inherited))
    }
}

/// What a pull request does to the settings files.
pub enum Settings {
    Untouched,
    Edited(Option<Fault>),
}

pub fn of_merge_group(config: &Config, validated: &[Validated<'_>], touched: &Touched) -> Check {
    let language = config.language().unwrap_or_default();
    let mut findings = Findings::new(language, config, validated, &touched.problems);
    findings.add_unread_moves(touched.unread_moves);
    findings.finish()
}

pub fn of_pull(snapshot: &PullSnapshot, validated: &[Validated<'_>], settings: &Settings) -> Check {
    let language = snapshot.language;
    let mut findings = Findings::new(language, &snapshot.config, validated, &snapshot.problems);
    match (settings, &snapshot.fault) {
        (Settings::Edited(Some(fault)), _) => {
            findings.fail(message!(language, "check-settings-title"), &plain(&fault.to_string()));
            findings.annotate(Level::Failure, fault.path, fault.line, &fault.message);
        }
        (Settings::Untouched, Some(fault)) => {
            findings.say(&message!(
                language,
                "check-base-settings",
                fault = plain(&fault.to_string())
            ));
        }
        _ => {}
    }
    if snapshot.files.len() >= LISTED_FILES {
        findings.say(&message!(language, "check-too-many-files", count = LISTED_FILES));
    }
    if let Some(path) = snapshot.loose_change() {
        findings.say(&message!(language, "finding-loose-change", path = name(path)));
    }
    findings.add_unread_moves(snapshot.unread_moves);
    findings.add_interview(snapshot);
    findings.add_edits(snapshot);
    let notice = model_notice(snapshot);
    if !notice.is_empty() {
        findings.say(&notice);
    }
    findings.finish()
}

/// A check while it is put together. The first failure gives the title.
struct Findings {
    language: Language,
    check: Check,
}

impl Findings {
    fn new(language: Language, config: &Config, validated: &[Validated<'_>], problems: &[Unreadable]) -> Self {
        let (conclusion, title) = if validated.is_empty() {
            (Conclusion::Skipped, message!(language, "check-no-spec-title"))
        } else {
            (Conclusion::Success, message!(language, "check-passes-title"))
        };
        let check = Check {
            conclusion,
            title,
            summary: String::new(),
            annotations: Vec::new(),
        };
        let mut findings = Self { language, check };
        for problem in problems {
            findings.add_unreadable(problem);
        }
        for one in validated {
            findings.add_validation(one, config);
        }
        if findings.check.conclusion == Conclusion::Success && validated.iter().any(Validated::has_old_faults) {
            findings.check.title = message!(language, "check-passes-title");
        }
        findings
    }

    fn say(&mut self, text: &str) {
        self.check.summary += &format!("{}\n\n", text.trim_end());
    }

    fn fail(&mut self, title: String, text: &str) {
        if self.check.conclusion != Conclusion::Failure {
            self.check.conclusion = Conclusion::Failure;
            self.check.title = title;
        }
        self.say(&format!("❌ {text}"));
    }

    fn annotate(&mut self, level: Level, path: &str, line: usize, text: &str) {
        self.check.annotations.push(Annotation::new(level, path, line, text));
    }

    fn add_unreadable(&mut self, problem: &Unreadable) {
        let text = format!("{} {}.", name(&problem.path), plain(&problem.reason));
        self.fail(message!(self.language, "check-unreadable-title"), &text);
        self.annotate(Level::Failure, &problem.path, 1, &problem.to_string());
    }

    fn add_unread_moves(&mut self, count: usize) {
        if count > 0 {
            self.say(&message!(self.language, "finding-unread-moves", count));
        }
    }

    fn add_validation(&mut self, validated: &Validated<'_>, config: &Config) {
        let (language, path) = (self.language, name(validated.package.target.path()));
        match &validated.validation {
            _ if validated.package.target.is_archived() => self.say(&message!(language, "moved-archived", path)),
            Validation::NotOpenSpec => self.say(&message!(language, "check-not-openspec", path)),
            Validation::NotRun(reason) => {
                let text = message!(language, "check-not-run", path, reason = plain(&reason.0));
                self.fail(message!(language, "check-not-run-title"), &text);
            }
            Validation::Done(report) => self.add_report(&validated.package.target, report, config),
        }
    }

    fn add_report(&mut self, target: &Target, report: &Report, config: &Config) {
        let path = name(target.path());
        let (language, flag) = (self.language, if config.openspec.strict { " --strict" } else { "" });
        let command = format!(
            "`openspec validate{flag}` (OpenSpec {})",
            plain(&report.openspec_version)
        );
        let title = match (target.as_main_spec(), report.valid) {
            (Some(_), true) => message!(language, "main-spec-valid-title"),
            (Some(_), false) => message!(language, "main-spec-invalid-title"),
            (None, true) => message!(language, "check-valid-title"),
            (None, false) => message!(language, "check-invalid-title"),
        };
        if !report.valid {
            self.fail(title, &message!(language, "check-invalid", path, command));
        } else if report.issues.iter().any(|issue| issue.inherited) {
            self.say(&message!(language, "main-spec-old-faults", path, command));
        } else {
            self.say(&message!(language, "check-valid", path, command));
            if self.check.conclusion == Conclusion::Success {
                self.check.title = title;
            }
        }
        for issue in &report.issues {
            self.annotate(level(issue, report), &issue.path, issue.line, &issue.message);
        }
        self.say(&bullets(report.issues.iter().take(MOST_ISSUES).map(issue_line)));
        if report.valid && !report.archivable {
            self.say(&message!(
                language,
                "check-archive-refuses",
                reason = plain(&report.archive_refusal)
            ));
        }
        if let Some(reason) = report.version_reason.as_deref().map(plain)
            && !self.check.summary.contains(&reason)
        {
            self.say(&reason);
        }
    }

    /// What is still open, and the reply behind each edit.
    fn add_interview(&mut self, snapshot: &PullSnapshot) {
        let (language, open) = (self.language, open_questions(snapshot));
        let unasked = scope::count_own_questions(snapshot);
        let has_lost_answer = |spec: &Spec| spec.interview.threads.iter().any(|it| is_in_no_file(it, &spec.package));
        let is_unwritten = snapshot.unwritten() > 0 || snapshot.specs.iter().any(has_lost_answer);
        if snapshot.config.require_answers && (!open.is_empty() || unasked > 0 || is_unwritten) {
            self.fail(
                message!(language, "check-answers-title"),
                &message!(language, "check-answers"),
            );
        }
        if !open.is_empty() {
            self.say(&message!(language, "check-open", open));
        }
        if unasked > 0 {
            self.say(&message!(language, "check-own", count = unasked));
        }
        let threads = snapshot
            .specs
            .iter()
            .flat_map(|spec| spec.interview.threads.iter().map(move |it| (spec, it)));
        let edits = bullets(threads.filter_map(|(spec, thread)| written_from(snapshot, spec, thread)));
        if !edits.is_empty() {
            self.say(&message!(language, "check-written", edits));
        }
    }

    /// What a model's edits removed, and the faults that its second reading left.
    fn add_edits(&mut self, snapshot: &PullSnapshot) {
        let removals = bullets(edits::removals(snapshot).into_iter().map(plain));
        if !removals.is_empty() {
            self.say(&message!(self.language, "edits-removed-heading"));
            self.say(&removals);
        }
        self.check.annotations.extend(edits::annotations(snapshot));
    }

    fn finish(mut self) -> Check {
        if self.check.summary.is_empty() {
            self.say(&message!(self.language, "check-no-spec"));
        }
        self.check
    }
}

fn level(issue: &Issue, report: &Report) -> Level {
    match (issue.is_info(), report.valid || issue.inherited) {
        (true, _) => Level::Notice,
        (false, true) => Level::Warning,
        (false, false) => Level::Failure,
    }
}

fn issue_line(issue: &Issue) -> String {
    format!(
        "{}: {}",
        name(&format!("{}:{}", issue.path, issue.line)),
        plain(&shorten(&issue.message, 500))
    )
}

/// Where a committed answer stands, and whose replies it is from.
fn written_from(snapshot: &PullSnapshot, spec: &Spec, thread: &Thread) -> Option<String> {
    let (answer, record) = (
        thread.answer().filter(|_| !thread.is_unwritten())?,
        thread.written.as_ref()?,
    );
    let (language, homes) = (snapshot.language, crate::refine::homes(&spec.package));
    let place = if record.is_gone(&answer, &homes) {
        message!(language, "check-removed-since")
    } else {
        record
            .find(&homes)
            .first()
            .map_or("✓".into(), |place| link_to_line(snapshot, place))
    };
    let replies: Vec<String> = answer
        .credits
        .iter()
        .map(|credit| link(&credit.author, &credit.url))
        .collect();
    let (label, replies) = (plain(answer.question.label()), replies.join(", "));
    Some(message!(language, "check-edit", label, place, replies))
}

fn link_to_line(snapshot: &PullSnapshot, place: &Place<'_>) -> String {
    link(
        &format!("{}:{}", place.document.name(), place.line),
        &snapshot.line_url(&place.document.path, place.line),
    )
}
