//! Keeps an installation under GitHub's limits on new content.

use super::error::{Error, Result};
use crate::clock::now_ms;
use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

const MINUTE_MS: i64 = 60_000;
const HOUR_MS: i64 = 60 * MINUTE_MS;

struct Limit {
    span_ms: i64,
    /// Just under GitHub's 80 and 500, since after its refusal the installation's checks would wait too.
    all: usize,
    /// What writes other than questions may use.
    usual: usize,
    /// Those that wait come back spread over this time, since each try costs reads.
    spread_ms: i64,
}

const LIMITS: [Limit; 2] = [
    Limit {
        span_ms: MINUTE_MS,
        all: 75,
        usual: 50,
        spread_ms: 5000,
    },
    Limit {
        span_ms: HOUR_MS,
        all: 480,
        usual: 400,
        spread_ms: 10 * MINUTE_MS,
    },
];

#[derive(Default)]
pub(super) struct Pacer {
    /// Of the last hour, oldest first.
    write_times: Mutex<VecDeque<i64>>,
}

impl Pacer {
    /// Counts a write, or says how long it has to wait.
    pub(super) fn admit(&self) -> Result<()> {
        self.admit_at(now_ms(), |limit| limit.usual)
    }

    /// The same for questions, which may use the room that the others leave.
    pub(super) fn admit_urgent(&self) -> Result<()> {
        self.admit_at(now_ms(), |limit| limit.all)
    }

    fn admit_at(&self, now: i64, most: fn(&Limit) -> usize) -> Result<()> {
        let mut times = self.write_times.lock().unwrap_or_else(PoisonError::into_inner);
        times.retain(|time| *time > now - HOUR_MS);
        let wait_for = |limit: &Limit| {
            let free_at = times.get(times.len().checked_sub(most(limit))?)? + limit.span_ms;
            (free_at > now).then(|| free_at + fastrand::i64(0..limit.spread_ms))
        };
        if let Some(until) = LIMITS.iter().filter_map(wait_for).max() {
            return Err(Error::Paced { until });
        }
        times.push_back(now);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{Error, HOUR_MS, Limit, MINUTE_MS, Pacer};

    /// How many writes are admitted at `now`, and until when the next one waits.
    fn fill(pacer: &Pacer, now: i64, most: fn(&Limit) -> usize) -> (usize, i64) {
        let refusal = |count| match pacer.admit_at(now, most) {
            Err(Error::Paced { until }) => Some((count, until)),
            _ => None,
        };
        (0..1000).find_map(refusal).unwrap()
    }

    #[test]
    fn a_minute_keeps_room_for_questions() {
        let pacer = Pacer::default();
        let (count, until) = fill(&pacer, 0, |limit| limit.usual);
        assert_eq!((count, until / MINUTE_MS), (50, 1));
        assert_eq!(fill(&pacer, 1, |limit| limit.all).0, 25);
        assert_eq!(fill(&pacer, MINUTE_MS, |limit| limit.usual).0, 25);
    }

    #[test]
    fn an_hour_has_its_own_limit() {
        let pacer = Pacer::default();
        let in_minutes = |minutes: std::ops::Range<i64>, most: fn(&Limit) -> usize| -> usize {
            minutes.map(|minute| fill(&pacer, minute * MINUTE_MS, most).0).sum()
        };
        assert_eq!(in_minutes(0..20, |limit| limit.usual), 400);
        assert_eq!(fill(&pacer, 20 * MINUTE_MS, |limit| limit.usual).1 / HOUR_MS, 1);
        assert_eq!(in_minutes(20..60, |limit| limit.all), 80);
        assert_eq!(in_minutes(60..61, |limit| limit.all), 50);
    }
}
