//! GitHub's pages in the manifest flow, each with one button.

use super::shared::Shared;
use axum::Router;
use axum::extract::{Form, Query, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use serde_json::Value;
use std::collections::HashMap;

type Fields = HashMap<String, String>;

const KEYS: [&str; 12] = [
    "url",
    "name",
    "hook_attributes",
    "redirect_url",
    "callback_urls",
    "setup_url",
    "description",
    "public",
    "default_events",
    "default_permissions",
    "request_oauth_on_install",
    "setup_on_update",
];

pub fn routes() -> Router<Shared> {
    let install_page =
        async || Html("<h1>Install the App (sandbox)</h1><form method=\"post\"><button>Install</button></form>");
    Router::new()
        .route("/settings/apps/new", post(offer))
        .route("/organizations/{organisation}/settings/apps/new", post(offer))
        .route("/settings/apps", post(create))
        .route("/apps/spec-refiner/installations/new", get(install_page).post(install))
}

fn fault(manifest: &Value) -> Option<&'static str> {
    let mut fields = manifest.as_object().into_iter().flatten();
    if !manifest["url"].is_string() || fields.any(|(key, _)| !KEYS.contains(&key.as_str())) {
        return Some("The manifest lacks its url, or has a key that is not permitted");
    }
    if manifest["name"].as_str().is_some_and(|name| name.len() > 34) {
        return Some("The name is over 34 characters");
    }
    let events = manifest["default_events"].as_array().map_or(&[][..], Vec::as_slice);
    let is_unreachable = match manifest["hook_attributes"]["url"].as_str() {
        Some(url) => url.contains("//localhost") || url.contains("//127."),
        None => !events.is_empty(),
    };
    if is_unreachable {
        return Some("Events need a hook url that is reachable over the public Internet");
    }
    if events.iter().any(|event| event == "issue_comment") && manifest["default_permissions"]["issues"].is_null() {
        return Some("issue_comment needs the issues permission");
    }
    None
}

async fn offer(State(shared): State<Shared>, Query(query): Query<Fields>, Form(form): Form<Fields>) -> Response {
    let manifest: Value = form
        .get("manifest")
        .and_then(|text| serde_json::from_str(text).ok())
        .unwrap_or_default();
    if let Some(fault) = fault(&manifest) {
        return (StatusCode::UNPROCESSABLE_ENTITY, fault).into_response();
    }
    shared.world().manifest = manifest;
    let state: String = query
        .get("state")
        .into_iter()
        .flat_map(|state| state.chars())
        .filter(char::is_ascii_alphanumeric)
        .collect();
    Html(format!("<h1>Create the App (sandbox)</h1><form method=\"post\" action=\"/settings/apps?state={state}\"><button>Create</button></form>")).into_response()
}

async fn create(State(shared): State<Shared>, Query(query): Query<Fields>) -> Redirect {
    let mut world = shared.world();
    let code = format!("{:x}", fastrand::u128(..));
    let back = format!(
        "{}?code={code}&state={}",
        world.manifest["redirect_url"].as_str().unwrap_or_default(),
        query.get("state").map_or("", String::as_str)
    );
    world.manifest_code = Some(code);
    Redirect::to(&back)
}

async fn install(State(shared): State<Shared>) -> Html<&'static str> {
    let mut world = shared.world();
    world.installed = Some(world.now);
    Html("<h1>Installed (sandbox)</h1>")
}
