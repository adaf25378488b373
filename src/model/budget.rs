//! How many calls may still be made, and what those so far have used.

use super::backend::{Failure, Tokens};
use crate::clock::today;
use crate::store::Cache;
use std::sync::{Mutex, PoisonError};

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
            return Err(Failure::Capped("pull request"));
        }
        match self.counter.increment(&format!("model:{}", today())).await {
            Ok(calls) if calls as u64 <= self.per_installation => Ok(()),
            Ok(_) => Err(Failure::Capped("installation")),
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
