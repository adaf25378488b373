//! The compiler cannot see names in the Fluent files, so these tests hold them against the source.

use super::{FOLDERS, languages};
use crate::spec::text::re;
use include_dir::Dir;
use std::collections::{BTreeMap, BTreeSet};

/// Each message's name with its variables.
fn catalogue(folder: &Dir) -> BTreeMap<String, BTreeSet<String>> {
    let text: String = folder
        .files()
        .map(|file| format!("\n{}", file.contents_utf8().unwrap()))
        .collect();
    let entries = re!(r"(?m)^([a-z][a-z0-9-]*) =(.*(?:\n(?: .*)?)*)").captures_iter(&text);
    let variables = |body: &str| {
        re!(r"\{ *\$(\w+)")
            .captures_iter(body)
            .map(|found| found[1].to_owned())
            .collect()
    };
    entries
        .map(|entry| (entry[1].to_owned(), variables(&entry[2])))
        .collect()
}

fn english() -> BTreeMap<String, BTreeSet<String>> {
    catalogue(FOLDERS.get_dir("en").unwrap())
}

fn source() -> String {
    let mut pending = vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src")];
    let mut text = String::new();
    while let Some(path) = pending.pop() {
        match std::fs::read_dir(&path) {
            Ok(children) => pending.extend(children.map(|child| child.unwrap().path())),
            Err(_) if path.extension().is_some_and(|it| it == "rs") => text += &std::fs::read_to_string(path).unwrap(),
            Err(_) => {}
        }
    }
    text
}

/// The names of the arguments in the rest of a macro's call.
fn arguments(rest: &str) -> BTreeSet<String> {
    let (mut depth, mut outermost) = (0, String::new());
    for c in rest.chars() {
        match c {
            ')' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => outermost.push(c),
            _ => {}
        }
    }
    re!(r",\s*(\w+)")
        .captures_iter(&outermost)
        .map(|found| found[1].to_owned())
        .collect()
}

#[test]
fn every_language_loads_and_has_the_english_names_and_variables() {
    assert_eq!(languages().count(), FOLDERS.dirs().count());
    for folder in FOLDERS.dirs() {
        let own = catalogue(folder);
        assert!(
            own.keys().all(|name| english().contains_key(name)),
            "{:?}",
            folder.path()
        );
        for (name, variables) in english() {
            // The commit message is English in every repository.
            assert!(
                own.get(&name) == Some(&variables) || name.starts_with("commit-"),
                "{:?} {name}",
                folder.path()
            );
        }
    }
}

#[test]
fn every_call_names_a_message_and_gives_its_variables() {
    let (source, english) = (source(), english());
    for call in re!(r#"message!\(\s*[\w.:()]+,\s*"([^"]+)""#).captures_iter(&source) {
        let given = arguments(&source[call.get_match().end()..]);
        assert_eq!(english.get(&call[1]), Some(&given), "{}", &call[1]);
    }
}

#[test]
fn every_message_is_used() {
    let source = source();
    let unused: Vec<String> = english()
        .into_keys()
        .filter(|name| !source.contains(&format!("\"{name}\"")))
        .collect();
    assert_eq!(unused, [""; 0]);
}
