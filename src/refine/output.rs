//! Where a single spec's answers go.

use crate::spec::package::Format;
use serde::Deserialize;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Output {
    /// In place for Spec Kit and Kiro, beside it otherwise.
    #[default]
    Auto,
    InPlace,
    Refined,
}

impl Output {
    /// Whether a spec of this format gets a refined copy beside it.
    pub(super) fn makes_copy_of(self, format: Format) -> bool {
        match self {
            Self::Auto => format == Format::FreeForm,
            Self::InPlace => false,
            Self::Refined => format != Format::OpenSpec,
        }
    }
}
