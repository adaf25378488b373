//! What `/metrics` reports.

use prometheus_client::metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram};
use prometheus_client::registry::Registry;
use std::sync::LazyLock;

type Label = [(&'static str, &'static str); 1];

pub struct Metrics {
    pub deliveries: Family<Label, Counter>,
    pub jobs: Family<Label, Counter>,
    pub sweeps: Counter,
    pub queue_depth: Gauge,
    pub queue_age: Gauge,
    pub dead_jobs: Gauge,
    pub api_calls: Family<Label, Counter>,
    pub rate_limit_left: Family<[(&'static str, String); 2], Gauge>,
    pub first_question: Histogram,
    pub model_calls: Family<Label, Counter>,
    pub model_tokens: Family<Label, Counter>,
}

pub static METRICS: LazyLock<Metrics> = LazyLock::new(|| Metrics {
    deliveries: Family::default(),
    jobs: Family::default(),
    sweeps: Counter::default(),
    queue_depth: Gauge::default(),
    queue_age: Gauge::default(),
    dead_jobs: Gauge::default(),
    api_calls: Family::default(),
    rate_limit_left: Family::default(),
    first_question: Histogram::new([0.25, 0.5, 1.0, 2.5, 5.0, 15.0, 60.0, 300.0]),
    model_calls: Family::default(),
    model_tokens: Family::default(),
});

pub fn count(family: &Family<Label, Counter>, kind: &'static str, by: u64) {
    family.get_or_create(&[("kind", kind)]).inc_by(by);
}

pub fn render() -> String {
    let (mut registry, all) = (Registry::with_prefix("spec_refiner"), &*METRICS);
    registry.register("deliveries", "Webhook deliveries", all.deliveries.clone());
    registry.register("jobs", "Finished runs of a job", all.jobs.clone());
    registry.register("sweeps", "Complete sweeps", all.sweeps.clone());
    registry.register("queue_depth", "Jobs waiting or running", all.queue_depth.clone());
    registry.register("queue_age_seconds", "Age of the oldest job", all.queue_age.clone());
    registry.register("dead_jobs", "Jobs that were given up", all.dead_jobs.clone());
    registry.register("api_calls", "Calls to GitHub", all.api_calls.clone());
    registry.register(
        "rate_limit_left",
        "Calls left in GitHub's window",
        all.rate_limit_left.clone(),
    );
    registry.register(
        "first_question_seconds",
        "From the wake to a first round",
        all.first_question.clone(),
    );
    registry.register("model_calls", "Calls to the model", all.model_calls.clone());
    registry.register(
        "model_tokens",
        "Tokens that the provider counted",
        all.model_tokens.clone(),
    );
    let mut text = String::new();
    // Writing to a string cannot fail.
    let _ = prometheus_client::encoding::text::encode(&mut text, &registry);
    text
}
