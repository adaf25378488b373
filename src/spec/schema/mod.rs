//! The files that make up an OpenSpec change, and the part that each plays. Names start at the change's folder.

mod find;
mod pattern;
#[cfg(test)]
mod tests;

pub use find::Fault;

use super::file_kind::is_prose;
use super::layout::Target;
use super::sources::Files;
use find::{Artifact, Declared};
use pattern::Pattern;

/// What a file beside the delta specs is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Proposal,
    Design,
    Tasks,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Proposal, Self::Design, Self::Tasks];

    /// The id of its artifact in the built-in schema.
    fn id(self) -> &'static str {
        match self {
            Self::Proposal => "proposal",
            Self::Design => "design",
            Self::Tasks => "tasks",
        }
    }

    /// Its file in the built-in schema.
    pub fn usual_file(self) -> String {
        format!("{}.md", self.id())
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    BuiltIn,
    Project,
    /// Every Markdown file counts as an artifact, and none is started.
    Unknown(Fault),
}

#[derive(Debug, Clone)]
pub struct Schema {
    pub origin: Origin,
    artifacts: Vec<Artifact>,
    task_lists: Vec<Pattern>,
}

impl Schema {
    /// What is no change has the built-in one.
    pub fn of(target: &Target, files: &Files) -> Self {
        match find::declared(target, files) {
            Ok(Some(declared)) => Self::of_project(declared),
            Ok(None) => Self::built_in(),
            Err(fault) => Self::unknown(fault),
        }
    }

    fn built_in() -> Self {
        let artifact = |part: Part| Artifact {
            id: part.id().to_owned(),
            files: Pattern::file(&part.usual_file()),
        };
        Self {
            origin: Origin::BuiltIn,
            artifacts: Part::ALL.map(artifact).into(),
            task_lists: ["tasks.md", "task.md"].map(Pattern::file).into(),
        }
    }

    fn of_project(Declared { artifacts, tracks }: Declared) -> Self {
        let tasks = tracks.or_else(|| named(&artifacts, Part::Tasks).cloned());
        Self {
            origin: Origin::Project,
            artifacts,
            task_lists: tasks.into_iter().collect(),
        }
    }

    fn unknown(fault: Fault) -> Self {
        let mut schema = Self::built_in();
        schema.origin = Origin::Unknown(fault);
        let rest = Pattern::parse("**/*.md").map(|files| Artifact {
            id: String::new(),
            files,
        });
        schema.artifacts.extend(rest);
        schema
    }

    /// None for a file that is no artifact. OpenSpec reads `specs/` under every schema.
    pub fn reading_order(&self, name: &str) -> Option<usize> {
        if self.is_task_list(name) {
            Some(0)
        } else if is_among_deltas(name) && is_prose(name) {
            Some(usize::MAX)
        } else {
            let position = self.artifacts.iter().position(|it| it.files.matches(name))?;
            Some(position + 1)
        }
    }

    /// Whether a delta spec may be started.
    pub fn has_deltas(&self) -> bool {
        self.origin != Origin::Project || self.artifacts.iter().any(|it| is_among_deltas(it.files.text()))
    }

    /// None for a delta spec, and for a file that is no artifact.
    pub fn part_of(&self, name: &str) -> Option<Part> {
        if self.is_task_list(name) {
            Some(Part::Tasks)
        } else if is_among_deltas(name) {
            None
        } else if self.proposal().is_some_and(|files| files.matches(name)) {
            Some(Part::Proposal)
        } else {
            self.reading_order(name).map(|_| Part::Design)
        }
    }

    /// The file that takes what belongs in `part`: one of those `present`, or a new one that the schema names.
    pub fn file_for<'a>(&'a self, part: Part, present: &[&'a str]) -> Option<&'a str> {
        let existing = |files: &Pattern| present.iter().copied().find(|it| is_prose(it) && files.matches(it));
        let any = |files: &'a Pattern| existing(files).or_else(|| self.new_file(files));
        match part {
            Part::Tasks => {
                let found = self.task_lists.iter().find_map(existing);
                found.or_else(|| self.new_file(self.task_lists.first()?))
            }
            Part::Design => named(&self.artifacts, part)
                .and_then(any)
                .or_else(|| self.before_tasks().into_iter().rev().find_map(existing))
                .or_else(|| self.file_for(Part::Proposal, present)),
            Part::Proposal => {
                let is_for_notes = |name: &&str| is_prose(name) && self.part_of(name) == Some(Part::Design);
                self.proposal()
                    .and_then(any)
                    .or_else(|| present.iter().copied().find(is_for_notes))
                    .or_else(|| self.file_for(Part::Tasks, present))
                    .or_else(|| present.iter().copied().find(|it| is_prose(it)))
            }
        }
    }

    fn new_file<'a>(&self, files: &'a Pattern) -> Option<&'a str> {
        let is_known = !matches!(self.origin, Origin::Unknown(_));
        files.as_file().filter(|name| is_known && is_prose(name))
    }

    fn is_task_list(&self, name: &str) -> bool {
        self.task_lists.iter().any(|files| files.matches(name))
    }

    fn proposal(&self) -> Option<&Pattern> {
        let mut all = self.artifacts.iter().map(|it| &it.files);
        named(&self.artifacts, Part::Proposal).or_else(|| all.find(|files| self.takes_notes(files)))
    }

    /// The artifacts that plan the work. Those after the task list report on it.
    fn before_tasks(&self) -> Vec<&Pattern> {
        let all = self.artifacts.iter().map(|it| &it.files);
        all.take_while(|files| !self.is_task_list(files.text()))
            .filter(|files| self.takes_notes(files))
            .collect()
    }

    fn takes_notes(&self, files: &Pattern) -> bool {
        let text = files.text();
        is_prose(text) && !is_among_deltas(text) && !self.is_task_list(text)
    }
}

/// The artifact with the part's usual id or file.
fn named(artifacts: &[Artifact], part: Part) -> Option<&Pattern> {
    let is_it = |it: &&Artifact| it.id == part.id() || it.files.text() == part.usual_file();
    artifacts.iter().find(is_it).map(|it| &it.files)
}

fn is_among_deltas(name: &str) -> bool {
    name.to_lowercase().starts_with("specs/")
}
