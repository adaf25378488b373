mod unsure;

use super::analyse;
use super::catalogue::Catalogue;
use crate::interview::question::Question;
use crate::interview::topic::Topic;
use crate::spec::layout::Target;
use crate::spec::package::Package;
use std::collections::HashSet;
use std::sync::LazyLock;

/// The built-in concerns and a repository's own.
static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let built_in = Catalogue::clone(&Catalogue::built_in());
    built_in.with(include_str!("concerns.yml")).unwrap()
});

fn ask(target: Target, files: &[(&str, &str)]) -> Vec<Question> {
    let files = files
        .iter()
        .map(|(path, text)| ((*path).to_owned(), text.as_bytes().to_vec()))
        .collect();
    analyse(&Package::new(target, files).unwrap(), &CATALOGUE, None, &[]).questions
}

fn about(text: &str) -> Vec<Question> {
    ask(
        Target::file("spec.md"),
        &[("spec.md", &format!("# Feature\n\n{text}\n"))],
    )
}

fn raises(rule: &str, text: &str) -> bool {
    about(text).iter().any(|question| question.rule.name() == rule)
}

fn unprompted(text: &str) -> Vec<Question> {
    about(text).into_iter().filter(Question::is_weighty).collect()
}

fn rules(questions: &[Question]) -> Vec<&str> {
    questions.iter().map(|question| question.rule.name()).collect()
}

#[test]
fn each_concern_is_raised_and_settled_by_its_examples() {
    let entries = CATALOGUE.concerns.iter().map(|concern| &concern.entry);
    let wrong = entries.filter(|entry| {
        !raises(&entry.id, &entry.raises) || raises(&entry.id, &format!("{}\n\n{}", entry.raises, entry.settles))
    });
    assert_eq!(
        wrong
            .map(|entry| (&entry.id, raises(&entry.id, &entry.raises)))
            .collect::<Vec<_>>(),
        []
    );
}

#[test]
fn the_catalogue_covers_each_topic_in_both_languages() {
    let catalogue = Catalogue::built_in();
    let topics: HashSet<Topic> = catalogue.concerns.iter().map(|concern| concern.entry.topic).collect();
    // Every topic but the text itself, which the rules cover.
    assert!(topics.len() == 12 && !topics.contains(&Topic::Text), "{topics:?}");
    for entry in catalogue.concerns.iter().map(|concern| &concern.entry) {
        let (en, zh) = (&entry.en, entry.zh.as_ref().unwrap());
        assert!(
            en.options.len() == zh.options.len() && [0, 2, 3].contains(&en.options.len()),
            "{}",
            entry.id
        );
        assert!(
            en.options
                .iter()
                .chain(&zh.options)
                .all(|option| option.contains(" | ")),
            "{}",
            entry.id
        );
        assert_eq!(en.options.is_empty(), en.because.is_empty(), "{}", entry.id);
    }
}

#[test]
fn a_repositorys_file_adds_to_the_built_in_concerns() {
    assert!(CATALOGUE.has("dependency-down") && CATALOGUE.has("delete-undo"));
    assert!(!Catalogue::built_in().has("delete-undo"));
}

#[test]
fn each_concern_is_asked_unprompted_about_its_own_example() {
    let catalogue = Catalogue::built_in();
    let entries = catalogue
        .concerns
        .iter()
        .map(|concern| &concern.entry)
        .filter(|entry| entry.weight >= 3);
    let held_back = entries.filter(|entry| {
        unprompted(&entry.raises)
            .iter()
            .all(|question| question.rule.name() != entry.id)
    });
    assert_eq!(
        held_back.map(|entry| &entry.id).collect::<Vec<_>>(),
        Vec::<&String>::new()
    );
}

#[test]
fn an_operation_is_read_in_each_way_of_writing_it() {
    for (text, object) in [
        ("Users can delete a saved recipe.", "a saved recipe"),
        (
            "The app MUST allow editors to create, rename and delete reading lists.",
            "a reading list",
        ),
        (
            "The app SHALL support deleting all old invoices in one step.",
            "an old invoice",
        ),
        (
            "WHEN an admin deletes the team's calendar THEN it disappears.",
            "the calendar",
        ),
        ("WHEN I delete a card THEN it disappears.", "a card"),
    ] {
        let asked = unprompted(text);
        let question = &asked
            .iter()
            .find(|question| question.rule.name() == "delete-undo")
            .expect(text)
            .question;
        assert!(question.contains(&format!("deletes {object} by mistake")), "{question}");
    }
    let asked = unprompted("系统 SHALL 允许用户删除自己的收货地址。");
    assert!(
        asked
            .iter()
            .any(|question| question.question.contains("误删收货地址时")),
        "{asked:?}"
    );
    assert!(raises("cache-staleness", "Exchange rates MUST be cached."));
}

#[test]
fn a_word_that_is_no_verb_there_or_is_denied_raises_no_operation() {
    for text in [
        "Each row has a delete button.",
        "Users must not be able to delete invoices.",
        "The `delete recipe` command is listed in the help.",
        "删除按钮 SHALL 显示为红色。",
    ] {
        assert!(!raises("delete-undo", text), "{text}");
    }
}

#[test]
fn a_subject_named_in_passing_is_not_asked_about_unprompted() {
    let filler: String = (1..=15)
        .map(|n| format!("- **FR-{n:03}**: Widget {n} MUST be blue.\n"))
        .collect();
    let is_asked = |rules: &str| {
        let asked = unprompted(&format!("## Functional Requirements\n\n{filler}{rules}"));
        asked.iter().any(|question| question.rule.name() == "upload-broken")
    };
    let thrice = |text: &str| {
        (20..23)
            .map(|n| format!("- **FR-{n:03}**: {text}\n"))
            .collect::<String>()
    };
    assert!(is_asked(&thrice("The form MUST take an upload.")));
    assert!(!is_asked("- **FR-020**: The form MUST take an upload.\n"));
    assert!(!is_asked(&thrice("Slow actions (such as an upload) MUST be grey.")));
    assert!(!is_asked(&thrice("The existing upload MUST stay unchanged.")));
}

#[test]
fn a_mechanism_with_one_sense_is_asked_about_until_it_has_its_number() {
    let filler: String = (1..=15)
        .map(|n| format!("- **FR-{n:03}**: Widget {n} MUST be blue.\n"))
        .collect();
    let is_asked = |rule: &str| {
        let asked = unprompted(&format!("## Functional Requirements\n\n{filler}- **FR-020**: {rule}\n"));
        asked.iter().any(|question| question.rule.name() == "retry-bounds")
    };
    assert!(is_asked("The client MUST retry with exponential backoff."));
    assert!(is_asked("The client MUST retry on a 503."));
    assert!(!is_asked(
        "The client MUST retry with exponential backoff (default: 5)."
    ));
    assert!(!is_asked("The client MUST retry TBD times."));
}

#[test]
fn what_a_modified_requirement_only_repeats_raises_nothing() {
    let block = "### Requirement: Recipes\nThe system SHALL allow users to delete a recipe.\n";
    let delta = (
        "openspec/changes/a/specs/food/spec.md",
        &*format!("## MODIFIED Requirements\n\n{block}It is blue.\n"),
    );
    let asks = |main: &str| {
        let asked = ask(Target::change("", "a"), &[delta, ("openspec/specs/food/spec.md", main)]);
        asked.iter().any(|question| question.rule.name() == "delete-undo")
    };
    assert!(asks("### Requirement: Recipes\nThe system SHALL show recipes.\n") && !asks(block));
}

#[test]
fn the_authors_own_question_is_asked_in_place_of_the_concern() {
    let asked = unprompted("Users can post a comment.\n\n- What happens when someone pastes an extremely long text?");
    assert_eq!(rules(&asked), ["open-question"]);
}

#[test]
fn the_authors_own_marks_and_questions_are_asked_unprompted() {
    for (rule, text) in [
        (
            "open-question",
            "## Open Questions\n\n- Which colour do the badges get?\n  - Green\n  - Blue",
        ),
        ("open-question", "## Edge Cases\n\n- Can a badge be green twice?"),
        ("placeholder", "| Colour |\n|---|\n| TBD |"),
    ] {
        assert_eq!(rules(&unprompted(text)), [rule], "{text}");
    }
}

#[test]
fn a_form_to_fill_in_waits() {
    for text in ["## Purpose\n\nTBD", "The badge shows [expected outcome]."] {
        assert!(raises("placeholder", text) && unprompted(text).is_empty(), "{text}");
    }
}

#[test]
fn a_question_that_continues_another_waits() {
    let text = "## Open Questions\n\n- Which colour do the badges get? Who picks the shade of it?";
    assert_eq!(rules(&about(text)), ["open-question", "open-question"]);
    assert_eq!(rules(&unprompted(text)), ["open-question"]);
}

#[test]
fn an_edge_case_that_a_requirement_answers_is_not_asked() {
    let case = "## Edge Cases\n\n- What happens when a badge has no colour?";
    assert!(raises("open-question", case));
    assert!(!raises(
        "open-question",
        &format!("A badge with no colour is grey.\n\n{case}")
    ));
}

#[test]
fn markers_come_first_and_then_the_rules_take_turns() {
    let text = "Badges must be fast.\n\n## Open Questions\n\n- Which colour do badges get?\n- Who picks the shade?\n\n## Links\n\nLinks last TBD.";
    assert_eq!(
        rules(&unprompted(text)),
        ["placeholder", "open-question", "unmeasured", "open-question"]
    );
}

#[test]
fn an_unfilled_template_gets_one_question() {
    let story = "[Describe this user journey]\n\n1. Given [initial state], Then [expected outcome]\n\n";
    assert_eq!(rules(&unprompted(&story.repeat(3))), ["unfilled-template"]);
}

#[test]
fn code_comments_examples_and_excluded_scope_raise_nothing() {
    let text = "The order is charged through the payment provider, for TBD.";
    assert!(raises("dependency-down", text) && raises("placeholder", text));
    for hidden in [
        format!("```\n{text}\n```"),
        format!("<!-- {text} -->"),
        format!("## Examples\n\n{text}"),
        format!("## Out of scope\n\n{text}"),
    ] {
        assert!(
            !raises("dependency-down", &hidden) && !raises("placeholder", &hidden),
            "{hidden}"
        );
    }
}

#[test]
fn one_dependencys_failure_policy_does_not_answer_for_another() {
    let text = "# Shop\n\n- The order is charged through the payment provider.\n- The receipt goes through the mail provider.\n- A failed call to the mail provider is retried.\n";
    let asked = ask(Target::file("spec.md"), &[("spec.md", text)]);
    let subjects: Vec<&str> = asked
        .iter()
        .filter(|question| question.rule.name() == "dependency-down")
        .map(|question| question.subject.as_str())
        .collect();
    assert_eq!(subjects, ["payment provider"]);
}

#[test]
fn an_endless_sentence_is_read_to_its_end() {
    let text = format!("The system MUST cache the {}prices for TBD.", "list of ".repeat(10_000));
    assert!(raises("placeholder", &text));
}

#[test]
fn the_specs_own_words_are_not_read_as_slots() {
    let asked = about("The shop MUST issue a `promo/{feature}` coupon.");
    assert!(
        asked.iter().any(|it| it.question.contains("`promo/{feature}` coupon")),
        "{asked:?}"
    );
}

#[test]
fn a_sibling_plan_answers() {
    let spec = (
        "spec.md",
        "# Shop\n\nThe order is charged through the payment provider.\n",
    );
    let plan = (
        "plan.md",
        "When the payment provider is unavailable, the order stays pending.\n",
    );
    assert!(
        ask(Target::file("spec.md"), &[spec, plan])
            .iter()
            .all(|question| question.rule.name() != "dependency-down")
    );
}

#[test]
fn each_rule_of_a_single_file_fires_on_the_gap_and_not_on_its_cure() {
    for (rule, gap, cure) in [
        ("placeholder", "Links last TBD.", "People keep a TODO list."),
        (
            "open-question",
            "## Open Questions\n\n- Who approves a refund?",
            "## Open Questions\n\n- Who approves a refund? Resolved: the owner.",
        ),
        (
            "unmeasured",
            "Search must be fast.",
            "Search must be fast: under 200 ms.",
        ),
        (
            "undefined-id",
            "- **FR-001**: Export works as FR-009 says.\n- **FR-002**: Import works.",
            "- **FR-001**: Export works as FR-002 says.\n- **FR-002**: Import works.",
        ),
    ] {
        assert!(raises(rule, gap) && !raises(rule, cure), "{rule}: {gap}");
    }
}

#[test]
fn each_rule_of_a_change_fires_on_the_gap_and_not_on_its_cure() {
    let block = |body: &str| {
        format!(
            "### Requirement: Invoice export\n{body}\n\n#### Scenario: Export\n- **WHEN** the user exports the invoices\n- **THEN** a file is made\n"
        )
    };
    let rule = "The system SHALL export invoices.";
    let whole = format!("{rule} Cancelled drafts stay hidden from accountants.");
    let (added, modified) = (
        format!("## ADDED Requirements\n\n{}", block(rule)),
        format!("## MODIFIED Requirements\n\n{}", block(rule)),
    );
    let (delta, main, other) = (
        "openspec/changes/a/specs/export/spec.md",
        "openspec/specs/export/spec.md",
        "openspec/changes/b/specs/export/spec.md",
    );
    let proposal = "openspec/changes/a/proposal.md";
    let listed = |name: &str| format!("## Capabilities\n\n### New Capabilities\n\n- `{name}`: files for accountants\n");
    for (wanted, base, path, gap, cure) in [
        (
            "no-scenario",
            &added,
            delta,
            added.split("####").next().unwrap().into(),
            added.clone(),
        ),
        (
            "capability-without-delta",
            &added,
            proposal,
            listed("import"),
            listed("export"),
        ),
        ("dropped-text", &modified, main, block(&whole), block(rule)),
        (
            "overlapping-change",
            &modified,
            other,
            modified.replace("SHALL export", "SHALL print"),
            modified.replace("Invoice export", "Invoice import"),
        ),
    ] {
        let fires = |text: &str| {
            ask(Target::change("", "a"), &[(delta, base), (path, text)])
                .iter()
                .any(|question| question.rule.name() == wanted)
        };
        assert!(fires(&gap) && !fires(&cure), "{wanted}");
    }
}
