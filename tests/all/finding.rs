//! Which files are taken for specs, and what is said of those that are not read.

use crate::local::{json, run};
use crate::sandbox::people::file;
use crate::support::*;
use std::path::Path;

const TEXT: &str = "# Parking\n\nA permit is valid for TBD.\n";
const REAL: [&str; 3] = [
    ".kiro/specs/commands/bugfix.md",
    "specs/004-test-fixtures/spec.md",
    "specs/vendor/spec.md",
];
const ASIDE: [&str; 4] = [
    ".cursor/commands/spec.md",
    "docs/templates/spec.md",
    "pkg/testdata/a/spec.md",
    "vendor/lib/spec.md",
];

fn both_kinds() -> Vec<Edit> {
    REAL.iter().chain(&ASIDE).map(|path| file(path, TEXT)).collect()
}

fn reviewed(folder: &Path, path: &str) -> String {
    json(&run(folder, &["review", path, "--format", "json"]))["specs"].to_string()
}

#[test]
fn the_app_and_the_terminal_leave_out_the_same_files() {
    let (team, project) = (Team::new(), on_disk(&both_kinds()));
    let pull = team.open(&both_kinds());
    for read in [pull.check().summary, reviewed(project.path(), ".")] {
        REAL.iter().for_each(|path| has(&read, path));
        ASIDE.iter().for_each(|path| lacks(&read, path));
    }
}

#[test]
fn what_is_named_is_read() {
    let project = on_disk(&[both_kinds(), vec![settings("include: [vendor/, docs/]")]].concat());
    let read = reviewed(project.path(), ".");
    has(&read, "vendor/lib/spec.md");
    lacks(&read, "docs/templates");
    for path in ["pkg/testdata", ".cursor/commands/spec.md"] {
        has(&reviewed(project.path(), path), path);
    }
}

#[test]
fn a_nested_change_is_told_where_to_move() {
    let nest = |(path, content): Edit| (path.replace("changes/", "changes/people/"), content);
    let files: Vec<Edit> = invitations().into_iter().map(nest).collect();
    let (team, project) = (Team::new(), on_disk(&files));
    let pull = team.open(&files);
    assert_eq!(pull.conclusion(), "failure");
    for said in [pull.check().summary, stderr(&run(project.path(), &["review", "."]))] {
        has(&said, "is a nested change");
        has(&said, "move it to openspec/changes/people-add-invitations");
    }
}

#[test]
fn a_loose_file_among_the_changes_is_told_that_a_change_is_a_folder() {
    let (path, guide) = ("openspec/changes/x.md", file("openspec/changes/README.md", TEXT));
    let files = [guide, file(path, TEXT)];
    let (team, project) = (Team::new(), on_disk(&files));
    let pull = team.open(&files);
    pull.say("/refine");
    assert_eq!(pull.conclusion(), "skipped");
    let [searched, named] = [".", path].map(|path| stderr(&run(project.path(), &["review", path])));
    for said in [pull.check().summary, pull.status(), searched, named] {
        has(&said, "x.md");
        has(&said, "change is a folder");
        lacks(&said, "README");
    }
}

#[test]
fn moves_that_are_not_read_are_counted_and_fail_nothing() {
    let lots = |folder: &str| -> Vec<Edit> {
        let text = |n| format!("# Lot {n}\n\nLot {n} has {n} spaces.\n");
        (1..=52)
            .map(|n| file(&format!("{folder}/{n}/spec.md"), text(n)))
            .collect()
    };
    let team = Team::new();
    team.on_main(&lots("old"));
    let gone: Vec<Edit> = lots("old").into_iter().map(|(path, _)| (path, None)).collect();
    let pull = team.open(&[gone, lots("new")].concat());
    has(&pull.check().summary, "2 more spec(s) are only moved");
    assert_eq!(pull.conclusion(), "success");
}

#[test]
fn a_marker_is_known_by_its_shape_and_gives_way_to_its_answer() {
    let path = "specs/002-parken/spec.md";
    let (asking, remarking) = ("[KLÄRUNG NÖTIG: wie viele Tage?]", "[要確認：期間は未定です]");
    let text = format!(
        "# Parken\n\n## Anforderungen\n\n- **FR-001**: Ein Ausweis gilt {asking}.\n\
         - **FR-002**: 記録の保存期間 {remarking}\n\
         - **FR-003**: Die Frage [Dialog: Wirklich löschen?] erscheint [HINWEIS: nur einmal] für liste[i: j].\n"
    );
    let project = on_disk(&[file(path, text)]);
    let mut sheet = json(&run(project.path(), &["review", path, "--all", "--format", "json"]));
    let questions = sheet["questions"].as_array_mut().unwrap();
    questions.retain(|question| question["rule"] == "placeholder");
    assert_eq!(questions.len(), 2, "{questions:?}");
    for question in questions {
        question["reply"] = "30 days".into();
    }
    std::fs::write(project.path().join("answers.json"), sheet.to_string()).unwrap();
    run(project.path(), &["interview", path, "--answers", "answers.json"]);
    let written = std::fs::read_to_string(project.path().join(path)).unwrap();
    has(&written, "Ein Ausweis gilt 30 days.\n");
    has(&written, "記録の保存期間 30 days\n");
}

#[test]
fn with_no_spec_every_kind_that_is_read_is_named() {
    let files = [file("src/lib.rs", "")];
    let (team, project) = (Team::new(), on_disk(&files));
    let pull = team.open(&files);
    pull.say("/refine");
    let printed = stderr(&run(project.path(), &["review", "."]));
    for said in [pull.check().summary, pull.status(), printed] {
        for kind in ["spec.md", "requirements.md", "bugfix.md", "OpenSpec"] {
            has(&said, kind);
        }
    }
}
