//! How an archived change reads the main specs, which hold its own text by now.

use super::document::Document;
use super::requirement::requirements;

/// `main` with empty lines in the place of what `delta` put there, so that the change does not answer itself.
pub fn without_delta(main: &Document, delta: &Document) -> Document {
    let (theirs, ours) = (requirements(main), requirements(delta));
    let is_from_delta = |number: usize, line: &str| match theirs.iter().find(|it| it.holds(number)) {
        Some(around) => ours.iter().any(|own| own.name == around.name),
        None => delta.text.contains(line.trim()),
    };
    let lines: Vec<&str> = main
        .numbered()
        .map(|(number, line)| if is_from_delta(number, line) { "" } else { line })
        .collect();
    Document::parse(&main.path, lines.join("\n"))
}
