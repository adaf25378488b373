//! What was not checked in a spec, and how to get it. Only a spec without caveats may be called free of gaps.

use crate::engine::Interviewer;
use crate::messages::message;
use crate::model::Session;
use crate::spec::language::Language;
use crate::spec::package::Package;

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
    let paths = unread(package).join(", ");
    let files = (!paths.is_empty()).then(|| message!(language, "caveat-unread", paths));
    reader.into_iter().chain(files).collect()
}

/// The Markdown files in a change that are no part of its spec.
pub fn unread(package: &Package) -> Vec<String> {
    let is_unread = |path: &&String| {
        package.target.holds(path)
            && path.to_lowercase().ends_with(".md")
            && package.documents.iter().all(|document| document.path != **path)
    };
    package.files.keys().filter(is_unread).cloned().collect()
}
