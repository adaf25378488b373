//! What a rule cannot be sure of is found, and waits until someone asks for more.

use super::{about, ask};
use crate::interview::question::Question;
use crate::spec::layout::Target;

const OURS: &str = "openspec/changes/a/specs/badges/spec.md";
const THEIRS: &str = "openspec/changes/b/specs/badges/spec.md";
const MAIN: &str = "openspec/specs/badges/spec.md";

/// For each question of `rule`, whether it is asked unprompted.
fn weights(rule: &str, questions: &[Question]) -> Vec<bool> {
    let own = questions.iter().filter(|question| question.rule.name() == rule);
    own.map(Question::is_weighty).collect()
}

fn in_change(rule: &str, files: &[(&str, &str)]) -> Vec<bool> {
    weights(rule, &ask(Target::change("", "a"), files))
}

fn modified(body: &str, scenarios: &[&str]) -> String {
    let start = format!("## MODIFIED Requirements\n\n### Requirement: Badges\n{body}\n");
    scenarios.iter().fold(start, |all, name| {
        format!("{all}\n#### Scenario: {name}\n- **WHEN** {name}\n- **THEN** it is so\n")
    })
}

#[test]
fn an_open_question_with_a_remark_waits() {
    for (rest, is_asked) in [
        ("", true),
        (" Leaning to green.", false),
        ("\n  - Green would do for now.", false),
    ] {
        let text = format!("## Open Questions\n\n- Which colour do the badges get?{rest}");
        assert_eq!(weights("open-question", &about(&text)), [is_asked], "{rest}");
    }
}

#[test]
fn edge_cases_and_stock_concerns_wait_in_a_detailed_spec() {
    let gaps = "The order MUST be charged through the payment provider.\n\n".repeat(3)
        + "## Edge Cases\n\n- Can a badge be green twice?";
    let rules: String = (1..=20).map(|n| format!("Widget {n} MUST be blue.\n\n")).collect();
    for rule in ["open-question", "dependency-down"] {
        assert_eq!(weights(rule, &about(&gaps)), [true], "{rule}");
        assert_eq!(weights(rule, &about(&format!("{rules}{gaps}"))), [false], "{rule}");
    }
}

#[test]
fn a_scenario_with_another_in_its_place_waits() {
    let body = "Badges SHALL exist.";
    let main = modified(body, &["Earned", "Revoked", "Shown"]);
    let asked = |names: &[&str]| in_change("dropped-text", &[(OURS, &modified(body, names)), (MAIN, &main)]);
    assert_eq!(asked(&["Earned", "Expired", "Shown"]), [false]);
    assert_eq!(asked(&["Earned", "Shown", "Expired"]), [true]);
    assert_eq!(asked(&["Expired", "Shown"]), [true], "two losses make one question");
}

#[test]
fn a_sentence_that_sums_up_a_dropped_scenario_waits() {
    let ours = modified("Badges SHALL exist.", &["Earned"]);
    let asked = |sentence: &str| {
        let main = modified(sentence, &["Earned", "Moderators revoke stolen trophies"]);
        in_change("dropped-text", &[(OURS, &ours), (MAIN, &main)])
    };
    assert_eq!(asked("Moderators SHALL revoke stolen trophies."), [true, false]);
    assert_eq!(asked("Guests SHALL see grey outlines."), [true]);
}

#[test]
fn a_collision_waits_when_the_other_change_adds_nothing() {
    let asked = |ours: &str, main: &str| {
        let [ours, theirs, main] = [ours, "Badges SHALL last 5 days.", main].map(|body| modified(body, &["Earned"]));
        in_change("overlapping-change", &[(OURS, &ours), (THEIRS, &theirs), (MAIN, &main)])
    };
    assert_eq!(asked("Badges SHALL last 9 days.", "Badges SHALL last."), [true]);
    assert_eq!(
        asked("Badges SHALL last 5 days and shine.", "Badges SHALL last."),
        [false]
    );
    assert_eq!(asked("Badges SHALL last 9 days.", "Badges SHALL last 5 days."), [false]);
}

#[test]
fn a_capability_waits_when_a_new_delta_may_be_it_under_another_name() {
    let proposal = (
        "openspec/changes/a/proposal.md",
        "### New Capabilities\n\n- `awards`: prizes\n\n### Modified Capabilities\n\n- `badges`: icons\n",
    );
    let (rule, text) = ("capability-without-delta", modified("Badges SHALL exist.", &["Earned"]));
    assert_eq!(in_change(rule, &[proposal, (OURS, &text), (MAIN, &text)]), [true]);
    assert_eq!(in_change(rule, &[proposal, (OURS, &text)]), [false]);
}
