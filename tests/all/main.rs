//! Tests of the built program. Conversations run the real service against the sandbox, over HTTP.

#[path = "../../src/sandbox/mod.rs"]
#[allow(dead_code, reason = "the demo uses parts that the tests do not")]
mod sandbox;
#[macro_use]
mod support;

mod action;
mod agents;
mod causes;
mod caveats;
mod checks;
mod choosing;
mod commands;
mod commits;
mod data_folder;
mod finding;
mod hearing;
mod honesty;
mod hosting;
mod intake;
mod linters;
mod local;
mod lookups;
mod mailed;
mod main_specs;
mod mid_call;
mod model_edits;
mod model_guards;
mod model_servers;
mod model_wire;
mod moves;
mod numbering;
mod opening;
mod operations;
mod overhearing;
mod recovery;
mod released;
mod replies;
mod schemas;
mod settings;
mod setup;
mod setup_model;
mod simulation;
mod skill;
mod starting;
mod terminal;
mod to_review;
mod typed_settings;
mod versions;
mod whole_specs;
mod withdrawals;
mod wording;
mod write_back;
