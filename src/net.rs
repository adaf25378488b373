//! The HTTP client that every outgoing call is built on.

use std::time::Duration;

#[allow(deprecated, reason = "the other provider, aws-lc, adds a long native build")]
pub fn client(base: &str, timeout: Duration) -> reqwest::ClientBuilder {
    // This fails only when the provider is installed already.
    let _ = rustls::crypto::ring::default_provider().install_default();
    let agent = concat!("spec-refiner/", env!("CARGO_PKG_VERSION"));
    let builder = reqwest::Client::builder()
        .user_agent(agent)
        .connect_timeout(Duration::from_secs(10))
        .timeout(timeout);
    let is_loopback = crate::spec::text::re!(r"^https?://(localhost|127\.0\.0\.1|\[::1\])([:/]|$)").is_match(base);
    if is_loopback { builder.no_proxy() } else { builder }
}

/// The innermost cause of an error, which names neither URL nor credentials.
pub fn cause(error: &(dyn std::error::Error + 'static)) -> String {
    let innermost = std::iter::successors(Some(error), |error| error.source())
        .last()
        .unwrap_or(error);
    redact(innermost.to_string().lines().next().unwrap_or_default())
}

/// Hides tokens, keys and passwords in text from elsewhere.
pub fn redact(text: &str) -> String {
    let secret =
        crate::spec::text::re!(r"(?-u:\b)(gh[pousr]_|github_pat_|sk-|eyJ)[A-Za-z0-9._*-]{6,}|//[^/\s:@]+:[^/\s@]+@");
    secret.replace_all(text, "[hidden]").into_owned()
}

/// Escapes a path or a name for use in a URL.
pub fn url_part(text: &str) -> String {
    let escape = |byte: u8| {
        if byte.is_ascii_alphanumeric() || b"/._-".contains(&byte) {
            char::from(byte).into()
        } else {
            format!("%{byte:02X}")
        }
    };
    text.bytes().map(escape).collect()
}
