//! `doctor`: tests the set-up, and gives the fix for each failure.

use super::style::{say, wrap};
use crate::github::Host;
use crate::github::app::{App, Credentials};
use crate::messages::message;
use crate::model::Model;
use crate::openspec::Validator;
use crate::refine::scaffold;
use crate::server::{GITHUB_API, manifest, stored_model};
use crate::settings::Settings;
use crate::spec::language::Language;
use crate::spec::layout::Target;
use crate::spec::package::Package;
use crate::store::Store;
use anyhow::{Context, Result, anyhow, ensure};
use console::style;
use serde_json::Value;

#[derive(Default)]
struct Findings {
    has_failed: bool,
}

impl Findings {
    fn show(&mut self, name: &str, result: Result<String>, fix: &str) {
        match result {
            Ok(text) => say(format!(
                "{} {}",
                style("✓").green(),
                wrap(&format!("  {name:<14}"), &text).trim_start()
            )),
            Err(error) => {
                self.has_failed = true;
                say(format!(
                    "{} {}",
                    style("✗").red(),
                    wrap(&format!("  {name:<14}"), &crate::net::redact(&format!("{error:#}"))).trim_start()
                ));
                say(wrap(&format!("  {:<14}", ""), &format!("Fix: {fix}")));
            }
        }
    }
}

pub async fn run(settings: &Settings) -> Result<u8> {
    let mut findings = Findings::default();
    match sign_in(settings).await {
        Err(error) => findings.show("Key", Err(error), "run `spec-refiner serve` and open its link, or set SPEC_REFINER_APP_ID and SPEC_REFINER_PRIVATE_KEY from the App's settings; check this machine's clock too"),
        Ok((app, about)) => {
            findings.show("Key", Ok(format!("signs in as {}", about["slug"].as_str().unwrap_or_default())), "");
            findings.show("Permissions", lacking(&about["permissions"]).map(|()| "all granted".into()), "grant them under Permissions & events in the App's settings");
            findings.show("Installations", installations(&app).await, "install the App, or approve its new permissions on the installation's page");
            if app.credentials.polling {
                findings.show("Webhooks", Ok("none: the service polls".into()), "");
            } else {
                findings.show("Events", events(&about), "subscribe to them under Permissions & events in the App's settings");
                findings.show("Deliveries", deliveries(&app).await, "the webhook's address must reach /webhook, and its secret must equal SPEC_REFINER_WEBHOOK_SECRET (401 means it does not)");
            }
        }
    }
    findings.show("Database", database(settings).await, "check SPEC_REFINER_DATABASE_URL or SPEC_REFINER_DATA_DIR; comment `/refine` on a pull request whose job was given up");
    findings.show(
        "Validator",
        validator(settings).await,
        "install Node 20.19 or newer with npm, or set SPEC_REFINER_OPENSPEC",
    );
    match model(settings).await.transpose() {
        Some(result) => findings.show("Model", result, &model_fix(settings)),
        None => warn_of_no_model(),
    }
    Ok(u8::from(findings.has_failed))
}

async fn sign_in(settings: &Settings) -> Result<(App, Value)> {
    let app = App::new(
        &Host::from_settings(settings, GITHUB_API)?,
        Credentials::load(settings)?.context("there are no App credentials")?,
    )?;
    let about = app.own.get("/app").await?;
    Ok((app, about))
}

fn lacking(granted: &Value) -> Result<()> {
    let manifest = manifest();
    let needed = manifest["default_permissions"].as_object().into_iter().flatten();
    let missing = needed.filter(|(name, level)| granted[name] != **level && granted[name] != "write");
    let missing: Vec<String> = missing
        .map(|(name, level)| format!("{name}: {}", level.as_str().unwrap_or_default()))
        .collect();
    ensure!(missing.is_empty(), "missing {}", missing.join(", "));
    Ok(())
}

fn events(about: &Value) -> Result<String> {
    let (manifest, subscribed) = (manifest(), about["events"].as_array().cloned().unwrap_or_default());
    let missing: Vec<&str> = manifest["default_events"]
        .as_array()
        .into_iter()
        .flatten()
        .filter(|event| !subscribed.contains(event))
        .filter_map(Value::as_str)
        .collect();
    ensure!(missing.is_empty(), "missing {}", missing.join(", "));
    Ok("all subscribed".into())
}

async fn installations(app: &App) -> Result<String> {
    let all = app.own.installations().await?;
    ensure!(
        all.iter().any(|one| !one.is_suspended),
        "the App is installed nowhere, or suspended"
    );
    all.iter()
        .try_for_each(|one| lacking(&one.permissions).with_context(|| format!("on {}", one.account)))?;
    Ok(format!("{}", all.len()))
}

async fn deliveries(app: &App) -> Result<String> {
    let listed = app.own.get("/app/hook/deliveries?per_page=30").await?;
    let all = listed.as_array().map_or(&[][..], Vec::as_slice);
    let failed = all.iter().filter(|delivery| delivery["status"] != "OK").count();
    match all.first() {
        Some(latest) if latest["status"] != "OK" => Err(anyhow!(
            "the latest failed with {} ({}); {failed} of the last {} did",
            latest["status"],
            latest["status_code"],
            all.len()
        )),
        _ => Ok(format!("{} of the last {} arrived", all.len() - failed, all.len())),
    }
}

async fn database(settings: &Settings) -> Result<String> {
    let store = Store::open(settings).await?;
    let dead = store.dead_jobs().await?;
    ensure!(dead.is_empty(), "jobs were given up: {}", dead.join("; "));
    Ok(format!("{} job(s) waiting", store.backlog().await?.depth))
}

async fn validator(settings: &Settings) -> Result<String> {
    let target = Target::change("", "probe");
    let files = scaffold::files(&target, "2026-01-01")
        .into_iter()
        .map(|(path, text)| (path, text.into_bytes()))
        .collect();
    let report = Validator::new(settings)
        .check(&Package::new(target, files)?, &Default::default(), None)
        .await?;
    Ok(format!("OpenSpec {}", report.openspec_version))
}

/// Tests the model that the service would use.
async fn model(settings: &Settings) -> Result<Option<String>> {
    let settings = stored_model::apply(settings, stored_model::load(settings)?.as_ref());
    let Some(model) = Model::for_pull_requests(&settings)? else {
        return Ok(None);
    };
    model.probe().await?;
    Ok(Some(format!("{} answers", model.name)))
}

fn model_fix(settings: &Settings) -> String {
    if stored_model::is_overruled(settings) {
        return "check SPEC_REFINER_MODEL, SPEC_REFINER_MODEL_KEY and SPEC_REFINER_MODEL_URL".into();
    }
    let file = stored_model::path(settings).display().to_string();
    message!(Language::EN, "doctor-stored-model-fix", file)
}

/// The service runs without a model, so this is no failure.
fn warn_of_no_model() {
    let loss = wrap(
        &format!("  {:<14}", "Model"),
        &message!(Language::EN, "doctor-no-model"),
    );
    say(format!("{} {}", style("!").yellow(), loss.trim_start()));
    say(wrap(
        &format!("  {:<14}", ""),
        &message!(Language::EN, "doctor-get-model"),
    ));
}
