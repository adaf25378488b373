//! One call to the provider, with the retries that both providers' SDKs make.

use super::provider::Request;
use super::{Failure, Model, Usage};
use crate::net::{cause, redact};
use crate::spec::text::{re, shorten};
use octocrab::secrecy::ExposeSecret;
use serde_json::Value;
use std::time::Duration;

const RETRIES: u32 = 2;
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// A failed attempt. `wait` is set when another may help.
struct Miss {
    failure: Failure,
    wait: Option<Duration>,
}

impl Model {
    pub(super) async fn send(&self, request: &Request<'_>) -> (Usage, Result<String, Failure>) {
        let body = self.provider.body(&self.name, self.max_tokens, request);
        let mut attempt = 0;
        loop {
            let backoff = Duration::from_millis(500 << attempt).mul_f32(1.0 - fastrand::f32() / 4.0);
            match self.post(&body, backoff).await {
                Ok(reply) => return (self.provider.usage(&reply), self.provider.text(&reply)),
                Err(Miss { wait: Some(wait), .. }) if attempt < RETRIES && wait <= LONGEST_WAIT => {
                    tokio::time::sleep(wait).await
                }
                Err(miss) => {
                    return (
                        Usage {
                            calls: 1,
                            ..Usage::default()
                        },
                        Err(miss.failure),
                    );
                }
            }
            attempt += 1;
        }
    }

    async fn post(&self, body: &Value, backoff: Duration) -> Result<Value, Miss> {
        let mut request = self.http.post(&self.url).json(body);
        for (name, value) in self.provider.headers() {
            request = request.header(*name, *value);
        }
        if let Some(key) = &self.key {
            request = request.bearer_auth(key.expose_secret());
        }
        let broken = |error: reqwest::Error| match error.is_timeout() && !error.is_connect() {
            true => Miss {
                failure: Failure::Other("the model did not answer within the time limit".into()),
                wait: None,
            },
            false => Miss {
                failure: Failure::Other(format!("the provider is unreachable ({})", cause(&error))),
                wait: Some(backoff),
            },
        };
        let response = request.send().await.map_err(broken)?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await.map_err(broken)?;
        if (200..300).contains(&status) {
            return Ok(serde_json::from_str(&text).unwrap_or_default());
        }
        let header = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
        let seconds =
            |name: &str, unit: f32| Duration::try_from_secs_f32(header(name)?.parse::<f32>().ok()? * unit).ok();
        let failure = self.failure_of(status, &text);
        let is_passing = matches!(failure, Failure::Other(_)) && matches!(status, 408 | 409 | 429 | 500..);
        let wait = seconds("retry-after-ms", 0.001)
            .or(seconds("retry-after", 1.0))
            .unwrap_or(backoff);
        Err(Miss {
            failure,
            wait: header("x-should-retry")
                .map_or(is_passing, |value| value == "true")
                .then_some(wait),
        })
    }

    fn failure_of(&self, status: u16, body: &str) -> Failure {
        if status == 402 || re!("(?i)insufficient_quota|credit balance|billing_error").is_match(body) {
            return Failure::Quota;
        } else if status == 413 || re!("(?i)context.(length|size|window)|prompt is too long").is_match(body) {
            return Failure::TooLong;
        } else if matches!(status, 401 | 403) {
            return Failure::Other(format!("the provider refused the key ({status})"));
        }
        let json: Value = serde_json::from_str(body).unwrap_or_default();
        let message = json["error"]["message"]
            .as_str()
            .or(json["error"].as_str())
            .unwrap_or("no reason given");
        let message = self
            .key
            .as_ref()
            .map_or(message.into(), |key| message.replace(key.expose_secret(), "[hidden]"));
        Failure::Other(format!(
            "the provider answered {status}: {}",
            shorten(&redact(&message), 200)
        ))
    }
}
