//! `check`: what the check run would say.

use super::Format;
use super::disk::Project;
use super::style::{self, clean, say, say_json, waiting};
use crate::openspec::{Report, Validator};
use crate::settings::Settings;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// An OpenSpec change's folder, a spec file, or a folder to search for both
    path: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub async fn run(arguments: Arguments, settings: &Settings) -> anyhow::Result<u8> {
    let (project, validator) = (Project::open(&arguments.path)?, Validator::new(settings));
    let mut all = Report {
        valid: true,
        archivable: true,
        ..Report::default()
    };
    for target in &project.targets {
        let package = project.package(target)?;
        let mut shown = "not an OpenSpec change, so there is nothing to validate".to_owned();
        if target.as_change().is_some() {
            let report = waiting(
                "Running OpenSpec",
                validator.check(&package, &project.config.openspec, None),
            )
            .await?;
            shown = style::report(&report);
            (all.valid, all.archivable) = (all.valid && report.valid, all.archivable && report.archivable);
            all.openspec_version = report.openspec_version;
            all.issues.extend(report.issues);
            all.archive_refusal += &report.archive_refusal;
        }
        if arguments.format == Format::Text {
            say(format!("{}\n{shown}", console::style(clean(target.path())).bold()));
        }
    }
    if arguments.format == Format::Json {
        say_json(&all)?;
    }
    Ok(u8::from(!all.valid))
}
