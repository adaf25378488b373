//! The other open changes that a change builds on, and so has to wait for.

use super::report::Issue;
use crate::messages::message;
use crate::spec::document::Document;
use crate::spec::layout::Target;
use crate::spec::package::Package;
use crate::spec::text::re;

/// A requirement that the change edits and the main spec does not have yet.
pub struct Wait<'a> {
    pub capability: &'a str,
    pub requirement: &'a str,
    /// The id of the earlier change.
    pub earlier: String,
    brings: Brings,
    delta: &'a Document,
    line: usize,
}

/// What the earlier change puts among the main specs.
#[derive(Clone, Copy)]
enum Brings {
    Requirement,
    Capability,
}

/// A line that names a requirement.
struct Mention<'a> {
    name: &'a str,
    line: usize,
    is_rename_target: bool,
}

impl Wait<'_> {
    pub fn notice(&self, package: &Package) -> Issue {
        let (language, id) = (package.language, &self.earlier);
        let message = match self.brings {
            Brings::Requirement => message!(language, "cause-earlier-requirement", id, name = self.requirement),
            Brings::Capability => message!(language, "cause-earlier-capability", id, name = self.capability),
        };
        Issue {
            level: "INFO".into(),
            path: self.delta.path.clone(),
            line: self.line,
            message,
            inherited: false,
        }
    }
}

pub fn waits(package: &Package) -> Vec<Wait<'_>> {
    let deltas = package.deltas();
    deltas
        .flat_map(|(capability, delta)| waits_of(package, capability, delta))
        .collect()
}

fn waits_of<'a>(package: &Package, capability: &'a str, delta: &'a Document) -> Vec<Wait<'a>> {
    let main = package.main_spec(capability);
    let in_main = main.into_iter().flat_map(|main| mentions(main, "requirements"));
    let known: Vec<&str> = in_main.map(|it| it.name).chain(introduced(delta)).collect();
    let others = other_changes(package, capability);
    let wait = |mention: Mention<'a>| {
        let adding = others.iter().find(|(_, names)| names.contains(&mention.name));
        let (earlier, brings) = match adding {
            Some((id, _)) => (id, Brings::Requirement),
            None if main.is_none() => (&others.first()?.0, Brings::Capability),
            None => return None,
        };
        Some(Wait {
            capability,
            requirement: mention.name,
            earlier: earlier.clone(),
            brings,
            delta,
            line: mention.line,
        })
    };
    ["modified requirements", "removed requirements", "renamed requirements"]
        .into_iter()
        .flat_map(|section| mentions(delta, section))
        .filter(|it| !known.contains(&it.name))
        .filter_map(wait)
        .collect()
}

/// The id of each other change that brings new names to the capability, with those names.
fn other_changes<'a>(package: &'a Package, capability: &str) -> Vec<(String, Vec<&'a str>)> {
    let read = |delta: &'a Document| {
        let change = Target::containing(&delta.path).filter(|it| it.capability(&delta.path) == Some(capability))?;
        let ((_, id), names) = (change.as_change()?, introduced(delta));
        (!names.is_empty()).then(|| (id.to_owned(), names))
    };
    package.neighbours.iter().filter_map(read).collect()
}

fn introduced(delta: &Document) -> Vec<&str> {
    let mut renamed = mentions(delta, "renamed requirements");
    renamed.retain(|it| it.is_rename_target);
    let added = mentions(delta, "added requirements");
    added.into_iter().chain(renamed).map(|it| it.name).collect()
}

/// The names under each heading with that `title`, as they are typed, since OpenSpec compares them so.
fn mentions<'a>(document: &'a Document, title: &str) -> Vec<Mention<'a>> {
    document
        .headings()
        .filter(|(_, heading)| heading.level() == Some(2) && heading.text.eq_ignore_ascii_case(title))
        .flat_map(|(index, heading)| heading.first..=document.section_end(index))
        .filter_map(|line| mention_at(document, line))
        .collect()
}

fn mention_at(document: &Document, line: usize) -> Option<Mention<'_>> {
    let pattern = re!(r"(?i)^[\s*+-]*(?:from:|(to:))?\s*(?:`###\s*requirement:(.+)`|###\s*requirement:(.+))\s*$");
    let found = pattern.captures(document.line(line))?;
    let block = document.block_at(line)?;
    (block.is_prose() || block.level().is_some()).then_some(Mention {
        name: found.get(2).or(found.get(3))?.as_str().trim(),
        line,
        is_rename_target: found.get(1).is_some(),
    })
}

#[cfg(test)]
mod tests {
    use super::{Package, Target, waits};

    const ADDS: &str = "## ADDED Requirements\n### Requirement: Pin `it`\n";
    const RENAMES: &str =
        "## RENAMED Requirements\n- FROM: `### Requirement: Old`\n- TO: `### Requirement: Pin `it``\n";
    const MODIFIES: &str = "## MODIFIED Requirements\n### Requirement: Pin `it`\n";
    const MAIN: Option<&str> = Some("## Requirements\n### Requirement: Old\n");

    fn notices(main: Option<&str>, earlier: &str, own: &str) -> Vec<String> {
        let files = [
            ("openspec/specs/notes/spec.md", main),
            ("openspec/changes/first/specs/notes/spec.md", Some(earlier)),
            ("openspec/changes/second/specs/notes/spec.md", Some(own)),
        ];
        let files = files
            .into_iter()
            .filter_map(|(path, text)| Some((path.to_owned(), text?.as_bytes().to_vec())));
        let package = Package::new(Target::change("", "second"), files.collect()).unwrap();
        waits(&package).iter().map(|it| it.notice(&package).message).collect()
    }

    #[test]
    fn a_change_waits_for_the_one_that_brings_what_it_edits() {
        let removes = "## REMOVED Requirements\n- `### Requirement: Pin `it``\n";
        let renames = "## RENAMED Requirements\n- FROM: `### Requirement: Pin `it``\n- TO: `### Requirement: New`\n";
        let other = "## MODIFIED Requirements\n### Requirement: Other\n";
        for (main, earlier, own, named) in [
            (MAIN, ADDS, MODIFIES, "“Pin `it`”"),
            (MAIN, RENAMES, removes, "“Pin `it`”"),
            (None, ADDS, renames, "“Pin `it`”"),
            (None, ADDS, other, "`notes`"),
        ] {
            let found = notices(main, earlier, own);
            assert!(
                matches!(&found[..], [one] if one.contains("`first`") && one.contains(named)),
                "{own}: {found:?}"
            );
        }
    }

    #[test]
    fn a_typo_or_a_name_that_is_there_waits_for_nothing() {
        for (main, earlier, own) in [
            (MAIN, ADDS, MODIFIES.replace("Pin", "pin")),
            (MAIN, ADDS, format!("{RENAMES}\n{MODIFIES}")),
            (None, MODIFIES, MODIFIES.to_owned()),
            (
                Some("## Requirements\n### Requirement: Pin `it`\n"),
                ADDS,
                MODIFIES.to_owned(),
            ),
        ] {
            assert_eq!(notices(main, earlier, &own), [""; 0], "{own}");
        }
    }
}
