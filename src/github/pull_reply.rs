//! A pull request as GraphQL sends it, and how that becomes a `Pull`.

use super::check::{ExistingCheck, pull_of};
use super::graphql::{Nodes, Paged};
use super::person::Person;
use super::pull::{Comment, Commit, Pull, Reaction, ReviewThread};
use crate::config::{CONCERNS_PATH, CONCERNS_YAML_PATH, SETTINGS_PATH, SETTINGS_YAML_PATH, Texts};
use crate::ids::{CommentId, CommitId};
use jiff::Timestamp;
use serde::{Deserialize, Deserializer};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PullNode {
    pub id: String,
    url: String,
    state: String,
    is_draft: bool,
    is_cross_repository: bool,
    maintainer_can_modify: bool,
    head_ref_name: String,
    head_ref_oid: CommitId,
    base_ref_oid: CommitId,
    author: Option<Author>,
    head_repository: Option<HeadRepository>,
    head_ref: Option<Ref<CheckedCommit>>,
    base_ref: Option<Ref<BaseCommit>>,
    /// The base again, with the files that end in `.yaml`.
    yaml: Option<Ref<BaseCommit>>,
    /// And once more, with its `package.json`.
    npm: Option<Ref<ManifestCommit>>,
    tip: Nodes<PullCommit<CheckedCommit>>,
    commits: Nodes<PullCommit<CommitNode>>,
    pub comments: Paged<CommentNode>,
    reviews: Option<Nodes<CommentNode>>,
    pub review_threads: Paged<ThreadNode>,
}

impl PullNode {
    pub(super) fn into_pull(self, number: u64) -> Pull {
        let head = self.head().clone();
        let check = self.latest_check(&head, number);
        let reviews = self.reviews.into_iter().flat_map(|reviews| reviews.nodes);
        let summaries = reviews.filter(|review| !review.body.is_empty());
        let commits = self.commits.nodes.into_iter().map(|node| node.commit);
        let (base_tip, manifest) = match self.npm.and_then(|base| base.target) {
            Some(tip) => (tip.oid, tip.manifest.and_then(FileNode::into_text)),
            None => (self.base_ref_oid.clone(), None),
        };
        Pull {
            number,
            url: self.url,
            is_open: self.state == "OPEN",
            is_draft: self.is_draft,
            author: person(self.author),
            head,
            listed_head: self.head_ref_oid,
            base: self.base_ref_oid,
            branch: self.head_ref_name,
            head_repository: self.head_repository.map(|repository| repository.name_with_owner),
            is_fork: self.is_cross_repository,
            maintainer_can_modify: self.maintainer_can_modify,
            settings: settings_texts(self.base_ref, self.yaml),
            base_tip,
            manifest,
            comments: self.comments.nodes.into_iter().map(CommentNode::into_comment).collect(),
            reviews: summaries.map(CommentNode::into_comment).collect(),
            threads: self
                .review_threads
                .nodes
                .into_iter()
                .map(ThreadNode::into_thread)
                .collect(),
            commits: commits.map(CommitNode::into_commit).collect(),
            check,
        }
    }

    /// None if the branch is deleted, or in a fork that we cannot see.
    fn branch_tip(&self) -> Option<&CheckedCommit> {
        self.head_ref.as_ref()?.target.as_ref()
    }

    fn head(&self) -> &CommitId {
        match self.branch_tip() {
            Some(commit) => &commit.oid,
            None => &self.head_ref_oid,
        }
    }

    /// The listed commits lag behind a push, so the branch is looked at too.
    fn latest_check(&self, head: &CommitId, number: u64) -> Option<ExistingCheck> {
        let listed_tip = self.tip.nodes.first().map(|node| &node.commit);
        listed_tip
            .into_iter()
            .chain(self.branch_tip())
            .filter(|commit| commit.oid == *head)
            .find_map(|commit| commit.latest_check(number))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct HeadRepository {
    name_with_owner: String,
}

#[derive(Deserialize)]
struct Ref<T> {
    target: Option<T>,
}

#[derive(Default, Deserialize)]
struct BaseCommit {
    settings: Option<FileNode>,
    concerns: Option<FileNode>,
}

#[derive(Deserialize)]
struct ManifestCommit {
    oid: CommitId,
    manifest: Option<FileNode>,
}

fn settings_texts(yml: Option<Ref<BaseCommit>>, yaml: Option<Ref<BaseCommit>>) -> Texts {
    let [yml, yaml] = [yml, yaml].map(|base| base.and_then(|base| base.target).unwrap_or_default());
    let files = [
        (SETTINGS_PATH, yml.settings),
        (CONCERNS_PATH, yml.concerns),
        (SETTINGS_YAML_PATH, yaml.settings),
        (CONCERNS_YAML_PATH, yaml.concerns),
    ];
    files
        .into_iter()
        .filter_map(|(path, file)| Some((path, file?.into_text()?)))
        .collect()
}

#[derive(Deserialize)]
struct FileNode {
    object: Option<BlobNode>,
}

impl FileNode {
    fn into_text(self) -> Option<String> {
        self.object?.text
    }
}

#[derive(Deserialize)]
struct BlobNode {
    /// None for a binary file or a folder.
    text: Option<String>,
}

#[derive(Deserialize)]
struct PullCommit<T> {
    commit: T,
}

#[derive(Deserialize)]
struct CommitNode {
    oid: CommitId,
    message: String,
}

impl CommitNode {
    fn into_commit(self) -> Commit {
        Commit {
            id: self.oid,
            message: self.message,
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct CheckedCommit {
    oid: CommitId,
    /// Absent when a ref's target is no commit.
    check_suites: Option<Nodes<CheckSuite>>,
}

impl CheckedCommit {
    /// Several pull requests may share a commit, each with runs of its own.
    fn latest_check(&self, number: u64) -> Option<ExistingCheck> {
        let suites = &self.check_suites.as_ref()?.nodes;
        suites
            .iter()
            .filter_map(|suite| suite.check_runs.as_ref())
            .flat_map(|runs| &runs.nodes)
            .filter_map(CheckRun::to_existing)
            .filter(|run| pull_of(&run.external_id) == Some(number))
            .max_by_key(|run| run.id)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct CheckSuite {
    check_runs: Option<Nodes<CheckRun>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct CheckRun {
    database_id: Option<u64>,
    external_id: Option<String>,
}

impl CheckRun {
    fn to_existing(&self) -> Option<ExistingCheck> {
        Some(ExistingCheck {
            id: self.database_id?,
            external_id: self.external_id.clone()?,
        })
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ThreadNode {
    pub id: String,
    #[serde(default)]
    path: String,
    is_resolved: bool,
    resolved_by: Option<Resolver>,
    pub comments: Paged<CommentNode>,
}

impl ThreadNode {
    fn into_thread(self) -> ReviewThread {
        ReviewThread {
            node: self.id,
            path: self.path,
            is_resolved: self.is_resolved,
            resolved_by: self.resolved_by.map(|resolver| bare_login(&resolver.login)),
            comments: self.comments.nodes.into_iter().map(CommentNode::into_comment).collect(),
        }
    }
}

#[derive(Deserialize)]
struct Resolver {
    login: String,
}

/// A comment, or the summary of a review.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct CommentNode {
    id: String,
    #[serde(deserialize_with = "big_int")]
    full_database_id: u64,
    author: Option<Author>,
    viewer_did_author: bool,
    body: String,
    url: String,
    created_at: Timestamp,
    published_at: Option<Timestamp>,
    last_edited_at: Option<Timestamp>,
    /// Not asked for on reviews.
    reaction_groups: Option<Vec<ReactionGroup>>,
}

impl CommentNode {
    fn into_comment(self) -> Comment {
        let groups = self.reaction_groups.unwrap_or_default();
        let ours = groups.into_iter().filter(|group| group.viewer_has_reacted);
        Comment {
            id: CommentId(self.full_database_id),
            node: self.id,
            author: person(self.author),
            is_ours: self.viewer_did_author,
            body: self.body,
            url: self.url,
            at: self.published_at.unwrap_or(self.created_at),
            edited_at: self.last_edited_at,
            reactions: ours
                .filter_map(|group| Reaction::from_content(&group.content))
                .collect(),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ReactionGroup {
    content: String,
    viewer_has_reacted: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Author {
    #[serde(rename = "__typename")]
    kind: String,
    login: String,
    /// Only users and bots have one.
    database_id: Option<u64>,
}

fn person(author: Option<Author>) -> Person {
    match author {
        Some(author) => Person {
            login: bare_login(&author.login),
            id: author.database_id.unwrap_or(0),
            is_bot: author.kind == "Bot",
        },
        None => Person::ghost(),
    }
}

fn bare_login(login: &str) -> String {
    login.trim_end_matches("[bot]").to_owned()
}

#[derive(Deserialize)]
#[serde(untagged)]
enum BigInt {
    Number(u64),
    Digits(String),
}

fn big_int<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    match BigInt::deserialize(deserializer)? {
        BigInt::Number(number) => Ok(number),
        BigInt::Digits(digits) => digits.parse::<u64>().map_err(serde::de::Error::custom),
    }
}
