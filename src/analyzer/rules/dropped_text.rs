//! Text of the main spec that a MODIFIED block leaves out. Archiving replaces the whole block.

use crate::analyzer::limits::{MOST_OF_A_KIND, NAME_CHARS};
use crate::analyzer::reading::Reading;
use crate::interview::question::{Home, Priority, Question, Rule};
use crate::interview::topic::Topic;
use crate::messages::message;
use crate::spec::language::Language;
use crate::spec::requirement::{Operation, Requirement, Scenario, requirements};
use crate::spec::sentence::sentences;
use crate::spec::text::{shorten, squash, without_stop};
use crate::spec::words::{covered, keywords};
use std::collections::HashSet;

/// How many lost scenarios and sentences of one requirement are asked about.
const MOST_SCENARIOS: usize = 20;
const MOST_SENTENCES: usize = 2;
/// A sentence with fewer keywords says too little to be missed.
const FEWEST_KEYWORDS: usize = 3;
/// The share of its keywords by which a sentence, a scenario or a scenario's name lives on in the new text.
const SENTENCE_SHARE: f32 = 0.5;
const SCENARIO_SHARE: f32 = 0.45;
const NAME_SHARE: f32 = 0.6;
const SHOWN_CHARS: usize = 140;
const SHOWN_OF_SEVERAL: usize = 3;
const CHARS_OF_SEVERAL: usize = 50;

#[derive(Clone, Copy)]
enum Part {
    Scenario,
    Sentence,
}

/// A scenario by its name, or a sentence.
struct Loss {
    part: Part,
    text: String,
    priority: Priority,
}

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let mut questions = Vec::new();
    for (capability, delta) in reading.package.deltas() {
        let current = reading
            .package
            .main_spec(capability)
            .map(requirements)
            .unwrap_or_default();
        let in_delta = reading.requirements.iter().filter(|it| it.document.path == delta.path);
        for new in in_delta
            .filter(|it| it.operation == Operation::Modified)
            .take(MOST_OF_A_KIND)
        {
            if let Some(old) = current.iter().find(|old| old.name == new.name) {
                let losses = lost_scenarios(old, new).into_iter().chain(lost_sentences(old, new));
                let (sure, unsure): (Vec<Loss>, Vec<Loss>) = losses.partition(|it| it.priority != Priority::OnRequest);
                // What a stale copy leaves out has one cause and one cure, so it is one question.
                let groups = [sure.as_slice()].into_iter().chain(unsure.chunks(1));
                questions.extend(groups.filter_map(|group| ask(reading.language, new, group)));
            }
        }
    }
    questions
}

fn lost_scenarios(old: &Requirement<'_>, new: &Requirement<'_>) -> Vec<Loss> {
    let lost = old
        .scenarios
        .iter()
        .filter(|scenario| !has_scenario(new, &scenario.name));
    let mut losses = Vec::new();
    for gone in lost.take(MOST_SCENARIOS) {
        // A scenario that was renamed or replaced fails the check, which says so. It needs no decision.
        let priority = if is_renamed(gone, old, new) || is_replaced(gone, old, new) {
            Priority::OnRequest
        } else {
            Priority::High
        };
        losses.push(Loss {
            part: Part::Scenario,
            text: gone.name.clone(),
            priority,
        });
    }
    losses
}

fn has_scenario(requirement: &Requirement<'_>, name: &str) -> bool {
    requirement.scenarios.iter().any(|scenario| scenario.name == name)
}

fn is_renamed(gone: &Scenario<'_>, old: &Requirement<'_>, new: &Requirement<'_>) -> bool {
    let mut added = new
        .scenarios
        .iter()
        .filter(|scenario| !has_scenario(old, &scenario.name));
    added.any(|scenario| {
        covered(&keywords_of(gone), &keywords_of(scenario)) >= SCENARIO_SHARE
            || covered(&keywords(&gone.name), &keywords(&scenario.name)) >= NAME_SHARE
    })
}

/// Whether as many new scenarios stand where it and its lost neighbours stood.
fn is_replaced(gone: &Scenario<'_>, old: &Requirement<'_>, new: &Requirement<'_>) -> bool {
    let earlier = old.scenarios.iter().take_while(|it| it.first < gone.first);
    let last_kept = earlier.filter(|it| has_scenario(new, &it.name)).last();
    let after = last_kept.map(|it| it.name.as_str());
    unshared_run(new, old, after) >= unshared_run(old, new, after)
}

/// How many scenarios in a row `own` has and `other` lacks, from the start or `after` a name.
fn unshared_run(own: &Requirement<'_>, other: &Requirement<'_>, after: Option<&str>) -> usize {
    let position = own.scenarios.iter().position(|it| Some(it.name.as_str()) == after);
    let rest = own.scenarios.iter().skip(position.map_or(0, |at| at + 1));
    rest.take_while(|it| !has_scenario(other, &it.name)).count()
}

fn keywords_of(scenario: &Scenario<'_>) -> HashSet<String> {
    keywords(
        &scenario
            .blocks
            .iter()
            .fold(scenario.name.clone(), |all, block| all + " " + &block.text),
    )
}

fn lost_sentences(old: &Requirement<'_>, new: &Requirement<'_>) -> Vec<Loss> {
    let kept = keywords(&new.text());
    let lost = old.scenarios.iter().filter(|it| !has_scenario(new, &it.name));
    let in_lost_scenarios: HashSet<String> = lost.flat_map(keywords_of).collect();
    // A sentence that sums up lost scenarios shares their fate.
    let priority = |sentence: &str| {
        if covered(&keywords(sentence), &in_lost_scenarios) >= SENTENCE_SHARE {
            Priority::OnRequest
        } else {
            Priority::Normal
        }
    };
    old.body()
        .flat_map(|block| sentences(&block.text, block.kind))
        .filter(|(_, sentence)| is_lost(sentence, &kept))
        .take(MOST_SENTENCES)
        .map(|(_, sentence)| Loss {
            part: Part::Sentence,
            text: squash(sentence),
            priority: priority(sentence),
        })
        .collect()
}

fn is_lost(sentence: &str, kept: &HashSet<String>) -> bool {
    let words = keywords(sentence);
    let is_news = sentence.starts_with("新增") || sentence.starts_with("Added ");
    words.len() >= FEWEST_KEYWORDS && !is_news && covered(&words, kept) < SENTENCE_SHARE
}

/// Its subject holds each loss on a line of its own.
fn ask(language: Language, requirement: &Requirement<'_>, losses: &[Loss]) -> Option<Question> {
    let first = losses.first()?;
    let name = shorten(&requirement.name, NAME_CHARS);
    let shown = shorten(without_stop(&first.text), SHOWN_CHARS);
    let (asked, why) = match first.part {
        _ if losses.len() > 1 => (
            message!(language, "gap-dropped-several-ask", name, list = listed(losses)),
            message!(language, "gap-dropped-several-why", count = losses.len()),
        ),
        Part::Scenario => (
            message!(language, "gap-dropped-scenario-ask", name, shown),
            message!(language, "gap-dropped-scenario-why"),
        ),
        Part::Sentence => (
            message!(language, "gap-dropped-sentence-ask", name, shown),
            message!(language, "gap-dropped-sentence-why"),
        ),
    };
    let lost: Vec<&str> = losses.iter().map(|loss| loss.text.as_str()).collect();
    let label = shorten(&shown, NAME_CHARS).replace([':', '：'], "");
    let options = [
        message!(language, "gap-dropped-option-keep"),
        message!(language, "gap-dropped-option-drop"),
    ];
    let question = Question::new(Rule::DroppedText, &lost.join("\n"), Topic::Text, first.priority)
        .asks(asked, why, message!(language, "gap-dropped-title", label))
        .offers(&options, message!(language, "gap-dropped-because"))
        .at(requirement.document, requirement.first, &[&requirement.name]);
    Some(Question {
        home: Home::Restore,
        ..question
    })
}

fn listed(losses: &[Loss]) -> String {
    let quoted = |loss: &Loss| format!("“{}”", shorten(without_stop(&loss.text), CHARS_OF_SEVERAL));
    let mut shown: Vec<String> = losses.iter().take(SHOWN_OF_SEVERAL).map(quoted).collect();
    shown.extend((losses.len() > SHOWN_OF_SEVERAL).then(|| "…".to_owned()));
    shown.join(", ")
}
