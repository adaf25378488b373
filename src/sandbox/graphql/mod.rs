//! Executes GraphQL: aliases, variables, inline fragments, and errors beside partial data.

mod fields;
mod mutations;
mod objects;

use super::auth::Token;
use super::world::{Answer, Refusal, World, refuse};
use git2::Oid;
use graphql_parser::query::{self as ast, Definition, OperationDefinition, Selection, SelectionSet, TypeCondition};
use serde_json::{Map, Value, json};

/// A value that a selection is applied to.
#[derive(Clone)]
enum Data {
    Scalar(Value),
    List(Vec<Data>),
    /// An object whose fields are all known, with its type.
    Plain(&'static str, Vec<(&'static str, Data)>),
    Query,
    Repository,
    Pull(u64),
    Thread(u64),
    /// A commit, tree or blob.
    Git(Oid),
    Entry {
        name: String,
        mode: i32,
        id: Oid,
    },
    CheckSuite(Oid),
}

fn scalar(value: impl serde::Serialize) -> Data {
    Data::Scalar(json!(value))
}

struct Run<'a> {
    world: &'a World,
    token: &'a Token,
    variables: &'a Value,
    errors: Vec<Value>,
}

pub fn run(world: &mut World, token: &Token, request: &Value) -> Answer<Value> {
    let Ok(document) = ast::parse_query::<String>(request["query"].as_str().unwrap_or_default()) else {
        return Ok(json!({"errors": [{"message": "Parse error"}]}));
    };
    let variables = &request["variables"];
    let (root, selections) = match document.definitions.first() {
        Some(Definition::Operation(OperationDefinition::Query(query))) => (Data::Query, &query.selection_set),
        Some(Definition::Operation(OperationDefinition::Mutation(mutation))) => {
            let [Selection::Field(field)] = &mutation.selection_set.items[..] else {
                return refuse(400, "One mutation at a time");
            };
            match mutations::run(world, token, &field.name, &arguments(field, variables)["input"]) {
                Ok((name, payload)) => (Data::Plain("Mutation", vec![(name, payload)]), &mutation.selection_set),
                Err(refusal) if refusal.1.contains("rate limit") => return Err(refusal),
                Err(refusal) => {
                    return Ok(json!({"data": {&field.name: null}, "errors": [error(&refusal, &[json!(field.name)])]}));
                }
            }
        }
        _ => return refuse(400, "No operation"),
    };
    let mut run = Run {
        world,
        token,
        variables,
        errors: Vec::new(),
    };
    let data = run.select(&root, selections, &mut Vec::new());
    Ok(if run.errors.is_empty() {
        json!({"data": data})
    } else {
        json!({"data": data, "errors": run.errors})
    })
}

fn error(Refusal(status, message): &Refusal, path: &[Value]) -> Value {
    let kind = match status {
        403 => "FORBIDDEN",
        404 => "NOT_FOUND",
        409 => "STALE_DATA",
        422 => "UNPROCESSABLE",
        _ => "INVALID",
    };
    json!({"type": kind, "message": message, "path": path})
}

fn arguments(field: &ast::Field<'_, String>, variables: &Value) -> Value {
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

impl Run<'_> {
    fn select(&mut self, data: &Data, selections: &SelectionSet<'_, String>, path: &mut Vec<Value>) -> Value {
        let mut object = Map::new();
        match data {
            Data::Scalar(value) => return value.clone(),
            Data::List(items) => return items.iter().map(|item| self.select(item, selections, path)).collect(),
            _ => {}
        }
        for selection in &selections.items {
            match selection {
                Selection::Field(field) => {
                    let key = field.alias.as_ref().unwrap_or(&field.name);
                    path.push(json!(key));
                    let value = self
                        .field(data, &field.name, &arguments(field, self.variables))
                        .map(|inner| self.select(&inner, &field.selection_set, path));
                    self.errors
                        .extend(value.as_ref().err().map(|refusal| error(refusal, path)));
                    object.insert(key.clone(), value.unwrap_or_default());
                    path.pop();
                }
                Selection::InlineFragment(fragment)
                    if fragment.type_condition == Some(TypeCondition::On(self.type_of(data).to_owned())) =>
                {
                    object.extend(
                        self.select(data, &fragment.selection_set, path)
                            .as_object()
                            .cloned()
                            .unwrap_or_default(),
                    );
                }
                _ => {}
            }
        }
        object.into()
    }
}

/// One page of `items`. GitHub wants `first` or `last`, of at most 100.
fn connection(items: Vec<Data>, arguments: &Value) -> Answer<Data> {
    let Some(size @ 1..=100) = arguments["first"].as_u64().or(arguments["last"].as_u64()) else {
        return refuse(400, "`first` or `last` must be from 1 to 100");
    };
    let after = arguments["after"]
        .as_str()
        .and_then(|cursor| cursor.parse().ok())
        .unwrap_or(0);
    let start = if arguments["last"].is_null() {
        after
    } else {
        items.len().saturating_sub(size as usize)
    };
    let end = items.len().min(start + size as usize);
    let page = Data::Plain(
        "PageInfo",
        vec![
            ("hasNextPage", scalar(end < items.len())),
            ("endCursor", scalar(end.to_string())),
        ],
    );
    Ok(Data::Plain(
        "Connection",
        vec![
            ("pageInfo", page),
            ("nodes", Data::List(items.into_iter().take(end).skip(start).collect())),
        ],
    ))
}
