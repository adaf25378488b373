//! The topics that an interview covers, from broad to fine.

use crate::messages::message;
use crate::spec::language::Language;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Goals,
    Scope,
    FailureModes,
    Data,
    Interfaces,
    Experience,
    Scale,
    Security,
    Architecture,
    Operations,
    Acceptance,
    Complexity,
    #[default]
    Text,
}

impl Topic {
    /// Whether it is about a spec as a whole, and not about one of its rules.
    pub fn is_broad(self) -> bool {
        matches!(self, Self::Goals | Self::Scope | Self::Acceptance)
    }

    pub fn name(self, language: Language) -> String {
        match self {
            Self::Goals => message!(language, "topic-goals"),
            Self::Scope => message!(language, "topic-scope"),
            Self::FailureModes => message!(language, "topic-failure-modes"),
            Self::Data => message!(language, "topic-data"),
            Self::Interfaces => message!(language, "topic-interfaces"),
            Self::Experience => message!(language, "topic-experience"),
            Self::Scale => message!(language, "topic-scale"),
            Self::Security => message!(language, "topic-security"),
            Self::Architecture => message!(language, "topic-architecture"),
            Self::Operations => message!(language, "topic-operations"),
            Self::Acceptance => message!(language, "topic-acceptance"),
            Self::Complexity => message!(language, "topic-complexity"),
            Self::Text => message!(language, "topic-text"),
        }
    }
}
