//! A question about a gap. This is also the stored form: in JSON output and in comment markers.

use super::topic::Topic;
use crate::spec::document::Document;
use crate::spec::text::{bare, digest, head, shorten, without_stop};
use crate::spec::words::{keywords, likeness};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

pub const MAX_QUESTION_CHARS: usize = 300;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    #[default]
    Builtin,
    Model,
}

/// What a complete answer holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Need {
    #[default]
    Outcome,
    Number,
    Who,
    List,
}

/// Where an answer is written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Home {
    #[default]
    Behaviour,
    Proposal,
    Design,
    Tasks,
    /// Option A brings back `subject` from the main spec.
    Restore,
}

impl Home {
    pub fn usual_for(topic: Topic) -> Self {
        match topic {
            Topic::Goals | Topic::Scope => Self::Proposal,
            Topic::Architecture | Topic::Operations | Topic::Acceptance => Self::Design,
            _ => Self::Behaviour,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choice {
    pub label: String,
    pub text: String,
    pub tradeoff: String,
}

/// Words in a line that an answer takes the place of.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Blank {
    pub path: String,
    /// The whole line when the question was asked.
    pub context: String,
    /// Empty when the answer is added at the end of the line.
    pub words: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Question {
    pub id: String,
    #[serde(deserialize_with = "any_topic")]
    pub category: Topic,
    pub path: String,
    pub line: usize,
    pub quote: String,
    pub source: Source,
    pub question: String,
    pub why: String,
    pub options: Vec<Choice>,
    pub recommended: Option<String>,
    /// The reason for the recommendation.
    pub because: String,
    /// The detector or concern that raised it.
    pub rule: String,
    pub subject: String,
    /// The label that its answer is written under.
    pub title: String,
    /// The situation that the answer applies to, to follow "when".
    #[serde(skip_serializing_if = "String::is_empty")]
    pub when: String,
    pub needs: Need,
    pub home: Home,
    /// The anchored line when the question was asked, to find it again after edits.
    pub context: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub blanks: Vec<Blank>,
    /// The id of the question whose answer raised this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub follows: Option<String>,
    /// Whether it is a design decision that costs much to undo.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub decision: bool,
    #[serde(skip)]
    pub score: f32,
}

/// An answers file may name a category of its own.
fn any_topic<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Topic, D::Error> {
    Ok(serde_json::from_value(serde_json::Value::deserialize(input)?).unwrap_or_default())
}

impl Question {
    /// A question by `rule` about `subject`. Together they are its identity, whatever line it is on.
    pub fn new(rule: &str, subject: &str, category: Topic, score: f32) -> Self {
        Self {
            id: digest([rule, &bare(subject)]),
            category,
            rule: rule.to_owned(),
            subject: subject.to_owned(),
            home: Home::usual_for(category),
            score,
            ..Self::default()
        }
    }

    /// Anchors it on a line, quoting the first of `quotes` that stands there verbatim.
    pub fn at(mut self, document: &Document, line: usize, quotes: &[&str]) -> Self {
        let text = document.line(line);
        let whole = text.trim_start_matches(['#', '-', '*', '+', '|', ' ', '\t']).trim();
        let mut quotes = quotes.iter().map(|quote| quote.trim()).chain([whole, text.trim()]);
        self.quote = head(
            quotes
                .find(|quote| !quote.is_empty() && text.contains(quote))
                .unwrap_or_default(),
            160,
        )
        .into();
        (self.path, self.line, self.context) = (document.path.clone(), line, head(text, 1000).to_owned());
        self
    }

    pub fn asks(mut self, question: String, why: String, title: String) -> Self {
        (self.question, self.why, self.title) = (shorten(&question, MAX_QUESTION_CHARS), why, title);
        self
    }

    /// Adds options, each `text | trade-off`. With a reason, the first is recommended.
    pub fn offers(mut self, options: &[String], because: String) -> Self {
        let choice = |(option, label): (&String, char)| {
            let (text, tradeoff) = option.rsplit_once(" | ").unwrap_or((option, ""));
            Choice {
                label: label.to_string(),
                text: text.to_owned(),
                tradeoff: tradeoff.to_owned(),
            }
        };
        self.options = options.iter().zip('A'..='F').map(choice).collect();
        self.recommended = self
            .options
            .first()
            .filter(|_| !because.is_empty())
            .map(|first| first.label.clone());
        self.because = because;
        self
    }

    pub fn fills(mut self, document: &Document, line: usize, words: &str) -> Self {
        let context = document.line(line);
        if context.len() <= 1000 && context.contains(words) {
            self.blanks.push(Blank {
                path: document.path.clone(),
                context: context.into(),
                words: words.into(),
            });
        }
        self
    }

    pub fn option(&self, label: &str) -> Option<&Choice> {
        self.options
            .iter()
            .find(|option| option.label.eq_ignore_ascii_case(label))
    }

    pub fn label(&self) -> &str {
        without_stop(if self.title.is_empty() {
            &self.question
        } else {
            &self.title
        })
    }

    /// Whether the spec already has an entry for it, among `labels` from [`super::reading::Reading::labels`].
    pub fn is_among(&self, labels: &HashSet<String>) -> bool {
        labels.contains(&bare(self.label())) || labels.contains(&bare(without_stop(&self.question)))
    }

    /// Whether a refined `copy` has other words where its blank was.
    pub fn is_filled_in(&self, copy: &Document) -> bool {
        let is_filled = |blank: &Blank| {
            let Some((before, after)) = blank
                .context
                .split_once(&blank.words)
                .filter(|(before, _)| before.len() > 5)
            else {
                return false;
            };
            let mut lines = copy
                .numbered()
                .map(|(_, line)| line)
                .filter(|line| line.starts_with(before) && line.ends_with(after));
            lines.next().is_some_and(|line| line != blank.context) && lines.next().is_none()
        };
        self.blanks.first().is_some_and(is_filled)
    }

    /// Whether it asks the same as `other`.
    pub fn repeats(&self, other: &Self) -> bool {
        self.id == other.id
            || bare(self.label()) == bare(other.label())
            || likeness(&keywords(&self.question), &keywords(&other.question)) >= 0.8
    }

    /// The line that its anchor is on now, if the passage still exists.
    pub fn locate(&self, document: &Document) -> Option<usize> {
        let nearest = |wanted: &dyn Fn(&str) -> bool| {
            let matches = document.numbered().filter(|(_, line)| wanted(line));
            matches
                .map(|(number, _)| number)
                .min_by_key(|number| number.abs_diff(self.line))
        };
        let context = keywords(&self.context);
        nearest(&|line| !self.context.is_empty() && line.starts_with(&self.context))
            .or_else(|| nearest(&|line| !self.quote.is_empty() && line.contains(&self.quote)))
            .or_else(|| nearest(&|line| context.len() > 2 && likeness(&context, &keywords(line)) >= 0.6))
    }
}
