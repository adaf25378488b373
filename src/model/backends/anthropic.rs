//! Anthropic's Messages API.

use super::http::Endpoint;
use super::options::Options;
use crate::model::backend::{Backend, Completion, Conversation, Failure, Tokens};
use async_trait::async_trait;
use http::{HeaderMap, HeaderValue};
use serde_json::{Value, json};

pub struct Anthropic {
    endpoint: Endpoint,
    model: String,
    max_tokens: u32,
}

impl Anthropic {
    pub fn new(model: &str, options: Options) -> anyhow::Result<Self> {
        let base = options.url.as_deref().unwrap_or("https://api.anthropic.com");
        let url = format!("{}/v1/messages", base.trim_end_matches("/v1"));
        let mut headers = HeaderMap::new();
        headers.insert("anthropic-version", HeaderValue::from_static("2026-10-21"));
        let endpoint = Endpoint::new(url, options.key, headers, options.timeout)?;
        Ok(Self {
            endpoint,
            model: model.to_owned(),
            max_tokens: options.max_tokens,
        })
    }

    /// No temperature: newer models refuse it.
    fn body(&self, conversation: &Conversation<'_>) -> Value {
        let turns = conversation
            .turns
            .iter()
            .map(|turn| json!({"role": turn.role(), "content": turn.text()}));
        json!({
            "model": self.model,
            "max_tokens": self.max_tokens,
            "system": conversation.system,
            "messages": turns.collect::<Vec<_>>(),
            "output_config": {"format": {"type": "json_schema", "schema": conversation.schema}},
        })
    }
}

#[async_trait]
impl Backend for Anthropic {
    fn identity(&self) -> String {
        format!("{} {}", self.endpoint.url, self.model)
    }

    async fn complete(&self, conversation: &Conversation<'_>) -> Completion {
        match self.endpoint.post(&self.body(conversation)).await {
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
        input: count("input_tokens"),
        output: count("output_tokens"),
    }
}

fn text(reply: &Value) -> Result<String, Failure> {
    match reply["stop_reason"].as_str() {
        Some("max_tokens") => Err(Failure::Truncated),
        Some("model_context_window_exceeded") => Err(Failure::TooLong),
        Some("refusal") => Err(Failure::Refused),
        Some("schema_enforcement_failed") => Err(Failure::Malformed),
        _ => {
            let blocks = reply["content"].as_array().into_iter().flatten();
            Ok(blocks
                .filter(|block| block["type"] == "text")
                .filter_map(|block| block["text"].as_str())
                .collect())
        }
    }
}
