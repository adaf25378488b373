//! A requirement with no scenario.

use super::MOST_OF_A_KIND;
use crate::gaps::question::Question;
use crate::gaps::reading::Reading;
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::requirement::Requirement;
use crate::spec::text::shorten;

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    reading
        .requirements
        .iter()
        .filter(|it| it.is_live() && it.scenarios.iter().all(|scenario| scenario.blocks.is_empty()))
        .take(MOST_OF_A_KIND)
        .map(|requirement| ask(reading.language, requirement))
        .collect()
}

fn ask(language: Language, requirement: &Requirement<'_>) -> Question {
    let name = shorten(&requirement.name, 100);
    Question::new("no-scenario", &name, Topic::Text, 6.0)
        .asks(
            t!(
                language,
                "What result would show that “{name}” works?",
                "什么结果能证明“{name}”已经实现？"
            ),
            t!(
                language,
                "The requirement has no scenario, so it fails validation and nobody can test it.",
                "该需求没有场景，无法通过校验，也无法测试。"
            ),
            t!(language, "{name} is met", "满足{name}"),
        )
        .at(requirement.document, requirement.first, &[&requirement.name])
}
