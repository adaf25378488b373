//! Which OpenSpec runs. The real CLI stands in the data folder under other versions' names, so nothing is installed.

use crate::sandbox::people::file;
use crate::support::*;
use serde_json::json;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

fn install_as(data: &Path, version: &str, cli: &Path) {
    let folder = data.join(format!("openspec/{version}/node_modules/.bin"));
    std::fs::create_dir_all(&folder).unwrap();
    symlink(cli, folder.join("openspec")).unwrap();
}

fn manifest(folder: &str, specifier: &str) -> Edit {
    let text = json!({"devDependencies": {"@fission-ai/openspec": specifier}});
    file(&format!("{folder}package.json"), text.to_string())
}

fn lock(version: &str) -> Edit {
    let text = json!({"packages": {"node_modules/@fission-ai/openspec": {"version": version}}});
    file("package-lock.json", text.to_string())
}

/// What `check` prints in `web/`, which holds the sample change.
fn check(data: &Path, files: Vec<Edit>) -> String {
    let change = invitations().into_iter().map(|(path, it)| (format!("web/{path}"), it));
    let project = on_disk(&[change.collect(), files, vec![file(".git/HEAD", "")]].concat());
    let mut command = program(data);
    command
        .env_remove("SPEC_REFINER_OPENSPEC")
        .current_dir(project.path().join("web"));
    let output = command.args(["check", CHANGE]).output().unwrap();
    stdout(&output) + &stderr(&output)
}

#[test]
fn the_terminal_takes_the_pin_then_the_lock_file_then_the_range() {
    let data = on_disk(&[]);
    for version in ["1.4.0", "1.4.2", "1.6.0", "1.13.2"] {
        install_as(data.path(), version, &OPENSPEC);
    }
    let huge = file("package-lock.json", " ".repeat(3_000_000));
    for (files, shown) in [
        (
            vec![manifest("", "1.4.0"), settings("openspec: {version: 1.6.0}")],
            "(OpenSpec 1.6.0)",
        ),
        (
            vec![manifest("", "1.6.0"), manifest("web/", "~1.4.0"), lock("1.4.2")],
            "(OpenSpec 1.4.2)",
        ),
        (vec![manifest("", "~1.4.0"), huge], "so I chose 1.4.0"),
        (
            vec![manifest("", "npm:other@1.4.2"), lock("1.4.2")],
            "I install none of those",
        ),
    ] {
        has(&check(data.path(), files), shown);
    }
}

#[test]
fn a_version_that_needs_another_node_names_it() {
    let package = json!({"name": "@fission-ai/openspec", "version": "9.0.0", "engines": {"node": ">=99.1.0"}});
    let data = on_disk(&[
        file("cli/package.json", package.to_string()),
        file("cli/bin/openspec", "#!/bin/sh\necho SyntaxError >&2\nexit 1\n"),
    ]);
    let cli = data.path().join("cli/bin/openspec");
    std::fs::set_permissions(&cli, PermissionsExt::from_mode(0o755)).unwrap();
    install_as(data.path(), "9.0.0", &cli);
    has(
        &check(data.path(), vec![manifest("", "9.0.0")]),
        "OpenSpec 9.0.0 needs Node `>=99.1.0`",
    );
}

#[test]
fn a_pull_request_gets_the_base_branchs_version_and_lock_files_are_read_only_for_it() {
    let team = Team::with(&[("OPENSPEC", "")]);
    for version in ["1.4.2", "1.13.2"] {
        install_as(&team.folder.path().join("data"), version, &OPENSPEC);
    }
    let reads_the_lock = |files: &[Edit]| {
        let calls = team.calls_during(|| {
            team.open(files);
        });
        calls
            .iter()
            .any(|it| it.request.to_string().contains(":package-lock.json"))
    };
    team.on_main(&[file("package.json", "{}"), lock("1.4.2")]);
    assert!(!reads_the_lock(&invitations()));
    team.on_main(&[manifest("", "^1.4.0")]);
    assert!(!reads_the_lock(&export()));
    assert!(reads_the_lock(&invitations()));

    let pull = team.open(&[invitations(), vec![lock("1.13.2")]].concat());
    assert_eq!(pull.conclusion(), "success");
    has(
        &pull.check().summary,
        "OpenSpec 1.4.2 is the version that `package-lock.json` names.",
    );
}
