//! A spec read as statements: what each says, where it stands and how much it binds.

use super::Said;
use super::question::Question;
use crate::spec::changes::{Focus, covers};
use crate::spec::document::{Block, Document, Kind};
use crate::spec::language::Language;
use crate::spec::package::{Format, Package};
use crate::spec::quantity::{Quantity, quantities};
use crate::spec::requirement::{Requirement, requirements};
use crate::spec::text::{bare, re, shorten, squash, without_stop};
use crate::spec::words::{Word, words};
use std::collections::HashSet;
use std::ops::Range;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Zone {
    /// What is to be built.
    Binding,
    /// Motives, history and user stories.
    Background,
    OpenQuestions,
    Tasks,
    /// Left out on purpose. It answers questions and raises none.
    Excluded,
    /// Code, examples, quotes and other files. They also only answer.
    Reference,
    /// Checklists and conventions from a template.
    Boilerplate,
}

#[derive(Debug, Clone)]
pub struct Statement<'a> {
    pub document: &'a Document,
    pub block: &'a Block,
    pub line: usize,
    pub text: &'a str,
    pub words: Vec<Word>,
    pub quantities: Vec<Quantity>,
    pub zone: Zone,
    /// Shared by the statements of one paragraph, list item or scenario.
    pub passage: usize,
    /// Shared by the statements of one requirement or section.
    pub section: usize,
    pub in_focus: bool,
    /// For an answer from the interview, its question.
    pub answers: Option<&'a Question>,
}

impl Statement<'_> {
    pub fn is_question(&self) -> bool {
        self.text.ends_with(['?', '？'])
    }

    pub fn is_binding_prose(&self) -> bool {
        self.zone == Zone::Binding && self.block.is_prose() && self.answers.is_none() && !self.is_question()
    }

    pub fn obliges(&self) -> bool {
        re!(r"(?i-u)\b(must|shall|should)\b|(?u:必须|应当|应该|需要)").is_match(self.text)
    }

    /// Whether it tells of the problem, which answers nothing. A design's background holds decisions too.
    pub fn is_motive(&self) -> bool {
        self.zone == Zone::Background && self.document.name() != "design.md"
    }

    /// Its quantities, without those that it only gives as examples.
    pub fn figures(&self) -> impl Iterator<Item = &Quantity> {
        let example =
            re!(r"(?i)e\.g\.|for example|such as|例如").find(self.text).map_or(usize::MAX, |found| found.start());
        self.quantities.iter().filter(move |quantity| quantity.span.start < example)
    }

    /// Whether it holds a number that is no id, list number or HTTP status, or a mark that stands in for one.
    pub fn has_figure(&self) -> bool {
        let numbers = re!(r"(?:^|[^A-Za-z0-9_.#/-])([0-9]+)(%?)").captures_iter(self.text);
        let is_other = re!("^(20[0-4]|30[12]|4[012][0-9]|50[0-4]|100%)$");
        let mut figures = numbers.filter(|found| found.get(1).is_some_and(|digits| digits.start() > 0));
        !self.quantities.is_empty()
            || re!("TBD|NEEDS CLARIFICATION").is_match(self.text)
            || figures.any(|found| !is_other.is_match(&[&found[1], &found[2]].concat()))
    }

    pub fn is_story(&self) -> bool {
        self.zone == Zone::Background && self.text.contains("I want to ")
    }

    /// Whether it has the form of a requirement, a scenario's step or a user's wish.
    fn is_formal(&self) -> bool {
        self.obliges()
            || self.id().is_some_and(|id| !id.starts_with("SC-"))
            || re!(r"(?i-u)^(given|when|then|and)\b|\b(users?|admins?|they) (can|needs? to|wants? to)\b")
                .is_match(self.text)
    }

    pub fn line_of(&self, offset: usize) -> usize {
        (self.line + self.text[..offset].matches('\n').count()).min(self.block.last)
    }

    pub fn in_code(&self, offset: usize) -> bool {
        self.text[..offset].matches('`').count() % 2 == 1
    }

    /// Anchors `question` on the words at `span`.
    pub fn anchor(&self, question: Question, span: Range<usize>) -> Question {
        let start = self.text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        let on_line = self.text[start..].lines().next().unwrap_or_default();
        let sentence = if on_line.chars().count() <= 120 { on_line } else { "" };
        question.at(self.document, self.line_of(span.start), &[sentence, &self.text[span]])
    }

    /// Its id, such as `FR-004`.
    pub fn id(&self) -> Option<&str> {
        re!(r"^[A-Z]{1,4}-[0-9]+[a-z]?").find(&self.block.text).map(|id| id.as_str())
    }

    /// Its words without an id, a check box or Given/When/Then, short enough to quote.
    pub fn gist(&self, most: usize) -> String {
        let lead = re!(r"^(\[.\] *)?([A-Z]{1,4}-[0-9]+[a-z]?[:：]? *|[0-9]+(\.[0-9]+)+ +|(GIVEN|WHEN|THEN|AND) +)?");
        shorten(without_stop(&lead.replace(self.text, "")), most)
    }
}

pub struct Reading<'a> {
    pub package: &'a Package,
    pub language: Language,
    pub statements: Vec<Statement<'a>>,
    pub requirements: Vec<Requirement<'a>>,
    /// Whether the spec sets its requirements apart from its prose.
    has_rules: bool,
}

impl<'a> Reading<'a> {
    pub fn new(package: &'a Package, focus: Option<&Focus>, said: &'a [Said<'a>]) -> Self {
        let requirements = package.documents.iter().flat_map(requirements).collect();
        let mut reading =
            Self { package, language: package.language, statements: Vec::new(), requirements, has_rules: false };
        for document in &package.documents {
            let is_tasks = package.tasks().is_some_and(|tasks| tasks.path == document.path);
            reading.read(document, is_tasks.then_some(Zone::Tasks), focus);
        }
        for document in &package.context {
            reading.read(document, Some(Zone::Reference), focus);
        }
        reading.set_aside_inherited();
        reading.has_rules = package.format != Format::FreeForm || !reading.requirements.is_empty();
        for answer in said {
            reading.hear(answer);
        }
        reading
    }

    fn read(&mut self, document: &'a Document, fixed: Option<Zone>, focus: Option<&Focus>) {
        let (mut passage, mut section, mut labelled) = (0, self.statements.len(), None);
        let mut zones: Vec<Zone> = Vec::with_capacity(document.blocks.len());
        for block in &document.blocks {
            let parent = block.parent.map(|index| (&document.blocks[index], zones[index]));
            let inherited = parent.map_or(Zone::Binding, |(_, zone)| zone);
            let is_label = block.kind == Kind::Paragraph && is_label(document.line(block.first));
            if block.level().is_some() || is_label {
                labelled = zone_of(&block.text).filter(|_| is_label);
            }
            let zone = match block.kind {
                Kind::Code | Kind::Quote => Zone::Reference,
                Kind::Heading(1) => Zone::Binding,
                Kind::Heading(_) if matches!(inherited, Zone::Binding | Zone::Background) => {
                    zone_of(&block.text).unwrap_or(inherited)
                }
                _ if inherited != Zone::Binding && inherited != Zone::Background => inherited,
                _ => labelled.or_else(|| lead_zone(&block.text)).unwrap_or(inherited),
            };
            zones.push(zone);
            let in_scenario = parent.is_some_and(|(heading, _)| is_scenario(heading));
            if block.level().is_some() || !in_scenario && block.depth <= usize::from(block.kind == Kind::Item) {
                passage = self.statements.len();
            }
            if block.level().is_some_and(|level| level <= 3) {
                section = self.statements.len();
            }
            for (offset, text) in sentences(&block.text, block.kind) {
                let line = (block.first + block.text[..offset].matches('\n').count()).min(block.last);
                let last = line + text.matches('\n').count();
                self.statements.push(Statement {
                    document,
                    block,
                    line,
                    text,
                    words: words(text),
                    quantities: quantities(text),
                    zone: fixed.filter(|_| zone != Zone::Boilerplate).unwrap_or(zone),
                    passage,
                    section,
                    in_focus: (line..=last).any(|line| covers(focus, &document.path, line)),
                    answers: None,
                });
            }
        }
    }

    /// A MODIFIED block repeats the main spec. What it leaves as it was is not this change's to answer for.
    fn set_aside_inherited(&mut self) {
        let target = &self.package.target;
        let is_main = |it: &&Statement<'_>| it.document.path.contains("openspec/specs/") && it.zone == Zone::Reference;
        let old: HashSet<String> = self.statements.iter().filter(is_main).map(|it| squash(it.text)).collect();
        for statement in &mut self.statements {
            let is_delta = statement.block.is_prose() && target.capability(&statement.document.path).is_some();
            if is_delta && old.contains(&squash(statement.text)) {
                statement.zone = Zone::Reference;
            }
        }
    }

    /// Reads an answer as if it stood at its question's line.
    fn hear(&mut self, said: &'a Said<'a>) {
        let Some(document) = self.package.document(&said.question.path) else { return };
        let line = said.question.locate(document).unwrap_or(said.question.line);
        let Some(there) = self.statements.iter().rfind(|s| s.document.path == document.path && s.line <= line) else {
            return;
        };
        let (text, answers) = (said.text, Some(said.question));
        let heard =
            Statement { text, words: words(text), quantities: quantities(text), answers, line, ..there.clone() };
        self.statements.push(Statement { zone: Zone::Binding, in_focus: true, ..heard });
    }

    /// The spec's own statements, without other files, code and answers.
    pub fn own(&self) -> impl Iterator<Item = &Statement<'a>> {
        self.statements.iter().filter(|s| !matches!(s.zone, Zone::Reference | Zone::Boilerplate) && s.answers.is_none())
    }

    /// Whether a statement says what is to be built, and does not just describe or retell it.
    pub fn is_rule(&self, statement: &Statement<'_>) -> bool {
        if self.package.deltas().next().is_some() {
            self.package.target.capability(&statement.document.path).is_some()
        } else {
            !self.has_rules || self.package.format == Format::OpenSpec || statement.is_formal() || statement.is_story()
        }
    }

    /// The statements that hold `word`, in any inflection.
    pub fn naming(&self, word: &str) -> impl Iterator<Item = &Statement<'a>> {
        let stems: Vec<String> = words(word).into_iter().map(|word| word.stem).collect();
        self.statements.iter().filter(move |statement| {
            let mut rows = statement.words.windows(stems.len().max(1));
            rows.any(|row| row.iter().map(|word| &word.stem).eq(&stems))
        })
    }

    /// What a reader calls the place of a statement: its id, or its requirement or section in quotes.
    pub fn place(&self, statement: &Statement<'_>) -> Option<String> {
        if let Some(id) = statement.id() {
            return Some(id.to_owned());
        }
        let named = re!(
            r"(?i)^(?:requirement|user story|decision|决策|需求|D)\s*[0-9.]*\s*[:：–—-]\s*(.+?)(?:\s*\(priority.*)?$"
        );
        let own = Some(statement.block).filter(|block| !statement.is_story() || block.level().is_some());
        let mut headings = own.into_iter().chain(statement.document.ancestors(statement.block));
        headings.find_map(|heading| match named.captures(&heading.text) {
            Some(found) => Some(format!("“{}”", shorten(&found[1], 70))),
            None => re!("^(Requirement|需求) ?[0-9]+$").is_match(&heading.text).then(|| heading.text.clone()),
        })
    }

    /// Its place, or its own first words where it has none.
    pub fn place_or_words(&self, statement: &Statement<'_>) -> String {
        self.place(statement).unwrap_or_else(|| format!("“{}”", statement.gist(90)))
    }

    pub fn requirement_of(&self, statement: &Statement<'_>) -> Option<&Requirement<'a>> {
        self.requirements.iter().find(|it| it.document.path == statement.document.path && it.holds(statement.line))
    }

    /// The labels of entries that settle a question: scenario names, `Label: …`, `Q: … → A: …` and table rows.
    pub fn labels(&self) -> HashSet<String> {
        let lead = re!(
            r"(?i)^([A-Z]{1,4}-[0-9]+[:：] *)?(assumption: |open question: |not covered: |不作规定：|Q: |scenario: )?(when |当)?"
        );
        let blocks = self.package.documents.iter().chain(&self.package.context).flat_map(|document| &document.blocks);
        let mut labels = HashSet::new();
        for block in blocks.filter(|block| block.is_prose() || is_scenario(block)) {
            let text = squash(&block.text);
            let text = lead.replace(&text, "");
            let ends = re!(r"[:：] ?\S| \| | → | THEN ").find_iter(&text).take(3).map(|end| end.start());
            let whole = is_scenario(block).then_some(text.len());
            labels.extend(ends.chain(whole).map(|end| bare(without_stop(&text[..end]))));
        }
        labels
    }
}

fn is_scenario(block: &Block) -> bool {
    block.level().is_some() && re!(r"(?i)^(scenario|场景)").is_match(&block.text)
}

/// A bold line that acts as a heading, such as `**Non-Goals:**`.
fn is_label(line: &str) -> bool {
    re!(r"^(\*\*[^*]{2,40}\*\*[:：]?|[^.。:：]{2,30}[:：])\s*$").is_match(line)
}

pub fn zone_of(heading: &str) -> Option<Zone> {
    let heading = heading.to_lowercase();
    let heading = heading.trim_start_matches(|c: char| !c.is_alphabetic());
    let has = |names: &[&str]| names.iter().any(|name| heading.contains(name));
    let starts = |names: &[&str]| names.iter().any(|name| heading.starts_with(name));
    if re!(r"^(requirement|scenario|user story)( ?[0-9.]+| ?[:：])").is_match(heading)
        || starts(&["goals /", "goals and non", "目标 /"])
    {
        Some(Zone::Binding)
    } else if has(&[
        "out of scope",
        "out-of-scope",
        "non-goal",
        "non goal",
        "not in scope",
        "won't have",
        "非目标",
        "不在范围",
        "范围外",
        "不做",
    ]) || starts(&[
        "future",
        "removed requirements",
        "alternative",
        "rejected",
        "deferred",
        "excluded",
        "not included",
        "备选",
        "替代方案",
        "后续",
    ]) {
        Some(Zone::Excluded)
    } else if has(&["open question", "unresolved", "open issues", "待确认", "待定", "开放问题", "未决", "待解决"])
    {
        Some(Zone::OpenQuestions)
    } else if has(&[
        "checklist",
        "commit message",
        "execution flow",
        "execution status",
        "guidelines",
        "original draft",
    ]) {
        Some(Zone::Boilerplate)
    } else if starts(&["example", "reference", "clarifications", "glossary", "changelog", "示例", "参考", "术语"])
    {
        Some(Zone::Reference)
    } else if starts(&[
        "why",
        "problem",
        "background",
        "context",
        "motivation",
        "impact",
        "risks",
        "rationale",
        "current ",
        "背景",
        "动机",
        "影响",
        "风险",
    ]) {
        Some(Zone::Background)
    } else {
        None
    }
}

/// The zone that a paragraph's first words put it in.
fn lead_zone(text: &str) -> Option<Zone> {
    let background = re!(
        r"(?i)^(why this priority|independent test|rationale|objective|user story|input|as an? |status|version|created|feature branch|priority|理由)"
    );
    let excluded = re!(
        r"(?i)^(alternatives?( considered)?|rejected|out of scope|non-goals?|替代方案|对比方案|备选方案|备选)[^:：]{0,20}[:：]"
    );
    if background.is_match(text) {
        Some(Zone::Background)
    } else if re!(r"(?i)^(examples?|for example|e\.g\.|例如|示例)[:：,，]").is_match(text) {
        Some(Zone::Reference)
    } else {
        excluded.is_match(text).then_some(Zone::Excluded)
    }
}

/// The sentences of a block, each with its offset.
pub fn sentences(text: &str, kind: Kind) -> Vec<(usize, &str)> {
    let ends = re!(r"[.?!][ \n]+[A-Z`]|[。？！；]|\n(?:Given|When|Then|And|GIVEN|WHEN|THEN|AND) ");
    let mut starts = vec![0];
    for end in ends.find_iter(text).filter(|_| matches!(kind, Kind::Paragraph | Kind::Item)) {
        let before = &text[starts[starts.len() - 1].min(end.start())..end.start()];
        let is_open = before.matches('`').count() % 2 == 1 || before.matches('[').count() > before.matches(']').count();
        if (!is_open || before.len() > 600) && !["e.g", "i.e", "vs"].iter().any(|short| before.ends_with(short)) {
            starts.push(end.start() + end.as_str().chars().next().map_or(0, char::len_utf8));
        }
    }
    starts.push(text.len());
    let piece = |pair: &[usize]| {
        let raw = &text[pair[0]..pair[1]];
        (pair[0] + raw.len() - raw.trim_start().len(), raw.trim())
    };
    starts.windows(2).map(piece).filter(|(_, sentence)| !sentence.is_empty()).collect()
}
