//! What the routes share.

use super::model_form::Standing;
use crate::bot::Bot;
use crate::formats::credentials::StoredModel;
use crate::github::Host;
use crate::github::app::{App, Credentials};
use crate::queue::Queue;
use crate::settings::Settings;
use crate::store::Store;
use anyhow::Result;
use std::sync::{Arc, OnceLock};
use tokio::sync::{Mutex, Notify};

pub struct Shared {
    pub settings: Settings,
    pub host: Host,
    pub store: Store,
    /// Empty until the App has credentials.
    pub queue: OnceLock<Arc<Queue>>,
    pub ready: Notify,
    pub setup: Gate,
}

impl Shared {
    /// Starts the work, with the model that `settings` name.
    pub fn activate(&self, settings: &Settings, credentials: Credentials) -> Result<()> {
        let _ = self.queue.set(Arc::new(Queue::new(
            Arc::new(Bot::new(settings, self.store.clone())?),
            App::new(&self.host, credentials)?,
        )));
        self.ready.notify_one();
        Ok(())
    }

    pub async fn standing(&self) -> Standing {
        let stored = self.setup.model.lock().await;
        Standing::of(&self.settings, stored.as_ref())
    }
}

/// Guards the set-up pages, and holds their progress.
pub struct Gate {
    /// Only the operator's terminal shows it.
    pub token: String,
    /// The `state` that was sent to GitHub, and whether that App polls.
    pub pending: Mutex<Option<(String, bool)>>,
    /// What the model's step has stored.
    pub model: Mutex<Option<StoredModel>>,
}

impl Gate {
    pub fn new(model: Option<StoredModel>) -> Result<Self> {
        let mut bytes = [0; 24];
        getrandom::fill(&mut bytes).map_err(|error| anyhow::anyhow!("no source of randomness ({error})"))?;
        Ok(Self {
            token: hex::encode(bytes),
            pending: Mutex::new(None),
            model: Mutex::new(model),
        })
    }
}
