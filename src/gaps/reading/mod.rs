//! A spec read as statements: what each says, where it stands and how much it binds.

mod statement;
mod zone;

pub use statement::{Statement, sentences};
pub use zone::{Zone, zone_of};

use super::Said;
use crate::spec::changes::{Focus, covers};
use crate::spec::document::{Block, Document, Kind};
use crate::spec::language::Language;
use crate::spec::package::{Format, Package};
use crate::spec::quantity::quantities;
use crate::spec::requirement::{Requirement, requirements};
use crate::spec::text::{bare, re, shorten, squash, without_stop};
use crate::spec::words::words;
use statement::pieces;
use std::collections::HashSet;
use zone::{is_label, lead_zone};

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
        let mut reading = Self {
            package,
            language: package.language,
            statements: Vec::new(),
            requirements,
            has_rules: false,
        };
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
            let (mut line, mut counted) = (block.first, 0);
            for (offset, text) in sentences(&block.text, block.kind).into_iter().flat_map(pieces) {
                line = (line + block.text[counted..offset].matches('\n').count()).min(block.last);
                counted = offset;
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
        let old: HashSet<String> = self
            .statements
            .iter()
            .filter(is_main)
            .map(|it| squash(it.text))
            .collect();
        for statement in &mut self.statements {
            let is_delta = statement.block.is_prose() && target.capability(&statement.document.path).is_some();
            if is_delta && old.contains(&squash(statement.text)) {
                statement.zone = Zone::Reference;
            }
        }
    }

    /// Reads an answer as if it stood at its question's line.
    fn hear(&mut self, said: &'a Said<'a>) {
        let Some(document) = self.package.document(&said.question.path) else {
            return;
        };
        let line = said.question.locate(document).unwrap_or(said.question.line);
        let Some(there) = self
            .statements
            .iter()
            .rfind(|s| s.document.path == document.path && s.line <= line)
        else {
            return;
        };
        let (text, answers) = (
            pieces((0, said.text)).next().map_or("", |(_, first)| first),
            Some(said.question),
        );
        let heard = Statement {
            text,
            words: words(text),
            quantities: quantities(text),
            answers,
            line,
            ..there.clone()
        };
        self.statements.push(Statement {
            zone: Zone::Binding,
            in_focus: true,
            ..heard
        });
    }

    /// The spec's own statements, without other files, code and answers.
    pub fn own(&self) -> impl Iterator<Item = &Statement<'a>> {
        self.statements
            .iter()
            .filter(|s| !matches!(s.zone, Zone::Reference | Zone::Boilerplate) && s.answers.is_none())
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
            None => re!("^(Requirement|需求) ?[0-9]+$")
                .is_match(&heading.text)
                .then(|| heading.text.clone()),
        })
    }

    pub fn requirement_of(&self, statement: &Statement<'_>) -> Option<&Requirement<'a>> {
        self.requirements
            .iter()
            .find(|it| it.document.path == statement.document.path && it.holds(statement.line))
    }

    /// The labels of entries that settle a question: scenario names, `Label: …`, `Q: … → A: …` and table rows.
    pub fn labels(&self) -> HashSet<String> {
        let lead = re!(
            r"(?i)^([A-Z]{1,4}-[0-9]+[:：] *)?(assumption: |open question: |not covered: |不作规定：|Q: |scenario: )?(when |当)?"
        );
        let blocks = self
            .package
            .documents
            .iter()
            .chain(&self.package.context)
            .flat_map(|document| &document.blocks);
        let mut labels = HashSet::new();
        for block in blocks.filter(|block| block.is_prose() || is_scenario(block)) {
            let text = squash(&block.text);
            let text = lead.replace(&text, "");
            let ends = re!(r"[:：] ?\S| \| | → | THEN ")
                .find_iter(&text)
                .take(3)
                .map(|end| end.start());
            let whole = is_scenario(block).then_some(text.len());
            labels.extend(ends.chain(whole).map(|end| bare(without_stop(&text[..end]))));
        }
        labels
    }
}

fn is_scenario(block: &Block) -> bool {
    block.level().is_some() && re!(r"(?i)^(scenario|场景)").is_match(&block.text)
}
