//! The plan, design and tasks that Spec Kit and Kiro keep beside a spec.

use crate::spec::document::Document;
use crate::spec::layout::is_refined;
use crate::spec::package::{Format, Package};
use crate::spec::secrets::holds_secret;

/// One that holds a secret is never shown to a model, so it is left out.
pub fn of(package: &Package) -> Vec<&Document> {
    if !matches!(package.format, Format::SpecKit | Format::Kiro) {
        return Vec::new();
    }
    let beside = package.context.iter().filter(|document| !is_refined(&document.path));
    beside.filter(|document| !holds_secret(&document.text)).collect()
}
