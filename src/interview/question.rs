//! A question about a gap in a spec.

use super::topic::Topic;
use crate::spec::document::Document;
use crate::spec::text::{bare, digest, head, shorten, without_stop};
use crate::spec::words::{keywords, likeness};
use schemars::JsonSchema;
use serde::Deserialize;

const MOST_CHARS: usize = 300;
const LONGEST_LINE: usize = 1000;

/// What raised a question.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub enum Rule {
    Marker,
    UnfilledTemplate,
    OpenQuestion,
    Unmeasured,
    NoScenario,
    CapabilityWithoutDelta,
    UndefinedId,
    DroppedText,
    CollidingChange,
    Validation,
    Priorities,
    EmptySection,
    #[default]
    Model,
    /// A concern by its id, or a rule that an earlier release had.
    Named(String),
}

impl Rule {
    const FIXED: [Self; 13] = [
        Self::Marker,
        Self::UnfilledTemplate,
        Self::OpenQuestion,
        Self::Unmeasured,
        Self::NoScenario,
        Self::CapabilityWithoutDelta,
        Self::UndefinedId,
        Self::DroppedText,
        Self::CollidingChange,
        Self::Validation,
        Self::Priorities,
        Self::EmptySection,
        Self::Model,
    ];

    /// Part of a question's id, so it never changes.
    pub fn name(&self) -> &str {
        match self {
            Self::Marker => "placeholder",
            Self::UnfilledTemplate => "unfilled-template",
            Self::OpenQuestion => "open-question",
            Self::Unmeasured => "unmeasured",
            Self::NoScenario => "no-scenario",
            Self::CapabilityWithoutDelta => "capability-without-delta",
            Self::UndefinedId => "undefined-id",
            Self::DroppedText => "dropped-text",
            Self::CollidingChange => "overlapping-change",
            Self::Validation => "validation",
            Self::Priorities => "priorities",
            Self::EmptySection => "empty-section",
            Self::Model => "model",
            Self::Named(name) => name,
        }
    }

    /// Whether it finds what a refined copy would lack. Only a model asks these.
    pub fn is_about_the_copy(&self) -> bool {
        matches!(self, Self::Priorities | Self::EmptySection)
    }

    pub fn named(name: &str) -> Self {
        Self::FIXED
            .into_iter()
            .find(|rule| rule.name() == name)
            .unwrap_or_else(|| Self::Named(name.to_owned()))
    }
}

/// How soon a question is asked. The most pressing sorts first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    High,
    #[default]
    Normal,
    /// It waits until someone asks for more.
    OnRequest,
}

/// Who worded a question.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Builtin,
    Model,
}

/// What a complete answer holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Need {
    #[default]
    Outcome,
    Number,
    Who,
    List,
}

/// Where an answer is written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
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

#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub label: String,
    pub text: String,
    pub tradeoff: String,
}

/// Words in the repository that a question rests on. Code has found them on that line.
#[derive(Debug, Clone, PartialEq)]
pub struct Evidence {
    pub path: String,
    pub line: usize,
    pub quote: String,
}

/// Words in a line that an answer takes the place of.
#[derive(Debug, Clone, PartialEq)]
pub struct Blank {
    pub path: String,
    /// The whole line when the question was asked.
    pub context: String,
    /// Empty when the answer is added at the end of the line.
    pub words: String,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Question {
    pub id: String,
    pub category: Topic,
    pub path: String,
    pub line: usize,
    pub quote: String,
    pub source: Source,
    pub question: String,
    pub why: String,
    pub evidence: Vec<Evidence>,
    pub options: Vec<Choice>,
    pub recommended: Option<String>,
    /// The reason for the recommendation.
    pub because: String,
    pub rule: Rule,
    pub subject: String,
    /// The label that its answer is written under.
    pub title: String,
    /// The situation that the answer applies to, to follow "when".
    pub when: String,
    pub needs: Need,
    pub home: Home,
    /// The anchored line when the question was asked, to find it again after edits.
    pub context: String,
    pub blanks: Vec<Blank>,
    /// The id of the question whose answer raised this one.
    pub follows: Option<String>,
    /// Whether it is a design decision that costs much to undo.
    pub decision: bool,
    pub priority: Priority,
}

impl Question {
    /// A question by `rule` about `subject`. Together they are its identity, whatever line it is on.
    pub fn new(rule: Rule, subject: &str, category: Topic, priority: Priority) -> Self {
        Self {
            id: digest([rule.name(), &bare(subject)]),
            category,
            rule,
            subject: subject.to_owned(),
            home: Home::usual_for(category),
            priority,
            ..Self::default()
        }
    }

    /// Anchors it on a line, quoting the first of `quotes` that stands there verbatim.
    pub fn at(mut self, document: &Document, line: usize, quotes: &[&str]) -> Self {
        let text = document.line(line);
        let whole = text.trim_start_matches(['#', '-', '*', '+', '|', ' ', '\t']).trim();
        let mut quotes = quotes.iter().map(|quote| quote.trim()).chain([whole, text.trim()]);
        let quote = quotes.find(|quote| !quote.is_empty() && text.contains(quote));
        self.quote = head(quote.unwrap_or_default(), 160).into();
        self.path = document.path.clone();
        self.line = line;
        self.context = head(text, LONGEST_LINE).to_owned();
        self
    }

    pub fn asks(self, question: String, why: String, title: String) -> Self {
        Self {
            question: shorten(&question, MOST_CHARS),
            why,
            title,
            ..self
        }
    }

    /// Adds options, each `text | trade-off`. With a reason, the first is recommended.
    pub fn offers(self, options: &[String], because: String) -> Self {
        let choice = |(option, label): (&String, char)| {
            let (text, tradeoff) = option.rsplit_once(" | ").unwrap_or((option, ""));
            Choice {
                label: label.to_string(),
                text: text.to_owned(),
                tradeoff: tradeoff.to_owned(),
            }
        };
        let options: Vec<Choice> = options.iter().zip('A'..='F').map(choice).collect();
        let recommended = options
            .first()
            .filter(|_| !because.is_empty())
            .map(|first| first.label.clone());
        Self {
            options,
            recommended,
            because,
            ..self
        }
    }

    /// Has its answer take the place of `words` on a line.
    pub fn fills(mut self, document: &Document, line: usize, words: &str) -> Self {
        let context = document.line(line);
        if context.len() <= LONGEST_LINE && context.contains(words) {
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

    /// Whether it is asked without anyone asking for more.
    pub fn is_weighty(&self) -> bool {
        self.priority != Priority::OnRequest
    }

    /// Whether it asks the same as `other`.
    pub fn repeats(&self, other: &Self) -> bool {
        self.id == other.id
            || bare(self.label()) == bare(other.label())
            || likeness(&keywords(&self.question), &keywords(&other.question)) >= 0.8
    }

    /// Whether `finding` is this question again, raised by its line in other words.
    pub fn is_reworded_as(&self, finding: &Self, document: &Document) -> bool {
        self.rule == finding.rule
            && self.locate(document) == Some(finding.line)
            && document.path == finding.path
            && likeness(&keywords(&self.subject), &keywords(&finding.subject)) >= 0.4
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
