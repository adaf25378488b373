//! A language model as reader. It runs nothing, and code checks all that it returns.

mod backend;
mod backends;
mod block;
mod budget;
pub mod jobs;
mod lane;
mod lookups;
mod schema;
mod session;
mod setup;

pub use backend::Failure;
pub use backends::{Agent, Provider};
pub use budget::cap_behind;
pub use lane::Lane;
pub use session::{Job, Session};
pub use setup::{Model, Reach};
