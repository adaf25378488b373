//! The check run.

use crate::sandbox::people::file;
use crate::support::*;
use serde_json::json;

const SECOND_SCENARIO: &str = "\n#### Scenario: Link is opened\n- **WHEN** the invited person opens a valid link\n- **THEN** they become a member of the workspace\n";

fn failures(pull: &Pull) -> Vec<(String, u64)> {
    let annotations = pull
        .check()
        .annotations
        .into_iter()
        .filter(|annotation| annotation["annotation_level"] == "failure");
    annotations
        .map(|annotation| {
            (
                annotation["path"].as_str().unwrap().into(),
                annotation["start_line"].as_u64().unwrap(),
            )
        })
        .collect()
}

#[test]
fn an_invalid_change_fails_on_the_right_line_until_an_answer_mends_it() {
    let team = Team::new();
    let files: Vec<Edit> = invitations_with(SECOND_SCENARIO, "")
        .into_iter()
        .map(|(path, content)| (format!("apps/web/{path}"), content))
        .collect();
    let pull = team.open(&files);
    assert_eq!(
        (pull.conclusion(), failures(&pull)),
        ("failure".into(), vec![(format!("apps/web/{DELTA}"), 14)])
    );
    has(&pull.check().summary, "OpenSpec 1.13.2");
    pull.thread("Requirement: Accept an invitation")
        .reply("They become a member and see the workspace's home page.");
    pull.say("/refine done");
    assert_eq!(pull.conclusion(), "success");
}

#[test]
fn done_repairs_what_is_only_format() {
    let team = Team::new();
    let pull = team.open(&invitations_with("SHALL add the invited", "shall add the invited"));
    assert_eq!(pull.conclusion(), "failure");
    pull.thread(LINK_LIFE).reply("7 days");
    pull.say("/refine done");
    has(&pull.file(DELTA), "SHALL add the invited");
    has(&pull.status(), "Repaired the format");
    assert_eq!(pull.conclusion(), "success");
}

#[test]
fn a_failure_that_needs_a_decision_becomes_a_question() {
    let team = Team::new();
    let pull = team.open(&invitations_with(
        "Requirement: Accept an invitation",
        "Requirement: Invite a teammate",
    ));
    pull.thread(LINK_LIFE).reply("7 days");
    pull.say("/refine done");
    has(&pull.threads().last().unwrap().question(), "Duplicate requirement");
}

#[test]
fn a_scenario_that_a_modified_block_drops_is_restored_on_a_yes() {
    let team = Team::new();
    team.on_main(&fixture("invitations", "openspec/specs"));
    let main = fixture_text("invitations/openspec/specs/members/spec.md");
    let kept = main
        .split("## Requirements\n")
        .nth(1)
        .unwrap()
        .split("\n#### Scenario: Last admin")
        .next()
        .unwrap();
    let pull = team.open(&[file(
        "openspec/changes/trim/specs/members/spec.md",
        format!("## MODIFIED Requirements\n{kept}"),
    )]);
    assert_eq!(pull.conclusion(), "failure");
    pull.thread("Requirement: Remove a member").reply("A");
    pull.say("/refine done");
    assert_eq!(pull.conclusion(), "success");
}

#[test]
fn all_that_a_block_drops_is_one_question_and_one_yes_restores_it() {
    let scenario = |name: &str| format!("#### Scenario: {name}\n- **WHEN** a badge is {name}\n- **THEN** it shows\n\n");
    let start = "### Requirement: Badges\nMembers SHALL have badges.\n\n".to_owned() + &scenario("earned");
    let purpose = "## Purpose\n\nBadges tell the other members what a member has achieved so far.\n\n";
    let main = format!(
        "{purpose}## Requirements\n\n{start}{}{}",
        scenario("revoked"),
        scenario("hidden")
    );
    let delta = "openspec/changes/trim/specs/badges/spec.md";
    let team = Team::new();
    team.on_main(&[file("openspec/specs/badges/spec.md", main)]);
    let pull = team.open(&[file(delta, format!("## MODIFIED Requirements\n\n{start}"))]);

    let thread = pull.thread("Requirement: Badges");
    has(&visible(&thread.first), "“revoked”, “hidden”");
    thread.reply("A");
    pull.say("/refine done");

    has(
        &pull.file(delta),
        (scenario("revoked") + &scenario("hidden")).trim_end(),
    );
    assert_eq!(pull.conclusion(), "success");
}

#[test]
fn an_archive_refusal_is_a_warning() {
    let team = Team::new();
    let pull = team.open(&invitations_with("## ADDED", "## MODIFIED"));
    assert_eq!(pull.conclusion(), "success");
    has(&pull.check().summary, "`openspec archive` would refuse it");
}

#[test]
fn a_validator_that_cannot_run_fails_the_check_and_leaves_requirements_alone() {
    let team = Team::with(&[("OPENSPEC", "/nonexistent/openspec")]);
    let pull = team.open(&invitations());
    assert_eq!((pull.reviews(), pull.conclusion()), (1, "failure".into()));
    has(&pull.check().summary, r"SPEC\_REFINER\_OPENSPEC");
    pull.thread(MAIL).reply("B");
    pull.say("/refine done");
    assert_eq!(pull.last_changed(), [DESIGN]);
}

#[test]
fn the_validator_sees_no_secret_and_only_regular_files() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let (spy, seen) = (folder.path().join("openspec"), folder.path().join("seen"));
    let script = format!(
        "#!/bin/sh\n(env; find . \"$HOME\" ! -type d -printf '%y %p\\n') >> {}\nexec {} \"$@\"\n",
        seen.display(),
        OPENSPEC.display()
    );
    std::fs::write(&spy, script).unwrap();
    std::fs::set_permissions(&spy, PermissionsExt::from_mode(0o755)).unwrap();
    let team = Team::with(&[("OPENSPEC", spy.to_str().unwrap())]);
    let link = (
        "openspec/config.yaml".into(),
        Some((b"../README.md".to_vec(), git2::FileMode::Link)),
    );
    assert_eq!(team.open(&[invitations(), vec![link]].concat()).conclusion(), "success");
    let seen = std::fs::read_to_string(seen).unwrap();
    has(&seen, "OPENSPEC_TELEMETRY=0");
    has(&seen, &format!("f ./{DELTA}"));
    lacks(&seen, "SPEC_REFINER");
    lacks(&seen, "\nl ");
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    let team = Team::new();
    let link = (
        format!("{CHANGE}/specs/other/spec.md"),
        Some((b"../../../../../README.md".to_vec(), git2::FileMode::Link)),
    );
    for (files, cause) in [
        (vec![link], "symbolic link"),
        (vec![file("spec.md", b"\xff\xfe#\0 \0A\0")], "UTF-16"),
        (vec![file("spec.md", b"# Caf\xe9\n")], "not UTF-8"),
        (
            vec![file("spec.md", "version https://git-lfs.github.com/spec/v1\n")],
            "LFS pointer",
        ),
        (vec![file("spec.md", "word ".repeat(500_000))], "limit of 2 MiB"),
        (vec![file("spec.md", ">".repeat(10_000))], "limit of 64 levels"),
        (
            (0..21).map(|n| file(&format!("{n}/spec.md"), "")).collect(),
            "limit of 20 specs",
        ),
    ] {
        let pull = team.open(&files);
        assert_eq!(pull.conclusion(), "failure");
        has(&pull.check().summary, cause);
        has(&pull.status(), cause);
    }
}

#[test]
fn a_re_run_and_a_merge_group_each_get_a_check() {
    let team = Team::new();
    let pull = team.open(&invitations_with(SECOND_SCENARIO, ""));
    let first = pull.check().id;
    team.world().rerun("mona");
    team.settle();
    assert!(pull.check().id > first && failures(&pull).len() == 1);

    let base = team.world().git.main();
    let head = team
        .world()
        .git
        .commit(Some(base), "queue", "Merge", &invitations())
        .unwrap()
        .to_string();
    team.world().announce(
        "merge_group",
        "checks_requested",
        "mona",
        json!({"merge_group": {"base_sha": base.to_string(), "head_sha": head}}),
    );
    team.settle();
    let last = team.world().checks.last().cloned().unwrap();
    assert_eq!((last.head, last.conclusion), (head, Some("success".into())));
}
