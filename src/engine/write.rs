//! Writes answers back, behind the gate: validation and the archive trial may not get worse.

use super::Engine;
use crate::gaps::question::{Home, Question};
use crate::interview::answer::Firmness;
use crate::model::write::{Order, propose};
use crate::openspec::{NotRun, Report};
use crate::refine::draft::Draft;
use crate::refine::proposed::{self, Edit};
use crate::refine::{self, Care, repair};
use crate::spec::language::t;
use crate::spec::package::Package;
use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub struct Written {
    /// The new text of each file that changes.
    pub changes: BTreeMap<String, String>,
    /// For each order, the lines written for it.
    pub lines: Vec<Vec<String>>,
    /// What people should know about how it went.
    pub notes: Vec<String>,
    /// The verdict on the result, for an OpenSpec change.
    pub report: Option<Result<Report, NotRun>>,
}

#[derive(Clone, Copy)]
enum Way<'a> {
    Edits(&'a [Edit]),
    Rules(Care),
}

impl<'a> Engine<'a> {
    pub async fn write_back(&self, orders: &[Order<'_>], withdrawn: &[&Question], date: &str) -> Written {
        let (language, mut start) = (
            self.package.language,
            refine::start(self.package, self.config.output, date),
        );
        if orders.is_empty() && withdrawn.is_empty() {
            return Written {
                notes: leftovers(&start, &[], &[]),
                ..Written::default()
            };
        }
        withdrawn
            .iter()
            .for_each(|question| refine::withdraw(&mut start, question));
        let before = self.check().await;
        let mut written = Written::default();
        if let Some(Err(reason)) = &before {
            written.notes.push(t!(language, "Validation did not run ({reason}), so the answers are notes in the proposal and design, and no requirement or task changed.", "校验未能运行（{reason}），因此回答只作为说明写入提案和设计，未改动任何需求或任务。"));
        }
        let mut verdict = before.clone().and_then(Result::ok);
        if verdict.as_ref().is_some_and(|report| !report.valid) {
            let mut repaired = start.clone();
            let count = repair::format(&mut repaired);
            if count > 0 && self.passes(&repaired, &mut verdict).await {
                written.notes.push(t!(
                    language,
                    "Repaired the format of {count} line(s) that OpenSpec rejected.",
                    "修复了 {count} 行被 OpenSpec 拒绝的格式。"
                ));
                start = repaired;
            }
        }
        let is_blind = matches!(before, Some(Err(_)));
        let proposed = if is_blind {
            Vec::new()
        } else {
            self.proposals(&start, orders).await
        };
        // The model's edits go first, since they were made for the files as they are now.
        let mut sequence: Vec<usize> = (0..orders.len()).collect();
        sequence.sort_by_key(|at| proposed.iter().position(|(own, _)| own == at).unwrap_or(usize::MAX));
        let edits: Vec<Option<Vec<Edit>>> = (0..orders.len())
            .map(|at| {
                proposed
                    .iter()
                    .find(|(own, _)| *own == at)
                    .map(|(_, edits)| edits.clone())
            })
            .collect();
        written.lines = vec![Vec::new(); orders.len()];
        let ways = |at: usize| {
            let bold = edits[at]
                .as_deref()
                .map(Way::Edits)
                .into_iter()
                .chain([Way::Rules(Care::Usual)]);
            bold.filter(|_| !is_blind)
                .chain([Way::Rules(Care::NotesOnly)])
                .collect::<Vec<_>>()
        };
        // All at once costs one validation. Only if that fails is each answer tried alone.
        let mut draft = start.clone();
        for (at, order) in sequence.iter().map(|&at| (at, &orders[at])) {
            written.lines[at] = ways(at)
                .into_iter()
                .find_map(|way| apply(&mut draft, order, way))
                .unwrap_or_default();
        }
        if !self.passes(&draft, &mut verdict).await {
            draft = start;
            for (at, order) in sequence.iter().map(|&at| (at, &orders[at])) {
                for way in ways(at) {
                    let mut next = draft.clone();
                    let Some(lines) = apply(&mut next, order, way) else {
                        continue;
                    };
                    let is_note = matches!(way, Way::Rules(Care::NotesOnly));
                    if self.passes(&next, &mut verdict).await || is_note {
                        let label = order.answer.question.label();
                        written.notes.extend(is_note.then(|| t!(language, "“{label}” would have broken validation or archiving as a requirement, so it is a note in the design.", "“{label}”若写成需求会破坏校验或归档，因此作为说明写入设计。")));
                        (draft, written.lines[at]) = (next, lines);
                        break;
                    }
                }
            }
        }
        written.notes.extend(leftovers(&draft, orders, &edits));
        Written {
            changes: draft.changes(),
            report: verdict.map(Ok).or(before),
            ..written
        }
    }

    /// Whether `draft` is no worse than `verdict`, which then becomes its verdict.
    async fn passes(&self, draft: &Draft<'_>, verdict: &mut Option<Report>) -> bool {
        let Some(before) = verdict.as_ref().filter(|_| !draft.changes().is_empty()) else {
            return true;
        };
        let Ok(package) = Package::new(self.package.target.clone(), draft.files()) else {
            return false;
        };
        let after = Engine {
            package: &package,
            ..*self
        }
        .check()
        .await
        .and_then(Result::ok);
        after
            .filter(|after| !after.is_worse_than(before))
            .map(|after| *verdict = Some(after))
            .is_some()
    }

    /// The model's edits. Open questions, assumptions and restored text follow fixed rules.
    async fn proposals(&self, draft: &Draft<'_>, orders: &[Order<'_>]) -> Vec<(usize, Vec<Edit>)> {
        let suits = |order: &Order<'_>| {
            matches!(order.answer.firmness, Firmness::Decided | Firmness::Excluded)
                && order.answer.question.home != Home::Restore
                && !refine::has_entry(draft, &order.answer.question)
        };
        let Some(session) = self.model else { return Vec::new() };
        let (places, chosen): (Vec<usize>, Vec<&Order<'_>>) =
            orders.iter().enumerate().filter(|(_, order)| suits(order)).unzip();
        propose(session, self.brief(), draft, &chosen)
            .await
            .into_iter()
            .map(|(at, edits)| (places[at], edits))
            .collect()
    }
}

/// Writes one answer and returns its new lines, unless the guards refuse the edits.
fn apply(draft: &mut Draft<'_>, order: &Order<'_>, way: Way<'_>) -> Option<Vec<String>> {
    let before = draft.clone();
    match way {
        Way::Rules(care) => refine::write(draft, order.answer, care),
        Way::Edits([]) => {}
        Way::Edits(edits) => {
            proposed::apply(draft, order.answer, edits, &order.superseded).ok()?;
            refine::log(draft, order.answer);
        }
    }
    Some(draft.added_since(&before).into_iter().map(|(_, line)| line).collect())
}

fn leftovers(draft: &Draft<'_>, orders: &[Order<'_>], edits: &[Option<Vec<Edit>>]) -> Vec<String> {
    let language = draft.language;
    let stands = |line: &String| {
        draft
            .documents()
            .iter()
            .any(|document| document.text.lines().any(|kept| kept == line))
    };
    let stale = orders.iter().zip(edits).filter(|(order, edits)| {
        edits.is_none() && !order.superseded.is_empty() && order.superseded.iter().all(stands)
    });
    let changed = stale.filter(|(order, _)| !order.superseded.concat().contains(&order.answer.text));
    let mut notes: Vec<String> = changed
        .map(|(order, _)| {
            t!(
                language,
                "The text for the earlier answer to “{}” is still there; remove it if it no longer holds.",
                "“{}”的旧回答对应的文本仍在；如已不适用，请删除。",
                order.answer.question.label()
            )
        })
        .collect();
    let missing = refine::missing_from_copy(draft);
    notes.extend((missing > 0).then(|| {
        t!(
            language,
            "{missing} passage(s) of the original are not in {}, because one of the two was edited since.",
            "原文有 {missing} 段不在 {} 中，因为其中一个文件后来被修改过。",
            draft.home()
        )
    }));
    notes
}
