//! Where the paths and symbols that a spec names in backticks are in the repository.

use super::search::{Hit, Search, scan};
use crate::repository::{Access, Tree};
use crate::spec::package::Package;
use crate::spec::text::re;
use std::collections::HashSet;

const MOST_PATHS: usize = 40;
const MOST_SYMBOLS: usize = 40;
const PLACES_SHOWN: usize = 3;

pub async fn mentions(tree: &Tree, package: &Package) -> String {
    let mut seen = HashSet::new();
    let spans = package
        .documents
        .iter()
        .flat_map(|document| re!("`([^`\\s]{3,120})`").captures_iter(&document.text));
    let mut names: Vec<&str> = spans
        .filter_map(|found| Some(found.get(1)?.as_str().trim_start_matches("./")))
        .collect();
    names.retain(|name| seen.insert(*name));

    let mut text: String = names
        .iter()
        .filter_map(|name| as_path(tree, name))
        .take(MOST_PATHS)
        .collect();
    if tree.access == Access::Whole {
        let symbols = names
            .iter()
            .filter(|name| as_path(tree, name).is_none())
            .filter_map(|name| as_symbol(name));
        text += &places(tree, symbols.take(MOST_SYMBOLS).collect()).await;
    }
    text
}

fn as_path(tree: &Tree, name: &str) -> Option<String> {
    let path = re!(r":[0-9-]+$").replace(name, "");
    match tree.resolve(&path)[..] {
        [] => re!(r"^[\w.-]+(/[\w.-]+)+\.[a-z]{1,5}$")
            .is_match(&path)
            .then(|| format!("{name}: no such file\n")),
        [only] if only == path => Some(format!("{name}: exists\n")),
        ref found => Some(format!(
            "{name}: {}\n",
            found[..found.len().min(PLACES_SHOWN)].join(", ")
        )),
    }
}

/// The last part of a name such as `Store::open()`, if its shape tells that it is an identifier.
fn as_symbol(name: &str) -> Option<&str> {
    let symbol = re!(r"([A-Za-z_][A-Za-z0-9_]{3,})(\(.*\))?$")
        .captures(name)?
        .get(1)?
        .as_str();
    (name.ends_with(')') || re!("[a-z0-9][A-Z]|[A-Za-z]_[A-Za-z]").is_match(symbol)).then_some(symbol)
}

async fn places(tree: &Tree, mut symbols: Vec<&str>) -> String {
    symbols.sort_unstable();
    symbols.dedup();
    let search = |symbol: &str| Search::new(&format!(r"(?-iu)\b{symbol}\b"), "").ok();
    let mut searches: Vec<(&str, Search)> = symbols.into_iter().filter_map(|it| Some((it, search(it)?))).collect();
    scan(tree, searches.iter_mut().map(|(_, search)| search).collect()).await;
    searches
        .iter()
        .map(|(symbol, search)| format!("{symbol}: {}\n", summary(search)))
        .collect()
}

fn summary(search: &Search) -> String {
    let mut in_code: Vec<&Hit> = search.hits.iter().filter(|hit| !hit.path.ends_with(".md")).collect();
    if in_code.is_empty() {
        return if search.unsearched == 0 {
            "in no code yet".into()
        } else {
            "not found so far".into()
        };
    }
    let count = in_code.len();
    in_code.truncate(PLACES_SHOWN);
    let first_line = |hit: &&Hit| format!("{}:{}", hit.path, hit.lines.first().map_or(1, |(number, _)| *number));
    format!(
        "in {count} file(s), such as {}",
        in_code.iter().map(first_line).collect::<Vec<_>>().join(", ")
    )
}
