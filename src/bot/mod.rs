//! Translates between a pull request and its interviews: observe, let the interviewer work, write what is missing.

mod access;
mod change;
pub mod command;
mod commands;
mod commit;
mod conversation;
mod decisions;
mod edits;
mod error;
pub mod failure;
mod grounds;
mod merge_group;
mod notes;
mod overhear;
mod pass;
mod plan;
mod posts;
mod publish;
mod questions;
mod reader;
mod reconcile;
mod scope;
mod snapshot;
mod spec;
mod specs;
pub mod text;
mod threads;
mod tools;

pub use error::Error;
pub use reconcile::{Bot, Occasion};
