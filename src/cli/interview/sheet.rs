//! The JSON document of questions and replies. Fields that it does not know are kept.

use crate::engine::Written;
use crate::gaps::question::Question;
use crate::interview::exchange::Exchange;
use crate::interview::reply::own_words;
use crate::interview::speech;
use crate::spec::language::Language;
use crate::spec::package::Package;
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use std::path::Path;

pub struct Sheet {
    document: Value,
    language: Language,
}

impl Sheet {
    pub fn read(file: &Path) -> Result<Self> {
        let name = file.display();
        let text = std::fs::read_to_string(file).with_context(|| format!("cannot read {name}"))?;
        let document: Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).with_context(|| format!("{name} is not JSON"))?;
        ensure!(document["questions"].is_array(), "{name} has no \"questions\" list");
        Ok(Self {
            document,
            language: Language::En,
        })
    }

    pub fn of(history: &[Exchange]) -> Self {
        let questions: Vec<&Question> = history.iter().map(|exchange| &exchange.question).collect();
        let mut sheet = Self {
            document: json!({"questions": questions}),
            language: Language::En,
        };
        for (index, exchange) in history.iter().enumerate() {
            if let Some(reply) = exchange.replies.last() {
                sheet.document["questions"][index]["reply"] = json!(reply.text);
                sheet.record(index, exchange);
            }
        }
        sheet
    }

    /// Each entry that has a reply: its index, its question and the reply's own words.
    pub fn replies(&mut self, package: &Package) -> Result<Vec<(usize, Question, String)>> {
        self.language = package.language;
        let mut found = Vec::new();
        for (index, entry) in self.document["questions"].as_array().into_iter().flatten().enumerate() {
            let number = index + 1;
            let mut fields = entry
                .as_object()
                .with_context(|| format!("question {number} is not an object"))?
                .clone();
            fields.retain(|_, value| !value.is_null());
            let mut question = Question::deserialize(Value::Object(fields))
                .with_context(|| format!("question {number} is malformed"))?;
            ensure!(
                !question.id.is_empty() && !question.question.trim().is_empty(),
                "question {number} needs an \"id\" and a \"question\""
            );
            let text = match &entry["reply"] {
                Value::Null => continue,
                Value::String(text) => own_words(text),
                _ => bail!("the reply to question {number} must be a string"),
            };
            // The sheet may have been made from another working folder.
            let is_same = |path: &str| {
                !question.path.is_empty()
                    && (Path::new(path).ends_with(&question.path) || Path::new(&question.path).ends_with(path))
            };
            if let Some(document) = package.documents.iter().find(|document| is_same(&document.path)) {
                question
                    .blanks
                    .iter_mut()
                    .filter(|blank| blank.path == question.path)
                    .for_each(|blank| blank.path = document.path.clone());
                question.path = document.path.clone();
            }
            if entry["home"].is_null() {
                question.home = crate::gaps::question::Home::usual_for(question.category);
            }
            found.push((index, question, text));
        }
        Ok(found)
    }

    pub fn record(&mut self, index: usize, exchange: &Exchange) {
        let Some(reply) = exchange.replies.last() else { return };
        let mut verdict = reply.verdict.clone();
        verdict.remark = speech::remark(self.language, exchange, false)
            .map(|remark| remark.text)
            .unwrap_or_default();
        self.document["questions"][index]["outcome"] = json!(verdict);
    }

    pub fn finish(mut self, written: &Written) -> Value {
        self.document["changed"] = json!(written.changes.keys().collect::<Vec<_>>());
        self.document["notes"] = json!(written.notes);
        self.document
    }
}
