//! Where answers land in each layout, through `interview --answers`.

use crate::local::{json, run};
use crate::sandbox::people::file;
use crate::support::*;
use serde_json::json;

/// Replies to the questions with the given words, twice, and returns the file at `path`.
fn refined(files: &[Edit], spec: &str, replies: &[(&str, &str)], path: &str) -> String {
    let project = on_disk(files);
    let mut sheet = json(&run(
        project.path(),
        &["review", spec, "--max", "20", "--format", "json"],
    ));
    for (words, reply) in replies {
        let listed = sheet.to_string();
        let mut questions = sheet["questions"].as_array_mut().unwrap().iter_mut();
        questions
            .find(|entry| entry["question"].as_str().unwrap().contains(words))
            .unwrap_or_else(|| panic!("no {words} in {listed}"))["reply"] = json!(reply);
    }
    std::fs::write(project.path().join("answers.json"), sheet.to_string()).unwrap();
    let interview = || {
        json(&run(
            project.path(),
            &["interview", spec, "--answers", "answers.json", "--format", "json"],
        ))
    };
    assert!(interview()["changed"].as_array().unwrap().contains(&json!(path)));
    assert_eq!(interview()["changed"], json!([]));
    std::fs::read_to_string(project.path().join(path)).unwrap()
}

fn section<'a>(text: &'a str, heading: &str) -> &'a str {
    text.split_once(&format!("# {heading}\n"))
        .unwrap_or_else(|| panic!("no {heading} in:\n{text}"))
        .1
        .split("\n#")
        .next()
        .unwrap()
}

#[test]
fn a_refined_copy_is_a_whole_spec() {
    let text = refined(
        &export(),
        "docs/spec.md",
        &[("object storage is down", "A"), ("kept for", "30 days")],
        REFINED,
    );
    has(section(&text, "Overview"), "Shop owners copy orders");
    has(section(&text, "Must Have (P0)"), "An owner must be able to export");
    has(section(&text, "Should Have (P1)"), "should include refunds");
    has(section(&text, "Priority not stated"), "kept for 30 days");
    has(
        section(&text, "Edge Cases & Error Handling"),
        "| The object storage is down or times out | The request fails",
    );
    has(&text, "A background job builds the file.");
    lacks(&text, "Data Model");
}

#[test]
fn spec_kit_is_edited_in_place_in_its_own_habits() {
    let text = refined(
        &fixture("spec-kit", ""),
        "spec.md",
        &[("long", "30 days"), ("object storage is down", "A")],
        "spec.md",
    );
    has(
        &text,
        "- **FR-003**: The system MUST keep a replaced photo for 30 days.",
    );
    has(&text, "- **FR-005**: When the object storage is down or times out");
    has(&text, "## Clarifications\n\n### Session 20");
    has(&text, " → A: 30 days");
}

#[test]
fn kiro_gets_an_acceptance_criterion() {
    let path = ".kiro/specs/reminders/requirements.md";
    has(
        &refined(&fixture("kiro", ""), path, &[("email service is down", "B")], path),
        "\n3. WHEN the email service is down or times out THEN ",
    );
}

#[test]
fn a_bom_crlf_and_a_missing_last_newline_are_kept() {
    let saved = |text: String| format!("\u{feff}---\ntitle: x\n---\n{}", text.trim_end()).replace('\n', "\r\n");
    let replies = [("long", "30 days"), ("object storage is down", "A")];
    let plain = refined(&fixture("spec-kit", ""), "spec.md", &replies, "spec.md");
    assert_eq!(
        refined(
            &[file("规格 1/Spec.MD", saved(fixture_text("spec-kit/spec.md")))],
            "规格 1",
            &replies,
            "规格 1/Spec.MD"
        ),
        saved(plain)
    );
}

#[test]
fn a_capability_without_a_delta_gets_a_new_file() {
    let path = format!("{CHANGE}/proposal.md");
    let proposal = fixture_text(&format!("invitations/{path}")).replace(
        "workspace\n\n## Out",
        "workspace\n- `seat-limits`: capping members\n\n## Out",
    );
    let files = [invitations(), vec![file(&path, proposal)]].concat();
    let text = refined(
        &files,
        CHANGE,
        &[("seat-limits", "A workspace holds at most 50 members.")],
        &format!("{CHANGE}/specs/seat-limits/spec.md"),
    );
    has(&text, "## ADDED Requirements");
    has(&text, "at most 50 members");
}

#[test]
fn an_entry_needs_only_an_id_and_a_question_and_keeps_its_other_fields() {
    let sheet = json!({"team": "x", "questions": [{"id": "1", "question": "Who may export?", "reply": "Only owners.", "mine": 7}, {"id": "2", "question": "Why?"}]});
    let project = on_disk(&[export(), vec![file("a.json", sheet.to_string())]].concat());
    let result = json(&run(
        project.path(),
        &["interview", "docs", "--answers", "a.json", "--format", "json"],
    ));
    assert_eq!(
        (
            &result["team"],
            &result["questions"][0]["mine"],
            &result["questions"][0]["outcome"]
        ),
        (&json!("x"), &json!(7), &json!({"kind": "answer"}))
    );
    assert_eq!(
        (&result["questions"][1], &result["changed"]),
        (&sheet["questions"][1], &json!([REFINED]))
    );
}

#[test]
fn a_marker_takes_only_words_that_fit_its_sentence() {
    for (line, reply, filled) in [
        ("Logs are kept for TBD days.", "30 days", "kept for 30 days."),
        ("Logs are kept for TBD.", "for 30 days", "kept for 30 days."),
        ("Members sign in via TBD.", "We use Okta.", "via (We use Okta)."),
    ] {
        has(
            &refined(
                &[file("spec.md", format!("# Logs\n\n- {line}\n"))],
                "spec.md",
                &[("TBD", reply)],
                "spec-refined.md",
            ),
            filled,
        );
    }
}

#[test]
fn a_long_answer_gets_its_own_entry_and_leaves_the_sentence_readable() {
    let spec = [file(
        "spec.md",
        "# Cards\n\n- The card must be delivered quickly by email.\n",
    )];
    let written = |reply: &str| refined(&spec, "spec.md", &[("How fast", reply)], "spec-refined.md");
    has(
        &written("5 seconds at peak"),
        "delivered quickly (5 seconds at peak) by email.",
    );
    let long = "Allow 5 seconds for most shops, then show a notice that it is on its way.";
    has(&written(long), "delivered quickly by email.");
    has(&written(long), long);
}

#[test]
fn a_refined_copy_settles_its_questions_and_a_later_edit_to_the_original_is_pointed_out() {
    let spec = "# Cards\n\n## Requirements\n\n1. Cards must expire after TBD.\n2. A card should hold at most $500.\n";
    let copy = refined(
        &[file("spec.md", spec)],
        "spec.md",
        &[("TBD", "12 months")],
        "spec-refined.md",
    );
    has(
        section(&copy, "Requirements"),
        "12 months.\n2. A card should hold at most $500.",
    );
    let project = on_disk(&[
        file("spec.md", spec),
        file("spec-refined.md", copy),
        file("none.json", r#"{"questions": []}"#),
    ]);
    let notes = || {
        stderr(&run(
            project.path(),
            &["interview", "spec.md", "--answers", "none.json"],
        ))
    };
    lacks(&stdout(&run(project.path(), &["review", "spec.md"])), "TBD");
    assert_eq!(notes(), "");
    std::fs::write(project.path().join("spec.md"), spec.replace("500", "250")).unwrap();
    has(&notes(), "1 passage(s) of the original are not in");
}

#[test]
fn what_the_author_is_not_doing_is_no_requirement_in_the_copy() {
    for label in ["## Not doing", "Not doing:", "**Out of scope**"] {
        let spec =
            format!("# Cards\n\n## Requirements\n\n- Cards must expire after TBD.\n\n{label}\n\n- Plastic cards\n");
        let copy = refined(
            &[file("spec.md", spec)],
            "spec.md",
            &[("TBD", "12 months")],
            "spec-refined.md",
        );
        let (_, excluded) = copy.split_once("### Won't Have").unwrap();
        has(excluded.split("\n## ").next().unwrap(), "- Plastic cards");
    }
}
