//! Tests of the built program. Conversations run the real service against the sandbox, over HTTP.

#[path = "../../src/sandbox/mod.rs"]
#[allow(dead_code, reason = "the demo uses parts that the tests do not")]
mod sandbox;
mod support;

mod action;
mod checks;
mod commands;
mod commits;
mod local;
mod model_guards;
mod model_wire;
mod opening;
mod operations;
mod recovery;
mod replies;
mod settings;
mod setup;
mod simulation;
mod terminal;
mod write_back;
