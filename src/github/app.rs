//! The App's credentials, and a client for each installation.

use super::client::Client;
use super::error::Result;
use super::host::Host;
use crate::formats::credentials::{StoredCredentials, VERSION};
use crate::net::url_part;
use crate::settings::Settings;
use anyhow::{Context, bail};
use http::Method;
use jsonwebtoken::EncodingKey;
use octocrab::Octocrab;
use octocrab::auth::{AppAuth, Auth};
use octocrab::secrecy::ExposeSecret;
use serde::Deserialize;
use std::collections::HashMap;
use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};

const FILE: &str = "credentials.json";

/// As the manifest flow returns them.
#[derive(Clone, Deserialize)]
pub struct Credentials {
    id: u64,
    pem: String,
    pub webhook_secret: Option<String>,
    #[serde(default)]
    pub html_url: String,
    /// The App has no webhook, so the sweep does all the finding.
    #[serde(skip)]
    pub polling: bool,
}

impl Credentials {
    /// From the variables, else from the data folder.
    pub fn load(settings: &Settings) -> anyhow::Result<Option<Self>> {
        let webhook_secret = settings
            .secret("WEBHOOK_SECRET")?
            .map(|secret| secret.expose_secret().to_owned());
        match (settings.get("APP_ID"), settings.secret("PRIVATE_KEY")?) {
            (Some(_), Some(key)) => Ok(Some(Self {
                id: settings.number("APP_ID", 0)?,
                pem: key.expose_secret().replace("\\n", "\n"),
                polling: webhook_secret.is_none(),
                webhook_secret,
                html_url: String::new(),
            })),
            (None, None) => Ok(Self::saved(settings)?.map(|saved| Self {
                webhook_secret: webhook_secret.or(saved.webhook_secret),
                ..saved
            })),
            _ => bail!("set both SPEC_REFINER_APP_ID and SPEC_REFINER_PRIVATE_KEY, or neither to use the set-up page"),
        }
    }

    fn saved(settings: &Settings) -> anyhow::Result<Option<Self>> {
        let file = settings.data_dir().join(FILE);
        let bytes = match std::fs::read(&file) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(None),
            other => other.with_context(|| format!("cannot read {}", file.display()))?,
        };
        let stored = serde_json::from_slice::<StoredCredentials>(&bytes)
            .ok()
            .filter(|stored| stored.version == VERSION);
        let StoredCredentials {
            id,
            pem,
            webhook_secret,
            html_url,
            polling,
            ..
        } = stored.with_context(|| format!("{} is damaged or from a later release", file.display()))?;
        Ok(Some(Self {
            id,
            pem,
            webhook_secret,
            html_url,
            polling,
        }))
    }

    /// Trades the code from the manifest flow for the new App's credentials.
    pub async fn convert(host: &Host, code: &str) -> Result<Self> {
        let route = format!("/app-manifests/{}/conversions", url_part(code).replace(['/', '.'], ""));
        let response = Client::new(host, host.rest(Auth::None)?)
            .call(Method::POST, &route, None)
            .await?;
        Ok(serde_json::from_value(response.body)?)
    }

    /// Stores them, readable by the owner alone.
    pub fn save(&self, settings: &Settings) -> anyhow::Result<()> {
        let Self {
            id,
            pem,
            webhook_secret,
            html_url,
            polling,
        } = self.clone();
        let stored = StoredCredentials {
            version: VERSION,
            id,
            pem,
            webhook_secret,
            html_url,
            polling,
        };
        let mut file = tempfile::NamedTempFile::new_in(settings.data_dir())?;
        file.write_all(&serde_json::to_vec_pretty(&stored)?)?;
        file.as_file().sync_all()?;
        file.persist_noclobber(settings.data_dir().join(FILE))?;
        Ok(())
    }
}

pub struct App {
    /// Signs as the App itself.
    pub own: Client,
    pub credentials: Credentials,
    signer: Octocrab,
    /// Each client holds its installation's token, so it has to be shared.
    clients: Mutex<HashMap<u64, Arc<Client>>>,
}

impl App {
    pub fn new(host: &Host, credentials: Credentials) -> anyhow::Result<Self> {
        let unusable = "the App's private key is not an RSA key in PEM form; use the .pem file that GitHub gave you";
        let key = EncodingKey::from_rsa_pem(credentials.pem.as_bytes())
            .ok()
            .context(unusable)?;
        octocrab::auth::create_jwt(credentials.id.into(), &key)
            .ok()
            .context(unusable)?;
        let signer = host.rest(Auth::App(AppAuth {
            app_id: credentials.id.into(),
            key,
        }))?;
        Ok(Self {
            own: Client::new(host, signer.clone()),
            credentials,
            signer,
            clients: Mutex::default(),
        })
    }

    pub fn client(&self, installation: u64) -> Result<Arc<Client>> {
        let mut clients = self.clients.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(client) = clients.get(&installation) {
            return Ok(client.clone());
        }
        let rest = self.signer.installation(installation.into())?;
        let client = Arc::new(Client::for_installation(
            &self.own.host,
            rest,
            installation,
            self.credentials.id,
        ));
        clients.insert(installation, client.clone());
        Ok(client)
    }

    pub fn forget(&self, installation: u64) {
        self.clients
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .remove(&installation);
        for kind in ["rest", "graphql"] {
            crate::metrics::METRICS
                .rate_limit_left
                .remove(&[("installation", installation.to_string()), ("kind", kind.to_owned())]);
        }
    }
}
