//! The catalogue's words and phrases, and where a spec uses them.

use super::reading::Statement;
use crate::spec::quantity::Measure;
use crate::spec::words::words;
use std::collections::HashMap;
use std::ops::Range;

pub type TermId = usize;

/// Any number, with or without a unit.
const FIGURE: &str = "$figure";
const MEASURES: [(&str, Measure); 4] = [
    ("$duration", Measure::Duration),
    ("$size", Measure::Size),
    ("$percent", Measure::Percent),
    ("$count", Measure::Count),
];

#[derive(Debug, Clone, Default)]
pub struct Terms {
    stems: Vec<Vec<String>>,
    by_first: HashMap<String, Vec<TermId>>,
}

/// A term with its words as the catalogue writes them.
#[derive(Debug, Clone)]
pub struct Term {
    pub id: TermId,
    pub text: String,
}

pub fn ids(terms: &[Term]) -> Vec<TermId> {
    terms.iter().map(|term| term.id).collect()
}

/// A use of a term: which statement, and which of its words.
#[derive(Debug, Clone)]
pub struct Hit {
    pub statement: usize,
    pub words: Range<usize>,
}

impl Hit {
    /// A measure belongs to its whole statement, so it has no words.
    pub fn is_measure(&self) -> bool {
        self.words.is_empty()
    }

    pub fn span(&self, statement: &Statement<'_>) -> Range<usize> {
        statement.words[self.words.start].start..statement.words[self.words.end - 1].end
    }
}

impl Terms {
    pub fn add(&mut self, phrase: &str) -> Result<TermId, String> {
        let stems = stems(phrase)?;
        let first = stems.first().ok_or_else(|| format!("`{phrase}` holds no word"))?;
        let same_start = self.by_first.entry(first.clone()).or_default();
        if let Some(&known) = same_start.iter().find(|&&id| self.stems[id] == stems) {
            return Ok(known);
        }
        same_start.push(self.stems.len());
        self.stems.push(stems);
        Ok(self.stems.len() - 1)
    }

    /// The hits of every term, by term and in reading order.
    pub fn find(&self, statements: &[Statement<'_>]) -> Vec<Vec<Hit>> {
        let mut hits = vec![Vec::new(); self.stems.len()];
        for (number, statement) in statements.iter().enumerate() {
            for (id, words) in self.phrases_in(statement) {
                hits[id].push(Hit {
                    statement: number,
                    words,
                });
            }
            for &id in measures_in(statement)
                .into_iter()
                .flat_map(|name| self.starting_with(name))
            {
                hits[id].push(Hit {
                    statement: number,
                    words: 0..0,
                });
            }
        }
        hits
    }

    /// The terms in a statement, each with the numbers of its words.
    fn phrases_in(&self, statement: &Statement<'_>) -> Vec<(TermId, Range<usize>)> {
        let mut found = Vec::new();
        for (at, word) in statement.words.iter().enumerate() {
            for &id in self.starting_with(&word.stem) {
                let range = at..at + self.stems[id].len();
                let here = statement.words.get(range.clone()).unwrap_or_default();
                if here.iter().map(|word| &word.stem).eq(&self.stems[id]) {
                    found.push((id, range));
                }
            }
        }
        found
    }

    fn starting_with(&self, stem: &str) -> &[TermId] {
        self.by_first.get(stem).map(Vec::as_slice).unwrap_or_default()
    }
}

/// The stems of a phrase. A measure is its own stem.
fn stems(phrase: &str) -> Result<Vec<String>, String> {
    if !phrase.starts_with('$') {
        return Ok(words(phrase).into_iter().map(|word| word.stem).collect());
    }
    if phrase == FIGURE || MEASURES.iter().any(|(name, _)| *name == phrase) {
        return Ok(vec![phrase.to_owned()]);
    }
    Err(format!("`{phrase}` is not a known list or measure"))
}

/// The names of the measures that a statement gives.
fn measures_in(statement: &Statement<'_>) -> Vec<&'static str> {
    let is_given = |measure: Measure| statement.figures().any(|figure| figure.measure == measure);
    let given = MEASURES.into_iter().filter(|(_, measure)| is_given(*measure));
    given
        .map(|(name, _)| name)
        .chain(statement.has_figure().then_some(FIGURE))
        .collect()
}
