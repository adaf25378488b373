//! Writes confirmed behaviour into the delta specs of an OpenSpec change, or into a main spec.

use super::draft::Draft;
use super::placement::Placement;
use super::prose::inline;
use super::section::add_block;
use super::shape::{self, Heads};
use super::tasks;
use crate::interview::answer::Answer;
use crate::interview::question::{Question, Rule};
use crate::messages::message;
use crate::spec::layout::is_change_id;
use crate::spec::package::Package;
use crate::spec::requirement::{Requirement, requirements};
use crate::spec::text::{re, squash};
use crate::spec::words::{covered, keywords};

/// Adds the answer as the last scenario of its requirement, and to a change a task to implement it.
pub fn add_scenario(draft: &mut Draft<'_>, answer: &Answer) -> Placement {
    let Some(requirement) = requirement_for(draft, &answer.question) else {
        return Placement::Unplaced;
    };
    let heads = Heads::of(draft.language, &answer.question);
    if has_scenario(&requirement, &heads.label) {
        return Placement::Unplaced;
    }
    let name = requirement.name.clone();
    let when = if heads.when.is_empty() {
        first_trigger(&requirement).unwrap_or_else(|| message!(draft.language, "writing-when-it-applies", name))
    } else {
        heads.when.clone()
    };
    let mut lines = shape::scenario(&heads.label, &when, answer);
    if has_gap_under_headings(&requirement) {
        lines.insert(1, String::new());
    }
    let path = requirement.document.path.clone();
    let after = requirement.last;
    add_block(draft, &path, Some(after), lines);
    if draft.package.target.as_change().is_some() {
        tasks::add_for_scenario(draft, &heads.label, &name);
    }
    Placement::Written
}

fn has_scenario(requirement: &Requirement<'_>, name: &str) -> bool {
    requirement.scenarios.iter().any(|scenario| scenario.name == name)
}

/// The first one-line WHEN step among the requirement's scenarios.
fn first_trigger(requirement: &Requirement<'_>) -> Option<String> {
    let lines = requirement
        .scenarios
        .iter()
        .flat_map(|scenario| scenario.first..=scenario.last);
    let blocks = lines.filter_map(|line| requirement.document.block_at(line));
    let found = blocks
        .filter(|block| block.first == block.last)
        .find_map(|block| re!(r"(?i)^\W*when\W*:?\s+(.+)").captures(&block.text))?;
    Some(inline(&found[1]))
}

/// Whether the author leaves an empty line between a scenario's heading and its steps.
fn has_gap_under_headings(requirement: &Requirement<'_>) -> bool {
    let Some(last) = requirement.scenarios.last() else {
        return false;
    };
    requirement.document.line(last.first + 1).trim().is_empty()
}

/// Starts the delta spec of a capability that has none.
pub fn add_capability(draft: &mut Draft<'_>, answer: &Answer) -> Placement {
    let question = &answer.question;
    let name = &question.subject;
    let path = format!("{}/specs/{name}/spec.md", draft.package.target.path());
    let is_valid_name = name.split('/').all(is_change_id);
    if question.rule != Rule::CapabilityWithoutDelta || !is_valid_name || draft.get(&path).is_some() {
        return Placement::Unplaced;
    }
    let title = Heads::of(draft.language, question).label;
    let body = message!(draft.language, "writing-capability", name);
    let when = message!(draft.language, "writing-when-it-is-used", name);
    let scenario = shape::scenario(&title, &when, answer).join("\n");
    draft.put(
        &path,
        format!("## ADDED Requirements\n\n### Requirement: {title}\n{body}\n\n{scenario}\n"),
    );
    tasks::add_for_scenario(draft, &title, &title);
    Placement::Written
}

/// Copies a dropped scenario or sentence back from the main spec.
pub fn restore(draft: &mut Draft<'_>, question: &Question) -> Placement {
    let mut placement = Placement::Written;
    for lost in question.subject.lines() {
        if restore_one(draft, question, lost) == Placement::Unplaced {
            placement = Placement::Unplaced;
        }
    }
    placement
}

fn restore_one(draft: &mut Draft<'_>, question: &Question, lost: &str) -> Placement {
    let Some(new) = requirement_for(draft, question) else {
        return Placement::Unplaced;
    };
    let Some(old) = in_main_spec(draft.package, &new) else {
        return Placement::Unplaced;
    };

    let path = new.document.path.clone();
    if let Some(scenario) = old.scenarios.iter().find(|scenario| scenario.name == lost) {
        if !has_scenario(&new, lost) {
            let lines = (scenario.first..=scenario.last)
                .map(|line| old.document.line(line).to_owned())
                .collect();
            let after = new.last;
            add_block(draft, &path, Some(after), lines);
        }
        return Placement::Written;
    }
    if !squash(&old.text()).contains(lost) {
        return Placement::Unplaced;
    }
    if !squash(&new.text()).contains(lost) {
        let after = new.body().last().map_or(new.first, |block| block.last);
        add_block(draft, &path, Some(after), vec![inline(lost)]);
    }
    Placement::Written
}

/// The requirement of the main spec that `changed` takes the place of.
fn in_main_spec<'a>(package: &'a Package, changed: &Requirement<'_>) -> Option<Requirement<'a>> {
    let capability = package.target.capability(&changed.document.path)?;
    requirements(package.main_spec(capability)?)
        .into_iter()
        .find(|old| old.name == changed.name)
}

/// The requirement that the question stands in, or else the one that is clearly about the same.
fn requirement_for<'a>(draft: &'a Draft<'_>, question: &Question) -> Option<Requirement<'a>> {
    let candidates = extendable_requirements(draft);
    if let Some(line) = draft.get(&question.path).and_then(|document| question.locate(document))
        && let Some(around) = candidates
            .iter()
            .find(|it| it.document.path == question.path && it.holds(line))
    {
        return Some(around.clone());
    }
    if question.rule == Rule::CapabilityWithoutDelta {
        return None;
    }
    let scored = candidates
        .into_iter()
        .map(|requirement| (fit(question, &requirement), requirement));
    let (score, best) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (score >= 0.6).then_some(best)
}

/// The added and modified requirements or those of a main spec, but for those with a fence or comment left open.
fn extendable_requirements<'a>(draft: &'a Draft<'_>) -> Vec<Requirement<'a>> {
    let (mut found, is_main) = (Vec::new(), draft.package.target.as_main_spec().is_some());
    for document in draft.documents() {
        if is_main || draft.package.target.capability(&document.path).is_some() {
            found.extend(requirements(document));
        }
    }
    found.retain(|it| (is_main || it.is_live()) && !it.blocks.iter().any(|block| block.unclosed));
    found
}

/// How far a question and a requirement share their words.
fn fit(question: &Question, requirement: &Requirement<'_>) -> f32 {
    let subject = keywords(&question.subject);
    let context = keywords(&format!("{} {}", question.context, question.label()));
    let name = keywords(&requirement.name);
    let words = keywords(&requirement.text());
    covered(&context, &words) + 0.3 * covered(&subject, &words) + 0.3 * covered(&name, &context)
}
