//! The service: its routes, and the workers and sweep behind them.

mod bodies;
mod connections;
mod health;
mod model_form;
mod model_step;
mod page;
mod service;
mod setup;
mod shared;
pub mod stored_model;
mod webhook;

pub use service::{GITHUB_API, Service};
pub use setup::manifest;
