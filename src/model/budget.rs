//! How many calls may still be made, and what those so far have used.

use super::backend::{Failure, Tokens};
use crate::clock::today;
use crate::store::Cache;
use std::sync::{Mutex, PoisonError};

const PULL_REQUEST: &str = "pull request";
const INSTALLATION: &str = "installation";

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Usage {
    pub calls: u64,
    pub input: u64,
    pub output: u64,
}

pub struct Budget<'a> {
    counter: Cache<'a>,
    per_installation: u64,
    /// What is left of the pull request's calls for today. A terminal has no such limit.
    for_this_run: Option<u64>,
    used: Mutex<Usage>,
}

impl<'a> Budget<'a> {
    pub fn new(counter: Cache<'a>, per_installation: u64, for_this_run: Option<u64>) -> Self {
        Self {
            counter,
            per_installation,
            for_this_run,
            used: Mutex::default(),
        }
    }

    pub fn used(&self) -> Usage {
        *self.used.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn calls_left(&self) -> usize {
        self.for_this_run
            .map_or(usize::MAX, |allowed| allowed.saturating_sub(self.used().calls) as usize)
    }

    /// Counts a call that is about to be made, unless a daily cap forbids it.
    pub async fn admit(&self) -> Result<(), Failure> {
        if self.for_this_run.is_some_and(|allowed| self.used().calls >= allowed) {
            return Err(Failure::Capped(PULL_REQUEST));
        }
        match self.counter.increment(&format!("model:{}", today())).await {
            Ok(calls) if calls as u64 <= self.per_installation => Ok(()),
            Ok(_) => Err(Failure::Capped(INSTALLATION)),
            Err(_) => Err(Failure::Other("the database could not count the call".into())),
        }
    }

    pub fn spend(&self, tokens: Tokens) {
        let mut used = self.used.lock().unwrap_or_else(PoisonError::into_inner);
        used.calls += 1;
        used.input = used.input.saturating_add(tokens.input);
        used.output = used.output.saturating_add(tokens.output);
    }
}

/// The variable that sets the daily cap, if that is what a `failure` from the ledger tells of.
pub fn cap_behind(failure: &str) -> Option<&'static str> {
    let caps = [
        (PULL_REQUEST, "SPEC_REFINER_MODEL_DAILY_CALLS_PER_PR"),
        (INSTALLATION, "SPEC_REFINER_MODEL_DAILY_CALLS"),
    ];
    caps.into_iter()
        .find(|&(scope, _)| Failure::Capped(scope).to_string() == failure)
        .map(|(_, variable)| variable)
}
