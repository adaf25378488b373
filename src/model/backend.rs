//! The seam to a model: a conversation and a schema go in, text comes out. Budget and cache lie above it.

use async_trait::async_trait;
use serde_json::Value;

#[async_trait]
pub trait Backend: Send + Sync {
    /// Tells this model from every other in the cache.
    fn identity(&self) -> String;

    /// The model's next turn, which should be JSON that follows the schema. The caller checks that.
    async fn complete(&self, conversation: &Conversation<'_>) -> Completion;
}

pub struct Conversation<'a> {
    /// Names the schema.
    pub job: &'a str,
    pub system: &'a str,
    /// Ours and the model's by turns. The first and the last are ours.
    pub turns: &'a [Turn],
    pub schema: &'a Value,
}

impl Conversation<'_> {
    /// The system text for a model that takes no schema beside it.
    pub fn system_with_schema(&self) -> String {
        let order = "Reply with one JSON object that follows this JSON Schema, and nothing else.";
        format!("{}\n\n{order}\n<schema>{}</schema>", self.system, self.schema)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Turn {
    User(String),
    Assistant(String),
}

impl Turn {
    pub fn role(&self) -> &'static str {
        match self {
            Self::User(_) => "user",
            Self::Assistant(_) => "assistant",
        }
    }

    pub fn text(&self) -> &str {
        match self {
            Self::User(text) | Self::Assistant(text) => text,
        }
    }
}

/// A call that failed may still have used tokens.
pub struct Completion {
    pub tokens: Tokens,
    pub text: Result<String, Failure>,
}

impl From<Failure> for Completion {
    fn from(failure: Failure) -> Self {
        Self {
            tokens: Tokens::default(),
            text: Err(failure),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tokens {
    pub input: u64,
    pub output: u64,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error("the text does not fit the model's context")]
    TooLong,
    #[error(
        "the server dropped part of the prompt; give the model a larger context (in Ollama, OLLAMA_CONTEXT_LENGTH)"
    )]
    Cut,
    #[error("the reply was cut off at the output limit")]
    Truncated,
    #[error("the model refused the request")]
    Refused,
    #[error("the provider's quota or credit is used up")]
    Quota,
    #[error("`{program}` is not on PATH; install it with `npm install -g {package}`")]
    NotInstalled {
        program: &'static str,
        package: &'static str,
    },
    #[error("{agent} is not logged in, or its login was refused; {cure}")]
    LoggedOut { agent: &'static str, cure: &'static str },
    #[error("your plan for {agent} is used up ({words}); wait until it resets, or choose another model")]
    PlanUsedUp { agent: &'static str, words: String },
    #[error("the daily limit of model calls for this {0} is reached; it ends at 00:00 UTC")]
    Capped(&'static str),
    #[error("the reply did not follow the schema")]
    Malformed,
    #[error("none of the model's questions could be used; of the first, {0}")]
    Unusable(&'static str),
    #[error("{0}")]
    Other(String),
}
