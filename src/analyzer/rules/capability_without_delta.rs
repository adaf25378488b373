//! A capability that the proposal lists and no delta spec describes, or a change with no delta at all.

use crate::analyzer::limits::MOST_OF_A_KIND;
use crate::analyzer::reading::Reading;
use crate::interview::question::{Priority, Question, Rule};
use crate::interview::topic::Topic;
use crate::messages::message;
use crate::spec::capabilities::{Listed, has_delta, listed};
use crate::spec::document::{Block, Document};
use crate::spec::language::Language;
use crate::spec::package::Package;
use crate::spec::schema::Part;
use crate::spec::text::re;

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let (package, language) = (reading.package, reading.language);
    let Some(proposal) = package.part(Part::Proposal) else {
        return Vec::new();
    };
    if skips_specs(package) || !package.schema.has_deltas() {
        return Vec::new();
    }
    let listed = listed(proposal);
    let missing = listed
        .iter()
        .filter(|it| !has_delta(package, it.name) && !is_unchanged(it.item));
    let mut questions = Vec::new();
    for capability in missing.take(MOST_OF_A_KIND) {
        let question = ask(language, capability.name, priority(package, capability.name, &listed));
        questions.push(question.at(proposal, capability.item.first, &[capability.name]));
    }
    if questions.is_empty() && package.deltas().next().is_none() {
        questions.extend(ask_about_whole_change(reading, proposal));
    }
    questions
}

fn skips_specs(package: &Package) -> bool {
    let settings = package.files.get(&format!("{}/.openspec.yaml", package.target.path()));
    settings.is_some_and(|yaml| re!(r"(?m)^skip_specs:\s*true").is_match(&String::from_utf8_lossy(yaml)))
}

fn is_unchanged(item: &Block) -> bool {
    re!(r"(?i)no (spec|requirement|behaviou?r|delta)|unchanged|不变|无需").is_match(&item.text)
}

/// It may be described all the same, in a delta that the proposal calls something else.
fn priority(package: &Package, name: &str, listed: &[Listed<'_>]) -> Priority {
    // A listing as modified does not account for a delta that has no main spec to modify.
    let is_unlisted = |capability: &str| {
        let is_new = package.main_spec(capability).is_none();
        let mut listings = listed.iter().filter(|it| capability.ends_with(it.name));
        listings.all(|it| it.is_modified && is_new)
    };
    let in_code = format!("`{name}");
    if package
        .deltas()
        .any(|(capability, delta)| is_unlisted(capability) || delta.text.contains(&in_code))
    {
        Priority::OnRequest
    } else {
        Priority::High
    }
}

fn ask_about_whole_change(reading: &Reading<'_>, proposal: &Document) -> Option<Question> {
    let opening = proposal.blocks.iter().find(|block| block.is_prose())?;
    Some(ask(reading.language, &reading.package.title(), Priority::High).at(proposal, opening.first, &[]))
}

fn ask(language: Language, name: &str, priority: Priority) -> Question {
    Question::new(Rule::CapabilityWithoutDelta, name, Topic::Text, priority).asks(
        message!(language, "gap-capability-ask", name),
        message!(language, "gap-capability-why"),
        message!(language, "gap-capability-title", name),
    )
}
