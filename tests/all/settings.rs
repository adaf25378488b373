//! `.github/spec-refiner.yml` and a repository's own concerns.

use crate::sandbox::people::{Opening, file};
use crate::support::*;

#[test]
fn paths_can_be_included_and_ignored() {
    let team = Team::configured("include: ['rfcs/*.md']\nignore: ['docs/']");
    let pull = team.open(&[export(), vec![file("rfcs/7.md", fixture_text("export/spec.md"))]].concat());
    assert!(pull.reviews() == 1 && pull.threads().iter().all(|thread| thread.first.path == "rfcs/7.md"));
}

#[test]
fn settings_come_from_the_base_branch() {
    let team = Team::configured("start: manual");
    let pull = team.open(&[export(), vec![settings("start: automatic")]].concat());
    assert_eq!((pull.reviews(), pull.comments().len()), (0, 0));
    pull.say("/refine");
    assert_eq!(pull.reviews(), 1);
}

#[test]
fn drafts_language_output_and_sign_off_can_be_set() {
    let team = Team::configured("drafts: true\nlanguage: zh\noutput: in-place\nsign_off: true");
    let pull = team.open_as(
        "mona",
        &export(),
        Opening {
            draft: true,
            fork: None,
        },
    );
    has(&pull.status(), "已回答 0/");
    pull.thread(KEPT).reply("30 days");
    pull.say("/refine done");
    assert_eq!(pull.last_changed(), ["docs/spec.md"]);
    has(&pull.commits()[0], "Signed-off-by: spec-refiner[bot] <");
}

#[test]
fn required_answers_keep_the_check_red_until_they_are_committed() {
    let team = Team::configured("require_answers: true\nmax_questions: 1");
    let pull = team.open(&export());
    assert_eq!(pull.conclusion(), "failure");
    has(&pull.check().summary, "/refine skip");
    pull.threads()[0].reply("30 days");
    assert_eq!(pull.conclusion(), "failure");
    pull.say("/refine done");
    assert_eq!(pull.conclusion(), "success");
}

#[test]
fn a_listed_bot_may_answer_and_the_last_answer_can_commit() {
    let team = Team::configured("allowed_bots: ['agent[bot]']\ncommit_when_answered: true\nmax_questions: 1");
    let pull = team.open_as("agent[bot]", &export(), Opening::default());
    pull.threads()[0].reply_as("agent[bot]", "30 days");
    has(&pull.file(REFINED), "30 days");
    pull.say_as("mona", "Nice.");
    assert_eq!(
        pull.commits()
            .iter()
            .filter(|message| message.starts_with("docs: refine"))
            .count(),
        1
    );
}

#[test]
fn strictness_can_be_turned_off_and_topics_muted() {
    let team = Team::configured("openspec: {strict: false}\nmute: [text]");
    let pull = team.open(&invitations_with("SHALL add", "shall add"));
    assert_eq!(pull.conclusion(), "success");
    lacks(&pull.questions(), "valid for");
}

#[test]
fn a_bad_key_is_named_with_its_line() {
    let team = Team::new();
    let editing = team.open(&[settings("drafts: true\nround_sise: 2\n")]);
    assert_eq!(
        (
            editing.conclusion(),
            editing.check().annotations[0]["start_line"].as_u64()
        ),
        ("failure".into(), Some(2))
    );
    has(&editing.check().summary, "round_sise");
    has(
        &team
            .open(&[settings("openspec:\n  version: github:someone/else")])
            .check()
            .summary,
        "must be exact",
    );

    team.on_main(&[settings("start: sometimes")]);
    let later = team.open(&export());
    has(&later.status(), "line 1");
    assert_eq!(later.reviews(), 0);
}

#[test]
fn a_repository_can_add_a_concern() {
    let team = Team::new();
    let example = include_str!("../../docs/concerns.md")
        .split("```yaml\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    team.on_main(&[file(".github/spec-refiner-concerns.yml", example)]);
    let pull = team.open(&[file(
        "spec.md",
        "# Gifts\n\nA customer must be able to pay with a gift card.\n",
    )]);
    has(&pull.questions(), "gift card");
}

#[test]
fn the_json_schema_and_the_manual_list_the_keys_that_are_read() {
    let schema: serde_json::Value = serde_json::from_str(include_str!("../../docs/spec-refiner.schema.json")).unwrap();
    let project = on_disk(&[export(), vec![settings("no_such_key: 1")]].concat());
    let error = stderr(
        &program(project.path())
            .args(["review", "."])
            .current_dir(&project)
            .output()
            .unwrap(),
    );
    let read: Vec<&str> = error
        .split("expected one of ")
        .nth(1)
        .unwrap()
        .trim()
        .split(", ")
        .map(|key| key.trim_matches('`'))
        .collect();
    assert_eq!(
        schema["properties"].as_object().unwrap().keys().collect::<Vec<_>>(),
        read
    );
    read.iter()
        .for_each(|key| has(include_str!("../../docs/configuration.md"), &format!("`{key}")));
}
