//! A stateful stand-in for GitHub over HTTP, with real git repositories. It shares no code with the product.

mod auth;
mod call;
mod changes;
mod events;
pub mod faults;
mod git;
mod graphql;
pub mod hooks;
mod names;
pub mod people;
mod records;
mod refusal;
mod rest;
mod sender;
mod server;
mod shared;
mod smart_http;
mod token;
mod views;
mod web;
pub mod world;

use anyhow::Result;
use shared::Shared;
use std::sync::MutexGuard;
use tokio::task::JoinSet;
use world::World;

/// One App, installed on one repository, on a loopback port. It ends when it is dropped.
pub struct Sandbox {
    pub shared: Shared,
    _tasks: JoinSet<()>,
}

impl Sandbox {
    /// With `enterprise`, the API is under `/api/v3` and `/api/graphql`.
    pub async fn start(enterprise: bool) -> Result<Self> {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
        let url = format!("http://{}", listener.local_addr()?);
        let shared = Shared::new(World::new(url, enterprise)?);
        let mut tasks = JoinSet::new();
        tasks.spawn(server::serve(listener, shared.clone()));
        tasks.spawn(sender::deliver(shared.clone(), client()?));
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
            ("APP_ID", names::APP_ID.to_string()),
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
