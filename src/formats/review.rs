//! The JSON of `review`.

use super::question::{StoredQuestion, StoredTopic};
use crate::interview::coverage::{Coverage, Level};
use crate::interview::question::Question;
use crate::spec::package::Package;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Default, Serialize)]
pub struct Review {
    questions: Vec<StoredQuestion>,
    specs: Vec<ReviewedSpec>,
}

#[derive(Serialize)]
struct ReviewedSpec {
    path: String,
    language: &'static str,
    held_back: usize,
    coverage: BTreeMap<StoredTopic, &'static str>,
}

impl Review {
    pub fn add(&mut self, package: &Package, questions: &[Question], held_back: usize, coverage: &Coverage) {
        let name = |level: Level| match level {
            Level::Clear => "clear",
            Level::Partial => "partial",
            Level::Missing => "missing",
        };
        self.questions.extend(questions.iter().map(StoredQuestion::from));
        self.specs.push(ReviewedSpec {
            path: package.target.path().to_owned(),
            language: package.language.tag(),
            held_back,
            coverage: coverage
                .levels()
                .into_iter()
                .map(|(topic, level)| (StoredTopic(topic), name(level)))
                .collect(),
        });
    }
}
