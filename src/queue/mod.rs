//! The durable queue: storing wakes, running jobs under leases, and sweeping for what webhooks missed.

mod aside;
mod intake;
mod shared;
pub mod sweep;
pub mod worker;

pub use shared::Queue;
