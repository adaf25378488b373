//! Replies that sound like something else, and answers that have to last.

use crate::sandbox::people::file;
use crate::support::*;
use serde_json::json;

const IMPORT: &str = "# Import

## Open Questions

- After a bad row, does the import continue or stop?
- What does a caller get when imports come too often?
- How many rows may one import hold?
";

#[test]
fn an_answer_that_sounds_like_a_closing_phrase_or_like_chatter_is_an_answer() {
    let team = Team::configured("round_size: 4");
    let pull = team.open(&[file("docs/spec.md", IMPORT)]);
    pull.thread("How many").reply("Up to the team limit of 50.");
    pull.thread("bad row").reply("Stop.");
    pull.thread("too often").reply("Will respond with 429 and Retry-After.");
    assert!(pull.commits().is_empty());
    has(&pull.status(), "3 of 3 answered");
    pull.thread("too often").reply("let's wrap up");
    for words in ["Stop", "429", "limit of 50"] {
        has(&pull.file(REFINED), words);
    }
}

#[test]
fn a_committed_answer_outlasts_its_givers_access_but_their_later_words_do_not_count() {
    for keeps_its_status in [true, false] {
        let team = Team::new();
        let pull = team.open(&export());
        let given = pull.thread(KEPT).reply_as("hubot", "30 days");
        pull.say("/refine done");
        team.wipe_database();
        team.world().access.remove("hubot");
        if !keeps_its_status {
            pull.delete(pull.status_comment().id);
        }
        team.world().outbox.waiting.clear();
        team.start();
        team.settle();
        pull.thread(KEPT).reply_as("hubot", "90 days");
        pull.thread(FAST).reply("within 9 seconds");
        pull.say("/refine done");
        has(&pull.file(REFINED), "9 seconds");
        has(&pull.file(REFINED), "kept for 30 days");

        pull.edit(given, "70 days");
        pull.say("/refine done");
        lacks(&pull.file(REFINED), "70 days");
    }
}

#[test]
fn a_committed_answer_is_not_judged_again_when_the_status_is_lost() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    provider.asks(&[twice_invited()]).judges("answer", "");
    let pull = team.open(&invitations());
    let reply = pull.thread(SUBMITS).reply("Refuse it, whatever.");
    pull.say("/refine done");
    let (written, calls) = (pull.file(DELTA), provider.received().len());

    provider.judges("vague", "With which error?");
    team.wipe_database();
    pull.delete(pull.status_comment().id);
    team.world().outbox.waiting.clear();
    team.start();
    team.settle();
    pull.say("/refine done");
    assert_eq!((pull.file(DELTA), provider.received().len()), (written, calls));
    assert!(pull.thread(SUBMITS).is_resolved() && pull.commits().len() == 1);

    pull.edit(reply, "Do something about it.");
    assert_eq!(pull.thread(SUBMITS).bot_replies(), ["With which error?"]);
}

#[test]
fn a_failed_recheck_is_tried_again() {
    const ADDED: &str = "A second invitation replaces the first.";
    let provider = Provider::start();
    let team = provider.team(&[]);
    provider.asks(&[twice_invited()]);
    let pull = team.open(&invitations());
    let id = marker(&pull.thread(SUBMITS).first)["question"]["id"].clone();
    pull.change(DESIGN, "has joined.", &format!("has joined. {ADDED}"));
    assert!(!pull.thread(SUBMITS).is_resolved());
    provider.says(json!({"answered": [{"id": id, "quote": ADDED}]}));
    pull.say("/refine help");
    assert!(pull.thread(SUBMITS).is_resolved());
}

/// What is committed for `reply` to the model's question, given its verdict. The rules do the writing.
fn committed(reply: &str, [kind, choice, quote, decision, reason]: [&str; 5]) -> String {
    let provider = Provider::start();
    let team = provider.team(&[]);
    provider.asks(&[twice_invited()]).says(json!({
        "kind": kind, "choice": choice, "hedged": false, "conflict": "", "remark": "",
        "quote": quote, "decision": decision, "reason": reason,
    }));
    let pull = team.open(&invitations());
    pull.thread(SUBMITS).reply(reply);
    assert!(pull.commits().is_empty() && pull.thread(SUBMITS).is_resolved());
    pull.say("/refine done");
    pull.file(DELTA) + &pull.file(DESIGN)
}

#[test]
fn the_models_sentence_is_written_and_no_word_list_overrules_it() {
    for (reply, choice, quote) in [
        ("That's it.", "", "That's it"),
        ("no idea why not, mail it once more", "", "mail it once more"),
        ("ok it doesnt. B then, not worth it for 4 people", "B", "B then"),
    ] {
        let kind = if choice.is_empty() { "answer" } else { "choice" };
        let delta = committed(reply, [kind, choice, quote, "The link goes out a second time.", ""]);
        has(&delta, "link goes out a second time");
        lacks(&delta, quote);
    }
}

#[test]
fn the_replys_own_words_stand_when_the_sentence_is_not_backed() {
    for (quote, decision) in [
        ("turn it down", "It is declined with error 409."),
        ("", "It is declined with error 409."),
        ("bounce it", "It is declined with error 40."),
        ("bounce it", "It is declined with `DUPLICATE_INVITE`."),
        ("bounce it", "It is declined and reported to Datadog."),
    ] {
        let files = committed("we bounce it with a 409", ["answer", "", quote, decision, ""]);
        has(&files, "bounce it with a 409");
        lacks(&files, "It is declined");
    }
}

#[test]
fn the_models_sentence_may_name_what_an_earlier_answer_brought_in() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let second = proposed("opens a valid link", "Where does a used link get recorded?");
    provider
        .asks(&[twice_invited(), second])
        .judges("answer", "")
        .says(json!({
            "kind": "answer", "choice": "", "hedged": false, "conflict": "", "remark": "",
            "quote": "same place as q1", "decision": "A used link is reported to Datadog.",
        }));
    let pull = team.open(&invitations());
    pull.thread(SUBMITS)
        .reply("A second invitation is refused and reported to Datadog.");
    pull.thread("opens a valid link").reply("same place as q1");
    pull.say("/refine done");
    has(&pull.file(DELTA), "used link is reported to Datadog");
}

#[test]
fn a_closing_phrase_commits_when_the_model_reads_it_so() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    provider.asks(&[twice_invited()]).judges("finish", "");
    let pull = team.open(&invitations());
    pull.thread(SUBMITS).reply("B");
    pull.thread(SUBMITS).reply("Stop.");
    has(&pull.file(DELTA), "link is sent again");
}

#[test]
fn the_report_gives_the_reason_that_was_said_and_keeps_the_consequence() {
    for (said, shown) in [("people lose mail", true), ("it is cheaper", false)] {
        let provider = Provider::start();
        let team = provider.team(&[]);
        team.on_main(&[settings("start: manual")]);
        let mut question = twice_invited();
        question["decision"] = json!(true);
        let mut next = proposed("opens a valid link", "Where are used links recorded?");
        next["decision"] = json!(true);
        provider.asks(&[question]).says(json!({
            "kind": "choice", "choice": "B", "hedged": false, "conflict": "", "remark": "Mail volume grows.",
            "quote": "B then", "decision": "The link is sent again.", "reason": said,
        }));
        provider.asks(&[next]);
        let pull = team.open(&invitations());
        pull.say("/refine decide");
        pull.thread(SUBMITS).reply("B then, people lose mail");
        pull.say("/refine pause");
        let report = pull.remarks().concat();
        has(&report, "Consequence: Mail volume grows.");
        assert_eq!(report.contains(&format!("(reason: {said})")), shown, "{report}");
        lacks(&report, "reason: Kind");
    }
}

#[test]
fn one_comment_in_the_conversation_answers_each_question_that_it_quotes() {
    let team = Team::new();
    let pull = team.open(&export());
    let (kept, fast) = (pull.thread(KEPT), pull.thread(FAST));
    let (first, second) = (kept.question(), fast.question());
    pull.say_as("visitor", &format!("> {first}\n\n90 days"));
    assert!(!kept.is_resolved());
    let reply = pull.say(&format!("> {first}\n\n30 days\n\n> {second}\n\nno idea, ask product"));
    assert!(kept.is_resolved() && fast.is_resolved() && pull.has_reaction(reply));
    pull.say("/refine done");
    let refined = pull.file(REFINED);
    has(&refined, "kept for 30 days.");
    has(refined.split("## Open Questions").nth(1).unwrap(), "ask product");
}
