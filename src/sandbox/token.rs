//! A token and its permissions.

use super::refusal::{Answer, refuse};
use jiff::Timestamp;
use serde_json::Value;

#[derive(Debug, Clone)]
pub struct Token {
    pub login: String,
    pub permissions: Value,
    pub expires: Timestamp,
}

impl Token {
    pub fn needs(&self, permission: &str, level: &str) -> Answer<()> {
        let granted = &self.permissions[permission];
        if granted == level || granted == "write" {
            Ok(())
        } else {
            refuse(403, "Resource not accessible by integration")
        }
    }
}
