//! The service as a process, against the sandbox. It needs Linux, and `npm ci` in `tests/node` for Probot.
//! Arguments choose the parts, as in `cargo bench --bench service -- hanging unsigned`.
#![allow(
    dead_code,
    unused_imports,
    unused_macros,
    reason = "it includes the sandbox and the tests' support, and uses a part of them"
)]

mod calls;
mod checks;
mod intake;
mod latency;
#[path = "../common/memory.rs"]
mod memory;
#[path = "../../src/sandbox/mod.rs"]
mod sandbox;
#[path = "../../tests/all/support/mod.rs"]
mod support;
mod unsigned;

use std::process::ExitCode;

const PARTS: [(&str, fn()); 6] = [
    ("latency", latency::measure),
    ("calls", calls::measure),
    ("hanging", checks::behind_a_hanging_model),
    ("burst", checks::in_a_burst),
    ("unsigned", unsigned::measure),
    ("intake", intake::measure),
];

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let chosen: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let names = PARTS.map(|(name, _)| name);
    if let Some(unknown) = chosen.iter().find(|it| !names.contains(&it.as_str())) {
        eprintln!("There is no part {unknown:?}. The parts are: {}.", names.join(", "));
        return ExitCode::FAILURE;
    }
    for (name, measure) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            measure();
        }
    }
    ExitCode::SUCCESS
}
