//! A diff as comments that each fit GitHub's limit.

use crate::spec::language::{Language, t};
use crate::spec::text::fence_for;
use base64::prelude::*;

const PART_BYTES: usize = 50_000;
const MOST_PARTS: usize = 8;

/// The comments that carry `patch` after `opening`; none if it is too large. One `to_apply` arrives byte for byte.
pub fn comments(language: Language, opening: &str, patch: &str, to_apply: bool) -> Option<Vec<String>> {
    // A browser would drop carriage returns, and a very long line cannot be split.
    let is_fragile = to_apply && patch.contains('\r') || patch.lines().any(|line| line.len() > PART_BYTES / 4);
    let encoded = || {
        patch
            .as_bytes()
            .chunks(57)
            .map(|chunk| BASE64_STANDARD.encode(chunk) + "\n")
            .collect()
    };
    let (text, syntax, command) = if is_fragile {
        (encoded(), "text", "base64 -d refine.patch | git apply")
    } else {
        (patch.to_owned(), "diff", "git apply refine.patch")
    };
    let mut parts = vec![String::new()];
    for line in text.split_inclusive('\n') {
        match parts.last_mut() {
            Some(part) if part.len() + line.len() <= PART_BYTES => *part += line,
            _ => parts.push(line.to_owned()),
        }
    }
    let count = parts.len();
    let how = match to_apply {
        true => t!(
            language,
            "\n\nSave the text below as `refine.patch`, run `{command}` at the top of the repository, then commit and push.",
            "\n\n把下面的内容保存为 `refine.patch`，在仓库根目录运行 `{command}`，然后提交并推送。"
        ),
        false => String::new(),
    };
    let comment = |(part, number): (&String, usize)| {
        let lead = if number == 1 {
            format!("{opening}{how}\n\n")
        } else {
            String::new()
        };
        let counter = if count > 1 {
            t!(
                language,
                "Part {number} of {count}; join them in order.\n\n",
                "第 {number}/{count} 部分，请按顺序拼接。\n\n"
            )
        } else {
            String::new()
        };
        let fence = fence_for(part, 3);
        format!("{lead}{counter}{fence}{syntax}\n{part}{fence}")
    };
    Some(parts.iter().zip(1..).map(comment).collect::<Vec<_>>())
        .filter(|all| count <= MOST_PARTS && all.iter().all(|one| one.len() < 64_000))
}
