//! `credentials.json` and `model-credentials.json` in the data folder.

use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct StoredCredentials {
    pub version: u32,
    pub id: u64,
    pub pem: String,
    pub webhook_secret: Option<String>,
    #[serde(default)]
    pub html_url: String,
    #[serde(default)]
    pub polling: bool,
}

pub const MODEL_VERSION: u32 = 1;

/// The model that was chosen on the set-up page. It has no `Debug`, so that the key cannot be logged.
#[derive(Serialize, Deserialize)]
pub struct StoredModel {
    pub version: u32,
    /// As in `SPEC_REFINER_MODEL`.
    pub model: String,
    pub url: Option<String>,
    pub key: Option<String>,
    pub workspace: Option<String>,
}
