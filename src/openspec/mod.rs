//! Runs the real OpenSpec CLI on a scratch copy of a change or a main spec, and finds the line for each of its messages.

mod install;
mod locate;
mod main_spec;
mod process;

use crate::config::OpenSpec;
use crate::settings::Settings;
use crate::spec::layout::{self, Target};
use crate::spec::package::Package;
use crate::spec::text::{cache_key, re, shorten};
use crate::store::Cache;
pub use install::Executable;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tokio::sync::{Mutex, Semaphore};

const TIME_LIMIT: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub valid: bool,
    pub archivable: bool,
    pub openspec_version: String,
    pub issues: Vec<Issue>,
    /// Why `archive` refused.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub archive_refusal: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Issue {
    pub level: String,
    pub path: String,
    pub line: usize,
    pub message: String,
    /// The base branch has it too, so it fails nothing.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub inherited: bool,
}

impl Issue {
    /// Such an issue never fails a change.
    pub fn is_info(&self) -> bool {
        self.level == "INFO"
    }
}

impl Report {
    pub fn failures(&self) -> impl Iterator<Item = &Issue> {
        self.issues
            .iter()
            .filter(|issue| !self.valid && !issue.is_info() && !issue.inherited)
    }

    pub fn is_worse_than(&self, before: &Self) -> bool {
        before.valid && !self.valid
            || before.archivable && !self.archivable
            || self.failures().count() > before.failures().count()
    }
}

/// Why there is no verdict, and what to do about it.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct NotRun(pub String);

pub struct Validator {
    settings: Settings,
    /// An executable that the operator or the user named.
    pub named: Option<PathBuf>,
    running: Semaphore,
    installing: Mutex<()>,
}

impl Validator {
    pub fn new(settings: &Settings) -> Self {
        let named = settings.get("OPENSPEC").map(PathBuf::from);
        Self {
            settings: settings.clone(),
            named,
            running: Semaphore::new(2),
            installing: Mutex::new(()),
        }
    }

    /// The verdict on a change or a main spec; for an archived change, on its main specs.
    /// With a `cache`, the same files are validated once.
    pub async fn check(
        &self,
        package: &Package,
        wanted: &OpenSpec,
        cache: Option<Cache<'_>>,
    ) -> Result<Report, NotRun> {
        let executable = self.find(wanted.version.as_ref()).await?;
        if package.target.is_archived() {
            return self.check_archived(&executable, package, wanted, cache).await;
        }
        let report = self.check_once(&executable, package, wanted, cache).await?;
        if !report.valid
            && let Some(base) = package.on_base()
        {
            let before = self.check_once(&executable, &base, wanted, cache).await?;
            let faults = main_spec::faults(&base, &before);
            return Ok(main_spec::excuse(package, report, faults, wanted.strict));
        }
        Ok(report)
    }

    async fn check_archived(
        &self,
        executable: &Executable,
        package: &Package,
        wanted: &OpenSpec,
        cache: Option<Cache<'_>>,
    ) -> Result<Report, NotRun> {
        let mut all = Report {
            valid: true,
            archivable: true,
            openspec_version: executable.version.clone(),
            ..Report::default()
        };
        let main_specs: Vec<Package> = package
            .deltas()
            .filter_map(|(capability, _)| package.whole_main_spec(capability))
            .collect();
        for main in &main_specs {
            let report = self.check_once(executable, main, wanted, cache).await?;
            all.valid &= report.valid;
            all.issues.extend(report.issues);
        }
        Ok(all)
    }

    async fn check_once(
        &self,
        executable: &Executable,
        package: &Package,
        wanted: &OpenSpec,
        cache: Option<Cache<'_>>,
    ) -> Result<Report, NotRun> {
        let head = [
            executable.version.as_bytes(),
            package.target.path().as_bytes(),
            &[u8::from(wanted.strict)],
        ]
        .map(<[u8]>::to_vec);
        let files = inputs(package).flat_map(|(path, bytes)| [path.as_bytes(), bytes]);
        let key = format!("verdict:1:{}", cache_key(head.iter().map(Vec::as_slice).chain(files)));
        if let Some(cache) = cache
            && let Some(report) = cache.recall(&key).await
        {
            return Ok(report);
        }
        let report = match package.target.as_main_spec() {
            Some((_, capability)) => {
                self.run_on_main_spec(executable, package, capability, wanted.strict)
                    .await?
            }
            None => self.run(executable, package, wanted.strict).await?,
        };
        if let Some(cache) = cache {
            cache.remember(&key, &report).await;
        }
        Ok(report)
    }

    async fn run_on_main_spec(
        &self,
        executable: &Executable,
        package: &Package,
        capability: &str,
        strict: bool,
    ) -> Result<Report, NotRun> {
        let _permit = self.running.acquire().await;
        let validate = validate_arguments("spec", capability, strict);
        let (output, _) = self.in_scratch(executable, package, &validate).await?;
        let (valid, issues) = verdict(&output)?;
        Ok(Report {
            valid,
            archivable: true,
            openspec_version: executable.version.clone(),
            issues: issues.into_iter().map(|it| main_spec::place(package, it)).collect(),
            archive_refusal: String::new(),
        })
    }

    async fn run(&self, executable: &Executable, package: &Package, strict: bool) -> Result<Report, NotRun> {
        let (_, id) = package
            .target
            .as_change()
            .ok_or_else(|| NotRun("this is not an OpenSpec change".into()))?;
        let _permit = self.running.acquire().await;
        let validate = validate_arguments("change", id, strict);
        let archive = ["archive", "--yes", "--", id];
        let (validated, archived) = tokio::join!(
            self.in_scratch(executable, package, &validate),
            self.in_scratch(executable, package, &archive)
        );
        let ((output, _), (archive_output, archivable)) = (validated?, archived?);
        let (valid, issues) = verdict(&output)?;
        let issues = issues.into_iter().map(|issue| locate::place(package, issue)).collect();
        let archive_refusal = if archivable {
            String::new()
        } else {
            refusal(&archive_output)
        };
        Ok(Report {
            valid,
            archivable,
            openspec_version: executable.version.clone(),
            issues,
            archive_refusal,
        })
    }

    /// Runs the CLI on a fresh copy. Also says whether the change's folder is gone, since old versions exit 0 on a refusal.
    async fn in_scratch(
        &self,
        executable: &Executable,
        package: &Package,
        arguments: &[&str],
    ) -> Result<(process::Output, bool), NotRun> {
        let failed = |error: std::io::Error| {
            NotRun(format!(
                "the scratch copy could not be written ({error}); check the temporary folder"
            ))
        };
        let scratch = tempfile::tempdir().map_err(failed)?;
        let base = scratch.path().canonicalize().map_err(failed)?;
        let (home, project) = (base.join("home"), base.join("project"));
        write_tree(&home, &project, package).map_err(failed)?;
        let command = process::sealed(&executable.path, &self.settings, &home);
        let mut output = process::run(command, arguments, &project, TIME_LIMIT).await?;
        for text in [&mut output.stdout, &mut output.stderr] {
            *text = text
                .replace(&format!("{}/", project.display()), "")
                .replace(&*base.to_string_lossy(), "");
        }
        Ok((
            output,
            !project
                .join(within_root(&package.target, package.target.path()))
                .exists(),
        ))
    }
}

fn validate_arguments<'a>(kind: &'a str, id: &'a str, strict: bool) -> Vec<&'a str> {
    let mut arguments = vec!["validate", "--type", kind, "--json", "--no-interactive"];
    arguments.extend(strict.then_some("--strict").into_iter().chain(["--", id]));
    arguments
}

/// The files that the CLI reads: all but other changes.
fn inputs(package: &Package) -> impl Iterator<Item = (&str, &[u8])> {
    let target = &package.target;
    let files = package
        .files
        .iter()
        .filter(|(path, _)| target.holds(path) || !within_root(target, path).starts_with("openspec/changes/"));
    files
        .map(|(path, bytes)| (within_root(target, path), bytes.as_slice()))
        .filter(|(path, _)| layout::is_contained(path))
}

fn within_root<'a>(target: &Target, path: &'a str) -> &'a str {
    target
        .openspec_root()
        .and_then(|root| path.strip_prefix(root))
        .unwrap_or(path)
}

fn write_tree(home: &Path, project: &Path, package: &Package) -> std::io::Result<()> {
    std::fs::create_dir_all(home)?;
    std::fs::create_dir_all(project.join("openspec/specs"))?;
    for (path, bytes) in inputs(package) {
        std::fs::create_dir_all(project.join(layout::folder(path)))?;
        std::fs::write(project.join(path), bytes)?;
    }
    Ok(())
}

fn verdict(output: &process::Output) -> Result<(bool, Vec<Issue>), NotRun> {
    let json: serde_json::Value =
        serde_json::from_str(output.stdout.trim_start_matches(|c| c != '{')).unwrap_or_default();
    let item = &json["items"][0];
    match (item["valid"].as_bool(), Vec::deserialize(&item["issues"])) {
        (Some(valid), Ok(issues)) => Ok((valid, issues)),
        _ => {
            let status = &json["status"][0];
            let stated = status["message"]
                .as_str()
                .map(|message| format!("{message} {}", status["fix"].as_str().unwrap_or_default()));
            Err(NotRun(format!(
                "OpenSpec gave no verdict: {}",
                shorten(&stated.unwrap_or_else(|| output.complaint()), 400)
            )))
        }
    }
}

fn refusal(output: &process::Output) -> String {
    let lines = output.stdout.lines().chain(output.stderr.lines());
    let telling: Vec<&str> = lines
        .filter(|line| re!("(?i)fail|error|✗|refus|cannot|must|invalid").is_match(line))
        .collect();
    shorten(
        &if telling.is_empty() {
            output.complaint()
        } else {
            telling.join(" ")
        },
        500,
    )
}
