//! What a model's first reading of a spec and its repository leaves in the cache for later rounds.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Learned {
    pub notes: String,
    /// Each question that it found, with its reason.
    pub gaps: Vec<String>,
    /// The path and line of each piece of evidence.
    pub places: Vec<(String, usize)>,
}
