//! What people do on GitHub.

use super::git::Edit;
use super::names::REPOSITORY;
use super::records::{Comment, Kind, Pull};
use super::refusal::Answer;
use super::views;
use super::world::World;
use git2::{FileMode, Oid};
use serde_json::json;

pub fn file(path: &str, content: impl AsRef<[u8]>) -> Edit {
    (path.to_owned(), Some((content.as_ref().to_vec(), FileMode::Blob)))
}

#[derive(Clone, Copy, Default)]
pub struct Opening {
    pub draft: bool,
    /// From the author's fork, and whether maintainers may edit it.
    pub fork: Option<bool>,
}

impl World {
    pub fn commit_to_main(&mut self, edits: &[Edit]) -> Answer<()> {
        let commit = self
            .git
            .commit(Some(self.git.main()), "octocat", "Change main", edits)?;
        Ok(self.git.set_tip(REPOSITORY, "main", Some(commit))?)
    }

    pub fn open_pull(&mut self, author: &str, edits: &[Edit], opening: Opening) -> Answer<u64> {
        self.tick();
        let number = self.pulls.len() as u64 + 1;
        let source = opening.fork.map_or(REPOSITORY.into(), |_| format!("{author}/shop"));
        let branch = format!("topic-{number}");
        let head = self.git.commit(
            Some(self.git.main()),
            author,
            &format!("Propose change {number}"),
            edits,
        )?;
        self.git.set_tip(&source, &branch, Some(head))?;
        let maintainer_can_modify = opening.fork == Some(true);
        self.pulls.push(Pull {
            number,
            author: author.into(),
            source,
            branch,
            head,
            is_draft: opening.draft,
            is_open: true,
            maintainer_can_modify,
            updated: self.now,
        });
        self.announce_pull(number, "opened", author);
        Ok(number)
    }

    /// The tip of a pull request's branch.
    pub fn tip(&self, number: u64) -> Answer<Oid> {
        self.pull(number)
            .map(|pull| self.git.tip(&pull.source, &pull.branch).unwrap_or(pull.head))
    }

    /// The author pushes a commit. On another `parent` than the tip, it is a force-push.
    pub fn push(&mut self, number: u64, parent: Option<Oid>, edits: &[Edit]) -> Answer<Oid> {
        self.tick();
        let pull = self.pull(number)?.clone();
        let commit = self.git.commit(
            Some(parent.unwrap_or(self.tip(number)?)),
            &pull.author,
            &format!("Edit at {}", self.now),
            edits,
        )?;
        self.git.set_tip(&pull.source, &pull.branch, Some(commit))?;
        self.follow_branches(&pull.author);
        Ok(commit)
    }

    pub fn say(&mut self, number: u64, author: &str, body: &str) -> Answer<u64> {
        self.tick();
        self.add_comment(Comment {
            pull: number,
            author: author.into(),
            body: body.into(),
            ..Comment::default()
        })
    }

    pub fn reply(&mut self, root: u64, author: &str, body: &str) -> Answer<u64> {
        self.tick();
        let first = self.comment(root)?;
        self.add_comment(Comment {
            kind: Kind::Thread,
            pull: first.pull,
            path: first.path.clone(),
            root: Some(root),
            author: author.into(),
            body: body.into(),
            ..Comment::default()
        })
    }

    /// Someone presses "Re-run" on the latest check.
    pub fn rerun(&mut self, by: &str) {
        if let Some(run) = self.checks.last() {
            self.announce(
                "check_run",
                "rerequested",
                by,
                json!({"check_run": views::check_run(run)}),
            );
        }
    }
}
