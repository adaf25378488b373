//! What was not checked in a spec, and how to get it. Only a spec without caveats may be called free of gaps.

use crate::engine::{Interviewer, remarks_on_files};
use crate::messages::message;
use crate::model::Session;
use crate::spec::further;
use crate::spec::language::Language;

pub fn caveats(interviewer: &Interviewer<'_>) -> Vec<String> {
    let (package, language) = (interviewer.package, interviewer.package.language);
    let is_empty = package.documents.iter().all(|document| document.text.trim().is_empty());
    let reader = match interviewer.model.map(Session::failure) {
        _ if is_empty => Some(message!(language, "caveat-empty")),
        None if language == Language::OTHER => Some(message!(language, "caveat-foreign")),
        None => Some(message!(language, "caveat-no-model")),
        Some(Some(_)) => Some(message!(language, "caveat-model-failed")),
        Some(None) => None,
    };
    let files = remarks_on_files(package, has_model(interviewer), language, str::to_owned);
    reader.into_iter().chain(files).collect()
}

/// The Markdown files in a change that are no part of its spec, and that no model was given.
pub fn unread(interviewer: &Interviewer<'_>) -> Vec<String> {
    further::of(interviewer.package, has_model(interviewer)).unread
}

fn has_model(interviewer: &Interviewer<'_>) -> bool {
    interviewer.model.is_some_and(|session| session.failure().is_none())
}
