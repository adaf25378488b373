//! Merges an answer into an OpenSpec change. Only confirmed behaviour goes into a delta spec.

use super::draft::Draft;
use super::entry::{self, Heads};
use super::prose::inline;
use super::section::{self, Section, add_block};
use super::{Care, blank, tasks};
use crate::gaps::question::{Home, Question};
use crate::gaps::topic::Topic;
use crate::interview::answer::{Answer, Firmness};
use crate::spec::language::t;
use crate::spec::layout::is_change_id;
use crate::spec::requirement::{Requirement, requirements};
use crate::spec::text::{re, squash, uncapitalise};
use crate::spec::words::{covered, keywords, length};

pub fn write(draft: &mut Draft<'_>, answer: &Answer, care: Care) {
    let (question, language) = (&answer.question, draft.language);
    let (proposal, design) = (draft.part("proposal.md"), draft.part("design.md"));
    let item = [entry::item(language, answer)];
    let is_product = question.home == Home::Proposal;
    let note = if is_product { &proposal } else { &design };
    match answer.firmness {
        Firmness::Open if question.rule == "open-question" && question.home == Home::Design => return,
        Firmness::Open => return section::add(draft, note, Section::Open, &item),
        Firmness::Assumed => return section::add(draft, &design, Section::Assumptions, &item),
        Firmness::Excluded => return section::add(draft, &proposal, Section::Excluded, &item),
        Firmness::Decided => {}
    }
    let is_filled = blank::fill(draft, answer, care) && question.rule != "open-question";
    let is_placed = care == Care::Usual
        && match question.home {
            Home::Behaviour if is_filled && (question.rule == "placeholder" || length(&answer.text) <= 4) => true,
            Home::Behaviour => add_scenario(draft, answer) || add_capability(draft, answer) || is_filled,
            Home::Restore => answer.choice.as_deref() == Some("A") && restore(draft, question),
            // The number of a task that exists is a note, not a new task.
            Home::Tasks if re!(r"(?i)^(task )?[0-9.]+$").is_match(&answer.text) => false,
            Home::Tasks => {
                tasks::add(
                    draft,
                    &t!(
                        language,
                        "{}: {}",
                        "{}：{}",
                        inline(question.label()),
                        inline(&answer.text)
                    ),
                    &question.subject,
                );
                true
            }
            Home::Proposal | Home::Design => is_filled,
        };
    if is_placed {
        return;
    }
    let section = match (question.category, is_product) {
        (Topic::Goals, true) => Section::Goals,
        (Topic::Operations, true) => Section::Rollout,
        (Topic::Acceptance, true) => Section::Risks,
        (_, true) => Section::Scope,
        (Topic::FailureModes | Topic::Complexity, _) => Section::Failures,
        (Topic::Data, _) => Section::Data,
        (Topic::Interfaces, _) => Section::Interfaces,
        (Topic::Security, _) => Section::Security,
        (Topic::Operations, _) => Section::Operations,
        (Topic::Acceptance, _) => Section::Testing,
        _ => Section::Decisions,
    };
    section::add(
        draft,
        note,
        section,
        &if is_product {
            item.to_vec()
        } else {
            entry::decision(language, answer)
        },
    );
}

/// The requirement that the question stands in, or else the one that is clearly about the same.
fn requirement_for<'a>(draft: &'a Draft<'_>, question: &Question) -> Option<Requirement<'a>> {
    let deltas = draft
        .documents()
        .into_iter()
        .filter(|d| draft.package.target.capability(&d.path).is_some());
    let live: Vec<Requirement<'a>> = deltas
        .flat_map(requirements)
        .filter(|r| r.is_live() && !r.blocks.iter().any(|b| b.unclosed))
        .collect();
    let line = draft.get(&question.path).and_then(|document| question.locate(document));
    let around = live
        .iter()
        .find(|r| r.document.path == question.path && line.is_some_and(|line| r.holds(line)));
    let (subject, context) = (
        keywords(&question.subject),
        keywords(&format!("{} {}", question.context, question.label())),
    );
    let fit = |requirement: &Requirement<'_>| {
        let words = keywords(&requirement.text());
        covered(&context, &words)
            + 0.3 * covered(&subject, &words)
            + 0.3 * covered(&keywords(&requirement.name), &context)
    };
    let nearest = live
        .iter()
        .map(|requirement| (fit(requirement), requirement))
        .max_by(|a, b| a.0.total_cmp(&b.0));
    around
        .or(nearest
            .filter(|(fit, _)| *fit >= 0.6 && question.rule != "capability-without-delta")
            .map(|(_, r)| r))
        .cloned()
}

fn add_scenario(draft: &mut Draft<'_>, answer: &Answer) -> bool {
    let Some(requirement) = requirement_for(draft, &answer.question) else {
        return false;
    };
    let heads = Heads::of(draft.language, &answer.question);
    if requirement
        .scenarios
        .iter()
        .any(|scenario| scenario.name == heads.label)
    {
        return false;
    }
    let steps = requirement
        .scenarios
        .iter()
        .flat_map(|scenario| scenario.first..=scenario.last);
    let mut triggers = steps.filter_map(|line| {
        let block = requirement
            .document
            .block_at(line)
            .filter(|block| block.first == block.last)?;
        re!(r"(?i)^\W*when\W*:?\s+(.+)")
            .captures(&block.text)
            .map(|found| inline(&found[1]))
    });
    let usual = || t!(draft.language, "“{}” applies", "适用“{}”", requirement.name);
    let when = Some(heads.when)
        .filter(|when| !when.is_empty())
        .or_else(|| triggers.next())
        .unwrap_or_else(usual);
    let is_spaced = requirement
        .scenarios
        .last()
        .is_some_and(|last| requirement.document.line(last.first + 1).trim().is_empty());
    let (path, name, last) = (
        requirement.document.path.clone(),
        requirement.name.clone(),
        requirement.last,
    );
    add_block(
        draft,
        &path,
        Some(last),
        scenario(&heads.label, &when, answer, is_spaced),
    );
    tasks::add_for_scenario(draft, &heads.label, &name);
    true
}

fn scenario(name: &str, when: &str, answer: &Answer, is_spaced: bool) -> Vec<String> {
    let gap = is_spaced.then(String::new);
    let steps = [
        format!("- **WHEN** {when}"),
        format!("- **THEN** {}", inline(&answer.text)),
    ];
    [format!("#### Scenario: {name}")]
        .into_iter()
        .chain(gap)
        .chain(steps)
        .collect()
}

/// Starts the delta spec of a capability that has none.
fn add_capability(draft: &mut Draft<'_>, answer: &Answer) -> bool {
    let (question, language) = (&answer.question, draft.language);
    let (name, heads) = (&question.subject, Heads::of(language, question));
    let path = format!("{}/specs/{name}/spec.md", draft.package.target.path());
    if question.rule != "capability-without-delta" || !name.split('/').all(is_change_id) || draft.get(&path).is_some() {
        return false;
    }
    let title = &heads.label;
    let body = t!(
        language,
        "The system SHALL provide `{name}` as its scenarios describe.",
        "系统 SHALL 按以下场景提供 `{name}`。"
    );
    let when = t!(language, "`{name}` is used", "使用 `{name}`");
    let steps = scenario(title, &uncapitalise(&when), answer, false).join("\n");
    draft.put(
        &path,
        format!("## ADDED Requirements\n\n### Requirement: {title}\n{body}\n\n{steps}\n"),
    );
    tasks::add_for_scenario(draft, title, title);
    true
}

/// Copies a dropped sentence or scenario back from the main spec.
fn restore(draft: &mut Draft<'_>, question: &Question) -> bool {
    let Some(new) = requirement_for(draft, question) else {
        return false;
    };
    let main = draft
        .package
        .target
        .capability(&new.document.path)
        .and_then(|name| draft.package.main_spec(name));
    let Some(old) = main
        .map(requirements)
        .unwrap_or_default()
        .into_iter()
        .find(|old| old.name == new.name)
    else {
        return false;
    };
    let (lost, path) = (&question.subject, new.document.path.clone());
    let (after, lines) = match old.scenarios.iter().find(|scenario| scenario.name == *lost) {
        Some(_) if new.scenarios.iter().any(|scenario| scenario.name == *lost) => return true,
        Some(scenario) => (
            new.last,
            (scenario.first..=scenario.last)
                .map(|line| old.document.line(line).to_owned())
                .collect(),
        ),
        None if !squash(&old.text()).contains(lost.as_str()) => return false,
        None if squash(&new.text()).contains(lost.as_str()) => return true,
        None => (
            new.body().last().map_or(new.first, |block| block.last),
            vec![inline(lost)],
        ),
    };
    add_block(draft, &path, Some(after), lines);
    true
}
