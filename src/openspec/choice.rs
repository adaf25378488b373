//! Which version of the CLI a spec calls for, and why.

use crate::config::npm::{Dependency, Range, Wish};
use crate::config::{OpenSpec, Pin};
use crate::messages::message;
use crate::spec::language::Language;
use crate::spec::text::shorten;

const DEFAULT_VERSION: &str = "1.13.2";

pub struct Choice<'a> {
    exact: Option<&'a Pin>,
    range: Option<Range>,
    dependency: Option<&'a Dependency>,
}

impl<'a> Choice<'a> {
    /// For the `openspec/` in `root`. A pin in the settings comes before the repository's dependency.
    pub fn new(wanted: &'a OpenSpec, root: &str) -> Self {
        let dependency = wanted.dependencies.get(root).filter(|_| wanted.version.is_none());
        let (exact, range) = match dependency.map(|it| &it.wish) {
            Some(Wish::Exact(version)) => (Some(version), None),
            Some(Wish::Loose(text)) => (None, Range::parse(text)),
            Some(Wish::Foreign) | None => (wanted.version.as_ref(), None),
        };
        Self {
            exact,
            range,
            dependency,
        }
    }

    pub fn is_free(&self) -> bool {
        self.exact.is_none() && self.range.is_none()
    }

    pub fn accepts(&self, version: &str) -> bool {
        self.exact.is_none_or(|exact| exact.as_str() == version)
            && self.range.as_ref().is_none_or(|range| range.contains(version))
    }

    /// Always X.Y.Z. A range that leaves out the default gets its lowest version, which its author once had.
    pub fn version_to_install(&self) -> String {
        let narrow = self.range.as_ref().filter(|range| !range.contains(DEFAULT_VERSION));
        self.exact
            .map(|exact| exact.as_str().to_owned())
            .or_else(|| narrow?.lowest())
            .unwrap_or_else(|| DEFAULT_VERSION.to_owned())
    }

    /// Why `version` was chosen, if the repository's dependency had a say.
    pub fn reason(&self, language: Language, version: &str) -> Option<String> {
        let Dependency { file, wish } = self.dependency?;
        Some(match wish {
            Wish::Exact(_) => message!(language, "cause-version-named", version, file),
            Wish::Loose(text) => message!(
                language,
                "cause-version-loose",
                version,
                file,
                range = shorten(text, 40)
            ),
            Wish::Foreign => message!(language, "cause-version-foreign", version, file),
        })
    }
}
