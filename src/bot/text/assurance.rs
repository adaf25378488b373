//! How far the specs were checked, so that silence is not taken for a clean spec.

use super::comments::paragraphs;
use super::markdown::{name, plain};
use crate::bot::snapshot::{ModelUse, PullSnapshot};
use crate::engine::remarks_on_files;
use crate::messages::message;
use crate::model::cap_behind;
use crate::spec::further;
use crate::spec::language::Language;

/// Whether a model is at work, and every file could be read.
pub fn is_thorough(snapshot: &PullSnapshot) -> bool {
    let mut packages = snapshot.specs.iter().map(|spec| &spec.package);
    has_model(snapshot) && snapshot.problems.is_empty() && packages.all(|it| further::of(it, true).unread.is_empty())
}

fn has_model(snapshot: &PullSnapshot) -> bool {
    matches!(snapshot.model, ModelUse::Named(_)) && snapshot.ledger.model_failure.is_none()
}

/// The files in which no gaps were looked for, and the schemas that are not known.
pub fn files_notice(snapshot: &PullSnapshot) -> String {
    let packages = snapshot.specs.iter().map(|spec| &spec.package);
    paragraphs(packages.flat_map(|it| remarks_on_files(it, has_model(snapshot), snapshot.language, name)))
}

/// What to say when no question is left.
pub fn nothing_more(snapshot: &PullSnapshot) -> String {
    if is_thorough(snapshot) {
        message!(snapshot.language, "nothing-more")
    } else {
        message!(snapshot.language, "nothing-more-so-far")
    }
}

/// Why no model read the specs, what was checked without one, and how to get the rest. Empty if one did.
pub fn model_notice(snapshot: &PullSnapshot) -> String {
    if snapshot.specs.is_empty() {
        return String::new();
    }
    let language = snapshot.language;
    let (cause, cure) = match (&snapshot.model, &snapshot.ledger.model_failure) {
        (ModelUse::Named(_), None) => return String::new(),
        (ModelUse::Named(_), Some(failure)) => match cap_behind(failure) {
            Some(variable) => (
                message!(language, "cause-capped", failure = plain(failure)),
                message!(language, "cause-capped-next", variable),
            ),
            None => (
                message!(language, "status-model-failed", failure = plain(failure)),
                message!(language, "status-other-model"),
            ),
        },
        (ModelUse::AwaitsAWriter, _) => (message!(language, "status-model-waits"), String::new()),
        (ModelUse::None, _) => (
            message!(language, "status-no-model"),
            message!(language, "status-get-model"),
        ),
    };
    paragraphs([format!("{cause} {}", checked_by_rules(snapshot)), cure])
}

fn checked_by_rules(snapshot: &PullSnapshot) -> String {
    if snapshot
        .specs
        .iter()
        .any(|spec| spec.package.language == Language::OTHER)
    {
        message!(snapshot.language, "status-foreign")
    } else {
        message!(snapshot.language, "status-rules-only")
    }
}
