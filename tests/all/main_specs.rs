//! Main specs that are edited by hand, and changes that are archived within their pull request.

use crate::sandbox::people::file;
use crate::support::*;

const MEMBERS: &str = "openspec/specs/members/spec.md";
const MAIN: &str = "openspec/specs/invitations/spec.md";
const ARCHIVE: &str = "openspec/changes/archive/2026-03-02-add-invitations";
const HISTORY: &str = "\n### Requirement: Former members\nThe system SHALL list a removed member for TBD.\n";
const SCENARIO: &str = "\n#### Scenario: List is opened\n- **WHEN** an admin opens the list\n- **THEN** it is shown\n";

fn members() -> String {
    fixture_text(&format!("invitations/{MEMBERS}"))
}

fn lines_with(pull: &Pull, level: &str) -> Vec<u64> {
    let all = pull.check().annotations.into_iter();
    let found = all.filter(|it| it["annotation_level"] == level && it["path"] == MEMBERS);
    let mut lines: Vec<u64> = found.map(|it| it["start_line"].as_u64().unwrap()).collect();
    lines.dedup();
    lines
}

fn archived(path: &str) -> String {
    path.replace(CHANGE, ARCHIVE)
}

/// What `openspec archive` adds.
fn archive() -> Vec<Edit> {
    let delta = fixture_text(&format!("invitations/{DELTA}"));
    let main = format!("# invitations Specification\n\n{}", delta.replace("ADDED ", ""));
    let files = invitations()
        .into_iter()
        .map(|(path, content)| (archived(&path), content));
    files.chain([file(MAIN, main)]).collect()
}

fn archive_move() -> Vec<Edit> {
    let gone = invitations().into_iter().map(|(path, _)| (path, None));
    gone.chain(archive()).collect()
}

#[test]
fn a_main_spec_is_validated_asked_about_its_new_text_and_edited_in_place() {
    let team = Team::new();
    let old = members().replace("stay in the workspace", "stay for TBD");
    team.on_main(&[file(MEMBERS, &old)]);
    let broken = team.open(&[file(MEMBERS, format!("{old}{HISTORY}"))]);
    assert_eq!(broken.conclusion(), "failure");
    assert_eq!(lines_with(&broken, "failure"), [old.lines().count() as u64 + 2]);

    let pull = team.open(&[file(MEMBERS, format!("{old}{HISTORY}{SCENARIO}"))]);
    assert!(pull.threads().iter().all(|it| !it.spec_line().contains("stay for")));
    pull.thread("list a removed member").reply("90 days");
    pull.say("/refine done");
    assert_eq!(
        pull.file(MEMBERS),
        format!("{old}{}{SCENARIO}", HISTORY.replace("TBD", "90 days"))
    );
    assert_eq!(pull.last_changed(), [MEMBERS]);
    assert_eq!(pull.conclusion(), "success");
}

#[test]
fn a_fault_that_the_base_had_is_a_warning_and_hides_no_new_one() {
    let team = Team::new();
    let old = members() + HISTORY;
    team.on_main(&[file(MEMBERS, &old)]);
    let pull = team.open(&[file(MEMBERS, old.replace("## Requirements\n", "## Requirements\n\n"))]);
    let line = members().lines().count() as u64 + 3;
    assert_eq!(
        (pull.conclusion(), lines_with(&pull, "warning")),
        ("success".into(), vec![line])
    );
    has(&pull.check().summary, "the base branch has too");
    let valid = file("openspec/specs/people/spec.md", members());
    let beside = team.open(&[file(MEMBERS, pull.file(MEMBERS)), valid]);
    assert_eq!(beside.check().title, "Nothing fails");

    pull.push(&[file(
        MEMBERS,
        pull.file(MEMBERS) + &HISTORY.replace("Former", "Blocked"),
    )]);
    assert_eq!(
        (pull.conclusion(), lines_with(&pull, "failure")),
        ("failure".into(), vec![line + 3])
    );
}

#[test]
fn a_plain_archive_move_and_an_edit_to_an_old_archive_stay_quiet() {
    let team = Team::configured("require_answers: true");
    team.on_main(&invitations());
    let pull = team.open(&archive_move());
    assert_eq!((pull.threads().len(), pull.comments().len()), (0, 0));
    assert_eq!(pull.conclusion(), "success");

    team.on_main(&archive_move());
    let pull = team.open(&[file(&archived(TASKS), "- [x] 1.1 Keep links for TBD\n")]);
    assert_eq!((pull.comments().len(), pull.conclusion()), (0, "skipped".into()));
}

#[test]
fn an_archive_move_with_a_fix_that_raises_no_question_stays_quiet() {
    let team = Team::new();
    team.on_main(&invitations());
    let delta = fixture_text(&format!("invitations/{DELTA}")) + SCENARIO;
    let mut files = archive_move();
    files.retain(|(path, _)| *path != archived(DELTA));
    files.push(file(&archived(DELTA), delta));
    let pull = team.open(&files);
    assert_eq!((pull.threads().len(), pull.comments().len()), (0, 0));
    assert_eq!(pull.conclusion(), "success");
}

#[test]
fn an_answer_starts_no_delta_that_its_main_spec_could_not_take() {
    let team = Team::new();
    team.on_main(&[file(
        "openspec/specs/reminders/spec.md",
        "# Reminders\n\n## ADDED Requirements\n\nNone.\n",
    )]);
    let proposal = format!("{CHANGE}/proposal.md");
    let text = fixture_text(&format!("invitations/{proposal}"))
        + "\n## Modified Capabilities\n\n- `reminders`: a nudge for those who do not join\n";
    let mut files = invitations();
    files.retain(|(path, _)| *path != proposal);
    files.push(file(&proposal, text));
    let pull = team.open(&files);
    pull.thread("`reminders`")
        .reply("A reminder is sent after 3 days without a reply.");
    pull.say("/refine done");
    assert_eq!(pull.last_changed(), [DESIGN]);
    lacks(&pull.check().summary, "would refuse");
}

#[test]
fn a_change_that_is_born_archived_is_asked_about_once_and_both_texts_get_the_answer() {
    let team = Team::new();
    let pull = team.open(&archive());
    let blanks = pull
        .threads()
        .into_iter()
        .filter(|it| it.question().contains("valid for"));
    assert_eq!(blanks.count(), 1, "{}", pull.questions());
    pull.thread(LINK_LIFE).reply("7 days");
    pull.say("/refine done");
    for path in [MAIN.to_owned(), archived(DELTA)] {
        has(&pull.file(&path), "A link is valid for 7 days.");
    }
    assert_eq!(pull.conclusion(), "success");
}

#[test]
fn an_interview_goes_on_after_its_change_is_archived() {
    let team = Team::configured("require_answers: true");
    let pull = team.open(&invitations());
    pull.thread(MAIL).reply("B");
    let open = pull.open_threads().len();
    pull.push(&archive_move());
    assert_eq!((pull.open_threads().len(), pull.conclusion()), (open, "failure".into()));

    pull.say("/refine done");
    let delta = pull.file(&archived(DELTA));
    assert_eq!(delta.matches("#### Scenario").count(), 3);
    assert!(pull.file(MAIN).ends_with(&delta.replace("ADDED ", "")));
    assert_eq!(pull.conclusion(), "failure");
}

#[test]
fn an_answer_that_a_reworded_main_spec_cannot_take_is_reported() {
    let team = Team::new();
    let pull = team.open(&archive());
    pull.change(MAIN, "valid for TBD", "valid for 3 days");
    pull.thread(LINK_LIFE).reply("7 days");
    pull.say("/refine done");
    has(&pull.file(MAIN), "valid for 3 days");
    has(&pull.status(), "Make the same edit there");
}
