//! What a backend is made from.

use octocrab::secrecy::SecretString;
use std::time::Duration;

pub struct Options {
    /// In place of the provider's own address, without a closing slash.
    pub url: Option<String>,
    pub key: Option<SecretString>,
    /// The limit on one call.
    pub timeout: Duration,
    pub max_tokens: u32,
}
