//! Time and peak memory of reading and analysing a spec, by its size.
#![allow(dead_code, unused_imports, reason = "it includes the core, and uses a part of it")]

#[path = "../src/analyzer/mod.rs"]
mod analyzer;
#[path = "../src/ids.rs"]
mod ids;
#[path = "../src/interview/mod.rs"]
mod interview;
#[path = "../src/messages/mod.rs"]
mod messages;
#[path = "../src/spec/mod.rs"]
mod spec;

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call goes to the system allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Sentences that raise a rule or a concern, each with one that answers it.
const GAPS: [(&str, &str); 8] = [
    (
        "Each tenant has its own reports.",
        "each tenant's rows are isolated by a filter",
    ),
    ("People can edit notes offline.", "on a conflict the last write wins"),
    (
        "The order is charged through the payment provider.",
        "an unavailable payment provider leaves it pending",
    ),
    (
        "In a team, users can edit a document.",
        "a concurrent edit of the document is refused",
    ),
    (
        "The dashboard must list all projects.",
        "an empty list of projects shows a hint",
    ),
    ("A scheduled job sends the digest.", "an overlapping run is skipped"),
    ("Search must be fast.", "results come within 200 ms"),
    ("Links last TBD.", "an expired link is refused"),
];

/// A spec of about `bytes`, in which each requirement has a gap and one in three answers it.
fn spec_of(bytes: usize) -> String {
    let mut text = "# Large feature\n\n".to_owned();
    for (number, &(gap, cure)) in GAPS.iter().cycle().enumerate() {
        if text.len() >= bytes {
            break;
        }
        let (days, outcome) = (number % 90, if number % 3 == 0 { cure } else { "it works" });
        text +=
            &format!("### Requirement: Part {number}\nThe system SHALL keep part {number} for {days} days. {gap}\n\n");
        text +=
            &format!("#### Scenario: Case {number}\n- **WHEN** a user opens part {number}\n- **THEN** {outcome}\n\n");
    }
    text
}

fn main() {
    println!("| Size | Median time | Peak memory |\n|---|---|---|");
    for kilobytes in [20, 130, 650, 1300] {
        let text = spec_of(kilobytes * 1000);
        let run = |_| -> (Duration, usize) {
            let before = HELD.load(Relaxed);
            PEAK.store(before, Relaxed);
            let started = Instant::now();
            let files = [("spec.md".to_owned(), text.clone().into_bytes())].into();
            let package =
                spec::package::Package::new(spec::layout::Target::file("spec.md"), files).expect("it is UTF-8");
            std::hint::black_box(analyzer::analyse(
                &package,
                &analyzer::catalogue::Catalogue::built_in(),
                None,
                &[],
            ));
            (started.elapsed(), PEAK.load(Relaxed) - before)
        };
        let mut runs: Vec<(Duration, usize)> = (0..11).map(run).collect();
        runs.sort();
        println!(
            "| {kilobytes} KB | {:.1?} | {:.1} MiB |",
            runs[5].0,
            runs[5].1 as f64 / 1_048_576.0
        );
    }
}
