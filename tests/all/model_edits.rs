//! What a model may do to a spec for an answer, and the second reading of it.

use crate::sandbox::people::file;
use crate::support::*;
use serde_json::{Value, json};

pub const ANSWER: &str = "Refuse it with error 409.";
pub const JOINED: &str = "so that a member row always means a person who has joined";
const LAST_STEP: &str = "the mail provider sends its link";
const STEP: &str = "- **AND** a repeat gets error 409";

pub fn edit(path: &str, action: &str, anchor: &str, text: &str) -> Value {
    json!({"path": path, "action": action, "anchor": anchor, "text": text})
}

pub fn writes(provider: &Provider, edits: &[Value]) {
    provider.says(json!({"answers": [{"answer": "1", "edits": edits}]}));
}

/// A pull request whose one question from the model has been answered, and the reply's id.
pub fn answered<'a>(team: &'a Team, provider: &Provider, text: &str) -> (Pull<'a>, u64) {
    provider.asks(&[twice_invited()]).judges("answer", "");
    let pull = team.open(&invitations());
    let reply = pull.thread(SUBMITS).reply(text);
    (pull, reply)
}

#[test]
fn what_an_answer_overrules_goes_and_each_removal_is_listed() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, _) = answered(&team, &provider, ANSWER);
    writes(
        &provider,
        &[
            edit(DESIGN, "replace", JOINED, "and a repeat gets error 409"),
            edit(DESIGN, "replace", "## Context", "## Storage"),
            edit(DESIGN, "replace", " All mail leaves through the mail provider.", ""),
        ],
    );
    pull.say("/refine done");
    assert_eq!(
        pull.file(DESIGN),
        "## Storage\n\nMembers are rows in PostgreSQL.\n\n## Decisions\n\n- An invitation is a row of its own, and a repeat gets error 409.\n"
    );
    has(&pull.status(), &format!("replaced “{JOINED}” with"));
    has(
        &pull.status(),
        &format!("removed “All mail leaves through the mail provider.”, for the answer “{ANSWER}”"),
    );
}

#[test]
fn a_line_that_is_only_moved_is_not_listed_as_removed() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, _) = answered(&team, &provider, ANSWER);
    let moved = "Members are rows in PostgreSQL. All mail leaves through the mail provider.";
    writes(
        &provider,
        &[
            edit(DESIGN, "replace", moved, ""),
            edit(DESIGN, "append", "", moved),
            edit(DESIGN, "replace", JOINED, "and a repeat gets error 409"),
        ],
    );
    pull.say("/refine done");
    has(&pull.file(DESIGN), &format!("error 409.\n\n{moved}\n"));
    has(&pull.status(), &format!("replaced “{JOINED}” with"));
    lacks(&pull.status(), "Members are rows");
}

#[test]
fn spec_kit_keeps_its_own_style_and_its_tasks_stay_in_step() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let mut question = proposed(
        "store each photo in object storage",
        "Where does a photo go when storage is full?",
    );
    question["path"] = json!("spec.md");
    provider.asks(&[question]).judges("answer", "");
    let tasks = "- [ ] T001 Queue a photo until\n  storage has room\n- [ ] T002 Show initials\n";
    let pull = team.open(&[
        file("spec.md", fixture_text("spec-kit/spec.md")),
        file("tasks.md", tasks),
    ]);
    pull.thread("store each photo").reply(ANSWER);
    let requirement =
        "- **FR-007** [State-Driven]: While storage is full, the system MUST refuse a photo with error 409.";
    writes(
        &provider,
        &[
            edit("spec.md", "insert_after", "delete their photo", requirement),
            edit(
                "tasks.md",
                "replace",
                "Queue a photo until storage has room",
                "Refuse a photo",
            ),
            edit("tasks.md", "append", "", "- [ ] T003 Test error 409"),
        ],
    );
    pull.say("/refine done");
    has(&pull.file("spec.md"), requirement);
    assert_eq!(
        pull.file("tasks.md"),
        "- [ ] T001 Refuse a photo\n- [ ] T002 Show initials\n- [ ] T003 Test error 409\n"
    );
}

#[test]
fn an_anchor_that_stands_twice_is_told_apart() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, _) = answered(&team, &provider, ANSWER);
    let mut task = edit(TASKS, "replace", "an API test", "a test for error 409");
    task["below"] = json!("1.2 Accept");
    writes(&provider, &[task, edit(DELTA, "insert_after", "**THEN**", STEP)]);
    pull.say("/refine done");
    has(
        &pull.file(TASKS),
        "an API test\n- [ ] 1.2 Accept an invitation; verify with a test for error 409",
    );
    has(&pull.file(DELTA), &format!("{LAST_STEP}\n{STEP}"));
}

#[test]
fn a_bad_edit_gets_one_repair_and_then_the_reply_is_a_note_and_no_requirement() {
    for (path, action, anchor, text, fault) in [
        (
            ".github/workflows/x.yml",
            "append",
            "",
            "error 409",
            "not a file of this spec",
        ),
        (
            DELTA,
            "insert_after",
            LAST_STEP,
            "- error 409 for 37 seconds",
            "`37` comes from neither",
        ),
        (
            DELTA,
            "insert_after",
            LAST_STEP,
            "- error 409 goes to Datadog",
            "`Datadog` comes from neither",
        ),
        (
            DELTA,
            "insert_after",
            LAST_STEP,
            "- error 409 goes to @sam",
            "`@sam` comes from neither",
        ),
        (
            DELTA,
            "insert_after",
            LAST_STEP,
            "- it is refused",
            "says `409` and no edit does",
        ),
        (DELTA, "insert_after", LAST_STEP, "- error 409, see [this](x)", "a link"),
        (DELTA, "insert_after", LAST_STEP, "[error 409]: x", "a link"),
        (DESIGN, "replace", "PostgreSQL", "<b>error 409</b>", "HTML"),
        (DELTA, "insert_after", "no such words", "error 409", "on 0 lines"),
        (TASKS, "replace", "an API test", "error 409", "on 2 lines"),
        (
            DELTA,
            "replace",
            "Link is opened",
            "error 409",
            "renamed, moved or lost",
        ),
        (
            DELTA,
            "insert_after",
            LAST_STEP,
            "## Notes\n\nerror 409",
            "renamed, moved or lost",
        ),
    ] {
        let provider = Provider::start();
        let team = provider.team(&[]);
        let (pull, _) = answered(&team, &provider, ANSWER);
        provider
            .edits(path, action, anchor, text)
            .edits(path, action, anchor, text);
        pull.say("/refine done");
        has(provider.received()[3].input(), fault);
        has(&pull.file(DESIGN), ANSWER);
        has(&pull.status(), "the answer is a note");
        assert_eq!(
            (pull.last_changed(), pull.conclusion()),
            (vec![DESIGN.into()], "success".into())
        );
    }
}

#[test]
fn what_looks_like_a_tag_may_be_written_into_code() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, _) = answered(&team, &provider, ANSWER);
    pull.push(&[file(DESIGN, "It gives `{ errors: list }`.\n\n```\nerror: none\n```\n")]);
    let edits = [
        edit(DESIGN, "replace", "list }`", "list<string> }`"),
        edit(DESIGN, "replace", "error: none", "error: 409 <reason>"),
    ];
    writes(&provider, &edits);
    pull.say("/refine done");
    assert_eq!(
        pull.file(DESIGN),
        "It gives `{ errors: list<string> }`.\n\n```\nerror: 409 <reason>\n```\n"
    );
}

#[test]
fn a_replacement_that_starts_inside_code_has_its_code_checked_and_its_prose_free() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, _) = answered(&team, &provider, ANSWER);
    pull.push(&[file(DESIGN, "It gives `{ errors: list }` for `invite`.\n")]);
    let replacement = |code| format!("409 }}`, whenever somebody repeats `{code}`");
    for code in ["madeup", "invite"] {
        provider.edits(DESIGN, "replace", "list }` for `invite`", &replacement(code));
    }
    pull.say("/refine done");
    has(provider.received()[3].input(), "`madeup` comes from neither");
    assert_eq!(
        pull.file(DESIGN),
        "It gives `{ errors: 409 }`, whenever somebody repeats `invite`.\n"
    );
}

#[test]
fn a_name_that_became_false_is_left_for_people_to_change() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, _) = answered(&team, &provider, ANSWER);
    provider
        .edits(DELTA, "insert_after", LAST_STEP, STEP)
        .objects(&[("contradicts", DELTA, "Invitation is sent")]);
    writes(&provider, &[]);
    pull.say("/refine done");
    has(
        &pull.status(),
        &format!("the name “Scenario: Invitation is sent” no longer fits the answer “{ANSWER}”"),
    );
}

#[test]
fn an_edit_need_not_repeat_the_name_in_its_heading() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, _) = answered(&team, &provider, "For `invite`: a repeat is no longer logged.");
    pull.push(&[file(
        DESIGN,
        "## The `invite` command\n\nIt logs failures and repeats.\n",
    )]);
    writes(&provider, &[edit(DESIGN, "replace", " and repeats", "")]);
    pull.say("/refine done");
    assert_eq!(pull.file(DESIGN), "## The `invite` command\n\nIt logs failures.\n");
}

#[test]
fn a_repair_that_is_refused_for_another_reason_gets_one_more() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, _) = answered(&team, &provider, ANSWER);
    provider
        .edits(
            DELTA,
            "insert_after",
            "no such words",
            "- **AND** a repeat gets error 409",
        )
        .edits(
            DELTA,
            "insert_after",
            LAST_STEP,
            "- **AND** a repeat gets error 409 for 37 seconds",
        )
        .edits(DELTA, "insert_after", LAST_STEP, "- **AND** a repeat gets error 409");
    pull.say("/refine done");
    has(&pull.file(DELTA), "- **AND** a repeat gets error 409\n");
}

#[test]
fn an_edit_that_would_break_validation_gives_way_to_a_note() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, _) = answered(&team, &provider, ANSWER);
    provider.edits(
        DELTA,
        "append",
        "",
        "### Requirement: Refusal\nThe system SHALL refuse it with error 409.",
    );
    pull.say("/refine done");
    lacks(&pull.file(DELTA), "409");
    has(&pull.file(DESIGN), ANSWER);
    assert_eq!(pull.conclusion(), "success");
}

#[test]
fn a_second_reading_gets_one_repair_and_what_remains_is_named() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, _) = answered(&team, &provider, ANSWER);
    let stale = ("contradicts", DESIGN, JOINED);
    provider
        .edits(DELTA, "insert_after", LAST_STEP, &format!("{STEP} and is logged"))
        .objects(&[("invented", DELTA, "and is logged"), stale])
        .edits(DELTA, "replace", " and is logged", "")
        .objects(&[stale]);
    pull.say("/refine done");
    has(&pull.file(DELTA), &format!("{STEP}\n"));
    has(provider.received()[4].input(), "A reviewer objects: Invented");
    has(&pull.status(), "design.md, line 7, may still contradict");
    lacks(&pull.status(), "may say more");
    assert_eq!(provider.received().len(), 6);
}

#[test]
fn an_objection_counts_only_with_its_quote() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, _) = answered(&team, &provider, ANSWER);
    provider.edits(DELTA, "insert_after", LAST_STEP, STEP).objects(&[
        ("contradicts", DESIGN, "A repeat is always welcome"),
        ("invented", DESIGN, JOINED),
        ("lost", DELTA, "and tell the admin"),
    ]);
    pull.say("/refine done");
    lacks(&pull.status(), "Check these");
    assert_eq!((provider.received().len(), pull.commits().len()), (4, 1));
}

#[test]
fn a_section_of_the_copy_that_the_model_fills_no_longer_says_that_it_is_empty() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let mut question = proposed("gets a download link", "What happens when a stranger opens the link?");
    question["path"] = json!("docs/spec.md");
    provider.asks(&[question]).judges("answer", "");
    let pull = team.open(&export());
    pull.thread("gets a download link").reply(ANSWER);
    let line = "- A stranger gets error 409.";
    provider.edits(REFINED, "insert_after", "## Security Considerations", line);
    pull.say("/refine done");
    has(
        &pull.file(REFINED),
        &format!("## Security Considerations\n\n{line}\n\n## "),
    );
}

#[test]
fn a_further_file_of_the_change_is_kept_in_step() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let context = format!("{CHANGE}/context.md");
    provider.asks(&[twice_invited()]).judges("answer", "");
    let pull = team.open(&[invitations(), vec![file(&context, "A repeat sends the link again.\n")]].concat());
    pull.thread(SUBMITS).reply(ANSWER);

    provider.edits(&context, "replace", "sends the link again", "is refused with error 409");
    pull.say("/refine done");

    assert_eq!(pull.file(&context), "A repeat is refused with error 409.\n");
}
