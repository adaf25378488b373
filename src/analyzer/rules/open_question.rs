//! Questions that the author asked and nobody answered.

use crate::analyzer::limits::MOST_OF_A_KIND;
use crate::analyzer::reading::{Reading, Statement};
use crate::interview::question::{Home, Priority, Question, Rule};
use crate::interview::topic::Topic;
use crate::messages::message;
use crate::spec::document::Kind;
use crate::spec::language::Language;
use crate::spec::text::{capitalise, re, shorten, without_stop};
use crate::spec::words::{covered, keywords, length};
use crate::spec::zone::Zone;
use std::collections::HashSet;

const FEWEST_WORDS: usize = 4;
const QUESTION_CHARS: usize = 230;
/// How many statements after a question are read for its answer.
const LOOK_AHEAD: usize = 20;
/// The share of an edge case's keywords that one requirement needs to answer it.
const ANSWERING_SHARE: f32 = 0.6;

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let all = &reading.statements;
    let mut unanswered: Vec<usize> = (0..all.len())
        .filter(|&at| is_authors_question(&all[at]) && !is_answered_in_place(&all[at], &all[at + 1..]))
        .take(MOST_OF_A_KIND)
        .collect();
    if unanswered.is_empty() {
        return Vec::new();
    }
    // What the author lists as open goes before the edge cases.
    unanswered.sort_by_key(|&at| all[at].zone != Zone::OpenQuestions);
    let binding = reading.own().filter(|statement| statement.is_binding_prose());
    let requirements: Vec<HashSet<String>> = binding.map(|statement| keywords(statement.text)).collect();
    let (mut questions, is_detailed) = (Vec::new(), reading.is_detailed());
    for at in unanswered {
        let statement = &all[at];
        if is_sequel(statement, &all[..at]) {
            questions.push(ask(reading.language, statement, Priority::OnRequest));
        } else if !is_answered_edge_case(statement, &requirements) {
            let may_be_settled = match statement.zone {
                Zone::OpenQuestions => has_remark(statement, &all[at + 1..]),
                _ => is_detailed,
            };
            let priority = if may_be_settled {
                Priority::OnRequest
            } else {
                Priority::Normal
            };
            questions.push(ask(reading.language, statement, priority));
        }
    }
    questions
}

/// The author's own question, put so that a bare yes or no will not do.
pub fn open_ended(language: Language, text: &str) -> String {
    let already_is = re!(
        r"(?i)(^|[:,] )(what|how|which|who|when|where|why)(?-u:\b)|(^|: )(is|are|do|does|should|will|can) .*, or |什么|如何|哪|多少|怎|还是"
    );
    if already_is.is_match(text) {
        message!(language, "gap-open-question-ask", text)
    } else {
        message!(language, "gap-open-question-ask-decision", text)
    }
}

fn is_authors_question(statement: &Statement<'_>) -> bool {
    let is_edge_case = statement.zone == Zone::Binding && statement.block.kind == Kind::Item;
    (statement.zone == Zone::OpenQuestions || is_edge_case)
        && statement.block.is_prose()
        && statement.is_question()
        && statement.answers.is_none()
        && length(statement.text) >= FEWEST_WORDS
        && !re!(r"NEEDS CLARIFICATION|\[[a-z ]+\]\?").is_match(statement.text)
}

/// An answer follows in the same item or under it. Under "Open Questions" it has to say that it is one.
fn is_answered_in_place(question: &Statement<'_>, rest: &[Statement<'_>]) -> bool {
    let is_struck_out = question.document.line(question.line).contains("~~");
    let settled = re!(r"(?i)→|resolved|decided|decision|answer|^A:|^no\b|^yes\b|defer|结论|决定|已解决|答|暂定|暂不");
    let is_answer = |next: &Statement<'_>| {
        !next.is_question() && (question.zone != Zone::OpenQuestions || settled.is_match(next.text))
    };
    let following = rest.iter().take_while(|next| next.passage == question.passage);
    is_struck_out || following.take(LOOK_AHEAD).any(is_answer)
}

/// Whether the author went on after it, in its own item or in a single one under it.
/// That is mostly a leaning or a deferral. Several items under it are the choices.
fn has_remark(question: &Statement<'_>, rest: &[Statement<'_>]) -> bool {
    let following = rest.iter().take_while(|next| next.passage == question.passage);
    let remarks = following.take(LOOK_AHEAD).filter(|next| !next.is_question());
    let blocks: HashSet<usize> = remarks.map(|remark| remark.block.first).collect();
    blocks.len() == 1 || blocks.contains(&question.block.first)
}

/// Whether it only continues the question before it in the same item.
fn is_sequel(question: &Statement<'_>, earlier: &[Statement<'_>]) -> bool {
    earlier
        .last()
        .is_some_and(|last| last.is_question() && last.block.first == question.block.first)
}

fn is_answered_edge_case(question: &Statement<'_>, requirements: &[HashSet<String>]) -> bool {
    if question.zone == Zone::OpenQuestions {
        return false;
    }
    let asked = keywords(question.text);
    requirements
        .iter()
        .any(|requirement| covered(&asked, requirement) >= ANSWERING_SHARE)
}

fn ask(language: Language, statement: &Statement<'_>, priority: Priority) -> Question {
    let gist = statement.gist(QUESTION_CHARS);
    let text = gist.strip_prefix("Open Question: ").unwrap_or(&gist);
    let what_happens = re!(r"(?i)^what (?:should happen|happens) (?:when|if) (.+)").captures(text);
    let case = what_happens.map(|found| found[1].to_owned());
    let is_listed = statement.zone == Zone::OpenQuestions;
    let topic = if is_listed { Topic::Text } else { Topic::Complexity };
    let title = capitalise(&shorten(without_stop(case.as_deref().unwrap_or(text)), QUESTION_CHARS));
    let mut question = Question::new(Rule::OpenQuestion, text, topic, priority)
        .asks(
            open_ended(language, text),
            message!(language, "gap-open-question-why"),
            title,
        )
        .fills(statement.document, statement.block.last, "");
    question.decision = is_listed;
    question.home = if is_listed && case.is_none() {
        Home::Design
    } else {
        Home::Behaviour
    };
    question.when = case.unwrap_or_default();
    statement.anchor(question, 0..statement.text.len())
}
