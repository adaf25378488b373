//! Holds a spec against the catalogue: which concerns it raises, and which of those it answers.

use super::catalogue::{Catalogue, Concern, Reach};
use super::index::Index;
use super::naming::Name;
use super::question::{Home, Question};
use super::rank::LESSER;
use super::reading::Reading;
use super::topic::Topic;
use super::{duties, subjects};
use crate::spec::language::{Language, t};
use crate::spec::text::{capitalise, shorten, uncapitalise};

#[derive(Default)]
pub struct Findings {
    /// Weightiest first.
    pub questions: Vec<Question>,
    /// The topic of each concern that the spec raises and answers.
    pub answered: Vec<Topic>,
}

pub fn examine(reading: &Reading<'_>, catalogue: &Catalogue) -> Findings {
    let mut findings = Findings::default();
    if reading.language == Language::Other {
        return findings;
    }
    let index = Index::new(reading, catalogue);
    for concern in &catalogue.concerns {
        let mut raised = if concern.does.is_empty() {
            subjects::raise(&index, concern)
        } else {
            duties::raise(&index, concern)
        };
        // The same question about a second thing can wait.
        raised.sort_by(|a, b| b.prominence.total_cmp(&a.prominence));
        raised
            .iter_mut()
            .filter(|one| one.is_sure && !one.is_answered)
            .skip(1)
            .for_each(|one| one.is_sure = false);
        for one in raised {
            if one.is_answered {
                findings.answered.push(concern.entry.topic);
                continue;
            }
            let is_branch = reading.statements[one.name.statement].answers.is_some();
            let prominence = if is_branch { 1.0 } else { one.prominence };
            let decision = if concern.entry.decision { 0.3 } else { 0.0 };
            let score = f32::from(concern.entry.weight) * (0.45 + 0.75 * prominence) + decision;
            let score = if one.is_sure || is_branch {
                score
            } else {
                (score / 4.0).min(LESSER)
            };
            findings.questions.push(word(reading, concern, &one.name, score));
        }
    }
    findings.questions.sort_by(|a, b| b.score.total_cmp(&a.score));
    findings
}

fn word(reading: &Reading<'_>, concern: &Concern, name: &Name, score: f32) -> Question {
    let (entry, language) = (&concern.entry, reading.language);
    let statement = &reading.statements[name.statement];
    let wording = entry
        .zh
        .as_ref()
        .filter(|_| language == Language::Zh)
        .unwrap_or(&entry.en);
    let feature = format!("“{}”", shorten(&reading.package.title(), 70));
    let place = reading.place(statement).filter(|_| !entry.topic.is_broad());
    let fill = |text: &str| name.fill(text, &feature);
    let mut ask = name.fill(&wording.ask, place.as_ref().unwrap_or(&feature));
    let mut why = fill(&wording.why);
    if statement.answers.is_some() {
        let said = shorten(statement.text, 120);
        why = t!(
            language,
            "An earlier answer says “{said}”. {why}",
            "之前的回答提到“{said}”。{why}"
        );
    } else if !wording.ask.contains("{feature}") {
        let is_particular = !name.is_plain() && wording.ask.contains('{');
        if let Some(place) = place.or((!is_particular).then(|| feature.clone())) {
            let spaced = if place.is_ascii() {
                format!(" {place} ")
            } else {
                place.clone()
            };
            let place = if language == Language::Zh { spaced } else { place };
            ask = t!(language, "In {place}, {}", "在{place}中，{}", uncapitalise(&ask));
        }
    }
    let identity = if entry.reach == Reach::Each || !concern.does.is_empty() {
        name.term.as_str()
    } else {
        ""
    };
    let case = fill(&wording.case);
    let options: Vec<String> = wording.options.iter().map(|option| capitalise(&fill(option))).collect();
    let mut question = Question::new(&entry.id, identity, entry.topic, score)
        .asks(ask, capitalise(&why), capitalise(&case))
        .offers(&options, fill(&wording.because));
    question.home = entry.home.unwrap_or(question.home);
    question.when = if question.home == Home::Behaviour {
        case
    } else {
        String::new()
    };
    (question.needs, question.decision, question.subject) = (entry.needs, entry.decision, name.term.clone());
    match statement.answers {
        Some(earlier) => {
            question.follows = Some(earlier.id.clone());
            question.at(statement.document, statement.line, &[&earlier.quote])
        }
        None => statement.anchor(question, name.span.clone()),
    }
}
