//! The catalogue of concerns: the YAML files in `concerns/`, and a repository's own.

use super::entry::{Concern, Entry};
use super::terms::{Term, TermId, Terms, ids};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("concerns/", $name, ".yml")))),*] };
}

const BUILT_IN: [(&str, &str); 4] = files!("lists", "branches", "decisions", "topics");
const HEAVIEST: u8 = 5;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: u32,
    /// Named lists of terms, used elsewhere as `$name`.
    #[serde(default)]
    lists: BTreeMap<String, String>,
    #[serde(default)]
    concerns: Vec<Entry>,
}

#[derive(Debug, Clone, Default)]
pub struct Catalogue {
    pub(super) concerns: Vec<Concern>,
    pub(super) terms: Terms,
    lists: BTreeMap<String, String>,
}

impl Catalogue {
    pub fn built_in() -> Arc<Self> {
        static LOADED: LazyLock<Arc<Catalogue>> = LazyLock::new(|| {
            let load =
                |all: Catalogue, (name, text)| all.with(text).unwrap_or_else(|fault| panic!("{name}.yml: {fault}"));
            Arc::new(BUILT_IN.into_iter().fold(Catalogue::default(), load))
        });
        LOADED.clone()
    }

    /// Adds the concerns of a file. One with a known id replaces the old.
    pub fn with(mut self, yaml: &str) -> Result<Self, String> {
        let file: File = serde_saphyr::from_str(yaml).map_err(|error| error.without_snippet().to_string())?;
        if file.version != 1 {
            return Err(format!(
                "version {} is not known; this release reads version 1",
                file.version
            ));
        }
        self.lists.extend(file.lists);
        for entry in file.concerns {
            let id = entry.id.clone();
            let concern = self
                .compile(entry)
                .map_err(|fault| format!("concern `{id}`: {fault}"))?;
            self.concerns.retain(|known| known.entry.id != id);
            self.concerns.push(concern);
        }
        Ok(self)
    }

    pub fn has(&self, id: &str) -> bool {
        self.concerns.iter().any(|concern| concern.entry.id == id)
    }

    fn compile(&mut self, entry: Entry) -> Result<Concern, String> {
        if !(1..=HEAVIEST).contains(&entry.weight) {
            return Err(format!("weight goes from 1 to {HEAVIEST}"));
        }
        if entry.raises.trim().is_empty() || entry.settles.trim().is_empty() {
            return Err("`raises` and `settles` each need an example".into());
        }
        let (does, about) = (self.words("does", &entry.does)?, self.words("about", &entry.about)?);
        if does.is_empty() && about.is_empty() {
            return Err("it needs `about` or `does`, or nothing raises it".into());
        }
        Ok(Concern {
            does,
            about,
            except: ids(&self.words("except", &entry.except)?),
            answered: split(&entry.answered)
                .map(|answer| self.groups(answer))
                .collect::<Result<_, String>>()?,
            with: self.add_terms(&entry.with)?,
            given: self.add_terms(&entry.given)?,
            unless: self.add_terms(&entry.unless)?,
            entry,
        })
    }

    /// The terms under a `key` that takes no measures.
    fn words(&mut self, key: &str, list: &str) -> Result<Vec<Term>, String> {
        let mut words = Vec::new();
        for text in self.expand(list) {
            let id = self.terms.add(&text)?;
            if text.starts_with('$') {
                return Err(format!("`{key}` takes words, not measures"));
            }
            words.push(Term { id, text });
        }
        Ok(words)
    }

    /// The terms of each side of `a + b`.
    fn groups(&mut self, answer: &str) -> Result<Vec<Vec<TermId>>, String> {
        answer.split(" + ").map(|group| self.add_terms(group)).collect()
    }

    fn add_terms(&mut self, list: &str) -> Result<Vec<TermId>, String> {
        self.expand(list).iter().map(|term| self.terms.add(term)).collect()
    }

    /// The terms of a list, with each `$name` of another list replaced by its terms.
    fn expand(&self, list: &str) -> Vec<String> {
        let named = |term: &str| term.strip_prefix('$').and_then(|name| self.lists.get(name));
        split(list)
            .flat_map(|term| split(named(term).map_or(term, String::as_str)))
            .map(str::to_owned)
            .collect()
    }
}

fn split(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', '，']).map(str::trim).filter(|term| !term.is_empty())
}
