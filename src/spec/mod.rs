//! Markdown to documents with positions, and the layouts that specs come in. No I/O.

mod archived;
pub mod aside;
pub mod capabilities;
pub mod changes;
#[cfg(test)]
mod companion_tests;
pub mod context;
pub mod document;
pub mod encoding;
pub mod file_kind;
pub mod format;
pub mod further;
pub mod id;
pub mod language;
pub mod layout;
pub mod package;
pub mod quantity;
pub mod requirement;
pub mod schema;
pub mod secrets;
pub mod sentence;
pub mod sources;
pub mod text;
pub mod words;
pub mod zone;
