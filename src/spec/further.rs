//! The Markdown files in a change that its schema does not name. They raise no questions.

use super::package::Package;
use super::secrets::holds_secret;

/// What a request has room for. These files come first in its context, the shortest first.
const ROOM_BYTES: usize = 36_000;
/// What the tags around a file take, without its path.
const TAG_BYTES: usize = 60;

pub struct Further {
    /// The paths of those that the model is given.
    pub given: Vec<String>,
    pub unread: Vec<String>,
}

pub fn of(package: &Package, has_model: bool) -> Further {
    let fitting = if has_model { fitting(package) } else { Vec::new() };
    let is_further = |path: &&String| {
        package.target.holds(path)
            && path.to_lowercase().ends_with(".md")
            && package.documents.iter().all(|document| document.path != **path)
    };
    let paths = package.files.keys().filter(is_further).cloned();
    let (given, unread) = paths.partition(|path| fitting.contains(&path.as_str()));
    Further { given, unread }
}

fn fitting(package: &Package) -> Vec<&str> {
    let (mut paths, mut bytes) = (Vec::new(), 0);
    let inside = package.context.iter().filter(|it| package.target.holds(&it.path));
    for document in inside.filter(|it| !holds_secret(&it.text)) {
        bytes += document.text.len() + document.path.len() + TAG_BYTES;
        if bytes <= ROOM_BYTES {
            paths.push(document.path.as_str());
        }
    }
    paths
}
