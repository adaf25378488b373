//! A repository's settings: `.github/spec-refiner.yml` and its own concerns.

use crate::analyzer::catalogue::Catalogue;
use crate::interview::rounds::Limits;
use crate::interview::topic::Topic;
use crate::messages;
use crate::refine::Output;
use crate::spec::language::Language;
use crate::spec::layout::{self, Target};
use crate::spec::text::{re, shorten};
use globset::{GlobBuilder, GlobMatcher};
use serde::Deserialize;
use std::sync::Arc;

pub const SETTINGS_PATH: &str = ".github/spec-refiner.yml";
pub const CONCERNS_PATH: &str = ".github/spec-refiner-concerns.yml";
const LANGUAGE_CHARS: usize = 40;

#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    version: Within<1, 1>,
    include: Vec<Pattern>,
    ignore: Vec<Pattern>,
    pub start: Start,
    pub drafts: bool,
    round_size: Option<Within<1, 8>>,
    max_rounds: Within<1, 20>,
    max_questions: Within<1, 60>,
    language: LanguageSetting,
    pub output: Output,
    pub openspec: OpenSpec,
    pub require_answers: bool,
    pub commit_when_answered: bool,
    pub sign_off: bool,
    pub allowed_bots: Vec<String>,
    pub mute: Vec<Topic>,
    pub guidance: String,
    #[serde(skip)]
    pub catalogue: Arc<Catalogue>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Start {
    Automatic,
    Manual,
}

/// A language's name or tag. None follows the spec.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "String")]
struct LanguageSetting(Option<String>);

impl TryFrom<String> for LanguageSetting {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let name = text.trim();
        if !(1..=LANGUAGE_CHARS).contains(&name.chars().count()) || name.contains(char::is_control) {
            return Err(format!(
                "the language must be a name or a tag, on one line of at most {LANGUAGE_CHARS} characters"
            ));
        }
        Ok(Self((name != "auto").then(|| name.to_owned())))
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OpenSpec {
    pub version: Option<Pin>,
    pub strict: bool,
}

impl Default for OpenSpec {
    fn default() -> Self {
        Self {
            version: None,
            strict: true,
        }
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            version: Within(1),
            include: Vec::new(),
            ignore: Vec::new(),
            start: Start::Automatic,
            drafts: false,
            round_size: None,
            max_rounds: Within(3),
            max_questions: Within(10),
            language: LanguageSetting(None),
            output: Output::Auto,
            openspec: OpenSpec::default(),
            require_answers: false,
            commit_when_answered: false,
            sign_off: false,
            allowed_bots: Vec::new(),
            mute: Vec::new(),
            guidance: String::new(),
            catalogue: Catalogue::built_in(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{path}, line {line}: {message}")]
pub struct Fault {
    pub path: &'static str,
    pub line: usize,
    pub message: String,
}

impl Fault {
    fn new(path: &'static str, text: &str, message: &str) -> Self {
        let position = re!(r"(?: at)? line ([0-9]+),? column [0-9]+:?");
        let stated = position.captures(message).and_then(|found| found[1].parse().ok());
        let concern = re!("^concern `([^`]+)`")
            .captures(message)
            .map(|found| format!("id: {}", &found[1]));
        let named = concern.and_then(|id| text.lines().position(|line| line.contains(&id)).map(|index| index + 1));
        Self {
            path,
            line: stated.or(named).unwrap_or(1),
            message: shorten(&position.replace_all(message, ""), 400),
        }
    }
}

impl Config {
    pub fn parse(settings: Option<&str>, concerns: Option<&str>) -> Result<Self, Fault> {
        let has_content = |text: &&str| {
            text.lines()
                .any(|line| !re!(r"^\x{feff}?\s*(#|---\s*$|$)").is_match(line))
        };
        let mut config = match settings.filter(has_content) {
            Some(text) => serde_saphyr::from_str(text.trim_start_matches('\u{feff}'))
                .map_err(|error| Fault::new(SETTINGS_PATH, text, &error.without_snippet().to_string()))?,
            None => Self::default(),
        };
        config.catalogue = Catalogue::built_in();
        if let Some(text) = concerns.filter(has_content) {
            let extended = Catalogue::clone(&config.catalogue).with(text.trim_start_matches('\u{feff}'));
            config.catalogue = Arc::new(extended.map_err(|message| Fault::new(CONCERNS_PATH, text, &message))?);
        }
        Ok(config)
    }

    /// The spec that a path in the repository belongs to.
    pub fn target_of(&self, path: &str) -> Option<Target> {
        let matches = |patterns: &[Pattern]| patterns.iter().any(|pattern| pattern.0.is_match(path));
        let can_be_added = path.to_lowercase().ends_with(".md")
            && !layout::is_refined(path)
            && !path.contains("openspec/")
            && !path.starts_with(".github/workflows/");
        let target =
            Target::containing(path).or_else(|| (can_be_added && matches(&self.include)).then(|| Target::file(path)));
        target.filter(|_| !matches(&self.ignore))
    }

    pub fn limits(&self) -> Limits {
        let round_size = self.round_size.map(|size| size.0);
        Limits {
            round_size,
            max_rounds: self.max_rounds.0,
            max_questions: self.max_questions.0,
        }
    }

    /// The language of the fixed wording, if the setting is the tag of one that has messages.
    pub fn language(&self) -> Option<Language> {
        let primary = self.model_language()?.split(['-', '_']).next()?;
        messages::languages().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    /// The language that a model writes in, as the settings name it. None follows the spec.
    pub fn model_language(&self) -> Option<&str> {
        self.language.0.as_deref()
    }
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "usize")]
struct Within<const LOW: usize, const HIGH: usize>(usize);

impl<const LOW: usize, const HIGH: usize> TryFrom<usize> for Within<LOW, HIGH> {
    type Error = String;

    fn try_from(value: usize) -> Result<Self, String> {
        (LOW..=HIGH)
            .contains(&value)
            .then_some(Self(value))
            .ok_or(format!("{value} is not between {LOW} and {HIGH}"))
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "String")]
struct Pattern(GlobMatcher);

impl TryFrom<String> for Pattern {
    type Error = globset::Error;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let text = if text.ends_with('/') { format!("{text}**") } else { text };
        Ok(Self(
            GlobBuilder::new(text.trim_start_matches('/'))
                .literal_separator(true)
                .build()?
                .compile_matcher(),
        ))
    }
}

/// An exact version. npm would also take a URL or another package in its place.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(try_from = "String")]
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
            false => Err(format!("the OpenSpec version must be exact, like 1.13.2, not `{text}`")),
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
