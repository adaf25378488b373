//! `/setup/model`: tests a model and stores it. It comes before the App is created, which closes the set-up.

use super::model_form::ModelForm;
use super::page::{Step, escape, page, problem, words};
use super::setup::{Fields, confirm, mistake, refusal};
use super::shared::Shared;
use super::stored_model;
use crate::formats::credentials::StoredModel;
use crate::messages::message;
use crate::model::Model;
use crate::settings::Settings;
use crate::spec::language::Language;
use anyhow::Context;
use axum::extract::{Form, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::{Router, routing::post};
use serde::Deserialize;
use std::sync::Arc;

/// Someone is waiting for the page.
const TEST_SECONDS: u64 = 90;

#[derive(Deserialize)]
struct Submitted {
    #[serde(flatten)]
    fields: Fields,
    #[serde(flatten)]
    form: ModelForm,
}

pub fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route("/setup/model", post(ask).get(ask))
        .route("/setup/model/test", post(test_and_save))
}

async fn ask(State(shared): State<Arc<Shared>>, Form(fields): Form<Fields>) -> Response {
    match obstacle(&shared, &fields) {
        Some(obstacle) => obstacle,
        None => show(&shared, &fields, &ModelForm::default(), None).await,
    }
}

async fn test_and_save(
    State(shared): State<Arc<Shared>>,
    headers: HeaderMap,
    Form(Submitted { fields, form }): Form<Submitted>,
) -> Response {
    if let Some(obstacle) = obstacle(&shared, &fields) {
        return obstacle;
    }
    let choice = match form.choice() {
        Ok(choice) => choice,
        Err(flaw) => return show(&shared, &fields, &form, Some((StatusCode::BAD_REQUEST, flaw))).await,
    };
    let outcome = async {
        probe(&shared.settings, &choice).await?;
        keep(&shared, choice).await
    };
    match outcome.await {
        Ok(()) => confirm(State(shared), headers, Form(fields)).await,
        Err(error) => {
            let reason = format!("{error:#}");
            let text = message!(Language::EN, "setup-model-failed", reason);
            show(&shared, &fields, &form, Some((StatusCode::UNPROCESSABLE_ENTITY, text))).await
        }
    }
}

fn obstacle(shared: &Shared, fields: &Fields) -> Option<Response> {
    let overruled = || {
        problem(
            StatusCode::CONFLICT,
            &message!(Language::EN, "setup-model-overruled-title"),
            &message!(Language::EN, "setup-model-overruled"),
        )
    };
    refusal(shared, fields)
        .or_else(|| mistake(fields))
        .or_else(|| stored_model::is_overruled(&shared.settings).then(overruled))
}

async fn probe(settings: &Settings, choice: &StoredModel) -> anyhow::Result<()> {
    let settings = stored_model::apply(settings, Some(choice)).with("MODEL_TIMEOUT_SECONDS", TEST_SECONDS);
    let model = Model::for_pull_requests(&settings)?.context("no model is named")?;
    Ok(model.probe().await?)
}

/// Saves nothing if the App was created during the test, since the service has its model by then.
async fn keep(shared: &Shared, choice: StoredModel) -> anyhow::Result<()> {
    let mut stored = shared.setup.model.lock().await;
    if shared.queue.get().is_none() {
        stored_model::save(&shared.settings, &choice)?;
        tracing::info!(model = choice.model.as_str(), "the model is set up");
        *stored = Some(choice);
    }
    Ok(())
}

async fn show(shared: &Shared, fields: &Fields, form: &ModelForm, failure: Option<(StatusCode, String)>) -> Response {
    let (status, alert) = match failure {
        Some((status, text)) => (
            status,
            format!(r#"<p class="notice warning" role="alert">{}</p>"#, escape(&text)),
        ),
        None => (StatusCode::OK, String::new()),
    };
    let (carried, skip) = (fields.hidden(), shared.standing().await.skip_button());
    let body = format!(
        r#"{alert}{}<form class="aside" method="post" action="/setup">{carried}<small>{}</small>{skip}</form>"#,
        form.html(&carried),
        words("setup-no-model")
    );
    page(
        status,
        Some(Step::Model),
        &message!(Language::EN, "setup-model-title"),
        &body,
    )
}
