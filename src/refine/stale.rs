//! Finds the tasks that may still assume what an answer rejected.

use super::companions;
use super::draft::Draft;
use crate::interview::answer::{Answer, Firmness};
use crate::interview::decide;
use crate::spec::document::Document;
use crate::spec::package::Package;
use crate::spec::text::{re, shorten};
use crate::spec::words::{covered, is_filler, keywords, words};
use std::collections::HashSet;

const MOST: usize = 5;

/// The path, line and text of each of the author's tasks that names a rejected option.
pub fn stale_tasks(draft: &Draft<'_>, answer: &Answer) -> Vec<(String, usize, String)> {
    if answer.firmness != Firmness::Decided {
        return Vec::new();
    }
    let (rejected, lists) = (rejected(answer), task_lists(draft.package));
    let stale = lists.into_iter().flat_map(|list| stale_in(draft, list, &rejected));
    stale.take(MOST).collect()
}

fn stale_in(draft: &Draft<'_>, original: &Document, rejected: &[HashSet<String>]) -> Vec<(String, usize, String)> {
    let now = draft.get(&original.path).unwrap_or(original);
    let stale = |(number, line): (usize, &str)| {
        let task = re!(r"^\s*[-*+] \[.\] +(.*)").captures(line)?.get(1)?.as_str();
        let named = keywords(task);
        let assumes_one = rejected.iter().any(|option| covered(option, &named) > 0.5);
        (assumes_one && original.text.contains(line)).then(|| (now.path.clone(), number, shorten(task, 100)))
    };
    now.numbered().filter_map(stale).take(MOST).collect()
}

fn task_lists(package: &Package) -> Vec<&Document> {
    let own = package.documents.iter().filter(|it| package.is_task_list(it));
    let beside = companions::of(package).into_iter().filter(|it| it.name() == "tasks.md");
    own.chain(beside).collect()
}

/// For each rejected option, the words that tell it apart from the answer.
fn rejected(answer: &Answer) -> Vec<HashSet<String>> {
    let chosen = keywords(&answer.text);
    if answer.choice.is_some() {
        let shared = &chosen | &keywords(&answer.question.question);
        return decide::rejected(answer)
            .map(|option| &keywords(&option.text) - &shared)
            .collect();
    }
    let (taken, left): (Vec<String>, Vec<String>) = alternatives(&answer.question.quote)
        .into_iter()
        .partition(|word| chosen.contains(word));
    if taken.is_empty() {
        return Vec::new();
    }
    left.into_iter().map(|word| HashSet::from([word])).collect()
}

/// The words on both sides of each "or" in the author's own question.
fn alternatives(question: &str) -> Vec<String> {
    let stems = |text: &str| -> Vec<String> {
        let all = words(text).into_iter().map(|word| word.stem);
        all.filter(|stem| !is_filler(stem) && stem.chars().count() > 1)
            .collect()
    };
    let mut found = Vec::new();
    for joint in re!(r" or |还是|或者?").find_iter(question) {
        found.extend(stems(&question[..joint.start()]).pop());
        found.extend(stems(&question[joint.end()..]).into_iter().next());
    }
    found
}
