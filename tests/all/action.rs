//! The Action: a new process for each event, with the job's token and no database.

use crate::sandbox::hooks::Weather;
use crate::sandbox::people::Opening;
use crate::support::*;
use serde_json::json;

/// Runs the workflow for each waiting event that it listens to, and returns what the jobs printed.
fn run_workflow(team: &Team) -> String {
    let workflow: serde_json::Value = serde_saphyr::from_str(include_str!("../../deploy/workflow.yml")).unwrap();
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
        job.arg("action").envs([
            ("GITHUB_EVENT_NAME", event),
            ("GITHUB_TOKEN", &token),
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
