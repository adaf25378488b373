//! The hidden line that opens each of the bot's comments: `<!-- spec-refiner:1:KIND:BASE64 -->`.

use super::ledger::Ledger;
use super::question::{StoredQuestion, StoredRound};
use crate::ids::CommentId;
use base64::prelude::*;
use serde::{Deserialize, Serialize};

/// How each of the bot's comments begins.
pub const MARKER_START: &str = "<!-- spec-refiner:";
const VERSION: &str = "1";

/// A question as it was put.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct QuestionMarker {
    /// The spec's path.
    pub spec: String,
    pub round: StoredRound,
    /// The digest of the spec at the time.
    pub digest: String,
    /// The command that asked for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<CommentId>,
    pub question: StoredQuestion,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Marker {
    Question(Box<QuestionMarker>),
    Status(Box<Ledger>),
    /// Anything that is said once, by its key.
    Note(String),
}

impl Marker {
    /// A marker counts only at the very start, where no quoted text can stand.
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
            Self::Question(question) => ("question", serde_json::to_vec(question)),
            Self::Status(ledger) => ("status", serde_json::to_vec(ledger)),
            Self::Note(key) => ("note", serde_json::to_vec(key)),
        };
        let data = BASE64_STANDARD.encode(json.unwrap_or_default());
        format!("{MARKER_START}{VERSION}:{kind}:{data} -->\n\n{}", text.trim_end())
    }
}
