//! What the workers, the sweep and the routes share once the App has credentials.

use super::intake::Intake;
use crate::bot::Bot;
use crate::github::app::App;
use crate::github::forget_cached;
use std::sync::Arc;
use tokio::sync::Notify;

pub struct Queue {
    pub bot: Arc<Bot>,
    pub app: App,
    pub intake: Intake,
    /// Rings when work has been stored.
    pub(super) bell: Arc<Notify>,
}

impl Queue {
    pub fn new(bot: Arc<Bot>, app: App) -> Self {
        let bell = Arc::new(Notify::new());
        Self {
            intake: Intake::start(bot.store.clone(), bell.clone()),
            bot,
            app,
            bell,
        }
    }

    /// Removes all that is held about an installation.
    pub async fn forget(&self, installation: u64) -> sqlx::Result<()> {
        self.app.forget(installation);
        forget_cached(installation);
        self.bot.snapshots.forget(installation);
        self.bot.store.forget(installation).await
    }
}
