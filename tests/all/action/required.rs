//! The Action as a required check: the status `spec-refiner/verdict`.

use super::job::{WORKFLOW, jobs};
use super::{copilot_asking, install, run_in, run_with, run_workflow, team};
use crate::sandbox::faults::Effect;
use crate::support::*;
use serde_json::json;
use std::process::{Command, Stdio};
use std::time::Duration;

/// The states that the status on a commit has gone through.
pub fn verdicts(team: &Team, commit: git2::Oid) -> Vec<String> {
    let (world, route) = (team.world(), format!("/statuses/{commit}"));
    let mut states = Vec::new();
    for call in &world.calls {
        if call.path.ends_with(&route) && call.status == 201 {
            assert_eq!(call.request["context"], "spec-refiner/verdict");
            states.push(call.request["state"].as_str().unwrap().to_owned());
        }
    }
    states.dedup();
    states
}

#[test]
fn the_status_is_pending_while_a_model_reads() {
    let (team, folder) = (team(), tempfile::tempdir().unwrap());
    let pull = team.open(&export());
    let path = install(folder.path(), "copilot", &copilot_asking());
    run_with(&team, &json!({"model": "copilot"}), &path);
    assert_eq!(verdicts(&team, pull.head()), ["pending", "success"]);
}

#[test]
fn open_questions_fail_the_status_and_not_the_job() {
    let team = team();
    team.on_main(&[settings("require_answers: true")]);
    let pull = team.open(&export());
    run_workflow(&team);
    assert_eq!(verdicts(&team, pull.head()).last().unwrap(), "failure");
}

#[test]
fn a_workflow_that_cannot_write_statuses_still_gets_the_check() {
    let team = team();
    let pull = team.open(&export());
    run_in(&team, &WORKFLOW.replace("  statuses: write\n", ""));
    assert_eq!(pull.conclusion(), "success");
    assert!(verdicts(&team, pull.head()).is_empty());
}

#[test]
fn a_cancelled_job_fails_the_status_and_the_next_one_mends_it() {
    let team = team();
    let pull = team.open(&export());
    let job = jobs(&team, WORKFLOW, &json!({})).remove(0);
    team.fault("POST /graphql", 1, Effect::Delay(Duration::from_secs(600)));
    let running = job.program().stderr(Stdio::piped()).spawn().unwrap();
    assert!(eventually(|| team.world().faults.is_empty()));
    let signal = format!("kill -INT {}", running.id());
    assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    let output = running.wait_with_output().unwrap();
    assert!(!output.status.success());
    has(&pull.remarks().concat(), "the job was cancelled");

    pull.say("/refine");
    run_workflow(&team);
    assert_eq!(verdicts(&team, pull.head()), ["failure", "success"]);
}

#[test]
fn a_merge_group_gets_a_verdict_even_from_a_job_that_fails() {
    let team = team();
    let base = team.world().git.main();
    let head = team
        .world()
        .git
        .commit(Some(base), "queue", "Merge", &export())
        .unwrap();
    let group = json!({"merge_group": {"base_sha": base.to_string(), "head_sha": head.to_string()}});
    team.world().announce("merge_group", "checks_requested", "mona", group);
    let job = jobs(&team, WORKFLOW, &json!({})).remove(0);
    team.fault("/compare/", 1, Effect::Refuse(422, Vec::new()));
    assert!(!job.program().output().unwrap().status.success());
    assert!(job.program().output().unwrap().status.success());
    assert_eq!(verdicts(&team, head), ["failure", "success"]);
}

#[test]
fn a_personal_token_with_no_prefix_is_refused_before_any_call() {
    let team = team();
    team.open(&export());
    let job = jobs(&team, WORKFLOW, &json!({"token": "0a".repeat(20)})).remove(0);
    has(&stderr(&job.program().output().unwrap()), "personal access token");
    assert!(team.world().calls.is_empty());
}
