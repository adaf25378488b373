//! The ways to reach a model: a provider's API over HTTP, or the user's own coding agent.

mod agent;
mod anthropic;
mod claude;
mod codex;
mod complaint;
mod copilot;
mod cut;
mod dialect;
mod driver;
mod http;
mod openai;
mod options;
mod process;
mod provider;
mod scratch;

pub use agent::Agent;
pub use options::Options;
pub use provider::Provider;
