//! Changes that both people and the App make, each with its webhooks.

use super::records::{Comment, Kind};
use super::refusal::{Answer, refuse};
use super::views;
use super::world::World;
use serde_json::json;

fn check_length(body: &str) -> Answer<()> {
    if body.chars().count() > 65_536 {
        return refuse(422, "Body is too long (maximum is 65536 characters)");
    }
    Ok(())
}

impl World {
    /// Stores a comment and sends its webhooks. A reply also makes an empty review.
    pub fn add_comment(&mut self, mut comment: Comment) -> Answer<u64> {
        check_length(&comment.body)?;
        comment.id = self.next_id();
        comment.created = self.now;
        self.pull_mut(comment.pull)?.updated = comment.created;
        self.comments.push(comment.clone());
        let action = if comment.kind == Kind::Review {
            "submitted"
        } else {
            "created"
        };
        self.announce_comment(&comment, action, &comment.author);
        if comment.root.is_some() {
            self.add_comment(Comment {
                kind: Kind::Review,
                pull: comment.pull,
                author: comment.author.clone(),
                ..Comment::default()
            })?;
        }
        Ok(comment.id)
    }

    pub fn edit_comment(&mut self, id: u64, by: &str, body: &str) -> Answer<()> {
        check_length(body)?;
        let now = self.now;
        let comment = self.comment_mut(id)?;
        comment.body = body.to_owned();
        comment.edited = Some(now);
        let comment = comment.clone();
        self.announce_comment(&comment, "edited", by);
        Ok(())
    }

    pub fn delete_comment(&mut self, id: u64, by: &str) -> Answer<()> {
        let comment = self.comment(id)?.clone();
        self.comments.retain(|other| other.id != id);
        self.pull_mut(comment.pull)?.updated = self.now;
        self.announce_comment(&comment, "deleted", by);
        Ok(())
    }

    pub fn set_resolved(&mut self, root: u64, by: &str, resolved: bool) -> Answer<()> {
        self.comment_mut(root)?.resolved_by = resolved.then(|| by.to_owned());
        let first = self.comment(root)?;
        let thread = json!({"node_id": format!("T_{root}"), "comments": [views::comment(self, first)]});
        let pull = views::pull(self, self.pull(first.pull)?);
        let action = if resolved { "resolved" } else { "unresolved" };
        let payload = json!({"thread": thread, "pull_request": pull});
        self.announce("pull_request_review_thread", action, by, payload);
        Ok(())
    }

    /// Lets each pull request follow its branch.
    pub fn follow_branches(&mut self, by: &str) {
        if self.is_lagging {
            return;
        }
        for at in 0..self.pulls.len() {
            let pull = &mut self.pulls[at];
            let Some(tip) = self.git.tip(&pull.source, &pull.branch) else {
                continue;
            };
            if pull.is_open && tip != pull.head {
                pull.head = tip;
                pull.updated = self.now;
                let number = pull.number;
                self.announce_pull(number, "synchronize", by);
            }
        }
    }
}
