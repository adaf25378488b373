//! `TBD`, `[NEEDS CLARIFICATION]` and slots that a template left behind.

use super::MOST_OF_A_KIND;
use super::open_questions::put;
use crate::gaps::question::{Home, Question};
use crate::gaps::rank::LESSER;
use crate::gaps::reading::{Reading, Statement, Zone};
use crate::gaps::topic::Topic;
use crate::spec::language::t;
use crate::spec::text::{re, shorten, squash, without_stop};
use crate::spec::words::length;

/// With more slots than this, the template was never filled in.
const FEW_SLOTS: usize = 8;

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let marker = re!(r"(?x)\[NEEDS\ CLARIFICATION[:：]?\s*(?<note>[^\]]*)\]
        | \[?(?-u:\b)(?:TBD|TBC|TODO|FIXME)(?-u:\b)\]? | \?\?\? | (?i:to\ be\ (?:determined|decided|confirmed)) | 待定|待确认|待补充
        | (?<slot>\[(?:Brief\ Title|initial\ state|expected\ outcome|boundary\ condition|error\ scenario
            |Entity\ [0-9]|(?:Describe|Explain|Measurable\ metric|specific\ capability)[^\]]*)\])");
    let candidates = reading
        .own()
        .filter(|s| s.zone != Zone::Excluded && s.block.level().is_none_or(|level| level == 1));
    let found: Vec<_> = candidates
        .flat_map(|statement| {
            marker
                .captures_iter(statement.text)
                .map(move |found| (statement, found))
        })
        .collect();
    let mut slots = found
        .iter()
        .filter_map(|(statement, found)| Some((*statement, found.name("slot")?)));
    if let Some((statement, slot)) = slots.next().filter(|_| slots.count() >= FEW_SLOTS) {
        return vec![statement.anchor(unfilled(reading), slot.range())];
    }
    found
        .iter()
        .filter_map(|(statement, found)| ask(reading, statement, found))
        .take(MOST_OF_A_KIND)
        .collect()
}

/// One question for the whole template, since each of its slots would get the same answer.
fn unfilled(reading: &Reading<'_>) -> Question {
    let (language, title) = (reading.language, shorten(&reading.package.title(), 70));
    Question::new("unfilled-template", "", Topic::Text, 6.0).asks(
        t!(
            language,
            "The spec of “{title}” is still the template. What must people be able to do, and how will they know that it works?",
            "“{title}”的规格仍是未填写的模板。用户必须能做到什么，如何判断它已经实现？"
        ),
        t!(language, "Whoever builds from it will take its examples for requirements.", "实现者会把模板里的示例当成需求。"),
        t!(language, "What the feature does", "功能说明"),
    )
}

fn ask(reading: &Reading<'_>, statement: &Statement<'_>, found: &regex::Captures<'_>) -> Option<Question> {
    let (language, marker) = (reading.language, found.get(0)?);
    let (before, after) = (&statement.text[..marker.start()], &statement.text[marker.end()..]);
    let is_named = before.ends_with(['"', '“', '/'])
        || re!(r"^(s|/| (list|item|comment|marker|app|placeholder))").is_match(after)
        || (marker.as_str() == "TODO" || marker.as_str().starts_with("to be") || marker.as_str().starts_with('待'))
            && !before.trim().is_empty()
            && !after.starts_with([':', '：'])
            && length(after) > 0;
    if statement.in_code(marker.start()) || is_named {
        return None;
    }
    let heading = statement
        .document
        .ancestors(statement.block)
        .next()
        .map_or("", |heading| &heading.text);
    let rest = squash(&statement.gist(400).replace(&squash(marker.as_str()), "…"));
    let is_alone = length(&rest) == 0 || before.is_empty() && re!(r"^ ?[-–—] ").is_match(after) && !heading.is_empty();
    let subject = shorten(
        if is_alone && !heading.is_empty() {
            heading
        } else {
            &rest
        },
        110,
    );
    let noted = found.name("note").map_or("", |note| note.as_str().trim());
    let (note, shown) = (shorten(without_stop(noted), 170), shorten(marker.as_str(), 40));
    let place = statement.id().map_or_else(|| format!("“{subject}”"), str::to_owned);
    let question = match (note.is_empty(), is_alone) {
        (false, _) if noted.ends_with(['?', '？']) && length(&note) >= 5 => put(language, &note),
        (false, _) => {
            t!(
                language,
                "What should {place} say where it notes “{note}”?",
                "{place}中标注的“{note}”应如何确定？"
            )
        }
        (true, true) if subject == "Purpose" => {
            let title = shorten(&reading.package.title(), 70);
            t!(
                language,
                "What is “{title}” for, and who relies on it?",
                "“{title}”的用途是什么，谁依赖它？"
            )
        }
        (true, true) => t!(
            language,
            "What belongs under “{subject}”, which only says “{shown}”?",
            "“{subject}”下只写了“{shown}”，应填写什么？"
        ),
        (true, false) => {
            t!(
                language,
                "What takes the place of “{shown}” in “{subject}”?",
                "“{subject}”中的“{shown}”应替换成什么？"
            )
        }
    };
    let why = t!(
        language,
        "It is marked as undecided, so whoever builds this will have to guess.",
        "这里标记为未定，实现者只能靠猜。"
    );
    // A template's slot and the purpose that archiving leaves blank are forms to fill in, not the author's marks.
    let is_form = found.name("slot").is_some() || subject == "Purpose";
    let score = if is_form { LESSER } else { 5.5 };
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
