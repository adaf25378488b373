//! Runs the CLI on a scratch copy of a change or a main spec.

use super::executable::Executable;
use super::process::{self, TIME_LIMIT};
use super::reading::{refusal, verdict};
use super::report::{NotRun, Report};
use super::{locate, main_spec};
use crate::settings::Settings;
use crate::spec::layout::{self, Target};
use crate::spec::package::Package;
use std::path::Path;
use tokio::sync::Semaphore;

pub struct Runner {
    settings: Settings,
    running: Semaphore,
}

impl Runner {
    pub fn new(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            running: Semaphore::new(2),
        }
    }

    pub async fn run(&self, executable: &Executable, package: &Package, strict: bool) -> Result<Report, NotRun> {
        let outcome = match package.target.as_main_spec() {
            Some((_, capability)) => self.run_on_main_spec(executable, package, capability, strict).await,
            None => self.run_on_change(executable, package, strict).await,
        };
        match outcome {
            Ok(report) => Ok(report),
            Err(failure) => Err(executable
                .unmet_node(&self.settings, package.language)
                .await
                .unwrap_or(failure)),
        }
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
            ..Report::default()
        })
    }

    async fn run_on_change(&self, executable: &Executable, package: &Package, strict: bool) -> Result<Report, NotRun> {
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
            version_reason: None,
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
pub fn inputs(package: &Package) -> impl Iterator<Item = (&str, &[u8])> {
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
