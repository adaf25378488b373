//! Checks the words that a model cites from the repository.

use crate::interview::question::Evidence;
use crate::repository::Tree;
use crate::spec::document::Document;
use crate::spec::text::{bare, shorten};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Fewer characters could stand anywhere.
const SHORTEST_QUOTE: usize = 6;
const QUOTE_CHARS: usize = 200;
const MOST_CITATIONS: usize = 3;

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Citation {
    pub path: String,
    line: usize,
    pub quote: String,
}

/// The first few that quote anything.
pub fn usable(citations: &[Citation]) -> impl Iterator<Item = &Citation> {
    citations
        .iter()
        .filter(|it| !it.quote.trim().is_empty())
        .take(MOST_CITATIONS)
}

/// Everything that the model was shown or could look up.
pub struct Sources<'a> {
    pub documents: Vec<&'a Document>,
    pub tree: Option<&'a Tree>,
    /// What stands before a path of the tree.
    pub root: &'a str,
}

impl Sources<'_> {
    /// The citation with the line that its words are really on; none if the file does not hold them.
    pub async fn check(&self, citation: &Citation) -> Option<Evidence> {
        let (path, text) = self.file(citation.path.trim()).await?;
        let line = nearest_line(&text, &citation.quote, citation.line)?;
        Some(Evidence {
            path,
            line,
            quote: shorten(&citation.quote, QUOTE_CHARS),
        })
    }

    async fn file(&self, path: &str) -> Option<(String, String)> {
        let inner = path.strip_prefix(self.root).unwrap_or(path);
        let is_it = |document: &&&Document| document.path.strip_prefix(self.root).unwrap_or(&document.path) == inner;
        if let Some(document) = self.documents.iter().find(is_it) {
            return Some((document.path.clone(), document.text.clone()));
        }
        let [found] = self.tree?.resolve(inner)[..] else {
            return None;
        };
        Some((format!("{}{found}", self.root), self.tree?.text(found).await.ok()?))
    }
}

/// White space and marks are forgiven. Of a quote with omissions, every piece has to be there.
fn nearest_line(text: &str, quote: &str, near: usize) -> Option<usize> {
    let (mut joined, mut starts) = (String::new(), Vec::new());
    for line in text.lines() {
        starts.push(joined.len());
        joined += &bare(line);
    }
    let pieces: Vec<String> = quote
        .split('…')
        .flat_map(|piece| piece.split("..."))
        .map(bare)
        .collect();
    let longest = pieces
        .iter()
        .max_by_key(|piece| piece.len())
        .filter(|piece| piece.len() >= SHORTEST_QUOTE)?;
    if !pieces.iter().all(|piece| joined.contains(piece)) {
        return None;
    }
    let lines = joined
        .match_indices(longest)
        .map(|(at, _)| starts.partition_point(|&start| start <= at));
    lines.min_by_key(|line| line.abs_diff(near))
}

impl Citation {
    pub fn of(path: &str, quote: &str) -> Self {
        Self {
            path: path.to_owned(),
            line: 1,
            quote: quote.to_owned(),
        }
    }
}
