//! Check runs, with GitHub's limits.

use super::{Reply, check_keys, id, text};
use crate::sandbox::auth::Token;
use crate::sandbox::faults::Call;
use crate::sandbox::views;
use crate::sandbox::world::{Answer, CheckRun, World, refuse};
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
    let (status, wanted) = match (call.method.as_str(), parts) {
        ("POST", [_]) => {
            check_keys(body, &["name", "head_sha"], &optional)?;
            if git2::Oid::from_str(&text(&body["head_sha"]))
                .and_then(|head| world.git.repository.find_commit(head))
                .is_err()
            {
                return refuse(422, "No commit found for SHA");
            }
            let id = world.next_id();
            world.checks.push(CheckRun {
                id,
                name: text(&body["name"]),
                head: text(&body["head_sha"]),
                ..CheckRun::default()
            });
            (201, id)
        }
        ("PATCH", [_, run]) => (200, check_keys(body, &[], &optional).and(id(run))?),
        _ => return refuse(404, "Not Found"),
    };
    let Some(run) = world.checks.iter_mut().find(|run| run.id == wanted) else {
        return refuse(404, "Not Found");
    };
    run.conclusion = body["conclusion"].as_str().map(str::to_owned).or(run.conclusion.take());
    for (field, value) in [
        (&mut run.external_id, &body["external_id"]),
        (&mut run.title, &body["output"]["title"]),
        (&mut run.summary, &body["output"]["summary"]),
    ] {
        value.as_str().into_iter().for_each(|value| value.clone_into(field));
    }
    run.annotations
        .extend(body["output"]["annotations"].as_array().into_iter().flatten().cloned());
    let view = views::check_run(run);
    if status == 201 {
        world.announce("check_run", "created", &token.login, json!({"check_run": view}));
    }
    Ok(Reply::new(status, view))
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
    annotations.iter().try_for_each(|annotation| {
        check_keys(
            annotation,
            &["path", "start_line", "end_line", "annotation_level", "message"],
            &["title"],
        )
    })
}
