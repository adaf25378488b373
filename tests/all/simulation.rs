//! Seeded schedules of faults. A seed fixes what goes wrong; timing adds variation of its own.
//! `TEST_SCHEDULES`, `TEST_MODEL_SCHEDULES` and `TEST_FIRST_SEED` choose the seeds.

mod with_a_model;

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

/// Lets the faults end and the work finish.
fn calm_down(team: &Team) {
    team.settle();
    team.world().faults.clear();
    team.await_sweeps(2);
    team.settle();
}

fn assert_nothing_was_repeated(pull: &Pull<'_>) {
    assert_eq!(
        pull.questions().lines().collect::<HashSet<_>>().len(),
        pull.threads().len(),
        "a thread was posted twice"
    );
    assert!(
        pull.team.world().calls.iter().all(|call| call.method != "DELETE"),
        "a duplicate had to be cleaned up"
    );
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
    calm_down(&team);

    has(&pull.file(REFINED), "41 days");
    has(&pull.file(REFINED), "17 seconds");
    assert_eq!(
        (pull.commits().len(), pull.comments().len(), pull.conclusion()),
        (1, 1, "success".into())
    );
    assert_nothing_was_repeated(&pull);
    assert!(
        pull.thread(FAST).bot_replies().len() <= 1,
        "a follow-up was posted twice"
    );
    assert!(team.world().checks.iter().all(|check| check.conclusion.is_some()));
}

#[test]
fn no_schedule_of_faults_loses_or_repeats_anything() {
    play_schedules(play, "TEST_SCHEDULES", 12, 24);
}

fn play_schedules(play: fn(u64), variable: &str, usual: u64, most_at_once: u64) {
    let number = |name: &str, usual: u64| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (first, count) = (number("TEST_FIRST_SEED", 1), number(variable, usual));
    let (next, failed) = (AtomicU64::new(first), std::sync::Mutex::new(Vec::new()));
    std::thread::scope(|scope| {
        for _ in 0..(count / 3).clamp(1, most_at_once) {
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
