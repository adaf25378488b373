//! What a `package.json` asks for.

use crate::config::Pin;
use crate::spec::text::re;
use serde_json::Value;
use std::collections::BTreeMap;

pub const PACKAGE: &str = "@fission-ai/openspec";
pub const MANIFEST: &str = "package.json";

/// By the folder that holds `openspec/`.
pub type Dependencies = BTreeMap<String, Dependency>;

#[derive(Debug, Clone)]
pub struct Dependency {
    /// The `package.json` or lock file that says so.
    pub file: String,
    pub wish: Wish,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Wish {
    Exact(Pin),
    /// A range, a tag or an entry of a catalog. A lock file settles it.
    Loose(String),
    /// A URL, an alias, a folder or a workspace. None is ever installed.
    Foreign,
}

/// A `package.json` that depends on OpenSpec.
pub struct Manifest {
    /// Of the repository's own package.
    pub name: String,
    pub specifier: String,
}

impl Manifest {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let json = json(&String::from_utf8_lossy(bytes))?;
        let specifier = ["devDependencies", "dependencies", "optionalDependencies"]
            .into_iter()
            .find_map(|list| json.get(list)?.get(PACKAGE)?.as_str())?;
        Some(Self {
            name: json.get("name").and_then(Value::as_str).unwrap_or_default().to_owned(),
            specifier: specifier.trim().to_owned(),
        })
    }

    pub fn wish(&self) -> Wish {
        if let Ok(version) = Pin::try_from(self.specifier.trim_start_matches(['=', 'v']).to_owned()) {
            Wish::Exact(version)
        } else if self.is_from_a_catalog() || !re!(r"[:/\\]|^\.|\.(tgz|tar|gz)$").is_match(&self.specifier) {
            Wish::Loose(self.specifier.clone())
        } else {
            Wish::Foreign
        }
    }

    pub(super) fn is_from_a_catalog(&self) -> bool {
        self.specifier.starts_with("catalog:")
    }
}

pub(super) fn json(text: &str) -> Option<Value> {
    serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()
}

#[cfg(test)]
mod tests {
    use super::{Manifest, Pin, Wish};

    #[test]
    fn only_the_registrys_own_package_is_wished_for() {
        let wish = |specifier: &str| {
            let text = format!(r#"{{"dependencies": {{"@fission-ai/openspec": "{specifier}"}}}}"#);
            Manifest::read(text.as_bytes()).unwrap().wish()
        };
        assert_eq!(wish("=1.5.0"), Wish::Exact(Pin::try_from("1.5.0".to_owned()).unwrap()));
        for loose in ["^1.5.0", "latest", "catalog:tools"] {
            assert_eq!(wish(loose), Wish::Loose(loose.into()));
        }
        for foreign in [
            "npm:other@1.5.0",
            "workspace:*",
            "https://example.test/a",
            "me/fork",
            "a.tgz",
            "..",
        ] {
            assert_eq!(wish(foreign), Wish::Foreign, "{foreign}");
        }
    }
}
