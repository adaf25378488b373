//! The change that the demo plays by itself, and its author's replies.

use crate::spec::sources::Files;

macro_rules! sample {
    ($($path:literal),*) => {
        [$((concat!("openspec/changes/add-invitations/", $path), include_str!(concat!("../../../fixtures/invitations/openspec/changes/add-invitations/", $path)))),*]
    };
}

const SAMPLE: [(&str, &str); 4] = sample!("proposal.md", "design.md", "tasks.md", "specs/invitations/spec.md");
/// The sample author's reply to a rule's question with these words. Any other, such as a model's on the same line,
/// gets the recommendation, or is left open.
const REPLIES: [(&str, &str); 2] = [
    ("in “A link is valid for", "7 days"),
    (
        "mail provider is down or times out in the middle of a request",
        "B, but give up after 5 attempts and tell the admin",
    ),
];

pub fn files() -> Files {
    SAMPLE
        .iter()
        .map(|(path, text)| ((*path).to_owned(), text.as_bytes().to_vec()))
        .collect()
}

pub fn reply_to(body: &str) -> &'static str {
    let usual = if body.contains("*(recommended") {
        "Go with your recommendation"
    } else {
        "No idea, I will ask product"
    };
    let question = body.lines().nth(2).unwrap_or_default();
    REPLIES
        .iter()
        .find(|(words, _)| question.contains(words))
        .map_or(usual, |(_, reply)| reply)
}
