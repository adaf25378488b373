//! The topics that an interview covers, from broad to fine.

use crate::spec::language::{Language, t};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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

    pub const ALL: [Self; 13] = [
        Self::Goals,
        Self::Scope,
        Self::FailureModes,
        Self::Data,
        Self::Interfaces,
        Self::Experience,
        Self::Scale,
        Self::Security,
        Self::Architecture,
        Self::Operations,
        Self::Acceptance,
        Self::Complexity,
        Self::Text,
    ];

    pub fn name(self, language: Language) -> String {
        match self {
            Self::Goals => t!(language, "Goals", "目标"),
            Self::Scope => t!(language, "Scope", "范围"),
            Self::FailureModes => t!(language, "Flows and failure", "流程与故障"),
            Self::Data => t!(language, "Data and state", "数据与状态"),
            Self::Interfaces => t!(language, "Interfaces", "接口"),
            Self::Experience => t!(language, "Experience", "体验"),
            Self::Scale => t!(language, "Scale", "规模"),
            Self::Security => t!(language, "Security and privacy", "安全与隐私"),
            Self::Architecture => t!(language, "Architecture", "架构"),
            Self::Operations => t!(language, "Release and operations", "发布与运维"),
            Self::Acceptance => t!(language, "Risk and acceptance", "风险与验收"),
            Self::Complexity => t!(language, "Hidden complexity", "隐含复杂度"),
            Self::Text => t!(language, "The text itself", "文本本身"),
        }
    }
}
