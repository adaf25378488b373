//! Who is calling: the App by its JWT, or a token with its permissions.

use super::names::{APP_ID, BOT};
use super::refusal::{Answer, refuse};
use super::token::Token;
use super::world::World;
use jiff::{SignedDuration, Timestamp};
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use rsa::pkcs1::{EncodeRsaPrivateKey, EncodeRsaPublicKey, LineEnding};
use serde_json::{Value, json};
use std::sync::LazyLock;

/// The App's key pair in PEM, made afresh in each process.
static KEYS: LazyLock<(String, String)> = LazyLock::new(|| {
    let make = || -> anyhow::Result<(String, String)> {
        let key = rsa::RsaPrivateKey::new(&mut rsa::rand_core::OsRng, 2048)?;
        Ok((
            key.to_pkcs1_pem(LineEnding::LF)?.to_string(),
            key.to_public_key().to_pkcs1_pem(LineEnding::LF)?,
        ))
    };
    make().expect("the system has randomness")
});

pub fn private_key() -> &'static str {
    &KEYS.0
}

pub fn check_jwt(credential: &str) -> Answer<()> {
    let mut rules = Validation::new(Algorithm::RS256);
    rules.leeway = 0;
    let key = DecodingKey::from_rsa_pem(KEYS.1.as_bytes());
    let Ok(token) = key.and_then(|key| jsonwebtoken::decode::<Value>(credential, &key, &rules)) else {
        return refuse(401, "A JSON web token could not be decoded");
    };
    let claims = token.claims;
    if claims["iss"] != APP_ID && claims["iss"] != json!(APP_ID.to_string()) {
        return refuse(401, "'Issuer' claim ('iss') must be the App's id");
    }
    let now = Timestamp::now().as_second();
    if claims["iat"].as_i64().is_none_or(|issued| issued > now) || claims["exp"].as_i64() > Some(now + 600) {
        return refuse(401, "'Expiration time' claim ('exp') is too far in the future");
    }
    Ok(())
}

impl World {
    /// A token in the long form, which holds dots, dashes and underscores.
    pub fn mint(&mut self, login: &str, permissions: Value) -> (String, Timestamp) {
        let text = format!(
            "ghs_{APP_ID}_{}",
            ["a-b_", "c", "d"]
                .map(|part| format!("{part}{:x}", fastrand::u128(..)).repeat(5))
                .join(".")
        );
        let expires = Timestamp::now() + SignedDuration::from_hours(1);
        self.tokens.insert(
            text.clone(),
            Token {
                login: login.to_owned(),
                permissions,
                expires,
            },
        );
        (text, expires)
    }

    pub fn token(&self, credential: &str) -> Answer<Token> {
        let is_active = self.installed.is_some() && !self.is_suspended;
        match self.tokens.get(credential) {
            Some(token) if token.expires > Timestamp::now() && (token.login != BOT || is_active) => Ok(token.clone()),
            _ => refuse(401, "Bad credentials"),
        }
    }
}
