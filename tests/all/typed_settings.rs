//! Settings as people type them.

use crate::sandbox::people::{Opening, file};
use crate::support::*;

const YAML: &str = ".github/spec-refiner.yaml";

/// All that `review` prints in a project with a spec in `rfcs/` and one in `docs/`.
fn review_with(settings: Edit) -> String {
    let rfc = file("rfcs/7.md", fixture_text("export/spec.md"));
    let project = on_disk(&[export(), vec![rfc, settings]].concat());
    let data = tempfile::tempdir().unwrap();
    let output = program(data.path())
        .args(["review", "."])
        .current_dir(&project)
        .output()
        .unwrap();
    stdout(&output) + &stderr(&output)
}

#[test]
fn ordinary_variants_give_the_clean_files_result() {
    let clean = "include: ['rfcs/*.md']\nignore: ['docs/']\n";
    let expected = review_with(settings(clean));
    has(&expected, "rfcs/7.md");
    lacks(&expected, "docs/spec.md");
    assert_eq!(review_with(file(YAML, clean)), expected);
    for variant in [
        "include: rfcs/*.md\nignore: docs/",
        "include: [./rfcs/*.md]\nignore: [./docs/]",
        "include: [rfcs]\nignore: [docs]",
        "include: notes, rfcs\nignore: docs\nversion: \"1\"\nmax_rounds: '3'\ndrafts: no",
        "include: rfcs\nignore: docs\nmute:\nguidance:\nstart:\nopenspec:\n  version:\n",
    ] {
        assert_eq!(review_with(settings(variant)), expected, "{variant}");
    }
}

#[test]
fn a_mistake_is_told_in_plain_words_with_its_line() {
    for (text, told) in [
        ("ignore:\n  - *.md", "line 2: put quotes around"),
        ("drafts: true\ndrafts: false", "line 2: `drafts` is set twice"),
        ("mute:\n\t- data", "line 2: this line cannot be read as YAML"),
        ("```yaml\ndrafts: true\n```", "line 1: remove the ``` lines"),
        (
            "version: 1\nmute:\u{a0}\n  - data",
            "line 2: this line holds a no-break",
        ),
        ("version:\u{a0}1\n\nmute: data", "line 1: this line holds a no-break"),
        (
            "guidance: |\n  note:\u{a0}a\ndrafts: true\ndrafts: false",
            "line 4: `drafts` is set twice",
        ),
        ("language: ｚｈ", "full-width letters"),
        ("drafts:true", "line 1: write `key: value`"),
        (
            "version: 1\ndrafts: maybe",
            "line 2: in `drafts`, write `true` or `false`",
        ),
        ("round_size: 9", "between 1 and 8"),
        ("start: never", "`automatic` or `manual`, not `never`"),
        ("include: {a: b}", "write a list"),
        (
            "version: 1\nopenspec:\n  version: 1.13",
            "line 3: in `version`, the OpenSpec",
        ),
        (
            "openspec:\n  version: 1.13.2\nversion: 2",
            "line 3: in `version`, this release",
        ),
    ] {
        has(&review_with(settings(text)), told);
    }
}

#[test]
fn the_app_reads_and_checks_a_file_that_ends_in_yaml() {
    let team = Team::new();
    team.on_main(&[file(YAML, "start: manual")]);
    assert_eq!(team.open(&export()).reviews(), 0);
    let editing = team.open(&[file(YAML, "start: never")]);
    assert_eq!(editing.check().annotations[0]["path"], YAML);
}

#[test]
fn copilot_is_allowed_under_its_other_login() {
    let agent = "copilot-swe-agent[bot]";
    let team = Team::configured("allowed_bots: [Copilot]\ncommit_when_answered: true\nmax_questions: 1");
    let pull = team.open_as(agent, &export(), Opening::default());
    pull.threads()[0].reply_as(agent, "30 days");
    has(&pull.file(REFINED), "30 days");
}
