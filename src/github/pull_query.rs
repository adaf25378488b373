//! Fetches pull requests. One query brings a whole discussion, unless a list runs to more pages.

use super::check::CHECK_NAME;
use super::error::{Error, Result};
use super::graphql::Paged;
use super::pull::Pull;
use super::pull_reply::PullNode;
use super::repo::Repo;
use crate::config::npm::MANIFEST;
use crate::config::{CONCERNS_PATH, CONCERNS_YAML_PATH, SETTINGS_PATH, SETTINGS_YAML_PATH};
use crate::ids::CommitId;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

const MOST_PAGES: usize = 30;
const AUTHOR: &str = "author { __typename login ... on User { databaseId } ... on Bot { databaseId } }";
const COMMENT: &str = "id fullDatabaseId viewerDidAuthor body url createdAt publishedAt lastEditedAt";
const PAGE: &str = "pageInfo { hasNextPage endCursor }";
const BLOB: &str = "{ object { ... on Blob { text } } }";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RepositoryNode {
    pull_request: Option<PullNode>,
}

#[derive(Deserialize)]
struct LaterPage<T> {
    node: PageOwner<T>,
}

#[derive(Deserialize)]
struct PageOwner<T> {
    #[serde(rename = "comments", alias = "reviewThreads")]
    page: Paged<T>,
}

#[derive(Deserialize)]
struct ListedPull {
    number: u64,
    head: ListedHead,
}

#[derive(Deserialize)]
struct ListedHead {
    sha: CommitId,
}

impl Repo {
    pub async fn pull(&self, number: u64) -> Result<Pull> {
        let mut pull = self.first_pages(number).await?;
        let comments = later_page_query("PullRequest", "comments", &comments_selection());
        let threads = later_page_query("PullRequest", "reviewThreads", &threads_selection());
        let replies = later_page_query("PullRequestReviewThread", "comments", &comments_selection());
        self.add_later_pages(&comments, &pull.id, &mut pull.comments).await?;
        self.add_later_pages(&threads, &pull.id, &mut pull.review_threads)
            .await?;
        for thread in &mut pull.review_threads.nodes {
            self.add_later_pages(&replies, &thread.id, &mut thread.comments).await?;
        }
        Ok(pull.into_pull(number))
    }

    async fn first_pages(&self, number: u64) -> Result<PullNode> {
        let selection = pull_selection(self.client.app_id);
        let variables = json!({"number": number});
        let reply: Result<Option<RepositoryNode>> = self.query("$number: Int!", &selection, variables).await;
        match reply {
            Ok(Some(RepositoryNode {
                pull_request: Some(pull),
            })) => Ok(pull),
            Ok(_) => Err(Error::Gone("no such pull request".into())),
            Err(error) if error.is_status(404) => Err(Error::Gone(error.to_string())),
            Err(error) => Err(error),
        }
    }

    /// Completes a `list` that belongs to the node `owner`.
    async fn add_later_pages<T: DeserializeOwned>(&self, query: &str, owner: &str, list: &mut Paged<T>) -> Result<()> {
        for _ in 0..MOST_PAGES {
            if !list.page_info.has_next_page {
                return Ok(());
            }
            let variables = json!({"id": owner, "after": list.page_info.end_cursor});
            let reply: LaterPage<T> = self.client.graphql(query, variables).await?;
            let page = reply.node.page;
            list.page_info = page.page_info;
            list.nodes.extend(page.nodes);
        }
        Err(Error::Passing(format!(
            "the pull request is over the limit of {} comments or threads",
            MOST_PAGES * 100
        )))
    }

    /// The open pull requests whose head is `commit`.
    pub async fn pulls_at(&self, commit: &CommitId) -> Result<Vec<u64>> {
        let pulls: Vec<ListedPull> = self
            .get("/pulls?state=open&sort=updated&direction=desc&per_page=100")
            .await?;
        let found = pulls.into_iter().filter(|pull| pull.head.sha == *commit);
        Ok(found.map(|pull| pull.number).collect())
    }
}

fn pull_selection(app_id: Option<u64>) -> String {
    let checks = checks_selection(app_id);
    let comments = comments_selection();
    let threads = threads_selection();
    let yml = settings_selection(SETTINGS_PATH, CONCERNS_PATH);
    let yaml = settings_selection(SETTINGS_YAML_PATH, CONCERNS_YAML_PATH);
    format!(
        "pullRequest(number: $number) {{
                id url state isDraft isCrossRepository maintainerCanModify headRefName headRefOid baseRefOid {AUTHOR}
                headRepository {{ nameWithOwner }}
                headRef {{ target {{ oid ... on Commit {{ {checks} }} }} }}
                baseRef {{ {yml} }}
                yaml: baseRef {{ {yaml} }}
                npm: baseRef {{ target {{ oid ... on Commit {{ manifest: file(path: \"{MANIFEST}\") {BLOB} }} }} }}
                tip: commits(last: 1) {{ nodes {{ commit {{ oid {checks} }} }} }}
                commits(last: 100) {{ nodes {{ commit {{ oid message }} }} }}
                comments(first: 100) {{ {comments} }}
                reviews(last: 100) {{ nodes {{ {COMMENT} {AUTHOR} }} }}
                reviewThreads(first: 100) {{ {threads} }} }}"
    )
}

fn settings_selection(settings: &str, concerns: &str) -> String {
    format!(
        "target {{ ... on Commit {{ settings: file(path: \"{settings}\") {BLOB} concerns: file(path: \"{concerns}\") {BLOB} }} }}"
    )
}

fn comments_selection() -> String {
    format!("{PAGE} nodes {{ {COMMENT} {AUTHOR} reactionGroups {{ content viewerHasReacted }} }}")
}

fn threads_selection() -> String {
    let comments = comments_selection();
    format!("{PAGE} nodes {{ id path isResolved resolvedBy {{ login }} comments(first: 100) {{ {comments} }} }}")
}

fn checks_selection(app_id: Option<u64>) -> String {
    let app = app_id.map(|id| format!(", appId: {id}")).unwrap_or_default();
    let filter = format!("filterBy: {{checkName: \"{CHECK_NAME}\"{app}}}");
    format!(
        "checkSuites(last: 20, {filter}) {{ nodes {{ checkRuns(last: 20, {filter}) {{ nodes {{ databaseId externalId }} }} }} }}"
    )
}

fn later_page_query(kind: &str, field: &str, selection: &str) -> String {
    format!(
        "query($id: ID!, $after: String) {{ node(id: $id) {{ ... on {kind} {{ {field}(first: 100, after: $after) {{ {selection} }} }} }} }}"
    )
}
