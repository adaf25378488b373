//! What one pass works with.

use super::change::Change;
use super::early::EarlyRun;
use crate::config::Config;
use crate::engine::Interviewer;
use crate::github::Repo;
use crate::model::Session;
use crate::openspec::Validator;
use crate::repository::AtCommit;
use crate::spec::package::Package;
use crate::store::{Cache, Store};

pub struct Tools<'a> {
    pub repo: &'a Repo,
    /// The files at the head.
    pub files: AtCommit<'a>,
    pub model: Option<Session<'a>>,
    pub validator: &'a Validator,
    pub cache: Option<Cache<'a>>,
    pub store: &'a Store,
    pub woken_at: i64,
    /// What ended the passes before this one.
    pub earlier: &'a [Change],
    pub early: &'a EarlyRun,
}

impl Tools<'_> {
    pub fn interviewer<'a>(&'a self, config: &'a Config, package: &'a Package) -> Interviewer<'a> {
        Interviewer {
            package,
            config,
            repository: &self.files,
            model: self.model.as_ref(),
            validator: self.validator,
            cache: self.cache,
            analyses: None,
        }
    }
}
