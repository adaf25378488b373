//! `check`: what the check run would say.

use super::locate;
use super::output::Format;
use super::prompt::Asking;
use super::style::{self, clean, say, say_json, waiting};
use crate::messages::message;
use crate::openspec::{Report, Validator};
use crate::settings::Settings;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A spec file, an OpenSpec change's id or folder, or a folder to search [default: spec.md, else the one open change]
    path: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub async fn run(arguments: Arguments, settings: &Settings) -> anyhow::Result<u8> {
    let project = locate::open(arguments.path.as_deref(), Asking::with(arguments.format)).await?;
    let validator = Validator::new(settings);
    let mut all = Report {
        valid: true,
        archivable: true,
        ..Report::default()
    };
    for target in &project.targets {
        let package = project.package(target).await?;
        let mut shown = message!(package.language, "nothing-to-validate");
        if target.openspec_root().is_some() {
            let running = message!(package.language, "working-on-validation");
            let report = waiting(&running, validator.check(&package, &project.config.openspec, None)).await?;
            shown = style::report(&report);
            if let Some(reason) = &report.version_reason {
                shown = format!("{}\n{shown}", clean(reason));
            }
            all.valid &= report.valid;
            all.archivable &= report.archivable;
            all.openspec_version = report.openspec_version;
            all.version_reason = report.version_reason;
            all.issues.extend(report.issues);
            all.archive_refusal = format!("{}\n{}", all.archive_refusal, report.archive_refusal)
                .trim()
                .to_owned();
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
