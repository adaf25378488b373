//! The time from a webhook to a check, while the service is busy.

use crate::memory;
use crate::sandbox::people::{Opening, file};
use crate::support::*;
use std::ops::Range;
use std::time::{Duration, Instant};

const HANGING: usize = 20;
const BURST: usize = 200;

pub fn behind_a_hanging_model() {
    let model = SlowModel::start();
    let team = model.team();
    let measure = |_: &Duration| {
        let no_spec = until_checked(&team, &[vec![file("new.rs", "")]]);
        let change = until_checked(&team, &changes(HANGING..HANGING + 1));
        println!(
            "Webhook to first check with {HANGING} pull requests on a hanging model ({} in a call, the rest in its lane): \
             no spec {no_spec:.1?}, an OpenSpec change {change:.1?}",
            model.held_calls()
        );
    };
    model.interrupt("questions", || until_checked(&team, &changes(0..HANGING)), measure);
}

pub fn in_a_burst() {
    let team = Team::new();
    let elapsed = until_checked(&team, &changes(0..BURST));
    let peak = memory::peak(team.service().child.id());
    println!(
        "{BURST} OpenSpec pull requests at once, to the last check: {elapsed:.0?}, with {peak:.0} MiB at the peak"
    );
}

/// Each has a text of its own, so that no cached verdict serves.
fn changes(numbers: Range<usize>) -> Vec<Vec<Edit>> {
    numbers
        .map(|n| invitations_with("a valid link", &format!("valid link {n}")))
        .collect()
}

/// Opens the pull requests at once, and gives the time until each has a finished check.
fn until_checked(team: &Team, pulls: &[Vec<Edit>]) -> Duration {
    let heads = open(team, pulls);
    let started = Instant::now();
    for head in heads {
        let is_checked = || {
            team.world()
                .checks
                .iter()
                .any(|check| check.head == head && check.conclusion.is_some())
        };
        assert!(eventually(is_checked), "no check came");
    }
    started.elapsed()
}

/// No webhook leaves while the world is locked. Returns the heads.
fn open(team: &Team, pulls: &[Vec<Edit>]) -> Vec<String> {
    let (mut world, mut heads) = (team.world(), Vec::new());
    for files in pulls {
        let number = world.open_pull("mona", files, Opening::default()).expect("it opens");
        heads.push(world.tip(number).expect("it has a head").to_string());
    }
    heads
}
