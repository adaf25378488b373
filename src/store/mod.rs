//! The database: the queue and caches. Deleting it loses no interview.

mod cache;
mod database;
pub mod jobs;
#[cfg(test)]
mod tests;
mod wakes;

pub use cache::{Cache, LOCAL};
pub use database::{Store, create_private_folder};
