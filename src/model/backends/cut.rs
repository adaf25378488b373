//! Notices a prompt that the server shortened without saying so, as Ollama does. Only the token count shows it.

use crate::model::backend::{Conversation, Turn};
use crate::spec::text::re;
use serde_json::Value;

/// Just under the smallest context in use. A lower count is a server's placeholder, not a context that ran full.
const SMALLEST_CUT: u64 = 2000;
/// How far Ollama's count lies from its context size, or from half of it, after a cut.
const SLACK: u64 = 4;

pub fn was_cut(conversation: &Conversation<'_>, reply: &Value) -> bool {
    let Some(counted) = reply["usage"]["prompt_tokens"].as_u64() else {
        return false;
    };
    let has_filled_ollama = reply["system_fingerprint"] == "fp_ollama" && is_context_size(counted);
    counted >= SMALLEST_CUT && (has_filled_ollama || counted < fewest_tokens(conversation))
}

fn is_context_size(tokens: u64) -> bool {
    (11..=20).any(|power| tokens.abs_diff(1_u64 << power) <= SLACK)
}

/// Fewer than any tokenizer needs: nine for every ten words. In a script without spaces, three signs count as a word.
fn fewest_tokens(conversation: &Conversation<'_>) -> u64 {
    let word = re!(r"[\p{Han}\p{Hiragana}\p{Katakana}]{1,3}|\w+");
    let texts = conversation.turns.iter().map(Turn::text).chain([conversation.system]);
    let words: usize = texts.map(|text| word.find_iter(text).count()).sum();
    words as u64 * 9 / 10
}
