//! Bounds the pull requests that use the model at once. Each installation has a share, and each waits its turn.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const AT_ONCE: usize = 16;
const PER_INSTALLATION: usize = 4;

#[derive(Clone)]
pub struct Lane {
    slots: Arc<Semaphore>,
    shares: Arc<Mutex<HashMap<u64, Share>>>,
}

struct Share {
    slots: Arc<Semaphore>,
    /// Those that wait count too.
    places: usize,
}

/// A place in the lane, until it is dropped.
pub(super) struct Place {
    lane: Lane,
    installation: u64,
    permits: Vec<OwnedSemaphorePermit>,
}

impl Default for Lane {
    fn default() -> Self {
        Self {
            slots: Arc::new(Semaphore::new(AT_ONCE)),
            shares: Arc::default(),
        }
    }
}

impl Lane {
    /// How many of an installation's jobs use the model or wait for it.
    pub fn places_of(&self, installation: u64) -> usize {
        self.shares().get(&installation).map_or(0, |share| share.places)
    }

    pub fn places(&self) -> usize {
        self.shares().values().map(|share| share.places).sum()
    }

    /// The installation's share comes first, so its backlog never stands before another installation.
    pub(super) async fn enter(&self, installation: u64) -> Place {
        let share = self.join_share(installation);
        let mut place = Place {
            lane: self.clone(),
            installation,
            permits: Vec::new(),
        };
        for slots in [share, self.slots.clone()] {
            let permit = slots.acquire_owned().await;
            place.permits.extend(permit.ok());
        }
        place
    }

    fn join_share(&self, installation: u64) -> Arc<Semaphore> {
        let mut shares = self.shares();
        let share = shares.entry(installation).or_insert_with(|| Share {
            slots: Arc::new(Semaphore::new(PER_INSTALLATION)),
            places: 0,
        });
        share.places += 1;
        share.slots.clone()
    }

    fn shares(&self) -> MutexGuard<'_, HashMap<u64, Share>> {
        self.shares.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut shares = self.lane.shares();
        shares.entry(self.installation).and_modify(|share| share.places -= 1);
        shares.retain(|_, share| share.places > 0);
    }
}
