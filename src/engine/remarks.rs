//! What the terminal and the status say about which files of a change were read.

use crate::messages::message;
use crate::spec::further::{self, Further};
use crate::spec::language::Language;
use crate::spec::package::Package;
use crate::spec::schema::{Fault, Origin};

const MOST_PATHS: usize = 10;

/// `show` makes a path fit for the place where the remarks stand.
pub fn remarks_on_files(
    package: &Package,
    has_model: bool,
    language: Language,
    show: fn(&str) -> String,
) -> Vec<String> {
    let mut remarks = Vec::new();
    if let Origin::Unknown(fault) = &package.schema.origin {
        let cause = cause(fault, language, show);
        remarks.push(message!(language, "files-schema-unknown", cause));
    }
    let Further { given, unread } = further::of(package, has_model);
    if !given.is_empty() {
        remarks.push(message!(language, "files-background", paths = list(&given, show)));
    }
    if !unread.is_empty() {
        let paths = list(&unread, show);
        remarks.push(if has_model {
            message!(language, "files-withheld", paths)
        } else {
            message!(language, "files-unread", paths)
        });
    }
    remarks
}

fn cause(fault: &Fault, language: Language, show: fn(&str) -> String) -> String {
    match fault {
        Fault::BadMetadata(path) => message!(language, "files-schema-metadata", path = show(path)),
        Fault::Missing(path) => message!(language, "files-schema-missing", path = show(path)),
        Fault::Malformed(path) => message!(language, "files-schema-malformed", path = show(path)),
        Fault::BadPath(path) => message!(language, "files-schema-path", path = show(path)),
    }
}

fn list(paths: &[String], show: fn(&str) -> String) -> String {
    let mut shown: Vec<String> = paths.iter().take(MOST_PATHS).map(|path| show(path)).collect();
    if paths.len() > MOST_PATHS {
        shown.push("…".to_owned());
    }
    shown.join(", ")
}
