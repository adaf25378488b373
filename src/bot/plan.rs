//! What `done` would write, over all the specs of a pull request.

use super::snapshot::PullSnapshot;
use super::tools::Tools;
use crate::clock::today;
use crate::engine::Revision;
use crate::formats::ledger::StoredRecord;
use crate::ids::CommentId;
use crate::interview::thread::Thread;
use crate::messages::message;
use crate::spec::language::Language;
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
    pub notes: Vec<String>,
}

impl Plan {
    /// For the replies up to `until`.
    pub async fn make(tools: &Tools<'_>, snapshot: &PullSnapshot, until: Timestamp) -> Self {
        let (mut plan, mut titles) = (Self::default(), Vec::new());
        for spec in &snapshot.specs {
            let threads: Vec<Thread> = spec
                .interview
                .threads
                .iter()
                .map(|thread| thread.until(until))
                .collect();
            let written = tools
                .interviewer(&snapshot.config, &spec.package)
                .write_back(&threads, &today())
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
            for revision in written.revisions {
                plan.revisions.extend(
                    spec.post(&revision.question().id)
                        .map(|post| (post.comment.id, revision)),
                );
            }
        }
        plan.subject = match titles.as_slice() {
            [title] => message!(Language::EN, "commit-subject", title),
            all => message!(Language::EN, "commit-subject-of-several", count = all.len()),
        };
        plan
    }
}

pub fn stored_record(revision: &Revision) -> StoredRecord {
    match revision {
        Revision::Answered(_, record) => StoredRecord::new(Some(record)),
        Revision::Withdrawn(_) => StoredRecord::new(None),
    }
}
