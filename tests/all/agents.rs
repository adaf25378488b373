//! Coding agents as models. Here shell scripts stand in for them, and print what the real programs were seen to print.

mod desk;
mod mock;
mod real;

use crate::local::json;
use crate::model_wire::{from_model, review};
use crate::support::*;
use desk::Desk;
use serde_json::{Value, json};
use std::process::Output;

const AGENTS: [&str; 3] = ["claude", "codex", "copilot"];

/// A desk whose `agent` runs `script`, then prints `events`. Codex is logged in.
fn desk_with(agent: &str, script: &str, events: &[Value], code: u8) -> Desk {
    let desk = Desk::new();
    desk.write("home/.codex/auth.json", "{}");
    desk.write(
        "events",
        &events.iter().map(Value::to_string).collect::<Vec<_>>().join("\n"),
    );
    desk.install(agent, &format!("{script}\n/bin/cat \"$DESK/events\"\nexit {code}"));
    desk
}

fn review_at(desk: &Desk, agent: &str, more: &[(&str, &str)]) -> Output {
    let (bin, home) = (desk.path("bin"), desk.path("home"));
    let mut variables = vec![
        ("SPEC_REFINER_MODEL", agent),
        ("PATH", bin.as_str()),
        ("HOME", home.as_str()),
    ];
    variables.extend_from_slice(more);
    review(&Provider::default(), &invitations(), &variables)
}

/// The warning on one line, after checking that the analyzer took over.
fn warning(output: &Output) -> String {
    assert_eq!(json(output)["questions"][0]["source"], "builtin");
    stderr(output).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn answering(agent: &str) -> Value {
    let reply = json!({"answered": [], "questions": [twice_invited()]});
    match agent {
        "claude" => json!({"type": "result", "is_error": false, "structured_output": reply}),
        "codex" => json!({"type": "item.completed", "item": {"type": "agent_message", "text": reply.to_string()}}),
        _ => json!({"type": "assistant.message", "data": {"content": reply.to_string()}}),
    }
}

fn failing(agent: &str, status: u16, words: &str) -> Value {
    match agent {
        "claude" => json!({"type": "result", "is_error": true, "api_error_status": status, "result": words}),
        "codex" => json!({"type": "turn.failed", "error": {"message": words}}),
        _ => json!({"type": "session.error", "data": {"errorType": "query", "statusCode": status, "message": words}}),
    }
}

#[track_caller]
fn assert_ends(desk: &Desk) {
    let id: u32 = desk.read("grandchild").trim().parse().unwrap();
    assert!(eventually(|| std::fs::read(format!("/proc/{id}/cmdline"))
        .unwrap_or_default()
        .is_empty()));
}

#[test]
fn an_agent_gets_the_spec_on_standard_input_in_an_empty_folder_that_is_then_deleted() {
    let script = r#"/bin/cat >> "$DESK/input"; /bin/ls -A > "$DESK/listing"; pwd > "$DESK/folder""#;
    for agent in AGENTS {
        let desk = desk_with(agent, script, &[answering(agent)], 0);
        assert_eq!(from_model(&review_at(&desk, agent, &[])).len(), 1, "{agent}");
        has(&desk.read("input"), MAIL);
        assert_eq!(desk.read("listing"), "");
        assert!(!std::path::Path::new(desk.read("folder").trim()).exists());
        assert_eq!(desk.read("home/.codex/auth.json"), "{}");
    }
}

#[test]
fn an_agent_sees_its_own_login_and_no_other_secret() {
    let variables = [
        ("ANTHROPIC_API_KEY", "secret-of-claude"),
        ("CODEX_API_KEY", "secret-of-codex"),
        ("COPILOT_GITHUB_TOKEN", "secret-of-copilot"),
        ("GH_TOKEN", "secret-of-gh"),
        ("GITHUB_TOKEN", "secret-of-github"),
        ("AWS_SECRET_ACCESS_KEY", "secret-of-aws"),
        ("SPEC_REFINER_WEBHOOK_SECRET", "secret-of-ours"),
        ("LC_ALL", "C"),
    ];
    for agent in AGENTS {
        let desk = desk_with(agent, r#"/usr/bin/env > "$DESK/environment""#, &[answering(agent)], 0);
        review_at(&desk, agent, &variables);
        let environment = desk.read("environment");
        let owners: Vec<&str> = environment
            .lines()
            .filter_map(|line| line.split("=secret-of-").nth(1))
            .collect();
        assert_eq!(owners, [agent]);
        has(&environment, "LC_ALL=C");
        lacks(&environment, "SPEC_REFINER_");
        lacks(&environment, MODEL_KEY);
    }
}

#[test]
fn a_login_that_codex_refreshes_reaches_the_users_own_file() {
    let desk = desk_with(
        "codex",
        r#"echo refreshed > "$CODEX_HOME/auth.json""#,
        &[answering("codex")],
        0,
    );
    review_at(&desk, "codex", &[]);
    assert_eq!(desk.read("home/.codex/auth.json"), "refreshed\n");
}

#[test]
fn copilot_gets_a_copy_of_the_login_alone() {
    let desk = desk_with(
        "copilot",
        r#"/bin/cp "$COPILOT_HOME/config.json" "$DESK""#,
        &[answering("copilot")],
        0,
    );
    desk.write(
        "home/.copilot/config.json",
        "// Managed.\n{\"loggedInUsers\": [], \"installedPlugins\": []}",
    );
    review_at(&desk, "copilot", &[]);
    assert_eq!(desk.read("config.json"), r#"{"loggedInUsers":[]}"#);
}

#[test]
fn a_missing_agent_is_named_with_its_package() {
    for (agent, package) in AGENTS
        .into_iter()
        .zip(["@anthropic-ai/claude-code", "@openai/codex", "@github/copilot"])
    {
        let said = stderr(&review_at(&Desk::new(), agent, &[]));
        has(&said, "PATH");
        has(&said, package);
    }
}

#[test]
fn each_failure_names_its_cause_and_its_cure() {
    let used_up = "wait until it resets";
    for (agent, status, words, cause, cure) in [
        (
            "claude",
            0,
            "Not logged in · Please run /login",
            "Claude Code is not logged in",
            "claude auth login",
        ),
        (
            "claude",
            401,
            "Failed to authenticate.",
            "its login was refused",
            "ANTHROPIC_API_KEY",
        ),
        (
            "claude",
            429,
            "You've hit your 5-hour limit · resets 9:33pm",
            "used up (You've hit your 5-hour",
            used_up,
        ),
        (
            "codex",
            401,
            "unexpected status 401 Unauthorized",
            "Codex is not logged in",
            "codex login",
        ),
        (
            "codex",
            429,
            "You’ve hit your usage limit.",
            "your plan for Codex is used up",
            used_up,
        ),
        (
            "copilot",
            401,
            "Authentication failed with provider",
            "Copilot CLI is not logged in",
            "copilot login",
        ),
        (
            "copilot",
            402,
            "402 You have no quota",
            "your plan for Copilot CLI is used up",
            used_up,
        ),
    ] {
        let desk = desk_with(agent, "", &[failing(agent, status, words)], 1);
        let said = warning(&review_at(&desk, agent, &[]));
        has(&said, cause);
        has(&said, cure);
    }
}

#[test]
fn copilot_says_on_standard_error_that_it_is_logged_out() {
    let desk = desk_with(
        "copilot",
        "echo 'Error: No authentication information found.' >&2",
        &[],
        1,
    );
    has(&warning(&review_at(&desk, "copilot", &[])), "run `copilot login`");
}

#[test]
fn codex_is_not_started_without_a_login() {
    let desk = Desk::new();
    desk.install("codex", r#"echo ran > "$DESK/ran""#);
    has(&warning(&review_at(&desk, "codex", &[])), "run `codex login`");
    assert_eq!(desk.read("ran"), "");
}

#[test]
fn any_other_failure_shows_the_programs_own_words_short_and_without_secrets() {
    let words = format!(
        "No luck with {MODEL_KEY} or ghp_0123456789. {}The end.",
        "And so on. ".repeat(100)
    );
    let on_standard_error = format!("echo 'WARNING: unrelated' >&2; echo 'Error: {words}' >&2");
    for agent in AGENTS {
        let in_an_event = desk_with(agent, "", &[failing(agent, 500, &words)], 1);
        for desk in [in_an_event, desk_with(agent, &on_standard_error, &[], 2)] {
            let said = warning(&review_at(&desk, agent, &[]));
            has(&said, "No luck with [hidden] or [hidden]");
            lacks(&said, "unrelated");
            lacks(&said, "The end.");
        }
    }
}

#[test]
fn the_time_limit_ends_a_grandchild_too() {
    let desk = desk_with(
        "claude",
        r#"/bin/sleep 600 & echo $! > "$DESK/grandchild"; wait"#,
        &[],
        0,
    );
    let output = review_at(&desk, "claude", &[("SPEC_REFINER_MODEL_TIMEOUT_SECONDS", "3")]);
    has(&warning(&output), "Claude Code did not answer within the time limit");
    assert_ends(&desk);
}

#[test]
fn a_process_that_an_agent_leaves_behind_is_ended_and_not_waited_for() {
    let desk = desk_with(
        "claude",
        r#"/bin/sleep 600 & echo $! > "$DESK/grandchild""#,
        &[answering("claude")],
        0,
    );
    assert_eq!(from_model(&review_at(&desk, "claude", &[])).len(), 1);
    assert_ends(&desk);
}

#[test]
fn endless_output_is_stopped() {
    let desk = desk_with("claude", "/usr/bin/yes", &[], 0);
    has(
        &warning(&review_at(&desk, "claude", &[])),
        "Claude Code printed too much",
    );
}
