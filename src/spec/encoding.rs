//! Bytes to text. What is not plain UTF-8 is refused by name, so it is never garbled.

pub const MAX_FILE_BYTES: usize = 2 * 1024 * 1024;
const MAX_NESTING: usize = 64;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{path} {reason}")]
pub struct Unreadable {
    pub path: String,
    pub reason: String,
}

impl Unreadable {
    pub fn new(path: &str, reason: impl Into<String>) -> Self {
        Self {
            path: path.to_owned(),
            reason: reason.into(),
        }
    }

    pub fn too_large(path: &str) -> Self {
        Self::new(path, "is over the limit of 2 MiB for one file; split it")
    }
}

/// The text of a file, with its byte order mark and line ends as they are.
pub fn decode(path: &str, bytes: &[u8]) -> Result<String, Unreadable> {
    let refuse = |reason: &str| Err(Unreadable::new(path, reason));
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Unreadable::too_large(path));
    }
    if bytes.starts_with(&[0xff, 0xfe]) || bytes.starts_with(&[0xfe, 0xff]) {
        return refuse("is saved as UTF-16 or UTF-32; save it as UTF-8");
    }
    if bytes.contains(&0) {
        return refuse("holds NUL bytes, so it is binary or UTF-16; save it as UTF-8");
    }
    if bytes.starts_with(b"version https://git-lfs.github.com/spec/") {
        return refuse("is a Git LFS pointer; keep specs out of LFS");
    }
    let text = match std::str::from_utf8(bytes) {
        Ok(text) => text,
        Err(error) => {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            return refuse(&format!(
                "is not UTF-8 (line {line}), perhaps Windows-1252, GBK or Shift JIS; save it as UTF-8"
            ));
        }
    };
    if !text.contains('\n') && text.trim_end().contains('\r') {
        return refuse("ends its lines with a bare CR (classic Mac OS); save it with LF or CRLF");
    }
    if let Some(index) = text.lines().position(|line| nesting(line) > MAX_NESTING) {
        return refuse(&format!(
            "nests lists or quotes over the limit of {MAX_NESTING} levels (line {})",
            index + 1
        ));
    }
    Ok(text.to_owned())
}

fn nesting(line: &str) -> usize {
    let marks = line.split(|c: char| !" \t>-*+".contains(c)).next().unwrap_or_default();
    let is_rule = marks.len() == line.len() && !marks.contains('>');
    if is_rule {
        0
    } else {
        marks.matches('>').count() + marks.matches("- ").count() + marks.matches("* ").count()
    }
}
