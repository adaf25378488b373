//! One sentence of a spec, with its words, numbers and place.

use super::outline::opens_section;
use crate::analyzer::limits::NAME_CHARS;
use crate::interview::question::Question;
use crate::spec::document::{Block, Document};
use crate::spec::id;
use crate::spec::quantity::Quantity;
use crate::spec::schema::Part;
use crate::spec::text::{ends_in_code, re, shorten, without_stop};
use crate::spec::words::Word;
use crate::spec::zone::Zone;
use std::ops::Range;

/// In characters. From a longer sentence only the words that matter are quoted.
const LONGEST_QUOTE: usize = 120;

#[derive(Debug, Clone)]
pub struct Statement<'a> {
    pub document: &'a Document,
    /// The part that its document plays.
    pub part: Option<Part>,
    pub block: &'a Block,
    pub line: usize,
    pub text: &'a str,
    pub words: Vec<Word>,
    pub quantities: Vec<Quantity>,
    pub zone: Zone,
    /// Shared by the statements of one paragraph, list item or scenario.
    pub passage: usize,
    /// Shared by the statements of one requirement or section.
    pub section: usize,
    pub in_focus: bool,
    /// For an answer from the interview, its question.
    pub answers: Option<&'a Question>,
}

impl Statement<'_> {
    pub fn is_question(&self) -> bool {
        self.text.ends_with(['?', '？'])
    }

    pub fn is_binding_prose(&self) -> bool {
        self.zone == Zone::Binding && self.block.is_prose() && self.answers.is_none() && !self.is_question()
    }

    pub fn is_section_heading(&self) -> bool {
        opens_section(self.block)
    }

    pub fn obliges(&self) -> bool {
        re!(r"(?i-u)\b(must|shall|should)\b|(?u:必须|应当|应该|需要)").is_match(self.text)
    }

    /// Whether it tells of the problem, which answers nothing. A design's background holds decisions too.
    pub fn is_motive(&self) -> bool {
        self.zone == Zone::Background && self.part != Some(Part::Design)
    }

    /// Its quantities, without those that it only gives as examples.
    pub fn figures(&self) -> impl Iterator<Item = &Quantity> {
        let example = re!(r"(?i)e\.g\.|for example|such as|例如")
            .find(self.text)
            .map_or(usize::MAX, |found| found.start());
        self.quantities
            .iter()
            .filter(move |quantity| quantity.span.start < example)
    }

    /// Whether it holds a number that is no id, list number or HTTP status, or a mark that stands in for one.
    pub fn has_figure(&self) -> bool {
        let numbers = re!(r"(?:^|[^A-Za-z0-9_.#/-])([0-9]+)(%?)").captures_iter(self.text);
        let is_other = re!("^(20[0-4]|30[12]|4[012][0-9]|50[0-4]|100%)$");
        let mut figures = numbers.filter(|found| found.get(1).is_some_and(|digits| digits.start() > 0));
        !self.quantities.is_empty()
            || re!(r"TBD|NEEDS CLARIFICATION|[?？]\]").is_match(self.text)
            || figures.any(|found| !is_other.is_match(&[&found[1], &found[2]].concat()))
    }

    pub fn is_story(&self) -> bool {
        self.zone == Zone::Background && self.text.contains("I want to ")
    }

    /// Whether it has the form of a requirement, a scenario's step or a user's wish.
    pub(super) fn is_formal(&self) -> bool {
        self.obliges()
            || self.id().is_some_and(|id| !id.starts_with("SC-"))
            || re!(r"(?i-u)^(given|when|then|and)\b|\b(users?|admins?|they) (can|needs? to|wants? to)\b")
                .is_match(self.text)
    }

    pub fn line_of(&self, offset: usize) -> usize {
        (self.line + self.text[..offset].matches('\n').count()).min(self.block.last)
    }

    pub fn in_code(&self, offset: usize) -> bool {
        ends_in_code(&self.text[..offset])
    }

    /// Anchors `question` on the words at `span`.
    pub fn anchor(&self, question: Question, span: Range<usize>) -> Question {
        let start = self.text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        let on_line = self.text[start..].lines().next().unwrap_or_default();
        let sentence = if on_line.chars().count() <= LONGEST_QUOTE {
            on_line
        } else {
            ""
        };
        question.at(self.document, self.line_of(span.start), &[sentence, &self.text[span]])
    }

    /// Its id, such as `FR-004`.
    pub fn id(&self) -> Option<&str> {
        id::leading(&self.block.text)
            .filter(id::Id::has_separator)
            .map(|id| id.text)
    }

    /// What a reader calls its place: its id, or its requirement, story or decision.
    pub fn place(&self) -> Option<String> {
        if let Some(id) = self.id() {
            return Some(id.to_owned());
        }
        let own = (!self.is_story() || self.block.level().is_some()).then_some(self.block);
        own.into_iter()
            .chain(self.document.ancestors(self.block))
            .find_map(place_named_by)
    }

    /// Its words without an id, a check box or Given/When/Then, short enough to quote.
    pub fn gist(&self, most: usize) -> String {
        let lead = re!(
            r"^(\[.\] *)?([A-Z]{1,4}([-_][A-Z]+)*[-_][A-Z]?[0-9]+([-_.][0-9]+)*[a-z]?[:：]? *|[0-9]+(\.[0-9]+)+ +|(GIVEN|WHEN|THEN|AND) +)?"
        );
        shorten(without_stop(&lead.replace(self.text, "")), most)
    }
}

fn place_named_by(heading: &Block) -> Option<String> {
    let named =
        re!(r"(?i)^(?:requirement|user story|decision|决策|需求|D)\s*[0-9.]*\s*[:：–—-]\s*(.+?)(?:\s*\(priority.*)?$");
    if let Some(found) = named.captures(&heading.text) {
        return Some(format!("“{}”", shorten(&found[1], NAME_CHARS)));
    }
    let is_numbered = re!("^(Requirement|需求) ?[0-9]+$").is_match(&heading.text);
    is_numbered.then(|| heading.text.clone())
}
