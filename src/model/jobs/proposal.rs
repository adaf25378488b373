//! A question as a model returns it, and the checks that it has to pass.

use super::evidence::{self, Citation};
use super::quote;
use crate::interview::question::{Choice, Home, Need, Priority, Question, Rule, Source};
use crate::interview::record::Place;
use crate::interview::rounds::is_authors_own;
use crate::interview::thread::Thread;
use crate::interview::topic::Topic;
use crate::spec::changes::{Focus, covers};
use crate::spec::package::Package;
use crate::spec::text::{capitalise, re, shorten, squash, without_stop};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

const MOST_CHARS: usize = 500;

/// What a proposal is held against.
pub struct Grounds<'a> {
    pub package: &'a Package,
    pub findings: &'a [Question],
    pub threads: &'a [Thread],
    pub focus: Option<&'a Focus>,
}

#[derive(Debug, Clone, thiserror::Error)]
pub enum Refusal {
    #[error("it does not follow the schema")]
    Malformed,
    #[error("it is no open question of a readable length")]
    NotOpen,
    #[error("its quote is not in the spec")]
    Unanchored,
    #[error("it is about text that did not change")]
    OutOfFocus,
    #[error("“{}” is not in {}", .0.quote, .0.path)]
    Evidence(Citation),
}

impl Refusal {
    /// The reason without any of the model's words.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Malformed => "it does not follow the schema",
            Self::NotOpen => "it is no open question",
            Self::Unanchored => "its quote is not in the spec",
            Self::OutOfFocus => "it is about text that did not change",
            Self::Evidence(_) => "its evidence is not in the repository",
        }
    }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Proposal {
    path: String,
    quote: String,
    question: String,
    why: String,
    evidence: Vec<Citation>,
    when: String,
    category: Topic,
    options: Vec<Offer>,
    recommended: String,
    because: String,
    needs: Need,
    home: Destination,
    decision: bool,
    weight: Weight,
    finding: String,
    follows: String,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
struct Offer {
    text: String,
    tradeoff: String,
}

#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Destination {
    #[default]
    Behaviour,
    Proposal,
    Design,
}

#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Weight {
    High,
    #[default]
    Medium,
    Low,
}

impl Proposal {
    pub fn read(value: &Value) -> Result<Self, Refusal> {
        Self::deserialize(value).map_err(|_| Refusal::Malformed)
    }

    pub fn citations(&self) -> impl Iterator<Item = &Citation> {
        evidence::usable(&self.evidence)
    }

    /// Checks the question and gives it its place in the spec.
    pub fn admit(&self, grounds: &Grounds<'_>) -> Result<Question, Refusal> {
        if !self.is_open_question() {
            return Err(Refusal::NotOpen);
        }
        let follows = grounds
            .threads
            .iter()
            .map(|thread| &thread.question)
            .find(|it| it.id == self.follows);
        let place = self.place(grounds, follows)?;
        let question = Question {
            follows: follows.map(|earlier| earlier.id.clone()),
            ..self.worded(place)
        };
        let is_reworded =
            |finding: &&Question| finding.id == self.finding || is_authors_own(finding) && question.repeats(finding);
        Ok(match grounds.findings.iter().find(is_reworded) {
            Some(finding) => in_place_of(finding, question),
            None => Question {
                subject: question.quote.clone(),
                ..question
            },
        })
    }

    fn is_open_question(&self) -> bool {
        let asked = squash(&self.question);
        let opening = re!(r"(?i)^(is|are|do|does|did|can|could|should|will|would|must|has|have) ");
        let is_yes_or_no = opening.is_match(&asked) && !asked.contains(" or ") && self.options.len() < 2;
        asked.contains(['?', '？', '؟']) && asked.chars().count() <= MOST_CHARS && !is_yes_or_no
    }

    /// The line of its quote. One that `follows` an answer may stand where that was asked.
    fn place<'a>(&self, grounds: &Grounds<'a>, follows: Option<&Question>) -> Result<Place<'a>, Refusal> {
        let documents = &grounds.package.documents;
        let mut places: Vec<Place<'a>> = Vec::new();
        for document in documents {
            places.extend(
                quote::lines(document, &self.quote)
                    .into_iter()
                    .map(|line| Place { document, line }),
            );
        }
        let refusal = if places.is_empty() {
            Refusal::Unanchored
        } else {
            Refusal::OutOfFocus
        };
        places.retain(|place| follows.is_some() || is_in_focus(place, grounds.focus));
        let of_earlier = || {
            let document = documents
                .iter()
                .find(|document| Some(&document.path) == follows.map(|it| &it.path))?;
            Some(Place {
                document,
                line: follows?.locate(document)?,
            })
        };
        places
            .into_iter()
            .min_by_key(|place| place.document.path != self.path)
            .or_else(of_earlier)
            .ok_or(refusal)
    }

    fn worded(&self, place: Place<'_>) -> Question {
        let asked = squash(&self.question);
        let when = shorten(&re!("(?i)^when ").replace(without_stop(&self.when), ""), 120);
        let priority = match self.weight {
            Weight::High => Priority::High,
            Weight::Medium => Priority::Normal,
            Weight::Low => Priority::OnRequest,
        };
        let home = match self.home {
            Destination::Behaviour => Home::Behaviour,
            Destination::Proposal => Home::Proposal,
            Destination::Design => Home::Design,
        };
        let options = self.choices();
        let recommended = options
            .iter()
            .find(|option| option.label.eq_ignore_ascii_case(&self.recommended));
        let anchored = Question::new(Rule::Model, &asked, self.category, priority);
        Question {
            source: Source::Model,
            question: asked,
            why: shorten(&self.why, 500),
            title: capitalise(&when),
            when: if home == Home::Behaviour { when } else { String::new() },
            recommended: recommended.map(|option| option.label.clone()),
            options,
            because: shorten(&re!("(?i)^because ").replace(&self.because, ""), 300),
            needs: self.needs,
            home,
            decision: self.decision,
            ..anchored.at(place.document, place.line, &[&self.quote])
        }
    }

    /// Two or three options, or none.
    fn choices(&self) -> Vec<Choice> {
        let offers = self.options.iter().filter(|offer| !offer.text.trim().is_empty());
        let choice = |(offer, label): (&Offer, char)| Choice {
            label: label.into(),
            text: shorten(&offer.text, 500),
            tradeoff: shorten(&offer.tradeoff, 300),
        };
        let choices: Vec<Choice> = offers.zip('A'..='C').map(choice).collect();
        if choices.len() >= 2 { choices } else { Vec::new() }
    }
}

fn is_in_focus(place: &Place<'_>, focus: Option<&Focus>) -> bool {
    let block = place.document.block_at(place.line);
    let mut passage = block.map_or(place.line..=place.line, |block| block.first..=block.last);
    passage.any(|line| covers(focus, &place.document.path, line))
}

/// The model's wording of an analyzer's finding, under that finding's identity.
fn in_place_of(finding: &Question, question: Question) -> Question {
    let priority = if is_authors_own(finding) || finding.rule == Rule::Priorities {
        finding.priority.min(question.priority)
    } else {
        question.priority
    };
    // These are written back by their own rules, which rely on their options and labels.
    if matches!(finding.home, Home::Restore | Home::Tasks) {
        return Question {
            priority,
            ..finding.clone()
        };
    }
    Question {
        id: finding.id.clone(),
        rule: finding.rule.clone(),
        subject: finding.subject.clone(),
        blanks: finding.blanks.clone(),
        priority,
        ..question
    }
}
