//! Another open change that rewrites the same requirement. Whichever is archived later wins.

use super::MOST_OF_A_KIND;
use crate::gaps::question::Question;
use crate::gaps::rank::LESSER;
use crate::gaps::reading::Reading;
use crate::gaps::topic::Topic;
use crate::spec::language::t;
use crate::spec::layout::Target;
use crate::spec::requirement::{Operation, requirements};
use crate::spec::text::{bare, shorten};
use std::collections::HashSet;

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let (package, language) = (reading.package, reading.language);
    let (mut questions, mut asked_about) = (Vec::new(), HashSet::new());
    for neighbour in &package.neighbours {
        let Some(other) = Target::containing(&neighbour.path) else {
            continue;
        };
        let id = other.as_change().map_or("", |(_, id)| id);
        for theirs in requirements(neighbour)
            .iter()
            .filter(|theirs| theirs.operation == Operation::Modified)
        {
            let ours = reading.requirements.iter().find(|ours| {
                ours.operation == Operation::Modified
                    && ours.name == theirs.name
                    && package.target.capability(&ours.document.path) == other.capability(&neighbour.path)
                    && bare(&ours.text()) != bare(&theirs.text())
            });
            let Some(ours) = ours.filter(|_| questions.len() < MOST_OF_A_KIND) else {
                continue;
            };
            let name = shorten(&ours.name, 90);
            // The order of two changes is one decision, and a change that names the other has seen it coming.
            let is_news = asked_about.insert(id.to_owned())
                && asked_about.len() <= 2
                && package.documents.iter().all(|own| !own.text.contains(id));
            let score = if is_news { 5.0 } else { LESSER };
            let question = Question::new("overlapping-change", &format!("{id} {name}"), Topic::Operations, score)
                .asks(
                    t!(language, "Which is archived first, this change or `{id}`, and who merges their two texts of “{name}”?", "本变更与 `{id}` 哪个先归档，由谁合并两份“{name}”的文本？"),
                    t!(language, "Both rewrite this requirement, and the later one silently replaces the earlier.", "两者都改写了这条需求，后归档的会悄悄覆盖先归档的。"),
                    t!(language, "Order with `{id}` for “{name}”", "与 `{id}` 在“{name}”上的先后"),
                )
                .offers(
                    &[
                        t!(language, "`{id}` is archived first, and this change then takes in its text. | This change waits.", "`{id}` 先归档，本变更随后合入它的文本。 | 本变更需要等待。"),
                        t!(language, "This change is archived first, and `{id}` then takes in its text. | Its author must be told.", "本变更先归档，`{id}` 随后合入本变更的文本。 | 需要通知对方作者。"),
                    ],
                    t!(language, "the merge then happens in this change", "合并可以在本变更中完成"),
                );
            questions.push(question.at(ours.document, ours.first, &[&ours.name]));
        }
    }
    questions
}
