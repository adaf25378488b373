//! The calls of one run: typed, cached and within budget.

use super::backend::{Completion, Conversation, Failure, Turn};
use super::budget::{Budget, Usage};
use super::lane::{Lane, Place};
use super::schema;
use super::setup::Model;
use crate::metrics::{METRICS, count};
use crate::spec::text::{cache_key, head};
use crate::store::Cache;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use std::sync::OnceLock;
use std::time::Instant;
use tokio::sync::{OnceCell, watch};

const GROUND_RULES: &str = include_str!("jobs/prompts/ground-rules.md");
const REMINDER: &str = "Your last reply was not one JSON object that follows the schema. Send only that.";

/// One kind of work for a model.
pub struct Job {
    pub name: &'static str,
    pub prompt: &'static str,
}

impl Job {
    fn system(&self) -> String {
        format!("{}\n{GROUND_RULES}", self.prompt)
    }
}

/// After a failure it makes no more calls, so a provider that is down costs one wait.
pub struct Session<'a> {
    pub model: &'a Model,
    pub(super) cache: Cache<'a>,
    budget: Budget<'a>,
    failure: OnceLock<Failure>,
    progress: fn(&str),
    /// With the installation. A terminal has no lane.
    lane: Option<(Lane, u64)>,
    place: OnceCell<Place>,
    calling: watch::Sender<()>,
}

impl<'a> Session<'a> {
    pub fn new(model: &'a Model, cache: Cache<'a>, calls_allowed: Option<u64>) -> Self {
        let budget = Budget::new(cache, model.calls_per_installation, calls_allowed);
        Self {
            model,
            cache,
            budget,
            failure: OnceLock::new(),
            progress: |_| {},
            lane: None,
            place: OnceCell::new(),
            calling: watch::Sender::new(()),
        }
    }

    /// The first call waits for a place in `lane`, which the session keeps.
    pub fn in_lane(self, lane: &Lane, installation: u64) -> Self {
        let lane = Some((lane.clone(), installation));
        Self { lane, ..self }
    }

    /// Takes over an earlier session's failure, which spares a second wait.
    pub fn after(self, failure: Option<Failure>) -> Self {
        let failure = failure.map_or_else(OnceLock::new, OnceLock::from);
        Self { failure, ..self }
    }

    /// Changes whenever a call is about to be made. A cached reply is no call.
    pub fn calls(&self) -> watch::Receiver<()> {
        self.calling.subscribe()
    }

    /// `progress` is told each look-up.
    pub fn showing(self, progress: fn(&str)) -> Self {
        Self { progress, ..self }
    }

    pub(super) fn show(&self, lookup: &str) {
        (self.progress)(lookup);
    }

    pub(super) fn calls_left(&self) -> usize {
        self.budget.calls_left()
    }

    pub fn usage(&self) -> Usage {
        self.budget.used()
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.failure.get()
    }

    /// A job's result. A failure is noted, and the rules take over.
    pub fn attempt<T>(&self, result: Result<T, Failure>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(failure) => {
                if self.failure.set(failure.clone()).is_ok() {
                    tracing::warn!(%failure, "the rules take over from the model");
                }
                None
            }
        }
    }

    /// A typed reply. The same conversation is sent once, and a malformed reply gets one more try.
    pub(super) async fn complete<T>(&self, job: &Job, turns: &[Turn]) -> Result<T, Failure>
    where
        T: DeserializeOwned + JsonSchema,
    {
        let (system, schema, key) = (job.system(), schema::of::<T>(), self.key(job, turns));
        if let Some(known) = self.cache.recall(&key).await {
            tracing::info!(job = job.name, "the model's reply was cached");
            return Ok(known);
        }
        let mut turns = turns.to_vec();
        for _attempt in 0..2 {
            let text = match self
                .call(&Conversation {
                    job: job.name,
                    system: &system,
                    turns: &turns,
                    schema: &schema,
                })
                .await
            {
                Err(Failure::Malformed) => String::new(),
                other => other?,
            };
            let value = schema::json_in(&text);
            if let Ok(typed) = T::deserialize(&value) {
                self.cache.remember(&key, &value).await;
                return Ok(typed);
            }
            turns.extend([
                Turn::Assistant(format!("{}…", head(&text, 200))),
                Turn::User(REMINDER.into()),
            ]);
        }
        Err(Failure::Malformed)
    }

    /// Takes the reply to `turns` out of the cache.
    pub(super) async fn forget(&self, job: &Job, turns: &[Turn]) {
        self.cache.discard(&self.key(job, turns)).await;
    }

    fn key(&self, job: &Job, turns: &[Turn]) -> String {
        let (identity, system) = (self.model.backend.identity(), job.system());
        let texts = [identity.as_str(), &system]
            .into_iter()
            .chain(turns.iter().map(Turn::text));
        format!("model:1:{}", cache_key(texts))
    }

    async fn call(&self, conversation: &Conversation<'_>) -> Result<String, Failure> {
        if let Some(failure) = self.failure() {
            return Err(failure.clone());
        }
        self.budget.admit().await?;
        self.calling.send_replace(());
        if let Some((lane, installation)) = &self.lane {
            self.place.get_or_init(|| lane.enter(*installation)).await;
        }
        let started = Instant::now();
        let Completion { tokens, text } = self.model.backend.complete(conversation).await;
        self.budget.spend(tokens);
        count(
            &METRICS.model_calls,
            if text.is_ok() { "answered" } else { "failed" },
            1,
        );
        count(&METRICS.model_tokens, "input", tokens.input);
        count(&METRICS.model_tokens, "output", tokens.output);
        tracing::info!(
            job = conversation.job,
            bytes = conversation.turns.iter().map(|turn| turn.text().len()).sum::<usize>(),
            tokens_in = tokens.input,
            tokens_out = tokens.output,
            ms = started.elapsed().as_millis(),
            failure = text.as_ref().err().map(tracing::field::display),
            "the model was called"
        );
        text
    }
}
