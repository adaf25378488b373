//! The two wire formats.

use super::{Failure, Usage};
use serde_json::{Value, json};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Provider {
    Anthropic,
    /// OpenAI, and any server that speaks its chat completions.
    OpenAi,
}

pub struct Request<'a> {
    pub job: &'a str,
    pub system: &'a str,
    pub input: &'a str,
    pub schema: &'a Value,
}

impl Provider {
    pub fn key_variable(self) -> &'static str {
        match self {
            Self::Anthropic => "ANTHROPIC_API_KEY",
            Self::OpenAi => "OPENAI_API_KEY",
        }
    }

    pub fn default_url(self) -> &'static str {
        match self {
            Self::Anthropic => "https://api.anthropic.com",
            Self::OpenAi => "https://api.openai.com",
        }
    }

    pub fn endpoint(self, base: &str) -> String {
        let has_path = base.matches('/').count() > 2;
        match self {
            Self::Anthropic => format!("{}/v1/messages", base.trim_end_matches("/v1")),
            Self::OpenAi => format!("{base}{}/chat/completions", if has_path { "" } else { "/v1" }),
        }
    }

    pub fn headers(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Anthropic => &[("anthropic-version", "2026-10-21")],
            Self::OpenAi => &[],
        }
    }

    /// No temperature, seed or stop words: newer models refuse them.
    pub fn body(self, model: &str, max_tokens: u32, request: &Request<'_>) -> Value {
        let user = json!({"role": "user", "content": request.input});
        match self {
            Self::Anthropic => json!({
                "model": model, "max_tokens": max_tokens, "system": request.system, "messages": [user],
                "output_config": {"format": {"type": "json_schema", "schema": request.schema}},
            }),
            Self::OpenAi => json!({
                "model": model, "max_completion_tokens": max_tokens, "store": false,
                "messages": [{"role": "system", "content": request.system}, user],
                "response_format": {"type": "json_schema", "json_schema": {"name": request.job, "strict": true, "schema": request.schema}},
            }),
        }
    }

    pub fn usage(self, reply: &Value) -> Usage {
        let (input, output) = match self {
            Self::Anthropic => ("input_tokens", "output_tokens"),
            Self::OpenAi => ("prompt_tokens", "completion_tokens"),
        };
        let tokens = |name: &str| reply["usage"][name].as_u64().unwrap_or(0);
        Usage {
            calls: 1,
            input: tokens(input),
            output: tokens(output),
        }
    }

    pub fn text(self, reply: &Value) -> Result<String, Failure> {
        let choice = &reply["choices"][0];
        let reason = if self == Self::Anthropic {
            &reply["stop_reason"]
        } else {
            &choice["finish_reason"]
        };
        match reason.as_str().unwrap_or_default() {
            "max_tokens" | "length" => Err(Failure::Truncated),
            "model_context_window_exceeded" => Err(Failure::TooLong),
            "refusal" | "content_filter" => Err(Failure::Refused),
            "schema_enforcement_failed" => Err(Failure::Malformed),
            _ if choice["message"]["refusal"]
                .as_str()
                .is_some_and(|text| !text.is_empty()) =>
            {
                Err(Failure::Refused)
            }
            _ if self == Self::OpenAi => choice["message"]["content"]
                .as_str()
                .map(str::to_owned)
                .ok_or(Failure::Malformed),
            _ => {
                let blocks = reply["content"].as_array().into_iter().flatten();
                Ok(blocks
                    .filter(|block| block["type"] == "text")
                    .filter_map(|block| block["text"].as_str())
                    .collect())
            }
        }
    }
}
