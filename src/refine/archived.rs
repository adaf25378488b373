//! Repeats in the main specs each edit to the deltas of an archived change.

use crate::spec::document::Document;
use crate::spec::package::Package;
use crate::spec::requirement::{Operation, requirements};
use similar::{Algorithm, DiffTag, capture_diff_slices};
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

const PURPOSE: &str = "Purpose";

#[derive(Default)]
pub struct Carried {
    /// The new text of each main spec that changes.
    pub main_specs: BTreeMap<String, String>,
    /// The path and the heading of each passage that a main spec lacks, or words otherwise.
    pub missed: Vec<(String, String)>,
}

/// What archiving copies: a requirement, or the purpose.
struct Passage<'a> {
    name: String,
    /// How many lines stand above it.
    above: usize,
    lines: Vec<&'a str>,
}

/// New lines in the place of old ones, which count from 0.
type Splice<'a> = (Range<usize>, Vec<&'a str>);

/// What the `changes` to the files of `package` mean for its main specs. Nothing, unless it is archived.
pub fn carry_over(package: &Package, changes: &BTreeMap<String, String>) -> Carried {
    let (mut carried, target) = (Carried::default(), &package.target);
    if !target.is_archived() {
        return carried;
    }
    for (path, text) in changes {
        let Some(capability) = target.capability(path) else {
            continue;
        };
        let Some(main_path) = target.main_spec(capability) else {
            continue;
        };
        let whole = package.whole_main_spec(capability);
        let main = whole.as_ref().and_then(|it| it.document(&main_path));
        let (old, new) = (package.document(path), Document::parse(path, text.clone()));
        let [old, new, there] = [old, Some(&new), main].map(|it| it.map(passages).unwrap_or_default());
        let (splices, missed) = merge(&old, &new, &there);
        carried
            .missed
            .extend(missed.into_iter().map(|name| (main_path.clone(), name)));
        if let Some(main) = main.filter(|_| !splices.is_empty()) {
            carried.main_specs.insert(main_path, apply(&main.text, splices));
        }
    }
    carried
}

fn passages(document: &Document) -> Vec<Passage<'_>> {
    let purpose = document
        .headings()
        .find(|(_, heading)| heading.level() == Some(2) && heading.text.eq_ignore_ascii_case(PURPOSE))
        .map(|(index, heading)| (PURPOSE.to_owned(), heading.first, document.section_end(index)));
    let kept = requirements(document)
        .into_iter()
        .filter(|it| it.operation != Operation::Removed)
        .map(|it| (format!("Requirement: {}", it.name), it.first, it.last));
    purpose
        .into_iter()
        .chain(kept)
        .map(|(name, first, last)| Passage {
            name,
            above: first.saturating_sub(1),
            lines: (first..=last).map(|number| document.line(number)).collect(),
        })
        .collect()
}

/// The splices that do to `main` what turned `old` into `new`, and the names of the passages where none does.
fn merge<'a>(old: &[Passage<'_>], new: &[Passage<'a>], main: &[Passage<'_>]) -> (Vec<Splice<'a>>, Vec<String>) {
    let (mut splices, mut missed) = (Vec::new(), Vec::new());
    for passage in new {
        let found = match (named(old, &passage.name), named(main, &passage.name)) {
            (Some(before), _) if before.lines == passage.lines => continue,
            (Some(before), Some(there)) => repeat(before, passage, there),
            (None, None) if passage.name != PURPOSE => append(passage, main),
            _ => None,
        };
        match found {
            Some(found) => splices.extend(found),
            None => missed.push(passage.name.clone()),
        }
    }
    for gone in old.iter().filter(|it| named(new, &it.name).is_none()) {
        match named(main, &gone.name) {
            Some(there) if there.lines == gone.lines => splices.push((there.above..end_of(there), Vec::new())),
            Some(_) => missed.push(gone.name.clone()),
            None => {}
        }
    }
    (splices, missed)
}

fn named<'p, 'a>(passages: &'p [Passage<'a>], name: &str) -> Option<&'p Passage<'a>> {
    passages.iter().find(|passage| passage.name == name)
}

fn end_of(passage: &Passage<'_>) -> usize {
    passage.above + passage.lines.len()
}

fn append<'a>(passage: &Passage<'a>, main: &[Passage<'_>]) -> Option<Vec<Splice<'a>>> {
    let end = end_of(main.last().filter(|last| last.name != PURPOSE)?);
    let mut lines = vec![""];
    lines.extend(passage.lines.iter().copied());
    Some(vec![(end..end, lines)])
}

/// None if an edited line is not in `main` as it was.
fn repeat<'a>(old: &Passage<'_>, new: &Passage<'a>, main: &Passage<'_>) -> Option<Vec<Splice<'a>>> {
    let mut in_main: HashMap<usize, usize> = HashMap::new();
    for (tag, ours, theirs) in differences(&old.lines, &main.lines) {
        if tag == DiffTag::Equal {
            in_main.extend(ours.zip(theirs.map(|at| main.above + at)));
        }
    }
    let mut splices = Vec::new();
    for (tag, from, to) in differences(&old.lines, &new.lines) {
        let range = match tag {
            DiffTag::Equal => continue,
            DiffTag::Insert if from.start == old.lines.len() => end_of(main)..end_of(main),
            DiffTag::Insert => {
                let after = from.start.checked_sub(1).and_then(|above| in_main.get(&above));
                let at = after.map(|at| at + 1).or(in_main.get(&from.start).copied())?;
                at..at
            }
            DiffTag::Delete | DiffTag::Replace => {
                let start = *in_main.get(&from.start)?;
                let range = start..start + from.len();
                let is_intact = from
                    .zip(range.clone())
                    .all(|(ours, at)| in_main.get(&ours) == Some(&at));
                is_intact.then_some(range)?
            }
        };
        splices.push((range, new.lines.get(to)?.to_vec()));
    }
    Some(splices)
}

fn differences<'a>(old: &[&'a str], new: &[&'a str]) -> Vec<(DiffTag, Range<usize>, Range<usize>)> {
    let operations = capture_diff_slices(Algorithm::Myers, old, new);
    operations.iter().map(|it| it.as_tag_tuple()).collect()
}

fn apply(text: &str, mut splices: Vec<Splice<'_>>) -> String {
    let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let added_end = if text.ends_with('\n') { "" } else { end };
    let whole = format!("{text}{added_end}");
    let mut lines: Vec<String> = whole.split_inclusive('\n').map(String::from).collect();
    splices.sort_by_key(|(range, _)| (range.start, range.end));
    for (range, new) in splices.into_iter().rev() {
        if range.end <= lines.len() {
            lines.splice(range, new.iter().map(|line| format!("{line}{end}")));
        }
    }
    let joined = lines.concat();
    joined.strip_suffix(added_end).unwrap_or(&joined).to_owned()
}
