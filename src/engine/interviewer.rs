//! One spec, and what there is to work on it with.

use super::survey::Surveyor;
use crate::analyzer::Analyses;
use crate::config::Config;
use crate::model::jobs::brief::Brief;
use crate::model::{Reach, Session};
use crate::openspec::{NotRun, Report, Validator};
use crate::repository::{Repository, Result, Tree};
use crate::spec::document::Document;
use crate::spec::package::Package;
use crate::store::Cache;

#[derive(Clone, Copy)]
pub struct Interviewer<'a> {
    pub package: &'a Package,
    pub config: &'a Config,
    pub repository: &'a dyn Repository,
    pub model: Option<&'a Session<'a>>,
    pub validator: &'a Validator,
    /// Where the validator's verdicts are kept.
    pub cache: Option<Cache<'a>>,
    /// Where the analyses of `package` are kept.
    pub analyses: Option<&'a Analyses>,
}

#[derive(Debug, Clone, Default)]
pub enum Validation {
    /// The spec is in another layout.
    #[default]
    NotOpenSpec,
    Done(Report),
    NotRun(NotRun),
}

impl<'a> Interviewer<'a> {
    pub fn keeping(self, analyses: &'a Analyses) -> Self {
        let analyses = Some(analyses);
        Self { analyses, ..self }
    }

    pub(super) fn surveyor(&self) -> Surveyor<'a> {
        Surveyor {
            package: self.package,
            config: self.config,
            analyses: self.analyses,
        }
    }

    pub async fn validate(&self) -> Validation {
        self.validate_as(self.package).await
    }

    pub(super) async fn validate_as(&self, package: &Package) -> Validation {
        if package.target.openspec_root().is_none() {
            return Validation::NotOpenSpec;
        }
        let verdict = self.validator.check(package, &self.config.openspec, self.cache).await;
        verdict.map_or_else(Validation::NotRun, Validation::Done)
    }

    /// The repository, if there is a model and it may look things up.
    pub(super) fn open_to_the_model(&self) -> Option<&'a dyn Repository> {
        let session = self.model?;
        (session.model.reach == Reach::Repository).then_some(self.repository)
    }

    pub(super) async fn tree(&self) -> Result<Option<&'a Tree>> {
        match self.open_to_the_model() {
            Some(repository) => repository.tree().await,
            None => Ok(None),
        }
    }

    pub(super) fn brief<'f>(&self, facts: &'f [Document]) -> Brief<'f>
    where
        'a: 'f,
    {
        Brief {
            package: self.package,
            facts,
            root: self.repository.root(),
            guidance: &self.config.guidance,
            language: self.config.model_language(),
        }
    }
}
