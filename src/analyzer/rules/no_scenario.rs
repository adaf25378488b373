//! A requirement with no scenario.

use crate::analyzer::limits::MOST_OF_A_KIND;
use crate::analyzer::reading::Reading;
use crate::interview::question::{Priority, Question, Rule};
use crate::interview::topic::Topic;
use crate::messages::message;
use crate::spec::language::Language;
use crate::spec::requirement::Requirement;
use crate::spec::text::shorten;

const SUBJECT_CHARS: usize = 100;

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let is_main = reading.package.target.as_main_spec().is_some();
    reading
        .requirements
        .iter()
        .filter(|it| (is_main || it.is_live()) && it.scenarios.iter().all(|scenario| scenario.blocks.is_empty()))
        .take(MOST_OF_A_KIND)
        .map(|requirement| ask(reading.language, requirement))
        .collect()
}

fn ask(language: Language, requirement: &Requirement<'_>) -> Question {
    let name = shorten(&requirement.name, SUBJECT_CHARS);
    Question::new(Rule::NoScenario, &name, Topic::Text, Priority::High)
        .asks(
            message!(language, "gap-no-scenario-ask", name),
            message!(language, "gap-no-scenario-why"),
            message!(language, "gap-no-scenario-title", name),
        )
        .at(requirement.document, requirement.first, &[&requirement.name])
}
