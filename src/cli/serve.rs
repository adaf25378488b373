//! `serve`: the service, until a signal stops it.

use super::style::tell;
use crate::server::{Service, stored_model};
use crate::settings::Settings;
use std::io::IsTerminal;
use tokio::signal::unix::{SignalKind, signal};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

pub async fn run(settings: &Settings) -> anyhow::Result<u8> {
    start_logs(settings)?;
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let service = Service::bind_with(settings, stored_model::load(settings)?).await?;
    tracing::info!(address = %service.address, version = env!("CARGO_PKG_VERSION"), "listening");
    if let Some(link) = service.setup_link() {
        tell(format!(
            "\nThere is no GitHub App yet. Open this link to create one:\n\n  {link}\n"
        ));
    }
    let stop = async {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        tracing::info!("stopping");
    };
    service.run(stop).await.map(|()| 0)
}

/// Logs our own events only, since a library's could hold a header or a token.
pub fn start_logs(settings: &Settings) -> anyhow::Result<()> {
    let is_text = match settings.one_of("LOG_FORMAT", &["auto", "json", "text"])? {
        "auto" => std::io::stderr().is_terminal(),
        chosen => chosen == "text",
    };
    let layer = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false);
    let layer = if is_text {
        layer.boxed()
    } else {
        layer.json().flatten_event(true).with_span_list(false).boxed()
    };
    tracing_subscriber::registry()
        .with(layer)
        .with(Targets::new().with_target("spec_refiner", LevelFilter::INFO))
        .init();
    Ok(())
}
