//! `TBD`, `[NEEDS CLARIFICATION]` in any language, and slots that a template left behind.

use super::open_question::open_ended;
use super::translated_marker;
use super::unfilled_template::{self, FEW_SLOTS};
use crate::analyzer::limits::{MOST_OF_A_KIND, NAME_CHARS};
use crate::analyzer::reading::{Reading, Statement};
use crate::interview::question::{Home, Priority, Question, Rule};
use crate::interview::topic::Topic;
use crate::messages::message;
use crate::spec::format::Format;
use crate::spec::schema::Part;
use crate::spec::text::{re, shorten, squash, without_stop};
use crate::spec::words::length;
use crate::spec::zone::Zone;

const SENTENCE_CHARS: usize = 400;
const SUBJECT_CHARS: usize = 110;
const NOTE_CHARS: usize = 170;
const MARKER_CHARS: usize = 40;
/// A note with fewer words makes no sense as a question on its own.
const SHORTEST_QUESTION: usize = 5;
/// The heading that archiving leaves a `TBD` under.
const PURPOSE: &str = "Purpose";

struct Marker<'a> {
    statement: &'a Statement<'a>,
    found: regex::Match<'a>,
    /// What the author wrote inside it.
    note: &'a str,
    is_slot: bool,
}

/// What a marker leaves undecided.
struct Subject {
    text: String,
    /// Whether the marker has no sentence around it.
    is_alone: bool,
}

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let markers: Vec<Marker<'_>> = reading
        .own()
        .filter(|it| can_hold_one(it))
        .flat_map(|it| markers_in(it, reading.package.format))
        .collect();
    let slots: Vec<&Marker<'_>> = markers.iter().filter(|marker| marker.is_slot).collect();
    if slots.len() > FEW_SLOTS {
        return vec![slots[0].anchor(unfilled_template::ask(reading))];
    }
    let meant = markers.iter().filter(|marker| !marker.is_only_mentioned());
    meant.take(MOST_OF_A_KIND).map(|marker| ask(reading, marker)).collect()
}

fn can_hold_one(statement: &Statement<'_>) -> bool {
    statement.zone != Zone::Excluded && statement.block.level().is_none_or(|level| level == 1)
}

/// A word such as `TBD` inside a translated marker is part of that marker.
fn markers_in<'a>(statement: &'a Statement<'a>, format: Format) -> Vec<Marker<'a>> {
    let mut markers = known_markers_in(statement);
    for (found, note) in translated_marker::find(statement, format == Format::SpecKit) {
        if markers.iter().all(|known| known.found.range() != found.range()) {
            markers.retain(|known| !found.range().contains(&known.found.start()));
            markers.push(Marker {
                statement,
                found,
                note,
                is_slot: false,
            });
        }
    }
    markers.sort_by_key(|marker| marker.found.start());
    markers
}

fn known_markers_in<'a>(statement: &'a Statement<'a>) -> Vec<Marker<'a>> {
    let pattern = re!(r"(?x)\[NEEDS\ CLARIFICATION[:：]?\s*(?<note>[^\]]*)\]
        | \[?(?-u:\b)(?:TBD|TBC|TODO|FIXME)(?-u:\b)\]? | \?\?\? | (?i:to\ be\ (?:determined|decided|confirmed)) | 待定|待确认|待补充
        | (?<slot>\[(?:Brief\ Title|initial\ state|expected\ outcome|boundary\ condition|error\ scenario
            |Entity\ [0-9]|(?:Describe|Explain|Measurable\ metric|specific\ capability)[^\]]*)\])");
    let read = |captures: regex::Captures<'a>| Marker {
        statement,
        found: captures.get_match(),
        note: captures.name("note").map_or("", |note| note.as_str().trim()),
        is_slot: captures.name("slot").is_some(),
    };
    pattern.captures_iter(statement.text).map(read).collect()
}

impl Marker<'_> {
    fn before(&self) -> &str {
        &self.statement.text[..self.found.start()]
    }

    fn after(&self) -> &str {
        &self.statement.text[self.found.end()..]
    }

    /// Whether the spec speaks of such a thing, as in "a TODO list", and marks nothing.
    fn is_only_mentioned(&self) -> bool {
        let (before, word, after) = (self.before(), self.found.as_str(), self.after());
        let is_quoted = before.ends_with(['"', '“', '/']) || self.statement.in_code(self.found.start());
        let starts_a_name = re!(r"^(s|/| (list|item|comment|marker|app|placeholder))").is_match(after);
        let is_everyday_word = word == "TODO" || word.starts_with("to be") || word.starts_with('待');
        let is_mid_sentence = !before.trim().is_empty() && !after.starts_with([':', '：']) && length(after) > 0;
        is_quoted || starts_a_name || (is_everyday_word && is_mid_sentence)
    }

    /// The sentence around it, or the heading above it where it stands alone.
    fn subject(&self) -> Subject {
        let statement = self.statement;
        let nearest = statement.document.ancestors(statement.block).next();
        let heading = nearest.map_or("", |heading| heading.text.as_str());
        let sentence = squash(
            &statement
                .gist(SENTENCE_CHARS)
                .replace(&squash(self.found.as_str()), "…"),
        );
        let leads_a_remark = self.before().is_empty() && re!(r"^ ?[-–—] ").is_match(self.after());
        let is_alone = length(&sentence) == 0 || (leads_a_remark && !heading.is_empty());
        let text = if is_alone && !heading.is_empty() {
            heading
        } else {
            sentence.as_str()
        };
        Subject {
            text: shorten(text, SUBJECT_CHARS),
            is_alone,
        }
    }

    fn short_note(&self) -> String {
        shorten(without_stop(self.note), NOTE_CHARS)
    }

    fn anchor(&self, question: Question) -> Question {
        self.statement.anchor(question, self.found.range())
    }
}

fn ask(reading: &Reading<'_>, marker: &Marker<'_>) -> Question {
    let (statement, subject) = (marker.statement, marker.subject());
    // A template's slot and the purpose that archiving leaves blank are forms to fill in, not the author's marks.
    let is_form = marker.is_slot || subject.text == PURPOSE;
    let priority = if is_form { Priority::OnRequest } else { Priority::High };
    let identity = format!("{}{}", subject.text, marker.short_note());
    let why = message!(reading.language, "gap-marker-why");
    let mut question = Question::new(Rule::Marker, &identity, Topic::Text, priority)
        .asks(
            wording(reading, marker, &subject),
            why,
            subject.text.replace([':', '：'], ""),
        )
        .fills(
            statement.document,
            statement.line_of(marker.found.start()),
            marker.found.as_str(),
        );
    question.home = match statement.part {
        Some(Part::Proposal) => Home::Proposal,
        Some(Part::Design | Part::Tasks) => Home::Design,
        None => Home::Behaviour,
    };
    marker.anchor(question)
}

fn wording(reading: &Reading<'_>, marker: &Marker<'_>, subject: &Subject) -> String {
    let (language, note) = (reading.language, marker.short_note());
    if marker.note.ends_with(['?', '？']) && length(&note) >= SHORTEST_QUESTION {
        return open_ended(language, &note);
    }
    if !note.is_empty() {
        let place = marker
            .statement
            .id()
            .map_or_else(|| format!("“{}”", subject.text), str::to_owned);
        return message!(language, "gap-marker-ask-note", place, note);
    }
    let shown = shorten(marker.found.as_str(), MARKER_CHARS);
    if !subject.is_alone {
        return message!(language, "gap-marker-ask-in-sentence", subject = subject.text, shown);
    }
    if subject.text == PURPOSE {
        let title = shorten(&reading.package.title(), NAME_CHARS);
        return message!(language, "gap-marker-ask-purpose", title);
    }
    message!(language, "gap-marker-ask-alone", subject = subject.text, shown)
}
