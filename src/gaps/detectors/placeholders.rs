//! `TBD`, `[NEEDS CLARIFICATION]` and slots that a template left behind.

use super::MOST_OF_A_KIND;
use crate::gaps::question::{Home, Question};
use crate::gaps::reading::{Reading, Statement, Zone};
use crate::gaps::topic::Topic;
use crate::spec::document::Kind;
use crate::spec::language::t;
use crate::spec::text::{re, shorten, squash, without_stop};
use crate::spec::words::length;

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let marker = re!(r"(?x)\[NEEDS\ CLARIFICATION[:：]?\s*(?<note>[^\]]*)\]
        | \[?(?-u:\b)(?:TBD|TBC|TODO|FIXME)(?-u:\b)\]? | \?\?\? | (?i:to\ be\ (?:determined|decided|confirmed)) | 待定|待确认|待补充
        | \[(?:Brief\ Title|initial\ state|expected\ outcome|boundary\ condition|error\ scenario
            |Entity\ [0-9]|(?:Describe|Explain|Measurable\ metric|specific\ capability)[^\]]*)\]");
    let candidates =
        reading.own().filter(|s| s.zone != Zone::Excluded && s.block.level().is_none_or(|level| level == 1));
    let found =
        candidates.flat_map(|statement| marker.captures_iter(statement.text).map(move |found| (statement, found)));
    found.filter_map(|(statement, found)| ask(reading, statement, &found)).take(MOST_OF_A_KIND).collect()
}

fn ask(reading: &Reading<'_>, statement: &Statement<'_>, found: &regex::Captures<'_>) -> Option<Question> {
    let (language, marker) = (reading.language, found.get(0)?);
    let (before, after) = (&statement.text[..marker.start()], &statement.text[marker.end()..]);
    let is_named = before.ends_with(['"', '“', '/'])
        || re!(r"^(s|/| (list|item|comment|marker|app|placeholder))").is_match(after)
        || (marker.as_str() == "TODO" || marker.as_str().starts_with("to be"))
            && !before.trim().is_empty()
            && !after.starts_with(':')
            && length(after) > 0;
    if statement.in_code(marker.start()) || is_named {
        return None;
    }
    let heading = statement.document.ancestors(statement.block).next().map_or("", |heading| &heading.text);
    let rest = squash(&statement.gist(400).replace(&squash(marker.as_str()), "…"));
    let is_alone = length(&rest) == 0 || before.is_empty() && re!(r"^ ?[-–—] ").is_match(after) && !heading.is_empty();
    let subject = shorten(if is_alone && !heading.is_empty() { heading } else { &rest }, 110);
    let note = shorten(without_stop(found.name("note").map_or("", |note| note.as_str())), 130);
    let shown = shorten(marker.as_str(), 40);
    let question = match (note.is_empty(), is_alone) {
        (false, _) if re!("^(What|How|Which|Who|When|Where) .{25}").is_match(&note) => {
            t!(language, "{note}?", "{note}？")
        }
        (false, _) => t!(language, "What completes “{subject}” ({note})?", "“{subject}”应如何补全（{note}）？"),
        (true, true) => t!(
            language,
            "What belongs under “{subject}”, which only says “{shown}”?",
            "“{subject}”下只写了“{shown}”，应填写什么？"
        ),
        (true, false) => {
            t!(language, "What takes the place of “{shown}” in “{subject}”?", "“{subject}”中的“{shown}”应替换成什么？")
        }
    };
    let why = t!(
        language,
        "It is marked as undecided, so whoever builds this will have to guess.",
        "这里标记为未定，实现者只能靠猜。"
    );
    // A cell with nothing around it is a form to fill in, not a question.
    let score = if length(&rest) < 2 && statement.block.kind == Kind::Row { 1.5 } else { 5.5 };
    let mut question = Question::new("placeholder", &format!("{subject}{note}"), Topic::Text, score)
        .asks(question, why, subject.replace([':', '：'], ""))
        .fills(statement.document, statement.line_of(marker.start()), marker.as_str());
    question.home = match statement.document.name() {
        "proposal.md" => Home::Proposal,
        "design.md" | "tasks.md" => Home::Design,
        _ => Home::Behaviour,
    };
    Some(statement.anchor(question, marker.range()))
}
