//! Seeded schedules of faults. A seed fixes what goes wrong; timing adds variation of its own.
//! `TEST_SCHEDULES`, `TEST_MODEL_SCHEDULES` and `TEST_FIRST_SEED` choose the seeds.

use crate::mid_call::{amend, merge, opened, push_away_the_quote, say_done};
use crate::sandbox::faults::{Effect, Fault};
use crate::sandbox::hooks::Weather;
use crate::sandbox::people::{Opening, file};
use crate::support::*;
use fastrand::Rng;
use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

const CALLS: [&str; 10] = [
    "pullRequest(",
    "/files",
    "/reviews",
    "POST /repos/acme/shop/issues/",
    "PATCH /repos/acme/shop/issues/",
    "/check-runs",
    "/replies",
    "addReaction",
    "resolveReviewThread",
    "createCommitOnBranch",
];

/// Something goes wrong, just after a person has acted.
fn mishap(team: &Team, random: &mut Rng) {
    let effect = match random.u8(..7) {
        0 => Effect::Refuse(502, vec![]),
        1 | 2 => Effect::LoseAnswer,
        3 => Effect::Before(Box::new(|world| {
            _ = world
                .push(1, None, &[file("src/lib.rs", world.now.to_string())])
                .unwrap()
        })),
        4 => return,
        kind => {
            // Dies a random number of calls into the work.
            let wanted = team.world().calls.len() + random.usize(..8);
            (0..100)
                .take_while(|_| team.world().calls.len() < wanted)
                .for_each(|_| std::thread::sleep(Duration::from_millis(3)));
            if kind == 5 {
                team.kill()
            } else {
                team.wipe_database()
            }
            return team.launch();
        }
    };
    team.world().faults.push(Fault {
        on: CALLS[random.usize(..CALLS.len())].into(),
        after: usize::from(random.u8(..4) == 0),
        times: 1,
        effect,
    });
}

fn play(seed: u64) {
    let (team, random) = (Team::offline(seed.is_multiple_of(5)), &mut Rng::with_seed(seed));
    team.set("SWEEP_SECONDS", "1");
    team.launch();
    team.world().outbox.weather = Weather::Storm(random.fork());
    // Some kinds of call lose their first answer, whenever in the schedule that comes.
    CALLS
        .iter()
        .filter(|_| random.u8(..5) == 0)
        .for_each(|call| team.fault(call, 1, Effect::LoseAnswer));
    let number = team.world().open_pull("mona", &export(), Opening::default()).unwrap();
    let pull = Pull {
        team: &team,
        number,
        author: "mona",
    };
    mishap(&team, random);
    assert!(eventually(|| pull.reviews() > 0), "no questions");
    for (question, author, text) in [
        (FAST, "mona", "fast enough"),
        (KEPT, "hubot", "41 days"),
        (FAST, "mona", "within 17 seconds"),
    ] {
        let root = pull.thread(question).first.id;
        team.world().reply(root, author, text).unwrap();
        mishap(&team, random);
        if random.bool() {
            assert!(
                eventually(|| !pull.thread(FAST).bot_replies().is_empty() || pull.thread(FAST).is_resolved()),
                "a reply was lost"
            );
        }
    }
    let done = team.world().say(number, "mona", "/refine done").unwrap();
    mishap(&team, random);
    mishap(&team, random);
    assert!(eventually(|| pull.has_reaction(done)), "the command was lost");
    team.settle();
    team.world().faults.clear();
    team.await_sweeps(2);
    team.settle();

    has(&pull.file(REFINED), "41 days");
    has(&pull.file(REFINED), "17 seconds");
    assert_eq!(
        (pull.commits().len(), pull.comments().len(), pull.conclusion()),
        (1, 1, "success".into())
    );
    assert_eq!(
        pull.questions().lines().collect::<HashSet<_>>().len(),
        pull.threads().len(),
        "a thread was posted twice"
    );
    assert!(
        pull.thread(FAST).bot_replies().len() <= 1,
        "a follow-up was posted twice"
    );
    let world = team.world();
    assert!(
        world.calls.iter().all(|call| call.method != "DELETE"),
        "a duplicate had to be cleaned up"
    );
    assert!(world.checks.iter().all(|check| check.conclusion.is_some()));
}

fn crash(team: &Team) {
    team.kill();
    team.launch();
}

/// An OpenSpec change, on which people act during each kind of call.
fn play_with_a_model(seed: u64) {
    let (team, model, random) = (Team::offline(false), SlowModel::start(), &mut Rng::with_seed(seed));
    model.turn_flaky(random.fork());
    model.variables().iter().for_each(|(name, value)| team.set(name, value));
    team.set("SWEEP_SECONDS", "1");
    team.on_main(&[settings(&format!("require_answers: {}", random.bool()))]);
    team.launch();
    team.world().outbox.weather = Weather::Storm(random.fork());

    let pull = get_questions(&team, &model, random);
    let reply = give_an_answer(&pull, &model, random);
    let [first, last] = LINK_LIVES;
    let event = random.u8(..4);
    let done = model.interrupt(
        "edits",
        || say_done(&pull),
        |_| match event {
            0 => merge(&pull),
            1 => team.world().delete_comment(reply, "mona").unwrap(),
            2 => {
                _ = team
                    .world()
                    .push(pull.number, None, &[file("src/main.rs", "")])
                    .unwrap()
            }
            _ => crash(&team),
        },
    );
    mishap(&team, random);
    assert!(
        event == 0 || eventually(|| pull.has_reaction(done)),
        "the command was lost"
    );
    team.settle();
    team.world().faults.clear();
    team.await_sweeps(2);
    team.settle();

    let is_wanted = event > 1;
    assert_eq!(pull.commits().len(), usize::from(is_wanted), "after event {event}");
    assert_eq!(pull.file(DELTA).contains(last), is_wanted, "after event {event}");
    lacks(&pull.file(DELTA), first);
    let is_quoted = pull.file(DELTA).contains(SUBMITS);
    assert_eq!(pull.questions().matches(INVITED_TWICE).count(), usize::from(is_quoted));
    assert!(pull.comments().len() <= 1, "only the status is in the conversation");
    // A merge can come while a status that GitHub refused still waits for its next try.
    if event != 0 {
        assert_eq!(pull.comments().len(), 1, "there is no status");
        assert!(pull.check().conclusion.is_some(), "the check is still pending");
        lacks(&pull.check().summary, "on their way");
    }
}

fn get_questions<'a>(team: &'a Team, model: &SlowModel, random: &mut Rng) -> Pull<'a> {
    let pull = model.interrupt(
        "questions",
        || opened(team, &invitations()),
        |pull| match random.u8(..4) {
            0 => push_away_the_quote(pull),
            1 => amend(pull),
            2 => crash(team),
            _ => {}
        },
    );
    mishap(team, random);
    assert!(eventually(|| pull.reviews() > 0), "no questions");
    pull
}

/// The first answer is taken back while it is judged. Returns the reply that stands.
fn give_an_answer(pull: &Pull<'_>, model: &SlowModel, random: &mut Rng) -> u64 {
    let (team, root, [first, last]) = (pull.team, pull.thread(LINK_LIFE).first.id, LINK_LIVES);
    let (reply, mut standing) = (|text: &str| team.world().reply(root, "mona", text).unwrap(), 0);
    model.interrupt(
        "verdict",
        || reply(first),
        |id| {
            team.world().tick();
            standing = if random.bool() {
                team.world().edit_comment(*id, "mona", last).unwrap();
                *id
            } else {
                team.world().delete_comment(*id, "mona").unwrap();
                reply(last)
            };
        },
    );
    mishap(team, random);
    assert!(eventually(|| pull.has_reaction(standing)), "a reply was lost");
    standing
}

#[test]
fn no_schedule_of_faults_loses_or_repeats_anything() {
    play_schedules(play, "TEST_SCHEDULES", 12);
}

#[test]
fn no_schedule_around_a_slow_model_writes_anything_stale() {
    play_schedules(play_with_a_model, "TEST_MODEL_SCHEDULES", 6);
}

fn play_schedules(play: fn(u64), variable: &str, usual: u64) {
    let number = |name: &str, usual: u64| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (first, count) = (number("TEST_FIRST_SEED", 1), number(variable, usual));
    let (next, failed) = (AtomicU64::new(first), std::sync::Mutex::new(Vec::new()));
    std::thread::scope(|scope| {
        for _ in 0..(count / 3).clamp(1, 24) {
            scope.spawn(|| {
                for seed in std::iter::repeat_with(|| next.fetch_add(1, Ordering::SeqCst))
                    .take_while(|seed| *seed < first + count)
                {
                    let result = std::panic::catch_unwind(|| play(seed));
                    failed.lock().unwrap().extend(result.is_err().then_some(seed));
                }
            });
        }
    });
    assert_eq!(failed.into_inner().unwrap(), [0_u64; 0], "these seeds failed");
}
