//! The ways to reach a model, one a file.

mod anthropic;
mod http;
mod openai;
mod options;

pub use anthropic::Anthropic;
pub use openai::OpenAi;
pub use options::Options;
