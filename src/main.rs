//! spec-refiner. `docs/architecture.md` has the map.

mod cli;
mod clock;
mod config;
mod engine;
mod gaps;
mod interview;
mod metrics;
mod model;
mod net;
mod openspec;
mod refine;
mod settings;
mod spec;
mod store;

#[tokio::main]
async fn main() -> std::process::ExitCode {
    cli::run().await
}
