//! The frame of the set-up pages.

use crate::spec::language::Language;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};

pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    // Writing to a string cannot fail.
    let _ = comrak::html::escape(&mut escaped, text);
    escaped
}

/// A message without arguments, as HTML.
pub fn words(name: &str) -> String {
    escape(&crate::messages::text(Language::EN, name, &[]))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Choose,
    Model,
    Create,
    Install,
}

const STEPS: [(Step, &str); 4] = [
    (Step::Choose, "Choose"),
    (Step::Model, "Model"),
    (Step::Create, "Create the App"),
    (Step::Install, "Install it"),
];

/// `body` is HTML. `step` is how far the set-up has come.
pub fn page(status: StatusCode, step: Option<Step>, title: &str, body: &str) -> Response {
    let item = |(own, name): (Step, &str)| {
        format!(
            "<li{}>{name}</li>",
            if step == Some(own) {
                " aria-current=\"step\""
            } else {
                ""
            }
        )
    };
    let steps = step.map(|_| STEPS.map(item).concat()).unwrap_or_default();
    let html = include_str!("page.html")
        .replace("{title}", &escape(title))
        .replace("{steps}", &steps)
        .replace("{body}", body);
    let policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'; base-uri 'none'";
    (
        status,
        [
            ("content-security-policy", policy),
            ("referrer-policy", "no-referrer"),
            ("cache-control", "no-store"),
        ],
        Html(html),
    )
        .into_response()
}

pub fn problem(status: StatusCode, title: &str, text: &str) -> Response {
    page(status, None, title, &format!("<p>{}</p>", escape(text)))
}
