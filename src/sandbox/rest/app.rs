//! The routes of the App itself.

use super::reply::Reply;
use super::request::id;
use crate::sandbox::call::Call;
use crate::sandbox::hooks::{Delivery, SECRET};
use crate::sandbox::names::{APP_ID, BOT, INSTALLATION};
use crate::sandbox::refusal::{Answer, refuse};
use crate::sandbox::world::World;
use crate::sandbox::{auth, views};
use serde_json::{Value, json};

pub fn route(world: &mut World, call: &Call, parts: &[&str], credential: &str) -> Answer<Reply> {
    if let ("POST", ["app-manifests", code, "conversions"]) = (call.method.as_str(), parts) {
        return convert_manifest(world, code);
    }
    auth::check_jwt(credential)?;
    match (call.method.as_str(), &parts[1..]) {
        ("GET", []) => Ok(Reply::new(200, views::app(world))),
        ("GET", ["installations"]) => Ok(Reply::page(call, installations(world))),
        ("GET", ["hook", "deliveries"]) => {
            let deliveries = world.outbox.sent.iter().rev().map(delivery).collect();
            Ok(Reply::page(call, deliveries))
        }
        ("POST", ["installations", installation, "access_tokens"]) => create_token(world, id(installation)?),
        _ => refuse(404, "Not Found"),
    }
}

/// Trades the code of the manifest flow, once, for the App's credentials.
fn convert_manifest(world: &mut World, code: &str) -> Answer<Reply> {
    if world.manifest_code.as_deref() != Some(code) {
        return refuse(404, "Not Found");
    }
    world.manifest_code = None;
    let mut app = views::app(world);
    app["pem"] = json!(auth::private_key());
    app["client_id"] = json!("Iv1.sandbox");
    app["client_secret"] = json!("unused");
    app["webhook_secret"] = json!(world.manifest["hook_attributes"].is_object().then_some(SECRET));
    Ok(Reply::new(201, app))
}

fn installations(world: &World) -> Vec<Value> {
    let Some(since) = world.installed else {
        return Vec::new();
    };
    vec![json!({
        "id": INSTALLATION, "app_id": APP_ID, "account": views::user("acme"), "created_at": since, "updated_at": since,
        "suspended_at": world.is_suspended.then_some(world.now), "permissions": world.manifest["default_permissions"],
    })]
}

fn delivery(sent: &Delivery) -> Value {
    let status = if (200..300).contains(&sent.status) {
        "OK".to_owned()
    } else {
        format!("Invalid HTTP Response: {}", sent.status)
    };
    json!({"id": sent.id, "event": sent.event, "status": status, "status_code": sent.status})
}

fn create_token(world: &mut World, installation: u64) -> Answer<Reply> {
    if installation != INSTALLATION || world.installed.is_none() {
        return refuse(404, "Not Found");
    }
    if world.is_suspended {
        return refuse(403, "This installation has been suspended");
    }
    let permissions = world.manifest["default_permissions"].clone();
    let (token, expires) = world.mint(BOT, permissions.clone());
    let view =
        json!({"token": token, "expires_at": expires.strftime("%FT%TZ").to_string(), "permissions": permissions});
    Ok(Reply::new(201, view))
}
