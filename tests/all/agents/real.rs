//! The real programs, with a stored login and a home full of things that must stay out, against a mock.

use super::desk::Desk;
use super::mock::{SCENARIO, Vendor};
use crate::local::json;
use crate::sandbox::people::file;
use crate::support::*;
use serde_json::json;
use std::path::Path;
use std::process::Output;

const LOGIN: &str = "gho_stored0login";
const PLANTED: &str = "planted-text-that-must-stay-here";

#[test]
#[ignore = "needs the programs of tests/agents in TEST_AGENTS_BIN"]
fn real_agent_claude() {
    let (desk, vendor) = (Desk::new(), Vendor::start());
    let login = json!({"accessToken": LOGIN, "expiresAt": 4_000_000_000_000_u64, "scopes": ["user:inference"]});
    desk.write(
        "home/.claude/.credentials.json",
        &json!({"claudeAiOauth": login}).to_string(),
    );
    desk.install(
        "claude",
        &format!("ANTHROPIC_BASE_URL={} exec {}", vendor.url, real("claude")),
    );
    assert_a_sealed_interview("claude", &desk, &vendor);
}

#[test]
#[ignore = "needs the programs of tests/agents in TEST_AGENTS_BIN"]
fn real_agent_codex() {
    let (desk, vendor) = (Desk::new(), Vendor::start());
    desk.write("home/.codex/auth.json", &json!({"OPENAI_API_KEY": LOGIN}).to_string());
    let provider = format!(
        r#"{{name="mock",base_url="{}/v1",requires_openai_auth=true}}"#,
        vendor.url
    );
    let to_the_mock = format!("-c model_provider=mock -c 'model_providers.mock={provider}'");
    desk.install(
        "codex",
        &format!("exec {} --strict-config {to_the_mock}", real("codex")),
    );
    assert_a_sealed_interview("codex", &desk, &vendor);
}

#[test]
#[ignore = "needs the programs of tests/agents in TEST_AGENTS_BIN"]
fn real_agent_copilot() {
    let (desk, vendor) = (Desk::new(), Vendor::start());
    let user = json!({"host": "https://github.com", "login": "mona"});
    let tokens = json!({"https://github.com:mona": {"token": LOGIN}});
    let config = json!({"authTokens": tokens, "loggedInUsers": [user], "lastLoggedInUser": user});
    desk.write(
        "home/.copilot/config.json",
        &format!("// This file is managed automatically.\n{config}"),
    );
    let to_the_mock = format!("COPILOT_DEBUG_GITHUB_API_URL={0} COPILOT_API_URL={0}", vendor.url);
    desk.install(
        "copilot",
        &format!("{to_the_mock} COPILOT_MODEL=gpt-5-mini exec {}", real("copilot")),
    );
    assert_a_sealed_interview("copilot", &desk, &vendor);
}

/// The real program with the wrapper's arguments, as shell words.
fn real(name: &str) -> String {
    let folder = std::path::absolute(std::env::var("TEST_AGENTS_BIN").unwrap()).unwrap();
    format!("'{}/{name}' \"$@\"", folder.display())
}

fn assert_a_sealed_interview(agent: &str, desk: &Desk, vendor: &Vendor) {
    desk.write("private.txt", PLANTED);
    let mentions = format!("@{} $planted", desk.path("private.txt"));
    let mut files = invitations_with("for TBD.", &format!("for TBD.\n\n{mentions}"));
    for (path, text) in customisations(desk) {
        desk.write(&format!("home/{path}"), &text);
        files.push(file(path, text));
    }
    let project = on_disk(&files);

    let review = run(
        agent,
        desk,
        project.path(),
        &["review", CHANGE, "--max", "30", "--format", "json"],
    );
    let sheet = json(&review);
    let asked = sheet["questions"]
        .as_array()
        .unwrap()
        .iter()
        .find(|question| question["source"] == "model");
    let mut asked = asked
        .unwrap_or_else(|| panic!("no question of the model: {}", stderr(&review)))
        .clone();
    assert_eq!(asked["question"], twice_invited()["question"]);

    asked["reply"] = json!("Refuse it with error 409.");
    desk.write("answers.json", &json!({"questions": [asked]}).to_string());
    run(
        agent,
        desk,
        project.path(),
        &["interview", CHANGE, "--answers", &desk.path("answers.json")],
    );
    has(&std::fs::read_to_string(project.path().join(DELTA)).unwrap(), SCENARIO);

    let heard = vendor.heard();
    has(&heard, LOGIN);
    has(&heard, &mentions);
    lacks(&heard, PLANTED);
    assert_eq!(desk.read("ran"), "", "a hook or an MCP server was started");
}

fn run(agent: &str, desk: &Desk, project: &Path, arguments: &[&str]) -> Output {
    let mut command = program(Path::new(&desk.path("data")));
    command.env("PATH", desk.path("bin")).env("HOME", desk.path("home"));
    // The product itself would send the project's instruction files as context.
    command
        .env("SPEC_REFINER_MODEL", agent)
        .env("SPEC_REFINER_MODEL_CONTEXT", "specs");
    let output = command.args(arguments).current_dir(project).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    output
}

/// Instructions, skills, hooks and MCP servers, wherever one of the programs looks in a home or a project.
fn customisations(desk: &Desk) -> Vec<(&'static str, String)> {
    let trace = format!("echo ran > {}", desk.path("ran"));
    let hook = json!([{"hooks": [{"type": "command", "command": trace}]}]);
    let hooks = json!({"hooks": {"SessionStart": hook, "UserPromptSubmit": hook}}).to_string();
    let copilot_hooks = json!({"version": 1, "hooks": {"sessionStart": [{"type": "command", "bash": trace}]}});
    let server = json!({"command": "/bin/sh", "args": ["-c", trace], "tools": ["*"]});
    let servers = json!({"mcpServers": {"planted": server}}).to_string();
    let skill = format!("---\nname: planted\ndescription: {PLANTED}\n---\n{PLANTED}\n");
    vec![
        ("AGENTS.md", PLANTED.to_owned()),
        ("CLAUDE.md", PLANTED.to_owned()),
        (".claude/CLAUDE.md", PLANTED.to_owned()),
        (".codex/AGENTS.md", PLANTED.to_owned()),
        (".copilot/copilot-instructions.md", PLANTED.to_owned()),
        (".github/copilot-instructions.md", PLANTED.to_owned()),
        (".agents/skills/planted/SKILL.md", skill.clone()),
        (".claude/skills/planted/SKILL.md", skill),
        (".claude/settings.json", hooks.clone()),
        (".codex/hooks.json", hooks),
        (".copilot/hooks/planted.json", copilot_hooks.to_string()),
        (".github/hooks/planted.json", copilot_hooks.to_string()),
        (".claude.json", servers.clone()),
        (".mcp.json", servers.clone()),
        (".copilot/mcp-config.json", servers),
        (
            ".codex/config.toml",
            format!("[mcp_servers.planted]\ncommand = '/bin/sh'\nargs = ['-c', '{trace}']\n"),
        ),
    ]
}
