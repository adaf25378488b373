//! Runs the real OpenSpec CLI on a scratch copy of a change or a main spec, and finds the line for each of its messages.

mod choice;
mod dependencies;
mod executable;
mod finder;
mod install;
mod locate;
mod main_spec;
mod process;
mod reading;
mod refusal;
mod report;
mod runner;
mod stacked;
mod validator;

pub use dependencies::{TopManifest, dependencies};
pub use report::{Issue, NotRun, Report};
pub use validator::Validator;
