//! `credentials.json` in the data folder.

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
