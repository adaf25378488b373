//! The validator's messages about a main spec: their lines, and which of them the base branch has too.

use super::report::{Issue, Report};
use crate::spec::document::Document;
use crate::spec::package::Package;
use crate::spec::text::re;

/// What tells an issue from others, wherever its line has moved.
#[derive(PartialEq)]
pub struct Fault {
    message: String,
    line: String,
}

impl Fault {
    fn new(package: &Package, issue: &Issue) -> Self {
        // The first line stands for the whole file.
        let document = package.document(&issue.path).filter(|_| issue.line > 1);
        Self {
            message: re!("[0-9]+").replace_all(&issue.message, "").into_owned(),
            line: document.map_or("", |it| it.line(issue.line)).trim().to_owned(),
        }
    }
}

pub fn faults(package: &Package, report: &Report) -> Vec<Fault> {
    report.issues.iter().map(|issue| Fault::new(package, issue)).collect()
}

/// The failing `report`, in which each of the `old` faults excuses one issue.
pub fn excuse(package: &Package, mut report: Report, mut old: Vec<Fault>, strict: bool) -> Report {
    for issue in &mut report.issues {
        let fault = Fault::new(package, issue);
        if let Some(at) = old.iter().position(|it| *it == fault) {
            old.swap_remove(at);
            issue.inherited = true;
        }
    }
    let has_new_fault = report.failures().any(|issue| strict || issue.level == "ERROR");
    report.valid = !has_new_fault && report.issues.iter().any(|issue| issue.inherited);
    report
}

pub fn place(package: &Package, issue: Issue) -> Issue {
    let path = package.target.path().to_owned();
    let line = package.document(&path).and_then(|document| match issue.line {
        0 => line_of(document, &issue.path),
        stated => Some(stated.min(document.len())),
    });
    Issue {
        path,
        line: line.unwrap_or(1).max(1),
        ..issue
    }
}

/// The heading of a part that the validator names, such as `overview` or `requirements[2].scenarios`.
fn line_of(document: &Document, part: &str) -> Option<usize> {
    let section = |title: &str| document.headings().find(|(_, it)| it.text.eq_ignore_ascii_case(title));
    if part == "overview" {
        return section("purpose").map(|(_, heading)| heading.first);
    }
    let found = re!(r"^requirements[.\[]([0-9]+)").captures(part)?;
    let position: usize = found.get(1)?.as_str().parse().ok()?;
    let (parent, _) = section("requirements")?;
    let mut inner = document.headings().filter(|(_, it)| it.parent == Some(parent));
    inner.nth(position).map(|(_, heading)| heading.first)
}
