//! The model that the settings name, and its limits.

use super::backend::{Backend, Conversation, Failure, Turn};
use super::backends::{Agent, Options, Provider};
use super::schema;
use crate::settings::Settings;
use anyhow::{Result, bail, ensure};
use schemars::JsonSchema;
use serde::Deserialize;
use std::time::Duration;

pub struct Model {
    pub name: String,
    agent: Option<Agent>,
    pub(super) backend: Box<dyn Backend>,
    /// How much text one request may hold, in bytes.
    pub(super) window: usize,
    pub reach: Reach,
    /// What the look-ups of one conversation may return, in bytes.
    pub(super) lookup_bytes: usize,
    /// The most calls that finding a first round of questions may take.
    pub(super) calls_per_round: usize,
    pub calls_per_pull: u64,
    pub(super) calls_per_installation: u64,
}

/// What a model may see beside the spec.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Specs,
    /// Also guides, manifests, decision records and the files that the spec names in full.
    Listed,
    /// Also whatever it looks up.
    Repository,
}

impl Model {
    /// The model that `SPEC_REFINER_MODEL` names, if any.
    pub fn from_settings(settings: &Settings) -> Result<Option<Self>> {
        let Some(setting) = settings.get("MODEL").filter(|setting| *setting != "none") else {
            return Ok(None);
        };
        let (kind, name) = match setting.split_once(':') {
            Some((kind, name)) => (kind, Some(name).filter(|name| !name.is_empty())),
            None => (setting, None),
        };
        let agent = Agent::ALL.into_iter().find(|agent| agent.name() == kind);
        let backend: Box<dyn Backend> = match (agent, Provider::with_prefix(kind), name) {
            (Some(agent), _, _) => agent.backend(name, settings, timeout(settings)?),
            (_, Some(provider), Some(name)) => provider.backend(name, options(settings, provider.key_variable())?)?,
            _ => bail!(
                "the model (SPEC_REFINER_MODEL) must be anthropic:NAME or openai:NAME, a coding agent \
                 (claude, codex or copilot, each with an optional :NAME), or none; not `{setting}`"
            ),
        };
        let reach = match settings.one_of("MODEL_CONTEXT", &["repository", "listed", "specs"])? {
            "specs" => Reach::Specs,
            "listed" => Reach::Listed,
            _ => Reach::Repository,
        };
        Ok(Some(Self {
            name: name.unwrap_or(kind).to_owned(),
            agent,
            backend,
            window: settings.number("MODEL_INPUT_BYTES", 400_000)?,
            reach,
            lookup_bytes: settings.number("MODEL_LOOKUP_BYTES", 220_000)?,
            calls_per_round: settings.number::<usize>("MODEL_CALLS_PER_ROUND", 10)?.max(1),
            calls_per_pull: settings.number("MODEL_DAILY_CALLS_PER_PR", 100)?,
            calls_per_installation: settings.number("MODEL_DAILY_CALLS", 2000)?,
        }))
    }

    /// As [`Self::from_settings`], where the specs come from other people.
    pub fn for_pull_requests(settings: &Settings) -> Result<Option<Self>> {
        let model = Self::from_settings(settings)?;
        if let Some(agent) = model.as_ref().and_then(|model| model.agent) {
            ensure!(
                agent.is_sealed(),
                "{} serves the terminal only, since not all of its tools can be switched off; choose another SPEC_REFINER_MODEL",
                agent.title()
            );
        }
        Ok(model)
    }

    /// One small call, to see that the key, the name and the address work, and that the reply follows a schema.
    pub async fn probe(&self) -> Result<(), Failure> {
        #[derive(Deserialize, JsonSchema)]
        struct Probe {
            ok: bool,
        }
        let (turns, schema) = ([Turn::User("Set ok to true.".into())], schema::of::<Probe>());
        let conversation = Conversation {
            job: "probe",
            system: "Return JSON.",
            turns: &turns,
            schema: &schema,
        };
        let text = self.backend.complete(&conversation).await.text?;
        match Probe::deserialize(schema::json_in(&text)) {
            Ok(Probe { ok: true }) => Ok(()),
            _ => Err(Failure::Malformed),
        }
    }
}

fn options(settings: &Settings, key_variable: &str) -> Result<Options> {
    let key = settings
        .secret("MODEL_KEY")?
        .or_else(|| settings.raw(key_variable).map(Into::into));
    let url = settings
        .get("MODEL_URL")
        .map(|_| settings.url("MODEL_URL", ""))
        .transpose()?;
    ensure!(
        key.is_some() || url.is_some(),
        "the model needs a key: set SPEC_REFINER_MODEL_KEY or {key_variable}"
    );
    Ok(Options {
        url,
        key,
        workspace: settings.get("MODEL_WORKSPACE").map(str::to_owned),
        timeout: timeout(settings)?,
        max_tokens: settings.number("MODEL_OUTPUT_TOKENS", 16_000)?,
    })
}

fn timeout(settings: &Settings) -> Result<Duration> {
    Ok(Duration::from_secs(settings.number("MODEL_TIMEOUT_SECONDS", 300)?))
}
