//! npm's version ranges, without pre-releases and the form with a hyphen.

use crate::spec::text::re;
use std::cmp::Ordering;

type Version = [u32; 3];

const LOWEST: Version = [0; 3];
const BEYOND_ALL: Version = [u32::MAX; 3];

/// Its alternatives.
pub struct Range(Vec<std::ops::Range<Version>>);

impl Range {
    /// None for a tag such as `latest`, or for anything else that is no range.
    pub fn parse(text: &str) -> Option<Self> {
        text.split("||").map(alternative).collect::<Option<_>>().map(Self)
    }

    pub fn contains(&self, version: &str) -> bool {
        let version = padded(&numbers(version.trim_start_matches('v')));
        self.0.iter().any(|span| span.contains(&version))
    }

    /// The version that it starts at, if it states one.
    pub fn lowest(&self) -> Option<String> {
        let starts = self.0.iter().map(|span| span.start);
        let [major, minor, patch] = starts.filter(|start| *start != LOWEST).min()?;
        Some(format!("{major}.{minor}.{patch}"))
    }
}

fn alternative(text: &str) -> Option<std::ops::Range<Version>> {
    let mut all = LOWEST..BEYOND_ALL;
    for word in re!(r"([<>=~^])\s+").replace_all(text, "$1").split_whitespace() {
        let found = re!(r"^(\^|~|[<>]?=?)v?([0-9xX*.]+)$").captures(word)?;
        let one = comparison(found.get(1)?.as_str(), &numbers(found.get(2)?.as_str()));
        all = all.start.max(one.start)..all.end.min(one.end);
    }
    Some(all)
}

fn comparison(operator: &str, given: &[u32]) -> std::ops::Range<Version> {
    let (start, next) = (padded(given), after(given, given.len()));
    match operator {
        "^" => {
            let fixed = given.iter().position(|number| *number > 0);
            start..after(given, fixed.map_or(given.len(), |at| at + 1))
        }
        "~" => start..after(given, given.len().min(2)),
        ">=" => start..BEYOND_ALL,
        ">" => next..BEYOND_ALL,
        "<=" => LOWEST..next,
        "<" => LOWEST..start,
        _ => start..next,
    }
}

/// The numbers before any wildcard.
fn numbers(version: &str) -> Vec<u32> {
    let parts = version.split('.').take(3);
    parts
        .map_while(|part| part.parse::<u16>().ok())
        .map(u32::from)
        .collect()
}

fn padded(given: &[u32]) -> Version {
    std::array::from_fn(|at| given.get(at).copied().unwrap_or(0))
}

/// The first version that no longer starts with the `fixed` first numbers.
fn after(given: &[u32], fixed: usize) -> Version {
    if fixed == 0 {
        return BEYOND_ALL;
    }
    let number = |at: usize| given.get(at).copied().unwrap_or(0);
    std::array::from_fn(|at| match (at + 1).cmp(&fixed) {
        Ordering::Less => number(at),
        Ordering::Equal => number(at) + 1,
        Ordering::Greater => 0,
    })
}

#[cfg(test)]
mod tests {
    use super::Range;

    #[test]
    fn a_range_has_a_start_and_an_end() {
        for (text, lowest, inside, outside) in [
            ("^1.2.3", Some("1.2.3"), "1.13.2", "2.0.0"),
            ("^0.20.0", Some("0.20.0"), "0.20.4", "0.21.0"),
            ("~1.5", Some("1.5.0"), "1.5.9", "1.6.0"),
            ("1.x", Some("1.0.0"), "1.13.2", "0.23.0"),
            (">= 1.4 <1.7", Some("1.4.0"), "1.6.9", "1.7.0"),
            ("^20.19.0 || >=22.12.0", Some("20.19.0"), "v24.1.0", "v22.11.0"),
            ("<=1.3", None, "1.3.1", "1.4.0"),
        ] {
            let range = Range::parse(text).unwrap();
            assert_eq!(range.lowest().as_deref(), lowest, "{text}");
            assert!(range.contains(inside) && !range.contains(outside), "{text}");
        }
        assert!(Range::parse("latest").is_none());
    }
}
