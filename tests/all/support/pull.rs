//! A pull request as the people on it see it. Each action waits for the bot.

use super::{Edit, Team};
use crate::sandbox::world::{BOT, CheckRun, Comment, Kind};
use base64::prelude::*;

pub struct Pull<'a> {
    pub team: &'a Team,
    pub number: u64,
    pub author: &'static str,
}

pub struct Thread<'a> {
    team: &'a Team,
    pub first: Comment,
}

/// A comment without its hidden marker.
pub fn visible(comment: &Comment) -> String {
    comment
        .body
        .split_once("-->\n\n")
        .map_or(&*comment.body, |(_, text)| text)
        .to_owned()
}

/// What a comment's hidden marker holds.
pub fn marker(comment: &Comment) -> serde_json::Value {
    let data = comment.body.split(" -->").next().unwrap().rsplit(':').next().unwrap();
    serde_json::from_slice(&BASE64_STANDARD.decode(data).unwrap_or_default()).unwrap_or_default()
}

impl<'a> Pull<'a> {
    pub fn say(&self, text: &str) -> u64 {
        self.say_as(self.author, text)
    }

    pub fn say_as(&self, who: &str, text: &str) -> u64 {
        let id = self.team.world().say(self.number, who, text).unwrap();
        self.team.settle();
        id
    }

    pub fn edit(&self, id: u64, text: &str) {
        let author = self.team.world().comment(id).unwrap().author.replace(BOT, "hubot");
        self.team.world().tick();
        self.team.world().edit_comment(id, &author, text).unwrap();
        self.team.settle();
    }

    pub fn delete(&self, id: u64) {
        self.team.world().delete_comment(id, self.author).unwrap();
        self.team.settle();
    }

    pub fn push(&self, files: &[Edit]) {
        self.team.world().push(self.number, None, files).unwrap();
        self.team.settle();
    }

    /// Pushes a replacement in one file.
    pub fn change(&self, path: &str, old: &str, new: &str) {
        super::has(&self.file(path), old);
        self.push(&[crate::sandbox::people::file(path, self.file(path).replace(old, new))]);
    }

    pub fn threads(&self) -> Vec<Thread<'a>> {
        self.team
            .world()
            .threads(self.number)
            .map(|first| Thread {
                team: self.team,
                first: first.clone(),
            })
            .collect()
    }

    pub fn questions(&self) -> String {
        self.threads().iter().map(|thread| thread.question() + "\n").collect()
    }

    /// The first thread on the line of the spec that holds `words`, however its question is worded.
    #[track_caller]
    pub fn thread(&self, words: &str) -> Thread<'a> {
        let found = self
            .threads()
            .into_iter()
            .find(|thread| thread.spec_line().contains(words));
        found.unwrap_or_else(|| panic!("no thread on a line with {words:?} among:\n{}", self.questions()))
    }

    pub fn open_threads(&self) -> Vec<Thread<'a>> {
        self.threads()
            .into_iter()
            .filter(|thread| !thread.is_resolved())
            .collect()
    }

    pub fn reviews(&self) -> usize {
        self.team
            .world()
            .comments_on(self.number, Kind::Review)
            .filter(|review| review.author.ends_with("[bot]") && !review.body.is_empty())
            .count()
    }

    /// The bot's comments in the conversation.
    pub fn comments(&self) -> Vec<Comment> {
        self.team
            .world()
            .comments_on(self.number, Kind::Conversation)
            .filter(|comment| comment.body.starts_with("<!-- spec-refiner") && comment.author.ends_with("[bot]"))
            .cloned()
            .collect()
    }

    #[track_caller]
    pub fn status_comment(&self) -> Comment {
        let mut all: Vec<Comment> = self
            .comments()
            .into_iter()
            .filter(|comment| visible(comment).starts_with("### spec-refiner"))
            .collect();
        assert_eq!(all.len(), 1, "there is one status comment");
        all.remove(0)
    }

    #[track_caller]
    pub fn status(&self) -> String {
        visible(&self.status_comment())
    }

    /// The bot's comments other than the status.
    pub fn remarks(&self) -> Vec<String> {
        self.comments()
            .iter()
            .map(visible)
            .filter(|text| !text.starts_with("### spec-refiner"))
            .collect()
    }

    pub fn head(&self) -> git2::Oid {
        self.team.world().tip(self.number).unwrap()
    }

    /// A file at the head.
    #[track_caller]
    pub fn file(&self, path: &str) -> String {
        let head = self.head();
        let bytes = self.team.world().git.file(head, path);
        String::from_utf8(bytes.unwrap_or_else(|| panic!("the head has no {path}"))).unwrap()
    }

    /// The messages of the bot's commits.
    pub fn commits(&self) -> Vec<String> {
        let (head, world) = (self.head(), self.team.world());
        let commits = world
            .git
            .commits(head)
            .unwrap()
            .into_iter()
            .map(|id| world.git.repository.find_commit(id).unwrap());
        commits
            .filter(|commit| commit.author().name_bytes().ends_with(b"[bot]"))
            .map(|commit| commit.message().unwrap().to_owned())
            .collect()
    }

    /// The paths that the last commit changed.
    pub fn last_changed(&self) -> Vec<String> {
        let (head, world) = (self.head(), self.team.world());
        let parent = world.git.repository.find_commit(head).unwrap().parent_id(0).unwrap();
        world
            .git
            .changes(parent, head)
            .unwrap()
            .into_iter()
            .map(|change| change.path)
            .collect()
    }

    #[track_caller]
    pub fn check(&self) -> CheckRun {
        let head = self.head().to_string();
        self.team
            .world()
            .checks
            .iter()
            .rfind(|check| check.head == head)
            .cloned()
            .expect("the head has a check")
    }

    #[track_caller]
    pub fn conclusion(&self) -> String {
        self.check().conclusion.expect("the check is finished")
    }

    pub fn has_reaction(&self, id: u64) -> bool {
        !self.team.world().comment(id).unwrap().reactions.is_empty()
    }
}

impl Thread<'_> {
    pub fn question(&self) -> String {
        visible(&self.first).lines().next().unwrap().to_owned()
    }

    /// The line that it asks about, as it stood then.
    pub fn spec_line(&self) -> String {
        marker(&self.first)["question"]["context"]
            .as_str()
            .unwrap_or_default()
            .to_owned()
    }

    pub fn reply(&self, text: &str) -> u64 {
        self.reply_as("mona", text)
    }

    pub fn reply_as(&self, who: &str, text: &str) -> u64 {
        let id = self.team.world().reply(self.first.id, who, text).unwrap();
        self.team.settle();
        id
    }

    pub fn set_resolved(&self, resolved: bool) {
        self.team.world().set_resolved(self.first.id, "mona", resolved).unwrap();
        self.team.settle();
    }

    pub fn is_resolved(&self) -> bool {
        self.team.world().comment(self.first.id).unwrap().resolved_by.is_some()
    }

    /// What the bot said after the question.
    pub fn bot_replies(&self) -> Vec<String> {
        self.team
            .world()
            .comments
            .iter()
            .filter(|comment| comment.root == Some(self.first.id) && comment.author == self.first.author)
            .map(visible)
            .collect()
    }
}
