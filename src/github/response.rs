//! The answer to a call that succeeded.

use super::error::{Error, Result};
use http::HeaderMap;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(super) struct Response {
    status: u16,
    pub headers: HeaderMap,
    pub body: Value,
}

impl Response {
    /// Any status but success and "not modified" is an error.
    pub(super) fn parse(status: u16, headers: HeaderMap, text: &str) -> Result<Self> {
        let body: Value = match status {
            204 | 304 => Value::Null,
            200..300 => serde_json::from_str(text)?,
            _ => return Err(Error::from_status(status, &headers, &error_message(text))),
        };
        Ok(Self { status, headers, body })
    }

    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(&self.body).map_err(Error::unreadable)
    }

    pub(super) fn is_unchanged(&self) -> bool {
        self.status == 304
    }

    pub(super) fn etag(&self) -> Option<&str> {
        self.header("etag")
    }

    pub(super) fn has_next_page(&self) -> bool {
        self.header("link").is_some_and(|link| link.contains("rel=\"next\""))
    }

    fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }
}

/// The message with its details. Their shape differs between routes, and a proxy may send no JSON at all.
fn error_message(text: &str) -> String {
    let body: Value = serde_json::from_str(text).unwrap_or_default();
    let errors = body["errors"].as_array().into_iter().flatten();
    let details = errors.filter_map(|error| error.as_str().or(error["message"].as_str()));
    let parts: Vec<&str> = body["message"].as_str().into_iter().chain(details).collect();
    parts.join("; ")
}
