//! `review`: prints the top questions and changes nothing.

use super::Format;
use super::disk::Project;
use super::style::{self, clean, say, say_json, waiting};
use super::tools::{Tools, warn_of_failure};
use crate::gaps::Analysis;
use crate::gaps::coverage::Level;
use crate::gaps::question::Source;
use crate::interview::rounds::is_weighty;
use crate::settings::Settings;
use crate::spec::language::{Language, t};
use crate::spec::package::Package;
use console::style;
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A spec file, an OpenSpec change's folder, or a folder to search for both
    path: PathBuf,
    /// How many questions to print for each spec
    #[arg(long, value_name = "N", default_value_t = 5)]
    max: usize,
    /// Include lesser questions, as `/refine more` would
    #[arg(long)]
    all: bool,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub async fn run(arguments: Arguments, settings: &Settings) -> anyhow::Result<u8> {
    let (project, tools) = (Project::open(&arguments.path)?, Tools::new(settings).await?);
    let session = tools.session();
    let (mut questions, mut specs, mut code) = (Vec::new(), Vec::new(), 0);
    for target in &project.targets {
        let package = match project.package(target) {
            Err(error) if project.targets.len() > 1 => {
                code = super::fail(&error);
                continue;
            }
            other => other?,
        };
        let facts = if session.is_some() {
            project.facts(&package)?
        } else {
            Vec::new()
        };
        let engine = tools.engine(&package, &project.config, &facts, session.as_ref());
        let mut analysis = waiting("Reading the spec", engine.ask(None, &[])).await;
        let found = analysis.questions.len();
        // A model's lesser questions are still particular. The analyzer's are mostly stock.
        analysis
            .questions
            .retain(|question| arguments.all || is_weighty(question) || question.source == Source::Model);
        analysis.questions.truncate(arguments.max);
        let held_back = found - analysis.questions.len();
        if arguments.format == Format::Text {
            print(&package, &analysis, held_back, session.is_some());
        }
        specs.push(json!({"path": target.path(), "language": package.language, "held_back": held_back, "coverage": analysis.coverage.levels()}));
        questions.extend(analysis.questions);
    }
    warn_of_failure(session.as_ref());
    if arguments.format == Format::Json {
        say_json(&json!({"questions": questions, "specs": specs}))?;
    }
    Ok(code)
}

fn print(package: &Package, analysis: &Analysis, held_back: usize, has_model: bool) {
    let language = package.language;
    say(format!("{}\n", style(clean(package.target.path())).bold().underlined()));
    for (index, question) in analysis.questions.iter().enumerate() {
        say(style::question(language, index + 1, question));
    }
    let levels = analysis.coverage.levels();
    for level in [Level::Missing, Level::Partial, Level::Clear] {
        let topics: Vec<String> = levels
            .iter()
            .filter(|(_, found)| **found == level)
            .map(|(topic, _)| topic.name(language))
            .collect();
        if !topics.is_empty() {
            say(style(style::wrap(
                &format!("{:<9}", level.name(language)),
                &topics.join(" · "),
            ))
            .dim());
        }
    }
    if held_back > 0 {
        say(t!(
            language,
            "{held_back} more not shown; see --max and --all.",
            "另有 {held_back} 个问题未显示，见 --max 和 --all。"
        ));
    } else if analysis.questions.is_empty() {
        say(t!(language, "No gaps found.", "未发现缺口。"));
    }
    if language == Language::Other && !has_model {
        say("This language gets structural questions only. A model would do better: see SPEC_REFINER_MODEL.");
    }
    say("");
}
