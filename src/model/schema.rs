//! JSON Schemas in the subset that every provider enforces: all fields required, nothing extra, no limits.

use crate::spec::text::re;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

const UNDERSTOOD: [&str; 4] = ["type", "properties", "items", "enum"];

pub fn of<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
    settings
        .with_transform(RecursiveTransform(tighten))
        .into_generator()
        .into_root_schema_for::<T>()
        .to_value()
}

fn tighten(schema: &mut Schema) {
    let Some(keywords) = schema.as_object_mut() else { return };
    keywords.retain(|keyword, _| UNDERSTOOD.contains(&keyword.as_str()));
    if let Some(properties) = keywords.get("properties").and_then(Value::as_object) {
        let required = json!(properties.keys().collect::<Vec<_>>());
        keywords.insert("required".into(), required);
        keywords.insert("additionalProperties".into(), json!(false));
    }
}

/// The JSON object in a reply, past any thinking block or code fence.
pub fn json_in(text: &str) -> Value {
    let text = re!(r"(?s)^\s*<think(ing)?>.*?</think(ing)?>").replace(text, "");
    let mut values = serde_json::Deserializer::from_str(text.trim_start_matches(|c| c != '{')).into_iter();
    values.next().and_then(Result::ok).unwrap_or_default()
}
