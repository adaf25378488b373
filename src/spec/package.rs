//! A spec with everything that is read together with it.

use super::archived;
use super::document::Document;
use super::encoding::{Unreadable, decode};
use super::language::Language;
use super::layout::{self, Target};
use super::schema::{Part, Schema};
use super::sources::{self, Files};
use super::text::{digest, re};

pub use super::format::Format;

#[derive(Debug, Clone)]
pub struct Package {
    pub target: Target,
    pub format: Format,
    pub language: Language,
    /// The spec's own files, in reading order.
    pub documents: Vec<Document>,
    /// Main specs, sibling plans and the refined copy. They answer questions but raise none.
    pub context: Vec<Document>,
    /// Deltas of other open changes to the same capabilities.
    pub neighbours: Vec<Document>,
    pub files: Files,
    pub schema: Schema,
    /// A main spec as the base branch has it.
    pub base: Option<Vec<u8>>,
}

impl Package {
    pub fn new(target: Target, files: Files) -> Result<Self, Unreadable> {
        let schema = Schema::of(&target, &files);
        let Parsed {
            mut documents,
            mut context,
            neighbours,
        } = parse_files(&target, &schema, &files)?;
        if !files.keys().any(|path| target.holds(path)) {
            return Err(Unreadable::new(target.path(), "holds no spec file"));
        }
        documents.sort_by_key(|document| reading_order(&target, &schema, &document.path));
        if target.is_archived() {
            for main in &mut context {
                if let Some(delta) = documents.iter().find(|it| merges_into(&target, it, &main.path)) {
                    *main = archived::without_delta(main, delta);
                }
            }
        }
        let prose = documents
            .iter()
            .flat_map(|document| &document.blocks)
            .filter(|block| block.is_prose());
        let language = Language::of(prose.map(|block| block.text.as_str()));
        let format = Format::of(&target, &documents);
        Ok(Self {
            target,
            format,
            language,
            documents,
            context,
            neighbours,
            files,
            schema,
            base: None,
        }
        .with_sorted_context())
    }

    /// Drops what only Spec Kit has. The rest is in the order in which a model is given it while there is room.
    fn with_sorted_context(mut self) -> Self {
        let target = &self.target;
        if self.format != Format::SpecKit {
            self.context.retain(|it| !sources::is_for_spec_kit(target, &it.path));
            self.files.retain(|path, _| !sources::is_for_spec_kit(target, path));
        }
        self.context.sort_by_key(|it| {
            if target.holds(&it.path) {
                (0, it.text.len())
            } else if sources::annex_of(target, &it.path).is_some() {
                (2, 0)
            } else {
                (1, 0)
            }
        });
        self
    }

    /// The same spec with other contents.
    pub fn with_files(&self, files: Files) -> Result<Self, Unreadable> {
        Ok(Self {
            format: self.format,
            language: self.language,
            base: self.base.clone(),
            ..Self::new(self.target.clone(), files)?
        })
    }

    pub fn on_base(&self) -> Option<Self> {
        Self::of_file(self.target.path(), self.base.as_ref()?)
    }

    /// The whole main spec of one of a change's capabilities, as a spec of its own.
    pub fn whole_main_spec(&self, capability: &str) -> Option<Self> {
        let path = self.target.main_spec(capability)?;
        Self::of_file(&path, self.files.get(&path)?)
    }

    fn of_file(path: &str, bytes: &[u8]) -> Option<Self> {
        Self::new(Target::file(path), Files::from([(path.to_owned(), bytes.to_vec())])).ok()
    }

    /// The delta spec for the main spec at `path`.
    pub fn delta_for(&self, path: &str) -> Option<&Document> {
        self.documents.iter().find(|it| merges_into(&self.target, it, path))
    }

    /// The same spec, interviewed in `language` if one is set.
    pub fn speaking(self, language: Option<Language>) -> Self {
        Self {
            language: language.unwrap_or(self.language),
            ..self
        }
    }

    pub fn document(&self, path: &str) -> Option<&Document> {
        self.documents
            .iter()
            .chain(&self.context)
            .find(|document| document.path == path)
    }

    /// The documents that answers are written to.
    pub fn homes(&self) -> Vec<&Document> {
        self.documents
            .iter()
            .chain(self.document(&self.target.refined_path()))
            .collect()
    }

    pub fn is_own(&self, document: &Document) -> bool {
        self.documents.iter().any(|own| own.path == document.path)
    }

    /// The first of a change's files that plays `part`.
    pub fn part(&self, part: Part) -> Option<&Document> {
        self.target.as_change()?;
        self.documents.iter().find(|it| self.part_of(it) == Some(part))
    }

    /// Outside a change, a file's name alone tells.
    pub fn part_of(&self, document: &Document) -> Option<Part> {
        let name = self.target.relative(&document.path).unwrap_or(document.name());
        self.schema.part_of(name)
    }

    pub fn is_task_list(&self, document: &Document) -> bool {
        self.target.relative(&document.path).is_some() && self.part_of(document) == Some(Part::Tasks)
    }

    /// Where what belongs in `part` is written. The file may be new. A main spec takes all but tasks.
    pub fn path_for(&self, part: Part) -> Option<String> {
        if self.target.as_change().is_none() {
            return (part != Part::Tasks).then(|| self.target.path().to_owned());
        }
        let names = self.documents.iter().filter_map(|it| self.target.relative(&it.path));
        let name = self.schema.file_for(part, &names.collect::<Vec<_>>())?;
        Some(format!("{}/{name}", self.target.path()))
    }

    /// Each delta spec with its capability.
    pub fn deltas(&self) -> impl Iterator<Item = (&str, &Document)> {
        self.documents
            .iter()
            .filter_map(|document| Some((self.target.capability(&document.path)?, document)))
    }

    pub fn main_spec(&self, capability: &str) -> Option<&Document> {
        self.document(&self.target.main_spec(capability)?)
    }

    /// The feature's name.
    pub fn title(&self) -> String {
        if let Some((_, id)) = self.target.as_change() {
            return id.to_owned();
        }
        let heading = self
            .documents
            .iter()
            .flat_map(Document::headings)
            .find(|(_, block)| block.level() == Some(1));
        let prefix = re!(
            r"(?i)^((feature|technical|product|bugfix) |功能)?(specification|spec|requirements( document)?|capability|规格说明|规格|需求文档)\s*([:：–—-]\s*|$)"
        );
        let title = heading.map(|(_, block)| {
            prefix
                .replace(&block.text, "")
                .trim()
                .trim_end_matches(" Specification")
                .replace('\n', " ")
        });
        let home = layout::file_name(layout::folder(self.target.path()).trim_end_matches('/'));
        let fallback = if home.is_empty() {
            layout::file_name(self.target.path())
        } else {
            home
        };
        title
            .filter(|title| !title.is_empty() && !title.starts_with('['))
            .unwrap_or_else(|| fallback.to_owned())
    }

    /// Changes whenever the text of the spec does.
    pub fn digest(&self) -> String {
        digest(self.documents.iter().map(|document| &document.text))
    }
}

/// A spec's files, by the fields of [`Package`] that they go to.
struct Parsed {
    documents: Vec<Document>,
    context: Vec<Document>,
    neighbours: Vec<Document>,
}

/// Only the spec's own files and its refined copy have to be readable.
fn parse_files(target: &Target, schema: &Schema, files: &Files) -> Result<Parsed, Unreadable> {
    let (mut documents, mut context, mut neighbours) = (Vec::new(), Vec::new(), Vec::new());
    for (path, bytes) in files {
        let parse = || decode(path, bytes).map(|text| Document::parse(path, text));
        if reading_order(target, schema, path).is_some() {
            documents.push(parse()?);
        } else if *path == target.refined_path() {
            context.push(parse()?);
        } else if sources::is_for_spec_kit(target, path) {
            context.extend(parse().ok());
        } else if path.ends_with(".md") && !path.contains("openspec/schemas/") {
            let list = if path.contains("openspec/changes/") && !target.holds(path) {
                &mut neighbours
            } else {
                &mut context
            };
            list.extend(parse().ok());
        }
    }
    Ok(Parsed {
        documents,
        context,
        neighbours,
    })
}

fn merges_into(target: &Target, delta: &Document, main: &str) -> bool {
    let path = target.capability(&delta.path).and_then(|name| target.main_spec(name));
    path.as_deref() == Some(main)
}

fn reading_order(target: &Target, schema: &Schema, path: &str) -> Option<usize> {
    if path == target.path() {
        return Some(0);
    }
    schema.reading_order(target.relative(path)?)
}
