//! `review`: prints the top questions and changes nothing.

use super::caveats::{caveats, unread};
use super::locate;
use super::model;
use super::output::{Format, fail};
use super::prompt::Asking;
use super::style::{self, clean, say, say_json, waiting};
use super::tools::{Tools, warn_of_failure};
use crate::analyzer::Analysis;
use crate::engine::Interviewer;
use crate::formats::reading::{Reading, WithReading};
use crate::formats::review::Review;
use crate::interview::Interview;
use crate::interview::coverage::{Coverage, Level};
use crate::interview::question::Question;
use crate::messages::message;
use crate::model::Session;
use crate::settings::Settings;
use crate::spec::language::Language;
use anyhow::Result;
use console::style;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A spec file, an OpenSpec change's id or folder, or a folder to search [default: spec.md, else the one open change]
    path: Option<PathBuf>,
    /// How many questions to print for each spec
    #[arg(long, value_name = "N", default_value_t = 5)]
    max: usize,
    /// Include lesser questions, as `/refine more` would
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    model: model::Flag,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

struct Selection {
    questions: Vec<Question>,
    held_back: usize,
    coverage: Coverage,
}

pub async fn run(arguments: Arguments, settings: &Settings) -> Result<u8> {
    let asking = Asking::with(arguments.format);
    let project = locate::open(arguments.path.as_deref(), asking).await?;
    let tools = Tools::new(&arguments.model.settle(settings, asking)?).await?;
    let session = tools.session();
    let (mut review, mut not_read, mut code) = (Review::default(), Vec::new(), 0);
    for target in &project.targets {
        let package = match project.package(target).await {
            Err(error) if project.targets.len() > 1 => {
                code = fail(&error);
                not_read.push(target.path().to_owned());
                continue;
            }
            other => other?,
        };
        let interviewer = tools.interviewer(&project, &package, session.as_ref());
        let selection = select(&interviewer, &arguments).await?;
        not_read.extend(unread(&interviewer));
        if arguments.format == Format::Text {
            print(&interviewer, &selection);
        }
        review.add(&package, &selection.questions, selection.held_back, &selection.coverage);
    }
    warn_of_failure(session.as_ref());
    if arguments.format == Format::Json {
        let failure = session.as_ref().and_then(Session::failure).map(ToString::to_string);
        say_json(&WithReading {
            result: review,
            reading: Reading::new(session.is_some(), failure, not_read),
        })?;
    }
    Ok(code)
}

async fn select(interviewer: &Interviewer<'_>, arguments: &Arguments) -> Result<Selection> {
    let interview = Interview::new(interviewer.package, interviewer.config.limits());
    let reading = message!(interviewer.package.language, "working-on-the-spec");
    let Analysis {
        mut questions,
        coverage,
    } = waiting(&reading, interviewer.candidates(&interview, None)).await?;
    let found = questions.len();
    questions.retain(|question| arguments.all || question.is_weighty());
    questions.truncate(arguments.max);
    Ok(Selection {
        held_back: found - questions.len(),
        questions,
        coverage,
    })
}

fn print(interviewer: &Interviewer<'_>, selection: &Selection) {
    let language = interviewer.package.language;
    say(format!(
        "{}\n",
        style(clean(interviewer.package.target.path())).bold().underlined()
    ));
    for (question, number) in selection.questions.iter().zip(1..) {
        say(style::question(language, number, question));
    }
    let caveats = caveats(interviewer);
    let levels: &[Level] = if caveats.is_empty() {
        &[Level::Missing, Level::Partial, Level::Clear]
    } else {
        &[Level::Missing, Level::Partial]
    };
    print_coverage(language, &selection.coverage, levels);
    if selection.held_back > 0 {
        say(message!(language, "review-more", count = selection.held_back));
    } else if selection.questions.is_empty() && caveats.is_empty() {
        say(message!(language, "review-no-gaps"));
    }
    for caveat in &caveats {
        say(style::wrap("", caveat));
    }
    say("");
}

fn print_coverage(language: Language, coverage: &Coverage, shown: &[Level]) {
    let levels = coverage.levels();
    for &level in shown {
        let topics = levels.iter().filter(|(_, found)| **found == level);
        let topics: Vec<String> = topics.map(|(topic, _)| topic.name(language)).collect();
        if !topics.is_empty() {
            say(style(style::wrap(
                &format!("{:<9}", level.name(language)),
                &topics.join(" · "),
            ))
            .dim());
        }
    }
}
