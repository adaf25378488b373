//! Messages name the cause and the next step.

use crate::sandbox::people::file;
use crate::support::*;

const MAIN: &str = "openspec/specs/notes/spec.md";
const OWN: &str = "openspec/changes/second/specs/notes/spec.md";
const PURPOSE: &str = "## Purpose\n\nNotes let a member keep what they want to remember about a project.\n\n";

fn section(title: &str, name: &str) -> String {
    format!(
        "## {title}\n\n### Requirement: {name}\nThe app SHALL keep notes.\n\n\
         #### Scenario: Saved\n- **WHEN** a note is saved\n- **THEN** it is listed\n"
    )
}

#[test]
fn the_terminal_names_the_file_that_blocks_archiving() {
    let (old, added) = (section("Requirements", "Keep"), section("ADDED Requirements", "Pin"));
    let in_main = format!("the fault is in the main spec `{MAIN}`");
    let in_delta = format!("`{OWN}` does not merge into `{MAIN}`");
    for (main, delta, cause) in [
        (old.clone(), added.clone(), &in_main),
        (section("ADDED Requirements", "Keep"), added.clone(), &in_main),
        (
            format!("{PURPOSE}{old}"),
            format!("{added}\n### Remarks\nNone.\n"),
            &in_delta,
        ),
    ] {
        let proposal = file(
            "openspec/changes/second/proposal.md",
            "## Why\nShort.\n\n## What Changes\n- Pins\n",
        );
        let (project, data) = (on_disk(&[file(MAIN, main), file(OWN, delta), proposal]), on_disk(&[]));
        let mut check = program(data.path());
        let shown = stdout(&check.args(["check", "second"]).current_dir(&project).output().unwrap());
        has(&shown, cause);
        lacks(&shown, "Example:");
        lacks(&shown, "Why section");
    }
}

#[test]
fn the_check_names_the_change_that_a_stacked_one_waits_for() {
    let team = Team::new();
    team.on_main(&[
        file(MAIN, format!("{PURPOSE}{}", section("Requirements", "Keep"))),
        file(
            "openspec/changes/first/specs/notes/spec.md",
            section("ADDED Requirements", "Pin"),
        ),
    ]);
    let pull = team.open(&[file(OWN, section("MODIFIED Requirements", "Pin"))]);
    assert_eq!(pull.conclusion(), "success");
    has(&pull.check().summary, "it builds on the open change `first`");

    // OpenSpec would archive this one, and remove nothing.
    let pull = team.open(&[file(OWN, "## REMOVED Requirements\n\n### Requirement: Pin\n")]);
    has(&pull.check().summary, "“Pin” comes from the open change `first`");
}

#[test]
fn at_the_daily_cap_the_status_says_when_the_model_is_back() {
    let provider = Provider::start();
    let team = provider.team(&[("MODEL_DAILY_CALLS_PER_PR", "0")]);
    let status = team.open(&export()).status();
    has(&status, "The model is back at 00:00 UTC");
    has(&status, "`SPEC_REFINER_MODEL_DAILY_CALLS_PER_PR`");
    lacks(&status, "tries it again");
    lacks(&status, "`model-key`");
}
