//! A spec read as statements: what each says, where it stands and how much it binds.

mod outline;
mod split;
mod statement;

pub use outline::is_scenario;
pub use statement::Statement;

use crate::interview::answer::Answer;
use crate::spec::changes::{Focus, covers};
use crate::spec::document::Document;
use crate::spec::language::Language;
use crate::spec::package::{Format, Package};
use crate::spec::quantity::quantities;
use crate::spec::requirement::{Requirement, requirements};
use crate::spec::text::squash;
use crate::spec::words::words;
use crate::spec::zone::Zone;
use std::collections::HashSet;

/// With more rules than this, one of them may answer a question in words that the question does not use.
const FEW_RULES: usize = 20;

pub struct Reading<'a> {
    pub package: &'a Package,
    pub language: Language,
    pub statements: Vec<Statement<'a>>,
    pub requirements: Vec<Requirement<'a>>,
}

impl<'a> Reading<'a> {
    pub fn new(package: &'a Package, focus: Option<&Focus>, answers: &'a [Answer]) -> Self {
        let requirements = package.documents.iter().flat_map(requirements).collect();
        let mut reading = Self {
            package,
            language: package.language,
            statements: Vec::new(),
            requirements,
        };
        for document in &package.documents {
            let is_tasks = package.is_task_list(document);
            reading.read(document, is_tasks.then_some(Zone::Tasks), focus);
        }
        for document in &package.context {
            reading.read(document, Some(Zone::Reference), focus);
        }
        reading.set_aside_inherited();
        for answer in answers.iter().filter(|answer| answer.is_firm()) {
            reading.read_answer(answer);
        }
        reading
    }

    /// Adds a document's statements. With a `fixed` zone, all but its boilerplate is in that one.
    fn read(&mut self, document: &'a Document, fixed: Option<Zone>, focus: Option<&Focus>) {
        let (mut passage, mut section) = (0, self.statements.len());
        let part = self.package.part_of(document);
        for (block, zone) in document.blocks.iter().zip(outline::zones(document)) {
            if outline::opens_passage(document, block) {
                passage = self.statements.len();
            }
            if outline::opens_section(block) {
                section = self.statements.len();
            }
            let zone = fixed.filter(|_| zone != Zone::Boilerplate).unwrap_or(zone);
            for (line, text) in split::split(block) {
                let last = line + text.matches('\n').count();
                self.statements.push(Statement {
                    document,
                    part,
                    block,
                    line,
                    text,
                    words: words(text),
                    quantities: quantities(text),
                    zone,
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
    fn read_answer(&mut self, answer: &'a Answer) {
        let question = &answer.question;
        let Some(document) = self.package.document(&question.path) else {
            return;
        };
        let line = question.locate(document).unwrap_or(question.line);
        let Some(there) = self
            .statements
            .iter()
            .rfind(|it| it.document.path == document.path && it.line <= line)
        else {
            return;
        };
        let text = split::first_piece(&answer.text).trim_end();
        let statement = Statement {
            line,
            text,
            words: words(text),
            quantities: quantities(text),
            zone: Zone::Binding,
            in_focus: true,
            answers: Some(question),
            ..there.clone()
        };
        self.statements.push(statement);
    }

    /// The spec's own statements, without other files, code and answers.
    pub fn own(&self) -> impl Iterator<Item = &Statement<'a>> {
        self.statements
            .iter()
            .filter(|it| !matches!(it.zone, Zone::Reference | Zone::Boilerplate) && it.answers.is_none())
    }

    /// Whether a statement says what is to be built, and does not just describe or retell it.
    pub fn is_rule(&self, statement: &Statement<'_>) -> bool {
        if self.package.deltas().next().is_some() {
            return self.package.target.capability(&statement.document.path).is_some();
        }
        !self.sets_rules_apart() || statement.is_formal() || statement.is_story()
    }

    /// Whether it says so much that finding no answer by words is weak evidence of a gap.
    pub fn is_detailed(&self) -> bool {
        self.own()
            .filter(|it| it.is_binding_prose() && self.is_rule(it))
            .count()
            > FEW_RULES
    }

    /// Whether a spec without deltas has requirements that are distinct from its prose.
    fn sets_rules_apart(&self) -> bool {
        match self.package.format {
            Format::OpenSpec => false,
            Format::FreeForm => !self.requirements.is_empty(),
            Format::SpecKit | Format::Kiro => true,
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

    pub fn requirement_of(&self, statement: &Statement<'_>) -> Option<&Requirement<'a>> {
        self.requirements
            .iter()
            .find(|it| it.document.path == statement.document.path && it.holds(statement.line))
    }
}
