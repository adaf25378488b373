//! What can go wrong with a call, sorted by what to do about it.

use crate::clock::now_ms;
use crate::net::{cause, redact};
use crate::spec::text::shorten;
use http::HeaderMap;
use std::fmt::Display;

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
    /// Another worker may have the job by now, so the write was not sent.
    #[error("the lease on this job ran out")]
    LeaseLost,
}

impl Error {
    pub(super) fn from_status(status: u16, headers: &HeaderMap, message: &str) -> Self {
        let message = redact(&shorten(message, 400));
        match status {
            403 | 429 if status == 429 || is_rate_limit(headers, &message) => Self::Limited {
                until: now_ms() + 1000 * seconds_to_wait(headers) + 100,
            },
            422 if message.contains("too quickly") => Self::Limited {
                until: now_ms() + 60_000,
            },
            // A ruleset's refusal has no status or GraphQL type that tells it from a passing fault.
            _ if message.contains("rule violations") => Self::Refused { status: 422, message },
            400..500 if status != 408 => Self::Refused { status, message },
            _ => Self::Passing(format!("GitHub answered {status} {message}").trim().to_owned()),
        }
    }

    pub(super) fn unreadable(reason: impl Display) -> Self {
        Self::Passing(format!("GitHub's answer could not be read ({reason})"))
    }

    pub fn is_status(&self, wanted: u16) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == wanted)
    }
}

pub(super) fn header_number(headers: &HeaderMap, name: &str) -> Option<i64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn is_quota_spent(headers: &HeaderMap) -> bool {
    header_number(headers, "x-ratelimit-remaining") == Some(0)
}

fn is_rate_limit(headers: &HeaderMap, message: &str) -> bool {
    is_quota_spent(headers)
        || header_number(headers, "retry-after").is_some()
        || message.to_lowercase().contains("rate limit")
}

fn seconds_to_wait(headers: &HeaderMap) -> i64 {
    let retry_after = header_number(headers, "retry-after");
    let seconds = match (retry_after, header_number(headers, "x-ratelimit-reset")) {
        (Some(seconds), _) => seconds,
        (None, Some(reset)) if is_quota_spent(headers) => reset.saturating_sub(now_ms() / 1000),
        _ => 60,
    };
    seconds.clamp(1, 3600)
}

/// Responses are read raw, so octocrab itself fails only on the network or while it mints a token.
impl From<octocrab::Error> for Error {
    fn from(error: octocrab::Error) -> Self {
        let octocrab::Error::GitHub { source, .. } = &error else {
            return Self::Passing(format!("GitHub is unreachable ({})", cause(&error)));
        };
        let headers = source.headers.clone().unwrap_or_default();
        match Self::from_status(source.status_code.as_u16(), &headers, &source.message) {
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
        Self::unreadable(error)
    }
}

#[cfg(test)]
mod tests {
    use super::{Error, HeaderMap};

    #[test]
    fn a_ruleset_refuses_for_good_under_any_status() {
        for status in [409, 502] {
            let error = |message| Error::from_status(status, &HeaderMap::new(), message);
            assert!(error("Repository rule violations found").is_status(422));
            assert!(!error("Something went wrong").is_status(422));
        }
    }
}
