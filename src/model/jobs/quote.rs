//! Finds a model's quote in the spec, forgiving white space and Markdown marks.

use crate::spec::document::Document;
use crate::spec::text::{bare, without_stop};

/// The lines on which `quote` starts.
pub fn lines(document: &Document, quote: &str) -> Vec<usize> {
    let plain = |text: &str| bare(text).replace(['-', '|'], "");
    let pieces = quote.split(['…']).flat_map(|piece| piece.split("..."));
    let wanted = pieces
        .map(|piece| plain(without_stop(piece)))
        .max_by_key(String::len)
        .unwrap_or_default();
    let (mut text, mut starts) = (String::new(), Vec::new());
    for (_, line) in document.numbered() {
        starts.push(text.len());
        text += &plain(line);
    }
    let found = text.match_indices(&wanted).take(if wanted.len() < 3 { 0 } else { 50 });
    found
        .map(|(at, _)| starts.partition_point(|&start| start <= at))
        .collect()
}

/// Whether `quote` is long enough to be an answer, and stands in one of `texts`.
pub fn is_evidence<'a>(quote: &str, texts: impl IntoIterator<Item = &'a str>) -> bool {
    let wanted = bare(without_stop(quote));
    wanted.len() >= 12 && texts.into_iter().any(|text| bare(text).contains(&wanted))
}
