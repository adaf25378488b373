//! The Action: a new process for each event, with the job's token and no database.

use crate::sandbox::hooks::Weather;
use crate::sandbox::people::Opening;
use crate::support::*;
use serde_json::{Value, json};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

fn workflow() -> Value {
    serde_saphyr::from_str(include_str!("../../deploy/workflow.yml")).unwrap()
}

fn action() -> Value {
    serde_saphyr::from_str(include_str!("../../action.yml")).unwrap()
}

fn step(name: &str) -> Value {
    let steps = action()["runs"]["steps"].as_array().unwrap().clone();
    steps.into_iter().find(|step| step["name"] == name).unwrap()
}

/// The variables that action.yml makes of a workflow's `inputs`.
fn variables_from(inputs: &Value, token: &str) -> Vec<(String, String)> {
    let (action, step) = (action(), step("Refine"));
    let variable = |(name, value): (&String, &Value)| {
        let input = value.as_str()?.strip_prefix("${{ inputs.")?.strip_suffix(" }}")?;
        let given = inputs[input].as_str().or(action["inputs"][input]["default"].as_str());
        Some((
            name.clone(),
            given.unwrap_or_default().replace("${{ github.token }}", token),
        ))
    };
    step["env"].as_object().unwrap().iter().filter_map(variable).collect()
}

/// A workflow from before there was a default model: it gives no inputs.
fn run_workflow(team: &Team) -> String {
    run_with(team, &json!({}), &std::env::var("PATH").unwrap())
}

/// Runs the workflow for each waiting event that it listens to, and returns what the jobs printed.
fn run_with(team: &Team, inputs: &Value, path: &str) -> String {
    let workflow = workflow();
    let (mut printed, events) = (String::new(), std::mem::take(&mut team.world().outbox.waiting));
    for delivery in events {
        let event = if delivery.event == "pull_request" {
            "pull_request_target"
        } else {
            delivery.event
        };
        if !workflow["on"][event]["types"]
            .as_array()
            .is_some_and(|types| types.contains(&delivery.payload["action"]))
        {
            continue;
        }
        let is_read_only = event.starts_with("pull_request_review")
            && delivery.payload["pull_request"]["head"]["repo"]["full_name"] != "acme/shop";
        let level = |name: &str| {
            if is_read_only {
                json!("read")
            } else {
                workflow["permissions"][name].clone()
            }
        };
        let permissions = json!({"metadata": "read", "checks": level("checks"), "contents": level("contents"), "pull_requests": level("pull-requests")});
        let ((token, _), folder) = (
            team.world().mint("github-actions[bot]", permissions),
            tempfile::tempdir().unwrap(),
        );
        std::fs::write(folder.path().join("event.json"), delivery.payload.to_string()).unwrap();
        let (mut job, api) = (program(folder.path()), team.world().api());
        job.arg("action").envs(variables_from(inputs, &token)).envs([
            ("GITHUB_EVENT_NAME", event),
            ("GITHUB_ACTIONS", "true"),
            ("PATH", path),
            ("GITHUB_API_URL", &api),
        ]);
        let output = job
            .env("GITHUB_EVENT_PATH", folder.path().join("event.json"))
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        printed += &stdout(&output);
    }
    printed
}

fn team() -> Team {
    let team = Team::offline(false);
    team.world().outbox.weather = Weather::Held;
    team
}

/// Puts a stand-in for an agent in `folder`, and returns a `PATH` that finds it first. It writes `environment` there.
fn install(folder: &Path, agent: &str, event: &Value) -> String {
    let script = "#!/bin/sh\ncd \"$(dirname \"$0\")\"\ncat > input\nenv > environment\ncat event\n";
    std::fs::write(folder.join(agent), script).unwrap();
    std::fs::set_permissions(folder.join(agent), std::fs::Permissions::from_mode(0o755)).unwrap();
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
    let (team, folder, workflow) = (team(), tempfile::tempdir().unwrap(), workflow());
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
}

#[test]
fn a_thread_reply_on_a_fork_waits_for_the_next_command() {
    let team = team();
    let pull = team.open_as(
        "visitor",
        &export(),
        Opening {
            draft: false,
            fork: Some(true),
        },
    );
    run_workflow(&team);
    pull.thread(KEPT).reply_as("visitor", "30 days");
    has(&run_workflow(&team), "read-only");
    pull.say("/refine done");
    run_workflow(&team);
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
