//! GraphQL's envelope: data beside errors, and lists that come as connections.

use super::client::Client;
use super::error::{Error, Result};
use http::HeaderMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

/// A file that does not exist and a fork that we cannot see are both just absent.
const MAY_BE_ABSENT: [&str; 5] = ["settings", "concerns", "manifest", "headRef", "headRepository"];

impl Client {
    pub(super) async fn graphql<T: DeserializeOwned>(&self, query: &str, variables: Value) -> Result<T> {
        let body = json!({"query": query, "variables": variables});
        let response = self.post_graphql(&body).await?;
        let reply: Reply = serde_json::from_value(response.body)?;
        let problems = reply.errors.unwrap_or_default();
        if let Some(problem) = problems.iter().find(|problem| !problem.is_absence()) {
            let error = problem.to_error(&response.headers);
            self.block_if_limited(&error);
            return Err(error);
        }
        match reply.data {
            Some(data) => Ok(serde_json::from_value(data)?),
            None => Err(Error::Passing("GitHub's answer held no data".into())),
        }
    }
}

#[derive(Deserialize)]
struct Reply {
    /// It is read after the errors, which may have left holes in it.
    data: Option<Value>,
    errors: Option<Vec<Problem>>,
}

/// A GraphQL error, which comes with status 200.
#[derive(Deserialize)]
struct Problem {
    #[serde(rename = "type")]
    kind: Option<String>,
    message: Option<String>,
    /// Field names and list positions.
    path: Option<Vec<Value>>,
}

impl Problem {
    /// The status that REST would have given.
    fn status(&self) -> u16 {
        match self.kind.as_deref() {
            Some("RATE_LIMITED" | "RATE_LIMIT") => 429,
            Some("FORBIDDEN") => 403,
            Some("NOT_FOUND") => 404,
            Some("STALE_DATA") => 409,
            Some("UNPROCESSABLE" | "BRANCH_PROTECTION_RULE_VIOLATION") => 422,
            _ => 502,
        }
    }

    fn is_absence(&self) -> bool {
        let mut fields = self.path.iter().flatten().filter_map(Value::as_str);
        matches!(self.status(), 403 | 404) && fields.any(|field| MAY_BE_ABSENT.contains(&field))
    }

    fn to_error(&self, headers: &HeaderMap) -> Error {
        Error::from_status(self.status(), headers, self.message.as_deref().unwrap_or_default())
    }
}

/// A connection of which one page is all that is asked for.
#[derive(Deserialize)]
#[serde(bound(deserialize = "T: Deserialize<'de>"))]
pub(super) struct Nodes<T> {
    #[serde(deserialize_with = "without_nulls")]
    pub nodes: Vec<T>,
}

/// A connection that may have more pages.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", bound(deserialize = "T: Deserialize<'de>"))]
pub(super) struct Paged<T> {
    pub page_info: PageInfo,
    #[serde(deserialize_with = "without_nulls")]
    pub nodes: Vec<T>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PageInfo {
    pub has_next_page: bool,
    pub end_cursor: Option<String>,
}

/// GitHub puts null in place of a node that we may not see.
fn without_nulls<'de, D, T>(deserializer: D) -> std::result::Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    let nodes = Option::<Vec<Option<T>>>::deserialize(deserializer)?;
    Ok(nodes.unwrap_or_default().into_iter().flatten().collect())
}
