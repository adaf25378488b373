//! The validator and the model, as the local commands use them.

use super::project::Project;
use super::style::{progress, tell};
use crate::engine::Interviewer;
use crate::messages::message;
use crate::model::{Model, Session};
use crate::openspec::Validator;
use crate::settings::Settings;
use crate::spec::language::Language;
use crate::spec::package::Package;
use crate::store::{LOCAL, Store};

pub struct Tools {
    pub validator: Validator,
    /// The store caches the model's replies.
    model: Option<(Model, Store)>,
}

impl Tools {
    pub async fn new(settings: &Settings) -> anyhow::Result<Self> {
        let model = match Model::from_settings(settings)? {
            Some(model) => Some((model, Store::open(settings).await?)),
            None => None,
        };
        Ok(Self {
            validator: Validator::new(settings),
            model,
        })
    }

    pub fn session(&self) -> Option<Session<'_>> {
        self.model
            .as_ref()
            .map(|(model, store)| Session::new(model, store.cache(LOCAL), None).showing(progress))
    }

    pub fn interviewer<'a>(
        &'a self,
        project: &'a Project,
        package: &'a Package,
        model: Option<&'a Session<'a>>,
    ) -> Interviewer<'a> {
        let (config, repository) = (&project.config, &project.files);
        Interviewer {
            package,
            config,
            repository,
            model,
            validator: &self.validator,
            cache: None,
            analyses: None,
        }
    }
}

pub fn warn_of_failure(session: Option<&Session<'_>>) {
    if let Some(failure) = session.and_then(Session::failure) {
        tell(message!(Language::EN, "model-failed", failure = failure.to_string()));
    }
}
