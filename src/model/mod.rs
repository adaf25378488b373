//! A language model as interviewer. It has no tools, and code checks all that it returns.

pub mod ask;
pub mod brief;
pub mod judge;
mod provider;
mod quote;
pub mod recheck;
mod schema;
mod transport;
pub mod write;

use crate::clock::today;
use crate::metrics::{METRICS, count};
use crate::settings::Settings;
use crate::spec::text::{cache_key, re};
use crate::store::Store;
use anyhow::{Result, bail};
use octocrab::secrecy::SecretString;
use provider::{Provider, Request};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

const GROUND_RULES: &str = include_str!("prompts/ground-rules.md");

pub struct Model {
    provider: Provider,
    pub name: String,
    url: String,
    key: Option<SecretString>,
    http: reqwest::Client,
    /// How much text one request may hold, in bytes.
    window: usize,
    max_tokens: u32,
    pub specs_only: bool,
    pub calls_per_pull: u64,
    calls_per_installation: u64,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error("the text does not fit the model's context")]
    TooLong,
    #[error("the reply was cut off at the output limit")]
    Truncated,
    #[error("the model refused the request")]
    Refused,
    #[error("the provider's quota or credit is used up")]
    Quota,
    #[error("the daily limit of model calls for this {0} is reached")]
    Capped(&'static str),
    #[error("the reply did not follow the schema")]
    Malformed,
    #[error("{0}")]
    Other(String),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Usage {
    pub calls: u64,
    pub input: u64,
    pub output: u64,
}

impl std::ops::AddAssign for Usage {
    fn add_assign(&mut self, other: Self) {
        self.calls = self.calls.saturating_add(other.calls);
        self.input = self.input.saturating_add(other.input);
        self.output = self.output.saturating_add(other.output);
    }
}

impl Model {
    pub fn from_settings(settings: &Settings) -> Result<Option<Self>> {
        let Some(setting) = settings.get("MODEL") else {
            return Ok(None);
        };
        let (provider, name) = match setting.split_once(':') {
            Some(("anthropic", name)) if !name.is_empty() => (Provider::Anthropic, name),
            Some(("openai", name)) if !name.is_empty() => (Provider::OpenAi, name),
            _ => bail!("SPEC_REFINER_MODEL must be anthropic:NAME or openai:NAME, not `{setting}`"),
        };
        let key = settings
            .secret("MODEL_KEY")?
            .or_else(|| settings.raw(provider.key_variable()).map(Into::into));
        if key.is_none() && settings.get("MODEL_URL").is_none() {
            bail!(
                "the model needs a key: set SPEC_REFINER_MODEL_KEY or {}",
                provider.key_variable()
            );
        }
        let timeout = Duration::from_secs(settings.number("MODEL_TIMEOUT_SECONDS", 300)?);
        let base = settings.url("MODEL_URL", provider.default_url())?;
        Ok(Some(Self {
            provider,
            name: name.to_owned(),
            url: provider.endpoint(&base),
            key,
            http: crate::net::client(&base, timeout)
                .redirect(reqwest::redirect::Policy::none())
                .build()?,
            window: settings.number("MODEL_INPUT_BYTES", 300_000)?,
            max_tokens: settings.number("MODEL_OUTPUT_TOKENS", 16_000)?,
            specs_only: settings.one_of("MODEL_CONTEXT", &["repository", "specs"])? == "specs",
            calls_per_pull: settings.number("MODEL_DAILY_CALLS_PER_PR", 60)?,
            calls_per_installation: settings.number("MODEL_DAILY_CALLS", 1000)?,
        }))
    }

    /// One small call, to see that the key, the name and the address work.
    pub async fn probe(&self) -> Result<(), Failure> {
        let schema = schema::object([("ok", schema::flag())]);
        let request = Request {
            job: "probe",
            system: "Return JSON.",
            input: "Set ok to true.",
            schema: &schema,
        };
        self.send(&request).await.1.map(drop)
    }
}

/// The calls of one run. After a failure it makes no more, so a provider that is down costs one wait.
pub struct Session<'a> {
    pub model: &'a Model,
    store: &'a Store,
    installation: u64,
    allowed: u64,
    state: Mutex<(Usage, Option<Failure>)>,
}

impl<'a> Session<'a> {
    pub fn new(model: &'a Model, store: &'a Store, installation: u64, allowed: u64) -> Self {
        Self {
            model,
            store,
            installation,
            allowed,
            state: Mutex::default(),
        }
    }

    fn state(&self) -> std::sync::MutexGuard<'_, (Usage, Option<Failure>)> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn usage(&self) -> Usage {
        self.state().0
    }

    pub fn failure(&self) -> Option<Failure> {
        self.state().1.clone()
    }

    /// Notes a job's failure, which makes the built-in analyzer take over.
    pub fn attempt<T>(&self, result: Result<T, Failure>) -> Option<T> {
        result.map_err(|failure| self.state().1 = Some(failure)).ok()
    }

    /// A typed reply. The same input is sent once, and a malformed reply gets one more try.
    async fn complete<T: DeserializeOwned>(
        &self,
        job: &str,
        prompt: &str,
        schema: &Value,
        input: &str,
    ) -> Result<T, Failure> {
        let system = format!("{prompt}\n{GROUND_RULES}");
        let key = format!(
            "model:1:{}",
            cache_key([&self.model.url, &self.model.name, &system, input])
        );
        if let Some(known) = self.store.recall(self.installation, &key).await {
            return Ok(known);
        }
        for reminder in [
            "",
            "\n\nYour last reply was not one JSON object that follows the schema. Send only that.",
        ] {
            self.admit().await?;
            let (usage, text) = self
                .model
                .send(&Request {
                    job,
                    system: &system,
                    input: &format!("{input}{reminder}"),
                    schema,
                })
                .await;
            self.state().0 += usage;
            count(
                &METRICS.model_calls,
                if text.is_ok() { "answered" } else { "failed" },
                1,
            );
            count(&METRICS.model_tokens, "input", usage.input);
            count(&METRICS.model_tokens, "output", usage.output);
            let value = match text {
                Err(Failure::Malformed) => continue,
                other => json_in(&other?),
            };
            if let Ok(typed) = T::deserialize(&value) {
                self.store.remember(self.installation, &key, &value).await;
                return Ok(typed);
            }
        }
        Err(Failure::Malformed)
    }

    async fn admit(&self) -> Result<(), Failure> {
        if let Some(failure) = self.failure() {
            return Err(failure);
        } else if self.usage().calls >= self.allowed {
            return Err(Failure::Capped("pull request"));
        }
        match self
            .store
            .increment(self.installation, &format!("model:{}", today()))
            .await
        {
            Ok(calls) if calls as u64 <= self.model.calls_per_installation => Ok(()),
            Ok(_) => Err(Failure::Capped("installation")),
            Err(_) => Err(Failure::Other("the database could not count the call".into())),
        }
    }
}

/// The JSON object in a reply, past any thinking block or code fence.
fn json_in(text: &str) -> Value {
    let text = re!(r"(?s)^\s*<think(ing)?>.*?</think(ing)?>").replace(text, "");
    let mut values = serde_json::Deserializer::from_str(text.trim_start_matches(|c| c != '{')).into_iter();
    values.next().and_then(Result::ok).unwrap_or_default()
}
