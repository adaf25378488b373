//! Text of the main spec that a MODIFIED block leaves out. Archiving replaces the whole block.

use super::MOST_OF_A_KIND;
use crate::gaps::question::{Home, Question};
use crate::gaps::rank::LESSER;
use crate::gaps::reading::{Reading, sentences};
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::requirement::{Operation, Requirement, Scenario, requirements};
use crate::spec::text::{shorten, squash, without_stop};
use crate::spec::words::{covered, keywords};

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let mut questions = Vec::new();
    for (capability, delta) in reading.package.deltas() {
        let current = reading
            .package
            .main_spec(capability)
            .map(requirements)
            .unwrap_or_default();
        let modified = reading
            .requirements
            .iter()
            .filter(|r| r.operation == Operation::Modified && r.document.path == delta.path);
        for new in modified.take(MOST_OF_A_KIND) {
            let Some(old) = current.iter().find(|old| old.name == new.name) else {
                continue;
            };
            let lost = old
                .scenarios
                .iter()
                .filter(|old| new.scenarios.iter().all(|kept| kept.name != old.name));
            // A scenario that lives on under another name fails the check, which says so. It needs no decision.
            let score = |gone: &Scenario<'_>| if is_renamed(gone, old, new) { LESSER } else { 6.0 };
            questions.extend(lost.take(3).map(|gone| Question {
                score: score(gone),
                ..ask(reading.language, new, &gone.name, true)
            }));
            let kept = keywords(&new.text());
            let prose = old
                .body()
                .flat_map(|block| sentences(&block.text, block.kind))
                .map(|(_, sentence)| sentence);
            let lost = prose.filter(|sentence| {
                let words = keywords(sentence);
                let is_news = sentence.starts_with("新增") || sentence.starts_with("Added ");
                words.len() >= 3 && !is_news && covered(&words, &kept) < 0.5
            });
            questions.extend(
                lost.take(2)
                    .map(|sentence| ask(reading.language, new, &squash(sentence), false)),
            );
        }
    }
    questions
}

fn is_renamed(gone: &Scenario<'_>, old: &Requirement<'_>, new: &Requirement<'_>) -> bool {
    let words = |it: &Scenario<'_>| {
        keywords(
            &it.blocks
                .iter()
                .fold(it.name.clone(), |all, block| all + " " + &block.text),
        )
    };
    let mut added = new
        .scenarios
        .iter()
        .filter(|it| old.scenarios.iter().all(|known| known.name != it.name));
    added.any(|it| {
        covered(&words(gone), &words(it)) >= 0.45 || covered(&keywords(&gone.name), &keywords(&it.name)) >= 0.6
    })
}

fn ask(language: Language, requirement: &Requirement<'_>, lost: &str, is_scenario: bool) -> Question {
    let (name, shown) = (shorten(&requirement.name, 70), shorten(without_stop(lost), 140));
    let (question, why) = if is_scenario {
        (
            t!(
                language,
                "What becomes of the scenario “{shown}”, which the new text of “{name}” leaves out?",
                "“{name}”的新文本没有包含场景“{shown}”，该场景如何处理？"
            ),
            t!(
                language,
                "The main spec has it, and a MODIFIED block that omits a scenario is refused or drops it.",
                "主规格中有这个场景，遗漏场景的 MODIFIED 块会被拒绝，或导致该场景丢失。"
            ),
        )
    } else {
        (
            t!(
                language,
                "What becomes of “{shown}”, which the new text of “{name}” leaves out?",
                "“{name}”的新文本没有包含“{shown}”，这条规则如何处理？"
            ),
            t!(
                language,
                "Archiving replaces the whole requirement, so this rule would vanish without a warning.",
                "归档会整体替换该需求，这条规则会悄悄消失。"
            ),
        )
    };
    let title = t!(
        language,
        "Fate of “{}”",
        "“{}”的去留",
        shorten(&shown, 70).replace([':', '：'], "")
    );
    let question = Question::new("dropped-text", lost, Topic::Text, 4.6)
        .asks(question, why, title)
        .offers(
            &[
                t!(
                    language,
                    "It still holds and stays in the requirement. | It is copied back from the main spec.",
                    "仍然有效，保留在需求中。 | 将从主规格中复制回来。"
                ),
                t!(
                    language,
                    "It no longer holds and is dropped on purpose. | Whoever relies on it must be told.",
                    "不再有效，有意删除。 | 需要通知依赖它的人。"
                ),
            ],
            t!(
                language,
                "nothing in the change says that it goes",
                "变更中没有说明要删除它"
            ),
        );
    Question {
        home: Home::Restore,
        ..question.at(requirement.document, requirement.first, &[&requirement.name])
    }
}
