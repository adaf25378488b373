//! Lost webhooks, failed calls, restarts and limits.

use crate::sandbox::faults::Effect;
use crate::sandbox::hooks::Weather;
use crate::sandbox::people::{Opening, file};
use crate::sandbox::world::{Comment, Kind};
use crate::support::*;
use serde_json::json;
use std::time::{Duration, Instant};

#[test]
fn a_whole_interview_works_by_polling_alone() {
    let team = Team::with(&[("WEBHOOK_SECRET", ""), ("SWEEP_SECONDS", "1")]);
    team.world().outbox.urls.clear();
    let pull = team.open(&export());
    assert!(eventually(|| pull.reviews() == 1));
    let thread = pull.thread(KEPT);
    thread.reply("30 days");
    assert!(eventually(|| thread.is_resolved()));
    pull.say("/refine done");
    assert!(eventually(|| pull.commits().len() == 1));
    team.await_sweeps(3);
    team.settle();
    assert_eq!(pull.conclusion(), "success");

    let idle = team.calls_during(|| team.await_sweeps(2));
    assert!(
        idle.iter()
            .filter(|call| call.path.starts_with("/repos") || call.path == "/graphql")
            .all(|call| call.status == 304)
    );
}

#[test]
fn installing_does_not_wake_old_pull_requests() {
    let team = Team::offline(false);
    let old = team.open(&export());
    old.say("/refine");
    team.world().outbox.waiting.clear();
    team.world().tick();
    let now = team.world().now;
    team.world().installed = Some(now);
    let new = team.open(&export());
    team.start();
    team.settle();
    assert_eq!((old.reviews(), new.reviews()), (0, 1));
}

#[test]
fn a_write_whose_answer_is_lost_is_not_repeated() {
    let team = Team::new();
    for write in [
        "/reviews",
        "POST /repos/acme/shop/issues",
        "/check-runs",
        "/replies",
        "createCommitOnBranch",
    ] {
        team.fault(write, 1, Effect::LoseAnswer);
    }
    let pull = team.open(&export());
    let thread = pull.thread(KEPT);
    thread.reply("a while");
    thread.reply("30 days");
    pull.say("/refine done");
    assert!(team.world().faults.is_empty());
    assert_eq!(
        (
            pull.reviews(),
            pull.comments().len(),
            thread.bot_replies().len(),
            pull.commits().len()
        ),
        (1, 1, 1, 1)
    );
    has(&pull.status(), "Committed");
}

#[test]
fn without_the_database_and_the_status_comment_nothing_is_lost_or_replayed() {
    let team = Team::new();
    let pull = team.open(&export());
    pull.thread(KEPT).reply("30 days");
    pull.say("/refine help");
    pull.say("/refine done");
    pull.thread(FAST).reply("within 9 seconds");
    let asked = pull.questions();
    team.wipe_database();
    pull.delete(pull.status_comment().id);
    team.world().outbox.waiting.clear();
    team.start();
    team.settle();
    assert_eq!(
        (pull.questions(), pull.commits().len(), pull.remarks().len()),
        (asked, 1, 1)
    );
    has(&pull.status(), "commits 1 answer(s)");

    pull.edit(
        pull.status_comment().id,
        "<!-- spec-refiner:1:status:!! -->\n\n### spec-refiner\n\nscribble",
    );
    lacks(&pull.status(), "scribble");
}

#[test]
fn of_two_copies_of_a_question_the_older_wins_and_no_answer_is_lost() {
    let team = Team::new();
    let pull = team.open(&export());
    let (unanswered, answered) = (pull.thread(FAST).first, pull.thread(KEPT).first);
    let deleted = team.world().add_comment(unanswered).unwrap();
    let kept = team.world().add_comment(answered).unwrap();
    team.world().reply(kept, "mona", "30 days").unwrap();
    pull.say("/refine done");
    assert!(team.world().comment(deleted).is_err());
    has(&pull.file(REFINED), "30 days");
}

#[test]
fn answers_are_found_past_the_first_hundred_comments() {
    let team = Team::new();
    let pull = team.open(&export());
    let root = pull.thread(KEPT).first.id;
    team.world().outbox.weather = Weather::Lost;
    for _ in 0..105 {
        team.world().say(1, "mona", "Thanks").unwrap();
        team.world().reply(root, "mona", "Thanks").unwrap();
        team.world()
            .add_comment(Comment {
                kind: Kind::Thread,
                pull: 1,
                author: "hubot".into(),
                body: "Nit".into(),
                ..Comment::default()
            })
            .unwrap();
    }
    team.world().outbox.waiting.clear();
    team.world().outbox.weather = Weather::Calm;
    pull.thread(KEPT).reply("30 days");
    pull.say("/refine done");
    has(&pull.file(REFINED), "30 days");
}

#[test]
fn a_reply_that_arrives_during_a_run_is_not_lost() {
    let team = Team::new();
    team.fault(
        "/check-runs",
        1,
        Effect::Before(Box::new(|world| {
            let root = world
                .threads(1)
                .find(|first| first.body.contains("kept for"))
                .unwrap()
                .id;
            world.reply(root, "mona", "30 days").unwrap();
        })),
    );
    team.fault("/check-runs", 1, Effect::Delay(Duration::from_millis(500)));
    assert!(team.open(&export()).thread(KEPT).is_resolved());
}

#[test]
fn rate_limits_are_waited_out() {
    let reset = || (jiff::Timestamp::now().as_second() + 4).to_string();
    let limits: [&dyn Fn() -> Effect; 2] = [&|| Effect::Refuse(429, vec![("retry-after", "3".into())]), &|| {
        Effect::Refuse(
            403,
            vec![("x-ratelimit-remaining", "0".into()), ("x-ratelimit-reset", reset())],
        )
    }];
    for limit in limits {
        // With one attempt allowed, a limit that counted as a failure would end the job.
        let (team, started) = (Team::with(&[("ATTEMPTS", "1")]), Instant::now());
        team.fault("/reviews", 1, limit());
        assert_eq!(team.open(&export()).reviews(), 1);
        assert!(started.elapsed() >= Duration::from_secs(3));
    }
}

#[test]
fn a_token_that_expires_mid_job_is_renewed() {
    for enterprise in [false, true] {
        let team = Team::offline(enterprise);
        team.start();
        team.fault("/reviews", 1, Effect::Before(Box::new(|world| world.tokens.clear())));
        team.fault(
            "createCommitOnBranch",
            1,
            Effect::Before(Box::new(|world| world.tokens.clear())),
        );
        let pull = team.open(&export());
        pull.thread(KEPT).reply("30 days");
        pull.say("/refine done");
        assert_eq!((pull.reviews(), pull.commits().len()), (1, 1));
    }
}

#[test]
fn a_job_that_keeps_failing_says_so_and_refine_revives_it() {
    let team = Team::with(&[("ATTEMPTS", "2")]);
    team.fault("/reviews", 2, Effect::Refuse(500, vec![]));
    let pull = team.open(&export());
    has(&pull.remarks()[0], "GitHub answered 500");
    assert_eq!(
        (pull.conclusion(), team.service().metric("dead_jobs")),
        ("failure".into(), Some(1.0))
    );
    pull.say("/refine");
    assert_eq!(
        (pull.reviews(), pull.conclusion(), team.service().metric("dead_jobs")),
        (1, "success".into(), Some(0.0))
    );
}

#[test]
fn an_uninstall_removes_the_installations_jobs() {
    let team = Team::with(&[("ATTEMPTS", "1")]);
    team.fault("/reviews", 1, Effect::Refuse(500, vec![]));
    team.open(&export());
    assert_eq!(team.service().metric("dead_jobs"), Some(1.0));
    team.world().announce("installation", "deleted", "mona", json!({}));
    team.settle();
    assert_eq!(team.service().metric("dead_jobs"), Some(0.0));
}

#[test]
fn a_closed_pull_request_and_a_suspended_installation_are_left_alone() {
    let team = Team::new();
    let pull = team.open(&export());
    team.world().pulls[0].is_open = false;
    assert!(
        team.calls_during(|| _ = pull.say("/refine help"))
            .iter()
            .all(|call| !call.is_write())
    );
    team.world().is_suspended = true;
    let calls = team.calls_during(|| _ = team.open_as("mona", &[file("spec.md", "TBD")], Opening::default()));
    assert!(calls.iter().all(|call| !call.is_write()));
    assert_eq!(team.service().metric("dead_jobs"), Some(0.0));
}
