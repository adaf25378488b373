//! `review`, `check` and `demo` on local files.

use crate::sandbox::people::file;
use crate::support::*;
use serde_json::Value;
use std::path::Path;
use std::process::Output;

pub fn run(folder: &Path, arguments: &[&str]) -> Output {
    program(tempfile::tempdir().unwrap().path())
        .args(arguments)
        .current_dir(folder)
        .output()
        .unwrap()
}

pub fn json(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

#[test]
fn review_finds_every_spec_under_a_root_and_quotes_its_lines() {
    let project = on_disk(
        &[
            invitations(),
            export(),
            fixture("kiro", ""),
            vec![file("node_modules/x/spec.md", "TBD")],
        ]
        .concat(),
    );
    let review = json(&run(project.path(), &["review", ".", "--max", "2", "--format", "json"]));
    assert_eq!(
        (
            review["specs"].as_array().unwrap().len(),
            review["questions"].as_array().unwrap().len()
        ),
        (3, 5)
    );
    for question in review["questions"].as_array().unwrap() {
        let text = std::fs::read_to_string(project.path().join(question["path"].as_str().unwrap())).unwrap();
        has(
            text.lines()
                .nth(question["line"].as_u64().unwrap() as usize - 1)
                .unwrap(),
            question["quote"].as_str().unwrap(),
        );
    }
    let text = stdout(&run(&project.path().join(CHANGE), &["review", "."]));
    has(&text, "│ ");
    has(&text, "missing ");
    lacks(&text, "\u{1b}");
}

#[test]
fn check_exits_0_1_or_2() {
    let (valid, invalid) = (on_disk(&invitations()), on_disk(&invitations_with("SHALL add", "adds")));
    assert_eq!(run(valid.path(), &["check", CHANGE]).status.code(), Some(0));
    let output = run(invalid.path(), &["check", CHANGE, "--format", "json"]);
    assert_eq!(
        (
            output.status.code(),
            &json(&output)["issues"][0]["path"],
            &json(&output)["issues"][0]["line"]
        ),
        (Some(1), &DELTA.into(), &14.into())
    );
    let without_node = program(valid.path())
        .args(["check", CHANGE])
        .current_dir(&valid)
        .env_remove("SPEC_REFINER_OPENSPEC")
        .env("PATH", "/nonexistent")
        .output()
        .unwrap();
    assert_eq!(without_node.status.code(), Some(2));
    has(&stderr(&without_node), "install Node");
}

#[test]
fn bad_input_is_named() {
    let project = on_disk(
        &[
            export(),
            vec![
                file("old/spec.md", b"\xff\xfeA\0"),
                file("a.json", "{"),
                file("b.json", r#"{"questions": [{"reply": "x"}]}"#),
                file("empty/.keep", ""),
            ],
        ]
        .concat(),
    );
    for (arguments, cause) in [
        (&["review", "missing.md"][..], "cannot open missing.md"),
        (&["review", "empty"], "no spec.md"),
        (&["review", "old/spec.md"], "UTF-16"),
        (&["interview", "docs", "--answers", "a.json"], "a.json is not JSON"),
        (&["interview", "docs", "--answers", "b.json"], "needs an \"id\""),
        (&["interview", ".", "--answers", "b.json"], "name one of"),
    ] {
        let output = run(project.path(), arguments);
        assert_eq!(output.status.code(), Some(2));
        has(&stderr(&output), cause);
    }
}

#[test]
fn the_demo_plays_a_pull_request_to_a_green_check() {
    let output = run(tempfile::tempdir().unwrap().path(), &["demo"]);
    assert!(output.status.success(), "{output:?}");
    [
        "GitHub is a stand-in",
        "mona replies: 7 days",
        "+#### Scenario: ",
        ": success",
    ]
    .iter()
    .for_each(|part| has(&stdout(&output), part));
}

#[test]
fn help_version_and_completions_are_there() {
    has(&stdout(&run(Path::new("."), &["--help"])), "Exit codes: ");
    has(&stdout(&run(Path::new("."), &["--version"])), env!("CARGO_PKG_VERSION"));
    has(&stdout(&run(Path::new("."), &["completions", "bash"])), "--answers");
}
