//! Which spec a command takes with no path, or with a change's id.

use crate::local::{json, run};
use crate::sandbox::people::file;
use crate::support::*;
use crate::terminal::Terminal;
use std::path::Path;

const OTHER: &str = "openspec/changes/add-export";

fn two_changes() -> tempfile::TempDir {
    let other = file(&format!("{OTHER}/proposal.md"), "## Why\n\nFiles are kept for TBD.\n");
    on_disk(&[invitations(), vec![other, file(".git/HEAD", "")]].concat())
}

fn reviewed(folder: &Path, path: &[&str]) -> String {
    let review = json(&run(folder, &[&["review", "--format", "json"][..], path].concat()));
    assert_eq!(review["specs"].as_array().unwrap().len(), 1);
    review["specs"][0]["path"].as_str().unwrap().to_owned()
}

#[test]
fn with_no_path_it_takes_spec_md_else_the_one_open_change() {
    let archived = file("openspec/changes/archive/2026-01-01-old/proposal.md", "## Why\n");
    let project = on_disk(&[invitations(), export(), vec![archived]].concat());
    assert_eq!(reviewed(project.path(), &[]), CHANGE);
    has(&stdout(&run(project.path(), &["check"])), "✓ valid");

    std::fs::write(project.path().join("spec.md"), "# Notes\n").unwrap();
    assert_eq!(reviewed(project.path(), &[]), "spec.md");
}

#[test]
fn among_several_a_script_gets_the_list_and_a_person_is_asked() {
    let project = two_changes();
    for command in ["review", "interview", "check"] {
        let output = run(project.path(), &[command]);
        assert_eq!(output.status.code(), Some(2));
        has(&stderr(&output), &format!("name one of: {OTHER}, {CHANGE}"));
    }
    let mut terminal = Terminal::open(project.path(), &["review"], &[]);
    let printed = terminal.types("Which spec? ", "2").rest();
    has(&printed, "valid for");
    lacks(&printed, "Files are kept");
}

#[test]
fn a_changes_id_is_a_path_from_anywhere_in_the_repository() {
    let project = two_changes();
    assert_eq!(reviewed(project.path(), &["add-export"]), OTHER);
    has(&reviewed(&project.path().join(CHANGE), &["add-export"]), OTHER);
    has(&reviewed(&project.path().join(CHANGE), &[]), CHANGE);
    has(
        &stderr(&run(project.path(), &["review", "add-nothing"])),
        "cannot open add-nothing",
    );
}

#[test]
fn an_unknown_id_is_offered_the_scaffold_and_a_missing_file_is_not() {
    let project = on_disk(&[]);
    let mut terminal = Terminal::open(project.path(), &["interview", "add-export"], &[]);
    terminal.types("Create it? [y/N] ", "y").types("> ", "done").ends();
    assert!(project.path().join(OTHER).join("proposal.md").exists());

    let printed = Terminal::open(project.path(), &["interview", "notes.md"], &[]).rest();
    has(&printed, "cannot open notes.md");
}
