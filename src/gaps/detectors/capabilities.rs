//! A capability that the proposal lists and no delta spec describes, or a change with no delta at all.

use super::MOST_OF_A_KIND;
use crate::gaps::question::Question;
use crate::gaps::rank::LESSER;
use crate::gaps::reading::Reading;
use crate::gaps::topic::Topic;
use crate::spec::document::{Block, Kind};
use crate::spec::language::t;
use crate::spec::text::re;

const RULE: &str = "capability-without-delta";

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let (package, language) = (reading.package, reading.language);
    let Some(proposal) = package.part("proposal.md") else {
        return Vec::new();
    };
    let settings = package.files.get(&format!("{}/.openspec.yaml", package.target.path()));
    if settings.is_some_and(|yaml| re!(r"(?m)^skip_specs:\s*true").is_match(&String::from_utf8_lossy(yaml))) {
        return Vec::new();
    }
    let why = t!(
        language,
        "No delta spec describes it, so archiving records nothing and no test follows from it.",
        "没有对应的增量规格，归档时不会留下任何记录，也无从测试。"
    );
    let items = proposal.blocks.iter().filter(|block| {
        let under = proposal
            .ancestors(block)
            .next()
            .is_some_and(|h| h.text.to_lowercase().contains("capabilities"));
        block.kind == Kind::Item && block.depth == 1 && under
    });
    let named = items.filter_map(|block| {
        Some((
            block,
            re!(r"^`([a-z0-9]+(?:[-/][a-z0-9]+)*)`")
                .captures(&block.text)?
                .get(1)?
                .as_str(),
        ))
    });
    let listed: Vec<(&Block, &str)> = named.collect();
    let ask = |name: &str, line: usize, quote: &str| {
        let question = t!(
            language,
            "What must “{name}” do that someone could observe and test?",
            "“{name}”必须具备哪些可观察、可测试的行为？"
        );
        let title = t!(language, "Behaviour of {name}", "{name} 的行为");
        // It may be described all the same, in a delta that the proposal calls something else.
        let is_elsewhere = package.deltas().any(|(other, delta)| {
            listed.iter().all(|(_, name)| !other.ends_with(name)) || delta.text.contains(&format!("`{name}"))
        });
        Question::new(RULE, name, Topic::Text, if is_elsewhere { LESSER } else { 5.0 })
            .asks(question, why.clone(), title)
            .at(proposal, line, &[quote])
    };
    let missing = listed.iter().filter_map(|&(block, name)| {
        let is_unchanged = re!(r"(?i)no (spec|requirement|behaviou?r|delta)|unchanged|不变|无需").is_match(&block.text);
        let has_delta = package
            .deltas()
            .any(|(capability, _)| capability == name || capability.ends_with(&format!("/{name}")));
        (!has_delta && !is_unchanged).then(|| ask(name, block.first, name))
    });
    let mut questions: Vec<Question> = missing.take(MOST_OF_A_KIND).collect();
    if questions.is_empty() && package.deltas().next().is_none() {
        let first = proposal.blocks.iter().find(|block| block.is_prose());
        questions.extend(first.map(|block| ask(&package.title(), block.first, "")));
    }
    questions
}
