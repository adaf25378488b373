//! Keeps an installation under GitHub's limit on new content.

use super::error::{Error, Result};
use crate::clock::now_ms;
use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// GitHub allows 80 new pieces of content a minute. The rest is kept for questions, which never wait.
const WRITES_PER_MINUTE: usize = 50;
const MINUTE_MS: i64 = 60_000;

#[derive(Default)]
pub(super) struct Pacer {
    write_times: Mutex<VecDeque<i64>>,
}

impl Pacer {
    /// Counts a write, or says how long it has to wait.
    pub(super) fn admit(&self) -> Result<()> {
        let mut recent = self.last_minute();
        if recent.len() >= WRITES_PER_MINUTE {
            let free_at = recent[recent.len() - WRITES_PER_MINUTE] + MINUTE_MS;
            let until = free_at + fastrand::i64(0..5000);
            return Err(Error::Paced { until });
        }
        recent.push_back(now_ms());
        Ok(())
    }

    /// Counts a write that never waits.
    pub(super) fn admit_urgent(&self) {
        self.last_minute().push_back(now_ms());
    }

    fn last_minute(&self) -> MutexGuard<'_, VecDeque<i64>> {
        let mut times = self.write_times.lock().unwrap_or_else(PoisonError::into_inner);
        times.retain(|time| *time > now_ms() - MINUTE_MS);
        times
    }
}
