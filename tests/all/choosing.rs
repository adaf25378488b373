//! Choosing a model at the terminal. A shell script stands in for Claude Code.

use crate::local::json;
use crate::sandbox::people::file;
use crate::support::*;
use crate::terminal::Terminal;
use serde_json::{Value, json};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Output;

const MODELS_QUESTION: &str = "already has a pending invitation";
const SAVED: &str = "home/.local/share/spec-refiner/terminal-model.json";

/// A project, an empty home, and a `PATH` that holds only the agent.
pub struct Machine {
    pub project: tempfile::TempDir,
    own: tempfile::TempDir,
}

impl Machine {
    /// Its agent asks `questions`, and passes the test call.
    pub fn asking(questions: &[Value]) -> Self {
        let reply = json!({"ok": true, "answered": [], "questions": questions});
        let event = json!({"type": "result", "is_error": false, "structured_output": reply});
        let machine = Self {
            project: on_disk(&invitations()),
            own: on_disk(&[file("event", event.to_string()), file("bin/claude", "")]),
        };
        std::fs::create_dir(machine.path("home")).unwrap();
        machine.agent_runs(r#"/bin/cat >> "$OWN/sent"; /bin/cat "$OWN/event""#);
        machine
    }

    fn new() -> Self {
        Self::asking(&[twice_invited()])
    }

    pub fn agent_runs(&self, script: &str) {
        let (path, own) = (self.path("bin/claude"), self.path(""));
        std::fs::write(&path, format!("#!/bin/sh\nOWN='{own}'\n{script}\n")).unwrap();
        std::fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
    }

    fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.own.path().display())
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.run_with(arguments, &[])
    }

    fn run_with(&self, arguments: &[&str], variables: &[(&str, &str)]) -> Output {
        program(self.own.path())
            .env_clear()
            .envs([("PATH", self.path("bin")), ("HOME", self.path("home"))])
            .envs(variables.iter().copied())
            .args(arguments)
            .current_dir(&self.project)
            .output()
            .unwrap()
    }

    fn terminal(&self, arguments: &[&str], more: &[(&str, &str)]) -> Terminal {
        let (bin, home) = (self.path("bin"), self.path("home"));
        let mut variables = vec![
            ("PATH", bin.as_str()),
            ("HOME", home.as_str()),
            ("SPEC_REFINER_DATA_DIR", ""),
            ("SPEC_REFINER_MODEL", ""),
        ];
        variables.extend_from_slice(more);
        Terminal::open(self.project.path(), arguments, &variables)
    }
}

#[test]
fn two_commands_lead_from_an_empty_home_to_a_models_questions() {
    let machine = Machine::new();
    lacks(&stdout(&machine.run(&["review"])), MODELS_QUESTION);
    has(&stdout(&machine.run(&["model"])), "No model is chosen");

    has(&stdout(&machine.run(&["model", "claude"])), "is sent the spec");
    assert_eq!(machine.read("sent"), "");
    has(&stdout(&machine.run(&["review"])), MODELS_QUESTION);
    has(&stdout(&machine.run(&["model"])), "claude (your saved choice)");
}

#[test]
fn the_chooser_says_what_is_sent_and_asks_once() {
    let machine = Machine::new();
    let mut first = machine.terminal(&["review", CHANGE], &[]);
    first.sees("1. claude").sees("2. none").sees("is sent the spec");
    first.types("not now): ", "7").sees("cannot use the model `7`");
    assert_eq!(machine.read("sent"), "");
    first.types("not now): ", "1").sees(MODELS_QUESTION).ends();

    let second = machine.terminal(&["review", CHANGE], &[]).rest();
    has(&second, MODELS_QUESTION);
    lacks(&second, "Which one?");
}

#[test]
fn none_is_remembered_and_not_now_is_not() {
    let (machine, arguments) = (Machine::new(), ["interview", CHANGE, "--decide"]);
    let mut passing = machine.terminal(&["review", CHANGE], &[]);
    passing.types("not now): ", "").sees("valid for").ends();
    machine
        .terminal(&arguments, &[])
        .types("not now): ", "2")
        .sees("Saved: none");

    lacks(&machine.terminal(&["review", CHANGE], &[]).rest(), "Which one?");
    assert_eq!(machine.read("sent"), "");
}

#[test]
fn json_is_never_held_up_by_the_chooser() {
    let machine = Machine::new();
    let printed = machine.terminal(&["review", CHANGE, "--format", "json"], &[]).rest();
    lacks(&printed, "Which one?");
    assert_eq!(machine.read("sent"), "");
}

#[test]
fn a_key_in_the_environment_is_offered_and_not_saved() {
    let (machine, provider) = (Machine::new(), Provider::start());
    let variables = [
        ("OPENAI_API_KEY", MODEL_KEY),
        ("SPEC_REFINER_MODEL_URL", provider.url.as_str()),
    ];
    let mut terminal = machine.terminal(&["review", CHANGE], &variables);
    terminal.sees("2. openai:NAME").types("not now): ", "2");
    terminal.types("at the provider: ", "test").sees("Saved: openai:test");
    assert_eq!(machine.read(SAVED), r#"{"version":1,"model":"openai:test"}"#);
}

#[test]
fn the_flag_comes_before_the_variable_and_the_variable_before_the_saved_choice() {
    let machine = Machine::new();
    machine.run(&["model", "claude"]);
    let source = |flag: &[&str], variable: &str| {
        let arguments = [&["review", CHANGE, "--format", "json"][..], flag].concat();
        json(&machine.run_with(&arguments, &[("SPEC_REFINER_MODEL", variable)]))["questions"][0]["source"].clone()
    };
    assert_eq!(source(&[], "none"), "builtin");
    assert_eq!(source(&["--model", "claude"], "none"), "model");
    assert_eq!(source(&["--model", "none"], "claude"), "builtin");
    assert_eq!(source(&[], ""), "model");
}

#[test]
fn a_choice_that_cannot_work_is_not_saved() {
    let machine = Machine::new();
    has(&stdout(&machine.run(&["model", "claude", "--test"])), "claude answers");
    for (name, cause) in [
        ("clod", "not `clod`"),
        ("codex", "`codex` is not on PATH"),
        ("openai:test", "needs a key"),
    ] {
        has(&stderr(&machine.run(&["model", name])), cause);
    }
    machine.agent_runs("exit 1");
    let failed = machine.run(&["model", "claude:other", "--test"]);
    has(&stdout(&failed), "does not answer");
    assert_eq!(failed.status.code(), Some(1));
    assert_eq!(machine.read(SAVED), r#"{"version":1,"model":"claude"}"#);
}

#[test]
fn a_saved_choice_that_cannot_be_read_is_named_and_can_be_replaced() {
    let machine = Machine::new();
    for (text, cause) in [
        ("{", "is damaged"),
        (r#"{"version":2,"model":"claude"}"#, "later release"),
    ] {
        assert!(machine.run(&["model", "none"]).status.success());
        std::fs::write(machine.path(SAVED), text).unwrap();
        has(&stderr(&machine.run(&["review", CHANGE])), cause);
    }
}

#[test]
fn ctrl_c_ends_the_agents_processes_and_deletes_its_folder() {
    let machine = Machine::new();
    machine.agent_runs(r#"pwd > "$OWN/folder"; /bin/sleep 600 & echo $! > "$OWN/grandchild"; wait"#);
    let mut terminal = machine.terminal(&["review", CHANGE, "--model", "claude"], &[]);
    assert!(eventually(|| machine.read("grandchild").ends_with('\n')));
    assert!(Path::new(machine.read("folder").trim()).exists());

    terminal.interrupts().ends();

    let command_line = format!("/proc/{}/cmdline", machine.read("grandchild").trim());
    assert!(eventually(|| std::fs::read(&command_line)
        .unwrap_or_default()
        .is_empty()));
    assert!(!Path::new(machine.read("folder").trim()).exists());
}

#[test]
fn the_demo_takes_the_chosen_models_recommendation() {
    let machine = Machine::asking(&[proposed(
        "submits an email address",
        "Which mail provider is told when the address already has a pending invitation?",
    )]);
    machine.run(&["model", "claude"]);
    let path = format!("{}:{}", machine.path("bin"), std::env::var("PATH").unwrap());
    let variables = [
        ("PATH", path.as_str()),
        ("SPEC_REFINER_OPENSPEC", OPENSPEC.to_str().unwrap()),
    ];
    let printed = stdout(&machine.run_with(&["demo"], &variables));
    has(&printed, "Which mail provider is told");
    has(&printed, "mona replies: Go with your recommendation");
    has(&printed, "The check on ");
}
