//! How well a spec covers each topic that it raises.

use super::question::Question;
use super::topic::Topic;
use crate::spec::language::{Language, t};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Clear,
    Partial,
    Missing,
}

impl Level {
    pub fn name(self, language: Language) -> String {
        match self {
            Self::Clear => t!(language, "clear", "清楚"),
            Self::Partial => t!(language, "partial", "部分"),
            Self::Missing => t!(language, "missing", "缺失"),
        }
    }
}

/// Points answered and gaps open, by topic. A topic that nothing raises is left out.
#[derive(Debug, Clone, Default)]
pub struct Coverage(BTreeMap<Topic, (usize, usize)>);

impl Coverage {
    pub fn new(answered: &[Topic], open: &[Question]) -> Self {
        let mut coverage = Self::default();
        answered
            .iter()
            .for_each(|topic| coverage.0.entry(*topic).or_default().0 += 1);
        open.iter().for_each(|question| coverage.open(question.category));
        coverage
    }

    pub fn open(&mut self, topic: Topic) {
        self.0.entry(topic).or_default().1 += 1;
    }

    /// Counts an open gap as answered.
    pub fn close(&mut self, topic: Topic) {
        let (answered, open) = self.0.entry(topic).or_default();
        (*answered, *open) = (*answered + 1, open.saturating_sub(1));
    }

    pub fn levels(&self) -> BTreeMap<Topic, Level> {
        let level = |counts: (usize, usize)| match counts {
            (_, 0) => Level::Clear,
            (0, _) => Level::Missing,
            _ => Level::Partial,
        };
        self.0.iter().map(|(topic, counts)| (*topic, level(*counts))).collect()
    }
}
