//! What a backend is made from.

use octocrab::secrecy::SecretString;
use std::time::Duration;

pub struct Options {
    /// In place of the provider's own address, without a closing slash.
    pub url: Option<String>,
    pub key: Option<SecretString>,
    /// Anthropic asks for it when the key belongs to no workspace.
    pub workspace: Option<String>,
    /// The limit on one call.
    pub timeout: Duration,
    pub max_tokens: u32,
}
