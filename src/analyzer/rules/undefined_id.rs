//! A requirement id that the spec relies on and never defines.

use crate::analyzer::limits::MOST_OF_A_KIND;
use crate::analyzer::reading::{Reading, Statement};
use crate::interview::question::{Home, Priority, Question, Rule};
use crate::interview::topic::Topic;
use crate::messages::message;
use crate::spec::language::Language;
use crate::spec::text::re;
use std::collections::HashSet;

const GIST_CHARS: usize = 120;

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let defined: HashSet<&str> = reading.statements.iter().filter_map(Statement::id).collect();
    let families: HashSet<&str> = defined.iter().copied().map(family).collect();
    let is_undefined = |id: &str| families.contains(family(id)) && !defined.contains(id);
    let reference = re!(r"(?-u:\b)(FR|NFR|SC|REQ|AC)-[0-9]+(?-u:\b)");
    reading
        .own()
        .filter(|statement| statement.is_binding_prose())
        .flat_map(|statement| reference.find_iter(statement.text).map(move |found| (statement, found)))
        .filter(|(statement, found)| is_undefined(found.as_str()) && !points_elsewhere(statement))
        .take(MOST_OF_A_KIND)
        .map(|(statement, found)| ask(reading.language, statement, found))
        .collect()
}

/// The `FR` of `FR-004`.
fn family(id: &str) -> &str {
    id.split_once('-').map_or(id, |(family, _)| family)
}

/// Whether its ids may be those of another spec, or of a rule that is gone.
fn points_elsewhere(statement: &Statement<'_>) -> bool {
    re!(r"(?i)spec(ification)? ?#?[0-9]|feature ?[0-9]|(?-u:\b)[0-9]{3}-[a-z]|\.md|removed|former|supersed")
        .is_match(&statement.block.text)
}

fn ask(language: Language, statement: &Statement<'_>, found: regex::Match<'_>) -> Question {
    let (id, gist) = (found.as_str(), statement.gist(GIST_CHARS));
    let mut question = Question::new(Rule::UndefinedId, id, Topic::Text, Priority::Normal).asks(
        message!(language, "gap-undefined-id-ask", id, gist),
        message!(language, "gap-undefined-id-why", id),
        message!(language, "gap-undefined-id-title", id),
    );
    question.home = Home::Design;
    statement.anchor(question, found.range())
}
