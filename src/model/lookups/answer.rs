//! Carries out one turn's look-ups, within a number of bytes.

use super::map::map;
use super::request::{Action, Lookup};
use super::search::{Search, scan};
use crate::model::block::block;
use crate::repository::{Tree, Withheld};
use crate::spec::text::head;

const MOST_LOOKUPS: usize = 20;
const READ_BYTES: usize = 24_000;
const SEARCH_BYTES: usize = 6_000;
const LIST_BYTES: usize = 4_000;
const LINE_CHARS: usize = 1200;
/// With less room than this, a result would say nothing.
const LEAST_BYTES: usize = 500;

pub async fn answer(tree: &Tree, lookups: &[Lookup], mut room: usize) -> String {
    let (taken, beyond) = lookups.split_at(lookups.len().min(MOST_LOOKUPS));
    let mut searches = searched(tree, taken).await.into_iter();
    let mut text = String::new();
    for (done, lookup) in taken.iter().enumerate() {
        // No look-up may take so much that those after it get nothing.
        let share = room.min(3 * room / (taken.len() - done));
        let result = match lookup.action {
            Action::Search => searches
                .next()
                .map(|search| report(search, share.min(SEARCH_BYTES)))
                .unwrap_or_default(),
            _ if share < LEAST_BYTES => "Not done: this turn's room is used up.".into(),
            Action::Read => read(tree, lookup, share.min(READ_BYTES)).await,
            Action::List => map(tree, lookup.path(), share.min(LIST_BYTES)),
        };
        let result = block("lookup", "", &format!("{lookup}\n{result}"));
        room = room.saturating_sub(result.len());
        text += &result;
    }
    if !beyond.is_empty() {
        text += &format!(
            "{} more look-ups were not done: a turn takes {MOST_LOOKUPS}.\n\n",
            beyond.len()
        );
    }
    text
}

/// All of a turn's searches share one pass over the files.
async fn searched(tree: &Tree, lookups: &[Lookup]) -> Vec<Result<Search, String>> {
    let wanted = lookups.iter().filter(|lookup| lookup.action == Action::Search);
    let mut searches: Vec<_> = wanted
        .map(|lookup| Search::new(&lookup.pattern, lookup.path()))
        .collect();
    scan(tree, searches.iter_mut().flatten().collect()).await;
    searches
}

fn report(search: Result<Search, String>, room: usize) -> String {
    search.map_or_else(|fault| format!("Not done: {fault}"), |search| search.report(room))
}

async fn read(tree: &Tree, lookup: &Lookup, room: usize) -> String {
    let path = match tree.resolve(lookup.path())[..] {
        [only] => only,
        [] if tree.under(lookup.path()).next().is_some() => return map(tree, lookup.path(), room.min(LIST_BYTES)),
        [] => return format!("Not shown: {}.", Withheld::Missing),
        ref several => return format!("Which one?\n{}", several[..several.len().min(20)].join("\n")),
    };
    match tree.text(path).await {
        Ok(text) if path == lookup.path() => numbered(&text, lookup, room),
        Ok(text) => format!("This is {path}.\n{}", numbered(&text, lookup, room)),
        Err(reason) => format!("Not shown: {reason}."),
    }
}

fn numbered(text: &str, lookup: &Lookup, room: usize) -> String {
    let total = text.lines().count();
    let last = if lookup.last_line == 0 { total } else { lookup.last_line };
    let mut shown = String::new();
    for (line, number) in text.lines().zip(1..=last).skip(lookup.first_line.saturating_sub(1)) {
        if shown.len() > room {
            return format!("{shown}Cut before line {number} of {total}; read on from there if you need to.");
        }
        if !line.trim().is_empty() {
            shown += &format!("{number}: {}\n", head(line, LINE_CHARS));
        }
    }
    format!("{shown}The file has {total} lines.")
}
