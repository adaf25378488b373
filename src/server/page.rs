//! The frame of the set-up pages.

use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};

pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    // Writing to a string cannot fail.
    let _ = comrak::html::escape(&mut escaped, text);
    escaped
}

/// `body` is HTML. `step` is how far the set-up has come, from 1 to 3; 0 shows no steps.
pub fn page(status: StatusCode, step: usize, title: &str, body: &str) -> Response {
    let item = |(name, number): (&&str, usize)| {
        format!(
            "<li{}>{name}</li>",
            if number == step { " aria-current=\"step\"" } else { "" }
        )
    };
    let steps: String = ["Choose", "Create the App", "Install it"]
        .iter()
        .zip(1..)
        .filter(|_| step > 0)
        .map(item)
        .collect();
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
    page(status, 0, title, &format!("<p>{}</p>", escape(text)))
}
