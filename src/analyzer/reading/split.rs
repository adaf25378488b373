//! Cuts a block into the texts of its statements.

use crate::spec::document::Block;
use crate::spec::sentence::sentences;

/// In bytes. Rules read a statement again for each word that they find in it, so this keeps the work linear.
const LONGEST: usize = 1500;

/// Each text with the line that it starts on.
pub fn split(block: &Block) -> Vec<(usize, &str)> {
    let mut texts = Vec::new();
    let (mut line, mut counted) = (block.first, 0);
    for (mut offset, mut rest) in sentences(&block.text, block.kind) {
        while !rest.is_empty() {
            line += block.text[counted..offset].matches('\n').count();
            counted = offset;
            let piece = first_piece(rest);
            texts.push((line.min(block.last), piece.trim_end()));
            offset += piece.len();
            rest = &rest[piece.len()..];
        }
    }
    texts
}

/// As much of `text` as one statement holds, cut after a space where there is one.
pub fn first_piece(text: &str) -> &str {
    if text.len() <= LONGEST {
        return text;
    }
    let head = &text[..text.floor_char_boundary(LONGEST)];
    head.rfind(' ').map_or(head, |space| &head[..=space])
}
