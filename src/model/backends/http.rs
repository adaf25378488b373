//! One call to a provider over HTTP, with the retries that the providers' own SDKs make.

use super::complaint::{Complaint, is_too_long};
use crate::model::backend::Failure;
use crate::net::{cause, redact};
use crate::spec::text::{re, shorten};
use http::HeaderMap;
use octocrab::secrecy::{ExposeSecret, SecretString};
use serde_json::Value;
use std::time::Duration;

const RETRIES: u32 = 2;
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub struct Endpoint {
    pub url: String,
    key: Option<SecretString>,
    headers: HeaderMap,
    client: reqwest::Client,
}

/// A failed attempt.
pub struct Miss {
    pub failure: Failure,
    /// What the server said against the form of the request. It may hold the key, so it is never shown.
    pub objection: Option<String>,
    /// Set when another attempt may help.
    wait: Option<Duration>,
}

impl Endpoint {
    pub fn new(url: String, key: Option<SecretString>, headers: HeaderMap, timeout: Duration) -> reqwest::Result<Self> {
        let client = crate::net::client(&url, timeout)
            .redirect(reqwest::redirect::Policy::none())
            .build()?;
        Ok(Self {
            url,
            key,
            headers,
            client,
        })
    }

    pub async fn post(&self, body: &Value) -> Result<Value, Miss> {
        let mut attempt = 0;
        loop {
            let backoff = Duration::from_millis(500 << attempt).mul_f32(1.0 - fastrand::f32() / 4.0);
            match self.post_once(body, backoff).await {
                Ok(reply) => return Ok(reply),
                Err(Miss { wait: Some(wait), .. }) if attempt < RETRIES && wait <= LONGEST_WAIT => {
                    tokio::time::sleep(wait).await;
                }
                Err(miss) => return Err(miss),
            }
            attempt += 1;
        }
    }

    async fn post_once(&self, body: &Value, backoff: Duration) -> Result<Value, Miss> {
        let mut request = self.client.post(&self.url).headers(self.headers.clone()).json(body);
        if let Some(key) = &self.key {
            request = request.bearer_auth(key.expose_secret());
        }
        let response = request.send().await.map_err(|error| broken(&error, backoff))?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await.map_err(|error| broken(&error, backoff))?;
        let reply: Value = serde_json::from_str(&text).unwrap_or_default();
        let Some(complaint) = Complaint::find(status, &reply, &text) else {
            return Ok(reply);
        };
        let failure = self.failure_of(&complaint, &text);
        let is_unexplained = matches!(failure, Failure::Other(_));
        let wait = advised_wait(&headers, is_unexplained && complaint.is_passing(), backoff);
        let objection = (is_unexplained && complaint.is_about_form()).then_some(complaint.words);
        Err(Miss {
            failure,
            objection,
            wait,
        })
    }

    fn failure_of(&self, complaint: &Complaint, body: &str) -> Failure {
        let (status, words) = (complaint.status, self.fit_to_show(&complaint.words));
        if status == 402 || re!("(?i)insufficient_quota|credit balance|billing_error").is_match(body) {
            Failure::Quota
        } else if status == 413 || is_too_long(body) {
            Failure::TooLong
        } else if matches!(status, 401 | 403) {
            Failure::Other(format!("the provider refused the key ({status}): {words}"))
        } else {
            Failure::Other(format!("the provider answered {status}: {words}"))
        }
    }

    fn fit_to_show(&self, words: &str) -> String {
        let words = self
            .key
            .as_ref()
            .map_or(words.into(), |key| words.replace(key.expose_secret(), "[hidden]"));
        shorten(&redact(&words), 200)
    }
}

fn broken(error: &reqwest::Error, backoff: Duration) -> Miss {
    let (reason, wait) = if error.is_timeout() && !error.is_connect() {
        ("the model did not answer within the time limit".to_owned(), None)
    } else {
        (format!("the provider is unreachable ({})", cause(error)), Some(backoff))
    };
    Miss {
        failure: Failure::Other(reason),
        objection: None,
        wait,
    }
}

/// How long to wait before another attempt, if there should be one.
fn advised_wait(headers: &HeaderMap, is_passing: bool, backoff: Duration) -> Option<Duration> {
    let header = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
    let seconds = |name: &str, unit: f32| Duration::try_from_secs_f32(header(name)?.parse::<f32>().ok()? * unit).ok();
    let wait = seconds("retry-after-ms", 0.001)
        .or(seconds("retry-after", 1.0))
        .unwrap_or(backoff);
    header("x-should-retry")
        .map_or(is_passing, |value| value == "true")
        .then_some(wait)
}
