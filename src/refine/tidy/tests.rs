//! The right text for each habit. `tests/all/linters.rs` asks the real tools.

use super::after_edit;
use crate::analyzer::analyse;
use crate::analyzer::catalogue::Catalogue;
use crate::interview::answer::{Answer, Firmness};
use crate::refine::prose::inline;
use crate::refine::{Care, Output, start, withdraw, write};
use crate::spec::layout::Target;
use crate::spec::package::Package;

const PATH: &str = "spec.md";

fn package(text: &str) -> Package {
    let files = [(PATH.to_owned(), text.as_bytes().to_vec())];
    Package::new(Target::containing(PATH).unwrap(), files.into()).unwrap()
}

/// What becomes of `old` when `added` is put under its line `after`. Both count from below a title.
fn tidied(old: &str, after: usize, added: &str) -> String {
    let package = package(&format!("# Spec\n\n{old}"));
    let mut draft = start(&package, Output::InPlace, "2026-12-01");
    draft.insert(PATH, after + 2, &[added.to_owned()]);
    after_edit(&mut draft, PATH, package.document(PATH), &[]);
    draft.changes()[PATH].replacen("# Spec\n\n", "", 1)
}

#[test]
fn an_answers_marks_are_safe_and_read_the_same() {
    for (typed, written) in [
        ("<10 days, a < b, <=3 or <", r"\<10 days, a < b, \<=3 or \<"),
        ("{id}, `{id}` and a[0][1]", r"\{id}, `{id}` and a[0]\[1]"),
        ("2 * 3 in *.md or src/**/*.rs", r"2 \* 3 in \*.md or src/\*\*/\*.rs"),
        ("__init__, _id, snake_case", r"\_\_init\_\_, \_id, snake_case"),
        ("*one*, **two**, ***three***", "_one_, **two**, _**three**_"),
        ("see https://a.example/x_y.", "see `https://a.example/x_y`."),
        (
            "a@b.example, [c](https://d.example)",
            "`a@b.example`, [c](https://d.example)",
        ),
    ] {
        assert_eq!(inline(typed), written);
        assert_eq!(inline(written), written);
    }
}

#[test]
fn new_lines_follow_the_files_habits_and_no_others() {
    for (old, after, added, new) in [
        (
            "Text.\n",
            1,
            "## More\nWords.\n- a",
            "Text.\n\n## More\n\nWords.\n\n- a\n",
        ),
        ("## A\nText.\n", 2, "\n## B\nWords.", "## A\nText.\n\n## B\nWords.\n"),
        ("Text.\n", 1, "\n\nMore.\n", "Text.\n\nMore.\n"),
        ("* a\n", 1, "- b\n  - c", "* a\n* b\n  * c\n"),
        ("1. a\n2. c\n", 1, "2. b", "1. a\n2. b\n3. c\n"),
        ("1. a\n1. b\n", 2, "2. c", "1. a\n1. b\n1. c\n"),
        ("1. a\n5. c\n", 1, "2. b", "1. a\n2. b\n5. c\n"),
        ("- a\n", 1, "- <5 {b}", "- a\n- \\<5 \\{b}\n"),
        ("- {a}\n", 1, "- <5 {b}", "- {a}\n- \\<5 {b}\n"),
        ("- *a*\n", 1, "- _b_, 2 * 3", "- *a*\n- *b*, 2 \\* 3\n"),
        ("- _a_\n", 1, "- *b*", "- _a_\n- _b_\n"),
        ("Text.\n", 1, "\n```\n<5 *\n```", "Text.\n\n```\n<5 *\n```\n"),
    ] {
        assert_eq!(tidied(old, after, added), new);
    }
}

#[test]
fn a_table_is_realigned_only_if_it_was_aligned() {
    assert_eq!(
        tidied("| a   |   n |\n| --- | --: |\n| b   |   1 |\n", 3, "|保留期|3000|"),
        "| a      |    n |\n| ------ | ---: |\n| b      |    1 |\n| 保留期 | 3000 |\n"
    );
    assert_eq!(
        tidied("| a | n |\n|---|---|\n| b | 1 |\n", 3, "| longer | 2 |"),
        "| a | n |\n|---|---|\n| b | 1 |\n| longer | 2 |\n"
    );
}

#[test]
fn a_wrapped_entry_is_found_again() {
    let old = "# Export\n\n## Requirements\n\n- The export must be fast, also for the shops that have been with us for\n  many years.\n";
    let first = package(old);
    let question = analyse(&first, &Catalogue::built_in(), None, &[]).questions.remove(0);
    let answer = Answer {
        typed: None,
        reason: None,
        question,
        firmness: Firmness::Assumed,
        text: "It stops after nine tries - and keeps what was saved. ".repeat(4) + "Zebra.",
        choice: None,
        credits: Vec::new(),
    };
    let mut draft = start(&first, Output::InPlace, "2026-12-01");
    write(&mut draft, &answer, Care::Usual);
    let text = draft.changes().remove(PATH).unwrap();
    assert!(
        text.contains("Zebra") && text.lines().all(|line| line.chars().count() <= 80),
        "{text}"
    );

    let second = package(&text);
    let mut draft = start(&second, Output::InPlace, "2026-12-01");
    write(&mut draft, &answer, Care::Usual);
    assert!(draft.changes().is_empty());
    withdraw(&mut draft, &answer.question);
    let text = draft.changes().remove(PATH).unwrap();
    assert!(!text.contains("Zebra") && !text.contains("\n\n\n"), "{text}");
    assert!(text.contains("with us for\n  many years.\n"), "{text}");
}
