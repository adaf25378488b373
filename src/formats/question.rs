//! A question in markers, saved interviews and the JSON of `review`.

use crate::interview::question::{Blank, Choice, Evidence, Home, Need, Priority, Question, Rule, Source};
use crate::interview::thread::Round;
use crate::interview::topic::Topic;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredQuestion {
    id: String,
    category: StoredTopic,
    path: String,
    line: usize,
    quote: String,
    #[serde(with = "SourceName")]
    source: Source,
    question: String,
    why: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    evidence: Vec<StoredEvidence>,
    options: Vec<StoredChoice>,
    recommended: Option<String>,
    because: String,
    rule: String,
    subject: String,
    title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    when: String,
    #[serde(with = "NeedName")]
    needs: Need,
    /// An answers file may leave it out.
    home: Option<StoredHome>,
    context: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    blanks: Vec<StoredBlank>,
    #[serde(skip_serializing_if = "Option::is_none")]
    follows: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    decision: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct StoredChoice {
    label: String,
    text: String,
    tradeoff: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct StoredBlank {
    path: String,
    context: String,
    words: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct StoredEvidence {
    path: String,
    line: usize,
    quote: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct StoredTopic(pub Topic);

impl Serialize for StoredTopic {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        TopicName::serialize(&self.0, output)
    }
}

/// An answers file may name a category of its own.
impl<'de> Deserialize<'de> for StoredTopic {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Ok(Self(
            TopicName::deserialize(serde_json::Value::deserialize(input)?).unwrap_or_default(),
        ))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct StoredHome(#[serde(with = "HomeName")] Home);

/// A round's number, or 0 for a decision.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct StoredRound(usize);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Topic", rename_all = "kebab-case")]
enum TopicName {
    Goals,
    Scope,
    FailureModes,
    Data,
    Interfaces,
    Experience,
    Scale,
    Security,
    Architecture,
    Operations,
    Acceptance,
    Complexity,
    Text,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Source", rename_all = "lowercase")]
enum SourceName {
    Builtin,
    Model,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Need", rename_all = "lowercase")]
enum NeedName {
    Outcome,
    Number,
    Who,
    List,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Home", rename_all = "lowercase")]
enum HomeName {
    Behaviour,
    Proposal,
    Design,
    Tasks,
    Restore,
}

impl From<Round> for StoredRound {
    fn from(round: Round) -> Self {
        match round {
            Round::Numbered(number) => Self(number),
            Round::Decision => Self(0),
        }
    }
}

impl From<StoredRound> for Round {
    fn from(StoredRound(number): StoredRound) -> Self {
        if number == 0 {
            Self::Decision
        } else {
            Self::Numbered(number)
        }
    }
}

impl From<&Question> for StoredQuestion {
    fn from(question: &Question) -> Self {
        let own = question.clone();
        let choice = |Choice { label, text, tradeoff }| StoredChoice { label, text, tradeoff };
        let blank = |Blank { path, context, words }| StoredBlank { path, context, words };
        let evidence = |Evidence { path, line, quote }| StoredEvidence { path, line, quote };
        Self {
            id: own.id,
            category: StoredTopic(own.category),
            path: own.path,
            line: own.line,
            quote: own.quote,
            source: own.source,
            question: own.question,
            why: own.why,
            evidence: own.evidence.into_iter().map(evidence).collect(),
            options: own.options.into_iter().map(choice).collect(),
            recommended: own.recommended,
            because: own.because,
            rule: own.rule.name().to_owned(),
            subject: own.subject,
            title: own.title,
            when: own.when,
            needs: own.needs,
            home: Some(StoredHome(own.home)),
            context: own.context,
            blanks: own.blanks.into_iter().map(blank).collect(),
            follows: own.follows,
            decision: own.decision,
        }
    }
}

impl From<StoredQuestion> for Question {
    fn from(stored: StoredQuestion) -> Self {
        let choice = |StoredChoice { label, text, tradeoff }| Choice { label, text, tradeoff };
        let blank = |StoredBlank { path, context, words }| Blank { path, context, words };
        let evidence = |StoredEvidence { path, line, quote }| Evidence { path, line, quote };
        Self {
            id: stored.id,
            category: stored.category.0,
            path: stored.path,
            line: stored.line,
            quote: stored.quote,
            source: stored.source,
            question: stored.question,
            why: stored.why,
            evidence: stored.evidence.into_iter().map(evidence).collect(),
            options: stored.options.into_iter().map(choice).collect(),
            recommended: stored.recommended,
            because: stored.because,
            rule: Rule::named(&stored.rule),
            subject: stored.subject,
            title: stored.title,
            when: stored.when,
            needs: stored.needs,
            home: stored.home.map_or(Home::usual_for(stored.category.0), |home| home.0),
            context: stored.context,
            blanks: stored.blanks.into_iter().map(blank).collect(),
            follows: stored.follows,
            decision: stored.decision,
            priority: Priority::Normal,
        }
    }
}
