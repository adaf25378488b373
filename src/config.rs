//! A repository's settings: `.github/spec-refiner.yml` and its own concerns.

mod fault;
mod keys;
pub mod npm;
mod pattern;
mod values;

pub use fault::Fault;

use crate::analyzer::catalogue::Catalogue;
use crate::interview::rounds::Limits;
use crate::interview::topic::Topic;
use crate::messages::{self, message};
use crate::refine::Output;
use crate::spec::aside;
use crate::spec::language::Language;
use crate::spec::layout::{self, Target};
use crate::spec::text::re;
use fault::File;
use pattern::Pattern;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;

pub const SETTINGS_PATH: &str = ".github/spec-refiner.yml";
pub const CONCERNS_PATH: &str = ".github/spec-refiner-concerns.yml";
pub const SETTINGS_YAML_PATH: &str = ".github/spec-refiner.yaml";
pub const CONCERNS_YAML_PATH: &str = ".github/spec-refiner-concerns.yaml";
pub const PATHS: [&str; 4] = [SETTINGS_PATH, CONCERNS_PATH, SETTINGS_YAML_PATH, CONCERNS_YAML_PATH];

/// The texts of those `PATHS` that a repository has.
pub type Texts = BTreeMap<&'static str, String>;

#[derive(Debug, Clone)]
pub struct Config {
    include: Vec<Pattern>,
    ignore: Vec<Pattern>,
    pub start: Start,
    pub drafts: bool,
    round_size: Option<usize>,
    max_rounds: usize,
    max_questions: usize,
    /// A language's name or tag. None follows the spec.
    language: Option<String>,
    pub output: Output,
    pub openspec: OpenSpec,
    pub require_answers: bool,
    pub commit_when_answered: bool,
    pub sign_off: bool,
    /// A commit's first line, where `{summary}` stands for our words.
    pub commit_subject: Option<String>,
    pub allowed_bots: Vec<String>,
    pub mute: Vec<Topic>,
    pub guidance: String,
    pub catalogue: Arc<Catalogue>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Start {
    Automatic,
    Manual,
}

#[derive(Debug, Clone)]
pub struct OpenSpec {
    pub version: Option<Pin>,
    pub strict: bool,
    /// Not a setting: what `package.json` and the lock files say, once the specs are known.
    pub dependencies: npm::Dependencies,
}

impl Default for OpenSpec {
    fn default() -> Self {
        Self {
            version: None,
            strict: true,
            dependencies: npm::Dependencies::new(),
        }
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            include: Vec::new(),
            ignore: Vec::new(),
            start: Start::Automatic,
            drafts: false,
            round_size: None,
            max_rounds: 3,
            max_questions: 10,
            language: None,
            output: Output::Auto,
            openspec: OpenSpec::default(),
            require_answers: false,
            commit_when_answered: false,
            sign_off: false,
            commit_subject: None,
            allowed_bots: Vec::new(),
            mute: Vec::new(),
            guidance: String::new(),
            catalogue: Catalogue::built_in(),
        }
    }
}

impl Config {
    /// Where a file is there under both endings, `.yml` counts.
    pub fn read(texts: &Texts) -> Result<Self, Fault> {
        let mut config = Self::default();
        if let Some(file) = File::first_of([SETTINGS_PATH, SETTINGS_YAML_PATH], texts) {
            keys::apply(&file, &mut config)?;
        }
        if let Some(file) = File::first_of([CONCERNS_PATH, CONCERNS_YAML_PATH], texts) {
            let extended = Catalogue::clone(&config.catalogue).with(file.text);
            config.catalogue = Arc::new(extended.map_err(|reason| file.concern_fault(&reason))?);
        }
        Ok(config)
    }

    #[cfg(test)]
    pub fn parse(settings: Option<&str>, concerns: Option<&str>) -> Result<Self, Fault> {
        let given = [(SETTINGS_PATH, settings), (CONCERNS_PATH, concerns)].into_iter();
        Self::read(
            &given
                .filter_map(|(path, text)| Some((path, text?.to_owned())))
                .collect(),
        )
    }

    /// The spec that a path in the repository belongs to.
    pub fn target_of(&self, path: &str) -> Option<Target> {
        self.target_below("", path)
    }

    /// The same for a search of the folder `named`, which is empty or ends in `/`.
    pub fn target_below(&self, named: &str, path: &str) -> Option<Target> {
        let matches = |patterns: &[Pattern]| patterns.iter().any(|pattern| pattern.0.is_match(path));
        let can_be_added = path.to_lowercase().ends_with(".md")
            && !layout::is_refined(path)
            && !path.split('/').any(|folder| folder == "openspec")
            && !path.starts_with(".github/workflows/");
        let target =
            Target::containing(path).or_else(|| (can_be_added && matches(&self.include)).then(|| Target::file(path)));
        target.filter(|_| !matches(&self.ignore) && !self.leaves_aside(named, path))
    }

    /// Whether `path` seems meant as a change, in a place where a change would be read.
    pub fn is_loose_change(&self, named: &str, path: &str) -> bool {
        let is_ignored = || self.ignore.iter().any(|pattern| pattern.0.is_match(path));
        layout::is_loose_change(path) && !is_ignored() && !self.leaves_aside(named, path)
    }

    /// Whether a search of the folder `named` can find anything in `folder`.
    pub fn is_worth_searching(&self, named: &str, folder: &str) -> bool {
        !self.include.is_empty() || !aside::is_all_aside(folder, named)
    }

    /// A pattern that would match under any other name, such as `docs/**`, does not bring a folder of templates back.
    fn leaves_aside(&self, named: &str, path: &str) -> bool {
        aside::masked(path, named).is_some_and(|masked| {
            let names_it = |pattern: &Pattern| pattern.0.is_match(path) && !pattern.0.is_match(&masked);
            !self.include.iter().any(names_it)
        })
    }

    pub fn limits(&self) -> Limits {
        Limits {
            round_size: self.round_size,
            max_rounds: self.max_rounds,
            max_questions: self.max_questions,
        }
    }

    /// The language of the fixed wording, if the setting is the tag of one that has messages.
    pub fn language(&self) -> Option<Language> {
        let primary = self.model_language()?.split(|c: char| !c.is_alphabetic()).next()?;
        messages::languages().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    /// The language that a model writes in, as the settings name it. None follows the spec.
    pub fn model_language(&self) -> Option<&str> {
        self.language.as_deref()
    }
}

/// An exact version. npm would also take a URL or another package in its place.
#[derive(Debug, Clone, PartialEq)]
pub struct Pin(String);

impl Pin {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Pin {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match re!(r"^[0-9]{1,4}\.[0-9]{1,4}\.[0-9]{1,4}$").is_match(&text) {
            true => Ok(Self(text)),
            false => Err(message!(Language::EN, "config-inexact-version", text)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Config, Language};

    fn with_language(value: &str) -> Result<Config, super::Fault> {
        Config::parse(Some(&format!("language: {value}")), None)
    }

    #[test]
    fn any_language_is_for_the_model_and_some_have_fixed_wording() {
        for (value, for_model, wording) in [
            ("auto", None, None),
            ("zh-CN", Some("zh-CN"), Some(Language::ZH)),
            ("zh.", Some("zh."), Some(Language::ZH)),
            ("Português do Brasil", Some("Português do Brasil"), None),
        ] {
            let config = with_language(value).unwrap();
            assert_eq!((config.model_language(), config.language()), (for_model, wording));
        }
    }

    #[test]
    fn a_language_is_one_short_line() {
        for value in ["' '", r#""de\nfr""#, &"x".repeat(41)] {
            assert!(
                with_language(value).unwrap_err().message.contains("one line"),
                "{value}"
            );
        }
    }
}
