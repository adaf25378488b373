//! `terminal-model.json` in the data folder: the model that the local commands use. It holds no key.

use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct StoredChoice {
    pub version: u32,
    /// As in `SPEC_REFINER_MODEL`.
    pub model: String,
}
