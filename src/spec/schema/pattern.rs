//! A path or a glob in a schema, which starts at the change's folder.

use crate::spec::layout::is_contained;
use globset::{GlobBuilder, GlobSet, GlobSetBuilder};

const MAX_BYTES: usize = 200;

#[derive(Debug, Clone)]
pub struct Pattern {
    text: String,
    /// None for a plain path.
    glob: Option<GlobSet>,
}

impl Pattern {
    pub fn file(name: &str) -> Self {
        Self {
            text: name.to_owned(),
            glob: None,
        }
    }

    /// None if it is no valid glob, or could lead out of the change.
    pub fn parse(given: &str) -> Option<Self> {
        let parts: Vec<&str> = given.split(['/', '\\']).filter(|it| !matches!(*it, "" | ".")).collect();
        let text = parts.join("/");
        let is_absolute = given.starts_with(['/', '\\']) || given.contains(':');
        if is_absolute || !is_contained(&text) || text.len() > MAX_BYTES || text.contains(char::is_control) {
            return None;
        }
        if !text.contains(['*', '?', '[', '{']) {
            return Some(Self::file(&text));
        }
        let glob = GlobBuilder::new(&text).literal_separator(true).build().ok()?;
        let glob = Some(GlobSetBuilder::new().add(glob).build().ok()?);
        Some(Self { text, glob })
    }

    /// As in OpenSpec, a glob passes over hidden files.
    pub fn matches(&self, name: &str) -> bool {
        match &self.glob {
            Some(glob) => glob.is_match(name) && !name.split('/').any(|part| part.starts_with('.')),
            None => self.text.eq_ignore_ascii_case(name),
        }
    }

    /// The one file that it names, unless it is a glob.
    pub fn as_file(&self) -> Option<&str> {
        self.glob.is_none().then_some(self.text.as_str())
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}
