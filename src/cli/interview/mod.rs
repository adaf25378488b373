//! `interview`: asks in the terminal or takes replies from a file, then writes back.

mod from_file;
mod journal;
mod start;
mod talk;

use super::locate;
use super::model;
use super::output::Format;
use super::prompt::{Asking, Interrupted, Prompt};
use super::style::{self, clean, say, say_json, tell};
use super::tools::{Tools, warn_of_failure};
use crate::engine::{Validation, Written};
use crate::formats::sheet::Sheet;
use crate::messages::message;
use crate::settings::Settings;
use crate::spec::language::Language;
use anyhow::Result;
use journal::Journal;
use std::io::IsTerminal;
use std::path::PathBuf;
use talk::Talk;

#[derive(clap::Args)]
pub struct Arguments {
    /// A spec file, or an OpenSpec change's id or folder [default: spec.md, else the one open change]
    path: Option<PathBuf>,
    /// Take replies from FILE: the output of `review --format json`, with "reply" added to some questions
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// Settle design decisions one at a time, and end with a report
    #[arg(long, conflicts_with = "answers")]
    decide: bool,
    #[command(flatten)]
    model: model::Flag,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub async fn run(arguments: Arguments, settings: &Settings) -> Result<u8> {
    let (sheet, written) = match &arguments.answers {
        Some(file) => {
            let project = locate::open(arguments.path.as_deref(), Asking::Never).await?;
            let tools = Tools::new(&arguments.model.settle(settings, Asking::Never)?).await?;
            from_file::run(&project, &tools, file).await?
        }
        None => in_terminal(&arguments, settings).await?,
    };
    match arguments.format {
        Format::Json => say_json(&sheet.finish(&written.changes.keys().collect::<Vec<_>>(), &written.notes))?,
        Format::Text => print(&written),
    }
    Ok(u8::from(
        matches!(&written.validation, Validation::Done(report) if !report.valid),
    ))
}

async fn in_terminal(arguments: &Arguments, settings: &Settings) -> Result<(Sheet, Written)> {
    console::set_colors_enabled(console::colors_enabled_stderr());
    let (mut prompt, asking) = (Prompt::new()?, Asking::with(arguments.format));
    if let Some(path) = &arguments.path {
        start::offer_scaffold(path, &mut prompt)?;
    }
    let project = locate::open(arguments.path.as_deref(), asking).await?;
    let package = project.package(locate::choose_spec(&project, &mut prompt)?).await?;
    let mut tools = Tools::new(&arguments.model.settle(settings, asking)?).await?;
    if package.target.as_change().is_some() && !arguments.decide && std::io::stdin().is_terminal() {
        start::settle_validator(&mut tools.validator, &project, settings, &mut prompt).await?;
    }

    let (session, journal) = (tools.session(), Journal::of(settings, &package.target)?);
    let mut talk = Talk::resume(tools.interviewer(&project, &package, session.as_ref()), prompt, journal)?;
    let result = if arguments.decide {
        talk.decide().await.map(|()| Written::default())
    } else {
        talk.refine().await
    };
    warn_of_failure(session.as_ref());
    if result.as_ref().is_err_and(|error| error.is::<Interrupted>()) {
        tell(message!(package.language, "interrupted"));
    }
    Ok((Sheet::of(package.language, &talk.interview.threads), result?))
}

fn print(written: &Written) {
    for path in written.changes.keys() {
        say(message!(Language::EN, "wrote", path = clean(path)));
    }
    if written.changes.is_empty() {
        say(message!(Language::EN, "wrote-nothing"));
    }
    if let Validation::Done(report) = &written.validation {
        say(style::report(report));
    }
}
