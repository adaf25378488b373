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

/// A use of a term: which statement, and which of its words.
#[derive(Debug, Clone)]
pub struct Hit {
    pub statement: usize,
    pub words: Range<usize>,
}

impl Hit {
    pub fn span(&self, statement: &Statement<'_>) -> Range<usize> {
        statement.words[self.words.start].start..statement.words[self.words.end - 1].end
    }
}

impl Terms {
    pub fn add(&mut self, phrase: &str) -> Result<TermId, String> {
        let stems: Vec<String> = match phrase.starts_with('$') {
            true if phrase == FIGURE || MEASURES.iter().any(|(name, _)| *name == phrase) => vec![phrase.to_owned()],
            true => return Err(format!("`{phrase}` is not a known list or measure")),
            false => words(phrase).into_iter().map(|word| word.stem).collect(),
        };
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
        let starting = |stem: &str| self.by_first.get(stem).into_iter().flatten().copied();
        for (index, statement) in statements.iter().enumerate() {
            for (at, word) in statement.words.iter().enumerate() {
                for id in starting(&word.stem) {
                    let range = at..at + self.stems[id].len();
                    let here = statement.words.get(range.clone()).unwrap_or_default();
                    if here.iter().map(|word| &word.stem).eq(&self.stems[id]) {
                        hits[id].push(Hit {
                            statement: index,
                            words: range,
                        });
                    }
                }
            }
            let measures = MEASURES
                .iter()
                .filter(|(_, kind)| statement.figures().any(|q| q.measure == *kind));
            for name in measures
                .map(|(name, _)| *name)
                .chain(statement.has_figure().then_some(FIGURE))
            {
                starting(name).for_each(|id| {
                    hits[id].push(Hit {
                        statement: index,
                        words: 0..0,
                    })
                });
            }
        }
        hits
    }
}
