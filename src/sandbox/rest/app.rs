//! The routes of the App itself.

use super::{Reply, id};
use crate::sandbox::faults::Call;
use crate::sandbox::world::{APP_ID, Answer, BOT, INSTALLATION, World, refuse};
use crate::sandbox::{auth, hooks, views};
use serde_json::json;

pub fn route(world: &mut World, call: &Call, parts: &[&str], credential: &str) -> Answer<Reply> {
    if let ("POST", ["app-manifests", code, "conversions"]) = (call.method.as_str(), parts) {
        if world.manifest_code.take_if(|issued| issued == code).is_none() {
            return refuse(404, "Not Found");
        }
        let mut app = views::app(world);
        (app["pem"], app["client_id"], app["client_secret"]) =
            (json!(auth::private_key()), json!("Iv1.sandbox"), json!("unused"));
        app["webhook_secret"] = json!(world.manifest["hook_attributes"].is_object().then_some(hooks::SECRET));
        return Ok(Reply::new(201, app));
    }
    auth::check_jwt(credential)?;
    match (call.method.as_str(), &parts[1..]) {
        ("GET", []) => Ok(Reply::new(200, views::app(world))),
        ("GET", ["installations"]) => {
            let view = |since| {
                json!({
                    "id": INSTALLATION, "app_id": APP_ID, "account": views::user("acme"), "created_at": since, "updated_at": since,
                    "suspended_at": world.is_suspended.then_some(world.now), "permissions": world.manifest["default_permissions"],
                })
            };
            Ok(Reply::page(call, world.installed.map(view).into_iter().collect()))
        }
        ("GET", ["hook", "deliveries"]) => {
            let view = |sent: &hooks::Delivery| {
                let status = if (200..300).contains(&sent.status) {
                    "OK".into()
                } else {
                    format!("Invalid HTTP Response: {}", sent.status)
                };
                json!({"id": sent.id, "event": sent.event, "status": status, "status_code": sent.status})
            };
            Ok(Reply::page(call, world.outbox.sent.iter().rev().map(view).collect()))
        }
        ("POST", ["installations", installation, "access_tokens"])
            if id(installation)? == INSTALLATION && world.installed.is_some() =>
        {
            if world.is_suspended {
                return refuse(403, "This installation has been suspended");
            }
            let permissions = world.manifest["default_permissions"].clone();
            let (token, expires) = world.mint(BOT, permissions.clone());
            Ok(Reply::new(
                201,
                json!({"token": token, "expires_at": expires.strftime("%FT%TZ").to_string(), "permissions": permissions}),
            ))
        }
        _ => refuse(404, "Not Found"),
    }
}
