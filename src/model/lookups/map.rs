//! An overview of a repository that fits a number of bytes.

use crate::repository::Tree;
use crate::spec::layout::{self, Target};
use crate::spec::text::re;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

const NAMES_BELOW_THE_FIRST: usize = 24;
const MOST_RECORDS: usize = 60;

/// What `top` holds, then what its folders hold, level by level. Each line is one folder.
pub fn map(tree: &Tree, top: &str, room: usize) -> String {
    let (mut lines, mut used) = (Vec::new(), 0);
    let mut pending = VecDeque::from([top.to_owned()]);
    while let Some(folder) = pending.pop_front().filter(|_| used < room) {
        let contents = Contents::of(tree, &folder);
        let most = if lines.is_empty() {
            room / 20
        } else {
            NAMES_BELOW_THE_FIRST
        };
        let line = format!(
            "{}/: {}\n",
            if folder.is_empty() { "." } else { &folder },
            contents.names(most)
        );
        used += line.len();
        lines.push(line);
        pending.extend(contents.worth_opening(&folder));
    }
    lines.sort();
    lines.concat()
}

#[derive(Default)]
struct Contents<'a> {
    /// With the number of files below each.
    folders: BTreeMap<&'a str, usize>,
    files: Vec<&'a str>,
}

impl<'a> Contents<'a> {
    fn of(tree: &'a Tree, folder: &str) -> Self {
        let mut contents = Self::default();
        for (path, _) in tree.under(folder) {
            let inner = path[folder.len()..].trim_start_matches('/');
            match inner.split_once('/') {
                Some((child, _)) => *contents.folders.entry(child).or_default() += 1,
                None => contents.files.push(inner),
            }
        }
        contents
    }

    fn names(&self, most: usize) -> String {
        let folders = self.folders.iter().map(|(name, count)| format!("{name}/({count})"));
        let mut names: Vec<String> = folders
            .chain(self.files.iter().map(|name| (*name).to_owned()))
            .take(most)
            .collect();
        match self.folders.len() + self.files.len() - names.len() {
            0 if names.is_empty() => names.push("no such folder".into()),
            0 => {}
            left => names.push(format!("… {left} more")),
        }
        names.join(" ")
    }

    /// The largest first, without the folders of tools.
    fn worth_opening(&self, parent: &str) -> Vec<String> {
        let mut folders: Vec<_> = self.folders.iter().filter(|(name, _)| !name.starts_with('.')).collect();
        folders.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        let path = |name: &str| {
            if parent.is_empty() {
                name.to_owned()
            } else {
                format!("{parent}/{name}")
            }
        };
        folders
            .into_iter()
            .take(NAMES_BELOW_THE_FIRST)
            .map(|(name, _)| path(name))
            .collect()
    }
}

/// Where the team has settled things: its other specs and changes, and its decision records. The latest are kept.
pub fn records(tree: &Tree, own: &Target) -> String {
    let record =
        re!(r"^(.*(?:openspec/changes/archive|openspec/changes|specs|adrs?|decisions|rfcs?)/)([^/]+)(?:/.*)?\.md$");
    let is_delta = |path: &str| {
        path.split_once("/changes/")
            .is_some_and(|(_, inner)| inner.contains("/specs/"))
    };
    let mut by_folder: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (path, _) in tree.under("").filter(|(path, _)| !own.holds(path) && !is_delta(path)) {
        let found = record
            .captures(path)
            .and_then(|found| Some((found.get(1)?.as_str(), found.get(2)?.as_str())));
        if let Some((folder, name)) = found.filter(|(_, name)| *name != layout::file_name(own.path())) {
            by_folder.entry(folder).or_default().insert(name);
        }
    }
    let line = |(folder, names): (&str, BTreeSet<&str>)| {
        let latest: Vec<&str> = names.iter().rev().take(MOST_RECORDS).rev().copied().collect();
        format!("{folder} ({} in all): {}\n", names.len(), latest.join(" "))
    };
    by_folder.into_iter().take(8).map(line).collect()
}
