//! What `done` would write: the answers that are new, changed or withdrawn, as new files.

use super::pass::Pass;
use super::state::trailers::{Change, Record};
use super::text::markdown::{bullets, plain};
use crate::clock::today;
use crate::model::write::Order;
use crate::spec::document::Document;
use crate::spec::language::t;
use crate::spec::package::Package;
use crate::spec::sources::Files;
use crate::spec::text::shorten;
use jiff::Timestamp;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Plan {
    pub subject: String,
    pub before: Files,
    pub files: BTreeMap<String, String>,
    pub changes: Vec<Change>,
    pub notes: Vec<String>,
}

impl Plan {
    pub fn notes(&self) -> String {
        let list = bullets(self.notes.iter().take(10).map(|note| plain(&shorten(note, 500))));
        if list.is_empty() { list } else { format!("\n\n{list}") }
    }
}

/// The documents that answers are written to.
pub fn homes(package: &Package) -> Vec<&Document> {
    package
        .documents
        .iter()
        .chain(package.document(&package.target.refined_path()))
        .collect()
}

impl Pass<'_> {
    /// How many answers differ from what was last written.
    pub fn unwritten(&self) -> usize {
        let written = |key: u64| {
            self.memory
                .ledger
                .written
                .get(&key)
                .map(|record| record.fingerprint.clone())
                .unwrap_or_default()
        };
        let pairs = self.look.asked.iter().zip(&self.exchanges);
        pairs
            .filter(|(asked, exchange)| {
                exchange.answer().map(|answer| answer.fingerprint()).unwrap_or_default() != written(asked.post.id)
            })
            .count()
    }

    pub async fn plan(&self, until: Option<Timestamp>) -> Plan {
        let (mut plan, mut titles) = (Plan::default(), Vec::new());
        for (index, spec) in self.look.specs.iter().enumerate() {
            let mut changes = self.changes(index, until, &mut plan.notes);
            let homes = homes(&spec.package);
            let superseded = |change: &Change| {
                change
                    .record
                    .find(&homes)
                    .into_iter()
                    .map(|(document, line)| document.line(line).to_owned())
                    .collect()
            };
            let orders: Vec<Order<'_>> = changes
                .iter()
                .filter_map(|change| {
                    Some(Order {
                        answer: change.answer.as_ref()?,
                        superseded: superseded(change),
                    })
                })
                .collect();
            let taken_back: Vec<_> = changes.iter().filter(|change| change.answer.is_none()).collect();
            let questions: Vec<_> = taken_back.iter().map(|change| &change.question).collect();
            let written = self.engine(index, &[]).write_back(&orders, &questions, &today()).await;
            for change in taken_back {
                let stands = |(document, line): &(&Document, usize)| {
                    written
                        .changes
                        .get(&document.path)
                        .is_none_or(|new| new.contains(document.line(*line)))
                };
                plan.notes
                    .extend(change.record.find(&homes).first().filter(|found| stands(found)).map(
                        |(document, line)| {
                            t!(
                                self.look.language,
                                "The answer to “{}” was withdrawn; remove its text from {}, line {line}.",
                                "“{}”的回答已撤回；请从 {} 第 {line} 行删除对应文本。",
                                change.question.label(),
                                document.path
                            )
                        },
                    ));
            }
            let mut lines = written.lines.iter();
            for change in &mut changes {
                change.record = change
                    .answer
                    .as_ref()
                    .and_then(|answer| Some(Record::new(answer, lines.next()?)))
                    .unwrap_or_default();
            }
            titles.extend((!written.changes.is_empty()).then(|| spec.package.title()));
            plan.before.extend(
                written
                    .changes
                    .keys()
                    .filter_map(|path| Some((path.clone(), spec.package.files.get(path)?.clone()))),
            );
            plan.files.extend(written.changes);
            plan.notes.extend(written.notes);
            plan.changes.extend(changes);
        }
        plan.subject = match titles.as_slice() {
            [only] => format!("Refine the spec: {only}"),
            all => format!("Refine {} specs", all.len()),
        };
        plan
    }

    /// The answers that are new, changed or withdrawn, each with its earlier record. Text that a person removed is only reported.
    fn changes(&self, spec: usize, until: Option<Timestamp>, notes: &mut Vec<String>) -> Vec<Change> {
        let (mut changes, homes) = (Vec::new(), homes(&self.look.specs[spec].package));
        for (asked, exchange) in self
            .look
            .asked
            .iter()
            .zip(&self.exchanges)
            .filter(|(asked, _)| asked.spec == spec)
        {
            let mut exchange = exchange.clone();
            exchange.replies.retain(|reply| {
                asked
                    .replies
                    .iter()
                    .any(|comment| comment.id == reply.credit.id && until.is_none_or(|until| comment.at <= until))
            });
            let (answer, record) = (
                exchange.answer(),
                self.memory
                    .ledger
                    .written
                    .get(&asked.post.id)
                    .cloned()
                    .unwrap_or_default(),
            );
            if answer.as_ref().map(|answer| answer.fingerprint()).unwrap_or_default() != record.fingerprint {
                changes.push(Change {
                    key: asked.post.id,
                    question: exchange.question,
                    answer,
                    record,
                });
            } else if answer.is_some_and(|answer| record.is_gone(&answer, &homes)) {
                let label = exchange.question.label();
                notes.push(t!(self.look.language, "The text for “{label}” was removed after I committed it, and I did not restore it. Answer again in its thread to have it back.", "“{label}”对应的文本在提交后被删除，我没有恢复它。如需恢复，请在其讨论串中重新回答。"));
            }
        }
        changes
    }
}
