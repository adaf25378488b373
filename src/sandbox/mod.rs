//! A stateful stand-in for GitHub over HTTP, with real git repositories. It shares no code with the product.

mod auth;
pub mod faults;
mod git;
mod graphql;
pub mod hooks;
pub mod people;
mod rest;
mod server;
mod smart_http;
mod views;
mod web;
pub mod world;

use anyhow::Result;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::task::JoinSet;
use world::World;

#[derive(Clone)]
pub struct Shared(Arc<Mutex<World>>);

impl Shared {
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One App, installed on one repository, on a loopback port. It ends when it is dropped.
pub struct Sandbox {
    pub shared: Shared,
    _tasks: JoinSet<()>,
}

impl Sandbox {
    /// With `enterprise`, the API is under `/api/v3` and `/api/graphql`.
    pub async fn start(enterprise: bool) -> Result<Self> {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
        let shared = Shared(Arc::new(Mutex::new(World::new(
            format!("http://{}", listener.local_addr()?),
            enterprise,
        )?)));
        let mut tasks = JoinSet::new();
        tasks.spawn(server::serve(listener, shared.clone()));
        tasks.spawn(hooks::deliver(shared.clone(), client()?));
        Ok(Self { shared, _tasks: tasks })
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.shared.world()
    }

    /// The `SPEC_REFINER_` variables that point a service at this sandbox.
    pub fn variables(&self) -> [(&'static str, String); 4] {
        let world = self.world();
        [
            ("GITHUB_API_URL", world.api()),
            ("APP_ID", world::APP_ID.to_string()),
            ("PRIVATE_KEY", auth::private_key().to_owned()),
            ("WEBHOOK_SECRET", hooks::SECRET.to_owned()),
        ]
    }
}

/// A client for loopback, which no proxy may see.
#[allow(deprecated, reason = "the other provider, aws-lc, adds a long native build")]
pub fn client() -> Result<reqwest::Client> {
    let _ = rustls::crypto::ring::default_provider().install_default();
    Ok(reqwest::Client::builder()
        .no_proxy()
        .timeout(std::time::Duration::from_secs(10))
        .build()?)
}
