//! The hidden line that opens each of the bot's comments: `<!-- spec-refiner:1:KIND:BASE64 -->`.

use super::ledger::Ledger;
use crate::gaps::question::Question;
use crate::github::pull::Comment;
use crate::github::webhook::MARKER_START;
use crate::spec::layout::Target;
use base64::prelude::*;
use serde::{Deserialize, Serialize};

const VERSION: &str = "1";

/// A question as it was put.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Posed {
    pub spec: Target,
    /// 0 for a decision, which is in no round.
    pub round: usize,
    /// The digest of the spec at the time.
    pub digest: String,
    /// The command that asked for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<u64>,
    pub question: Question,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Marker {
    Question(Box<Posed>),
    Status(Box<Ledger>),
    /// Anything that is said once, by its key.
    Note(String),
}

impl Marker {
    /// Trusted only at the very start of our own comment, where no quoted text can stand.
    pub fn of(comment: &Comment) -> Option<Self> {
        Self::parse(&comment.body).filter(|_| comment.is_ours)
    }

    pub fn parse(body: &str) -> Option<Self> {
        let (inside, _) = body.strip_prefix(MARKER_START)?.split_once(" -->")?;
        let [VERSION, kind, data] = inside.split(':').collect::<Vec<_>>()[..] else {
            return None;
        };
        let json = BASE64_STANDARD.decode(data).ok()?;
        match kind {
            "question" => serde_json::from_slice(&json).ok().map(Self::Question),
            "status" => serde_json::from_slice(&json).ok().map(Self::Status),
            "note" => serde_json::from_slice(&json).ok().map(Self::Note),
            _ => None,
        }
    }

    /// A comment's body: this marker, then `text`.
    pub fn before(&self, text: &str) -> String {
        let (kind, json) = match self {
            Self::Question(posed) => ("question", serde_json::to_vec(posed)),
            Self::Status(ledger) => ("status", serde_json::to_vec(ledger)),
            Self::Note(key) => ("note", serde_json::to_vec(key)),
        };
        format!(
            "{MARKER_START}{VERSION}:{kind}:{} -->\n\n{}",
            BASE64_STANDARD.encode(json.unwrap_or_default()),
            text.trim_end()
        )
    }
}
