//! What the model is given to ask from. What changes least comes first, for the provider's cache.

use super::brief::{self, Brief};
use crate::interview::question::Question;
use crate::interview::thread::Thread;
use crate::model::block::block;
use crate::model::lookups;
use crate::model::session::Job;
use crate::repository::{Access, Tree};
use crate::spec::changes::{Focus, covers};
use crate::spec::layout::Target;

const MOST_FINDINGS: usize = 20;
const MOST_CHANGED_FILES: usize = 100;
const MAP_BYTES: usize = 7000;
/// With look-ups, the model can fetch what does not fit.
const CONTEXT_BYTES: usize = 36_000;

pub struct Task<'a> {
    pub job: &'a Job,
    pub brief: Brief<'a>,
    pub findings: &'a [Question],
    pub threads: &'a [Thread],
    pub focus: Option<&'a Focus>,
    pub tree: Option<&'a Tree>,
    /// The other files that the pull request changes.
    pub changed_code: &'a [String],
    /// Tells this spec from every other in the cache.
    pub place: String,
}

pub async fn with_the_repository(task: &Task<'_>, tree: &Tree, spec: &str) -> String {
    let path = task.brief.package.target.path();
    let target = Target::file(path.strip_prefix(task.brief.root).unwrap_or(path));
    let changed = task
        .changed_code
        .iter()
        .filter(|path| tree.has(path))
        .take(MOST_CHANGED_FILES);
    let caution = match tree.access {
        Access::Whole => "",
        Access::ByApi => "This repository is large: a search covers 200 files, so name a small folder in each.\n\n",
    };
    [
        task.brief.opening(),
        block("map", "", &lookups::map(tree, "", MAP_BYTES)),
        block("records", "", &lookups::records(tree, &target)),
        task.brief.context(CONTEXT_BYTES),
        spec.to_owned(),
        block(
            "named-in-the-spec",
            "",
            &lookups::mentions(tree, task.brief.package).await,
        ),
        block(
            "code-changed-with-the-spec",
            "",
            &changed.map(|path| format!("{path}\n")).collect::<String>(),
        ),
        notes(task, spec, MOST_FINDINGS),
        caution.to_owned(),
    ]
    .concat()
}

pub fn without_look_ups(task: &Task<'_>, part: &str, budget: usize) -> String {
    let notes = notes(task, part, MOST_FINDINGS.min(budget / 1000));
    [
        task.brief.opening(),
        task.brief.context(budget / 4),
        part.to_owned(),
        notes,
    ]
    .concat()
}

/// The findings, the changed lines and the interview so far, as far as they bear on `part`.
fn notes(task: &Task<'_>, part: &str, most_findings: usize) -> String {
    // The stock concerns would only lead a model away from what is particular to this spec.
    let here = task
        .findings
        .iter()
        .filter(|finding| finding.is_weighty() && part.contains(&finding.quote));
    let line = |finding: &Question| format!("[{}] {} (at “{}”)\n", finding.id, finding.question, finding.quote);
    let findings: String = here.take(most_findings).map(line).collect();
    let has_outline = task
        .findings
        .iter()
        .any(|it| it.rule.is_about_the_copy() && part.contains(&it.quote));
    [
        block("findings", "", &findings),
        if has_outline {
            include_str!("prompts/outline.md")
        } else {
            ""
        }
        .to_owned(),
        changed_lines(task, part),
        brief::history(task.threads),
    ]
    .concat()
}

fn changed_lines(task: &Task<'_>, part: &str) -> String {
    let mut blocks = String::new();
    for document in task.brief.package.documents.iter().filter(|_| task.focus.is_some()) {
        let changed = document
            .numbered()
            .filter(|(number, _)| covers(task.focus, &document.path, *number));
        let lines: String = changed
            .filter(|(_, line)| part.contains(line))
            .map(|(_, line)| format!("{line}\n"))
            .collect();
        blocks += &block("changed", &document.path, &lines);
    }
    blocks
}
