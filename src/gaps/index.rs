//! Where a spec uses the catalogue's terms, and what that says about a concern.

use super::catalogue::{Catalogue, Concern};
use super::naming::Name;
use super::reading::{Reading, Statement, Zone};
use super::terms::{Hit, TermId};
use crate::spec::text::re;
use crate::spec::words::keywords;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// How many words may lie between a subject and the word that it has to come with.
const NEAR: usize = 8;
/// A spec with up to this many passages says nothing in passing.
const SHORT: usize = 12;
/// One with more than this many passages names much that other parts of the system settle.
const LONG: usize = 100;

/// A concern as one spec raises it.
pub struct Raised {
    pub name: Name,
    /// From 0 to 1: how much of the spec is about its subject.
    pub prominence: f32,
    /// Whether the evidence is enough to ask unprompted.
    pub is_sure: bool,
    pub is_answered: bool,
}

pub struct Index<'a> {
    pub reading: &'a Reading<'a>,
    pub hits: Vec<Vec<Hit>>,
    title: HashSet<String>,
    /// Whether the spec mends something that exists, so that its title is no new feature.
    pub is_mending: bool,
    /// How many passages say what is to be built.
    size: usize,
}

impl<'a> Index<'a> {
    pub fn new(reading: &'a Reading<'a>, catalogue: &Catalogue) -> Self {
        let binding = reading.own().filter(|statement| statement.is_binding_prose());
        let size = binding.map(|statement| statement.passage).collect::<HashSet<_>>().len();
        let title = reading.package.title();
        let is_mending = re!(r"(?i-u)\b(fix|fixes|refactor|refactoring)\b").is_match(&title);
        Self {
            reading,
            hits: catalogue.terms.find(&reading.statements),
            title: keywords(&title),
            is_mending,
            size,
        }
    }

    pub fn is_short(&self) -> bool {
        self.size <= SHORT
    }

    pub fn is_long(&self) -> bool {
        self.size > LONG
    }

    pub fn statement(&self, hit: &Hit) -> &'a Statement<'a> {
        &self.reading.statements[hit.statement]
    }

    pub fn uses<'s>(&'s self, terms: &'s [TermId]) -> impl Iterator<Item = &'a Statement<'a>> + 's {
        terms
            .iter()
            .flat_map(|&term| &self.hits[term])
            .map(|hit| self.statement(hit))
    }

    pub fn passages(&self, terms: &[TermId]) -> HashSet<usize> {
        self.uses(terms).map(|statement| statement.passage).collect()
    }

    /// The hits of `terms`, by statement.
    fn places(&self, terms: &[TermId]) -> HashMap<usize, Vec<&Hit>> {
        let mut places: HashMap<usize, Vec<&Hit>> = HashMap::new();
        for hit in terms.iter().flat_map(|&term| &self.hits[term]) {
            places.entry(hit.statement).or_default().push(hit);
        }
        places
    }

    /// Whether `term` ends the words at `span` of a statement.
    pub fn ends_with(&self, statement: usize, term: TermId, span: &Range<usize>) -> bool {
        let hits = &self.hits[term][self.hits[term].partition_point(|hit| hit.statement < statement)..];
        let mut here = hits
            .iter()
            .take_while(|hit| hit.statement == statement && !hit.words.is_empty());
        here.any(|hit| hit.span(self.statement(hit)).end == span.end)
    }

    /// Whether the spec is in the concern's field. The longer it is, the more mentions that takes.
    pub fn is_given(&self, concern: &Concern) -> bool {
        let own = self
            .uses(&concern.given)
            .filter(|it| matches!(it.zone, Zone::Binding | Zone::Background));
        concern.given.is_empty() || own.count() > (self.size / (2 * SHORT)).min(2)
    }

    /// A test for the hits that can raise `concern`: in binding prose, with its `with` and without its `unless`.
    pub fn raises(&self, concern: &Concern) -> impl Fn(&Hit) -> bool {
        let (with, unless) = (self.places(&concern.with), self.passages(&concern.unless));
        move |hit| {
            let statement = self.statement(hit);
            let mut partners = with.get(&hit.statement).into_iter().flatten();
            (statement.zone == Zone::Binding
                || !concern.does.is_empty() && !concern.about.is_empty() && statement.is_story())
                && statement.in_focus
                && statement.block.is_prose()
                && !unless.contains(&statement.passage)
                && (concern.with.is_empty() || partners.any(|partner| is_near(statement, partner, hit)))
        }
    }

    /// Whether the spec says the words at `at` as a rule of its own, and not by the way.
    pub fn is_stressed(&self, statement: &Statement<'_>, at: usize) -> bool {
        let before = &statement.text[..at];
        let is_aside = before.rfind(['(', '（']) > before.rfind([')', '）'])
            || re!(r"(?i)e\.g\.|such as|for example|例如").is_match(before);
        let is_old = re!(
            r"(?i)unchanged|as (before|today)|(?-u:\b)still |continues? to|remains? |(preserv|keep)[a-z]* (the |its |all )?(existing|current)|the existing|(not|no) (be )?(change|affect)|保持不变|沿用|现有"
        );
        let is_setting = re!("(?i)^given ").is_match(before) && !re!(r"(?i)\s(when|then)\s").is_match(before);
        self.reading.is_rule(statement) && !is_setting && !is_aside && !is_old.is_match(statement.text)
    }

    pub fn is_in_title(&self, term: &str) -> bool {
        keywords(term).iter().all(|word| self.title.contains(word))
    }

    /// From 0 to 1: how much the spec is about a subject that `passages` of it speak of.
    pub fn prominence(&self, term: &str, passages: f32, in_heading: bool) -> f32 {
        let share = (passages / (self.size.max(4) as f32).sqrt()).min(1.0);
        (share * 0.8 + if self.is_in_title(term) { 0.35 } else { 0.0 } + if in_heading { 0.1 } else { 0.0 }).min(1.0)
    }

    /// Whether a statement that `is_near` answers `concern`. The author's own question on it counts.
    pub fn answers(&self, concern: &Concern, is_near: impl Fn(&Statement<'_>) -> bool) -> bool {
        // A motive or a heading says that a subject exists. That is an answer only about goals and scope.
        let is_broad = concern.entry.topic.is_broad();
        let states = |it: &Statement<'_>| is_broad || !it.is_motive() && it.block.level().is_none_or(|level| level > 2);
        concern.answered.iter().any(|groups| {
            let Some((first, rest)) = groups.split_first() else {
                return false;
            };
            let others: Vec<HashSet<usize>> = rest.iter().map(|group| self.passages(group)).collect();
            self.uses(first).any(|statement| {
                statement.zone != Zone::Boilerplate
                    && states(statement)
                    && is_near(statement)
                    && others.iter().all(|passages| passages.contains(&statement.passage))
            })
        })
    }
}

/// Whether two hits are close, and in one clause. A measure has no position, and counts anywhere in its statement.
fn is_near(statement: &Statement<'_>, partner: &Hit, hit: &Hit) -> bool {
    if partner.words.is_empty() {
        return true;
    }
    let (one, other) = (partner.words.start, hit.words.start);
    let between = statement
        .words
        .get(one.min(other))
        .zip(statement.words.get(one.max(other)));
    one.abs_diff(other) <= NEAR
        && !between.is_some_and(|(first, last)| statement.text[first.start..last.start].contains(", and "))
}
