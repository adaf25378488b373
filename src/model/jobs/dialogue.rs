//! A conversation in which the model looks things up until it is ready to answer. It only grows at its end.

use crate::model::backend::{Failure, Turn};
use crate::model::lookups::{self, Lookup};
use crate::model::session::{Job, Session};
use crate::repository::Tree;
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

const TURN_BYTES: usize = 70_000;
/// With less room than this, another turn of look-ups is not worth a call.
const LEAST_BYTES: usize = 4_000;
/// What is kept free of the window for the model's own turns.
const RESERVE: usize = 40_000;
const NO_MORE: &str = "No more look-ups are possible. Give your result now, from what you have seen.";

/// A reply that may ask for look-ups in place of a result.
pub trait Reply: DeserializeOwned + Serialize + JsonSchema {
    fn lookups(&self) -> &[Lookup];
}

pub struct Dialogue<'a> {
    session: &'a Session<'a>,
    job: &'a Job,
    turns: Vec<Turn>,
    /// What look-ups may still return, in bytes.
    room: usize,
    pub calls: usize,
}

impl<'a> Dialogue<'a> {
    pub fn new(session: &'a Session<'a>, job: &'a Job) -> Self {
        Self {
            session,
            job,
            turns: Vec::new(),
            room: session.model.lookup_bytes,
            calls: 0,
        }
    }

    /// Says `text`, and gives the model's reply as it is.
    pub async fn say<T: Reply>(&mut self, text: String) -> Result<T, Failure> {
        self.turns.push(Turn::User(text));
        let result = self.session.complete::<T>(self.job, &self.turns).await;
        self.calls += 1;
        match &result {
            Ok(reply) => self
                .turns
                .push(Turn::Assistant(serde_json::to_string(reply).unwrap_or_default())),
            Err(_) => drop(self.turns.pop()),
        }
        result
    }

    /// Says `text`, then answers look-ups for at most `most_calls` calls in all.
    pub async fn ask<T: Reply>(&mut self, text: String, tree: Option<&Tree>, most_calls: usize) -> Result<T, Failure> {
        let last_call = self.calls + most_calls;
        let reply = self.say(text + &self.outlook(tree, last_call)).await?;
        self.go_on(reply, tree, last_call).await
    }

    /// Answers the look-ups in `reply` and those that follow, until a result comes or `last_call` is made.
    pub async fn go_on<T: Reply>(&mut self, mut reply: T, tree: Option<&Tree>, last_call: usize) -> Result<T, Failure> {
        while !reply.lookups().is_empty() && self.calls < last_call {
            for lookup in reply.lookups().iter().take(20).filter(|_| tree.is_some()) {
                self.session.show(&lookup.to_string());
            }
            let found = self.look_up(tree, reply.lookups()).await;
            reply = match self.say(found + &self.outlook(tree, last_call)).await {
                Err(Failure::TooLong | Failure::Cut) => return self.say(NO_MORE.into()).await,
                other => other?,
            };
        }
        Ok(reply)
    }

    /// Keeps the last reply out of the cache, so that asking again can give another.
    pub async fn disown(&self) {
        if let Some((_, asked)) = self.turns.split_last() {
            self.session.forget(self.job, asked).await;
        }
    }

    pub async fn look_up(&mut self, tree: Option<&Tree>, lookups: &[Lookup]) -> String {
        let Some(tree) = tree.filter(|_| self.room_left() >= LEAST_BYTES) else {
            return String::new();
        };
        let found = lookups::answer(tree, lookups, self.room_left().min(TURN_BYTES)).await;
        self.room = self.room.saturating_sub(found.len());
        tracing::info!(
            job = self.job.name,
            lookups = lookups.len(),
            bytes = found.len(),
            "look-ups were answered"
        );
        found
    }

    fn room_left(&self) -> usize {
        let used: usize = self.turns.iter().map(|turn| turn.text().len()).sum();
        self.room.min(self.session.model.window.saturating_sub(used + RESERVE))
    }

    /// Tells the model what is left, so that a used-up budget still ends in a result.
    fn outlook(&self, tree: Option<&Tree>, last_call: usize) -> String {
        let turns = last_call.saturating_sub(self.calls + 1);
        if tree.is_none() || turns == 0 || self.room_left() < LEAST_BYTES || self.session.calls_left() <= 1 {
            return format!("\n{NO_MORE}");
        }
        format!(
            "\nYou may look things up in {turns} more turn(s), with {} KB in all.",
            self.room_left() / 1000
        )
    }
}
