//! The version that a lock file resolves OpenSpec to. The large ones in YAML are read by line, not parsed.

use super::manifest::{Manifest, PACKAGE, json};
use crate::config::Pin;

pub const LOCK_FILES: [&str; 4] = ["pnpm-lock.yaml", "yarn.lock", "bun.lock", "package-lock.json"];

/// `member` is the manifest's folder as seen from the lock file: empty, or with a closing slash.
pub fn locked_version(file_name: &str, text: &str, member: &str, manifest: &Manifest) -> Option<Pin> {
    let version = match file_name {
        "pnpm-lock.yaml" => pnpm(text, member)?.to_owned(),
        "yarn.lock" => yarn(text, manifest)?.to_owned(),
        "bun.lock" => bun(text, manifest)?.to_owned(),
        _ => npm(text, member)?,
    };
    Pin::try_from(version).ok()
}

fn npm(text: &str, member: &str) -> Option<String> {
    let lock = json(text)?;
    let installed = |folder: &str| lock.get("packages")?.get(format!("{folder}node_modules/{PACKAGE}"));
    let of_version_1 = || lock.get("dependencies")?.get(PACKAGE);
    let entry = installed(member).or_else(|| installed("")).or_else(of_version_1)?;
    // An alias has a name of its own.
    let is_itself = entry.get("name").is_none_or(|name| name.as_str() == Some(PACKAGE));
    entry.get("version")?.as_str().filter(|_| is_itself).map(str::to_owned)
}

fn pnpm<'a>(text: &'a str, member: &str) -> Option<&'a str> {
    let importer = member.strip_suffix('/').unwrap_or(".");
    let mut keys: Vec<(usize, &str)> = Vec::new();
    for line in text.lines() {
        let Some((key, value)) = line.split_once(':') else {
            continue;
        };
        let depth = key.len() - key.trim_start().len();
        keys.retain(|(outer, _)| *outer < depth);
        keys.push((depth, unquoted(key)));
        let path: Vec<&str> = keys.iter().take(6).map(|(_, key)| *key).collect();
        let within = match path.as_slice() {
            ["importers", own, within @ ..] if *own == importer => within,
            whole => whole,
        };
        if let [list, PACKAGE] | [list, PACKAGE, "version"] = within
            && list.ends_with("ependencies")
            && !value.trim().is_empty()
        {
            // The versions of its peers may follow.
            return unquoted(value).split(['(', '_']).next();
        }
    }
    None
}

fn yarn<'a>(text: &'a str, manifest: &Manifest) -> Option<&'a str> {
    let is_ours = |descriptor: &str| {
        let range = unquoted(descriptor)
            .strip_prefix(PACKAGE)
            .and_then(|rest| rest.strip_prefix('@'));
        range.is_some_and(|it| manifest.is_from_a_catalog() || it.trim_start_matches("npm:") == manifest.specifier)
    };
    let is_heading = |line: &str| line.strip_suffix(':').is_some_and(|list| list.split(',').any(is_ours));
    let after = text.lines().skip_while(|line| !is_heading(line)).skip(1);
    after
        .take_while(|line| line.starts_with(' '))
        .find_map(|line| line.strip_prefix("  version"))
        .map(|value| unquoted(value.trim_start_matches(':')))
}

/// A member's own copy is listed under the member's name.
fn bun<'a>(text: &'a str, manifest: &Manifest) -> Option<&'a str> {
    let under = |key: &str| {
        let (_, rest) = text.split_once(&format!("\"{key}\": [\"{PACKAGE}@"))?;
        rest.split('"').next()
    };
    under(&format!("{}/{PACKAGE}", manifest.name)).or_else(|| under(PACKAGE))
}

fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\''])
}

#[cfg(test)]
mod tests {
    use super::{Manifest, locked_version};

    /// `%` stands for the package's name.
    fn locked(file_name: &str, text: &str, member: &str) -> Option<String> {
        let manifest = Manifest {
            name: "web".into(),
            specifier: "^1.2.0".into(),
        };
        let text = text.replace('%', super::PACKAGE);
        locked_version(file_name, &text, member, &manifest).map(|it| it.as_str().to_owned())
    }

    #[test]
    fn each_format_gives_the_members_own_version() {
        let npm =
            r#"{"packages": {"node_modules/%": {"version": "1.1.0"}, "web/node_modules/%": {"version": "1.5.0"}}}"#;
        let pnpm = "importers:\n\n  .:\n    dependencies:\n      '%':\n        version: 1.1.0\n\n  web:\n    \
            devDependencies:\n      '%':\n        specifier: ^1.2.0\n        version: 1.5.0(zod@4.0.0)\n";
        let old_pnpm = "specifiers:\n  '%': ^1.2.0\n\ndevDependencies:\n  '%': 1.5.0_zod@4.0.0\n";
        let classic = "\"%@~1.1.0\":\n  version \"1.1.0\"\n\n\"%@^1.0.0\", \"%@^1.2.0\":\r\n  version \"1.5.0\"\r\n";
        let berry = "\"%@npm:^1.0.0, %@npm:^1.2.0\":\n  version: 1.5.0\n";
        let bun = r#"{"packages": {"%": ["%@1.1.0", "", {}], "web/%": ["%@1.5.0", "", {}],},}"#;
        for (file_name, text, member) in [
            ("package-lock.json", npm, "web/"),
            (
                "package-lock.json",
                r#"{"dependencies": {"%": {"version": "1.5.0"}}}"#,
                "",
            ),
            ("pnpm-lock.yaml", pnpm, "web/"),
            ("pnpm-lock.yaml", old_pnpm, ""),
            ("yarn.lock", classic, ""),
            ("yarn.lock", berry, ""),
            ("bun.lock", bun, "web/"),
        ] {
            assert_eq!(locked(file_name, text, member).as_deref(), Some("1.5.0"), "{text}");
        }
    }

    #[test]
    fn what_is_not_an_exact_version_of_the_package_is_passed_over() {
        for (file_name, text) in [
            (
                "package-lock.json",
                r#"{"packages": {"node_modules/%": {"name": "other", "version": "1.5.0"}}}"#,
            ),
            ("package-lock.json", "<<<<<<< HEAD"),
            ("pnpm-lock.yaml", "dependencies:\n  '%':\n    version: link:../cli\n"),
            ("bun.lock", r#""%": ["%@github:me/fork"]"#),
        ] {
            assert_eq!(locked(file_name, text, ""), None, "{text}");
        }
    }
}
