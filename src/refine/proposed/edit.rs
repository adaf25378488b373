//! An edit as a model returns it. A doc comment on these types would change the schema that it is sent.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    // Adds lines after the paragraph, item or heading that holds the anchor.
    InsertAfter,
    // Replaces the anchor, which may run over several lines.
    Replace,
    // Adds lines at the end of the file.
    Append,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct Edit {
    pub path: String,
    pub action: Action,
    pub anchor: String,
    pub text: String,
    // Words above the anchor, which tell its places apart.
    #[serde(default)]
    pub below: String,
}
