//! What looks like a secret, and so never goes to a model.

use super::text::re;

const WITHHELD: &str = "[line withheld: it looks like a secret]";

pub fn is_secret_path(path: &str) -> bool {
    let by_name = re!(
        r"(?xi) (^|/) ( \.env[^/]* | [^/]*\.env | [^/]*(secret|credential|password|private[_-]?key)[^/]* | id_(rsa|dsa|ecdsa|ed25519)[^/]*
          | \.(npmrc|netrc|pypirc|pgpass|htpasswd) | kubeconfig | [^/]*\.(pem|key|p12|pfx|jks|keystore|tfstate|tfvars) ) $"
    );
    by_name.is_match(path) || re!(r"(?i)(^|/)(\.ssh|\.aws|\.gnupg|\.kube|\.docker|\.?secrets)/").is_match(path)
}

/// Whether `text` holds something shaped like a key or a password.
pub fn holds_secret(text: &str) -> bool {
    let shapes = re!(
        r#"(?xm-u) PRIVATE\ KEY----- | \b(gh[pousr]_|github_pat_|xox[bap]-|sk-|sk_live_|glpat-|AIza)[A-Za-z0-9_-]{16} | \bAKIA[A-Z0-9]{16}
        | \beyJ[A-Za-z0-9_-]{16,}\.eyJ | ://[\w.-]+:[\w.+%-]{6,}@
        | (?i:password|passwd|secret|api_?key|access_key|token)["']?\ *[:=]\ *
          ( ["'][A-Za-z0-9+/_-]{16} | [A-Za-z+/_-]*[0-9][A-Za-z0-9+/=_-]{7,}\r?$ )"#
    );
    shapes.is_match(text)
}

/// `text` with a notice in place of each such line. None if it holds a private key, which spans lines.
pub fn without_secrets(text: String) -> Option<String> {
    if !holds_secret(&text) {
        return Some(text);
    } else if text.contains("PRIVATE KEY-----") {
        return None;
    }
    Some(
        text.lines()
            .map(|line| if holds_secret(line) { WITHHELD } else { line })
            .collect::<Vec<_>>()
            .join("\n"),
    )
}
