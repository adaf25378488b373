//! The Action: a new process for each event, with the job's token and no database.

mod job;
mod release;
mod required;

use crate::sandbox::hooks::Weather;
use crate::sandbox::people::Opening;
use crate::support::*;
use job::{Job, WORKFLOW, jobs, step, yaml};
use required::verdicts;
use serde_json::{Value, json};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// Runs the workflow to copy, without its inputs.
fn run_workflow(team: &Team) -> String {
    run_in(team, WORKFLOW)
}

fn run_in(team: &Team, workflow: &str) -> String {
    run_jobs(&jobs(team, workflow, &json!({})), &std::env::var("PATH").unwrap())
}

fn run_with(team: &Team, inputs: &Value, path: &str) -> String {
    run_jobs(&jobs(team, WORKFLOW, inputs), path)
}

/// Runs them in turn, as their concurrency group does, and returns what they printed. Each must end green.
fn run_jobs(jobs: &[Job], path: &str) -> String {
    let mut printed = String::new();
    for job in jobs {
        let output = job.program().env("PATH", path).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        printed += &stdout(&output);
    }
    printed
}

fn script(folder: &Path, name: &str, body: &str) {
    std::fs::write(folder.join(name), format!("#!/bin/sh\n{body}\n")).unwrap();
    std::fs::set_permissions(folder.join(name), std::fs::Permissions::from_mode(0o755)).unwrap();
}

fn team() -> Team {
    let team = Team::offline(false);
    team.world().outbox.weather = Weather::Held;
    team
}

/// Puts a stand-in for an agent in `folder`, and returns a `PATH` that finds it first. It writes `environment` there.
fn install(folder: &Path, agent: &str, event: &Value) -> String {
    let body = "cd \"$(dirname \"$0\")\"\ncat > input\nenv > environment\ncat event";
    script(folder, agent, body);
    std::fs::write(folder.join("event"), event.to_string()).unwrap();
    format!("{}:{}", folder.display(), std::env::var("PATH").unwrap())
}

fn one_question() -> Value {
    json!({"answered": [], "questions": [twice_invited()]})
}

fn copilot_asking() -> Value {
    json!({"type": "assistant.message", "data": {"content": one_question().to_string()}})
}

#[test]
fn the_workflow_to_copy_asks_copilot_with_the_jobs_token() {
    let (team, folder, workflow) = (team(), tempfile::tempdir().unwrap(), yaml(WORKFLOW));
    let inputs = &workflow["jobs"]["refine"]["steps"][0]["with"];
    assert_eq!(workflow["permissions"]["copilot-requests"], "write");
    lacks(&workflow.to_string(), "secrets.");
    let pull = team.open(&invitations());
    run_with(&team, inputs, &install(folder.path(), "copilot", &copilot_asking()));
    has(&pull.questions(), "already has a pending invitation");
    let environment = std::fs::read_to_string(folder.path().join("environment")).unwrap();
    has(&environment, "COPILOT_GITHUB_TOKEN=ghs_");
    assert_eq!(environment.matches("=ghs_").count(), 1);
}

#[test]
fn a_claude_token_is_the_alternative() {
    let (team, folder) = (team(), tempfile::tempdir().unwrap());
    let result = json!({"type": "result", "is_error": false, "structured_output": one_question()});
    let pull = team.open(&invitations());
    let inputs = json!({"model": "claude", "claude-token": MODEL_KEY});
    run_with(&team, &inputs, &install(folder.path(), "claude", &result));
    has(&pull.questions(), "already has a pending invitation");
    let environment = std::fs::read_to_string(folder.path().join("environment")).unwrap();
    has(&environment, &format!("CLAUDE_CODE_OAUTH_TOKEN={MODEL_KEY}"));
    lacks(&environment, "=ghs_");
}

#[test]
fn a_workflow_without_inputs_sends_nothing_to_an_installed_agent() {
    let (team, folder) = (team(), tempfile::tempdir().unwrap());
    let pull = team.open(&invitations());
    run_with(&team, &json!({}), &install(folder.path(), "copilot", &copilot_asking()));
    assert_eq!(pull.reviews(), 1);
    assert!(!folder.path().join("environment").exists());
}

#[test]
fn the_action_installs_the_versions_that_are_tested() {
    let tested: Value = serde_json::from_str(include_str!("../agents/package.json")).unwrap();
    let step = step("Install the coding agent");
    for package in ["@github/copilot", "@anthropic-ai/claude-code"] {
        let version = tested["dependencies"][package].as_str().unwrap();
        has(step["run"].as_str().unwrap(), &format!("add {package}@{version} "));
    }
}

#[test]
fn a_whole_interview_runs_as_an_action_and_checks_its_own_commit() {
    let team = team();
    let pull = team.open(&invitations());
    run_workflow(&team);
    let thread = pull.thread(LINK_LIFE);
    thread.reply("7 days");
    run_workflow(&team);
    assert!(thread.is_resolved());
    team.world().is_lagging = true;
    pull.say("/refine done");
    run_workflow(&team);
    has(&pull.file(DELTA), "valid for 7 days");
    assert_eq!(
        (
            pull.reviews(),
            pull.comments().len(),
            pull.commits().len(),
            pull.conclusion()
        ),
        (1, 1, 1, "success".into())
    );
    assert_eq!(verdicts(&team, pull.head()), ["success"]);
}

#[test]
fn jobs_that_waited_their_turn_repeat_nothing() {
    let concurrency = yaml(WORKFLOW)["jobs"]["refine"]["concurrency"].clone();
    assert!(concurrency["queue"] == "max" && concurrency["cancel-in-progress"].is_null());
    let team = team();
    let pull = team.open(&export());
    run_workflow(&team);
    pull.thread(KEPT).reply("30 days");
    pull.say("/refine done");
    run_workflow(&team);
    assert_eq!((pull.reviews(), pull.comments().len(), pull.commits().len()), (1, 1, 1));
}

const FROM_A_FORK: Opening = Opening {
    draft: false,
    fork: Some(true),
};

#[test]
fn a_fork_is_read_when_someone_comments() {
    let team = team();
    let pull = team.open_as("visitor", &export(), FROM_A_FORK);
    let printed = run_workflow(&team);
    has(&printed, "::notice");
    has(&printed, "Comment `/refine`");
    assert!(team.world().calls.is_empty());
    pull.say("/refine");
    run_workflow(&team);
    assert!(!pull.threads().is_empty());
    assert_eq!(verdicts(&team, pull.head()), ["success"]);
}

#[test]
fn after_the_opt_in_a_fork_is_read_at_once_and_its_replies_at_the_next_command() {
    let (team, workflow) = (team(), WORKFLOW.replace("  pull_request:", "  pull_request_target:"));
    let pull = team.open_as("visitor", &export(), FROM_A_FORK);
    run_in(&team, &workflow);
    pull.thread(KEPT).reply_as("visitor", "30 days");
    has(&run_in(&team, &workflow), "read-only");
    pull.say("/refine done");
    run_in(&team, &workflow);
    has(&pull.file(REFINED), "30 days");
}

#[test]
fn outside_actions_it_says_what_is_missing() {
    let output = program(tempfile::tempdir().unwrap().path())
        .arg("action")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    has(&stderr(&output), "GITHUB_EVENT_NAME is not set");
}

#[test]
fn without_copilot_the_rules_ask_and_the_status_says_how_to_get_a_model() {
    for kind in ["authentication", "query"] {
        let (team, folder) = (team(), tempfile::tempdir().unwrap());
        let refusal = json!({"type": "session.error", "data": {"errorType": kind, "message": "Access denied"}});
        let pull = team.open(&invitations());
        run_with(
            &team,
            &json!({"model": "copilot"}),
            &install(folder.path(), "copilot", &refusal),
        );
        assert_eq!(pull.reviews(), 1);
        has(&pull.status(), "For another model");
    }
}
