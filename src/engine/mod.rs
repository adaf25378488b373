//! The three steps of every interview, with or without a model: ask, judge a reply, write back.

mod ask;
mod judge;
mod write;

pub use write::Written;

use crate::config::Config;
use crate::model::Session;
use crate::model::brief::Brief;
use crate::openspec::{NotRun, Report, Validator};
use crate::spec::document::Document;
use crate::spec::package::Package;
use crate::store::Store;

/// One spec, and what there is to work on it with.
#[derive(Clone, Copy)]
pub struct Engine<'a> {
    pub package: &'a Package,
    pub config: &'a Config,
    /// Files about the project. Only a model and `decide` read them.
    pub facts: &'a [Document],
    pub model: Option<&'a Session<'a>>,
    pub validator: &'a Validator,
    /// The store and installation that verdicts are cached in.
    pub cache: Option<(&'a Store, u64)>,
}

impl<'a> Engine<'a> {
    pub fn brief(&self) -> Brief<'a> {
        let facts = if self.model.is_some_and(|session| session.model.specs_only) {
            &[]
        } else {
            self.facts
        };
        Brief {
            package: self.package,
            facts,
            guidance: &self.config.guidance,
            language: self.config.language(),
        }
    }

    /// OpenSpec's verdict; none for a spec in another layout.
    pub async fn check(&self) -> Option<Result<Report, NotRun>> {
        self.package.target.as_change()?;
        Some(
            self.validator
                .check(self.package, &self.config.openspec, self.cache)
                .await,
        )
    }
}
