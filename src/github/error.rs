//! What can go wrong with a call, sorted by what to do about it.

use crate::clock::now_ms;
use crate::net::{cause, redact};
use crate::spec::text::shorten;
use http::HeaderMap;
use serde_json::Value;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Error {
    /// The whole installation has to wait.
    #[error("GitHub's rate limit is reached")]
    Limited { until: i64 },
    /// This write has to wait, to stay under the limit on new content.
    #[error("writes are being paced")]
    Paced { until: i64 },
    #[error("GitHub refused ({status}): {message}")]
    Refused { status: u16, message: String },
    /// The installation, repository or pull request is no longer there for us.
    #[error("gone: {0}")]
    Gone(String),
    /// Another try may work. A write that failed this way may have been applied.
    #[error("{0}")]
    Passing(String),
}

impl Error {
    pub(super) fn from_response(status: u16, headers: &HeaderMap, body: &Value) -> Self {
        let details = body["errors"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|error| error.as_str().or(error["message"].as_str()));
        let message = redact(&shorten(
            &body["message"]
                .as_str()
                .into_iter()
                .chain(details)
                .collect::<Vec<_>>()
                .join("; "),
            400,
        ));
        let number = |name: &str| headers.get(name)?.to_str().ok()?.parse::<i64>().ok();
        let is_spent = number("x-ratelimit-remaining") == Some(0);
        let is_limit = is_spent || number("retry-after").is_some() || message.to_lowercase().contains("rate limit");
        match status {
            403 | 429 if is_limit || status == 429 => {
                let reset = number("x-ratelimit-reset")
                    .filter(|_| is_spent)
                    .map(|time| time.saturating_sub(now_ms() / 1000));
                Self::Limited {
                    until: now_ms() + 1000 * number("retry-after").or(reset).unwrap_or(60).clamp(1, 3600) + 100,
                }
            }
            422 if message.contains("too quickly") => Self::Limited {
                until: now_ms() + 60_000,
            },
            400..500 if status != 408 => Self::Refused { status, message },
            _ => Self::Passing(format!("GitHub answered {status} {message}").trim().to_owned()),
        }
    }

    /// A GraphQL error, which comes with status 200.
    pub(super) fn from_graphql(headers: &HeaderMap, error: &Value) -> Self {
        let status = match error["type"].as_str() {
            Some("RATE_LIMITED" | "RATE_LIMIT") => 429,
            Some("FORBIDDEN") => 403,
            Some("NOT_FOUND") => 404,
            Some("STALE_DATA") => 409,
            Some("UNPROCESSABLE" | "BRANCH_PROTECTION_RULE_VIOLATION") => 422,
            _ => 502,
        };
        Self::from_response(status, headers, error)
    }

    pub fn is_status(&self, wanted: u16) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == wanted)
    }
}

/// Responses are read raw, so octocrab itself fails only on the network or while it mints a token.
impl From<octocrab::Error> for Error {
    fn from(error: octocrab::Error) -> Self {
        let octocrab::Error::GitHub { source, .. } = &error else {
            return Self::Passing(format!("GitHub is unreachable ({})", cause(&error)));
        };
        let headers = source.headers.clone().unwrap_or_default();
        match Self::from_response(
            source.status_code.as_u16(),
            &headers,
            &serde_json::json!({"message": source.message}),
        ) {
            Self::Refused {
                status: 403 | 404,
                message,
            } => Self::Gone(format!("the installation is suspended or removed ({message})")),
            other => other,
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Passing(format!("GitHub's answer could not be read ({error})"))
    }
}
