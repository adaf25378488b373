//! The models that this machine has at hand.

use super::choice::{Choice, NONE};
use crate::messages::message;
use crate::model::{Agent, Provider};
use crate::settings::Settings;
use crate::spec::language::Language;
use anyhow::{Result, bail};

#[derive(Clone, Copy)]
pub enum Offer {
    Agent(Agent),
    /// It still needs a model's name.
    Key(Provider),
    RulesAlone,
}

impl Offer {
    /// The installed agents, the keys in the environment, and last the rules.
    pub fn all(settings: &Settings) -> Vec<Self> {
        let agents = Agent::ALL.into_iter().filter(|agent| agent.is_installed(settings));
        let keys = Provider::ALL
            .into_iter()
            .filter(|provider| settings.raw(provider.key_variable()).is_some())
            .map(Self::Key);
        agents.map(Self::Agent).chain(keys).chain([Self::RulesAlone]).collect()
    }

    /// What to type for it, and what it is.
    pub fn line(self) -> String {
        let (name, about) = match self {
            Self::Agent(agent) => (
                agent.name().to_owned(),
                message!(Language::EN, "choice-agent", title = agent.title()),
            ),
            Self::Key(provider) => (
                format!("{}:NAME", provider.prefix()),
                message!(Language::EN, "choice-key", variable = provider.key_variable()),
            ),
            Self::RulesAlone => (NONE.to_owned(), message!(Language::EN, "choice-rules")),
        };
        format!("{name:<16}{about}")
    }
}

/// Refuses a choice that could never answer here.
pub fn ensure_usable(choice: &Choice, settings: &Settings) -> Result<()> {
    choice.model(settings)?;
    let program = choice.name.split(':').next().unwrap_or_default();
    let is_missing = |agent: Agent| agent.name() == program && !agent.is_installed(settings);
    if Agent::ALL.into_iter().any(is_missing) {
        bail!(message!(Language::EN, "choice-not-installed", program));
    }
    Ok(())
}
