//! An answer takes the next id or clause number, in the style of its file.

use crate::local::run;
use crate::sandbox::people::file;
use crate::support::*;

const FEATURE: &str = "specs/007-parken/spec.md";
const REPLY: &str = "The car waits at the gate.";

/// The first of `files` after an answer on its line about permits. A second run changes nothing.
fn answered(files: &[Edit]) -> String {
    let path = files[0].0.as_str();
    let sheet = serde_json::json!({"questions": [{
        "id": "q1", "category": "failure-modes", "path": path, "line": 5, "quote": "issue a permit",
        "question": "What happens when the lot is full?", "reply": REPLY,
    }]});
    let project = on_disk(&[files.to_vec(), vec![file("answers.json", sheet.to_string())]].concat());
    let answer = || {
        let output = run(project.path(), &["interview", path, "--answers", "answers.json"]);
        assert!(output.status.success(), "{output:?}");
        std::fs::read_to_string(project.path().join(path)).unwrap()
    };
    let first = answer();
    assert_eq!(answer(), first);
    first
}

#[test]
fn the_next_id_follows_the_file_whatever_its_headings_are_called() {
    for (requirements, expected) in [
        (
            "- **FR-007-01**: RULE\n- **FR-007-02**: Other.",
            "Other.\n- **FR-007-03**: ",
        ),
        (
            "- FR-1.1: RULE\n- FR-1.2: Other.\n- FR-2.1: Last.",
            "Other.\n- FR-1.3: ",
        ),
        ("1. **FR_GATE_09**: RULE", "permit.\n2. **FR_GATE_10**: "),
        ("**REQ-4**: RULE", "permit.\n\n**REQ-5**: "),
        ("* **RF-01**: RULE\n* **RF-02**: Other.", "Other.\n* **RF-03**: "),
        (
            "| Id | Rank | Text |\n|---|---|---|\n| FR-001 | P1 | RULE |",
            "permit. |\n| FR-002 | | ",
        ),
        ("#### FR-001: Permits\n\nRULE", "permit.\n\n#### FR-002: "),
    ] {
        let requirements = requirements.replace("RULE", "The system MUST issue a permit.");
        let text = format!("# Parken\n\n## Anforderungen\n\n{requirements}\n\n## Ende\n\nNichts.\n");
        let written = answered(&[file(FEATURE, text)]);
        let (section, _) = written.split_once("## Ende").unwrap();
        has(section, expected);
        has(section, REPLY);
    }
}

#[test]
fn a_specify_folder_shows_that_a_spec_with_ids_is_spec_kits() {
    let spec = file(
        "specs/parken/spec.md",
        "# Parken\n\n## Regeln\n\n- **FR-001**: We issue a permit.\n",
    );
    has(
        &answered(&[spec.clone(), file(".specify/memory/a.md", "# A\n")]),
        "FR-002",
    );
    lacks(&answered(&[spec]), REPLY);
}

#[test]
fn a_bugfix_gains_a_clause_of_expected_behaviour() {
    for heading in ["Expected Behavior (Correct)", "Erwartetes Verhalten"] {
        let text = format!(
            "# Bugfix\n\n### Now\n\n1.1 WHEN paid THEN we do not issue a permit\n\n### {heading}\n\n\
             2.1 WHEN paid THEN the system SHALL print it\n2.2 WHEN unpaid THEN the system SHALL wait\n\n\
             ### Unchanged\n\n3.1 WHEN asked THEN the system SHALL CONTINUE TO refund\n"
        );
        let written = answered(&[file(".kiro/specs/permits/bugfix.md", text)]);
        has(&written, "SHALL wait\n\n2.3 ");
        has(&written, &format!("SHALL behave as follows: {REPLY}\n\n### Unchanged"));
    }
}
