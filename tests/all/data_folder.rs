//! Several commands on one data folder.

use crate::support::*;
use std::process::{Child, Stdio};

#[test]
fn commands_started_at_once_share_a_new_data_folder() {
    let team = Team::offline(false);
    for _ in 0..4 {
        let folder = tempfile::tempdir().unwrap();
        let start = |_| {
            let mut doctor = program(&folder.path().join("data"));
            doctor
                .arg("doctor")
                .env("SPEC_REFINER_GITHUB_API_URL", team.world().api())
                .env("SPEC_REFINER_OPENSPEC", folder.path().join("absent"))
                .env("SPEC_REFINER_MODEL", "none");
            doctor.stdout(Stdio::piped()).spawn().unwrap()
        };
        let running: Vec<Child> = (0..8).map(start).collect();
        for child in running {
            has(&stdout(&child.wait_with_output().unwrap()), "✓ Database");
        }
    }
}
