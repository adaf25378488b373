//! Adds tasks to a change, in the numbering and reference style of its task list.

use super::draft::Draft;
use super::section::{add_block, own_blocks};
use crate::messages::message;
use crate::spec::document::{Block, Document};
use crate::spec::language::Language;
use crate::spec::schema::Part;
use crate::spec::text::re;

/// How the task for a scenario starts, by which it is found again.
fn scenario_task(language: Language, scenario: &str) -> String {
    message!(language, "writing-scenario-task-start", scenario)
}

pub fn add_for_scenario(draft: &mut Draft<'_>, scenario: &str, requirement: &str) {
    let start = scenario_task(draft.language, scenario);
    let text = message!(draft.language, "writing-scenario-task", start, requirement);
    add(draft, &text, requirement);
}

/// Adds a task to the group of refinements, unless the list has it or the schema has no list.
pub fn add(draft: &mut Draft<'_>, text: &str, requirement: &str) {
    let Some(path) = draft.package.path_for(Part::Tasks) else {
        return;
    };
    let empty = Document::parse(&path, String::new());
    let document = draft.get(&path).unwrap_or(&empty);
    if document.text.contains(text) {
        return;
    }
    let title = message!(draft.language, "writing-task-group");
    let group = document.headings().find(|(_, heading)| heading.text.ends_with(&title));
    let heading = group.map(|(_, heading)| heading);
    let tasks = group.map_or(&[][..], |(index, _)| own_blocks(document, index));
    let number = group_number(document, heading);
    let id = number
        .map(|number| format!("{number}.{} ", next_task_number(tasks)))
        .unwrap_or_default();
    let line = format!(
        "{} [ ] {id}{text}{}",
        bullet(document),
        reference(document, requirement)
    );
    if let Some(after) = tasks.last().map(|task| task.last) {
        draft.insert(&path, after, &[line]);
    } else if let Some(after) = heading.map(|heading| heading.last) {
        add_block(draft, &path, Some(after), vec![line]);
    } else {
        let heading = match number {
            Some(number) => format!("## {number}. {title}"),
            None => format!("## {title}"),
        };
        add_block(draft, &path, None, vec![heading, String::new(), line]);
    }
}

/// The number in the group's heading, or else the next free one. None if the list does not number its tasks.
fn group_number(document: &Document, heading: Option<&Block>) -> Option<u32> {
    let is_numbered = document.len() == 0 || re!(r"(?m)^\s*[-*+] \[.\] \**[0-9]+\.[0-9]").is_match(&document.text);
    if !is_numbered {
        return None;
    }
    let own = heading.and_then(|heading| heading.text.split('.').next()?.parse::<u32>().ok());
    let used = re!(r"(?m)^(?:#+ +|\s*[-*+] \[.\] \**)([0-9]{1,6})[. ]").captures_iter(&document.text);
    let highest = used.filter_map(|found| found[1].parse::<u32>().ok()).max();
    Some(own.unwrap_or(highest.unwrap_or(0) + 1))
}

fn next_task_number(tasks: &[Block]) -> u32 {
    let used = tasks
        .iter()
        .filter_map(|task| re!(r"^\[.\] [0-9]+\.([0-9]{1,6})").captures(&task.text));
    let highest = used.filter_map(|found| found[1].parse::<u32>().ok()).max();
    highest.unwrap_or(0) + 1
}

fn bullet(document: &Document) -> String {
    let first = re!(r"(?m)^([-*+]) \[.\]").captures(&document.text);
    first.map_or("-".into(), |found| found[1].to_owned())
}

/// Where tasks carry references like `[#R12]`: the requirement's own, or else the next free one.
fn reference(tasks: &Document, requirement: &str) -> String {
    let used = re!(r"\[#([A-Z]+)([0-9]{1,6})\]").captures_iter(&tasks.text);
    let used = used.filter_map(|found| Some((found[2].parse::<u32>().ok()?, found[1].to_owned())));
    let Some((highest, family)) = used.max() else {
        return String::new();
    };
    let own = re!(r"([A-Z]+)([0-9]+)")
        .captures_iter(requirement)
        .find(|found| found[1] == family);
    match own {
        Some(own) => format!(" [#{}]", &own[0]),
        None => format!(" [#{family}{}]", highest + 1),
    }
}

/// Removes the task for a scenario, unless someone has ticked it.
pub fn remove(draft: &mut Draft<'_>, scenario: &str) {
    let Some(path) = draft.package.path_for(Part::Tasks) else {
        return;
    };
    let Some(tasks) = draft.get(&path) else { return };
    let start = scenario_task(draft.language, scenario);
    let found = tasks
        .numbered()
        .find(|(_, line)| line.contains(&start) && line.contains(" [ ] "));
    if let Some((number, _)) = found {
        draft.remove(&path, number..=number);
    }
}
