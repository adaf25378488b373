//! The catalogue of concerns: the YAML files in `concerns/`, and a repository's own.

use super::question::{Home, Need};
use super::terms::{TermId, Terms};
use super::topic::Topic;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("concerns/", $name, ".yml")))),*] };
}

const BUILT_IN: [(&str, &str); 4] = files!("lists", "branches", "decisions", "topics");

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

/// One concern as it is written. `docs/concerns.md` explains each key.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub id: String,
    pub topic: Topic,
    pub weight: u8,
    #[serde(default)]
    pub decision: bool,
    #[serde(default)]
    pub sure: bool,
    #[serde(default)]
    pub reach: Reach,
    #[serde(default)]
    does: String,
    #[serde(default)]
    pub by: Actor,
    #[serde(default)]
    pub many: bool,
    #[serde(default)]
    about: String,
    #[serde(default)]
    except: String,
    #[serde(default)]
    with: String,
    #[serde(default)]
    given: String,
    #[serde(default)]
    unless: String,
    answered: String,
    #[serde(default)]
    pub needs: Need,
    pub home: Option<Home>,
    pub raises: String,
    pub settles: String,
    pub en: Wording,
    pub zh: Option<Wording>,
}

/// Who has to do an operation for it to raise a concern.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Actor {
    #[default]
    Anyone,
    Person,
    System,
}

/// How near to the subject an answer has to be.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reach {
    /// In a passage or requirement about the subject.
    #[default]
    Subject,
    /// Each `about` term needs an answer of its own.
    Each,
    /// Anywhere in the spec.
    Spec,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wording {
    pub ask: String,
    pub why: String,
    pub case: String,
    #[serde(default)]
    pub options: Vec<String>,
    #[serde(default)]
    pub because: String,
}

#[derive(Debug, Clone)]
pub struct Concern {
    pub entry: Entry,
    pub does: Vec<(TermId, String)>,
    pub about: Vec<(TermId, String)>,
    pub except: Vec<TermId>,
    pub with: Vec<TermId>,
    pub given: Vec<TermId>,
    pub unless: Vec<TermId>,
    /// Any of these answers it. Each is a set of groups that must all occur in one passage.
    pub answered: Vec<Vec<Vec<TermId>>>,
}

#[derive(Debug, Clone, Default)]
pub struct Catalogue {
    pub concerns: Vec<Concern>,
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

    fn compile(&mut self, entry: Entry) -> Result<Concern, String> {
        if !(1..=5).contains(&entry.weight) {
            return Err("weight goes from 1 to 5".into());
        }
        if entry.raises.trim().is_empty() || entry.settles.trim().is_empty() {
            return Err("`raises` and `settles` each need an example".into());
        }
        let (does, about) = (self.words("does", &entry.does)?, self.words("about", &entry.about)?);
        if does.is_empty() && about.is_empty() {
            return Err("it needs `about` or `does`, or nothing raises it".into());
        }
        let except = self
            .words("except", &entry.except)?
            .into_iter()
            .map(|(id, _)| id)
            .collect();
        let answered = split(&entry.answered).map(|all| all.split(" + ").map(|group| self.ids(group)).collect());
        let answered = answered.collect::<Result<_, String>>()?;
        let (with, given, unless) = (
            self.ids(&entry.with)?,
            self.ids(&entry.given)?,
            self.ids(&entry.unless)?,
        );
        Ok(Concern {
            entry,
            does,
            about,
            except,
            with,
            given,
            unless,
            answered,
        })
    }

    fn words(&mut self, key: &str, list: &str) -> Result<Vec<(TermId, String)>, String> {
        let terms = self.expand(list);
        let add = |term: String| match self.terms.add(&term)? {
            _ if term.starts_with('$') => Err(format!("`{key}` takes words, not measures")),
            id => Ok((id, term)),
        };
        terms.into_iter().map(add).collect()
    }

    fn ids(&mut self, list: &str) -> Result<Vec<TermId>, String> {
        self.expand(list).iter().map(|term| self.terms.add(term)).collect()
    }

    fn expand(&self, list: &str) -> Vec<String> {
        let named = |term: &str| term.strip_prefix('$').and_then(|name| self.lists.get(name));
        split(list)
            .flat_map(|term| split(named(term).map_or(term, String::as_str)))
            .map(str::to_owned)
            .collect()
    }
}

/// The ids of terms that are kept with their words.
pub fn ids(terms: &[(TermId, String)]) -> Vec<TermId> {
    terms.iter().map(|(id, _)| *id).collect()
}

fn split(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', '，']).map(str::trim).filter(|term| !term.is_empty())
}
