//! The time from a webhook to the questions, and the memory at rest.

use crate::memory;
use crate::sandbox::people::Opening;
use crate::support::*;
use std::time::{Duration, Instant};

pub fn measure() {
    let team = Team::new();
    println!("Memory, idle: {:.0} MiB", memory::now(team.service().child.id()));
    team.open(&invitations());
    team.world().latency = Duration::from_millis(100);
    let once = |n: usize| {
        let number = team
            .world()
            .open_pull(
                "mona",
                &invitations_with("a valid link", &format!("valid link {n}")),
                Opening::default(),
            )
            .expect("it opens");
        let started = Instant::now();
        while team.world().threads(number).count() == 0 {
            std::thread::sleep(Duration::from_millis(2));
        }
        let elapsed = started.elapsed();
        team.settle();
        elapsed
    };
    let mut times: Vec<Duration> = (0..11).map(once).collect();
    times.sort();
    println!(
        "Webhook to questions at 100 ms a call: median {:.0?}, worst {:.0?}",
        times[5], times[10]
    );
    println!(
        "Memory, idle after 12 pull requests: {:.0} MiB",
        memory::now(team.service().child.id())
    );
}
