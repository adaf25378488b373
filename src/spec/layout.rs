//! Which paths are specs, and which spec a path belongs to.

const CHANGES: &str = "openspec/changes/";
const MAIN_SPECS: &str = "openspec/specs/";
const ARCHIVE: &str = "archive/";

/// A spec: one file, or the folder of an OpenSpec change, open or archived.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Target(String);

impl Target {
    /// The spec that the file at `path` is part of.
    pub fn containing(path: &str) -> Option<Self> {
        if let Some((root, rest)) = split_at_folder(path, CHANGES) {
            let archive = if rest.starts_with(ARCHIVE) { ARCHIVE } else { "" };
            let (id, _) = rest.strip_prefix(archive)?.split_once('/')?;
            return Some(Self(format!("{root}{CHANGES}{archive}{id}")));
        }
        if is_among_main_specs(path) {
            let target = Self::file(path);
            return target.as_main_spec().is_some().then_some(target);
        }
        let name = file_name(path).to_lowercase();
        let is_spec = name == "spec.md" || matches!(name.as_str(), "requirements.md" | "bugfix.md") && is_kiro(path);
        let is_template = split_at_folder(path, "openspec/schemas/").is_some();
        (is_spec && !is_template).then(|| Self::file(path))
    }

    pub fn file(path: &str) -> Self {
        Self(path.to_owned())
    }

    /// `root` is empty or ends in `/`.
    pub fn change(root: &str, id: &str) -> Self {
        Self(format!("{root}{CHANGES}{id}"))
    }

    pub fn path(&self) -> &str {
        &self.0
    }

    /// The folder that holds `openspec/`, and the name of the change's folder.
    pub fn as_change(&self) -> Option<(&str, &str)> {
        let (root, rest) = split_at_folder(&self.0, CHANGES)?;
        let id = rest.strip_prefix(ARCHIVE).unwrap_or(rest);
        (!id.contains('/')).then_some((root, id))
    }

    /// The folder that holds `openspec/`, and the capability.
    pub fn as_main_spec(&self) -> Option<(&str, &str)> {
        let (root, rest) = split_at_folder(&self.0, MAIN_SPECS)?;
        Some((root, rest.strip_suffix("/spec.md")?))
    }

    /// The folder that holds `openspec/`, if OpenSpec reads this spec.
    pub fn openspec_root(&self) -> Option<&str> {
        self.as_change().or(self.as_main_spec()).map(|(root, _)| root)
    }

    pub fn is_archived(&self) -> bool {
        self.as_change().is_some() && folder(&self.0).ends_with("/changes/archive/")
    }

    /// The open change that an archived one was.
    pub fn before_archiving(&self) -> Option<Self> {
        let (root, name) = self.as_change().filter(|_| self.is_archived())?;
        let id = super::text::re!("^[0-9]{4}-[0-9]{2}-[0-9]{2}-").replace(name, "");
        Some(Self::change(root, &id))
    }

    pub fn holds(&self, path: &str) -> bool {
        path == self.0 || self.relative(path).is_some()
    }

    /// `path` as seen from the change's folder.
    pub fn relative<'a>(&self, path: &'a str) -> Option<&'a str> {
        path.strip_prefix(&self.0)?.strip_prefix('/')
    }

    /// The capability of a delta spec, such as `billing/invoices`.
    pub fn capability<'a>(&self, path: &'a str) -> Option<&'a str> {
        self.relative(path)?.strip_prefix("specs/")?.strip_suffix("/spec.md")
    }

    pub fn main_spec(&self, capability: &str) -> Option<String> {
        self.as_change()
            .map(|(root, _)| format!("{root}{MAIN_SPECS}{capability}/spec.md"))
    }

    pub fn refined_path(&self) -> String {
        let name = file_name(&self.0);
        format!(
            "{}{}-refined.md",
            folder(&self.0),
            name.rsplit_once('.').map_or(name, |(stem, _)| stem)
        )
    }

    /// Whether a person who types `name` means this spec.
    pub fn answers_to(&self, name: &str) -> bool {
        let name = name.trim_start_matches("./").trim_end_matches('/');
        let home = folder(&self.0).trim_end_matches('/');
        self.holds(name)
            || self.before_archiving().is_some_and(|open| open.answers_to(name))
            || [self.path(), home]
                .iter()
                .any(|path| *path == name || path.ends_with(&format!("/{name}")))
    }
}

pub fn is_among_main_specs(path: &str) -> bool {
    split_at_folder(path, MAIN_SPECS).is_some()
}

/// Whether it is a Markdown file that stands where a change's folder belongs, and is no guide to the changes.
pub fn is_loose_change(path: &str) -> bool {
    let name = file_name(path).to_lowercase();
    let is_guide = matches!(name.as_str(), "readme.md" | "agents.md" | "claude.md");
    let is_at_top = split_at_folder(path, CHANGES).is_some_and(|(_, rest)| !rest.contains('/'));
    is_at_top && name.ends_with(".md") && !is_guide
}

pub fn is_kiro(path: &str) -> bool {
    split_at_folder(path, ".kiro/specs/").is_some()
}

pub fn is_refined(path: &str) -> bool {
    path.to_lowercase().ends_with("-refined.md")
}

/// Whether `id` can name a new change: ASCII kebab case.
pub fn is_change_id(id: &str) -> bool {
    id != "archive" && id.len() <= 100 && super::text::re!("^[a-z0-9]+(-[a-z0-9]+)*$").is_match(id)
}

/// Whether a relative path stays inside the folder that it is joined to.
pub fn is_contained(path: &str) -> bool {
    !path.contains(['\\', '\0']) && path.split('/').all(|part| !matches!(part, "" | "." | ".." | ".git"))
}

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The folder of `path` with its closing slash; empty at the top.
pub fn folder(path: &str) -> &str {
    &path[..path.len() - file_name(path).len()]
}

fn split_at_folder<'a>(path: &'a str, folder: &str) -> Option<(&'a str, &'a str)> {
    let (at, _) = path
        .rmatch_indices(folder)
        .find(|(at, _)| *at == 0 || path[..*at].ends_with('/'))?;
    Some((&path[..at], &path[at + folder.len()..]))
}
