//! What a route answers with.

use crate::sandbox::call::Call;
use serde_json::Value;

pub struct Reply {
    pub status: u16,
    pub body: Value,
    pub headers: Vec<(&'static str, String)>,
}

impl Reply {
    pub fn new(status: u16, body: Value) -> Self {
        Self {
            status,
            body,
            headers: Vec::new(),
        }
    }

    /// One page of `items`: 30 by default, 100 at most.
    pub fn page(call: &Call, items: Vec<Value>) -> Self {
        let size = parameter(call, "per_page").unwrap_or(30).clamp(1, 100);
        let page = parameter(call, "page").unwrap_or(1).max(1);
        let has_next = items.len() > size * page;
        let mut reply = Self::new(200, items.into_iter().skip(size * (page - 1)).take(size).collect());
        if has_next {
            let link = format!("<{}&page={}>; rel=\"next\"", call.path, page + 1);
            reply.headers.push(("link", link));
        }
        reply
    }
}

fn parameter(call: &Call, name: &str) -> Option<usize> {
    call.path
        .split(['?', '&'])
        .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')?.parse::<usize>().ok())
}
