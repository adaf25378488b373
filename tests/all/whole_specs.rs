//! With a model, what is committed is a whole spec: ranked, without chat, and with its history marked.

use crate::model_edits::{ANSWER, answered, edit, writes};
use crate::sandbox::people::file;
use crate::support::*;
use serde_json::{Value, json};

const NOTES: &str =
    "# Wish list\n\nShoppers keep a list.\n\n## Features\n\n- Add a product to the list.\n- Share the list by link.\n";

/// The id under which a request lists the finding that holds `words`.
fn finding(request: &Received, words: &str) -> String {
    let line = request
        .input()
        .lines()
        .find(|line| line.starts_with('[') && line.contains(words));
    line.unwrap()[1..].split(']').next().unwrap().to_owned()
}

fn about(path: &str, quote: &str, question: &str) -> Value {
    let mut proposal = proposed(quote, question);
    proposal["path"] = json!(path);
    proposal
}

#[test]
fn priorities_are_settled_in_one_question_and_an_empty_section_can_raise_one() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    provider.asks(&[]);
    let quiet = team.open(&[file("other/spec.md", NOTES)]);
    assert!(quiet.threads().is_empty(), "what the model passes over is not asked");
    let request = provider.received().remove(0);

    let mut ranking = about("docs/spec.md", "Add a product", "Which features are a must?");
    ranking["finding"] = json!(finding(&request, "are a must"));
    ranking["weight"] = json!("low");
    ranking["options"][0]["text"] = json!("Must have: adding. Should have: sharing.");
    let mut security = about("docs/spec.md", "Share the list", "Who may open a shared list?");
    security["finding"] = json!(finding(&request, "Security Considerations"));
    provider.asks(&[security, ranking]);
    let pull = team.open(&[file("docs/spec.md", NOTES)]);
    has(&pull.questions(), "Who may open a shared list?");

    pull.thread("Add a product").reply("A");
    provider.says(json!({
        "layout": {"passages": [{"number": 2, "section": "must"}, {"number": 3, "section": "should"}]},
        "answers": [{"answer": "1", "edits": []}],
    }));
    pull.say("/refine done");
    let copy = pull.file(REFINED);
    has(
        &copy,
        "### Must Have (P0)\n\n#### Features\n\n- Add a product to the list.\n",
    );
    has(
        &copy,
        "### Should Have (P1)\n\n#### Features (Should Have)\n\n- Share the list by link.\n",
    );
    lacks(&copy, "Priority not stated");
    lacks(&copy, "Must have: adding");
}

#[test]
fn a_heading_that_only_repeats_its_section_is_left_out() {
    let spec = "# Lists\n\nDate: today\n\n## Overview\n\nA list is kept for TBD.\n";
    let team = Team::new();
    let pull = team.open(&[file("docs/spec.md", spec)]);
    pull.thread("kept for").reply("30 days");
    pull.say("/refine done");
    has(
        &pull.file(REFINED),
        "## Overview\n\nDate: today\n\nA list is kept for 30 days.\n",
    );
}

#[test]
fn an_open_point_is_written_in_the_models_sentence() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    provider.asks(&[twice_invited()]).says(json!({
        "kind": "unknown", "choice": "", "hedged": false, "conflict": "", "remark": "",
        "quote": "no clue", "decision": "The support team can settle it.",
    }));
    let pull = team.open(&invitations());
    pull.thread(SUBMITS).reply("honestly no clue lol, support would know");
    pull.say("/refine done");
    has(
        &pull.file(DESIGN),
        "a pending invitation? The support team can settle it.",
    );
    lacks(&pull.file(DESIGN), "lol");
}

#[test]
fn an_overruled_clarification_is_marked_and_a_companion_that_does_not_fit_is_named() {
    let provider = Provider::start();
    let team = provider.team(&[("MODEL_INPUT_BYTES", "20000")]);
    let old = "- Q: What if storage is full? → A: The photo waits in a queue.";
    let log = format!("## Clarifications\n\n### Session 2025-01-02\n\n{old}\n\n## Requirements");
    let spec = fixture_text("spec-kit/spec.md").replacen("## Requirements", &log, 1);
    let question = about(
        "spec.md",
        "store each photo",
        "Where does a photo go when storage is full?",
    );
    provider.asks(&[question]).judges("answer", "");
    let pull = team.open(&[
        file("spec.md", spec),
        file("tasks.md", "- [ ] T001 Queue a photo\n"),
        file("research.md", "A queue was tried.\n\n".repeat(1500)),
    ]);
    pull.thread("store each photo").reply(ANSWER);
    writes(
        &provider,
        &[
            edit(
                "spec.md",
                "replace",
                "waits in a queue.",
                "waits in a queue. (superseded)",
            ),
            edit("tasks.md", "replace", "Queue a photo", "Refuse a photo with error 409"),
        ],
    );
    pull.say("/refine done");
    has(&pull.file("spec.md"), &format!("{old} (superseded)"));
    has(&pull.file("tasks.md"), "Refuse a photo");
    has(&pull.status(), "research.md is too large to give to the model");
}

#[test]
fn the_writer_and_the_second_reader_see_what_was_typed() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    provider.asks(&[twice_invited()]).says(json!({
        "kind": "answer", "choice": "", "hedged": false, "conflict": "", "remark": "",
        "quote": "409 it", "decision": ANSWER,
    }));
    let pull = team.open(&invitations());
    pull.thread(SUBMITS).reply("just 409 it, and tell the admin");
    provider.edits(DESIGN, "append", "", "- A repeat gets error 409.");
    provider.objects(&[("lost", DESIGN, "tell the admin")]);
    provider.edits(DESIGN, "replace", "error 409.", "error 409, and the admin is told.");
    pull.say("/refine done");
    has(&pull.file(DESIGN), "error 409, and the admin is told.");
}

#[test]
fn a_models_question_outlives_the_rewriting_of_its_line() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, reply) = answered(&team, &provider, ANSWER);
    pull.delete(reply);
    provider.says(json!({"answered": []}));
    pull.change(DELTA, SUBMITS, "someone is invited");
    has(&pull.questions(), "already has a pending invitation");
    assert!(
        pull.open_threads()
            .iter()
            .any(|it| it.question().contains("pending invitation"))
    );
}
