//! Our commit keeps a team's other checks green. The ignored tests run the real tools from `tests/node`.

use crate::model_edits::{edit, writes};
use crate::sandbox::people::file;
use crate::support::*;
use serde_json::json;
use std::process::Command;

const TOOLS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/node");
const AWKWARD: &str = "It waits <10 days, or 2 * 3 for {id} and __all__, *always*, as https://a.example/b_c says. \
    保留三十天，之后删除。 After that the request is refused with an error that names the cause.";
const LIMITS: &str = "
## Limits

| Limit | Value                           |
| ----- | ------------------------------- |
| 大小  | 5 MB                            |
| Width | [NEEDS CLARIFICATION: how wide] |
";
const NEW_DELTA: &str = "openspec/changes/add-invitations/specs/reminders/spec.md";

/// A wrapped change with titles, no design, and a capability that has no delta.
fn change() -> Vec<Edit> {
    let proposal = "# Proposal\n\n## Why\n\n\
        Admins add each teammate by hand and pass on a password in chat, which is slow\nand lets the password leak.\n\n\
        ## What Changes\n\n- An admin invites a teammate by email address.\n\n\
        ## Capabilities\n\n### New Capabilities\n\n\
        - `invitations`: inviting a person to a workspace\n- `reminders`: a nudge for those who do not join\n";
    let delta = "# Invitations\n\n## ADDED Requirements\n\n### Requirement: Invite a teammate\n\n\
        The system SHALL send the invitation through the mail provider.\n\n#### Scenario: Invitation is sent\n\n\
        - **WHEN** an admin submits an email address\n- **THEN** the mail provider sends its link\n";
    vec![
        file(&format!("{CHANGE}/proposal.md"), proposal),
        file(DELTA, delta),
        file(TASKS, "# Tasks\n\n## 1. Invitations\n\n- [ ] 1.1 Invite a teammate\n"),
    ]
}

fn spec_kit() -> Vec<Edit> {
    vec![file("spec.md", fixture_text("spec-kit/spec.md") + LIMITS)]
}

/// A pull request where a model has added a row, a section and a list to `spec_kit`, and the reply's id.
fn edited_by_a_model<'a>(team: &'a Team, provider: &Provider) -> (Pull<'a>, u64) {
    let mut question = proposed(
        "store each photo in object storage",
        "What happens when storage is full?",
    );
    question["path"] = json!("spec.md");
    provider.asks(&[question]).judges("answer", "");
    let pull = team.open(&spec_kit());
    let reply = pull.thread("store each photo").reply("Refuse it with error 409.");
    let section = "## Full storage\nA photo is refused:\n* with error 409 {always}\n* for *every* member";
    writes(
        provider,
        &[
            edit("spec.md", "insert_after", "5 MB", "|Full storage|error 409|"),
            edit("spec.md", "append", "", section),
        ],
    );
    pull.say("/refine done");
    (pull, reply)
}

#[test]
fn new_files_have_a_title_and_empty_lines_like_their_siblings() {
    let team = Team::new();
    let pull = team.open(&change());
    pull.thread("`reminders`")
        .reply("A reminder is sent after 3 days without a reply.");
    pull.thread(MAIL).reply("probably it is retried for an hour");
    pull.say("/refine done");
    has(&pull.file(DESIGN), "# Design\n\n## Assumptions\n\n- ");
    let delta = pull.file(NEW_DELTA);
    assert!(delta.starts_with("# Reminders\n\n## ADDED Requirements\n\n"), "{delta}");
    has(&delta, "\n\nThe system SHALL");
    has(&delta, "\n\n- **WHEN**");
}

#[test]
fn a_models_row_is_aligned_and_can_be_withdrawn_after_the_table_was_widened() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, reply) = edited_by_a_model(&team, &provider);
    has(&pull.file("spec.md"), "| 大小         | 5 MB   ");
    has(
        &pull.file("spec.md"),
        "## Full storage\n\nA photo is refused:\n\n- with error 409 \\{always}\n- for _every_ member\n",
    );
    let rows = |line: &str| match line.strip_prefix("| ") {
        Some(rest) if rest.starts_with('-') => format!("| -{rest}\n"),
        Some(rest) => format!("| {}\n", rest.replacen(" |", "  |", 1)),
        None => format!("{line}\n"),
    };
    let widened: String = pull.file("spec.md").lines().map(rows).collect();
    pull.push(&[file("spec.md", widened)]);
    pull.delete(reply);
    pull.say("/refine done");
    lacks(&pull.file("spec.md"), "Full storage");
    has(&pull.file("spec.md"), "5 MB");
}

#[track_caller]
fn passes(command: &mut Command) {
    let output = command.current_dir(TOOLS).output().unwrap();
    assert!(output.status.success(), "{}{}", stdout(&output), stderr(&output));
}

#[track_caller]
fn lint(files: &[Edit], options: &[&str]) {
    let folder = on_disk(files);
    passes(Command::new("node").arg("linters.mjs").arg(folder.path()).args(options));
}

/// Runs the tools on the files and the message of the last commit.
#[track_caller]
fn lint_commit(pull: &Pull, options: &[&str]) {
    let paths = pull.last_changed();
    let files: Vec<Edit> = paths.iter().map(|path| file(path, pull.file(path))).collect();
    lint(&files, options);
    let folder = on_disk(&[file("message", pull.commits().remove(0))]);
    let message = std::fs::File::open(folder.path().join("message")).unwrap();
    passes(
        Command::new(format!("{TOOLS}/node_modules/.bin/commitlint"))
            .args(["--strict", "--extends", "@commitlint/config-conventional"])
            .stdin(message),
    );
}

#[test]
#[ignore = "needs `npm ci` in tests/node"]
fn real_linters_pass_what_the_rules_write() {
    let kiro = fixture("kiro", ".kiro");
    let team = Team::configured("round_size: 8\nmax_rounds: 1");
    for (files, options) in [
        (change(), vec!["--line-length"]),
        (spec_kit(), vec![]),
        (export(), vec![]),
        (kiro, vec![]),
    ] {
        lint(&files, &options);
        let pull = team.open(&files);
        for thread in pull.open_threads() {
            let line = thread.spec_line();
            let is_blank = line.contains("NEEDS CLARIFICATION") || line.contains("TBD");
            thread.reply(if is_blank { "<10 days" } else { AWKWARD });
        }
        pull.say("/refine done");
        let written: String = pull.last_changed().iter().map(|path| pull.file(path)).collect();
        has(&written, "保留三十天");
        lint_commit(&pull, &options);
    }
}

#[test]
#[ignore = "needs `npm ci` in tests/node"]
fn real_linters_pass_what_a_model_writes() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    lint(&spec_kit(), &[]);
    let (pull, _) = edited_by_a_model(&team, &provider);
    has(&pull.commits()[0], "Spec-Refiner-Undo");
    lint_commit(&pull, &[]);
}

#[test]
#[ignore = "needs `npm ci` in tests/node"]
fn real_linters_pass_a_scaffold() {
    let team = Team::new();
    let pull = team.open(&[file("src/lib.rs", "")]);
    pull.say("/refine scaffold add-export");
    lint_commit(&pull, &["--line-length"]);
}
