//! Reviews, comments, reactions and threads. None is retried here: the next run looks first.

use super::error::Result;
use super::pull::{Comment, Pull, Reaction};
use super::repo::Repo;
use super::response::Response;
use crate::ids::CommentId;
use http::Method;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

pub struct NewThread {
    pub path: String,
    pub line: usize,
    pub body: String,
}

#[derive(Deserialize)]
struct PostedComment {
    html_url: String,
}

impl Repo {
    pub async fn review(&self, pull: &Pull, summary: &str, threads: &[NewThread]) -> Result<()> {
        let comments: Vec<Value> = threads
            .iter()
            .map(|new| json!({"path": new.path, "line": new.line, "side": "RIGHT", "body": new.body}))
            .collect();
        let review = json!({"commit_id": pull.listed_head, "event": "COMMENT", "body": summary, "comments": comments});
        let route = format!("/pulls/{}/reviews", pull.number);
        self.post_urgent(&route, &review).await
    }

    pub async fn file_thread(&self, pull: &Pull, path: &str, body: &str) -> Result<()> {
        let comment = json!({"commit_id": pull.listed_head, "path": path, "subject_type": "file", "body": body});
        let route = format!("/pulls/{}/comments", pull.number);
        self.post_urgent(&route, &comment).await
    }

    pub async fn reply(&self, number: u64, root: CommentId, body: &str) -> Result<()> {
        let route = format!("/pulls/{number}/comments/{root}/replies");
        self.post_paced(&route, &json!({"body": body})).await?;
        Ok(())
    }

    /// Returns the comment's URL.
    pub async fn comment(&self, number: u64, body: &str) -> Result<String> {
        let route = format!("/issues/{number}/comments");
        let response = self.post_paced(&route, &json!({"body": body})).await?;
        let posted: PostedComment = response.read()?;
        Ok(posted.html_url)
    }

    pub async fn edit_comment(&self, id: CommentId, body: &str) -> Result<()> {
        let route = format!("/issues/comments/{id}");
        let edit = json!({"body": body});
        self.write(Method::PATCH, &route, Some(&edit)).await?;
        Ok(())
    }

    /// Deletes a comment in the conversation.
    pub async fn delete_comment(&self, id: CommentId) -> Result<()> {
        let route = format!("/issues/comments/{id}");
        self.write(Method::DELETE, &route, None).await?;
        Ok(())
    }

    pub async fn delete_thread_comment(&self, id: CommentId) -> Result<()> {
        let route = format!("/pulls/comments/{id}");
        self.write(Method::DELETE, &route, None).await?;
        Ok(())
    }

    pub async fn react(&self, comment: &Comment, reaction: Reaction) -> Result<()> {
        self.client.pacer.admit()?;
        let input = json!({"subjectId": comment.node, "content": reaction.content()});
        self.mutate::<IgnoredAny>("addReaction", "reaction { content }", input)
            .await?;
        Ok(())
    }

    pub async fn set_resolved(&self, thread: &str, resolved: bool) -> Result<()> {
        let name = if resolved {
            "resolveReviewThread"
        } else {
            "unresolveReviewThread"
        };
        let input = json!({"threadId": thread});
        self.mutate::<IgnoredAny>(name, "thread { isResolved }", input).await?;
        Ok(())
    }

    async fn post_paced(&self, route: &str, body: &Value) -> Result<Response> {
        self.client.pacer.admit()?;
        self.write(Method::POST, route, Some(body)).await
    }

    /// For questions, which wait only at GitHub's own limits.
    async fn post_urgent(&self, route: &str, body: &Value) -> Result<()> {
        self.client.pacer.admit_urgent()?;
        self.write(Method::POST, route, Some(body)).await?;
        Ok(())
    }
}
