//! Starts and stops the routes, and the workers and sweep behind them.

use super::shared::{Gate, Shared};
use super::{bodies, connections, health, model_step, setup, stored_model, webhook};
use crate::formats::credentials::StoredModel;
use crate::github::Host;
use crate::github::app::Credentials;
use crate::model::Model;
use crate::queue::sweep;
use crate::queue::worker::{self, Attempts};
use crate::settings::Settings;
use crate::store::Store;
use anyhow::{Context, Result};
use axum::routing::{get, post};
use axum::{Router, middleware};
use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::task::JoinSet;

pub const GITHUB_API: &str = "https://api.github.com";

pub struct Service {
    pub address: SocketAddr,
    listener: TcpListener,
    shared: Arc<Shared>,
    attempts: Attempts,
    sweep_seconds: u64,
    /// Held while this is the only process on its SQLite file.
    _lock: Option<std::fs::File>,
}

impl Service {
    /// A service whose model, if any, is the one that the variables name.
    #[cfg(feature = "sandbox")]
    pub async fn bind(settings: &Settings) -> Result<Self> {
        Self::bind_with(settings, None).await
    }

    pub async fn bind_with(settings: &Settings, model: Option<StoredModel>) -> Result<Self> {
        let (host, credentials) = (Host::from_settings(settings, GITHUB_API)?, Credentials::load(settings)?);
        let (store, with_model) = (
            Store::open(settings).await?,
            stored_model::apply(settings, model.as_ref()),
        );
        // A wrong setting is reported now, not when the set-up ends.
        Model::for_pull_requests(&with_model)?;
        let listen = settings.get("LISTEN").unwrap_or("127.0.0.1:3000");
        let listener = TcpListener::bind(listen)
            .await
            .with_context(|| format!("cannot listen on {listen}; see SPEC_REFINER_LISTEN"))?;
        let is_own_database = settings.secret("DATABASE_URL")?.is_none();
        let lock = is_own_database
            .then(|| std::fs::File::create(settings.data_dir().join("serve.lock")).ok())
            .flatten()
            .filter(|file| file.try_lock().is_ok());
        if lock.is_some() {
            store.expire_leases().await?;
        }
        let shared = Arc::new(Shared {
            settings: settings.clone(),
            host,
            store,
            queue: OnceLock::new(),
            ready: Default::default(),
            setup: Gate::new(model)?,
        });
        match credentials {
            Some(credentials) => shared.activate(&with_model, credentials)?,
            None => crate::store::create_private_folder(&settings.data_dir())?,
        }
        let (attempts, sweep_seconds) = (
            Attempts(settings.number("ATTEMPTS", 24)?),
            settings.number("SWEEP_SECONDS", 0)?,
        );
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            shared,
            attempts,
            sweep_seconds,
            _lock: lock,
        })
    }

    /// The link to the set-up page, while there are no credentials.
    pub fn setup_link(&self) -> Option<String> {
        let local = if self.address.ip().is_unspecified() {
            format!("localhost:{}", self.address.port())
        } else {
            self.address.to_string()
        };
        self.shared
            .queue
            .get()
            .is_none()
            .then(|| format!("http://{local}/setup?token={}", self.shared.setup.token))
    }

    /// Serves until `stop` ends, then lets running jobs finish.
    pub async fn run(self, stop: impl Future<Output = ()>) -> Result<()> {
        let pages = setup::routes().merge(model_step::routes());
        let router = Router::new()
            .route("/webhook", post(webhook::receive))
            .route("/healthz", get(async || "ok\n"))
            .route("/readyz", get(health::ready))
            .route("/metrics", get(health::report))
            .merge(pages.route_layer(middleware::from_fn(bodies::bound_form)))
            .with_state(self.shared.clone());
        let (stopping, stopped) = watch::channel(false);
        let mut tasks = JoinSet::new();
        tasks.spawn(connections::serve(self.listener, router, stopped.clone()));
        let working = async {
            tokio::select! {
                () = self.shared.ready.notified() => {}
                () = connections::until(stopped.clone()) => return,
            }
            let Some(queue) = self.shared.queue.get() else { return };
            let usual = if queue.app.credentials.polling { 15 } else { 300 };
            let every = Duration::from_secs(if self.sweep_seconds == 0 {
                usual
            } else {
                self.sweep_seconds
            });
            let mut sweeping = JoinSet::new();
            sweeping.spawn(sweep::repeat(queue.clone(), every));
            worker::work(queue.clone(), self.attempts, stopped.clone()).await;
        };
        tokio::join!(working, async {
            stop.await;
            stopping.send_replace(true);
        });
        let _ = tokio::time::timeout(Duration::from_secs(3), tasks.join_all()).await;
        self.shared.store.close().await;
        Ok(())
    }
}
