//! Stops a worker's writes once its lease is about to end.

use super::error::{Error, Result};
use crate::clock::now_ms;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

const MARGIN_MS: i64 = 3000;

/// The time until which a worker holds its lease. It starts no write close to that time.
#[derive(Debug, Clone)]
pub struct Fence(Arc<AtomicI64>);

impl Fence {
    pub fn until(time: i64) -> Self {
        Self(Arc::new(AtomicI64::new(time)))
    }

    pub fn move_to(&self, time: i64) {
        self.0.store(time, Ordering::SeqCst);
    }

    pub(super) fn check(&self) -> Result<()> {
        if now_ms() + MARGIN_MS < self.0.load(Ordering::SeqCst) {
            Ok(())
        } else {
            Err(Error::LeaseLost)
        }
    }
}
