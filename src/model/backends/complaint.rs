//! A server's error, in whichever shape it comes.

use crate::spec::text::re;
use serde_json::Value;

/// The fields in which servers explain themselves. OpenRouter quotes the provider behind it in `metadata.raw`.
const EXPLAINING: [&str; 6] = ["error", "message", "detail", "msg", "metadata", "raw"];

pub struct Complaint {
    pub status: u16,
    pub words: String,
}

impl Complaint {
    /// The error in a response, if it holds one. `reply` is `body` as JSON, or null.
    pub fn find(status: u16, reply: &Value, body: &str) -> Option<Self> {
        if (200..300).contains(&status) {
            return Self::despite_success(status, reply);
        }
        let is_plain_text = reply.is_null() && re!(r"^\s*[^<\s]").is_match(body);
        Some(Self::new(
            status,
            if is_plain_text {
                Some(body.to_owned())
            } else {
                words_in(reply)
            },
        ))
    }

    /// OpenRouter sends status 200 before the model has answered, and the true status in the error.
    fn despite_success(status: u16, reply: &Value) -> Option<Self> {
        let places = [&reply["error"], &reply[0]["error"], &reply["choices"][0]["error"]];
        let error = places
            .into_iter()
            .find(|error| error["code"].is_number() || words_in(error).is_some())?;
        let own_status = error["code"].as_u64().and_then(|code| u16::try_from(code).ok());
        Some(Self::new(own_status.unwrap_or(status), words_in(error)))
    }

    fn new(status: u16, words: Option<String>) -> Self {
        Self {
            status,
            words: words.unwrap_or_else(|| "no reason given".into()),
        }
    }

    pub fn is_passing(&self) -> bool {
        matches!(self.status, 408 | 409 | 429 | 500..600)
    }

    pub fn is_about_form(&self) -> bool {
        matches!(self.status, 400 | 422)
    }
}

/// Whether an error says that the prompt does not fit the model's context.
pub fn is_too_long(error: &str) -> bool {
    re!("(?i)context.(length|size|window)|prompt is too long|input token count.*exceeds").is_match(error)
}

fn words_in(error: &Value) -> Option<String> {
    match error {
        Value::String(words) if !words.trim().is_empty() => Some(words.clone()),
        Value::Array(errors) => joined(errors.iter().filter_map(words_in), "; "),
        Value::Object(fields) => {
            let explanations = EXPLAINING
                .into_iter()
                .filter_map(|name| fields.get(name))
                .filter_map(words_in);
            joined(field_at_fault(error).into_iter().chain(explanations), ": ")
        }
        _ => None,
    }
}

/// Mistral names it in a list: `["body", "store"]`.
fn field_at_fault(error: &Value) -> Option<String> {
    joined(error["loc"].as_array()?.iter().filter_map(words_in), ".")
}

fn joined(parts: impl Iterator<Item = String>, separator: &str) -> Option<String> {
    parts.reduce(|all, part| format!("{all}{separator}{part}"))
}
