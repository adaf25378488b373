//! Reads and checks the parts of a request.

use crate::sandbox::refusal::{Answer, Refusal, refuse};
use serde_json::Value;

pub fn id(text: &str) -> Answer<u64> {
    text.parse().map_err(|_| Refusal(404, "Not Found".into()))
}

/// Refuses a body that lacks a `required` key, or has one that is neither required nor `optional`.
pub fn check_keys(body: &Value, required: &[&str], optional: &[&str]) -> Answer<()> {
    let unknown = body
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, _)| key.as_str())
        .find(|key| !required.contains(key) && !optional.contains(key));
    let missing = required
        .iter()
        .copied()
        .find(|key| body[key].is_null() || body[key] == "");
    match unknown.or(missing) {
        Some(key) => refuse(422, &format!("Invalid request: \"{key}\" is missing or not permitted")),
        None => Ok(()),
    }
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}
