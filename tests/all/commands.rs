//! Each command, and who may give it.

use crate::sandbox::people::{Opening, file};
use crate::sandbox::world::{Comment, Kind};
use crate::support::*;

#[test]
fn strangers_and_bots_neither_answer_nor_command() {
    let team = Team::new();
    let pull = team.open(&export());
    pull.thread(KEPT).reply("30 days");
    let thread = pull.thread(FAST);
    for outsider in ["stranger", "helper[bot]"] {
        thread.reply_as(outsider, "within 9 seconds");
        thread.reply_as(outsider, "/refine accept");
        pull.say_as(outsider, "/refine done");
    }
    assert!(pull.commits().is_empty() && !thread.is_resolved());
    pull.say_as("hubot", "/REFINE Done");
    lacks(&pull.file(REFINED), "9 seconds");
    has(&pull.file(REFINED), "30 days");
}

#[test]
fn a_copied_marker_counts_for_nothing_in_someone_elses_comment() {
    let team = Team::new();
    let pull = team.open(&export());
    pull.say_as("stranger", &pull.status_comment().body);
    pull.say_as("hubot", &pull.thread(KEPT).first.body.replace("kept", "forged"));
    assert_eq!(pull.comments().len(), 1);
    assert!(team.world().calls.iter().all(|call| call.method != "DELETE"));
}

#[test]
fn a_command_that_is_quoted_fenced_or_not_first_does_nothing() {
    let team = Team::new();
    let pull = team.open(&export());
    pull.thread(KEPT).reply("30 days");
    for text in [
        "> /refine done",
        "```\n/refine done\n```",
        "`/refine done`",
        "    /refine done",
        "Later I will say\n/refine done",
    ] {
        pull.say(text);
    }
    assert!(pull.commits().is_empty());
}

#[test]
fn a_reviews_summary_can_hold_a_command() {
    let team = Team::new();
    let pull = team.open(&export());
    pull.thread(KEPT).reply("30 days");
    team.world()
        .add_comment(Comment {
            kind: Kind::Review,
            pull: 1,
            author: "mona".into(),
            body: "/refine done".into(),
            ..Comment::default()
        })
        .unwrap();
    team.settle();
    assert_eq!(pull.commits().len(), 1);
}

#[test]
fn refine_starts_on_a_draft_and_asks_once_which_change_is_meant() {
    let team = Team::new();
    let pull = team.open_as(
        "mona",
        &[invitations(), fixture("chinese", "")].concat(),
        Opening {
            draft: true,
            fork: None,
        },
    );
    pull.say("/refine");
    has(&pull.status(), "Which one?");
    assert_eq!(pull.reviews(), 0);
    pull.say("/refine add-refunds");
    assert!(
        pull.reviews() == 1
            && pull
                .threads()
                .iter()
                .all(|thread| thread.first.path.contains("add-refunds"))
    );
}

#[test]
fn done_twice_commits_once_and_covers_only_earlier_replies() {
    let team = Team::new();
    let pull = team.open(&export());
    pull.thread(KEPT).reply("30 days");
    team.kill();
    pull.say("/refine done");
    pull.thread(FAST).reply("within 9 seconds");
    team.start();
    team.settle();
    has(&pull.file(REFINED), "30 days");
    lacks(&pull.file(REFINED), "9 seconds");
    pull.say("/refine done");
    pull.say("/refine done");
    has(&pull.file(REFINED), "9 seconds");
    assert_eq!(pull.commits().len(), 2);
    has(&pull.status(), "Nothing new");
}

#[test]
fn preview_shows_the_diff_and_commits_nothing() {
    let team = Team::new();
    let pull = team.open(&invitations());
    pull.thread(LINK_LIFE).reply("7 days");
    pull.say("/refine preview");
    has(&pull.remarks()[0], "```diff\n");
    has(&pull.remarks()[0], "valid for 7 days.");
    assert!(pull.commits().is_empty());
}

#[test]
fn more_goes_past_the_limit_and_never_repeats() {
    let team = Team::configured("max_questions: 1");
    let pull = team.open(&export());
    pull.threads()[0].reply("/refine skip");
    assert!(pull.threads().len() == 1 && pull.threads()[0].is_resolved());
    pull.say("/refine more");
    has(&pull.status(), "Asked 2 question(s)");
    assert_eq!(pull.questions().matches(&pull.threads()[0].question()).count(), 1);
}

#[test]
fn accept_takes_an_outsiders_reply_as_it_reads_then() {
    let team = Team::new();
    let pull = team.open(&export());
    let thread = pull.thread(KEPT);
    let reply = thread.reply_as("stranger", "30 days");
    has(&pull.status(), "/refine accept");
    thread.reply("/refine accept");
    pull.say("/refine done");
    has(&pull.file(REFINED), "kept for 30 days");
    pull.edit(reply, "9999 days");
    pull.say("/refine done");
    lacks(&pull.file(REFINED), "9999");
}

#[test]
fn pause_stops_the_questions_but_not_the_check() {
    let team = Team::new();
    let pull = team.open(&[file("src/lib.rs", "")]);
    pull.say("/refine pause");
    pull.push(&export());
    assert_eq!((pull.reviews(), pull.conclusion()), (0, "success".into()));
    pull.say("/refine resume");
    assert_eq!(pull.reviews(), 1);
}

#[test]
fn a_missing_change_is_scaffolded_only_after_a_yes() {
    let team = Team::new();
    let pull = team.open(&[file("src/lib.rs", "")]);
    pull.say("/refine add-export");
    has(&pull.status(), "`/refine scaffold add-export`");
    pull.say("/refine scaffold ../../.github/workflows");
    assert!(pull.commits().is_empty());
    pull.say("/refine scaffold add-export");
    let proposal = pull.file("openspec/changes/add-export/proposal.md");
    assert!(proposal.starts_with("# Proposal\n\n## Why\n"), "{proposal}");
    assert_eq!((pull.commits().len(), pull.reviews()), (1, 1));
}

#[test]
fn help_lists_the_commands_and_a_slip_gets_the_nearest() {
    let team = Team::new();
    let pull = team.open(&export());
    pull.say("/refine help");
    pull.say("/refine dnoe");
    pull.say("/refine skip");
    has(&pull.remarks()[0], "| `/refine preview` |");
    has(&pull.remarks()[1], "The nearest command is `/refine done`");
    has(&pull.status(), "works in a question's thread");
}

#[test]
fn decide_asks_one_decision_at_a_time_then_reports_and_edits_nothing() {
    let team = Team::configured("start: manual");
    let pull = team.open(&[file(
        "spec.md",
        "# Notes\n\nEach tenant keeps notes. A tenant must be able to sync notes made offline.\n",
    )]);
    pull.say("/refine decide");
    has(&pull.status(), "**Decisions still to come**\n\n1. ");
    while let [thread] = &pull.open_threads()[..] {
        thread.reply("A");
        has(&thread.bot_replies()[0], "Consequence: ");
    }
    assert!(pull.threads().len() >= 2 && pull.open_threads().is_empty() && pull.commits().is_empty());
    has(&pull.remarks()[0], "**Accepted**");
    has(&pull.remarks()[0], "**Rejected options**");
    pull.say("/refine done");
    has(&pull.file("spec-refined.md"), "tenant");
    assert_eq!(pull.commits().len(), 1);
}

#[test]
fn a_decision_that_nobody_can_take_ends_the_session_as_a_blocker() {
    let team = Team::configured("start: manual");
    let pull = team.open(&[file(
        "spec.md",
        "# Notes\n\nEach tenant keeps notes. A tenant must be able to sync notes made offline.\n",
    )]);
    pull.say("/refine decide");
    pull.threads()[0].reply("no idea, ask legal");
    has(&pull.remarks()[0], "**Blockers**");
    assert_eq!(pull.threads().len(), 1);
}
