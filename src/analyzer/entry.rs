//! One concern of the catalogue.

use super::terms::{Term, TermId};
use crate::interview::question::{Home, Need};
use crate::interview::topic::Topic;
use crate::spec::language::Language;
use serde::Deserialize;

/// One concern as it is written. `docs/concerns.md` explains each key.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub id: String,
    pub topic: Topic,
    pub weight: u8,
    #[serde(default)]
    pub decision: bool,
    #[serde(default)]
    pub sure: bool,
    #[serde(default)]
    pub reach: Reach,
    #[serde(default)]
    pub does: String,
    #[serde(default)]
    pub by: Actor,
    #[serde(default)]
    pub many: bool,
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub except: String,
    #[serde(default)]
    pub with: String,
    #[serde(default)]
    pub given: String,
    #[serde(default)]
    pub unless: String,
    pub answered: String,
    #[serde(default)]
    pub needs: Need,
    pub home: Option<Home>,
    pub raises: String,
    pub settles: String,
    pub en: Wording,
    pub zh: Option<Wording>,
}

impl Entry {
    /// The wording under the language's tag, or else the English one.
    pub fn wording(&self, language: Language) -> &Wording {
        let translations = [("zh", &self.zh)];
        let own = translations.into_iter().find(|(tag, _)| *tag == language.tag());
        own.and_then(|(_, wording)| wording.as_ref()).unwrap_or(&self.en)
    }
}

/// Who has to do an operation for it to raise a concern.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Actor {
    #[default]
    Anyone,
    Person,
    System,
}

/// How near to the subject an answer has to be.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reach {
    /// In a passage or requirement about the subject.
    #[default]
    Subject,
    /// Each `about` term needs an answer of its own.
    Each,
    /// Anywhere in the spec.
    Spec,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wording {
    pub ask: String,
    pub why: String,
    pub case: String,
    #[serde(default)]
    pub options: Vec<String>,
    #[serde(default)]
    pub because: String,
}

/// An entry with its terms looked up.
#[derive(Debug, Clone)]
pub struct Concern {
    pub entry: Entry,
    pub does: Vec<Term>,
    pub about: Vec<Term>,
    pub except: Vec<TermId>,
    pub with: Vec<TermId>,
    pub given: Vec<TermId>,
    pub unless: Vec<TermId>,
    /// Any of these answers it. Each is a set of groups that must all occur in one passage.
    pub answered: Vec<Vec<Vec<TermId>>>,
}
