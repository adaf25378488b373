//! What `done` would write, over all the specs of a pull request.

use super::moves::moved_path;
use super::snapshot::PullSnapshot;
use super::spec::Spec;
use super::tools::Tools;
use crate::clock::today;
use crate::engine::{Pointer, Revision, Undo, is_in_no_file};
use crate::formats::ledger::StoredRecord;
use crate::formats::trailers;
use crate::github::Pull;
use crate::ids::CommentId;
use crate::interview::thread::Thread;
use crate::messages::message;
use crate::refine::undo::Hunk;
use crate::spec::language::Language;
use crate::spec::package::Package;
use crate::spec::sources::Files;
use jiff::Timestamp;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Plan {
    pub subject: String,
    pub before: Files,
    pub files: BTreeMap<String, String>,
    /// Each with the comment that asked its question.
    pub revisions: Vec<(CommentId, Revision)>,
    /// By the comment that asked the question.
    pub undo: BTreeMap<CommentId, Vec<Hunk>>,
    /// How many answers or withdrawals could not be written.
    pub held: usize,
    pub notes: Vec<String>,
    pub to_review: Vec<Pointer>,
}

impl Plan {
    /// For the replies up to `until`.
    pub async fn make(tools: &Tools<'_>, snapshot: &PullSnapshot, until: Timestamp) -> Self {
        let (mut plan, mut titles) = (Self::default(), Vec::new());
        for spec in &snapshot.specs {
            let (threads, undo) = as_committed(&snapshot.pull, spec, until);
            let edited = plan.as_edited(&spec.package);
            let package = edited.as_ref().unwrap_or(&spec.package);
            let written = tools
                .interviewer(&snapshot.config, package)
                .revise(&threads, &today(), undo)
                .await;
            if !written.changes.is_empty() {
                titles.push(spec.package.title());
            }
            let before = spec
                .package
                .files
                .iter()
                .filter(|(path, _)| written.changes.contains_key(*path));
            plan.before
                .extend(before.map(|(path, bytes)| (path.clone(), bytes.clone())));
            plan.files.extend(written.changes);
            plan.notes.extend(written.notes);
            plan.to_review.extend(written.to_review);
            plan.held += written.held;
            for (id, hunks) in written.undo {
                plan.undo.extend(spec.post(&id).map(|post| (post.comment.id, hunks)));
            }
            for revision in written.revisions {
                plan.revisions.extend(
                    spec.post(&revision.question().id)
                        .map(|post| (post.comment.id, revision)),
                );
            }
        }
        plan.hold_strays(snapshot);
        plan.subject = match titles.as_slice() {
            [title] => message!(Language::EN, "commit-subject", title),
            all => message!(Language::EN, "commit-subject-of-several", count = all.len()),
        };
        plan
    }

    /// The spec with the edits so far, if they reach it. A main spec is also edited through an archived change.
    fn as_edited(&self, package: &Package) -> Option<Package> {
        let mut files = package.files.clone();
        for (path, bytes) in &mut files {
            if let Some(text) = self.files.get(path) {
                *bytes = text.clone().into_bytes();
            }
        }
        if files == package.files {
            return None;
        }
        package.with_files(files).ok()
    }

    fn hold_strays(&mut self, snapshot: &PullSnapshot) {
        for (thread, post) in snapshot.strays.iter().filter(|(it, _)| it.answer().is_some()) {
            let (label, path) = (thread.question.label(), post.target.path());
            self.notes
                .push(message!(snapshot.language, "moved-answer-held", label, path));
            self.held += 1;
        }
    }
}

/// The threads up to `until`, and what reverses their edits. An answer whose commit and text are both gone, as after
/// a force-push, counts as unwritten.
fn as_committed(pull: &Pull, spec: &Spec, until: Timestamp) -> (Vec<Thread>, Undo) {
    let (mut threads, mut undo) = (Vec::new(), Undo::new());
    for thread in &spec.interview.threads {
        let post = spec.post(&thread.question.id);
        let committed = post.and_then(|post| last_commit_for(pull, post.comment.id));
        let (record, mut hunks) = committed.unwrap_or_default();
        for hunk in &mut hunks {
            hunk.path = moved_path(&spec.package, &hunk.path);
        }
        let mut thread = thread.until(until);
        if is_in_no_file(&thread, &spec.package) {
            thread.written = record.record();
        }
        undo.insert(thread.question.id.clone(), hunks);
        threads.push(thread);
    }
    (threads, undo)
}

/// What the branch's commits last wrote for a question.
fn last_commit_for(pull: &Pull, question: CommentId) -> Option<(StoredRecord, Vec<Hunk>)> {
    pull.commits.iter().rev().find_map(|commit| {
        let (_, record) = trailers::records(&commit.message).find(|(id, _)| *id == question)?;
        Some((record, trailers::undo(&commit.message, question)))
    })
}

pub fn stored_record(revision: &Revision) -> StoredRecord {
    match revision {
        Revision::Answered(_, record) => StoredRecord::new(Some(record)),
        Revision::Withdrawn(_) => StoredRecord::new(None),
    }
}
