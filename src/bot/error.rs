//! Why a pull request could not be reconciled, by the system that failed.

use crate::{github, repository};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    GitHub(#[from] github::Error),
    /// What GitHub shows is behind what it was told.
    #[error("{0}")]
    Lagging(&'static str),
    /// Nothing may be written from this pass's snapshot any more.
    #[error("the pull request changed while the model worked")]
    Overtaken,
    #[error("git could not make the patch ({})", .0.message())]
    Git(#[from] git2::Error),
    #[error("{0}")]
    Internal(String),
}

impl From<repository::Error> for Error {
    fn from(error: repository::Error) -> Self {
        match error {
            repository::Error::GitHub(error) => Self::GitHub(error),
            other => Self::Internal(other.to_string()),
        }
    }
}

/// For a write that is only a courtesy, and that GitHub may refuse, as in a locked conversation.
pub fn if_allowed(result: github::Result<()>) -> Result<()> {
    match result {
        Err(github::Error::Refused {
            status: 403 | 404 | 422,
            message,
        }) => {
            tracing::warn!(message, "a courtesy was refused");
            Ok(())
        }
        other => Ok(other?),
    }
}
