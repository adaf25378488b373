//! The lists that a sweep reads. A conditional request for an unchanged list costs no rate limit.

use super::client::Client;
use super::error::{Error, Result};
use crate::formats::marker::MARKER_START;
use crate::spec::text::{digest, re};
use http::Method;
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const MOST_PAGES: usize = 30;
const FIRST_COMMENT_PAGES: usize = 3;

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

impl Cursor {
    fn at(etag: Option<&str>, first_page: &[FeedItem]) -> Self {
        Self {
            etag: etag.map(str::to_owned),
            seen: first_page.iter().map(FeedItem::fingerprint).collect(),
        }
    }

    fn has_seen(&self, item: &FeedItem) -> bool {
        self.seen.contains(&item.fingerprint())
    }

    /// On first sight, all open pull requests count, but only the latest comments.
    fn most_pages(&self, route: &str) -> usize {
        if self.seen.is_empty() && route.contains("/comments?") {
            FIRST_COMMENT_PAGES
        } else {
            MOST_PAGES
        }
    }
}

/// A pull request or comment that is new or changed.
pub struct Activity {
    pub number: u64,
    pub at: Timestamp,
    pub is_ours: bool,
}

impl Client {
    /// For the App's own client.
    pub async fn installations(&self) -> Result<Vec<Installation>> {
        let pages: Vec<Vec<ListedInstallation>> = self.all_pages("/app/installations").await?;
        let listed = pages.into_iter().flatten();
        Ok(listed.map(ListedInstallation::into_installation).collect())
    }

    /// The names of those that are not archived.
    pub async fn repositories(&self) -> Result<Vec<String>> {
        let pages: Vec<RepositoryPage> = self.all_pages("/installation/repositories").await?;
        let listed = pages.into_iter().flat_map(|page| page.repositories);
        let active = listed.filter(|repository| !repository.archived);
        Ok(active.map(|repository| repository.full_name).collect())
    }

    /// What changed in a feed since `cursor`, which moves on only if all of it is read. `route` ends in `?` or `&`.
    pub async fn activity(&self, route: &str, cursor: &mut Cursor) -> Result<Vec<Activity>> {
        let before = cursor.clone();
        let (mut after, mut found) = (before.clone(), Vec::new());
        for page in 1..=before.most_pages(route) {
            let route = format!("{route}sort=updated&direction=desc&per_page=100&page={page}");
            let etag = if page == 1 { before.etag.as_deref() } else { None };
            let Some(response) = self.get_if_changed(&route, etag).await? else {
                break;
            };
            let items: Vec<FeedItem> = response.read()?;
            if page == 1 {
                after = Cursor::at(response.etag(), &items);
            }
            let unseen: Vec<&FeedItem> = items.iter().filter(|item| !before.has_seen(item)).collect();
            for item in &unseen {
                if let Some(activity) = item.activity()? {
                    found.push(activity);
                }
            }
            let has_caught_up = unseen.len() < items.len();
            if has_caught_up || !response.has_next_page() {
                break;
            }
        }
        *cursor = after;
        Ok(found)
    }

    async fn all_pages<Page: DeserializeOwned>(&self, route: &str) -> Result<Vec<Page>> {
        let mut pages: Vec<Page> = Vec::new();
        loop {
            let route = format!("{route}?per_page=100&page={}", pages.len() + 1);
            let response = self.call(Method::GET, &route, None).await?;
            pages.push(response.read()?);
            if !response.has_next_page() {
                return Ok(pages);
            }
        }
    }
}

#[derive(Deserialize)]
struct ListedInstallation {
    id: u64,
    suspended_at: Option<String>,
    updated_at: Timestamp,
    permissions: Value,
    account: Option<Account>,
}

impl ListedInstallation {
    fn into_installation(self) -> Installation {
        let id = self.id;
        let login = self.account.and_then(|account| account.login);
        Installation {
            id,
            is_suspended: self.suspended_at.is_some(),
            changed_at: self.updated_at,
            permissions: self.permissions,
            account: login.unwrap_or_else(|| format!("installation {id}")),
        }
    }
}

#[derive(Deserialize)]
struct Account {
    /// An enterprise has none.
    login: Option<String>,
}

#[derive(Deserialize)]
struct RepositoryPage {
    repositories: Vec<ListedRepository>,
}

#[derive(Deserialize)]
struct ListedRepository {
    full_name: String,
    #[serde(default)]
    archived: bool,
}

/// A pull request or a comment.
#[derive(Deserialize)]
struct FeedItem {
    id: u64,
    html_url: String,
    /// Kept as GitHub wrote it, for the fingerprint.
    updated_at: String,
    user: Option<User>,
    body: Option<String>,
    /// Only a pull request has a head.
    head: Option<Head>,
    draft: Option<bool>,
}

#[derive(Deserialize)]
struct User {
    #[serde(rename = "type")]
    kind: String,
}

#[derive(Deserialize)]
struct Head {
    sha: String,
}

impl FeedItem {
    /// Cursors store it, so it has to stay the digest of these fields as JSON.
    fn fingerprint(&self) -> String {
        let head = self.head.as_ref().map(|head| &head.sha);
        let fields = [
            json!(self.id),
            json!(self.updated_at),
            json!(head),
            json!(self.draft),
            json!(self.body),
        ];
        digest(fields.iter().map(Value::to_string))
    }

    /// None for a comment on an issue.
    fn activity(&self) -> Result<Option<Activity>> {
        let Some(number) = self.pull_number() else {
            return Ok(None);
        };
        Ok(Some(Activity {
            number,
            at: self.updated_at.parse::<Timestamp>().map_err(Error::unreadable)?,
            is_ours: self.is_our_comment(),
        }))
    }

    fn pull_number(&self) -> Option<u64> {
        let found = re!(r"/pull/([0-9]+)(#.*)?$").captures(&self.html_url)?;
        found[1].parse().ok()
    }

    fn is_our_comment(&self) -> bool {
        let is_from_bot = self.user.as_ref().is_some_and(|user| user.kind == "Bot");
        let is_marked = self.body.as_ref().is_some_and(|body| body.starts_with(MARKER_START));
        self.head.is_none() && is_from_bot && is_marked
    }
}
