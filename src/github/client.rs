//! Sends calls through octocrab, and holds them back while a rate limit lasts.

use super::error::{Error, Result, header_number};
use super::host::Host;
use super::pacer::Pacer;
use super::response::Response;
use crate::clock::now_ms;
use crate::metrics::{METRICS, count};
use http::{HeaderMap, Method, request};
use octocrab::secrecy::{ExposeSecret, SecretString};
use octocrab::{Octocrab, auth::Auth};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::sync::atomic::{AtomicI64, Ordering};

/// What the store and the metrics file a client under when it belongs to no installation.
const NO_INSTALLATION: u64 = 0;

pub struct Client {
    pub host: Host,
    pub installation: u64,
    pub(super) app_id: Option<u64>,
    pub(super) pacer: Pacer,
    rest: Octocrab,
    /// A token that is used as it is, without minting.
    token: Option<SecretString>,
    blocked_until: AtomicI64,
}

impl Client {
    pub(super) fn new(host: &Host, rest: Octocrab) -> Self {
        Self {
            host: host.clone(),
            installation: NO_INSTALLATION,
            app_id: None,
            pacer: Pacer::default(),
            rest,
            token: None,
            blocked_until: AtomicI64::new(0),
        }
    }

    pub(super) fn for_installation(host: &Host, rest: Octocrab, installation: u64, app_id: u64) -> Self {
        Self {
            installation,
            app_id: Some(app_id),
            ..Self::new(host, rest)
        }
    }

    pub fn with_token(host: &Host, token: SecretString) -> Result<Self> {
        let rest = host.rest(Auth::PersonalToken(token.clone()))?;
        Ok(Self {
            token: Some(token),
            ..Self::new(host, rest)
        })
    }

    pub(super) async fn token(&self) -> Result<SecretString> {
        match &self.token {
            Some(token) => Ok(token.clone()),
            None => Ok(self.rest.installation_token().await?),
        }
    }

    pub async fn get(&self, route: &str) -> Result<Value> {
        Ok(self.call(Method::GET, route, None).await?.body)
    }

    pub(super) async fn get_as<T: DeserializeOwned>(&self, route: &str) -> Result<T> {
        self.call(Method::GET, route, None).await?.read()
    }

    /// None if the `etag` still matches.
    pub(super) async fn get_if_changed(&self, route: &str, etag: Option<&str>) -> Result<Option<Response>> {
        let mut request = http::Request::builder().method(Method::GET).uri(route);
        if let Some(etag) = etag {
            request = request.header("if-none-match", etag);
        }
        let response = self.send(&self.rest, request, None, "rest").await?;
        Ok(if response.is_unchanged() { None } else { Some(response) })
    }

    pub(super) async fn call(&self, method: Method, route: &str, body: Option<&Value>) -> Result<Response> {
        let request = http::Request::builder().method(method).uri(route);
        self.send(&self.rest, request, body, "rest").await
    }

    pub(super) async fn post_graphql(&self, body: &Value) -> Result<Response> {
        let request = http::Request::builder().method(Method::POST).uri("/graphql");
        let Some(base) = self.host.enterprise_graphql_base() else {
            return self.send(&self.rest, request, Some(body), "graphql").await;
        };
        // `self.rest` would put `/api/v3` in front, so another octocrab borrows its token.
        let token = self.token().await?;
        let request = request.header("authorization", format!("Bearer {}", token.expose_secret()));
        let octocrab = self.host.octocrab(base, Auth::None)?;
        let result = self.send(&octocrab, request, Some(body), "graphql").await;
        if result.as_ref().is_err_and(|error| error.is_status(401)) {
            self.renew_token().await?;
        }
        result
    }

    /// octocrab mints a new token when a REST call finds the old one revoked.
    async fn renew_token(&self) -> Result<()> {
        self.get("/installation/repositories?per_page=1").await?;
        Ok(())
    }

    /// `kind` names the rate limit that the call counts against.
    async fn send(
        &self,
        octocrab: &Octocrab,
        request: request::Builder,
        body: Option<&Value>,
        kind: &'static str,
    ) -> Result<Response> {
        let until = self.blocked_until.load(Ordering::SeqCst);
        if now_ms() < until {
            return Err(Error::Limited { until });
        }
        let result = self.exchange(octocrab, request, body, kind).await;
        if let Err(error) = &result {
            self.block_if_limited(error);
        }
        result
    }

    async fn exchange(
        &self,
        octocrab: &Octocrab,
        request: request::Builder,
        body: Option<&Value>,
        kind: &'static str,
    ) -> Result<Response> {
        count(&METRICS.api_calls, kind, 1);
        let request = octocrab.build_request(request.header("accept", "application/vnd.github+json"), body)?;
        let response = octocrab.execute(request).await?;
        let status = response.status().as_u16();
        let headers = response.headers().clone();
        let text = octocrab.body_to_string(response).await?;
        self.record_calls_left(&headers, kind);
        Response::parse(status, headers, &text)
    }

    pub(super) fn block_if_limited(&self, error: &Error) {
        if let Error::Limited { until } = error {
            self.blocked_until.fetch_max(*until, Ordering::SeqCst);
        }
    }

    fn record_calls_left(&self, headers: &HeaderMap, kind: &str) {
        if let Some(left) = header_number(headers, "x-ratelimit-remaining") {
            let labels = [
                ("installation", self.installation.to_string()),
                ("kind", kind.to_owned()),
            ];
            METRICS.rate_limit_left.get_or_create(&labels).set(left);
        }
    }
}
