//! Adds tasks to a change, in the numbering and reference style of its task list.

use super::draft::Draft;
use super::section::{add_block, own_blocks};
use crate::spec::document::Document;
use crate::spec::language::{Language, t};
use crate::spec::text::re;

fn scenario_task(language: Language, scenario: &str) -> String {
    t!(language, "Implement the scenario “{scenario}”", "实现场景“{scenario}”")
}

pub fn add_for_scenario(draft: &mut Draft<'_>, scenario: &str, requirement: &str) {
    let start = scenario_task(draft.language, scenario);
    let text = t!(
        draft.language,
        "{start} of “{requirement}”; verify it with a test that follows its WHEN and THEN",
        "{start}（需求“{requirement}”）；按其 WHEN 和 THEN 编写测试来验证"
    );
    add(draft, &text, requirement);
}

/// Adds a task to the group of refinements, unless the list has it.
pub fn add(draft: &mut Draft<'_>, text: &str, requirement: &str) {
    let (path, title) = (draft.part("tasks.md"), t!(draft.language, "Refinements", "细化补充"));
    let empty = Document::parse(&path, String::new());
    let document = draft.get(&path).unwrap_or(&empty);
    if document.text.contains(text) {
        return;
    }
    let numbers = |pattern: &regex::Regex| {
        pattern
            .captures_iter(&document.text)
            .filter_map(|found| found[1].parse::<u32>().ok())
            .max()
    };
    let highest = numbers(re!(r"(?m)^(?:#+ +|\s*[-*+] \[.\] \**)([0-9]{1,6})[. ]"));
    let is_numbered = document.len() == 0 || re!(r"(?m)^\s*[-*+] \[.\] \**[0-9]+\.[0-9]").is_match(&document.text);
    let group = document.headings().find(|(_, heading)| heading.text.ends_with(&title));
    let own_number = group.and_then(|(_, heading)| heading.text.split('.').next()?.parse::<u32>().ok());
    let number = own_number.unwrap_or(highest.unwrap_or(0) + 1);
    let tasks = group.map_or(&[][..], |(index, _)| own_blocks(document, index));
    let taken = tasks.iter().filter_map(|task| {
        re!(r"^\[.\] [0-9]+\.([0-9]{1,6})").captures(&task.text)?[1]
            .parse::<u32>()
            .ok()
    });
    let id = if is_numbered {
        format!("{number}.{} ", taken.max().unwrap_or(0) + 1)
    } else {
        String::new()
    };
    let bullet = re!(r"(?m)^([-*+]) \[.\]")
        .captures(&document.text)
        .map_or("-".into(), |found| found[1].to_owned());
    let line = format!("{bullet} [ ] {id}{text}{}", reference(document, requirement));
    match (group, tasks.last()) {
        (_, Some(last)) => draft.insert(&path, last.last, &[line]),
        (Some((_, heading)), None) => add_block(draft, &path, Some(heading.last), vec![line]),
        (None, None) => {
            let heading = if is_numbered {
                format!("## {number}. {title}")
            } else {
                format!("## {title}")
            };
            add_block(draft, &path, None, vec![heading, String::new(), line]);
        }
    }
}

/// Where tasks carry references like `[#R12]`: the requirement's own, or else the next free one.
fn reference(tasks: &Document, requirement: &str) -> String {
    let used = re!(r"\[#([A-Z]+)([0-9]{1,6})\]").captures_iter(&tasks.text);
    let Some((highest, family)) = used
        .filter_map(|found| Some((found[2].parse::<u32>().ok()?, found[1].to_owned())))
        .max()
    else {
        return String::new();
    };
    let own = re!(r"([A-Z]+)([0-9]+)")
        .captures_iter(requirement)
        .find(|found| found[1] == family);
    format!(
        " [#{}]",
        own.map_or_else(|| format!("{family}{}", highest + 1), |found| found[0].to_owned())
    )
}

/// Removes the task for a scenario, unless someone has ticked it.
pub fn remove(draft: &mut Draft<'_>, scenario: &str) {
    let (path, start) = (draft.part("tasks.md"), scenario_task(draft.language, scenario));
    let found = draft.get(&path).and_then(|tasks| {
        tasks
            .numbered()
            .find(|(_, line)| line.contains(&start) && line.contains(" [ ] "))
    });
    if let Some((number, _)) = found {
        draft.remove(&path, number..=number);
    }
}
