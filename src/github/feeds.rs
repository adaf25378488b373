//! The lists that a sweep reads. A conditional request for an unchanged list costs no rate limit.

use super::pull::text;
use super::webhook::MARKER_START;
use super::{Client, Result};
use crate::spec::text::{digest, re};
use http::Method;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const MOST_PAGES: usize = 30;

pub struct Installation {
    pub id: u64,
    pub is_suspended: bool,
    /// When it was installed, or its repositories last changed.
    pub changed_at: Timestamp,
    pub permissions: Value,
    pub account: String,
}

/// How far a feed has been read.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cursor {
    etag: Option<String>,
    /// The digests of the first page.
    seen: Vec<String>,
}

/// A pull request or comment that is new or changed.
pub struct Activity {
    pub number: u64,
    pub at: Timestamp,
    pub is_ours: bool,
}

fn time(value: &Value) -> Timestamp {
    value.as_str().and_then(|text| text.parse().ok()).unwrap_or_default()
}

impl Client {
    async fn all_pages(&self, route: &str, field: Option<&str>) -> Result<Vec<Value>> {
        let mut all = Vec::new();
        for page in 1.. {
            let response = self
                .call(Method::GET, &format!("{route}?per_page=100&page={page}"), None, None)
                .await?;
            all.extend(
                field
                    .map_or(&response.body, |field| &response.body[field])
                    .as_array()
                    .into_iter()
                    .flatten()
                    .cloned(),
            );
            if !response.has_next_page() {
                break;
            }
        }
        Ok(all)
    }

    /// For the App's own client.
    pub async fn installations(&self) -> Result<Vec<Installation>> {
        let read = |one: &Value| {
            let (is_suspended, changed_at) = (one["suspended_at"].is_string(), time(&one["updated_at"]));
            Some(Installation {
                id: one["id"].as_u64()?,
                is_suspended,
                changed_at,
                permissions: one["permissions"].clone(),
                account: text(&one["account"]["login"]),
            })
        };
        Ok(self
            .all_pages("/app/installations", None)
            .await?
            .iter()
            .filter_map(read)
            .collect())
    }

    pub async fn repositories(&self) -> Result<Vec<String>> {
        let all = self
            .all_pages("/installation/repositories", Some("repositories"))
            .await?;
        Ok(all
            .iter()
            .filter(|repository| repository["archived"] != true)
            .map(|repository| text(&repository["full_name"]))
            .collect())
    }

    /// What changed in a feed since `cursor`, which moves on. `route` ends in `?` or `&`.
    pub async fn activity(&self, route: &str, cursor: &mut Cursor) -> Result<Vec<Activity>> {
        let (before, mut found) = (cursor.clone(), Vec::new());
        for page in 1..=MOST_PAGES {
            let route = format!("{route}sort=updated&direction=desc&per_page=100&page={page}");
            let response = self
                .call(Method::GET, &route, None, before.etag.as_deref().filter(|_| page == 1))
                .await?;
            if response.status == 304 {
                break;
            }
            let mark = |item: &Value| {
                digest(
                    [
                        &item["id"],
                        &item["updated_at"],
                        &item["head"]["sha"],
                        &item["draft"],
                        &item["body"],
                    ]
                    .map(Value::to_string),
                )
            };
            let items: Vec<(String, &Value)> = response
                .body
                .as_array()
                .into_iter()
                .flatten()
                .map(|item| (mark(item), item))
                .collect();
            if page == 1 {
                let etag = response
                    .headers
                    .get("etag")
                    .and_then(|etag| etag.to_str().ok())
                    .map(str::to_owned);
                *cursor = Cursor {
                    etag,
                    seen: items.iter().map(|(mark, _)| mark.clone()).collect(),
                };
            }
            found.extend(
                items
                    .iter()
                    .filter(|(mark, _)| !before.seen.contains(mark))
                    .filter_map(|(_, item)| read_activity(item)),
            );
            // On first sight, all open pull requests count, but only the latest comments.
            let is_enough = before.seen.is_empty() && route.contains("/comments?") && page >= 3;
            if is_enough || !response.has_next_page() || items.iter().any(|(mark, _)| before.seen.contains(mark)) {
                break;
            }
        }
        Ok(found)
    }
}

fn read_activity(item: &Value) -> Option<Activity> {
    let number = re!(r"/pull/([0-9]+)(#.*)?$").captures(item["html_url"].as_str()?)?[1]
        .parse()
        .ok()?;
    let is_ours =
        item["head"].is_null() && item["user"]["type"] == "Bot" && text(&item["body"]).starts_with(MARKER_START);
    Some(Activity {
        number,
        at: time(&item["updated_at"]),
        is_ours,
    })
}
