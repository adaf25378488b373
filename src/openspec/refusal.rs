//! Which file or change is behind a refusal to archive. The CLI names only a capability.

use super::reading::gist;
use super::report::Report;
use super::stacked::Wait;
use crate::messages::message;
use crate::spec::document::Document;
use crate::spec::package::Package;

const REBUILT: &str = "Validation errors in rebuilt spec for ";

/// A refusal that is about one of the change's capabilities.
pub struct Refusal<'a> {
    package: &'a Package,
    capability: &'a str,
    delta: &'a Document,
    text: &'a str,
}

impl<'a> Refusal<'a> {
    pub fn read(package: &'a Package, text: &'a str) -> Option<Self> {
        let subject = text.strip_prefix(REBUILT).unwrap_or(text);
        let is_named = |name: &str| {
            subject
                .strip_prefix(name)
                .is_some_and(|rest| rest.starts_with([' ', ':']))
        };
        let named = package.deltas().filter(|(name, _)| is_named(name));
        let (capability, delta) = named.max_by_key(|(name, _)| name.len())?;
        Some(Self {
            package,
            capability,
            delta,
            text,
        })
    }

    /// The main spec, if the merged text was invalid: only a verdict on it alone shows whose fault that is.
    pub fn suspect(&self) -> Option<Package> {
        let is_of_the_merged_text = self.text.starts_with(REBUILT);
        is_of_the_merged_text.then(|| self.package.whole_main_spec(self.capability))?
    }

    /// The cause and the next step, and then the CLI's words. `suspect` is the verdict on `Self::suspect`.
    pub fn explain(&self, suspect: Option<&Report>, waits: &[Wait<'_>]) -> String {
        let (language, delta) = (self.package.language, &self.delta.path);
        let main = self.package.target.main_spec(self.capability).unwrap_or_default();
        let has_main = self.package.files.contains_key(&main);
        let is_awaited = |wait: &&Wait<'_>| {
            let is_quoted = self.text.contains(&format!("Requirement: {}\"", wait.requirement));
            wait.capability == self.capability && (is_quoted || !has_main)
        };
        let cause = if let Some(wait) = waits.iter().find(is_awaited) {
            message!(language, "cause-waits", id = wait.earlier)
        } else if self.blames_the_main_spec(suspect) {
            message!(language, "cause-main-spec", main)
        } else if has_main {
            message!(language, "cause-no-merge", delta, main)
        } else if self.text.contains("target spec does not exist") {
            message!(language, "cause-no-main-spec", delta, main)
        } else {
            message!(language, "cause-delta", delta)
        };
        message!(language, "cause-and-words", cause, words = self.text)
    }

    fn blames_the_main_spec(&self, suspect: Option<&Report>) -> bool {
        let mut faults = suspect.into_iter().flat_map(Report::failures);
        self.text.contains("target spec is structurally invalid")
            || faults.any(|issue| issue.level == "ERROR" && self.text.contains(gist(&issue.message)))
    }
}
