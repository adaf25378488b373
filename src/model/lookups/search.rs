//! Searches a repository's lines. Patterns run in linear time, and both the work and the result are bounded.

use crate::repository::{Access, Tree};
use crate::spec::text::{head, re};
use globset::{Glob, GlobMatcher};
use regex::{Regex, RegexBuilder};

const PATTERN_CHARS: usize = 500;
const COMPILED_BYTES: usize = 1 << 20;
const SCANNED_BYTES: u64 = 512 * 1024 * 1024;
/// Without a snapshot, each hundred files cost a call to GitHub.
const SCANNED_FILES_BY_API: usize = 200;
const BATCH: usize = 100;
const LINES_OF_A_FILE: usize = 30;
const MOST_FILES: usize = 500;
const LINE_CHARS: usize = 200;

pub struct Search {
    pattern: Regex,
    scope: Scope,
    pub hits: Vec<Hit>,
    /// How many files in its scope were not searched.
    pub unsearched: usize,
}

enum Scope {
    /// A file, or a folder and all below it.
    Path(String),
    Glob(GlobMatcher),
}

/// A file that matches.
pub struct Hit {
    pub path: String,
    pub count: usize,
    pub lines: Vec<(usize, String)>,
}

impl Search {
    /// A pattern in lower case matches any case.
    pub fn new(pattern: &str, scope: &str) -> Result<Self, String> {
        if pattern.is_empty() || pattern.chars().count() > PATTERN_CHARS {
            return Err(format!("a pattern has 1 to {PATTERN_CHARS} characters."));
        }
        let mut builder = RegexBuilder::new(pattern);
        builder
            .case_insensitive(!pattern.contains(char::is_uppercase))
            .multi_line(true)
            .crlf(true);
        let pattern = builder
            .size_limit(COMPILED_BYTES)
            .build()
            .map_err(|error| error.to_string())?;
        let scope = match scope.contains(['*', '{']) {
            true => Scope::Glob(
                Glob::new(head(scope, PATTERN_CHARS))
                    .map_err(|it| it.to_string())?
                    .compile_matcher(),
            ),
            false => Scope::Path(scope.to_owned()),
        };
        Ok(Self {
            pattern,
            scope,
            hits: Vec::new(),
            unsearched: 0,
        })
    }

    fn covers(&self, path: &str) -> bool {
        match &self.scope {
            Scope::Glob(glob) => glob.is_match(path),
            Scope::Path(own) if own.is_empty() => true,
            Scope::Path(own) => path
                .strip_prefix(own)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('/')),
        }
    }

    fn look_in(&mut self, path: &str, text: &str) {
        if self.hits.len() >= MOST_FILES {
            self.unsearched += 1;
        } else if self.pattern.is_match(text) {
            let mut found = text.lines().zip(1..).filter(|(line, _)| self.pattern.is_match(line));
            let shown = found.by_ref().take(LINES_OF_A_FILE);
            let lines: Vec<_> = shown
                .map(|(line, number)| (number, head(line.trim(), LINE_CHARS).to_owned()))
                .collect();
            let count = lines.len() + found.count();
            self.hits.extend((count > 0).then(|| Hit {
                path: path.to_owned(),
                count,
                lines,
            }));
        }
    }

    /// Matching lines, source before tests and prose, then the names of the files that did not fit.
    pub fn report(&self, room: usize) -> String {
        let lines_each = (room / 100 / self.hits.len().max(1)).max(3);
        let mut text = format!("{} file(s) match.\n", self.hits.len());
        let mut hits = self.hits.iter().peekable();
        while let Some(hit) = hits.next_if(|_| text.len() < room * 3 / 4) {
            text += &format!("{} ({} line(s))\n", hit.path, hit.count);
            for (number, line) in hit.lines.iter().take(lines_each) {
                text += &format!("  {number}: {line}\n");
            }
        }
        while let Some(hit) = hits.next_if(|_| text.len() < room) {
            text += &format!("{} ({})\n", hit.path, hit.count);
        }
        if hits.peek().is_some() {
            text += &format!("… and {} more files; narrow the search.\n", hits.count());
        }
        if self.unsearched > 0 {
            text += &format!("{} files were not searched; name a smaller folder.\n", self.unsearched);
        }
        text
    }
}

/// Runs the searches in one pass over the files.
pub async fn scan(tree: &Tree, mut searches: Vec<&mut Search>) {
    let mut files: Vec<(&str, u64)> = tree
        .under("")
        .filter(|(path, _)| searches.iter().any(|it| it.covers(path)))
        .collect();
    files.retain(|(path, _)| !is_generated(path));
    files.sort_by_cached_key(|(path, _)| distance_from_source(path));
    let paths: Vec<&str> = files.iter().map(|(path, _)| *path).collect();
    let (scanned, beyond) = paths.split_at(affordable(&files, tree.access));
    for batch in scanned.chunks(BATCH) {
        for (path, text) in batch.iter().zip(tree.texts(batch).await) {
            let Ok(text) = text else { continue };
            for search in searches.iter_mut().filter(|search| search.covers(path)) {
                search.look_in(path, &text);
            }
        }
    }
    for search in searches {
        search.unsearched += beyond.iter().filter(|path| search.covers(path)).count();
    }
}

/// How many of the first files one pass may read.
fn affordable(files: &[(&str, u64)], access: Access) -> usize {
    let totals = files.iter().scan(0, |total, (_, size)| {
        *total += size.min(&(1 << 20));
        Some(*total)
    });
    let count = totals.take_while(|total| *total <= SCANNED_BYTES).count();
    if access == Access::ByApi {
        count.min(SCANNED_FILES_BY_API)
    } else {
        count
    }
}

fn is_generated(path: &str) -> bool {
    re!(r"(\.lock|-lock\.(json|yaml)|\.sum|\.min\.(js|css)|\.map|\.(svg|png|jpe?g|gif|ico|woff2?|pdf|zip))$")
        .is_match(path)
}

fn distance_from_source(path: &str) -> u8 {
    if re!(r"(^|/)(vendor|third_party|node_modules|dist)/").is_match(path) {
        3
    } else if re!(r"(?i)\.(mdx?|rst|txt)$").is_match(path) {
        2
    } else {
        u8::from(re!(r"(?i)(^|[/_.])(tests?|testdata|fixtures|e2e)([/_.]|$)").is_match(path))
    }
}
