//! Answers that are withdrawn or changed after their commit.

use crate::model_edits::{ANSWER, JOINED, answered, edit, writes};
use crate::support::*;

const REFUSAL: &str = "#### Scenario: Address is invited twice\n- **WHEN** an admin submits an email address\n- **THEN** a repeat gets error 409";

/// Commits an insertion, a replacement and a removal for one answer, and returns the reply's id.
fn committed<'a>(team: &'a Team, provider: &Provider) -> (Pull<'a>, u64) {
    let (pull, reply) = answered(team, provider, ANSWER);
    writes(
        provider,
        &[
            edit(DELTA, "insert_after", "the mail provider sends its link", REFUSAL),
            edit(DESIGN, "replace", JOINED, "and a repeat gets error 409"),
            edit(
                TASKS,
                "replace",
                "- [ ] 1.1 Invite a teammate; verify with an API test",
                "",
            ),
        ],
    );
    pull.say("/refine done");
    has(&pull.file(DELTA), REFUSAL);
    lacks(&pull.file(TASKS), "1.1");
    (pull, reply)
}

#[test]
fn a_withdrawal_reverses_the_models_edits_from_the_commit_alone() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, reply) = committed(&team, &provider);
    team.wipe_database();
    team.start();
    pull.delete(reply);
    pull.say("/refine done");
    for path in [DELTA, DESIGN, TASKS] {
        assert_eq!(pull.file(path), fixture_text(&format!("invitations/{path}")));
    }
}

#[test]
fn a_withdrawal_leaves_a_line_that_someone_has_edited_and_says_so() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, reply) = committed(&team, &provider);
    pull.change(DESIGN, "a row of its own", "a separate row");
    pull.delete(reply);
    pull.say("/refine done");
    lacks(&pull.file(DELTA), "409");
    has(&pull.file(DESIGN), "a separate row");
    has(&pull.status(), "were edited since");
}

#[test]
fn a_changed_answer_is_written_onto_the_authors_own_text() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let (pull, reply) = committed(&team, &provider);
    provider.judges("answer", "");
    pull.edit(reply, "Refuse it with error 422.");
    provider.edits(
        DELTA,
        "insert_after",
        "the mail provider sends its link",
        &REFUSAL.replace("409", "422"),
    );
    pull.say("/refine done");
    has(&pull.file(DELTA), "error 422");
    lacks(&pull.file(DELTA), "409");
    has(&pull.file(DESIGN), JOINED);
}

#[test]
fn a_requirements_only_scenario_stays_when_its_answer_is_withdrawn() {
    let team = Team::new();
    let bare =
        "### Requirement: Cancel an invitation\nThe system SHALL let an admin cancel it.\n\n### Requirement: Accept";
    let pull = team.open(&invitations_with("### Requirement: Accept", bare));
    let reply = pull
        .thread("Requirement: Cancel an invitation")
        .reply("The link stops working within 5 seconds and the row is deleted.");
    pull.say("/refine done");
    pull.delete(reply);
    pull.say("/refine done");
    has(&pull.status(), "its text stays");
    assert_eq!((pull.commits().len(), pull.conclusion()), (1, "success".into()));
}
