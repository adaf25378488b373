//! The fields of repositories, pull requests and their discussion.

use super::data::{Data, connection, scalar, unknown};
use super::reader::Reader;
use crate::sandbox::names::REPOSITORY;
use crate::sandbox::records::{Comment, Kind};
use crate::sandbox::refusal::{Answer, refuse};
use crate::sandbox::views;
use serde_json::Value;

/// GraphQL names a bot without its `[bot]`.
fn actor(login: &str) -> Data {
    let kind = if login.ends_with("[bot]") { "Bot" } else { "User" };
    Data::Plain(
        kind,
        vec![
            ("login", scalar(login.trim_end_matches("[bot]"))),
            ("databaseId", scalar(views::user_id(login))),
        ],
    )
}

fn node(id: &str) -> Answer<Data> {
    let (kind, number) = id.split_once('_').unwrap_or_default();
    match (kind, number.parse::<u64>()) {
        ("PR", Ok(number)) => Ok(Data::Pull(number)),
        ("T", Ok(root)) => Ok(Data::Thread(root)),
        _ => refuse(404, "Could not resolve to a node"),
    }
}

impl Reader<'_> {
    pub(super) fn type_of(&self, data: &Data) -> &'static str {
        match data {
            Data::Plain(kind, _) => kind,
            Data::Pull(_) => "PullRequest",
            Data::Thread(_) => "PullRequestReviewThread",
            Data::Git(id) => self.git_type(*id),
            _ => "",
        }
    }

    pub(super) fn field(&self, data: &Data, name: &str, arguments: &Value) -> Answer<Data> {
        let text = |key: &str| arguments[key].as_str().unwrap_or_default();
        match (data, name) {
            (_, "__typename") => Ok(scalar(self.type_of(data))),
            (Data::Plain(_, fields), _) => fields
                .iter()
                .find(|(known, _)| *known == name)
                .map_or_else(|| unknown(name), |(_, value)| Ok(value.clone())),
            (Data::Query, "repository") if format!("{}/{}", text("owner"), text("name")) == REPOSITORY => {
                Ok(Data::Repository)
            }
            (Data::Query, "repository") => refuse(404, "Could not resolve to a Repository"),
            (Data::Query, "node") => node(text("id")),
            (Data::Repository, "pullRequest") => {
                self.token.needs("pull_requests", "read")?;
                Ok(Data::Pull(
                    self.world.pull(arguments["number"].as_u64().unwrap_or(0))?.number,
                ))
            }
            (Data::Repository, "object") => {
                self.token.needs("contents", "read")?;
                Ok(self
                    .world
                    .git
                    .repository
                    .revparse_single(text("expression"))
                    .map_or(scalar(()), |object| Data::Git(object.id())))
            }
            (Data::Pull(number), _) => self.pull_field(*number, name, arguments),
            (Data::Thread(root), _) => self.thread_field(*root, name, arguments),
            _ => self.git_field(data, name, arguments),
        }
    }

    fn pull_field(&self, number: u64, name: &str, arguments: &Value) -> Answer<Data> {
        let world = self.world;
        let pull = world.pull(number)?;
        let reference =
            |tip: Option<git2::Oid>| tip.map_or(scalar(()), |tip| Data::Plain("Ref", vec![("target", Data::Git(tip))]));
        let comments = |kind: Kind| {
            connection(
                world
                    .comments_on(number, kind)
                    .map(|comment| self.comment(comment))
                    .collect(),
                arguments,
            )
        };
        let tip = world.git.tip(&pull.source, &pull.branch);
        Ok(match name {
            "id" => scalar(format!("PR_{number}")),
            "url" => scalar(views::pull_url(world, number)),
            "state" => scalar(if pull.is_open { "OPEN" } else { "CLOSED" }),
            "isDraft" => scalar(pull.is_draft),
            "isCrossRepository" => scalar(pull.source != REPOSITORY),
            "maintainerCanModify" => scalar(pull.maintainer_can_modify),
            "headRefName" => scalar(&pull.branch),
            "headRefOid" => scalar(pull.head.to_string()),
            "baseRefOid" => scalar(world.git.main().to_string()),
            "author" => actor(&pull.author),
            // A fork without its branch stands for a deleted fork.
            "headRepository" if tip.is_none() && pull.source != REPOSITORY => scalar(()),
            "headRepository" => Data::Plain("Repository", vec![("nameWithOwner", scalar(&pull.source))]),
            "headRef" => reference(tip),
            "baseRef" => reference(Some(world.git.main())),
            "commits" => connection(
                world
                    .git
                    .commits(pull.head)?
                    .into_iter()
                    .map(|id| Data::Plain("PullRequestCommit", vec![("commit", Data::Git(id))]))
                    .collect(),
                arguments,
            )?,
            "comments" => comments(Kind::Conversation)?,
            "reviews" => comments(Kind::Review)?,
            "reviewThreads" => connection(
                world.threads(number).map(|first| Data::Thread(first.id)).collect(),
                arguments,
            )?,
            _ => unknown(name)?,
        })
    }

    fn thread_field(&self, root: u64, name: &str, arguments: &Value) -> Answer<Data> {
        let first = self.world.comment(root)?;
        Ok(match name {
            "id" => scalar(format!("T_{root}")),
            "path" => scalar(&first.path),
            "isResolved" => scalar(first.resolved_by.is_some()),
            "resolvedBy" => first
                .resolved_by
                .as_ref()
                .map_or(scalar(()), |login| Data::Plain("User", vec![("login", scalar(login))])),
            "comments" => {
                let own = self
                    .world
                    .comments
                    .iter()
                    .filter(|comment| comment.id == root || comment.root == Some(root));
                connection(own.map(|comment| self.comment(comment)).collect(), arguments)?
            }
            _ => unknown(name)?,
        })
    }

    fn comment(&self, comment: &Comment) -> Data {
        let group = |content: &str| {
            let has_reacted = comment
                .reactions
                .iter()
                .any(|(who, what)| *who == self.token.login && what == content);
            Data::Plain(
                "ReactionGroup",
                vec![("content", scalar(content)), ("viewerHasReacted", scalar(has_reacted))],
            )
        };
        let fields = vec![
            ("id", scalar(format!("C_{}", comment.id))),
            ("fullDatabaseId", scalar(comment.id.to_string())),
            ("author", actor(&comment.author)),
            ("viewerDidAuthor", scalar(comment.author == self.token.login)),
            ("body", scalar(&comment.body)),
            ("url", scalar(views::comment_url(self.world, comment))),
            ("createdAt", scalar(comment.created)),
            ("publishedAt", scalar(comment.created)),
            ("lastEditedAt", scalar(comment.edited)),
            (
                "reactionGroups",
                Data::List(["THUMBS_UP", "ROCKET", "EYES"].map(group).into()),
            ),
        ];
        Data::Plain("Comment", fields)
    }
}
