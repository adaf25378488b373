//! Holds a spec against the catalogue: which concerns it raises, and which of those it answers.

use super::catalogue::{Catalogue, Concern, Reach};
use super::naming::{self, Name};
use super::question::{Home, Question};
use super::reading::{Reading, Statement, Zone};
use super::terms::{Hit, TermId};
use super::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::text::{capitalise, shorten, uncapitalise};
use crate::spec::words::keywords;
use std::collections::{HashMap, HashSet};

/// How many words may lie between a subject and the word that it has to come with.
const NEAR: usize = 8;
/// A spec with up to this many passages says nothing in passing.
const SHORT: usize = 12;

#[derive(Default)]
pub struct Findings {
    pub questions: Vec<Question>,
    /// The topic of each concern that the spec raises and answers.
    pub answered: Vec<Topic>,
}

struct Examiner<'a> {
    reading: &'a Reading<'a>,
    hits: Vec<Vec<Hit>>,
    title: HashSet<String>,
    /// How many passages say what is to be built.
    size: usize,
}

pub fn examine(reading: &Reading<'_>, catalogue: &Catalogue) -> Findings {
    let mut findings = Findings::default();
    if reading.language == Language::Other {
        return findings;
    }
    let binding = reading.own().filter(|statement| statement.is_binding_prose());
    let size = binding.map(|statement| statement.passage).collect::<HashSet<_>>().len();
    let (hits, title) = (catalogue.terms.find(&reading.statements), keywords(&reading.package.title()));
    let examiner = Examiner { reading, hits, title, size };
    for concern in &catalogue.concerns {
        let each = if concern.entry.reach == Reach::Each { 1 } else { concern.about.len().max(1) };
        for subject in concern.about.chunks(each) {
            examiner.examine(concern, subject, &mut findings);
        }
    }
    findings
}

/// Whether two words are close, and in one clause.
fn is_near(statement: &Statement<'_>, one: usize, other: usize) -> bool {
    let between = statement.words.get(one.min(other)).zip(statement.words.get(one.max(other)));
    one.abs_diff(other) <= NEAR
        && !between.is_some_and(|(first, last)| statement.text[first.start..last.start].contains(", and "))
}

impl<'a> Examiner<'a> {
    fn uses<'s>(&'s self, terms: &'s [TermId]) -> impl Iterator<Item = &'s Statement<'a>> {
        terms.iter().flat_map(|&term| &self.hits[term]).map(|hit| &self.reading.statements[hit.statement])
    }

    fn passages(&self, terms: &[TermId]) -> HashSet<usize> {
        self.uses(terms).map(|statement| statement.passage).collect()
    }

    fn examine(&self, concern: &Concern, subject: &[(TermId, String)], findings: &mut Findings) {
        let statements = &self.reading.statements;
        let mut mentions: Vec<(&Hit, &str)> = Vec::new();
        for (id, term) in subject {
            let counts = |hit: &&Hit| naming::is_mention(&statements[hit.statement], hit);
            mentions.extend(self.hits[*id].iter().filter(counts).map(|hit| (hit, term.as_str())));
        }
        if mentions.is_empty() || !self.is_given(concern) {
            return;
        }
        let mut with: HashMap<usize, Vec<usize>> = HashMap::new();
        concern
            .with
            .iter()
            .flat_map(|&id| &self.hits[id])
            .for_each(|hit| with.entry(hit.statement).or_default().push(hit.words.start));
        let is_with = |hit: &Hit| {
            with.get(&hit.statement)
                .is_some_and(|places| places.iter().any(|at| is_near(&statements[hit.statement], *at, hit.words.start)))
        };
        let unless = self.passages(&concern.unless);
        mentions.retain(|(hit, _)| !unless.contains(&statements[hit.statement].passage));
        let raises = |(hit, _): &&(&Hit, &str)| {
            let statement = &statements[hit.statement];
            statement.zone == Zone::Binding
                && statement.in_focus
                && statement.block.is_prose()
                && (concern.with.is_empty() || is_with(hit))
                && !naming::is_denied(statement, hit)
        };
        let raising: Vec<(&Hit, &str)> = mentions.iter().filter(raises).copied().collect();
        let Some(name) = naming::choose(statements, &raising, &mentions) else { return };
        let is_branch = statements[name.hit.statement].answers.is_some();
        let prominence = self.prominence(&name, &mentions, &raising);
        if self.is_answered(concern, subject, prominence >= 0.75) {
            findings.answered.push(concern.entry.topic);
        } else if is_branch || prominence >= if name.term.contains(' ') { 0.2 } else { 0.3 } || self.size <= SHORT {
            let prominence = if is_branch { 1.0 } else { prominence };
            findings.questions.push(self.word(concern, &name, prominence));
        }
    }

    /// Whether the spec is in the concern's field. The longer it is, the more mentions that takes.
    fn is_given(&self, concern: &Concern) -> bool {
        let own =
            self.uses(&concern.given).filter(|statement| matches!(statement.zone, Zone::Binding | Zone::Background));
        concern.given.is_empty() || own.count() > (self.size / (2 * SHORT)).min(2)
    }

    /// From 0 to 1: how much the spec is about the subject. One mention in a long spec is in passing.
    fn prominence(&self, name: &Name<'_>, mentions: &[(&Hit, &str)], raising: &[(&Hit, &str)]) -> f32 {
        let count = |hits: &[(&Hit, &str)]| {
            let passages = hits.iter().map(|(hit, _)| self.reading.statements[hit.statement].passage);
            passages.collect::<HashSet<_>>().len() as f32
        };
        let in_title = keywords(name.term).iter().all(|word| self.title.contains(word));
        let in_heading = mentions.iter().any(|(hit, _)| self.reading.statements[hit.statement].block.level().is_some());
        let weight = count(raising) + 0.25 * (count(mentions) - count(raising));
        let share = weight / (self.size.max(4) as f32).sqrt();
        (share.min(1.0) * 0.8 + if in_title { 0.35 } else { 0.0 } + if in_heading { 0.1 } else { 0.0 }).min(1.0)
    }

    /// When the subject is what the whole spec is about, an answer anywhere counts.
    fn is_answered(&self, concern: &Concern, subject: &[(TermId, String)], is_main_subject: bool) -> bool {
        let subject: Vec<TermId> = subject.iter().map(|(id, _)| *id).collect();
        let passages = self.passages(&subject);
        let names_section = |s: &&Statement<'_>| concern.entry.reach != Reach::Each || s.block.level().is_some();
        let sections: HashSet<usize> = self.uses(&subject).filter(names_section).map(|s| s.section).collect();
        let is_near = |statement: &Statement<'_>| match concern.entry.reach {
            Reach::Spec => true,
            // The problem that motivates a spec is no answer, and neither is a far corner of another file.
            _ if statement.zone == Zone::Background && statement.document.name() != "design.md" => false,
            _ if self.reading.package.documents.iter().all(|own| own.path != statement.document.path) => {
                passages.contains(&statement.passage)
            }
            Reach::Subject if is_main_subject && statement.zone != Zone::Reference => true,
            _ => passages.contains(&statement.passage) || sections.contains(&statement.section),
        };
        concern.answered.iter().any(|groups| {
            let Some((first, rest)) = groups.split_first() else { return false };
            let others: Vec<HashSet<usize>> = rest.iter().map(|group| self.passages(group)).collect();
            self.uses(first).any(|statement| {
                statement.zone != Zone::Boilerplate
                    && !statement.is_question()
                    && is_near(statement)
                    && others.iter().all(|passages| passages.contains(&statement.passage))
            })
        })
    }

    fn word(&self, concern: &Concern, name: &Name<'_>, prominence: f32) -> Question {
        let (entry, language) = (&concern.entry, self.reading.language);
        let statement = &self.reading.statements[name.hit.statement];
        let wording = entry.zh.as_ref().filter(|_| language == Language::Zh).unwrap_or(&entry.en);
        let feature = format!("“{}”", shorten(&self.reading.package.title(), 70));
        let fill = |text: &str| name.fill(text).replace("{feature}", &feature);
        let mut ask = fill(&wording.ask);
        let mut why = fill(&wording.why);
        if statement.answers.is_some() {
            let said = shorten(statement.text, 120);
            why = t!(language, "An earlier answer says “{said}”. {why}", "之前的回答提到“{said}”。{why}");
        } else if !wording.ask.contains("{feature}") && (name.is_plain() || !wording.ask.contains('{')) {
            let place = self.reading.place(statement).unwrap_or(feature.clone());
            ask = t!(language, "In {place}, {}", "在{place}中，{}", uncapitalise(&ask));
        }
        let score = f32::from(entry.weight) * (0.45 + 0.75 * prominence) + if entry.decision { 0.3 } else { 0.0 };
        let identity = if entry.reach == Reach::Each { name.term } else { "" };
        let case = fill(&wording.case);
        let options: Vec<String> = wording.options.iter().map(|option| capitalise(&fill(option))).collect();
        let mut question = Question::new(&entry.id, identity, entry.topic, score)
            .asks(ask, capitalise(&why), capitalise(&case))
            .offers(&options, fill(&wording.because));
        question.home = entry.home.unwrap_or(question.home);
        question.when = if question.home == Home::Behaviour { case } else { String::new() };
        (question.needs, question.decision, question.subject) = (entry.needs, entry.decision, name.term.to_owned());
        match statement.answers {
            Some(earlier) => {
                question.follows = Some(earlier.id.clone());
                question.at(statement.document, statement.line, &[&earlier.quote])
            }
            None => statement.anchor(question, name.span.clone()),
        }
    }
}
