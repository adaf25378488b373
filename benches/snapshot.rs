//! What a snapshot of a repository costs the service, from the webhook to the first answered search. It needs Linux.
#![allow(
    dead_code,
    unused_imports,
    unused_macros,
    reason = "it includes the sandbox and the tests' support, and uses a part of them"
)]

#[path = "common/memory.rs"]
mod memory;
#[path = "../src/sandbox/mod.rs"]
mod sandbox;
#[path = "../tests/all/support/mod.rs"]
mod support;

use sandbox::people::{Opening, file};
use serde_json::json;
use std::path::Path;
use std::time::{Duration, Instant};
use support::*;

const LINES: usize = 100;
const MIB: f64 = 1024.0 * 1024.0;

fn main() {
    for files in [5_000, 50_000] {
        measure(files);
    }
}

/// About 4 KB that compress as source code does.
fn source(number: usize) -> Edit {
    let mut random = fastrand::Rng::with_seed(number as u64);
    let mut line = |_| {
        format!(
            "    let value_{} = compute_{}(input)?;\n",
            random.u16(..),
            random.u32(..)
        )
    };
    file(
        &format!("src/{}/{number}.rs", number % 300),
        (0..LINES).map(&mut line).collect::<String>(),
    )
}

fn measure(files: usize) {
    let provider = Provider::start();
    let team = provider.team(&[]);
    team.on_main(&(0..files).map(source).collect::<Vec<_>>());
    let search = json!({"action": "search", "path": "", "pattern": "compute_12345"});
    provider.says(json!({"lookups": [search], "questions": []})).asks(&[]);
    let before = memory::now(team.service().child.id());

    let opened = team.world().open_pull("mona", &export(), Opening::default());
    opened.expect("it opens");
    let (fetching, searching) = (until_request(&provider, 1), until_request(&provider, 2));
    team.settle();

    assert!(
        team.world().calls.iter().all(|call| !call.path.contains("/git/trees")),
        "it fell back to the API"
    );
    println!(
        "{files} files: first request after {fetching:.1?}, a search of all {searching:.1?}, \
         {:.0} MiB on disk, memory {before:.0} MiB before and {:.0} MiB at its peak",
        snapshot_bytes(team.folder.path()) as f64 / MIB,
        memory::peak(team.service().child.id()),
    );
}

fn until_request(provider: &Provider, number: usize) -> Duration {
    let started = Instant::now();
    assert!(eventually(|| provider.received().len() >= number), "no request came");
    started.elapsed()
}

fn snapshot_bytes(data: &Path) -> u64 {
    let entries = ignore::WalkBuilder::new(data).standard_filters(false).build().flatten();
    let inside = entries.filter(|entry| entry.path().iter().any(|part| part == "snapshots"));
    inside
        .filter_map(|entry| entry.metadata().ok())
        .map(|file| file.len())
        .sum()
}
