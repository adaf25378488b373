//! The forms of a chat completion request. "Compatible" servers each refuse some, and say which.

use crate::model::backend::Conversation;
use crate::spec::text::re;
use serde_json::{Value, json};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Dialect {
    limit: Limit,
    storage: Storage,
    format: Format,
}

/// The field that limits the reply.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Limit {
    /// OpenAI's newer models want it. Mistral refuses it, and Ollama ignores it.
    MaxCompletionTokens,
    MaxTokens,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Storage {
    Declined,
    /// Gemini and Mistral refuse `store`.
    Unmentioned,
}

/// How the schema is sent, from the strictest way down.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Format {
    Schema,
    /// For Gemini, which refuses `""` in an enum.
    SchemaWithoutEmptyChoices,
    /// For DeepSeek, which takes no schema. The system text holds it.
    AnyObject,
}

impl Dialect {
    /// The first one to try.
    pub fn expected_at(url: &str) -> Self {
        if is_at_openai_or_azure(url) {
            Self {
                limit: Limit::MaxCompletionTokens,
                storage: Storage::Declined,
                format: Format::Schema,
            }
        } else {
            Self {
                limit: Limit::MaxTokens,
                storage: Storage::Unmentioned,
                format: Format::Schema,
            }
        }
    }

    /// This dialect without what the server objects to. It is unchanged if the objection is about something else.
    pub fn adapted_to(self, objection: &str) -> Self {
        Self {
            limit: self.limit.adapted_to(objection),
            storage: if re!(r"\bstore\b").is_match(objection) {
                Storage::Unmentioned
            } else {
                self.storage
            },
            format: self.format.adapted_to(objection),
        }
    }

    /// No temperature, seed or stop words: newer models refuse them.
    pub fn body(self, model: &str, max_tokens: u32, conversation: &Conversation<'_>) -> Value {
        let mut messages = vec![json!({"role": "system", "content": self.format.system(conversation)})];
        messages.extend(
            conversation
                .turns
                .iter()
                .map(|turn| json!({"role": turn.role(), "content": turn.text()})),
        );
        let mut body = json!({"model": model});
        body[self.limit.field()] = json!(max_tokens);
        if self.storage == Storage::Declined {
            body["store"] = json!(false);
        }
        body["messages"] = Value::Array(messages);
        body["response_format"] = self.format.response_format(conversation);
        body
    }
}

impl Limit {
    fn field(self) -> &'static str {
        match self {
            Self::MaxCompletionTokens => "max_completion_tokens",
            Self::MaxTokens => "max_tokens",
        }
    }

    fn adapted_to(self, objection: &str) -> Self {
        match self {
            _ if !objection.contains(self.field()) => self,
            Self::MaxCompletionTokens => Self::MaxTokens,
            Self::MaxTokens => Self::MaxCompletionTokens,
        }
    }
}

impl Format {
    fn adapted_to(self, objection: &str) -> Self {
        if self == Self::Schema && re!(r"(?i)\benum\b|invalid argument").is_match(objection) {
            Self::SchemaWithoutEmptyChoices
        } else if re!(r"(?i)response.format|schema|\benum\b|invalid argument").is_match(objection) {
            Self::AnyObject
        } else {
            self
        }
    }

    fn system(self, conversation: &Conversation<'_>) -> String {
        match self {
            Self::Schema | Self::SchemaWithoutEmptyChoices => conversation.system.to_owned(),
            Self::AnyObject => conversation.system_with_schema(),
        }
    }

    fn response_format(self, conversation: &Conversation<'_>) -> Value {
        let mut schema = conversation.schema.clone();
        match self {
            Self::Schema => {}
            Self::SchemaWithoutEmptyChoices => describe_empty_choices(&mut schema),
            Self::AnyObject => return json!({"type": "json_object"}),
        }
        json!({"type": "json_schema", "json_schema": {"name": conversation.job, "strict": true, "schema": schema}})
    }
}

fn is_at_openai_or_azure(url: &str) -> bool {
    let own = re!(r"(^|\.)(api\.openai\.com|(openai|cognitiveservices|services\.ai)\.azure\.(com|us))$");
    reqwest::Url::parse(url).is_ok_and(|url| url.host_str().is_some_and(|host| own.is_match(host)))
}

/// Turns each enum that holds `""` into a description, so that the model can still choose nothing.
fn describe_empty_choices(schema: &mut Value) {
    let has_empty_choice = schema["enum"]
        .as_array()
        .is_some_and(|choices| choices.contains(&json!("")));
    let Some(keywords) = schema.as_object_mut() else { return };
    if has_empty_choice && let Some(choices) = keywords.remove("enum") {
        keywords.insert("description".into(), json!(format!("One of {choices}")));
    }
    keywords.values_mut().for_each(describe_empty_choices);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_openai_and_azure_are_told_not_to_store() {
        let conversation = Conversation {
            job: "probe",
            system: "",
            turns: &[],
            schema: &Value::Null,
        };
        for (base, store) in [
            ("https://api.openai.com", json!(false)),
            ("https://eu.api.openai.com", json!(false)),
            ("https://team.openai.azure.com/openai", json!(false)),
            ("https://team.services.ai.azure.com/openai", json!(false)),
            ("https://api.openai.com.example.org", Value::Null),
            ("https://example.org/api.openai.com", Value::Null),
            ("https://api.mistral.ai", Value::Null),
        ] {
            let body = Dialect::expected_at(&format!("{base}/v1/chat/completions")).body("test", 9, &conversation);
            assert_eq!(body["store"], store, "{base}");
        }
    }

    #[test]
    fn one_objection_can_change_two_fields() {
        let objection = "body.store: Extra inputs are not permitted; body.max_completion_tokens: the same";
        let adapted = Dialect::expected_at("https://team.services.ai.azure.com/").adapted_to(objection);
        assert_eq!(adapted, Dialect::expected_at("https://api.mistral.ai/"));
    }

    #[test]
    fn an_enum_with_an_empty_choice_becomes_a_description() {
        let mut schema = json!({"items": {"properties": {"a": {"enum": ["", "x"]}, "b": {"enum": ["y"]}}}});
        describe_empty_choices(&mut schema);
        let expected = json!({"a": {"description": "One of [\"\",\"x\"]"}, "b": {"enum": ["y"]}});
        assert_eq!(schema["items"]["properties"], expected);
    }
}
