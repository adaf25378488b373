//! The text that goes to the provider. `docs/models.md` lists it for users.

use crate::interview::thread::Thread;
use crate::model::block::block;
use crate::spec::document::Document;

use crate::spec::package::Package;
use crate::spec::requirement::requirements;
use crate::spec::schema::{Origin, Part};
use crate::spec::secrets::holds_secret;

const CONTEXT_BYTES: usize = 60_000;

/// What every job knows.
#[derive(Clone, Copy)]
pub struct Brief<'a> {
    pub package: &'a Package,
    /// Files about the project, most useful first.
    pub facts: &'a [Document],
    /// What stands before a path from the repository's top.
    pub root: &'a str,
    pub guidance: &'a str,
    /// The language that the repository's settings fix.
    pub language: Option<&'a str>,
}

impl Brief<'_> {
    pub fn opening(&self) -> String {
        let language = self.language.unwrap_or("the language of the spec");
        format!(
            "Layout: {:?}\nWrite in: {language}\n\n{}{}",
            self.package.format,
            self.parts_of_the_change(),
            block("guidance", "", self.guidance)
        )
    }

    /// The prompts name the files of OpenSpec's built-in schema.
    fn parts_of_the_change(&self) -> String {
        if self.package.schema.origin == Origin::BuiltIn {
            return String::new();
        }
        let line = |part: Part| {
            let path = self.package.path_for(part);
            format!(
                "{}: {}\n",
                part.usual_file(),
                path.as_deref().unwrap_or("none, so add nothing for it")
            )
        };
        format!(
            "This change has a schema of its own. These files take the place of the usual ones:\n{}",
            block("files", "", &Part::ALL.map(line).concat())
        )
    }

    /// The files around the spec that fit `budget`. One that does not fit is named, never cut.
    pub fn context(&self, budget: usize) -> String {
        let (mut text, mut left_out) = (String::new(), Vec::new());
        for document in self
            .package
            .context
            .iter()
            .chain(self.facts)
            .filter(|document| !holds_secret(&document.text))
        {
            if text.len() + document.text.len() <= budget.min(CONTEXT_BYTES) {
                text += &block("context", &document.path, &document.text);
            } else {
                let touched = self.touched(document);
                if text.len() + touched.len() <= budget.min(CONTEXT_BYTES) {
                    text += &block("context-excerpt", &document.path, &touched);
                }
                left_out.push(document.path.as_str());
            }
        }
        text + &block("not-shown", "", &left_out.join("\n"))
    }

    /// The requirements of a main spec that the change names.
    fn touched(&self, main: &Document) -> String {
        let names: Vec<String> = self
            .package
            .documents
            .iter()
            .flat_map(requirements)
            .map(|requirement| requirement.name)
            .collect();
        let named = requirements(main)
            .into_iter()
            .filter(|requirement| names.contains(&requirement.name));
        named
            .flat_map(|requirement| requirement.first..=requirement.last)
            .map(|line| format!("{}\n", main.line(line)))
            .collect()
    }

    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        self.package
            .documents
            .iter()
            .chain(&self.package.context)
            .chain(self.facts)
    }

    /// Everything that could already answer a question.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.documents().map(|document| document.text.as_str())
    }
}

/// The questions asked so far, and what each came to.
pub fn history(threads: &[Thread]) -> String {
    let entry = |thread: &Thread| {
        let outcome = match thread.answer() {
            Some(answer) => format!("{:?}: {}", answer.firmness, answer.text),
            None if thread.is_settled() => "Closed without an answer".into(),
            None => "Still waiting for an answer".into(),
        };
        format!("[{}] {}\n{outcome}\n\n", thread.question.id, thread.question.question)
    };
    block("asked", "", &threads.iter().map(entry).collect::<String>())
}

/// `documents` as parts of at most `budget` bytes, split between sections where that is possible.
pub fn parts<'a>(documents: impl IntoIterator<Item = &'a Document>, budget: usize) -> Vec<String> {
    let mut parts = vec![String::new()];
    for document in documents {
        for piece in pieces(document, budget) {
            match parts.last_mut() {
                Some(part) if part.is_empty() || part.len() + piece.len() <= budget => {
                    *part += &block("spec", &document.path, &piece)
                }
                _ => parts.push(block("spec", &document.path, &piece)),
            }
        }
    }
    parts
}

fn pieces(document: &Document, budget: usize) -> Vec<String> {
    let (mut pieces, mut piece, mut section_start) = (Vec::new(), String::new(), 0);
    for (number, line) in document.numbered() {
        if document
            .block_at(number)
            .is_some_and(|block| block.level().is_some() && block.first == number)
        {
            section_start = piece.len();
        }
        if piece.len() + line.len() > budget && !piece.is_empty() {
            let rest = piece.split_off(if section_start > 0 { section_start } else { piece.len() });
            pieces.push(std::mem::replace(&mut piece, rest));
            section_start = 0;
        }
        piece = piece + line + "\n";
    }
    pieces.push(piece);
    pieces
}
