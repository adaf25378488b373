//! The plan, design and tasks that Spec Kit and Kiro keep beside a spec, and the further files of an OpenSpec change.

use crate::spec::document::Document;
use crate::spec::layout::is_refined;
use crate::spec::package::{Format, Package};
use crate::spec::secrets::holds_secret;

/// One that holds a secret is never shown to a model, so it is left out.
pub fn of(package: &Package) -> Vec<&Document> {
    let is_beside = |document: &&Document| match package.format {
        Format::SpecKit | Format::Kiro => !is_refined(&document.path),
        _ => package.target.holds(&document.path),
    };
    let beside = package.context.iter().filter(is_beside);
    beside.filter(|document| !holds_secret(&document.text)).collect()
}
