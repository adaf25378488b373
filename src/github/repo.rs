//! A repository, and the kinds of call on it. Every write passes the fence here.

use super::client::Client;
use super::error::{Error, Result};
use super::fence::Fence;
use super::response::Response;
use crate::spec::text::capitalise;
use http::Method;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::collections::HashMap;
use std::sync::Arc;

/// One repository, as one worker sees it.
#[derive(Clone)]
pub struct Repo {
    pub client: Arc<Client>,
    /// `owner/name`.
    pub name: String,
    pub fence: Fence,
}

#[derive(Deserialize)]
struct QueryReply<T> {
    repository: T,
}

impl Repo {
    pub(super) fn route(&self, rest: &str) -> String {
        format!("/repos/{}{rest}", self.name)
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, route: &str) -> Result<T> {
        self.client.get_as(&self.route(route)).await
    }

    /// Runs `selection` on the repository. `declared` and `variables` are the variables that it uses.
    pub(super) async fn query<T: DeserializeOwned>(
        &self,
        declared: &str,
        selection: &str,
        mut variables: Value,
    ) -> Result<T> {
        let (owner, name) = self.name.split_once('/').unwrap_or_default();
        variables["owner"] = json!(owner);
        variables["name"] = json!(name);
        let query = format!(
            "query($owner: String!, $name: String!, {declared}) {{ repository(owner: $owner, name: $name) {{ {selection} }} }}"
        );
        let reply: QueryReply<T> = self.client.graphql(&query, variables).await?;
        Ok(reply.repository)
    }

    pub(super) async fn write(&self, method: Method, route: &str, body: Option<&Value>) -> Result<Response> {
        self.fence.check()?;
        self.client.call(method, &self.route(route), body).await
    }

    /// Runs the mutation `name`, and returns the `selection` from its payload.
    pub(super) async fn mutate<T: DeserializeOwned>(&self, name: &str, selection: &str, input: Value) -> Result<T> {
        self.fence.check()?;
        let query = format!(
            "mutation($input: {}Input!) {{ {name}(input: $input) {{ {selection} }} }}",
            capitalise(name)
        );
        let variables = json!({"input": input});
        let mut payloads: HashMap<String, T> = self.client.graphql(&query, variables).await?;
        payloads
            .remove(name)
            .ok_or_else(|| Error::unreadable(format!("missing field `{name}`")))
    }
}
