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
        let Verdict {
            kind,
            choice,
            hedged,
            conflict,
            remark,
        } = verdict.clone();
        Self {
            kind,
            choice,
            hedged,
            conflict,
            remark,
        }
    }
}

impl From<StoredVerdict> for Verdict {
    fn from(
        StoredVerdict {
            kind,
            choice,
            hedged,
            conflict,
            remark,
        }: StoredVerdict,
    ) -> Self {
        Self {
            kind,
            choice,
            hedged,
            conflict,
            remark,
        }
    }
}
