//! JSON Schemas in the subset that both providers enforce: every field required, nothing extra, no limits.

use serde_json::{Map, Value, json};

pub fn object<const N: usize>(fields: [(&str, Value); N]) -> Value {
    let properties: Map<String, Value> = fields
        .into_iter()
        .map(|(name, schema)| (name.to_owned(), schema))
        .collect();
    let required: Vec<&String> = properties.keys().collect();
    json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
}

pub fn list(items: Value) -> Value {
    json!({"type": "array", "items": items})
}

pub fn text() -> Value {
    json!({"type": "string"})
}

pub fn flag() -> Value {
    json!({"type": "boolean"})
}

pub fn one_of(values: impl serde::Serialize) -> Value {
    json!({"type": "string", "enum": values})
}
