//! The files that belong to a spec: those of a change's own schema, and Spec Kit's companions.

use crate::local::{json, run};
use crate::model_edits::{ANSWER, edit, writes};
use crate::sandbox::people::file;
use crate::support::*;
use serde_json::json;

const LOCKERS: &str = "openspec/changes/rent-lockers";
const SCHEMA: &str = "name: lean\nversion: 1\nartifacts:
  - {id: pitch, generates: pitch.md, description: Why, template: t.md}
  - {id: specs, generates: 'specs/**/*.md', description: What, template: t.md}
  - {id: choices, generates: 'choices/*.md', description: How, template: t.md}
  - {id: work, generates: work.md, description: Steps, template: t.md}
apply: {requires: [work], tracks: work.md}\n";
const RULE: &str = "The system SHALL assign a free locker to a swimmer who pays.";

fn lockers(schema: &str) -> Vec<Edit> {
    let own = |name: &str, text: &str| file(&format!("{LOCKERS}/{name}"), text);
    let scenario = "#### Scenario: Paid\n- **WHEN** a swimmer pays\n- **THEN** a locker opens";
    vec![
        file("openspec/config.yaml", format!("schema: {schema}\n")),
        file("openspec/schemas/lean/schema.yaml", SCHEMA),
        own(
            "pitch.md",
            "# Lockers\n\nA locker costs [NEEDS CLARIFICATION: what is the price for one day?].\n",
        ),
        own(
            "choices/locks.md",
            "# Locks\n\nThe locks come from [NEEDS CLARIFICATION: which maker supplies the locks?].\n",
        ),
        own("work.md", "## 1. Lockers\n\n- [ ] 1.1 Number the lockers\n"),
        own(
            "specs/lockers/spec.md",
            &format!("## ADDED Requirements\n\n### Requirement: Rent\n{RULE}\n\n{scenario}\n"),
        ),
    ]
}

#[test]
fn a_schemas_own_files_raise_questions_and_take_the_answers() {
    let sheet = json!({"questions": [
        {"id": "q1", "category": "failure-modes", "path": format!("{LOCKERS}/specs/lockers/spec.md"), "line": 4, "quote": RULE,
         "question": "What happens when every locker is taken?", "reply": "The payment is refused and the swimmer sees a notice."},
        {"id": "q2", "category": "scope", "question": "Are season tickets included?", "reply": "not for v1"},
    ]});
    let project = on_disk(&[lockers("lean"), vec![file("answers.json", sheet.to_string())]].concat());
    let review = json(&run(project.path(), &["review", LOCKERS, "--all", "--format", "json"]));
    has(&review["questions"].to_string(), "/pitch.md");
    has(&review["questions"].to_string(), "/choices/locks.md");
    assert_eq!(review["reading"]["unread"], json!([]));

    run(project.path(), &["interview", LOCKERS, "--answers", "answers.json"]);
    let text = |name: &str| std::fs::read_to_string(project.path().join(LOCKERS).join(name));
    has(&text("work.md").unwrap(), "- [ ] 2.1 Implement the scenario");
    has(&text("pitch.md").unwrap(), "season tickets");
    for name in ["proposal.md", "design.md", "tasks.md"] {
        assert!(text(name).is_err(), "{name} was created");
    }
}

#[test]
fn an_answer_that_becomes_a_note_is_not_said_to_be_in_a_design() {
    let pitch = "# Lockers\n\n## Capabilities\n\n### New Capabilities\n\n- `towels`: lending a towel with a locker\n";
    let mut files = lockers("lean");
    files.retain(|(path, _)| !path.contains("specs/"));
    files.push(file(&format!("{LOCKERS}/pitch.md"), pitch));
    let mut sheet = json(&run(
        on_disk(&files).path(),
        &["review", LOCKERS, "--all", "--format", "json"],
    ));
    let questions = sheet["questions"].as_array_mut().unwrap();
    questions.retain(|question| question["rule"] == "capability-without-delta");
    questions[0]["reply"] = "A swimmer who rents a locker gets one towel for the day.".into();
    files.push(file("answers.json", sheet.to_string()));
    // With this, a delta spec makes the change invalid.
    files.push(file(
        &format!("{LOCKERS}/.openspec.yaml"),
        "schema: lean\nskip_specs: true\n",
    ));

    for (validator, cause) in [
        (OPENSPEC.to_str().unwrap(), "would have broken validation"),
        ("/nonexistent/openspec", "Validation did not run"),
    ] {
        let (project, data) = (on_disk(&files), on_disk(&[]));
        let output = program(data.path())
            .args(["interview", LOCKERS, "--answers", "answers.json"])
            .env("SPEC_REFINER_OPENSPEC", validator)
            .current_dir(&project)
            .output()
            .unwrap();
        has(&stdout(&output), "choices/locks.md");
        has(&stderr(&output), cause);
        lacks(&stderr(&output), "design");
    }
}

#[test]
fn a_missing_schema_is_named_and_the_change_is_still_read() {
    let team = Team::new();
    let pull = team.open(&lockers("leen"));
    has(&pull.status(), "there is no `openspec/schemas/leen/schema.yaml`");
    has(&pull.questions(), "price for one day");
}

#[test]
fn a_model_learns_the_schemas_files_and_cannot_start_another() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let mut question = proposed("assign a free locker", "What happens when every locker is taken?");
    question["path"] = json!(format!("{LOCKERS}/specs/lockers/spec.md"));
    provider.asks(&[question]).judges("answer", "");
    let pull = team.open(&lockers("lean"));
    pull.thread("assign a free locker").reply(ANSWER);
    for name in ["tasks.md", "work.md"] {
        let path = format!("{LOCKERS}/{name}");
        writes(&provider, &[edit(&path, "append", "", "- [ ] 1.2 Test error 409")]);
    }
    pull.say("/refine done");
    assert_eq!(pull.last_changed(), [format!("{LOCKERS}/work.md")]);
    let sent: String = provider.received().iter().map(Received::readable).collect();
    has(&sent, &format!("tasks.md: {LOCKERS}/work.md"));
    has(&sent, "tasks.md is not a file of this spec");
}

#[test]
fn a_model_keeps_a_checklist_and_a_contract_in_step_and_may_not_break_it() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (spec, contract) = ("specs/001-photos/spec.md", "specs/001-photos/contracts/api.yaml");
    let checklist = "specs/001-photos/checklists/requirements.md";
    let mut question = proposed(
        "store each photo in object storage",
        "Where does a photo go when storage is full?",
    );
    question["path"] = json!(spec);
    provider.asks(&[question]).judges("answer", "");
    let pull = team.open(&[
        file(spec, fixture_text("spec-kit/spec.md")),
        file(contract, "---\n# Photos\nresponses:\n  stored: ok\n  unknown: gone\n"),
        file(checklist, "# Checks\n\n- [x] Storage never fills\n"),
    ]);
    pull.thread("store each photo").reply(ANSWER);
    for line in ["  full: [error 409", "  full: error 409"] {
        let check = edit(checklist, "replace", "never fills", "may fill");
        writes(&provider, &[edit(contract, "insert_after", "stored: ok", line), check]);
    }
    pull.say("/refine done");
    has(&pull.file(checklist), "Storage may fill");
    assert_eq!(
        pull.file(contract),
        "---\n# Photos\nresponses:\n  stored: ok\n  full: error 409\n  unknown: gone\n"
    );
}
