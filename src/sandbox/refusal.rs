//! How the sandbox says no.

/// A refusal, as a status and GitHub's message.
#[derive(Debug, Clone)]
pub struct Refusal(pub u16, pub String);

pub type Answer<T> = Result<T, Refusal>;

pub fn refuse<T>(status: u16, message: &str) -> Answer<T> {
    Err(Refusal(status, message.to_owned()))
}

impl From<git2::Error> for Refusal {
    fn from(_: git2::Error) -> Self {
        Self(404, "Not Found".into())
    }
}
