//! Reviews, comments, reactions and threads. None is retried here: the next run looks first.

use super::pull::{Comment, Pull, text};
use super::{Repo, Result};
use http::Method;
use serde_json::{Value, json};

pub struct NewThread {
    pub path: String,
    pub line: usize,
    pub body: String,
}

impl Repo {
    pub(super) async fn write(&self, method: Method, route: &str, body: Option<Value>) -> Result<Value> {
        self.fence.check()?;
        Ok(self
            .client
            .call(method, &self.route(route), body.as_ref(), None)
            .await?
            .body)
    }

    async fn create(&self, route: &str, body: Value, urgent: bool) -> Result<Value> {
        self.client.pace(urgent)?;
        self.write(Method::POST, route, Some(body)).await
    }

    pub(super) async fn mutate(&self, name: &str, selection: &str, input: Value) -> Result<Value> {
        self.fence.check()?;
        let query = format!(
            "mutation($input: {}Input!) {{ {name}(input: $input) {{ {selection} }} }}",
            crate::spec::text::capitalise(name)
        );
        Ok(self.client.graphql(&query, json!({"input": input})).await?[name].take())
    }

    pub async fn review(&self, pull: &Pull, summary: &str, threads: &[NewThread]) -> Result<()> {
        let comments: Vec<Value> = threads
            .iter()
            .map(|new| json!({"path": new.path, "line": new.line, "side": "RIGHT", "body": new.body}))
            .collect();
        let review = json!({"commit_id": pull.listed_head, "event": "COMMENT", "body": summary, "comments": comments});
        self.create(&format!("/pulls/{}/reviews", pull.number), review, true)
            .await
            .map(drop)
    }

    pub async fn file_thread(&self, pull: &Pull, path: &str, body: &str) -> Result<()> {
        let comment = json!({"commit_id": pull.listed_head, "path": path, "subject_type": "file", "body": body});
        self.create(&format!("/pulls/{}/comments", pull.number), comment, true)
            .await
            .map(drop)
    }

    pub async fn reply(&self, number: u64, root: u64, body: &str) -> Result<()> {
        self.create(
            &format!("/pulls/{number}/comments/{root}/replies"),
            json!({"body": body}),
            false,
        )
        .await
        .map(drop)
    }

    /// Returns the comment's URL.
    pub async fn comment(&self, number: u64, body: &str) -> Result<String> {
        Ok(text(
            &self
                .create(&format!("/issues/{number}/comments"), json!({"body": body}), false)
                .await?["html_url"],
        ))
    }

    pub async fn edit_comment(&self, id: u64, body: &str) -> Result<()> {
        self.write(
            Method::PATCH,
            &format!("/issues/comments/{id}"),
            Some(json!({"body": body})),
        )
        .await
        .map(drop)
    }

    pub async fn delete_comment(&self, id: u64, in_thread: bool) -> Result<()> {
        self.write(
            Method::DELETE,
            &format!("/{}/comments/{id}", if in_thread { "pulls" } else { "issues" }),
            None,
        )
        .await
        .map(drop)
    }

    pub async fn react(&self, comment: &Comment, content: &str) -> Result<()> {
        self.client.pace(false)?;
        self.mutate(
            "addReaction",
            "reaction { content }",
            json!({"subjectId": comment.node, "content": content}),
        )
        .await
        .map(drop)
    }

    pub async fn set_resolved(&self, thread: &str, resolved: bool) -> Result<()> {
        let name = if resolved {
            "resolveReviewThread"
        } else {
            "unresolveReviewThread"
        };
        self.mutate(name, "thread { isResolved }", json!({"threadId": thread}))
            .await
            .map(drop)
    }
}
