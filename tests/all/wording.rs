//! Everything that people read, and each request to the model, pinned in `snapshots/`.

use crate::local::run;
use crate::sandbox::people::{Opening, file};
use crate::support::*;
use serde_json::json;

const TENANTS: &str = "# Notes\n\nEach tenant keeps notes. A tenant must be able to sync notes made offline.\n";

fn check(pull: &Pull) -> String {
    let check = pull.check();
    format!("{}: {}\n\n{}", pull.conclusion(), check.title, check.summary)
}

fn threads(pull: &Pull) -> String {
    let show = |thread: &Thread| {
        [vec![visible(&thread.first)], thread.bot_replies()]
            .concat()
            .join("\n\n↳ ")
    };
    pull.threads().iter().map(show).collect::<Vec<_>>().join("\n\n---\n\n")
}

#[test]
fn an_interview_in_english() {
    let team = Team::new();
    let pull = team.open(&invitations());
    pin!("status_at_the_start", pull.status());

    pull.thread(LINK_LIFE).reply("a while");
    pull.thread(MAIL).reply("what do you mean?");
    pull.thread(MAIL).reply("A");
    pull.thread(MAIL).reply_as("hubot", "B");
    pin!("questions_and_follow_ups", threads(&pull));
    pin!("status_with_a_dispute", pull.status());

    pull.thread(LINK_LIFE).reply("7 days");
    pull.thread(MAIL).reply("B");
    pull.say("/refine preview");
    pull.say("/refine done");
    pin!("preview", pull.remarks()[0]);
    pin!("commit_message", pull.commits()[0]);
    pin!("status_after_the_commit", pull.status());
    pin!("check_after_the_commit", check(&pull));
}

#[test]
fn an_interview_in_chinese() {
    let team = Team::new();
    let pull = team.open(&fixture("chinese", ""));
    pull.thread("申请期限待定").reply("看情况");
    pull.thread("申请期限待定").reply("为收货后 7 天");
    pull.say("/refine done");
    pull.say("/refine help");

    pin!(
        "chinese",
        [threads(&pull), pull.status(), pull.remarks().concat(), check(&pull)].join("\n\n===\n\n")
    );
}

#[test]
fn a_failing_check_a_patch_and_help() {
    let team = Team::new();
    let pull = team.open_as("visitor", &invitations_with("SHALL add", "adds"), Opening::default());
    pin!("failing_check", check(&pull));

    pull.thread(LINK_LIFE).reply_as("visitor", "7 days");
    pull.say("/refine done");
    pull.say("/refine dnoe");
    pin!("patch", pull.remarks()[0]);
    pin!("help", pull.remarks()[1]);
}

#[test]
fn decisions_and_their_report() {
    let team = Team::configured("start: manual");
    let pull = team.open(&[file("spec.md", TENANTS)]);
    pull.say("/refine decide");
    pin!("status_while_deciding", pull.status());

    pull.open_threads()[0].reply("B");
    pull.open_threads()[0].reply("Our auditors insist on it.");
    pull.open_threads()[0].reply("no idea, ask legal");
    pin!("decisions", threads(&pull));
    pin!("decision_report", pull.remarks()[0]);
}

#[test]
fn review_in_a_terminal() {
    let project = on_disk(&[invitations(), vec![file("empty/spec.md", "")]].concat());

    pin!("review", stdout(&run(project.path(), &["review", CHANGE])));
    pin!(
        "review_of_an_empty_file",
        stdout(&run(project.path(), &["review", "empty"]))
    );
}

#[test]
fn each_request_to_the_model() {
    let provider = Provider::start();
    let team = provider.team(&[]);
    team.on_main(&[file("AGENTS.md", "We deploy on Fridays.\n")]);
    provider.asks(&[twice_invited()]);
    let pull = team.open(&invitations());

    provider.says(json!({"answered": []}));
    pull.change(DESIGN, "has joined.", "has really joined.");
    provider.judges("answer", "");
    pull.thread(SUBMITS).reply("Refuse it with error 409.");
    provider.edits(
        DELTA,
        "insert_after",
        "the mail provider sends its link",
        "- **AND** a repeat gets error 409",
    );
    pull.say("/refine done");
    provider.asks(&[]);
    pull.say("/refine decide");

    let names = ["ask", "recheck", "judge", "write", "reread", "decide"];
    assert_eq!(provider.received().len(), names.len());
    for (name, request) in names.iter().zip(provider.received()) {
        pin!(format!("request_to_{name}"), request.readable());
    }
}
