//! Translates between a pull request and its interviews: observe, let the interviewer work, write what is missing.

mod access;
mod change;
pub mod command;
mod commands;
mod commit;
mod conversation;
mod decisions;
mod early;
mod edits;
mod error;
pub mod failure;
mod focus;
mod grounds;
mod lag;
mod merge_group;
mod moves;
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
mod usage;
mod watch;

pub use error::Error;
pub use reconcile::{Bot, Occasion};
