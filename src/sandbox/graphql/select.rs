//! Applies selections: aliases, inline fragments, and errors beside partial data.

use super::arguments::arguments;
use super::data::Data;
use super::reader::Reader;
use crate::sandbox::refusal::Refusal;
use graphql_parser::query::{Field, Selection, SelectionSet, TypeCondition};
use serde_json::{Map, Value, json};

struct Run<'a> {
    reader: Reader<'a>,
    variables: &'a Value,
    /// The keys that lead to the field being resolved.
    path: Vec<Value>,
    errors: Vec<Value>,
}

/// The body of the response to `selections` on `root`.
pub fn respond(reader: Reader<'_>, variables: &Value, root: &Data, selections: &SelectionSet<'_, String>) -> Value {
    let mut run = Run {
        reader,
        variables,
        path: Vec::new(),
        errors: Vec::new(),
    };
    let data = run.select(root, selections);
    if run.errors.is_empty() {
        json!({"data": data})
    } else {
        json!({"data": data, "errors": run.errors})
    }
}

pub fn error(Refusal(status, message): &Refusal, path: &[Value]) -> Value {
    let kind = match status {
        403 => "FORBIDDEN",
        404 => "NOT_FOUND",
        409 => "STALE_DATA",
        422 => "UNPROCESSABLE",
        _ => "INVALID",
    };
    json!({"type": kind, "message": message, "path": path})
}

impl Run<'_> {
    fn select(&mut self, data: &Data, selections: &SelectionSet<'_, String>) -> Value {
        match data {
            Data::Scalar(value) => value.clone(),
            Data::List(items) => items.iter().map(|item| self.select(item, selections)).collect(),
            _ => Value::Object(self.select_object(data, selections)),
        }
    }

    fn select_object(&mut self, data: &Data, selections: &SelectionSet<'_, String>) -> Map<String, Value> {
        let mut object = Map::new();
        for selection in &selections.items {
            match selection {
                Selection::Field(field) => {
                    let key = field.alias.as_ref().unwrap_or(&field.name);
                    self.path.push(json!(key));
                    object.insert(key.clone(), self.select_field(data, field));
                    self.path.pop();
                }
                Selection::InlineFragment(fragment)
                    if fragment.type_condition == Some(TypeCondition::On(self.reader.type_of(data).to_owned())) =>
                {
                    object.extend(self.select_object(data, &fragment.selection_set));
                }
                _ => {}
            }
        }
        object
    }

    /// A field that is refused is null, and adds an error.
    fn select_field(&mut self, data: &Data, field: &Field<'_, String>) -> Value {
        let given = arguments(field, self.variables);
        match self.reader.field(data, &field.name, &given) {
            Ok(inner) => self.select(&inner, &field.selection_set),
            Err(refusal) => {
                self.errors.push(error(&refusal, &self.path));
                Value::Null
            }
        }
    }
}
