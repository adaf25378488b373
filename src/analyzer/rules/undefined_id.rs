//! A requirement id that the spec relies on and never defines.

use crate::analyzer::limits::MOST_OF_A_KIND;
use crate::analyzer::reading::{Reading, Statement};
use crate::interview::question::{Home, Priority, Question, Rule};
use crate::interview::topic::Topic;
use crate::messages::message;
use crate::spec::id::{self, Id};
use crate::spec::language::Language;
use crate::spec::text::re;
use std::collections::HashSet;

const GIST_CHARS: usize = 120;
/// Other families may be names, such as `UTF-8`, or tickets.
const FAMILIES: [&str; 5] = ["FR", "NFR", "SC", "REQ", "AC"];

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let defined: HashSet<(&str, usize)> = reading
        .statements
        .iter()
        .filter_map(|statement| id::leading(&statement.block.text))
        .filter(|id| FAMILIES.contains(&id.family()))
        .map(|id| (id.series, id.number))
        .collect();
    let series: HashSet<&str> = defined.iter().map(|(series, _)| *series).collect();
    reading
        .own()
        .filter(|statement| statement.is_binding_prose())
        .flat_map(|statement| id::all(statement.text).map(move |found| (statement, found)))
        .filter(|(_, found)| series.contains(found.series) && !defined.contains(&(found.series, found.number)))
        .filter(|(statement, _)| !points_elsewhere(statement))
        .take(MOST_OF_A_KIND)
        .map(|(statement, found)| ask(reading.language, statement, found))
        .collect()
}

/// Whether its ids may be those of another spec, or of a rule that is gone.
fn points_elsewhere(statement: &Statement<'_>) -> bool {
    re!(r"(?i)spec(ification)? ?#?[0-9]|feature ?[0-9]|(?-u:\b)[0-9]{3}-[a-z]|\.md|removed|former|supersed")
        .is_match(&statement.block.text)
}

fn ask(language: Language, statement: &Statement<'_>, found: Id<'_>) -> Question {
    let (id, gist) = (found.text, statement.gist(GIST_CHARS));
    let mut question = Question::new(Rule::UndefinedId, id, Topic::Text, Priority::Normal).asks(
        message!(language, "gap-undefined-id-ask", id, gist),
        message!(language, "gap-undefined-id-why", id),
        message!(language, "gap-undefined-id-title", id),
    );
    question.home = Home::Design;
    statement.anchor(question, found.start..found.start + id.len())
}
