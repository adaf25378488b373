use super::{Fault, Origin, Part, Schema};
use crate::spec::layout::Target;
use crate::spec::sources::Files;

const METADATA: &str = "openspec/changes/a/.openspec.yaml";
const CONFIG: &str = "openspec/config.yaml";
const OWN: &str = "openspec/schemas/own/schema.yaml";
const ONE_FILE: &str = "artifacts: [{id: a, generates: a.md}]";

fn schema(texts: &[(&str, &str)]) -> Schema {
    let mut files = Files::new();
    for (path, text) in texts {
        files.insert((*path).to_owned(), text.as_bytes().to_vec());
    }
    Schema::of(&Target::change("", "a"), &files)
}

/// A schema whose artifacts generate `files`, with spaces between them.
fn generating(files: &str, tracks: &str) -> Schema {
    let mut yaml = format!("apply:\n  tracks: {tracks}\nartifacts:\n");
    for (number, file) in files.split(' ').enumerate() {
        yaml += &format!("  - id: a{number}\n    generates: '{file}'\n");
    }
    schema(&[(CONFIG, "schema: own"), (OWN, &yaml)])
}

#[test]
fn the_change_names_its_schema_and_else_the_project_does() {
    let unknown = |fault: fn(String) -> Fault, path: &str| Origin::Unknown(fault(path.to_owned()));
    let gone = unknown(Fault::Missing, "openspec/schemas/gone/schema.yaml");
    let outside = "artifacts: [{id: a, generates: ../a.md}]";
    for (metadata, config, own, origin) in [
        ("schema: own", "schema: gone", ONE_FILE, Origin::Project),
        ("created: 2026-01-01", "schema: own", ONE_FILE, Origin::Project),
        ("schema: spec-driven", "schema: own", ONE_FILE, Origin::BuiltIn),
        ("", "schema: [", ONE_FILE, Origin::BuiltIn),
        ("schema: gone", "schema: own", ONE_FILE, gone),
        ("schema: [", "", ONE_FILE, unknown(Fault::BadMetadata, METADATA)),
        ("schema: own", "", "artifacts: []", unknown(Fault::Malformed, OWN)),
        ("schema: own", "", outside, unknown(Fault::BadPath, OWN)),
    ] {
        let found = schema(&[(METADATA, metadata), (CONFIG, config), (OWN, own)]);
        assert_eq!(found.origin, origin, "{metadata}, {config}, {own}");
    }
}

#[test]
fn each_part_gets_a_file_that_the_schema_has() {
    for (files, tracks, present, expected) in [
        ("./why.md do.md", "do.md", "", "why.md why.md do.md"),
        (
            "why.md how.md do.md end.md",
            "do.md",
            "why.md end.md",
            "why.md why.md do.md",
        ),
        (
            "why.md how/*.md do/*.md",
            "do/*.md",
            "how/a.md do/b.md",
            "why.md how/a.md do/b.md",
        ),
        (
            "why.md design.md proposal.md tasks.md",
            "null",
            "why.md",
            "proposal.md design.md tasks.md",
        ),
        ("api.yaml why.md", "null", "api.yaml", "why.md why.md -"),
        ("specs/**/*.md do.md", "do.md", "specs/a/spec.md", "do.md do.md do.md"),
    ] {
        let (schema, present) = (generating(files, tracks), present.split(' ').collect::<Vec<_>>());
        let found = Part::ALL.map(|part| schema.file_for(part, &present).unwrap_or("-"));
        assert_eq!(found.join(" "), expected, "{files}");
    }
}

#[test]
fn a_glob_keeps_to_its_folder_and_passes_over_hidden_files() {
    let schema = generating("notes/*.md *.{yaml,json}", "null");
    let names = [
        "notes/a.md",
        "notes/old/a.md",
        "api.json",
        ".openspec.yaml",
        "proposal.md",
    ];
    let found = names.map(|name| schema.reading_order(name).is_some());
    assert_eq!(found, [true, false, true, false, false]);
    assert!(!schema.has_deltas());
}

#[test]
fn under_an_unknown_schema_no_file_is_started() {
    let schema = schema(&[(METADATA, "schema: gone")]);
    let found = Part::ALL.map(|part| schema.file_for(part, &["why.md", "specs/a/spec.md"]));
    assert_eq!(found, [Some("why.md"), Some("why.md"), None]);
}
