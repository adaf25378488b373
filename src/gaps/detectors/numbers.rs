//! Two statements that give different numbers for the same thing.

use super::MOST_OF_A_KIND;
use crate::gaps::question::{Home, Need, Question};
use crate::gaps::reading::{Reading, Statement, Zone};
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::quantity::Quantity;
use crate::spec::text::re;
use crate::spec::words::{keywords, likeness};
use std::collections::{HashMap, HashSet};

type Figure<'a> = (&'a Statement<'a>, &'a Quantity, HashSet<String>);

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    // Scenarios and tables give different numbers for different cases on purpose.
    let example = re!(r"(?i)^(given|when|then|and)(?-u:\b)|\||e\.g\.|例如|§");
    let mut by_word: HashMap<String, Vec<usize>> = HashMap::new();
    let (mut figures, mut questions): (Vec<Figure<'_>>, _) = (Vec::new(), Vec::new());
    for statement in reading
        .own()
        .filter(|s| matches!(s.zone, Zone::Binding | Zone::Tasks) && s.block.is_prose())
    {
        let [quantity] = statement.quantities.as_slice() else {
            continue;
        };
        let gist = statement.gist(400);
        let subject = keywords(&gist.replace(&statement.text[quantity.span.clone()], " "));
        if subject.len() < 2 || example.is_match(statement.text) {
            continue;
        }
        let recent = subject
            .iter()
            .filter_map(|word| by_word.get(word))
            .flat_map(|list| list.iter().rev().take(20));
        let rival = recent.filter(|&&index| {
            let (other, figure, words) = &figures[index];
            let is_sibling =
                other.block.parent == statement.block.parent && other.document.path == statement.document.path;
            quantity.disagrees_with(figure) && likeness(&subject, words) >= if is_sibling { 1.0 } else { 0.75 }
        });
        if let Some(&index) = rival.min().filter(|_| questions.len() < MOST_OF_A_KIND) {
            questions.push(ask(
                reading.language,
                (statement, quantity),
                (figures[index].0, figures[index].1),
            ));
        }
        subject
            .iter()
            .for_each(|word| by_word.entry(word.clone()).or_default().push(figures.len()));
        figures.push((statement, quantity, subject));
    }
    questions
}

fn ask<'a>(language: Language, a: (&'a Statement<'a>, &Quantity), b: (&'a Statement<'a>, &Quantity)) -> Question {
    let ((here, ours), (there, theirs)) = if a.0.in_focus { (a, b) } else { (b, a) };
    let (one, other) = (&here.text[ours.span.clone()], &there.text[theirs.span.clone()]);
    let (gist, other_gist, file, line) = (here.gist(110), there.gist(110), there.document.name(), there.line);
    let mut question = Question::new("numbers", &format!("{gist}{other_gist}"), Topic::Text, 5.8)
        .asks(
            t!(language, "Which holds, “{gist}” or “{other_gist}”?", "以哪个为准：“{gist}”还是“{other_gist}”？"),
            t!(
                language,
                "This line says {one} and line {line} of {file} says {other}, so code and tests can follow different ones.",
                "这里写的是 {one}，而 {file} 第 {line} 行写的是 {other}，代码和测试可能各依一处。"
            ),
            t!(language, "{one} or {other}", "{one} 还是 {other}"),
        )
        .offers(
            &[
                t!(language, "{one} | Line {line} of {file} changes.", "{one} | 需修改 {file} 第 {line} 行。"),
                t!(language, "{other} | This line changes.", "{other} | 需修改这一行。"),
            ],
            String::new(),
        )
        .fills(here.document, here.line_of(ours.span.start), one)
        .fills(there.document, there.line_of(theirs.span.start), other);
    (question.needs, question.home) = (Need::Number, Home::Design);
    here.anchor(question, ours.span.clone())
}
