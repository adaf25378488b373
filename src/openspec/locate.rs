//! The file and line that a validator message is about. Most messages only quote a name.

use super::report::Issue;
use crate::spec::document::Document;
use crate::spec::package::Package;
use crate::spec::requirement::requirements;
use crate::spec::schema::Part;
use crate::spec::text::re;

pub fn place(package: &Package, issue: Issue) -> Issue {
    let change = package.target.path();
    let named = re!(r"specs/[^\s,;]*\.md")
        .find(&issue.message)
        .map(|path| format!("{change}/{}", path.as_str()));
    let candidates = [
        format!("{change}/specs/{}", issue.path),
        format!("{change}/{}", issue.path),
    ]
    .into_iter()
    .chain(named);
    let stated = candidates.into_iter().find(|path| package.files.contains_key(path));
    let deltas = || package.deltas().map(|(_, delta)| delta);
    let quoting = || deltas().find(|delta| line_in(delta, &issue.message).is_some());
    let usual = || {
        quoting()
            .or_else(|| deltas().next())
            .or(package.part(Part::Proposal))
            .map(|document| document.path.clone())
    };
    let first = || package.files.keys().find(|path| package.target.holds(path)).cloned();
    let path = stated.or_else(usual).or_else(first).unwrap_or_default();
    let line = match package.document(&path) {
        Some(document) if issue.line == 0 => line_in(document, &issue.message).unwrap_or(1),
        Some(document) => issue.line.min(document.len()),
        None => issue.line,
    };
    Issue {
        path,
        line: line.max(1),
        ..issue
    }
}

fn line_in(document: &Document, message: &str) -> Option<usize> {
    // The name as it is typed, with its Markdown marks. Looking for it in the message copes with quotes inside it.
    let name = |line: usize| {
        re!(r"(?i)^\W*requirement\s*[:：]\s*")
            .replace(document.line(line), "")
            .trim()
            .to_owned()
    };
    let is_quoted =
        |name: &str| message.contains(&format!("\"{name}\"")) || message.contains(&format!("Requirement: {name}\""));
    let mut named = requirements(document);
    named.retain(|requirement| is_quoted(&name(requirement.first)));
    let operation = re!("ADDED|MODIFIED|REMOVED").find(message).map(|word| word.as_str());
    let is_repeat = re!("(?i)duplicate|both").is_match(message);
    let in_section = named
        .iter()
        .find(|requirement| Some(format!("{:?}", requirement.operation).to_uppercase().as_str()) == operation);
    let found = if is_repeat {
        named.last()
    } else {
        in_section.or(named.first())
    };
    found.map(|requirement| requirement.first).or_else(|| {
        let quoted = re!(r#""([^"]{2,})""#)
            .captures(message)
            .map(|found| found[1].to_owned());
        let words = quoted
            .filter(|words| document.text.contains(words))
            .or(operation.map(|word| format!("## {word}")))?;
        document
            .numbered()
            .find(|(_, line)| line.contains(&words))
            .map(|(number, _)| number)
    })
}
