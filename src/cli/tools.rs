//! The validator and the model, as the local commands use them.

use super::style::tell;
use crate::config::Config;
use crate::engine::Engine;
use crate::model::{Model, Session};
use crate::openspec::Validator;
use crate::settings::Settings;
use crate::spec::document::Document;
use crate::spec::package::Package;
use crate::store::Store;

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
            .map(|(model, store)| Session::new(model, store, 0, u64::MAX))
    }

    pub fn engine<'a>(
        &'a self,
        package: &'a Package,
        config: &'a Config,
        facts: &'a [Document],
        model: Option<&'a Session<'a>>,
    ) -> Engine<'a> {
        Engine {
            package,
            config,
            facts,
            model,
            validator: &self.validator,
            cache: None,
        }
    }
}

pub fn warn_of_failure(session: Option<&Session<'_>>) {
    if let Some(failure) = session.and_then(Session::failure) {
        tell(format!("warning: {failure}, so the built-in analyzer took over"));
    }
}
