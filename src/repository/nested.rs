//! A change in a folder of changes, such as `openspec/changes/billing/add-refunds/`. OpenSpec cannot read one.

use crate::messages::message;
use crate::spec::encoding::Unreadable;
use crate::spec::language::Language;
use crate::spec::layout::Target;
use crate::spec::sources::{Entry, EntryKind};
use crate::spec::text::re;

/// Why `target` cannot be read, if it only wraps changes.
pub fn refusal(target: &Target, listing: &[Entry]) -> Option<Unreadable> {
    let (root, group) = target.as_change().filter(|_| !target.is_archived())?;
    let files = || listing.iter().filter(|entry| entry.kind == EntryKind::File);
    let own: Vec<&str> = files().filter_map(|entry| target.relative(&entry.path)).collect();
    if own.iter().any(|path| makes_a_change(path)) {
        return None;
    }
    let schemas = format!("{root}openspec/schemas/");
    let has_schemas = files().any(|entry| entry.path.starts_with(&schemas));
    let inner = own.iter().find_map(|path| change_around(path, has_schemas))?;
    let flat = Target::change(root, &format!("{group}-{}", inner.replace('/', "-")));
    let reason = message!(Language::EN, "finding-nested-change", flat = flat.path());
    Some(Unreadable::new(&format!("{}/{inner}", target.path()), reason))
}

/// Whether a file shows that the folder which it is seen from is a change itself.
fn makes_a_change(path: &str) -> bool {
    let is_at_top = !path.contains('/') && !path.starts_with('.') && !path.eq_ignore_ascii_case("README.md");
    is_at_top || path == ".openspec.yaml" || path.starts_with("specs/")
}

/// A custom schema may keep its proposal in a folder, so there a proposal shows nothing.
fn change_around(path: &str, has_schemas: bool) -> Option<&str> {
    let found = re!(r"^(.+?)/(?:specs/.+/spec\.md|\.openspec\.yaml|(proposal|design|tasks)\.md)$").captures(path)?;
    let folder = found.get(1)?.as_str();
    (found.get(2).is_none() || !has_schemas).then_some(folder)
}
