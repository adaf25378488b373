//! Anthropic's Messages API.

use super::http::Endpoint;
use super::options::Options;
use crate::model::backend::{Backend, Completion, Conversation, Failure, Tokens, Turn};
use anyhow::Context;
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
        if let Some(workspace) = &options.workspace {
            let id = HeaderValue::from_str(workspace).context("SPEC_REFINER_MODEL_WORKSPACE is no workspace id")?;
            headers.insert("anthropic-workspace-id", id);
        }
        let endpoint = Endpoint::new(url, options.key, headers, options.timeout)?;
        Ok(Self {
            endpoint,
            model: model.to_owned(),
            max_tokens: options.max_tokens,
        })
    }

    /// No temperature: newer models refuse it.
    fn body(&self, conversation: &Conversation<'_>) -> Value {
        json!({
            "model": self.model,
            "max_tokens": self.max_tokens,
            "system": cached(conversation.system),
            "messages": messages(conversation.turns),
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
            Err(miss) => miss.failure.into(),
        }
    }
}

/// The first turn, which holds the spec, is cached for other conversations, and the last for this one's next call.
fn messages(turns: &[Turn]) -> Vec<Value> {
    let message = |(position, turn): (usize, &Turn)| {
        let is_at_an_end = position == 0 || position + 1 == turns.len();
        let content = if is_at_an_end {
            cached(turn.text())
        } else {
            json!(turn.text())
        };
        json!({"role": turn.role(), "content": content})
    };
    turns.iter().enumerate().map(message).collect()
}

/// Content that has the provider cache the request up to its end.
fn cached(text: &str) -> Value {
    json!([{"type": "text", "text": text, "cache_control": {"type": "ephemeral"}}])
}

pub fn tokens(reply: &Value) -> Tokens {
    let count = |name: &str| reply["usage"][name].as_u64().unwrap_or(0);
    let inputs = ["input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"];
    Tokens {
        input: inputs.into_iter().map(count).fold(0, u64::saturating_add),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_and_the_last_turn_are_marked() {
        let turns = [
            Turn::User("a".into()),
            Turn::Assistant("b".into()),
            Turn::User("c".into()),
        ];
        let contents: Vec<Value> = messages(&turns)
            .iter()
            .map(|message| message["content"].clone())
            .collect();
        assert_eq!(contents, [cached("a"), json!("b"), cached("c")]);
    }

    #[test]
    fn cached_tokens_count_as_input() {
        let usage = json!({"input_tokens": 1, "cache_read_input_tokens": 20, "cache_creation_input_tokens": 300});
        assert_eq!(tokens(&json!({"usage": usage})), Tokens { input: 321, output: 0 });
    }
}
