//! No false comfort: the author's own questions are all asked, and nothing unread is called clear.

use crate::sandbox::people::file;
use crate::support::*;

const THREE_OPEN: &str = "# Import\n\n## Open Questions\n\n- How many rows may one import hold?\n- Who is told about a bad row?\n- Which separators does the parser accept?\n";

#[test]
fn the_authors_own_questions_pass_every_limit_and_hold_a_required_check_red() {
    let team = Team::configured("require_answers: true\nmax_questions: 1\nmax_rounds: 1\nround_size: 1");
    let pull = team.open(&[file("spec.md", THREE_OPEN)]);
    has(&pull.status(), "2 more that the spec marks as open");
    for asked in 1..=3 {
        assert_eq!((pull.threads().len(), pull.conclusion()), (asked, "failure".into()));
        pull.open_threads()[0].reply("/refine skip");
    }
    assert_eq!((pull.threads().len(), pull.conclusion()), (3, "success".into()));
}

#[test]
fn an_early_done_does_not_end_the_authors_own_questions() {
    let team = Team::configured("require_answers: true\nround_size: 1");
    let pull = team.open(&[file("spec.md", THREE_OPEN)]);
    pull.say("/refine pause");
    pull.thread("How many rows").reply("5000 rows");
    pull.say("/refine done");
    assert_eq!((pull.threads().len(), pull.conclusion()), (1, "failure".into()));
    has(&pull.check().summary, "2 open question(s) or marker(s)");
    pull.say("/refine resume");
    has(&pull.questions(), "bad row");
}

#[test]
fn without_a_model_nothing_is_called_clear() {
    let team = Team::new();
    let pull = team.open(&invitations());
    has(&pull.status(), "| Scope | nothing open, but not fully checked |");
    lacks(&pull.status(), "| clear |");
    for text in [pull.status(), pull.check().summary] {
        has(&text, "No model read this");
        has(&text, "`SPEC_REFINER_MODEL`");
    }
}

#[test]
fn a_topic_is_clear_only_if_the_model_worked() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    provider.asks(&[twice_invited()]);
    has(&team.open(&invitations()).status(), "| Scope | clear |");

    let provider = Provider::start();
    let team = provider.team(&[]);
    provider.then(http(401, serde_json::json!({})));
    let pull = team.open(&invitations());
    lacks(&pull.status(), "| clear |");
    for text in [pull.status(), pull.check().summary] {
        has(&text, "took over from the model");
        has(&text, "`model-key`");
    }
}
