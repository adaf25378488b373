//! What the JSON of `review` says about how far the specs were read.

use serde::Serialize;

/// A command's result with these fields beside its own.
#[derive(Serialize)]
pub struct WithReading<T> {
    #[serde(flatten)]
    pub result: T,
    pub reading: Reading,
}

/// Unless `complete`, neither an empty list of questions nor a topic's level says that a spec has no gaps.
#[derive(Serialize)]
pub struct Reading {
    complete: bool,
    by: &'static str,
    model_failure: Option<String>,
    unread: Vec<String>,
}

impl Reading {
    pub fn new(has_model: bool, model_failure: Option<String>, unread: Vec<String>) -> Self {
        let is_by_model = has_model && model_failure.is_none();
        Self {
            complete: is_by_model && unread.is_empty(),
            by: if is_by_model { "model" } else { "rules" },
            model_failure,
            unread,
        }
    }
}
