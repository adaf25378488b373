//! Stores wakes. Those that arrive together share one statement, and so one wait for the disk.

use crate::store::Store;
use crate::store::jobs::{ROWS_AT_ONCE, Wake};
use std::sync::Arc;
use tokio::sync::{Notify, mpsc, oneshot};

pub struct Intake(mpsc::Sender<(Wake, oneshot::Sender<bool>)>);

impl Intake {
    pub(super) fn start(store: Store, bell: Arc<Notify>) -> Self {
        let (sender, mut receiver) = mpsc::channel::<(Wake, oneshot::Sender<bool>)>(ROWS_AT_ONCE * 4);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while receiver.recv_many(&mut batch, ROWS_AT_ONCE).await > 0 {
                let (wakes, waiting): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                let stored = store
                    .wake(&wakes)
                    .await
                    .inspect_err(|error| tracing::error!(%error, "deliveries could not be stored"))
                    .is_ok();
                waiting
                    .into_iter()
                    .for_each(|reply: oneshot::Sender<bool>| _ = reply.send(stored));
                bell.notify_one();
            }
        });
        Self(sender)
    }

    /// True once the wake is on disk.
    pub async fn store(&self, wake: Wake) -> bool {
        let (reply, stored) = oneshot::channel();
        self.0.send((wake, reply)).await.is_ok() && stored.await.unwrap_or(false)
    }
}
