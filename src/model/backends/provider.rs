//! The providers whose API can be called.

use super::anthropic::Anthropic;
use super::openai::OpenAi;
use super::options::Options;
use crate::model::backend::Backend;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Provider {
    Anthropic,
    OpenAi,
}

impl Provider {
    pub const ALL: [Self; 2] = [Self::Anthropic, Self::OpenAi];

    pub fn with_prefix(prefix: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|provider| provider.prefix() == prefix)
    }

    /// What stands before the model's name in `SPEC_REFINER_MODEL`.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Anthropic => "anthropic",
            Self::OpenAi => "openai",
        }
    }

    /// The provider's own variable for a key.
    pub fn key_variable(self) -> &'static str {
        match self {
            Self::Anthropic => "ANTHROPIC_API_KEY",
            Self::OpenAi => "OPENAI_API_KEY",
        }
    }

    pub fn backend(self, model: &str, options: Options) -> anyhow::Result<Box<dyn Backend>> {
        let backend: Box<dyn Backend> = match self {
            Self::Anthropic => Box::new(Anthropic::new(model, options)?),
            Self::OpenAi => Box::new(OpenAi::new(model, options)?),
        };
        Ok(backend)
    }
}
