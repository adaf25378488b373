//! The form of a command's result, and of its failure.

use super::style;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

/// Prints an error with its causes, and gives its exit code.
pub fn fail(error: &anyhow::Error) -> u8 {
    let text = style::clean(&crate::net::redact(&format!("{error:#}")));
    style::tell(format!("{} {text}", console::style("error:").for_stderr().red().bold()));
    2
}
