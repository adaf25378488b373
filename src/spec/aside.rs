//! Folders whose files only look like specs: fixtures, templates, agents' commands and other people's code.

use super::text::re;

/// `path` with `_` for the name of each such folder, if it lies in one.
/// The folders in `named`, which is empty or ends in `/`, were asked for and do not count.
pub fn masked(path: &str, named: &str) -> Option<String> {
    let lower = path.to_ascii_lowercase();
    let mut folders: Vec<&str> = lower.split('/').collect();
    folders.truncate(count_unnamed(&folders));
    let is_aside =
        |at: usize| at >= named.matches('/').count() && is_aside_at(&folders, at, lower.matches('/').count());
    let parts = path.split('/').enumerate();
    let parts: Vec<&str> = parts.map(|(at, part)| if is_aside(at) { "_" } else { part }).collect();
    Some(parts.join("/")).filter(|masked| masked != path)
}

/// Whether no spec below `folder` would be read, so that a search need not enter it.
pub fn is_all_aside(folder: &str, named: &str) -> bool {
    let is_aside = |inner: &&str| masked(&format!("{folder}/{inner}"), named).is_some();
    ["spec.md", "specs/a/spec.md"].iter().all(is_aside)
}

/// How many parts come before the name of a change, capability or feature, which may be any word.
fn count_unnamed(parts: &[&str]) -> usize {
    let opens_names = |pair: &[&str]| matches!(pair, ["openspec", "specs" | "changes"] | [".kiro", "specs"]);
    if let Some(at) = parts.windows(2).rposition(opens_names) {
        return at + 2;
    }
    match parts {
        [.., "specs" | ".specs" | "features" | "capabilities", name, _] if !name.starts_with(['_', '.']) => {
            parts.len() - 2
        }
        _ => parts.len().saturating_sub(1),
    }
}

/// `depth` is the number of folders in the whole path.
fn is_aside_at(folders: &[&str], at: usize, depth: usize) -> bool {
    let folder = |at: Option<usize>| at.and_then(|at| folders.get(at)).copied().unwrap_or_default();
    let (outer, name, inner) = (folder(at.checked_sub(1)), folder(Some(at)), folder(Some(at + 1)));
    let is_a_package = matches!(outer, "packages" | "apps" | "services" | "crates" | "libs" | "modules")
        && matches!(inner, "openspec" | ".kiro" | "specs");
    let holds_a_command = at + 1 == depth && matches!(name, "commands" | "prompts");
    let is_vendored_at_top = at == 0 && matches!(name, "external" | "extern" | "deps");
    is_aside_anywhere(name) && !is_a_package
        || holds_a_command
        || is_vendored_at_top
        || is_aside_together(outer, name)
        || is_aside_together(name, inner)
}

fn is_aside_anywhere(name: &str) -> bool {
    re!(r"(?x)^[._]*(
        (tests?[-_]?)?fixtures? | test[-_]?data | _(mocks|snapshots)_
        | templates? | (issue|pull_request)_template | clinerules
        | vendor(ed)? | (third|3rd)[-_]?party | node_modules | bower_components | site-packages | venv | target
        )_*$")
    .is_match(name)
}

/// An agent's instructions in its own dot folder, whichever agent it is, or the inputs of tests.
fn is_aside_together(outer: &str, inner: &str) -> bool {
    let instructs = re!(
        r"(?x)^(commands? | prompts? | skills? | agents? | rules(-.*)? | workflows | instructions
        | chatmodes | steering | hooks | plugins? | extensions | presets | worktrees)$"
    );
    outer.starts_with('.') && instructs.is_match(inner)
        || re!("^_*tests?_*$").is_match(outer)
            && re!("^(data|resources|assets|cases|samples|examples|golden|projects)$").is_match(inner)
}

#[cfg(test)]
mod tests {
    use super::{is_all_aside, masked};

    #[test]
    fn look_alikes_are_set_aside() {
        for path in [
            "pkg/testdata/a/openspec/changes/b/proposal.md",
            "src/__fixtures__/.kiro/specs/a/requirements.md",
            "src/test/resources/specs/001-a/spec.md",
            "Third_Party/lib/SPEC.md",
            ".github/prompts/spec.md",
            ".github/ISSUE_TEMPLATE/spec.md",
            ".some-agent/skills/plan/spec.md",
            "plugins/planner/commands/spec.md",
            "specs/_template/spec.md",
            "specs/001-a/fixtures/spec.md",
        ] {
            assert!(masked(path, "").is_some(), "{path}");
        }
    }

    #[test]
    fn a_spec_may_have_any_name() {
        for path in [
            "spec.md",
            "openspec/specs/mail/templates/spec.md",
            "openspec/changes/vendor/specs/fixtures/spec.md",
            "specs/004-test-fixtures/spec.md",
            "specs/vendor/spec.md",
            ".kiro/specs/commands/bugfix.md",
            ".claude/specs/commands/spec.md",
            "packages/templates/openspec/changes/a/tasks.md",
        ] {
            assert_eq!(masked(path, ""), None, "{path}");
        }
        assert!(is_all_aside("web/node_modules", "") && !is_all_aside("specs/vendor", ""));
    }
}
