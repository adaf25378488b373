//! Which pull requests get questions, and where the questions stand.

use crate::sandbox::faults::Effect;
use crate::sandbox::hooks::{self, Weather};
use crate::sandbox::people::{Opening, file};
use crate::support::*;

#[test]
fn an_openspec_change_goes_from_questions_to_a_green_check() {
    let team = Team::new();
    let pull = team.open(&invitations());
    assert_eq!(pull.reviews(), 1);
    has(&pull.check().summary, "Still open");
    let outage = pull.thread(MAIL);
    assert_eq!((outage.first.path.as_str(), outage.first.line), (DELTA, Some(8)));
    has(&visible(&outage.first), "*(recommended: ");

    let reply = outage.reply("B, but give up after 5 attempts");
    assert!(outage.is_resolved() && pull.has_reaction(reply));
    pull.thread(LINK_LIFE).reply("7 days");
    has(&pull.status(), "commits 2 answer(s)");
    let asked = pull.questions();

    pull.say("/refine done");
    has(&pull.file(DELTA), "A link is valid for 7 days.");
    has(
        &pull.file(DELTA),
        "retried in the background, but give up after 5 attempts",
    );
    has(&pull.file(TASKS), "The mail provider is down");
    assert_eq!(pull.last_changed(), [DELTA, TASKS]);
    has(&pull.commits()[0], "Co-authored-by: mona <");
    assert_eq!(pull.conclusion(), "success");
    has(&pull.check().summary, &format!("#discussion_r{reply}"));
    lacks(&pull.check().summary, "Still open");
    assert_eq!((pull.questions(), pull.comments().len()), (asked, 1));
}

#[test]
fn a_free_form_spec_gets_a_refined_copy_on_enterprise_server() {
    let team = Team::offline(true);
    team.start();
    let pull = team.open(&export());
    pull.thread(KEPT).reply("30 days");
    pull.say("/refine done");
    assert_eq!(pull.last_changed(), [REFINED]);
    has(&pull.file(REFINED), "# Order export - Refined Specification");
    has(&pull.file(REFINED), "Export files are kept for 30 days.");
    assert_eq!(pull.conclusion(), "success");
}

#[test]
fn a_one_line_edit_to_a_long_spec_is_asked_about_alone() {
    let team = Team::new();
    let old = format!(
        "{}\n{}",
        fixture_text("export/spec.md"),
        (1..200)
            .map(|n| format!("- Column {n} holds text.\n"))
            .collect::<String>()
    );
    team.on_main(&[file("spec.md", &old)]);
    let pull = team.open(&[file(
        "spec.md",
        old.replace("Column 150 holds text.", "Column 150 is refreshed quickly."),
    )]);
    has(&pull.questions(), "quickly");
    assert!(
        pull.threads().iter().all(|thread| thread.first.line == Some(166)),
        "{}",
        pull.questions()
    );
}

#[test]
fn code_typo_fixes_and_archive_moves_get_only_a_check() {
    let team = Team::new();
    let spec = fixture_text("export/spec.md");
    team.on_main(
        &[
            invitations(),
            vec![file("spec.md", spec.replace("accounting", "acounting"))],
        ]
        .concat(),
    );
    let archived = invitations().into_iter().flat_map(|(path, content)| {
        [
            (path.replace("changes/", "changes/archive/2026-12-01-"), content),
            (path, None),
        ]
    });
    for (files, conclusion) in [
        (vec![file("src/main.rs", "fn main() {}")], "skipped"),
        (vec![file("spec.md", &spec)], "success"),
        (archived.collect(), "success"),
        (vec![("spec.md".into(), None)], "skipped"),
        (
            vec![
                ("spec.md".into(), None),
                file("docs/spec.md", spec.replace("accounting", "acounting")),
            ],
            "success",
        ),
    ] {
        let pull = team.open(&files);
        assert_eq!(
            (pull.threads().len(), pull.comments().len(), pull.conclusion()),
            (0, 0, conclusion.into()),
            "{files:?}"
        );
    }
}

#[test]
fn a_draft_is_left_alone_until_it_is_ready() {
    let team = Team::new();
    let pull = team.open_as(
        "mona",
        &export(),
        Opening {
            draft: true,
            fork: None,
        },
    );
    assert_eq!(
        (pull.reviews(), pull.comments().len(), pull.conclusion()),
        (0, 0, "success".into())
    );
    team.world().pulls[0].is_draft = false;
    team.world().announce_pull(1, "ready_for_review", "mona");
    team.settle();
    assert_eq!(pull.reviews(), 1);
}

#[test]
fn a_bad_signature_is_refused_and_wakes_nothing() {
    let team = Team::new();
    team.world().outbox.weather = Weather::Held;
    team.world().open_pull("mona", &export(), Opening::default()).unwrap();
    let (delivery, url) = (
        team.world().outbox.waiting.pop_front().unwrap(),
        format!("{}/webhook", team.service().url),
    );
    let calls = team.calls_during(|| {
        assert_eq!(
            RUNTIME.block_on(hooks::post(&HTTP, &url, &delivery, "another secret")),
            401
        );
        assert_eq!(
            RUNTIME
                .block_on(async { HTTP.post(&url).body(delivery.payload.to_string()).send().await })
                .unwrap()
                .status(),
            401
        );
    });
    assert!(calls.is_empty());
    assert_eq!(
        RUNTIME.block_on(hooks::post(&HTTP, &url, &delivery, hooks::SECRET)),
        202
    );
}

#[test]
fn every_webhook_twice_changes_nothing() {
    let team = Team::new();
    team.world().outbox.weather = Weather::Twice;
    let pull = team.open(&export());
    let thread = pull.thread(KEPT);
    thread.reply("a while");
    thread.reply("30 days");
    pull.say("/refine done");
    assert_eq!(
        (
            pull.reviews(),
            thread.bot_replies().len(),
            pull.comments().len(),
            pull.commits().len()
        ),
        (1, 1, 1, 1)
    );
    assert_eq!(team.world().checks.len(), 2);
}

#[test]
fn several_specs_past_the_first_page_share_one_review_and_eight_threads() {
    let team = Team::new();
    let filler = (0..130).map(|n| file(&format!("a/{n}.txt"), n.to_string()));
    let specs = [
        file("z/文档 一/SPEC.md", fixture_text("export/spec.md")),
        file("specs/004/spec.md", fixture_text("spec-kit/spec.md")),
    ];
    let pull = team.open(
        &filler
            .chain(specs)
            .chain(invitations())
            .chain(fixture("kiro", ""))
            .collect::<Vec<_>>(),
    );
    assert_eq!((pull.reviews(), pull.threads().len()), (1, 8));
    let is_asked = |path: &str| pull.threads().iter().any(|thread| thread.first.path.contains(path));
    assert!(is_asked(".kiro") && is_asked(CHANGE) && is_asked("specs/004"));
    pull.open_threads()
        .iter()
        .take(3)
        .for_each(|thread| _ = thread.reply("/refine skip"));
    assert!(is_asked("文档 一") && pull.open_threads().len() <= 8);
}

#[test]
fn a_question_outside_the_diff_gets_a_thread_on_the_file() {
    let team = Team::new();
    let old = format!("{}\n{}", fixture_text("export/spec.md"), "More notes.\n\n".repeat(9));
    team.on_main(&[file("spec.md", &old)]);
    let pull = team.open(&[file("spec.md", format!("{old}More notes.\n"))]);
    team.world().pulls[0].is_draft = true;
    pull.say("/refine more");
    let thread = pull.thread(KEPT);
    assert_eq!(thread.first.line, None);
    has(&visible(&thread.first), "`spec.md`, line 10");
}

#[test]
fn when_no_thread_is_possible_the_question_goes_to_the_conversation() {
    let team = Team::new();
    team.fault("POST /repos/acme/shop/pulls/1/", 100, Effect::Refuse(422, vec![]));
    let pull = team.open(&export());
    let question = pull
        .remarks()
        .into_iter()
        .find(|text| text.contains("kept for"))
        .unwrap();
    let tag = question.split('`').find(|part| part.starts_with("Q-")).unwrap();
    pull.say("Lunch is at 12.");
    pull.say(&format!("{tag}: 30 days"));
    pull.say("/refine done");
    has(&pull.file(REFINED), "kept for 30 days");
    lacks(&pull.file(REFINED), "Lunch");
}

#[test]
fn questions_keep_their_identity_through_a_rebase_and_a_move() {
    let team = Team::new();
    let pull = team.open(&export());
    let asked = pull.questions();
    pull.thread(KEPT).reply("30 days");
    let moved = file(
        "specs/export/spec.md",
        fixture_text("export/spec.md").replace("## Requirements", "\n\n\n## Requirements"),
    );
    team.on_main(&[file("other.txt", "x")]);
    let main = team.world().git.main();
    team.world().push(1, Some(main), &[moved]).unwrap();
    team.settle();
    assert_eq!(pull.questions(), asked);
    pull.say("/refine done");
    has(&pull.file("specs/export/spec-refined.md"), "kept for 30 days");
}

#[test]
fn a_gap_that_the_author_fixes_closes_and_only_new_text_is_asked_about_after_done() {
    let team = Team::new();
    let pull = team.open(&export());
    pull.change("docs/spec.md", "kept for TBD", "kept for 30 days");
    assert!(pull.thread(KEPT).is_resolved());
    pull.say("/refine done");
    pull.open_threads()
        .iter()
        .for_each(|thread| _ = thread.reply("/refine skip"));
    let before = pull.threads().len();
    pull.change(
        "docs/spec.md",
        "A background job builds the file.",
        "A background job builds the file.\n\nThe file name is TBD.",
    );
    assert_eq!(pull.threads().len(), before + 1);
    has(&pull.threads()[before].question(), "file name");
}

#[test]
fn a_chinese_change_is_interviewed_in_chinese() {
    let team = Team::new();
    let pull = team.open(&fixture("chinese", ""));
    pull.thread("待定").reply("为收货后 7 天");
    has(&pull.status(), "已回答 1/");
    pull.say("先这样");
    has(
        &pull.file("openspec/changes/add-refunds/specs/refunds/spec.md"),
        "申请期限为收货后 7 天。",
    );
    assert_eq!(pull.conclusion(), "success");
}

#[test]
fn another_language_gets_structural_questions_and_a_note() {
    let team = Team::new();
    let pull = team.open(&[file("spec.md", "# Export\n\nDie Datei ist nicht mit der Rechnung verbunden und die Frist ist TBD. Der Export und das Passwort sind nicht Teil der Arbeit.\n")]);
    assert_eq!(pull.threads().len(), 1);
    has(&pull.status(), "model would do better");
}
