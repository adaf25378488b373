//! The model that the settings name, and its limits.

use super::backend::{Backend, Conversation, Failure, Turn};
use super::backends::{Anthropic, OpenAi, Options};
use super::schema;
use crate::settings::Settings;
use anyhow::{Result, bail, ensure};
use schemars::JsonSchema;
use serde::Deserialize;
use std::time::Duration;

pub struct Model {
    pub name: String,
    pub(super) backend: Box<dyn Backend>,
    /// How much text one request may hold, in bytes.
    pub(super) window: usize,
    pub reach: Reach,
    pub calls_per_pull: u64,
    pub(super) calls_per_installation: u64,
}

/// What a model may see beside the spec.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Specs,
    Repository,
}

impl Model {
    pub fn from_settings(settings: &Settings) -> Result<Option<Self>> {
        let Some(setting) = settings.get("MODEL") else {
            return Ok(None);
        };
        let (name, backend): (&str, Box<dyn Backend>) = match setting.split_once(':') {
            Some(("anthropic", name)) if !name.is_empty() => (
                name,
                Box::new(Anthropic::new(name, options(settings, "ANTHROPIC_API_KEY")?)?),
            ),
            Some(("openai", name)) if !name.is_empty() => {
                (name, Box::new(OpenAi::new(name, options(settings, "OPENAI_API_KEY")?)?))
            }
            _ => bail!("SPEC_REFINER_MODEL must be anthropic:NAME or openai:NAME, not `{setting}`"),
        };
        let reach = match settings.one_of("MODEL_CONTEXT", &["repository", "specs"])? {
            "specs" => Reach::Specs,
            _ => Reach::Repository,
        };
        Ok(Some(Self {
            name: name.to_owned(),
            backend,
            window: settings.number("MODEL_INPUT_BYTES", 300_000)?,
            reach,
            calls_per_pull: settings.number("MODEL_DAILY_CALLS_PER_PR", 60)?,
            calls_per_installation: settings.number("MODEL_DAILY_CALLS", 1000)?,
        }))
    }

    /// One small call, to see that the key, the name and the address work.
    pub async fn probe(&self) -> Result<(), Failure> {
        #[derive(Deserialize, JsonSchema)]
        #[allow(dead_code)]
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
        self.backend.complete(&conversation).await.text.map(drop)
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
        timeout: Duration::from_secs(settings.number("MODEL_TIMEOUT_SECONDS", 300)?),
        max_tokens: settings.number("MODEL_OUTPUT_TOKENS", 16_000)?,
    })
}
