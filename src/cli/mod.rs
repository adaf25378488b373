//! The command line. Each subcommand has a file.

mod action;
mod caveats;
mod check;
#[cfg(feature = "sandbox")]
mod demo;
mod doctor;
mod interrupt;
mod interview;
mod locate;
mod model;
mod output;
mod project;
mod prompt;
mod review;
mod save;
mod serve;
mod skill;
mod style;
mod tools;

use crate::settings::Settings;
use clap::{CommandFactory, Parser, Subcommand};
use interrupt::{INTERRUPTED, until_interrupted};
use output::fail;
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  spec-refiner demo                                   Watch one pull request, with no account
  spec-refiner model claude                           Let your coding agent be the model
  spec-refiner review specs/001-export/spec.md        Print the top questions
  spec-refiner interview add-export                   Answer them and write them back
  spec-refiner check . --format json                  Validate every change
  spec-refiner serve                                  Run the GitHub App

Exit codes: 0 fine, 1 the spec is invalid or a check failed, 2 could not run, 130 interrupted.
Settings come from SPEC_REFINER_* variables; see docs/configuration.md.";

/// Asks about the gaps in a spec and writes the answers into it
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Line {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the GitHub App
    Serve,
    /// Play one pull request against a stand-in for GitHub
    #[cfg(feature = "sandbox")]
    Demo(demo::Arguments),
    /// Print the top questions about a spec; change nothing
    Review(review::Arguments),
    /// Answer the questions, then write the answers into the spec
    Interview(interview::Arguments),
    /// Say what the check run would say
    Check(check::Arguments),
    /// Show, test or change the model that the local commands use
    Model(model::Arguments),
    /// Let your coding agent run the interview
    #[command(subcommand)]
    Skill(skill::Command),
    /// Handle one event inside GitHub Actions
    Action,
    /// Test the set-up and say how to mend it
    Doctor,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

pub async fn run() -> ExitCode {
    let (command, settings) = (Line::parse().command, Settings::from_env());
    let is_service = matches!(command, Command::Serve | Command::Action);
    let work = Box::pin(dispatch(command, &settings));
    let result = if is_service {
        work.await
    } else {
        until_interrupted(work).await
    };
    ExitCode::from(result.unwrap_or_else(|error| {
        if error.is::<prompt::Interrupted>() {
            INTERRUPTED
        } else {
            fail(&error)
        }
    }))
}

async fn dispatch(command: Command, settings: &Settings) -> anyhow::Result<u8> {
    match command {
        Command::Serve => serve::run(settings).await,
        #[cfg(feature = "sandbox")]
        Command::Demo(arguments) => demo::run(arguments, settings).await,
        Command::Action => action::run(settings).await,
        Command::Doctor => doctor::run(settings).await,
        Command::Review(arguments) => review::run(arguments, settings).await,
        Command::Interview(arguments) => interview::run(arguments, settings).await,
        Command::Check(arguments) => check::run(arguments, settings).await,
        Command::Model(arguments) => model::run(arguments, settings).await,
        Command::Skill(command) => skill::run(command),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Line::command(), "spec-refiner", &mut script);
            style::say(String::from_utf8_lossy(&script));
            Ok(0)
        }
    }
}
