//! One spec of a pull request: its interview out of comments and the ledger, and back into the ledger.

use super::access::Access;
use super::command::{self, Command};
use super::posts::Post;
use crate::formats::ledger::{Ledger, StoredRecord};
use crate::github::Comment;
use crate::ids::CommentId;
use crate::interview::answer::Credit;
use crate::interview::reply::own_words;
use crate::interview::thread::{Closed, Gap, Incoming, Thread};
use crate::interview::{Interview, Progress};
use crate::spec::changes::Focus;
use crate::spec::package::Package;
use crate::spec::text::digest;
use std::collections::{BTreeSet, HashMap};

pub struct Spec {
    pub package: Package,
    /// The lines that say something new; none when the whole spec is new.
    pub focus: Option<Focus>,
    pub interview: Interview,
    /// By the question's id.
    posts: HashMap<String, Post>,
}

/// What a thread is read with.
pub struct Reader<'a> {
    pub access: &'a Access,
    pub ledger: &'a Ledger,
    pub bot_login: &'a str,
}

impl Spec {
    pub fn new(package: Package, focus: Option<Focus>, mut interview: Interview, ledger: &Ledger) -> Self {
        if let Some(stored) = ledger.specs.get(package.target.path()).cloned() {
            let (asked, exhausted, held, rechecked) = (stored.asked, stored.exhausted, stored.held, stored.rechecked);
            interview.progress = Progress {
                asked,
                exhausted,
                held,
                rechecked,
            };
        }
        Self {
            package,
            focus,
            interview,
            posts: HashMap::new(),
        }
    }

    pub fn add(&mut self, post: Post, reader: &Reader<'_>) {
        self.interview.add(reader.thread(&post));
        self.posts.insert(post.question.id.clone(), post);
    }

    pub fn path(&self) -> &str {
        self.package.target.path()
    }

    /// Each thread with its place on GitHub, oldest first.
    pub fn threads(&self) -> impl Iterator<Item = (&Thread, &Post)> {
        self.interview
            .threads
            .iter()
            .filter_map(|thread| Some((thread, self.post(&thread.question.id)?)))
    }

    pub fn post(&self, question_id: &str) -> Option<&Post> {
        self.posts.get(question_id)
    }

    pub fn has_asked(&self, question_id: &str) -> bool {
        self.posts.contains_key(question_id)
    }

    /// Takes over what the ledger says is written, after a `done` that needed no commit.
    pub fn reload_written(&mut self, ledger: &Ledger) {
        for thread in &mut self.interview.threads {
            let stored = self
                .posts
                .get(&thread.question.id)
                .and_then(|post| ledger.written.get(&post.comment.id));
            thread.written = stored.and_then(StoredRecord::record);
        }
    }

    pub fn save(&self, ledger: &mut Ledger) {
        let Progress {
            asked,
            exhausted,
            held,
            rechecked,
        } = self.interview.progress.clone();
        let stored = ledger.specs.entry(self.path().to_owned()).or_default();
        stored.asked = asked;
        stored.exhausted = exhausted;
        stored.held = held;
        stored.rechecked = rechecked;
        for (thread, post) in self.threads() {
            set_member(&mut ledger.fixed, post.comment.id, thread.gap == Gap::Fixed);
            set_member(&mut ledger.kept, post.comment.id, thread.gap == Gap::Hidden);
            for reply in &thread.replies {
                let judged = |credit: &Credit| (credit.id, (digest([&reply.text]), (&reply.verdict).into()));
                ledger.verdicts.extend(reply.credit.as_ref().map(judged));
            }
        }
    }
}

pub fn set_member(set: &mut BTreeSet<CommentId>, id: CommentId, is_member: bool) {
    if is_member {
        set.insert(id);
    } else {
        set.remove(&id);
    }
}

impl Reader<'_> {
    fn thread(&self, post: &Post) -> Thread {
        let id = post.comment.id;
        let mut thread = Thread::new(post.question.clone(), post.round, post.asked_on.clone());
        thread.closed = self.closure(post);
        thread.written = self.ledger.written.get(&id).and_then(StoredRecord::record);
        if self.ledger.fixed.contains(&id) {
            thread.gap = Gap::Fixed;
        } else if self.ledger.kept.contains(&id) {
            thread.gap = Gap::Hidden;
        }
        for comment in self.counted(post) {
            thread.receive(self.incoming(comment));
        }
        thread
    }

    fn closure(&self, post: &Post) -> Option<Closed> {
        let skips = |it: &Comment| self.access.may_speak(&it.author) && command::parse(&it.body) == Some(Command::Skip);
        if post.replies.iter().any(skips) {
            return Some(Closed::Skipped);
        }
        let resolver = post
            .thread
            .as_ref()
            .filter(|thread| thread.is_resolved)?
            .resolved_by
            .as_ref()?;
        (resolver != self.bot_login).then_some(Closed::Resolved)
    }

    /// The replies of those who may answer, and those that one of them accepted and that were not edited since.
    fn counted<'p>(&self, post: &'p Post) -> Vec<&'p Comment> {
        let mut counted = Vec::new();
        let mut outsiders: Option<&Comment> = None;
        for reply in &post.replies {
            match (self.access.may_speak(&reply.author), command::parse(&reply.body)) {
                (true, None) => counted.push(reply),
                (false, None) => outsiders = Some(reply),
                (true, Some(Command::Accept)) => {
                    counted.extend(
                        outsiders
                            .take()
                            .filter(|it| it.edited_at.is_none_or(|edited| edited <= reply.at)),
                    );
                }
                _ => {}
            }
        }
        counted
    }

    /// A reply is judged once for each text that it has had, so later edits to the spec cannot turn the verdict.
    fn incoming(&self, comment: &Comment) -> Incoming {
        let words = own_words(&comment.body);
        let text = words
            .lines()
            .filter(|line| command::parse(line).is_none())
            .collect::<Vec<_>>()
            .join("\n");
        let known = self
            .ledger
            .verdicts
            .get(&comment.id)
            .filter(|(judged, _)| *judged == digest([&text]));
        let credit = Credit {
            id: comment.id,
            author: comment.author.login.clone(),
            url: comment.url.clone(),
            at: comment.at,
        };
        Incoming {
            credit: Some(credit),
            text,
            verdict: known.map(|(_, verdict)| verdict.clone().into()),
        }
    }
}
