//! A field's arguments as JSON, with the variables filled in.

use graphql_parser::query as ast;
use serde_json::{Value, json};

pub fn arguments(field: &ast::Field<'_, String>, variables: &Value) -> Value {
    field
        .arguments
        .iter()
        .map(|(name, value)| (name.clone(), literal(value, variables)))
        .collect()
}

fn literal(value: &ast::Value<'_, String>, variables: &Value) -> Value {
    match value {
        ast::Value::Variable(name) => variables[name].clone(),
        ast::Value::Int(number) => json!(number.as_i64()),
        ast::Value::String(text) | ast::Value::Enum(text) => json!(text),
        ast::Value::Boolean(flag) => json!(flag),
        ast::Value::Object(fields) => fields
            .iter()
            .map(|(name, value)| (name.clone(), literal(value, variables)))
            .collect(),
        _ => Value::Null,
    }
}
