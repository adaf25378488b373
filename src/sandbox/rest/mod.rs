//! The REST routes that the product uses. Any other is a 404.

mod app;
mod checks;
mod comments;
mod reads;
mod reply;
mod request;
mod statuses;

pub use reply::Reply;

use super::call::Call;
use super::names::REPOSITORY;
use super::refusal::{Answer, refuse};
use super::views;
use super::world::World;
use serde_json::json;

pub fn route(world: &mut World, call: &Call, credential: &str) -> Answer<Reply> {
    let path = call.path.split('?').next().unwrap_or_default();
    let parts: Vec<&str> = path.split('/').skip(1).collect();
    match parts.as_slice() {
        ["app" | "app-manifests", ..] => app::route(world, call, &parts, credential),
        ["installation", "repositories"] => {
            world.token(credential)?;
            Ok(Reply::new(
                200,
                json!({"total_count": 1, "repositories": [views::repository(world, REPOSITORY)]}),
            ))
        }
        ["repos", owner, name, rest @ ..] if format!("{owner}/{name}") == REPOSITORY => {
            let token = world.token(credential)?;
            match (call.method.as_str(), rest) {
                ("GET", _) => reads::read(world, &token, call, rest),
                (_, ["check-runs", ..]) => checks::write(world, &token, call, rest),
                ("POST", ["statuses", _]) => statuses::create(&token, call),
                _ => comments::write(world, &token, call, rest),
            }
        }
        _ => refuse(404, "Not Found"),
    }
}
