//! What a model is asked to do, one job a file. Each checks the reply that it gets.

pub mod ask;
pub mod brief;
mod dialogue;
pub mod discussion;
mod evidence;
pub mod harvest;
pub mod judge;
pub mod material;
pub mod overhear;
pub mod passing;
mod proposal;
mod quote;
pub mod recheck;
pub mod reread;
mod statement;
pub mod write;
