//! OpenAI's chat completions, and any server that speaks them.

use super::http::Endpoint;
use super::options::Options;
use crate::model::backend::{Backend, Completion, Conversation, Failure, Tokens};
use async_trait::async_trait;
use http::HeaderMap;
use serde_json::{Value, json};

pub struct OpenAi {
    endpoint: Endpoint,
    model: String,
    max_tokens: u32,
}

impl OpenAi {
    pub fn new(model: &str, options: Options) -> anyhow::Result<Self> {
        let base = options.url.as_deref().unwrap_or("https://api.openai.com");
        let has_path = base.matches('/').count() > 2;
        let url = format!("{base}{}/chat/completions", if has_path { "" } else { "/v1" });
        let endpoint = Endpoint::new(url, options.key, HeaderMap::new(), options.timeout)?;
        Ok(Self {
            endpoint,
            model: model.to_owned(),
            max_tokens: options.max_tokens,
        })
    }

    /// No temperature, seed or stop words: newer models refuse them.
    fn body(&self, conversation: &Conversation<'_>) -> Value {
        let mut messages = vec![json!({"role": "system", "content": conversation.system})];
        messages.extend(
            conversation
                .turns
                .iter()
                .map(|turn| json!({"role": turn.role(), "content": turn.text()})),
        );
        let schema = json!({"name": conversation.job, "strict": true, "schema": conversation.schema});
        json!({
            "model": self.model,
            "max_completion_tokens": self.max_tokens,
            "store": false,
            "messages": messages,
            "response_format": {"type": "json_schema", "json_schema": schema},
        })
    }
}

#[async_trait]
impl Backend for OpenAi {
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
        Some("length") => Err(Failure::Truncated),
        Some("content_filter") => Err(Failure::Refused),
        _ if has_refused => Err(Failure::Refused),
        _ => choice["message"]["content"]
            .as_str()
            .map(str::to_owned)
            .ok_or(Failure::Malformed),
    }
}
