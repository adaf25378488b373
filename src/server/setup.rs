//! `/setup`: creates the App through GitHub's manifest flow, once.

use super::model_form::Standing;
use super::page::{Step, escape, page, problem, words};
use super::shared::Shared;
use super::stored_model;
use crate::github::app::Credentials;
use crate::messages::message;
use crate::net::url_part;
use crate::spec::language::Language;
use crate::spec::text::{cache_key, capitalise, re};
use axum::extract::{Form, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::{Router, routing::get};
use serde::Deserialize;
use serde_json::{Value, json};
use std::sync::Arc;

pub fn manifest() -> Value {
    serde_saphyr::from_str(include_str!("../../app-manifest.yml")).expect("the manifest is a constant")
}

/// Comparing hashes leaks nothing about the secret through timing.
fn is_same(secret: &str, given: &str) -> bool {
    cache_key([secret]) == cache_key([given])
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    token: String,
    organisation: String,
    mode: String,
    address: String,
    code: String,
    state: String,
}

impl Fields {
    /// The first step's answers, which travel through the model's step.
    fn answers(&self) -> [(&'static str, &str); 4] {
        [
            ("token", self.token.as_str()),
            ("organisation", self.organisation.as_str()),
            ("mode", self.mode.as_str()),
            ("address", self.address.as_str()),
        ]
    }

    pub fn hidden(&self) -> String {
        let input =
            |(name, value): (&str, &str)| format!(r#"<input type="hidden" name="{name}" value="{}">"#, escape(value));
        self.answers().map(input).concat()
    }

    fn link_to_model(&self) -> String {
        let query = self
            .answers()
            .map(|(name, value)| format!("{name}={}", url_part(value)));
        format!(
            r#"<a href="/setup/model?{}">{}</a>"#,
            query.join("&amp;"),
            words("setup-back-to-model")
        )
    }

    fn organisation(&self) -> &str {
        self.organisation.trim()
    }

    fn address(&self) -> &str {
        self.address.trim().trim_end_matches('/')
    }

    fn is_polling(&self) -> bool {
        self.mode != "webhook"
    }
}

pub fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route("/setup", get(choose).post(confirm))
        .route("/setup/created", get(created))
}

fn closed() -> Response {
    problem(
        StatusCode::GONE,
        "Set-up is finished",
        "This service has its App, so this page is closed.",
    )
}

pub fn refusal(shared: &Shared, fields: &Fields) -> Option<Response> {
    let wrong = || {
        problem(
            StatusCode::FORBIDDEN,
            "This link does not work",
            "Use the link that spec-refiner serve printed when it started.",
        )
    };
    shared
        .queue
        .get()
        .map(|_| closed())
        .or_else(|| (!is_same(&shared.setup.token, &fields.token)).then(wrong))
}

/// What is wrong with the first step's answers.
pub fn mistake(fields: &Fields) -> Option<Response> {
    let (title, text) = if !re!("^[A-Za-z0-9_-]*$").is_match(fields.organisation()) {
        (
            "That is no organisation's name",
            "Go back and type it as it stands in its GitHub address.",
        )
    } else if !fields.is_polling() && !re!(r"^https?://[^\s/?#]+[^\s?#]*$").is_match(fields.address()) {
        (
            "Webhooks need a public address",
            "Go back and type one that starts with https://, or choose polling.",
        )
    } else {
        return None;
    };
    Some(problem(StatusCode::BAD_REQUEST, title, text))
}

async fn choose(State(shared): State<Arc<Shared>>, Query(fields): Query<Fields>) -> Response {
    let buttons = shared.standing().await.buttons();
    let host = shared.host.web.split("://").last().unwrap_or_default();
    let form = include_str!("setup.html")
        .replace("{token}", &shared.setup.token)
        .replace(
            "{organisation}",
            &escape(&message!(Language::EN, "hosting-organisation", host)),
        )
        .replace("{buttons}", &buttons);
    refusal(&shared, &fields).unwrap_or_else(|| page(StatusCode::OK, Some(Step::Choose), "Set up spec-refiner", &form))
}

pub async fn confirm(State(shared): State<Arc<Shared>>, headers: HeaderMap, Form(fields): Form<Fields>) -> Response {
    if let Some(refusal) = refusal(&shared, &fields).or_else(|| mistake(&fields)) {
        return refusal;
    }
    let (organisation, address, polling) = (fields.organisation(), fields.address(), fields.is_polling());
    let notice = match shared.standing().await {
        open @ Standing::Open => open.notice(&fields.link_to_model()),
        other => other.notice(&words("setup-model-later")),
    };
    let header = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
    let here = format!(
        "{}://{}",
        header("x-forwarded-proto").unwrap_or("http"),
        header("host").unwrap_or("localhost")
    );
    let state = cache_key([&shared.setup.token, &fastrand::u128(..).to_string()]);
    let mut manifest = manifest();
    manifest["name"] = json!(format!("spec-refiner-{}", &state[..6]));
    manifest["url"] = json!(if polling { &shared.host.web } else { address });
    manifest["redirect_url"] = json!(format!("{here}/setup/created"));
    if polling {
        manifest["default_events"] = json!([]);
    } else {
        manifest["hook_attributes"] =
            json!({"url": format!("{}/webhook", address.trim_end_matches("/webhook")), "active": true});
    }
    let owner = if organisation.is_empty() {
        String::new()
    } else {
        format!("/organizations/{organisation}")
    };
    let rows = permission_rows(&manifest);
    let (action, manifest) = (
        escape(&format!("{}{owner}/settings/apps/new?state={state}", shared.host.web)),
        escape(&manifest.to_string()),
    );
    *shared.setup.pending.lock().await = Some((state, polling));
    let body = format!(
        "{notice}<p>The App gets these permissions, only in the repositories that you install it on. You can change its name on GitHub.</p>\
         <table>{rows}</table><form method=\"post\" action=\"{action}\"><input type=\"hidden\" name=\"manifest\" value=\"{manifest}\">\
         <button>Create the App on GitHub</button></form>"
    );
    page(StatusCode::OK, Some(Step::Create), "Create the App", &body)
}

async fn created(State(shared): State<Arc<Shared>>, Query(fields): Query<Fields>) -> Response {
    let pending = shared.setup.pending.lock().await;
    if shared.queue.get().is_some() {
        return closed();
    }
    let Some((_, polling)) = pending.as_ref().filter(|(state, _)| is_same(state, &fields.state)) else {
        return problem(
            StatusCode::FORBIDDEN,
            "This did not start here",
            "Start again from the link that spec-refiner serve printed.",
        );
    };
    let model = shared.setup.model.lock().await;
    let settings = stored_model::apply(&shared.settings, model.as_ref());
    let notice = Standing::of(&shared.settings, model.as_ref()).notice(&words("setup-model-later"));
    let finish = async {
        let mut credentials = Credentials::convert(&shared.host, &fields.code).await?;
        credentials.polling = *polling;
        credentials.save(&shared.settings)?;
        let install = format!("{}/installations/new", credentials.html_url);
        shared.activate(&settings, credentials).map(|()| install)
    };
    match finish.await {
        Err(error) => problem(
            StatusCode::BAD_GATEWAY,
            "The App's credentials did not arrive",
            &format!("{error:#}. Delete the App on GitHub if it exists, and start again."),
        ),
        Ok(install) => {
            tracing::info!("the App is set up");
            let text = "<p>The App exists and this service is running with it. Install it, then open a pull request that touches a spec.</p>";
            page(
                StatusCode::OK,
                Some(Step::Install),
                "One step left",
                &format!(
                    "{text}{notice}<a class=\"button\" href=\"{}\">Install on repositories</a>",
                    escape(&install)
                ),
            )
        }
    }
}

fn permission_rows(manifest: &Value) -> String {
    let row = |(name, level): (&String, &Value)| {
        format!(
            "<tr><th>{}</th><td>{}</td></tr>",
            capitalise(&name.replace('_', " ")),
            if level == "write" { "Read and write" } else { "Read" }
        )
    };
    manifest["default_permissions"]
        .as_object()
        .into_iter()
        .flatten()
        .map(row)
        .collect()
}
