//! Executes GraphQL: a query, or one mutation.

mod arguments;
mod data;
mod fields;
mod mutations;
mod objects;
mod reader;
mod select;

use super::refusal::{Answer, refuse};
use super::token::Token;
use super::world::World;
use data::Data;
use graphql_parser::query::{Definition, OperationDefinition, Selection, SelectionSet, parse_query};
use reader::Reader;
use serde_json::{Value, json};

pub fn run(world: &mut World, token: &Token, request: &Value) -> Answer<Value> {
    let Ok(document) = parse_query::<String>(request["query"].as_str().unwrap_or_default()) else {
        return Ok(json!({"errors": [{"message": "Parse error"}]}));
    };
    let variables = &request["variables"];
    match document.definitions.first() {
        Some(Definition::Operation(OperationDefinition::Query(query))) => {
            let reader = Reader { world, token };
            Ok(select::respond(reader, variables, &Data::Query, &query.selection_set))
        }
        Some(Definition::Operation(OperationDefinition::Mutation(mutation))) => {
            mutate(world, token, variables, &mutation.selection_set)
        }
        _ => refuse(400, "No operation"),
    }
}

fn mutate(world: &mut World, token: &Token, variables: &Value, selections: &SelectionSet<'_, String>) -> Answer<Value> {
    let [Selection::Field(field)] = &selections.items[..] else {
        return refuse(400, "One mutation at a time");
    };
    let given = arguments::arguments(field, variables);
    match mutations::run(world, token, &field.name, &given["input"]) {
        Ok((name, payload)) => {
            let root = Data::Plain("Mutation", vec![(name, payload)]);
            Ok(select::respond(Reader { world, token }, variables, &root, selections))
        }
        Err(refusal) if refusal.1.contains("rate limit") => Err(refusal),
        Err(refusal) => {
            let error = select::error(&refusal, &[json!(field.name)]);
            Ok(json!({"data": {&field.name: null}, "errors": [error]}))
        }
    }
}
