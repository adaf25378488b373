//! A pull request with its whole discussion, in one query.

use super::checks::{self, Existing};
use super::{Error, Repo, Result};
use crate::config::{CONCERNS_PATH, SETTINGS_PATH};
use jiff::Timestamp;
use serde_json::{Value, json};

const MOST_PAGES: usize = 30;
const AUTHOR: &str = "author { __typename login ... on User { databaseId } ... on Bot { databaseId } }";
const COMMENT: &str = "id fullDatabaseId viewerDidAuthor body url createdAt publishedAt lastEditedAt";
const PAGE: &str = "pageInfo { hasNextPage endCursor }";

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Person {
    /// Without `[bot]`.
    pub login: String,
    pub id: u64,
    pub is_bot: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Comment {
    pub id: u64,
    pub node: String,
    pub author: Person,
    pub is_ours: bool,
    pub body: String,
    pub url: String,
    pub at: Timestamp,
    pub edited_at: Option<Timestamp>,
    /// The reactions that we have put on it.
    pub reactions: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct Thread {
    pub node: String,
    pub is_resolved: bool,
    pub resolved_by: Option<String>,
    pub comments: Vec<Comment>,
}

#[derive(Debug, Clone)]
pub struct Pull {
    pub number: u64,
    pub url: String,
    pub is_open: bool,
    pub is_draft: bool,
    pub author: Person,
    /// The tip of the branch.
    pub head: String,
    /// The head that the file list and the commits are for. It lags behind a push.
    pub listed_head: String,
    pub base: String,
    pub branch: String,
    /// None once the fork is deleted.
    pub head_repository: Option<String>,
    pub is_fork: bool,
    pub maintainer_can_modify: bool,
    pub settings: Option<String>,
    pub concerns: Option<String>,
    pub comments: Vec<Comment>,
    /// The summaries of reviews.
    pub reviews: Vec<Comment>,
    pub threads: Vec<Thread>,
    /// The id and message of the last hundred commits, oldest first.
    pub commits: Vec<(String, String)>,
    pub check: Option<Existing>,
}

impl Pull {
    pub fn all_comments(&self) -> impl Iterator<Item = &Comment> {
        self.comments
            .iter()
            .chain(&self.reviews)
            .chain(self.threads.iter().flat_map(|thread| &thread.comments))
    }
}

impl Repo {
    pub async fn pull(&self, number: u64) -> Result<Pull> {
        let comments = format!("{PAGE} nodes {{ {COMMENT} {AUTHOR} reactionGroups {{ content viewerHasReacted }} }}");
        let threads =
            format!("{PAGE} nodes {{ id isResolved resolvedBy {{ login }} comments(first: 100) {{ {comments} }} }}");
        let (blob, checks) = (
            "{ object { ... on Blob { text } } }",
            checks::selection(self.client.app_id),
        );
        let selection = format!(
            "pullRequest(number: $number) {{
                id url state isDraft isCrossRepository maintainerCanModify headRefName headRefOid baseRefOid {AUTHOR}
                headRepository {{ nameWithOwner }}
                headRef {{ target {{ oid ... on Commit {{ {checks} }} }} }}
                baseRef {{ target {{ ... on Commit {{
                    settings: file(path: \"{SETTINGS_PATH}\") {blob} concerns: file(path: \"{CONCERNS_PATH}\") {blob} }} }} }}
                tip: commits(last: 1) {{ nodes {{ commit {{ oid {checks} }} }} }}
                commits(last: 100) {{ nodes {{ commit {{ oid message }} }} }}
                comments(first: 100) {{ {comments} }}
                reviews(last: 100) {{ nodes {{ {COMMENT} {AUTHOR} }} }}
                reviewThreads(first: 100) {{ {threads} }} }}"
        );
        let mut pull = match self.query("$number: Int!", &selection, json!({"number": number})).await {
            Err(error) if error.is_status(404) => return Err(Error::Gone(error.to_string())),
            other => other?["pullRequest"].take(),
        };
        if !pull.is_object() {
            return Err(Error::Gone("no such pull request".into()));
        }
        self.fetch_rest(&mut pull, "PullRequest", "comments", &comments).await?;
        self.fetch_rest(&mut pull, "PullRequest", "reviewThreads", &threads)
            .await?;
        for thread in pull["reviewThreads"]["nodes"]
            .as_array_mut()
            .into_iter()
            .flatten()
            .filter(|thread| thread.is_object())
        {
            self.fetch_rest(thread, "PullRequestReviewThread", "comments", &comments)
                .await?;
        }
        Ok(read_pull(number, &pull))
    }

    /// Adds the later pages of a node's connection to the first.
    async fn fetch_rest(&self, node: &mut Value, kind: &str, field: &str, selection: &str) -> Result<()> {
        let mut page = node[field]["pageInfo"].clone();
        for _ in 0..MOST_PAGES {
            if page["hasNextPage"] != true {
                return Ok(());
            }
            let query = format!(
                "query($id: ID!, $after: String) {{ node(id: $id) {{ ... on {kind} {{ {field}(first: 100, after: $after) {{ {selection} }} }} }} }}"
            );
            let data = self
                .client
                .graphql(&query, json!({"id": node["id"], "after": page["endCursor"]}))
                .await?;
            page = data["node"][field]["pageInfo"].clone();
            node[field]["nodes"]
                .as_array_mut()
                .into_iter()
                .for_each(|all| all.extend(nodes(&data["node"][field]).cloned()));
        }
        Err(Error::Passing(format!(
            "the pull request is over the limit of {} comments or threads",
            MOST_PAGES * 100
        )))
    }
}

pub(super) fn nodes(connection: &Value) -> impl Iterator<Item = &Value> {
    connection["nodes"]
        .as_array()
        .into_iter()
        .flatten()
        .filter(|node| node.is_object())
}

pub(super) fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn read_pull(number: u64, pull: &Value) -> Pull {
    let optional = |value: &Value| value.as_str().map(str::to_owned);
    let file = |alias: &str| optional(&pull["baseRef"]["target"][alias]["object"]["text"]);
    let head = optional(&pull["headRef"]["target"]["oid"]).unwrap_or_else(|| text(&pull["headRefOid"]));
    let tips = [&pull["tip"]["nodes"][0]["commit"], &pull["headRef"]["target"]];
    let thread = |thread: &Value| Thread {
        node: text(&thread["id"]),
        is_resolved: thread["isResolved"] == true,
        resolved_by: thread["resolvedBy"]["login"]
            .as_str()
            .map(|login| login.trim_end_matches("[bot]").to_owned()),
        comments: nodes(&thread["comments"]).map(read_comment).collect(),
    };
    Pull {
        number,
        url: text(&pull["url"]),
        is_open: pull["state"] == "OPEN",
        is_draft: pull["isDraft"] == true,
        author: read_person(&pull["author"]),
        listed_head: text(&pull["headRefOid"]),
        base: text(&pull["baseRefOid"]),
        branch: text(&pull["headRefName"]),
        head_repository: optional(&pull["headRepository"]["nameWithOwner"]),
        is_fork: pull["isCrossRepository"] == true,
        maintainer_can_modify: pull["maintainerCanModify"] == true,
        settings: file("settings"),
        concerns: file("concerns"),
        comments: nodes(&pull["comments"]).map(read_comment).collect(),
        reviews: nodes(&pull["reviews"])
            .map(read_comment)
            .filter(|review| !review.body.is_empty())
            .collect(),
        threads: nodes(&pull["reviewThreads"]).map(thread).collect(),
        commits: nodes(&pull["commits"])
            .map(|node| (text(&node["commit"]["oid"]), text(&node["commit"]["message"])))
            .collect(),
        check: tips
            .into_iter()
            .filter(|commit| commit["oid"] == *head)
            .find_map(|commit| checks::latest(commit, number)),
        head,
    }
}

fn read_person(author: &Value) -> Person {
    let login = author["login"]
        .as_str()
        .unwrap_or_default()
        .trim_end_matches("[bot]")
        .to_owned();
    Person {
        login,
        id: author["databaseId"].as_u64().unwrap_or(0),
        is_bot: author["__typename"] == "Bot",
    }
}

fn read_comment(comment: &Value) -> Comment {
    let time = |field: &str| comment[field].as_str()?.parse().ok();
    let (id, groups) = (
        &comment["fullDatabaseId"],
        comment["reactionGroups"].as_array().into_iter().flatten(),
    );
    Comment {
        id: id.as_u64().or_else(|| id.as_str()?.parse().ok()).unwrap_or(0),
        node: text(&comment["id"]),
        author: read_person(&comment["author"]),
        is_ours: comment["viewerDidAuthor"] == true,
        body: text(&comment["body"]),
        url: text(&comment["url"]),
        at: time("publishedAt").or(time("createdAt")).unwrap_or_default(),
        edited_at: time("lastEditedAt"),
        reactions: groups
            .filter(|group| group["viewerHasReacted"] == true)
            .map(|group| text(&group["content"]))
            .collect(),
    }
}
