//! A verdict on a reply, in the status marker, saved interviews and the JSON of `interview`.

use crate::interview::reply::{Kind, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredVerdict {
    #[serde(with = "KindName")]
    kind: Kind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    choice: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hedged: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    conflict: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub remark: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    decision: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    agrees: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    objects: Option<bool>,
}

impl StoredVerdict {
    /// A follow-up or an explanation is said once. A consequence is kept for the report.
    pub(super) fn forget_posted_remark(&mut self) {
        if !matches!(self.kind, Kind::Choice | Kind::Answer) {
            self.remark.clear();
        }
    }

    /// Drops a model's wording, so that the reply's own words stand. False if there was none.
    pub(super) fn forget_wording(&mut self) -> bool {
        let had_some = self.decision.is_some() || !self.remark.is_empty();
        (self.decision, self.reason) = (None, None);
        self.remark.clear();
        had_some
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Kind", rename_all = "kebab-case")]
enum KindName {
    Choice,
    Answer,
    Vague,
    Unknown,
    CounterQuestion,
    OutOfScope,
    Aside,
    Finish,
}

impl From<&Verdict> for StoredVerdict {
    fn from(verdict: &Verdict) -> Self {
        let own = verdict.clone();
        Self {
            kind: own.kind,
            choice: own.choice,
            hedged: own.hedged,
            conflict: own.conflict,
            remark: own.remark,
            decision: own.decision,
            reason: own.reason,
            agrees: own.agrees,
            objects: own.objects,
        }
    }
}

impl From<StoredVerdict> for Verdict {
    fn from(own: StoredVerdict) -> Self {
        Self {
            kind: own.kind,
            choice: own.choice,
            hedged: own.hedged,
            conflict: own.conflict,
            remark: own.remark,
            decision: own.decision,
            reason: own.reason,
            agrees: own.agrees,
            objects: own.objects,
        }
    }
}
