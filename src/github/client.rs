//! Calls through octocrab, with its retries off: a repeated POST would post twice.

use super::{Error, Result};
use crate::clock::now_ms;
use crate::metrics::{METRICS, count};
use crate::settings::Settings;
use http::{HeaderMap, Method};
use octocrab::secrecy::{ExposeSecret, SecretString};
use octocrab::service::middleware::retry::RetryConfig;
use octocrab::{Octocrab, auth::Auth};
use serde_json::{Value, json};
use std::collections::VecDeque;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// GitHub allows 80 new pieces of content a minute. The rest is kept for questions, which never wait.
const WRITES_PER_MINUTE: usize = 50;

/// github.com, a ghe.com subdomain or an Enterprise Server.
#[derive(Debug, Clone)]
pub struct Host {
    api: String,
    pub web: String,
    pub(super) http: reqwest::Client,
}

impl Host {
    pub fn from_settings(settings: &Settings, default: &str) -> anyhow::Result<Self> {
        let api = settings.url("GITHUB_API_URL", default)?;
        let web = api
            .strip_suffix("/api/v3")
            .map_or_else(|| api.replacen("://api.", "://", 1), str::to_owned);
        Ok(Self {
            http: crate::net::client(&api, Duration::from_secs(20)).build()?,
            api,
            web,
        })
    }

    pub(super) fn octocrab(&self, base: &str, auth: Auth) -> Result<Octocrab> {
        let builder = Octocrab::builder().base_uri(base)?.add_retry_config(RetryConfig::None);
        let builder = builder.add_header(
            http::HeaderName::from_static("x-github-api-version"),
            "2022-11-28".into(),
        );
        let builder = match auth {
            Auth::App(app) => builder.app(app.app_id, app.key),
            Auth::PersonalToken(token) => builder.personal_token(token),
            _ => builder,
        };
        Ok(builder.build_with_reqwest(self.http.clone())?)
    }

    pub(super) fn rest(&self, auth: Auth) -> Result<Octocrab> {
        self.octocrab(&self.api, auth)
    }
}

pub struct Response {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Value,
}

impl Response {
    pub fn has_next_page(&self) -> bool {
        self.headers
            .get("link")
            .and_then(|link| link.to_str().ok())
            .is_some_and(|link| link.contains("rel=\"next\""))
    }
}

pub struct Client {
    pub host: Host,
    /// 0 when there is none.
    pub installation: u64,
    pub(super) app_id: Option<u64>,
    rest: Octocrab,
    /// A token that is used as it is, without minting.
    token: Option<SecretString>,
    blocked_until: AtomicI64,
    recent_writes: Mutex<VecDeque<i64>>,
}

impl Client {
    pub(super) fn new(host: &Host, rest: Octocrab, installation: u64, app_id: Option<u64>) -> Self {
        Self {
            host: host.clone(),
            installation,
            app_id,
            rest,
            token: None,
            blocked_until: AtomicI64::new(0),
            recent_writes: Mutex::default(),
        }
    }

    pub fn with_token(host: &Host, token: SecretString) -> Result<Self> {
        Ok(Self {
            token: Some(token.clone()),
            ..Self::new(host, host.rest(Auth::PersonalToken(token))?, 0, None)
        })
    }

    pub(super) async fn token(&self) -> Result<SecretString> {
        match &self.token {
            Some(token) => Ok(token.clone()),
            None => Ok(self.rest.installation_token().await?),
        }
    }

    pub async fn get(&self, route: &str) -> Result<Value> {
        Ok(self.call(Method::GET, route, None, None).await?.body)
    }

    /// With an `etag`, the status may be 304.
    pub(super) async fn call(
        &self,
        method: Method,
        route: &str,
        body: Option<&Value>,
        etag: Option<&str>,
    ) -> Result<Response> {
        let request = http::Request::builder().method(method).uri(route);
        self.send(
            &self.rest,
            etag.into_iter()
                .fold(request, |request, etag| request.header("if-none-match", etag)),
            body,
            "rest",
        )
        .await
    }

    pub(super) async fn graphql(&self, query: &str, variables: Value) -> Result<Value> {
        let body = json!({"query": query, "variables": variables});
        let request = http::Request::builder().method(Method::POST).uri("/graphql");
        let mut response = match self.host.api.strip_suffix("/v3") {
            None => self.send(&self.rest, request, Some(&body), "graphql").await?,
            // octocrab would put `/api/v3` in front. This client cannot mint, so a REST call renews a token that was revoked.
            Some(base) => {
                let request = request.header(
                    "authorization",
                    format!("Bearer {}", self.token().await?.expose_secret()),
                );
                let result = self
                    .send(&self.host.octocrab(base, Auth::None)?, request, Some(&body), "graphql")
                    .await;
                if result.as_ref().is_err_and(|error| error.is_status(401)) {
                    self.get("/installation/repositories?per_page=1").await?;
                }
                result?
            }
        };
        // A file that does not exist and a fork that we cannot see are both just absent.
        let is_absence = |error: &&Value| {
            let mut path = error["path"].as_array().into_iter().flatten().filter_map(Value::as_str);
            matches!(error["type"].as_str(), Some("NOT_FOUND" | "FORBIDDEN"))
                && path.any(|step| ["settings", "concerns", "headRef", "headRepository"].contains(&step))
        };
        match response.body["errors"]
            .as_array()
            .into_iter()
            .flatten()
            .find(|error| !is_absence(error))
        {
            Some(error) => Err(self.note(Error::from_graphql(&response.headers, error))),
            None => response
                .body
                .get_mut("data")
                .map(Value::take)
                .ok_or(Error::Passing("GitHub's answer held no data".into())),
        }
    }

    async fn send(
        &self,
        octocrab: &Octocrab,
        request: http::request::Builder,
        body: Option<&Value>,
        kind: &'static str,
    ) -> Result<Response> {
        let until = self.blocked_until.load(Ordering::SeqCst);
        if now_ms() < until {
            return Err(Error::Limited { until });
        }
        count(&METRICS.api_calls, kind, 1);
        let request = octocrab.build_request(request.header("accept", "application/vnd.github+json"), body)?;
        let response = octocrab
            .execute(request)
            .await
            .map_err(|error| self.note(error.into()))?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = octocrab.body_to_string(response).await?;
        if let Some(left) = headers
            .get("x-ratelimit-remaining")
            .and_then(|left| left.to_str().ok()?.parse().ok())
        {
            METRICS
                .rate_limit_left
                .get_or_create(&[
                    ("installation", self.installation.to_string()),
                    ("kind", kind.to_owned()),
                ])
                .set(left);
        }
        match status {
            204 | 304 => Ok(Response {
                status,
                headers,
                body: Value::Null,
            }),
            200..300 => Ok(Response {
                status,
                headers,
                body: serde_json::from_str(&text)?,
            }),
            _ => Err(self.note(Error::from_response(
                status,
                &headers,
                &serde_json::from_str(&text).unwrap_or_default(),
            ))),
        }
    }

    fn note(&self, error: Error) -> Error {
        if let Error::Limited { until } = error {
            self.blocked_until.fetch_max(until, Ordering::SeqCst);
        }
        error
    }

    /// Counts a piece of new content. Only an `urgent` one goes past the pace.
    pub(super) fn pace(&self, urgent: bool) -> Result<()> {
        let mut recent = self.recent_writes.lock().unwrap_or_else(PoisonError::into_inner);
        recent.retain(|time| *time > now_ms() - 60_000);
        if !urgent && recent.len() >= WRITES_PER_MINUTE {
            return Err(Error::Paced {
                until: recent[recent.len() - WRITES_PER_MINUTE] + 60_000 + fastrand::i64(0..5000),
            });
        }
        recent.push_back(now_ms());
        Ok(())
    }
}
