//! One spec of a pull request: its interview out of comments and the ledger, and back into the ledger.

use super::posts::Post;
pub use super::reader::Reader;
use crate::analyzer::Analyses;
use crate::config::Config;
use crate::engine::Surveyor;
use crate::formats::ledger::{Ledger, StoredRecord};
use crate::formats::verdict::StoredVerdict;
use crate::ids::CommentId;
use crate::interview::thread::{Gap, Thread};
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
    pub analyses: Analyses,
    /// By the question's id.
    posts: HashMap<String, Post>,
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
            analyses: Analyses::default(),
            posts: HashMap::new(),
        }
    }

    pub fn add(&mut self, post: Post, reader: &Reader<'_>) {
        self.interview.add(reader.thread(&post));
        self.posts.insert(post.question.id.clone(), post);
    }

    pub fn surveyor<'a>(&'a self, config: &'a Config) -> Surveyor<'a> {
        Surveyor {
            package: &self.package,
            config,
            analyses: Some(&self.analyses),
        }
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
                let Some(credit) = &reply.credit else { continue };
                let mut verdict = StoredVerdict::from(&reply.verdict);
                // Only the consequence of a design decision is told again.
                if reply.verdict.decides() && !thread.question.decision {
                    verdict.remark.clear();
                }
                let judged = (digest([&reply.text]), verdict);
                if post.holds(credit.id) {
                    ledger.verdicts.insert(credit.id, judged);
                } else {
                    ledger.keep_shared(credit.id, post.comment.id, judged);
                }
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
