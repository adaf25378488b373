//! Commit statuses. Nothing reads them back, so the record of the call is all that is kept.

use super::reply::Reply;
use super::request::{check_keys, text};
use crate::sandbox::call::Call;
use crate::sandbox::refusal::{Answer, refuse};
use crate::sandbox::token::Token;

const STATES: [&str; 4] = ["error", "failure", "pending", "success"];

pub fn create(token: &Token, call: &Call) -> Answer<Reply> {
    token.needs("statuses", "write")?;
    let body = &call.request;
    check_keys(body, &["state"], &["context", "description", "target_url"])?;
    if !STATES.contains(&text(&body["state"]).as_str()) || text(&body["description"]).chars().count() > 140 {
        return refuse(422, "The state is unknown, or the description is over 140 characters");
    }
    Ok(Reply::new(201, body.clone()))
}
