//! Where a spec uses the catalogue's terms, and what that says about a concern.

use super::entry::Concern;
use super::mention::Mention;
use super::name::Name;
use super::reading::{Reading, Statement};
use super::terms::{Hit, Term, TermId, Terms};
use crate::spec::text::re;
use crate::spec::words::keywords;
use crate::spec::zone::Zone;
use std::collections::{HashMap, HashSet};

/// How many words may lie between a subject and the word that it has to come with.
const NEAR: usize = 8;
/// A spec with up to this many passages says nothing in passing.
const SHORT: usize = 12;
/// One with more than this many passages names much that other parts of the system settle.
const LONG: usize = 100;
/// A concern's field takes one more mention for each so many passages, up to a limit.
const PASSAGES_PER_MENTION: usize = 24;
const MOST_MENTIONS: usize = 3;
/// For prominence, a spec counts as having at least this many passages.
const SMALLEST: usize = 4;
/// What the body, the title and a heading can each add to prominence.
const OF_BODY: f32 = 0.8;
const OF_TITLE: f32 = 0.35;
const OF_HEADING: f32 = 0.1;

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
    /// By term, in reading order.
    hits: Vec<Vec<Hit>>,
    title: HashSet<String>,
    /// Whether the spec mends something that exists, so that its title is no new feature.
    pub is_mending: bool,
    /// How many passages say what is to be built.
    size: usize,
}

impl<'a> Index<'a> {
    pub fn new(reading: &'a Reading<'a>, terms: &Terms) -> Self {
        let binding = reading.own().filter(|statement| statement.is_binding_prose());
        let size = binding.map(|statement| statement.passage).collect::<HashSet<_>>().len();
        let title = reading.package.title();
        let is_mending = re!(r"(?i-u)\b(fix|fixes|refactor|refactoring)\b").is_match(&title);
        Self {
            reading,
            hits: terms.find(&reading.statements),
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

    fn statement(&self, hit: &Hit) -> &'a Statement<'a> {
        &self.reading.statements[hit.statement]
    }

    pub fn mentions<'s>(&'s self, term: &'s Term) -> Vec<Mention<'s>> {
        let hits = self.hits[term.id].iter();
        hits.map(|hit| Mention {
            statement: self.statement(hit),
            hit,
            term: &term.text,
        })
        .collect()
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

    fn hits_by_statement(&self, terms: &[TermId]) -> HashMap<usize, Vec<&Hit>> {
        let mut hits: HashMap<usize, Vec<&Hit>> = HashMap::new();
        for hit in terms.iter().flat_map(|&term| &self.hits[term]) {
            hits.entry(hit.statement).or_default().push(hit);
        }
        hits
    }

    /// Whether a use of `term` ends at byte `end` of a statement.
    pub fn ends_at(&self, statement: usize, term: TermId, end: usize) -> bool {
        let hits = &self.hits[term];
        let first = hits.partition_point(|hit| hit.statement < statement);
        let mut here = hits[first..]
            .iter()
            .take_while(|hit| hit.statement == statement && !hit.is_measure());
        here.any(|hit| hit.span(self.statement(hit)).end == end)
    }

    /// Whether the spec is in the concern's field. The longer it is, the more mentions that takes.
    pub fn is_given(&self, concern: &Concern) -> bool {
        let needed = (1 + self.size / PASSAGES_PER_MENTION).min(MOST_MENTIONS);
        let own = self
            .uses(&concern.given)
            .filter(|it| matches!(it.zone, Zone::Binding | Zone::Background));
        concern.given.is_empty() || own.count() >= needed
    }

    /// A test for the mentions that can raise `concern`: in binding prose, with its `with` and without its `unless`.
    pub fn raising_test(&self, concern: &Concern) -> impl Fn(&Mention<'_>) -> bool {
        let (with, unless) = (self.hits_by_statement(&concern.with), self.passages(&concern.unless));
        // A verb with a listed object is clear enough to count in a user story too.
        let stories_count = !concern.does.is_empty() && !concern.about.is_empty();
        move |mention| {
            let statement = mention.statement;
            let mut partners = with.get(&mention.hit.statement).into_iter().flatten();
            (statement.zone == Zone::Binding || (stories_count && statement.is_story()))
                && statement.in_focus
                && statement.block.is_prose()
                && !unless.contains(&statement.passage)
                && (concern.with.is_empty() || partners.any(|partner| is_near(mention, partner)))
        }
    }

    /// Whether the spec says it as a rule of its own, and not by the way.
    pub fn is_stressed(&self, mention: &Mention<'_>) -> bool {
        let text = mention.statement.text;
        let before = &text[..mention.span().start];
        self.reading.is_rule(mention.statement) && !opens_setting(before) && !opens_aside(before) && !is_old(text)
    }

    pub fn is_in_title(&self, term: &str) -> bool {
        keywords(term).iter().all(|word| self.title.contains(word))
    }

    /// From 0 to 1: how much the spec is about a subject that `passages` of it speak of.
    pub fn prominence(&self, term: &str, passages: f32, in_heading: bool) -> f32 {
        let share = (passages / (self.size.max(SMALLEST) as f32).sqrt()).min(1.0);
        let title = if self.is_in_title(term) { OF_TITLE } else { 0.0 };
        let heading = if in_heading { OF_HEADING } else { 0.0 };
        (share * OF_BODY + title + heading).min(1.0)
    }

    /// Whether a statement that `is_in_reach` answers `concern`. The author's own question on it counts.
    pub fn answers(&self, concern: &Concern, is_in_reach: impl Fn(&Statement<'_>) -> bool) -> bool {
        let counts = |statement: &Statement<'_>| can_answer(statement, concern) && is_in_reach(statement);
        concern.answered.iter().any(|groups| self.has_together(groups, &counts))
    }

    /// Whether one passage has a term of every group, the first in a statement that `counts`.
    fn has_together(&self, groups: &[Vec<TermId>], counts: &dyn Fn(&Statement<'_>) -> bool) -> bool {
        let Some((first, rest)) = groups.split_first() else {
            return false;
        };
        let others: Vec<HashSet<usize>> = rest.iter().map(|group| self.passages(group)).collect();
        self.uses(first)
            .any(|it| counts(it) && others.iter().all(|passages| passages.contains(&it.passage)))
    }
}

/// A motive or a heading says that a subject exists. That is an answer only about the spec as a whole.
fn can_answer(statement: &Statement<'_>, concern: &Concern) -> bool {
    let is_top_heading = matches!(statement.block.level(), Some(1 | 2));
    let only_names = statement.is_motive() || is_top_heading;
    statement.zone != Zone::Boilerplate && (concern.entry.topic.is_broad() || !only_names)
}

/// Whether what follows is a scenario's "Given".
fn opens_setting(before: &str) -> bool {
    re!("(?i)^given ").is_match(before) && !re!(r"(?i)\s(when|then)\s").is_match(before)
}

/// Whether what follows is in brackets, or an example.
fn opens_aside(before: &str) -> bool {
    before.rfind(['(', '（']) > before.rfind([')', '）'])
        || re!(r"(?i)e\.g\.|such as|for example|例如").is_match(before)
}

/// Whether it tells of what stays the same.
fn is_old(text: &str) -> bool {
    let pattern = re!(
        r"(?i)unchanged|as (before|today)|(?-u:\b)still |continues? to|remains? |(preserv|keep)[a-z]* (the |its |all )?(existing|current)|the existing|(not|no) (be )?(change|affect)|保持不变|沿用|现有"
    );
    pattern.is_match(text)
}

/// Whether the two are close, and in one clause. A measure counts anywhere in its statement.
fn is_near(mention: &Mention<'_>, partner: &Hit) -> bool {
    if partner.is_measure() {
        return true;
    }
    let (statement, one, other) = (mention.statement, mention.hit.words.start, partner.words.start);
    let (first, last) = (&statement.words[one.min(other)], &statement.words[one.max(other)]);
    one.abs_diff(other) <= NEAR && !statement.text[first.start..last.start].contains(", and ")
}
