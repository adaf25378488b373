//! What people are pointed to after a commit, and a model's layout of the refined copy.

use crate::model_edits::{ANSWER, JOINED, answered, edit, writes};
use crate::sandbox::people::file;
use crate::support::*;
use serde_json::json;

#[test]
fn the_check_lists_removals_and_marks_a_fault_until_its_line_is_edited() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, _) = answered(&team, &provider, ANSWER);
    writes(
        &provider,
        &[edit(
            DESIGN,
            "replace",
            "All mail leaves through the mail provider.",
            "A repeat gets error 409.",
        )],
    );
    provider.objects(&[("contradicts", DESIGN, JOINED)]);
    pull.say("/refine done");
    has(
        &pull.check().summary,
        "replaced “All mail leaves through the mail provider.”",
    );
    has(&pull.check().summary, &format!("for the answer “{ANSWER}”"));
    let marked = || {
        let mut all = pull.check().annotations;
        all.retain(|it| it["message"].as_str().unwrap().contains("may still contradict"));
        all
    };
    assert_eq!(
        (&marked()[0]["path"], &marked()[0]["start_line"]),
        (&json!(DESIGN), &json!(7))
    );
    pull.change(DESIGN, JOINED, "kept apart from members");
    assert!(marked().is_empty());
}

#[test]
fn a_line_that_stays_worded_as_chat_is_named() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, _) = answered(&team, &provider, ANSWER);
    let sloppy = "A repeat just blows up with error 409.";
    writes(&provider, &[edit(DESIGN, "append", "", sloppy)]);
    provider.objects(&[("chat", DESIGN, sloppy), ("chat", DESIGN, JOINED)]);
    pull.say("/refine done");
    has(&pull.status(), &format!("as chat: “{sloppy}”"));
    lacks(&pull.status(), JOINED);
}

#[test]
fn without_a_model_a_task_for_the_rejected_option_is_named_and_so_are_typed_words() {
    let mut files = invitations();
    let design = "## Open Questions\n\n- Do pending invitations live in Memcached or in SQLite?\n";
    let tasks = "## 1. Work\n\n- [ ] 1.1 List pending invitations\n- [ ] 1.2 Start a Memcached node\n";
    files.retain(|(path, _)| path != DESIGN && path != TASKS);
    files.extend([file(DESIGN, design), file(TASKS, tasks)]);
    let team = Team::configured("round_size: 8");
    let pull = team.open(&files);
    pull.thread("Memcached").reply("SQLite, in the main file");
    pull.say("/refine done");
    has(&pull.status(), "tasks.md, line 4, may assume an option");
    lacks(&pull.status(), "tasks.md, line 3");
    has(&pull.status(), "written as they were typed");
}

#[test]
fn the_model_places_passages_and_one_that_it_leaves_out_is_kept() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let mut question = proposed("keeps a list of bookmarks", "Where are bookmarks kept?");
    question["path"] = json!("docs/spec.md");
    provider.asks(&[question]).judges("answer", "");
    let spec = "# Bookmarks\n\nA reader keeps a list of bookmarks.\n\nNobody else sees that list.\n\nIt opens from the menu.\n";
    let pull = team.open(&[file("docs/spec.md", spec)]);
    pull.thread("keeps a list").reply("In SQLite.");
    provider.says(json!({
        "layout": {"data_model": true, "passages": [{"number": 2, "section": "security"}, {"number": 9, "section": "notes"}]},
        "answers": [{"answer": "1", "edits": [edit(REFINED, "insert_after", "## Data Model", "- Bookmarks are kept in SQLite.")]}],
    }));
    pull.say("/refine done");
    let refined = pull.file(REFINED);
    has(&refined, "## Security Considerations\n\nNobody else sees that list.\n");
    has(&refined, "## Data Model\n\n- Bookmarks are kept in SQLite.\n\n## ");
    has(
        &refined,
        "A reader keeps a list of bookmarks.\n\nIt opens from the menu.\n",
    );
}

#[test]
fn a_kiro_criterion_has_its_shall_also_when_the_answer_changes() {
    let team = Team::new();
    let pull = team.open(&fixture("kiro", ""));
    let thread = pull
        .threads()
        .into_iter()
        .find(|it| it.question().contains("email service is down"))
        .unwrap();
    for letter in ["B", "A"] {
        thread.reply(letter);
        pull.say("/refine done");
        let text = pull.file(".kiro/specs/reminders/requirements.md");
        assert_eq!(text.matches("times out THEN the system SHALL").count(), 1, "{text}");
    }
}
