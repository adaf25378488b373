//! How well a spec covers each topic that it raises.

use super::question::Question;
use super::topic::Topic;
use crate::messages::message;
use crate::spec::language::Language;
use std::collections::BTreeMap;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Clear,
    Partial,
    Missing,
}

impl Level {
    pub fn name(self, language: Language) -> String {
        match self {
            Self::Clear => message!(language, "level-clear"),
            Self::Partial => message!(language, "level-partial"),
            Self::Missing => message!(language, "level-missing"),
        }
    }
}

/// A topic that nothing raises is left out.
#[derive(Debug, Clone, Default)]
pub struct Coverage(BTreeMap<Topic, Tally>);

#[derive(Debug, Clone, Copy, Default)]
struct Tally {
    answered: usize,
    open: usize,
}

impl Coverage {
    pub fn new(answered: &[Topic], open: &[Question]) -> Self {
        let mut coverage = Self::default();
        for topic in answered {
            coverage.close(*topic);
        }
        for question in open {
            coverage.open(question.category);
        }
        coverage
    }

    pub fn open(&mut self, topic: Topic) {
        self.0.entry(topic).or_default().open += 1;
    }

    /// Counts an open gap as answered.
    pub fn close(&mut self, topic: Topic) {
        let tally = self.0.entry(topic).or_default();
        tally.answered += 1;
        tally.open = tally.open.saturating_sub(1);
    }

    pub fn levels(&self) -> BTreeMap<Topic, Level> {
        let level = |tally: &Tally| match tally {
            Tally { open: 0, .. } => Level::Clear,
            Tally { answered: 0, .. } => Level::Missing,
            _ => Level::Partial,
        };
        self.0.iter().map(|(topic, tally)| (*topic, level(tally))).collect()
    }
}
