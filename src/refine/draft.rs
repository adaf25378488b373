//! The files of a spec while they are edited. Every edit splices whole lines, so other bytes stay as they are.

use super::{archived, companions, tidy};
use crate::interview::record::Place;
use crate::spec::document::Document;
use crate::spec::language::Language;
use crate::spec::package::Package;
use crate::spec::schema::Part;
use crate::spec::sources::Files;
use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

/// By a line's number, the lines that take its place.
pub type Lines = BTreeMap<usize, Vec<String>>;

#[derive(Debug, Clone)]
pub struct Draft<'a> {
    pub package: &'a Package,
    pub language: Language,
    pub date: String,
    is_copy: bool,
    edited: BTreeMap<String, Document>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(package: &'a Package, is_copy: bool, date: &str) -> Self {
        Self {
            package,
            language: package.language,
            date: date.to_owned(),
            is_copy,
            edited: BTreeMap::new(),
        }
    }

    pub fn is_copy(&self) -> bool {
        self.is_copy
    }

    /// The file that a single spec's answers go to.
    pub fn home(&self) -> String {
        if self.is_copy {
            self.package.target.refined_path()
        } else {
            self.package.target.path().to_owned()
        }
    }

    /// The spec's own files that answers may be written to.
    pub fn writable(&self) -> Vec<String> {
        if self.package.target.as_change().is_none() {
            return vec![self.home()];
        }
        let mut paths: Vec<String> = self
            .package
            .documents
            .iter()
            .map(|document| document.path.clone())
            .collect();
        let missing = Part::ALL.into_iter().filter_map(|part| self.package.path_for(part));
        paths.extend(missing.chain(self.edited.keys().cloned()));
        paths.sort();
        paths.dedup();
        paths
    }

    /// Where an edit to what the author wrote at `path` is made.
    pub fn editable(&self, path: &str) -> Option<&Document> {
        let path = if self.is_copy { self.home() } else { path.to_owned() };
        self.get(&path).filter(|_| self.writable().contains(&path))
    }

    pub fn documents(&self) -> Vec<&Document> {
        self.writable().iter().filter_map(|path| self.get(path)).collect()
    }

    /// The documents, and the plans and tasks that a model keeps in step. Beside a copy, those stay as they are.
    pub fn with_companions(&self) -> Vec<&Document> {
        let mut documents = self.documents();
        if !self.is_copy {
            documents.extend(
                companions::of(self.package)
                    .into_iter()
                    .filter_map(|it| self.get(&it.path)),
            );
        }
        documents
    }

    /// Where a line with exactly this text first stands.
    pub fn place_of(&self, text: &str) -> Option<Place<'_>> {
        self.with_companions().into_iter().find_map(|document| {
            let (line, _) = document.numbered().find(|(_, line)| *line == text)?;
            Some(Place { document, line })
        })
    }

    pub fn get(&self, path: &str) -> Option<&Document> {
        self.edited.get(path).or_else(|| self.package.document(path))
    }

    /// Sets a whole file. A new one takes the line ends of the spec.
    pub fn put(&mut self, path: &str, text: String) {
        let text = if self.get(path).is_none() {
            text.replace('\n', self.line_end(path))
        } else {
            text
        };
        self.edited.insert(path.to_owned(), Document::parse(path, text));
    }

    /// Adds lines after line `after`; 0 is the top.
    pub fn insert(&mut self, path: &str, after: usize, lines: &[String]) {
        let Some(document) = self.get(path) else {
            return self.put(path, lines.join("\n") + "\n");
        };
        let end = self.line_end(path);
        let added = lines.join(end);
        let mut text = document.text.clone();
        match document.span(after.saturating_add(1)) {
            Some(next) => text.insert_str(next.start, &format!("{added}{end}")),
            None if text.ends_with('\n') || document.len() == 0 => text += &format!("{added}{end}"),
            None => text += &format!("{end}{added}"),
        }
        self.put(path, text);
    }

    pub fn replace(&mut self, path: &str, number: usize, line: &str) {
        self.splice(path, number..=number, line);
    }

    /// Puts `new` in the place of several lines.
    pub fn splice(&mut self, path: &str, lines: RangeInclusive<usize>, new: &str) {
        let Some(document) = self.get(path) else { return };
        let (Some(first), Some(last)) = (document.span(*lines.start()), document.span(*lines.end())) else {
            return;
        };
        let mut text = document.text.clone();
        text.replace_range(first.start..last.end, &new.replace('\n', self.line_end(path)));
        self.put(path, text);
    }

    pub fn remove(&mut self, path: &str, lines: RangeInclusive<usize>) {
        let Some(document) = self.get(path) else { return };
        let Some(first) = document.span(*lines.start()) else {
            return;
        };
        let mut text = document.text.clone();
        let end = document.span(lines.end() + 1).map_or(text.len(), |next| next.start);
        text.replace_range(first.start..end, "");
        self.put(path, text);
    }

    /// Replaces the lines that `plan` names.
    pub(super) fn rewrite(&mut self, path: &str, plan: impl FnOnce(&Document) -> Lines) {
        let Some(document) = self.get(path) else { return };
        let text = self.text_with(document, plan(document));
        if text != document.text {
            self.put(path, text);
        }
    }

    fn text_with(&self, document: &Document, lines: Lines) -> String {
        let (mut text, end) = (document.text.clone(), self.line_end(&document.path));
        for (number, new) in lines.into_iter().rev() {
            let Some(mut span) = document.span(number) else {
                continue;
            };
            if new.is_empty() {
                span.end = document.span(number + 1).map_or(document.text.len(), |next| next.start);
            }
            text.replace_range(span, &new.join(end));
        }
        if !document.text.ends_with('\n') && text.ends_with(end) {
            text.truncate(text.len() - end.len());
        }
        text
    }

    fn line_end(&self, path: &str) -> &'static str {
        let sample = self
            .get(path)
            .filter(|document| document.text.contains('\n'))
            .or(self.package.documents.first());
        let text = sample.map_or("", |document| &document.text);
        if 2 * text.matches("\r\n").count() > text.matches('\n').count() {
            "\r\n"
        } else {
            "\n"
        }
    }

    /// The new text of each file that differs. The main specs follow the deltas of an archived change.
    pub fn changes(&self) -> BTreeMap<String, String> {
        let mut changes: BTreeMap<String, String> = self
            .edited
            .values()
            .map(|new| (new.path.clone(), self.text_with(new, tidy::finished(self, new))))
            .collect();
        changes.retain(|path, text| self.package.document(path).is_none_or(|old| old.text != *text));
        let main_specs = archived::carry_over(self.package, &changes).main_specs;
        changes.extend(main_specs);
        changes
    }

    /// Every file of the package, as it would be.
    pub fn files(&self) -> Files {
        let mut files = self.package.files.clone();
        files.extend(self.changes().into_iter().map(|(path, text)| (path, text.into_bytes())));
        files
    }

    /// The lines with words that `earlier` did not have, each with its path.
    pub fn added_since(&self, earlier: &Self) -> Vec<(String, String)> {
        let mut added = Vec::new();
        for document in self.edited.values() {
            let known: HashSet<&str> = earlier
                .get(&document.path)
                .map(|old| old.text.lines().collect())
                .unwrap_or_default();
            let new = document
                .text
                .lines()
                .filter(|line| !known.contains(line) && line.contains(char::is_alphanumeric));
            added.extend(new.map(|line| (document.path.clone(), line.to_owned())));
        }
        added
    }
}
