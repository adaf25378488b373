//! What a model is asked to do, one job a file. Each checks the reply that it gets.

pub mod ask;
pub mod brief;
pub mod judge;
mod proposal;
mod quote;
pub mod recheck;
pub mod reread;
pub mod write;
