//! Where GitHub is, and the connection to it.

use super::error::Result;
use crate::settings::Settings;
use octocrab::service::middleware::retry::RetryConfig;
use octocrab::{Octocrab, auth::Auth};
use std::time::Duration;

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
        let web = match api.strip_suffix("/api/v3") {
            Some(server) => server.to_owned(),
            None => api.replacen("://api.", "://", 1),
        };
        let http = crate::net::client(&api, Duration::from_secs(20)).build()?;
        Ok(Self { api, web, http })
    }

    /// On an Enterprise Server, GraphQL is beside the REST routes instead of among them.
    pub(super) fn enterprise_graphql_base(&self) -> Option<&str> {
        self.api.strip_suffix("/v3")
    }

    pub(super) fn rest(&self, auth: Auth) -> Result<Octocrab> {
        self.octocrab(&self.api, auth)
    }

    /// Its retries are off: a repeated POST would post twice.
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
}
