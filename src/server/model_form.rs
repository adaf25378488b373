//! The form of the model's step, and what the other steps say about the model.

use super::page::{escape, words};
use super::stored_model;
use crate::formats::credentials::{MODEL_VERSION, StoredModel};
use crate::messages::message;
use crate::model::Provider;
use crate::settings::Settings;
use crate::spec::language::Language;
use crate::spec::text::re;
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ModelForm {
    provider: String,
    name: String,
    key: String,
    url: String,
    workspace: String,
}

impl ModelForm {
    /// The choice, or what is wrong with it.
    pub fn choice(&self) -> Result<StoredModel, String> {
        let given = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        let (name, key, url) = (self.name.trim(), given(&self.key), given(&self.url));
        if Provider::with_prefix(&self.provider).is_none() {
            Err(message!(Language::EN, "setup-model-needs-provider"))
        } else if !re!(r"^\S+$").is_match(name) {
            Err(message!(Language::EN, "setup-model-needs-name"))
        } else if key.is_none() && url.is_none() {
            Err(message!(Language::EN, "setup-model-needs-key"))
        } else if !self.key.trim().chars().all(|c| c.is_ascii_graphic()) {
            Err(message!(Language::EN, "setup-model-bad-key"))
        } else if url.is_some() && self.plain_url().is_none() {
            Err(message!(Language::EN, "setup-model-bad-url"))
        } else {
            Ok(StoredModel {
                version: MODEL_VERSION,
                model: format!("{}:{name}", self.provider),
                url,
                key,
                workspace: given(&self.workspace),
            })
        }
    }

    /// The address, if it has no part where a secret usually stands.
    fn plain_url(&self) -> Option<&str> {
        Some(self.url.trim()).filter(|url| re!(r"^https?://[^\s/?#@]+(/[^\s?#]*)?$").is_match(url))
    }

    /// The form with all that was typed but the key. `carried` holds the first step's hidden fields.
    pub fn html(&self, carried: &str) -> String {
        let inputs = [
            input(
                "setup-model-name",
                "setup-model-name-hint",
                r#"name="name" required"#,
                &self.name,
            ),
            input(
                "setup-model-key",
                "setup-model-key-hint",
                r#"name="key" type="password""#,
                "",
            ),
            input(
                "setup-model-url",
                "setup-model-url-hint",
                r#"name="url" type="url""#,
                self.plain_url().unwrap_or_default(),
            ),
            input(
                "setup-model-workspace",
                "setup-model-workspace-hint",
                r#"name="workspace""#,
                &self.workspace,
            ),
        ];
        format!(
            r#"<p>{}</p><form method="post" action="/setup/model/test">{carried}<fieldset><legend>{}</legend>{}</fieldset>{}<button>{}</button></form>"#,
            words("setup-model-intro"),
            words("setup-model-provider"),
            self.providers(),
            inputs.concat(),
            words("setup-model-test")
        )
    }

    fn providers(&self) -> String {
        let radio = |provider: Provider| {
            let prefix = provider.prefix();
            let checked = if self.provider == prefix { " checked" } else { "" };
            format!(
                r#"<label><input type="radio" name="provider" value="{prefix}" required{checked}> {}</label>"#,
                words(label_of(provider))
            )
        };
        Provider::ALL.map(radio).concat()
    }
}

fn label_of(provider: Provider) -> &'static str {
    match provider {
        Provider::Anthropic => "setup-model-anthropic",
        Provider::OpenAi => "setup-model-openai",
    }
}

fn input(label: &str, hint: &str, attributes: &str, value: &str) -> String {
    format!(
        r#"<label>{}<small>{}</small><input {attributes} value="{}" autocomplete="off"></label>"#,
        words(label),
        words(hint),
        escape(value)
    )
}

/// Which model the service would use now.
pub enum Standing {
    Open,
    Stored(String),
    FromVariable(String),
    /// The variable says `none`.
    Declined,
}

impl Standing {
    pub fn of(settings: &Settings, stored: Option<&StoredModel>) -> Self {
        match stored_model::apply(settings, stored).get("MODEL") {
            None => Self::Open,
            Some("none") => Self::Declined,
            Some(model) if stored_model::is_overruled(settings) => Self::FromVariable(model.to_owned()),
            Some(model) => Self::Stored(model.to_owned()),
        }
    }

    /// The end of the first step's form. Enter presses the first control, which leads to the model's step.
    pub fn buttons(&self) -> String {
        let next = words("setup-continue");
        match self {
            Self::FromVariable(_) | Self::Declined => format!("<button>{next}</button>"),
            Self::Open | Self::Stored(_) => format!(
                r#"<input type="submit" formaction="/setup/model" value="{next}"> {}"#,
                self.skip_button()
            ),
        }
    }

    pub fn skip_button(&self) -> String {
        let label = match self {
            Self::Stored(model) => escape(&message!(Language::EN, "setup-keep-model", model)),
            _ => words("setup-skip-model"),
        };
        format!(r#"<button class="quiet">{label}</button>"#)
    }

    /// Names the model, or says what is lost without one, followed by the HTML of `remedy`.
    pub fn notice(&self, remedy: &str) -> String {
        match self {
            Self::Stored(model) | Self::FromVariable(model) => format!(
                r#"<p class="notice">{}</p>"#,
                escape(&message!(Language::EN, "setup-model-in-use", model))
            ),
            Self::Open | Self::Declined => {
                format!(r#"<p class="notice warning">{} {remedy}</p>"#, words("setup-no-model"))
            }
        }
    }
}
