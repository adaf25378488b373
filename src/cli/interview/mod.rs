//! `interview`: asks in the terminal or takes replies from a file, then writes back.

mod journal;
mod sheet;
mod talk;

use super::Format;
use super::disk::{self, Project};
use super::prompt::{Interrupted, Prompt};
use super::style::{self, clean, say, say_json, tell, waiting};
use super::tools::{Tools, warn_of_failure};
use crate::clock::today;
use crate::engine::{Engine, Written};
use crate::interview::answer::Credit;
use crate::interview::exchange::{Exchange, Reply, answers};
use crate::model::write::Order;
use crate::openspec::{Validator, is_executable, on_path};
use crate::refine::{patch, scaffold};
use crate::settings::Settings;
use crate::spec::layout::{Target, is_change_id};
use crate::spec::sources::Files;
use anyhow::{Result, bail};
use journal::Journal;
use sheet::Sheet;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// A spec file or an OpenSpec change's folder
    path: PathBuf,
    /// Take replies from FILE: the output of `review --format json`, with "reply" added to some questions
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// Settle design decisions one at a time, and end with a report
    #[arg(long, conflicts_with = "answers")]
    decide: bool,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub async fn run(arguments: Arguments, settings: &Settings) -> Result<u8> {
    let (sheet, written) = match &arguments.answers {
        Some(file) => from_file(&arguments.path, file, settings).await?,
        None => in_terminal(&arguments, settings).await?,
    };
    written.notes.iter().for_each(|note| tell(style::wrap("note: ", note)));
    if arguments.format == Format::Json {
        say_json(&sheet.finish(&written))?;
    } else {
        written
            .changes
            .keys()
            .for_each(|path| say(format!("Wrote {}", clean(path))));
        if written.changes.is_empty() {
            say("No file changed.");
        }
        written
            .report
            .iter()
            .flatten()
            .for_each(|report| say(style::report(report)));
    }
    Ok(u8::from(matches!(&written.report, Some(Ok(report)) if !report.valid)))
}

async fn from_file(path: &Path, file: &Path, settings: &Settings) -> Result<(Sheet, Written)> {
    let (project, tools, mut sheet) = (Project::open(path)?, Tools::new(settings).await?, Sheet::read(file)?);
    let (package, session) = (project.package(project.only_target()?)?, tools.session());
    let engine = tools.engine(&package, &project.config, &[], session.as_ref());
    let mut history: Vec<Exchange> = Vec::new();
    for (index, question, text) in sheet.replies(&package)? {
        let mut exchange = Exchange::new(question, 1);
        hear(&engine, &history, &mut exchange, text, false).await;
        sheet.record(index, &exchange);
        history.push(exchange);
    }
    let written = write_back(&engine, &history).await;
    disk::save(&package.files, &written.changes)?;
    warn_of_failure(session.as_ref());
    Ok((sheet, written))
}

async fn in_terminal(arguments: &Arguments, settings: &Settings) -> Result<(Sheet, Written)> {
    console::set_colors_enabled(console::colors_enabled_stderr());
    let mut prompt = Prompt::new()?;
    offer_scaffold(&arguments.path, &mut prompt)?;
    let (project, mut tools) = (Project::open(&arguments.path)?, Tools::new(settings).await?);
    let package = project.package(choose(&project, &mut prompt)?)?;
    if package.target.as_change().is_some() && !arguments.decide && std::io::stdin().is_terminal() {
        settle_validator(&mut tools.validator, &project, settings, &mut prompt).await?;
    }
    let session = tools.session();
    let facts = if session.is_some() || arguments.decide {
        project.facts(&package)?
    } else {
        Vec::new()
    };
    let engine = tools.engine(&package, &project.config, &facts, session.as_ref());
    let mut talk = talk::Talk {
        engine,
        prompt,
        journal: Journal::open(settings, &package.target)?,
    };
    let result = if arguments.decide {
        talk.decide().await.map(|()| Written::default())
    } else {
        talk.refine().await
    };
    warn_of_failure(session.as_ref());
    if result.as_ref().is_err_and(|error| error.is::<Interrupted>()) {
        tell("Your answers are saved. Run the same command to go on.");
    }
    Ok((Sheet::of(&talk.journal.history), result?))
}

/// Judges a reply and adds it to `exchange`.
async fn hear(engine: &Engine<'_>, earlier: &[Exchange], exchange: &mut Exchange, text: String, deciding: bool) {
    let consulted = waiting("Reading the reply", engine.consult(earlier, exchange, &text, deciding)).await;
    let verdict = consulted.unwrap_or_else(|| engine.classify(earlier, exchange, &text));
    exchange.replies.push(Reply {
        credit: Credit::default(),
        text,
        verdict,
    });
}

async fn write_back(engine: &Engine<'_>, history: &[Exchange]) -> Written {
    let answers = answers(history);
    let orders: Vec<Order<'_>> = answers
        .iter()
        .map(|answer| Order {
            answer,
            superseded: Vec::new(),
        })
        .collect();
    waiting("Writing the answers in", engine.write_back(&orders, &[], &today())).await
}

fn show_changes(before: &Files, written: &Written) -> Result<()> {
    tell(format!("{}\n", style::diff(&patch::unified(before, &written.changes)?)));
    Ok(())
}

fn offer_scaffold(path: &Path, prompt: &mut Prompt) -> Result<()> {
    let target = Target::file(path.to_str().unwrap_or_default().trim_end_matches('/'));
    let Some((_, id)) = target.as_change().filter(|_| !path.exists()) else {
        return Ok(());
    };
    if !is_change_id(id) {
        bail!(
            "{} does not exist, and a new change needs a name in kebab case, such as add-export",
            path.display()
        );
    } else if prompt.confirm(&format!("The change {id} does not exist. Create it?"))? {
        disk::save(&Files::new(), &scaffold::files(&target, &today()))?;
    }
    Ok(())
}

fn choose<'a>(project: &'a Project, prompt: &mut Prompt) -> Result<&'a Target> {
    if project.targets.len() > 1 {
        project
            .targets
            .iter()
            .zip(1..)
            .for_each(|(target, number)| tell(format!("{number:>2}. {}", clean(target.path()))));
        let typed = prompt.line("Which spec? ")?.unwrap_or_default();
        let mut numbered = project.targets.iter().zip(1..);
        if let Some((target, _)) =
            numbered.find(|(target, number)| typed == number.to_string() || target.answers_to(&typed))
        {
            return Ok(target);
        }
    }
    project.only_target()
}

/// A project's own `openspec` runs only after a yes. With no validator at all, asks for the command.
async fn settle_validator(
    validator: &mut Validator,
    project: &Project,
    settings: &Settings,
    prompt: &mut Prompt,
) -> Result<()> {
    let mut own = ["./openspec", "./bin/openspec", "./tools/openspec", "./scripts/openspec"].into_iter();
    if validator.named.is_none()
        && on_path(settings, "openspec").is_none()
        && let Some(found) = own.find(|path| is_executable(Path::new(path)))
        && prompt.confirm(&format!("Validate with this project's {found}?"))?
    {
        validator.named = Some(found.into());
    }
    if let Err(reason) = waiting(
        "Finding OpenSpec",
        validator.find(project.config.openspec.version.as_ref()),
    )
    .await
    {
        tell(style::wrap("", &format!("Validation cannot run: {reason}")));
        validator.named = prompt
            .line("Path of an openspec command (Enter for none): ")?
            .filter(|typed| !typed.is_empty())
            .map(PathBuf::from);
    }
    Ok(())
}
