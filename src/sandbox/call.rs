//! The record of one call to the API.

use serde::Serialize;
use serde_json::Value;

#[derive(Debug, Clone, Serialize)]
pub struct Call {
    pub method: String,
    /// Without the Enterprise prefix, with the query.
    pub path: String,
    pub request: Value,
    pub status: u16,
    pub response: Value,
}

impl Call {
    /// `METHOD path`, and for GraphQL the query.
    pub fn label(&self) -> String {
        format!(
            "{} {} {}",
            self.method,
            self.path,
            self.request["query"].as_str().unwrap_or_default()
        )
    }

    pub fn is_write(&self) -> bool {
        self.method != "GET"
            && !self.path.starts_with("/app")
            && self.request["query"]
                .as_str()
                .is_none_or(|query| query.starts_with("mutation"))
    }
}
