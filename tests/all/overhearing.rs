//! Answers that are given away from their question, and reviewers' own threads.

use crate::sandbox::people::file;
use crate::sandbox::world::{Comment, Kind};
use crate::support::*;
use serde_json::{Value, json};

const USED: &str = "opens a valid link";
const REFUSED: &str = "A used link is refused with error 410.";

fn two_questions<'a>(team: &'a Team, provider: &Provider) -> Pull<'a> {
    provider.asks(&[twice_invited(), proposed(USED, "What does a used link show?")]);
    team.open(&invitations())
}

fn claim(pull: &Pull<'_>, quote: &str) -> Value {
    let id = marker(&pull.thread(USED).first)["question"]["id"].clone();
    json!({"question": id, "quote": quote, "choice": "", "decision": REFUSED, "hedged": false})
}

#[test]
fn a_reply_answers_another_question_only_with_words_that_back_it() {
    for (quote, is_backed) in [("used links get a 410", true), ("used links are gone", false)] {
        let provider = Provider::start();
        let team = provider.team(&[]);
        let pull = two_questions(&team, &provider);
        provider.says(json!({
            "kind": "answer", "choice": "", "hedged": false, "conflict": "", "remark": "",
            "quote": "refuse it", "decision": "A repeat is refused.", "also": [claim(&pull, quote)],
        }));
        pull.thread(SUBMITS).reply("refuse it, and used links get a 410");
        assert_eq!(pull.thread(USED).is_resolved(), is_backed);
        pull.say("/refine done");
        assert_eq!(pull.file(DELTA).contains("refused with error 410"), is_backed);
    }
}

#[test]
fn a_plain_comment_counts_if_its_author_may_answer_and_until_it_is_deleted() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let pull = two_questions(&team, &provider);
    let calls = provider.received().len();
    pull.say_as("visitor", "used links get a 410");
    pull.say_as("linter[bot]", "used links get a 410");
    assert_eq!(provider.received().len(), calls);

    provider.says(json!({"answers": [claim(&pull, "get a 410")]}));
    let comment = pull.say("btw used links get a 410");
    assert!(pull.thread(USED).is_resolved() && !pull.thread(SUBMITS).is_resolved() && pull.has_reaction(comment));
    pull.say("/refine help");
    assert_eq!(provider.received().len(), calls + 1);

    pull.delete(comment);
    assert!(!pull.thread(USED).is_resolved());
}

#[test]
fn a_reviewers_thread_that_ends_in_a_decision_gets_a_reaction_and_is_previewed() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    let pull = two_questions(&team, &provider);
    let opening = Comment {
        kind: Kind::Thread,
        pull: pull.number,
        author: "hubot".into(),
        body: "Can an admin take an invitation back?".into(),
        path: DELTA.into(),
        line: Some(3),
        ..Comment::default()
    };
    let first = team.world().add_comment(opening).unwrap();
    let reply_as = |who: &str, text: &str| {
        let id = team.world().reply(first, who, text).unwrap();
        team.settle();
        id
    };
    let calls = provider.received().len();
    reply_as("visitor", "no, never");
    assert_eq!(provider.received().len(), calls);

    provider.says(json!({
        "quote": "until it is accepted", "decision": "An admin can revoke an invitation until it is accepted.",
        "question": "Can an admin take an invitation back?", "title": "Revoking", "about": SUBMITS,
    }));
    let decision = reply_as("mona", "yes, until it is accepted");
    lacks(provider.received()[calls].input(), "no, never");
    lacks(provider.received()[calls].input(), "hubot");
    assert!(pull.has_reaction(decision));
    assert_eq!(
        team.world().comments.iter().filter(|it| it.root == Some(first)).count(),
        2
    );
    assert!(team.world().comment(first).unwrap().resolved_by.is_none());
    pull.say("/refine preview");
    has(
        &pull.remarks().concat(),
        "can revoke an invitation until it is accepted",
    );
}

#[test]
fn a_choice_against_the_recommendation_is_asked_why_once() {
    for (reply, is_a_reason) in [("Our auditors insist on it", true), ("no idea", false)] {
        let team = Team::configured("start: manual");
        let pull = team.open(&[file(
            "spec.md",
            "# Notes\n\nEach tenant keeps notes. A tenant must be able to sync notes made offline.\n",
        )]);
        pull.say("/refine decide");
        let thread = pull.threads().remove(0);
        thread.reply("B");
        has(&thread.bot_replies()[0], "Why this one?");
        assert_eq!(pull.threads().len(), 1);
        thread.reply(reply);
        assert!(thread.is_resolved() && pull.threads().len() == 2);
        has(&thread.bot_replies()[1], "Consequence: ");
        pull.say("/refine pause");
        assert_eq!(
            pull.remarks().concat().contains(&format!("(reason: {reply})")),
            is_a_reason
        );
    }
}
