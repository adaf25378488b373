//! Puts a concern as a question about the spec's own things.

use super::entry::{Concern, Reach};
use super::limits::NAME_CHARS;
use super::name::Name;
use super::reading::{Reading, Statement};
use crate::interview::question::{Home, Priority, Question, Rule};
use crate::messages::message;
use crate::spec::language::Language;
use crate::spec::text::{capitalise, shorten, uncapitalise};

const ANSWER_CHARS: usize = 120;

pub fn ask(reading: &Reading<'_>, concern: &Concern, name: &Name, priority: Priority) -> Question {
    let (entry, statement) = (&concern.entry, &reading.statements[name.statement]);
    let wording = entry.wording(reading.language);
    let feature = format!("“{}”", shorten(&reading.package.title(), NAME_CHARS));
    let fill = |text: &str| name.fill(text, &feature);
    let place = statement.place().filter(|_| !entry.topic.is_broad());
    let asked = placed(reading, &wording.ask, name, place.as_deref(), &feature);
    let why = citing_answer(reading.language, statement, fill(&wording.why));
    let case = fill(&wording.case);
    let options: Vec<String> = wording.options.iter().map(|option| capitalise(&fill(option))).collect();

    let mut question = Question::new(
        Rule::Named(entry.id.clone()),
        identity(concern, name),
        entry.topic,
        priority,
    )
    .asks(asked, capitalise(&why), capitalise(&case))
    .offers(&options, fill(&wording.because));
    question.subject = name.term.clone();
    question.needs = entry.needs;
    question.decision = entry.decision;
    question.home = entry.home.unwrap_or(question.home);
    if question.home == Home::Behaviour {
        question.when = case;
    }
    let Some(earlier) = statement.answers else {
        return statement.anchor(question, name.span.clone());
    };
    question.follows = Some(earlier.id.clone());
    question.at(statement.document, statement.line, &[&earlier.quote])
}

/// What tells two questions of one concern apart. Most concerns are asked once in a spec.
fn identity<'a>(concern: &Concern, name: &'a Name) -> &'a str {
    let is_asked_of_each = concern.entry.reach == Reach::Each || !concern.does.is_empty();
    if is_asked_of_each { name.term.as_str() } else { "" }
}

/// The question, saying where in the spec it applies unless its own words do.
fn placed(reading: &Reading<'_>, template: &str, name: &Name, place: Option<&str>, feature: &str) -> String {
    let setting = place.unwrap_or(feature);
    let asked = name.fill(template, setting);
    let follows_answer = reading.statements[name.statement].answers.is_some();
    let names_its_thing = !name.is_plain() && template.contains('{');
    if follows_answer || template.contains("{feature}") || (place.is_none() && names_its_thing) {
        return asked;
    }
    let ask = uncapitalise(&asked);
    if setting.is_ascii() {
        message!(reading.language, "gap-concern-ask-in-id", place = setting, ask)
    } else {
        message!(reading.language, "gap-concern-ask-in-place", place = setting, ask)
    }
}

/// The reason for asking, after the answer that raised the concern if one did.
fn citing_answer(language: Language, statement: &Statement<'_>, why: String) -> String {
    if statement.answers.is_none() {
        return why;
    }
    let said = shorten(statement.text, ANSWER_CHARS);
    message!(language, "gap-concern-why-after-answer", said, why)
}
