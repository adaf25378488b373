//! Snapshots without what differs from run to run.

pub const CHANGING: [(&str, &str); 5] = [
    (r"127\.0\.0\.1:[0-9]+", "github.test"),
    (r"\b[0-9a-f]{40}\b", "COMMIT"),
    (r"\[[0-9a-f]{7}\]", "[COMMIT]"),
    (r"5000000[0-9]{3}", "ID"),
    // A fingerprint covers the ids of replies.
    (r"(Answer: v1 ID) [0-9a-f]{12}", "$1 FINGERPRINT"),
];

macro_rules! pin {
    ($name:expr, $text:expr) => {
        insta::with_settings!({filters => $crate::support::CHANGING, omit_expression => true, prepend_module_to_snapshot => false}, {
            insta::assert_snapshot!($name, $text)
        })
    };
}
