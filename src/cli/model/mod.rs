//! `model`: shows, tests and changes the model of the local commands. The service never reads this choice.

mod choice;
mod chooser;
mod offers;

use super::prompt::Asking;
use super::style::{clean, say, waiting, wrap};
use crate::messages::message;
use crate::settings::Settings;
use crate::spec::language::Language;
use anyhow::Result;
use choice::{Choice, NONE, Origin};
use offers::{Offer, ensure_usable};

#[derive(clap::Args)]
pub struct Arguments {
    /// claude, codex or copilot (each with an optional :NAME), anthropic:NAME, openai:NAME, or none
    choice: Option<String>,
    /// Make one small call, which holds nothing of yours. A CHOICE that fails it is not saved
    #[arg(long)]
    test: bool,
}

#[derive(clap::Args, Default)]
pub struct Flag {
    /// The model for this run alone; see `spec-refiner model --help`
    #[arg(long, value_name = "CHOICE")]
    model: Option<String>,
}

impl Flag {
    /// The settings with a model: the flag's, else the variable's, else the saved one, else the one that the user picks.
    pub fn settle(&self, settings: &Settings, asking: Asking) -> Result<Settings> {
        let mut choice = match &self.model {
            Some(name) => Some(Choice::typed(name)),
            None => Choice::standing(settings)?,
        };
        if choice.is_none() && asking == Asking::Allowed {
            choice = chooser::ask(settings)?;
        }
        let choice = choice.unwrap_or_else(|| Choice::typed(NONE));
        choice.model(settings)?;
        Ok(choice.applied_to(settings))
    }
}

pub async fn run(arguments: Arguments, settings: &Settings) -> Result<u8> {
    match &arguments.choice {
        Some(name) => {
            let choice = Choice::typed(name);
            ensure_usable(&choice, settings)?;
            if arguments.test && !answers(&choice, settings).await? {
                say(message!(Language::EN, "choice-unchanged"));
                return Ok(1);
            }
            change(&choice, settings)?;
            Ok(0)
        }
        None => {
            let choice = Choice::standing(settings)?;
            say(describe(choice.as_ref()));
            if !arguments.test {
                list(settings);
                return Ok(0);
            }
            let choice = choice.unwrap_or_else(|| Choice::typed(NONE));
            Ok(u8::from(!answers(&choice, settings).await?))
        }
    }
}

fn describe(choice: Option<&Choice>) -> String {
    let Some(choice) = choice else {
        return message!(Language::EN, "choice-is-open");
    };
    let name = clean(&choice.name);
    match choice.origin {
        Origin::Variable => message!(Language::EN, "choice-is-the-variable", name),
        Origin::Typed | Origin::Saved => message!(Language::EN, "choice-is-saved", name),
    }
}

fn list(settings: &Settings) {
    say(format!("\n{}", message!(Language::EN, "choice-at-hand")));
    for offer in Offer::all(settings) {
        say(format!("  {}", offer.line()));
    }
    say(format!("\n{}", wrap("", &message!(Language::EN, "choice-how"))));
}

fn change(choice: &Choice, settings: &Settings) -> Result<()> {
    choice.remember(settings)?;
    say(message!(Language::EN, "choice-saved", name = clean(&choice.name)));
    if choice.name != NONE {
        say(wrap("", &message!(Language::EN, "choice-what-is-sent")));
    }
    if let Some(name) = settings.get("MODEL").filter(|name| *name != choice.name) {
        say(message!(Language::EN, "choice-overridden", name = clean(name)));
    }
    Ok(())
}

/// Tests the model and says how it went.
async fn answers(choice: &Choice, settings: &Settings) -> Result<bool> {
    let name = clean(&choice.name);
    let Some(model) = choice.model(settings)? else {
        say(message!(Language::EN, "choice-nothing-to-test"));
        return Ok(false);
    };
    let result = waiting(&message!(Language::EN, "choice-testing", name), model.probe()).await;
    say(match &result {
        Ok(()) => message!(Language::EN, "choice-answers", name),
        Err(failure) => message!(
            Language::EN,
            "choice-fails",
            name,
            failure = clean(&failure.to_string())
        ),
    });
    Ok(result.is_ok())
}
