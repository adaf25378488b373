//! Asks once which model to use.

use super::choice::{Choice, NONE};
use super::offers::{Offer, ensure_usable};
use crate::cli::prompt::Prompt;
use crate::cli::style::{clean, tell, wrap};
use crate::messages::message;
use crate::settings::Settings;
use crate::spec::language::Language;
use anyhow::Result;

/// The answer is remembered. There is none if the machine has no model, or the user passes.
pub fn ask(settings: &Settings) -> Result<Option<Choice>> {
    let offers = Offer::all(settings);
    if matches!(offers.as_slice(), [Offer::RulesAlone]) {
        return Ok(None);
    }
    show(&offers);
    let mut prompt = Prompt::new()?;
    while let Some(choice) = pick(&offers, &mut prompt)? {
        if let Err(error) = ensure_usable(&choice, settings) {
            tell(wrap("", &format!("{error:#}")));
            continue;
        }
        choice.remember(settings)?;
        tell(message!(Language::EN, "choice-saved", name = clean(&choice.name)) + "\n");
        return Ok(Some(choice));
    }
    tell("");
    Ok(None)
}

fn show(offers: &[Offer]) {
    tell(wrap("", &message!(Language::EN, "choice-why")));
    for (offer, number) in offers.iter().zip(1..) {
        tell(format!("{number:>2}. {}", offer.line()));
    }
    tell(wrap("", &message!(Language::EN, "choice-what-is-sent")));
}

/// An offer's number, or a choice written out.
fn pick(offers: &[Offer], prompt: &mut Prompt) -> Result<Option<Choice>> {
    let mut answer_to =
        |question: String| -> Result<Option<String>> { Ok(prompt.ask(&question)?.filter(|typed| !typed.is_empty())) };
    let Some(typed) = answer_to(message!(Language::EN, "choice-which"))? else {
        return Ok(None);
    };
    let position = typed.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let name = match position.and_then(|position| offers.get(position)) {
        Some(Offer::Agent(agent)) => Some(agent.name().to_owned()),
        Some(Offer::Key(provider)) => {
            let prefix = provider.prefix();
            answer_to(message!(Language::EN, "choice-which-name"))?.map(|name| format!("{prefix}:{name}"))
        }
        Some(Offer::RulesAlone) => Some(NONE.to_owned()),
        None => Some(typed),
    };
    Ok(name.as_deref().map(Choice::typed))
}
