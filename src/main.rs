//! spec-refiner. `docs/architecture.md` has the map.

mod analyzer;
mod bot;
mod cli;
mod clock;
mod config;
mod engine;
mod formats;
#[cfg(test)]
mod fuzz;
mod github;
mod ids;
mod interview;
mod messages;
mod metrics;
mod model;
mod net;
mod openspec;
mod queue;
mod refine;
mod repository;
#[cfg(feature = "sandbox")]
#[allow(
    dead_code,
    reason = "the tests include it too, and use more of it than the demo does"
)]
mod sandbox;
mod server;
mod settings;
mod spec;
mod store;

// These threads only pass bytes on. A job computes on a thread of its own; see `queue/aside.rs`.
#[tokio::main(worker_threads = 4)]
async fn main() -> std::process::ExitCode {
    cli::run().await
}
