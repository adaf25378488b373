//! OpenAI's chat completions, and any server that speaks them.

use super::cut::was_cut;
use super::dialect::Dialect;
use super::http::Endpoint;
use super::options::Options;
use crate::model::backend::{Backend, Completion, Conversation, Failure, Tokens};
use async_trait::async_trait;
use http::HeaderMap;
use serde_json::Value;
use tokio::sync::Mutex;

pub struct OpenAi {
    endpoint: Endpoint,
    model: String,
    max_tokens: u32,
    /// The last one that the server took.
    dialect: Mutex<Dialect>,
}

impl OpenAi {
    pub fn new(model: &str, options: Options) -> anyhow::Result<Self> {
        let base = options.url.as_deref().unwrap_or("https://api.openai.com");
        let has_path = base.matches('/').count() > 2;
        let url = format!("{base}{}/chat/completions", if has_path { "" } else { "/v1" });
        let dialect = Mutex::new(Dialect::expected_at(&url));
        let endpoint = Endpoint::new(url, options.key, HeaderMap::new(), options.timeout)?;
        Ok(Self {
            endpoint,
            model: model.to_owned(),
            max_tokens: options.max_tokens,
            dialect,
        })
    }

    /// Sends the conversation, and sends it again in another dialect while the server objects to its form.
    async fn negotiate(&self, conversation: &Conversation<'_>) -> Result<Value, Failure> {
        let mut dialect = *self.dialect.lock().await;
        let mut refused = Vec::new();
        loop {
            let body = dialect.body(&self.model, self.max_tokens, conversation);
            let miss = match self.endpoint.post(&body).await {
                Ok(reply) => {
                    *self.dialect.lock().await = dialect;
                    return Ok(reply);
                }
                Err(miss) => miss,
            };
            refused.push(dialect);
            let adapted = miss.objection.map(|objection| dialect.adapted_to(&objection));
            dialect = adapted
                .filter(|adapted| !refused.contains(adapted))
                .ok_or(miss.failure)?;
        }
    }
}

#[async_trait]
impl Backend for OpenAi {
    fn identity(&self) -> String {
        format!("{} {}", self.endpoint.url, self.model)
    }

    async fn complete(&self, conversation: &Conversation<'_>) -> Completion {
        match self.negotiate(conversation).await {
            Ok(reply) if was_cut(conversation, &reply) => Completion {
                tokens: tokens(&reply),
                text: Err(Failure::Cut),
            },
            Ok(reply) => Completion {
                tokens: tokens(&reply),
                text: text(&reply),
            },
            Err(failure) => failure.into(),
        }
    }
}

fn tokens(reply: &Value) -> Tokens {
    let count = |name: &str| reply["usage"][name].as_u64().unwrap_or(0);
    Tokens {
        input: count("prompt_tokens"),
        output: count("completion_tokens"),
    }
}

fn text(reply: &Value) -> Result<String, Failure> {
    let choice = &reply["choices"][0];
    let has_refused = choice["message"]["refusal"]
        .as_str()
        .is_some_and(|text| !text.is_empty());
    match choice["finish_reason"].as_str() {
        Some("length" | "model_length") => Err(Failure::Truncated),
        Some("content_filter") => Err(Failure::Refused),
        _ if has_refused => Err(Failure::Refused),
        _ => text_of(&choice["message"]["content"]).ok_or(Failure::Malformed),
    }
}

/// Mistral's reasoning models send a list of parts, with their thinking among them.
fn text_of(content: &Value) -> Option<String> {
    match content.as_array() {
        Some(parts) => Some(parts.iter().filter_map(|part| part["text"].as_str()).collect()),
        None => content.as_str().map(str::to_owned),
    }
}
