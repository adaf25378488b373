//! Which files are read beside a single spec.

use super::layout::Target;
use super::package::Package;
use super::sources::{Entry, EntryKind, Files, wanted};

const SPEC_KIT: &str = "# Feature Specification: Maps\n\n## Functional Requirements\n\n- **FR-001**: It MUST zoom.\n";
const FREE_FORM: &str = "# Maps\n\nA map zooms.\n";

/// The names in the context of `spec.md` in `folder`, beside files of the given sizes.
fn context(folder: &str, text: &str, contracts: EntryKind, beside: &[(&str, u64)]) -> Vec<String> {
    let entry = |name: &str, kind, size| Entry {
        path: format!("{folder}{name}"),
        kind,
        size,
    };
    let mut listing = vec![entry("spec.md", EntryKind::File, 1), entry("contracts", contracts, 0)];
    listing.extend(beside.iter().map(|(name, size)| entry(name, EntryKind::File, *size)));
    let target = Target::file(&format!("{folder}spec.md"));
    let paths = wanted(&target, &listing).unwrap().into_iter();
    let files: Files = paths.map(|path| (path, text.as_bytes().to_vec())).collect();
    let documents = Package::new(target, files).unwrap().context;
    documents.iter().map(|it| it.path[folder.len()..].to_owned()).collect()
}

#[test]
fn only_a_spec_kit_feature_takes_its_contracts_along() {
    let beside = [("contracts/v1/api.proto", 9), ("quickstart.md", 9), ("plan.md", 9)];
    let all = ["plan.md", "quickstart.md", "contracts/v1/api.proto"];
    assert_eq!(context("specs/maps/", SPEC_KIT, EntryKind::Folder, &beside), all);
    assert_eq!(context("", SPEC_KIT, EntryKind::Folder, &beside), all);
    assert_eq!(context("", SPEC_KIT, EntryKind::Link, &beside), all[..2]);
    assert_eq!(context("docs/", FREE_FORM, EntryKind::Folder, &beside), ["plan.md"]);
    assert!(context("", SPEC_KIT, EntryKind::Folder, &beside[..2]).is_empty());
}

#[test]
fn contracts_over_a_limit_or_of_another_kind_are_left_out() {
    let beside = [
        ("contracts/a.json", 70_000),
        ("contracts/b.json", 60_000),
        ("contracts/c.json", 60_000),
        ("contracts/d.json", 60_000),
        ("contracts/e.png", 9),
        ("contracts/f.md", 9),
        ("contracts/secrets.yaml", 9),
    ];
    assert_eq!(
        context("specs/maps/", SPEC_KIT, EntryKind::Folder, &beside),
        ["contracts/b.json", "contracts/c.json", "contracts/f.md"]
    );
}
