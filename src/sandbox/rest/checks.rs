//! Check runs, with GitHub's limits.

use super::reply::Reply;
use super::request::{check_keys, id, text};
use crate::sandbox::call::Call;
use crate::sandbox::records::CheckRun;
use crate::sandbox::refusal::{Answer, refuse};
use crate::sandbox::token::Token;
use crate::sandbox::views;
use crate::sandbox::world::World;
use git2::Oid;
use serde_json::{Value, json};

const CONCLUSIONS: [&str; 7] = [
    "success",
    "failure",
    "neutral",
    "skipped",
    "cancelled",
    "timed_out",
    "action_required",
];

pub fn write(world: &mut World, token: &Token, call: &Call, parts: &[&str]) -> Answer<Reply> {
    token.needs("checks", "write")?;
    let body = &call.request;
    check_output(&body["output"])?;
    if body["conclusion"]
        .as_str()
        .is_some_and(|conclusion| !CONCLUSIONS.contains(&conclusion))
    {
        return refuse(422, "Invalid conclusion");
    }
    let optional = ["status", "conclusion", "external_id", "output"];
    match (call.method.as_str(), parts) {
        ("POST", [_]) => {
            check_keys(body, &["name", "head_sha"], &optional)?;
            let run = create(world, body)?;
            let view = update(world, run, body)?;
            world.announce("check_run", "created", &token.login, json!({"check_run": view}));
            Ok(Reply::new(201, view))
        }
        ("PATCH", [_, run]) => {
            check_keys(body, &[], &optional)?;
            Ok(Reply::new(200, update(world, id(run)?, body)?))
        }
        _ => refuse(404, "Not Found"),
    }
}

fn create(world: &mut World, body: &Value) -> Answer<u64> {
    let head = text(&body["head_sha"]);
    let is_known = Oid::from_str(&head).is_ok_and(|commit| world.git.repository.find_commit(commit).is_ok());
    if !is_known {
        return refuse(422, "No commit found for SHA");
    }
    let id = world.next_id();
    world.checks.push(CheckRun {
        id,
        name: text(&body["name"]),
        head,
        ..CheckRun::default()
    });
    Ok(id)
}

/// Sets the fields that `body` has, and adds its annotations. Returns the run's view.
fn update(world: &mut World, id: u64, body: &Value) -> Answer<Value> {
    let Some(run) = world.checks.iter_mut().find(|run| run.id == id) else {
        return refuse(404, "Not Found");
    };
    if let Some(conclusion) = body["conclusion"].as_str() {
        run.conclusion = Some(conclusion.to_owned());
    }
    if let Some(external_id) = body["external_id"].as_str() {
        run.external_id = external_id.to_owned();
    }
    let output = &body["output"];
    if let Some(title) = output["title"].as_str() {
        run.title = title.to_owned();
    }
    if let Some(summary) = output["summary"].as_str() {
        run.summary = summary.to_owned();
    }
    if let Some(annotations) = output["annotations"].as_array() {
        run.annotations.extend_from_slice(annotations);
    }
    Ok(views::check_run(run))
}

fn check_output(output: &Value) -> Answer<()> {
    if output.is_null() {
        return Ok(());
    }
    check_keys(output, &["title", "summary"], &["text", "annotations"])?;
    let annotations = output["annotations"].as_array().map_or(&[][..], Vec::as_slice);
    if text(&output["summary"]).len() > 65_535 || annotations.len() > 50 {
        return refuse(422, "The summary is over 65535 bytes, or there are over 50 annotations");
    }
    let required = ["path", "start_line", "end_line", "annotation_level", "message"];
    for annotation in annotations {
        check_keys(annotation, &required, &["title"])?;
    }
    Ok(())
}
