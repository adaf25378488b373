//! Numbers with units, normalised so that `1 hour` equals `60 minutes`.

use super::text::re;
use std::ops::Range;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Measure {
    Duration,
    Size,
    Percent,
    Count,
}

#[derive(Debug, Clone)]
pub struct Quantity {
    pub measure: Measure,
    pub value: f64,
    /// What a count counts, such as `attempt`.
    pub unit: String,
    pub span: Range<usize>,
}

impl Quantity {
    pub fn disagrees_with(&self, other: &Self) -> bool {
        let close = (self.value - other.value).abs() <= 0.05 * self.value.max(other.value);
        self.measure == other.measure && self.unit == other.unit && !close
    }
}

pub fn quantities(text: &str) -> Vec<Quantity> {
    let pattern = re!(
        r"(?x)([0-9][0-9,]*(?:\.[0-9]+)?|(?-u:\b)(?:one|two|three|four|five|six|seven|ten|thirty)(?-u:\b)|[一两三五七十])
          [\ \n-]?(%|[A-Za-zµ]+|毫秒|秒|分钟|小时|天|周|个月|年|次|条|个|件|字符|字节|人|项|行)"
    );
    let read = |found: regex::Captures<'_>| {
        let whole = found.get(0)?;
        let before = text[..whole.start()].chars().next_back();
        if before.is_some_and(|c| c.is_ascii_alphanumeric() || "-._#/".contains(c)) {
            return None;
        }
        let (measure, scale) = unit(&found[2].to_lowercase())?;
        if measure == Measure::Count && matches!(&found[1], "one" | "一") {
            return None;
        }
        let unit = if measure == Measure::Count {
            super::words::singular(&found[2].to_lowercase())
        } else {
            String::new()
        };
        Some(Quantity {
            measure,
            value: number(&found[1])? * scale,
            unit,
            span: whole.range(),
        })
    };
    pattern.captures_iter(text).filter_map(read).collect()
}

fn number(text: &str) -> Option<f64> {
    Some(match text {
        "one" | "一" => 1.0,
        "two" | "两" => 2.0,
        "three" | "三" => 3.0,
        "four" => 4.0,
        "five" | "五" => 5.0,
        "six" => 6.0,
        "seven" | "七" => 7.0,
        "ten" | "十" => 10.0,
        "thirty" => 30.0,
        digits => digits.replace(',', "").parse().ok()?,
    })
}

fn unit(unit: &str) -> Option<(Measure, f64)> {
    use Measure::{Count, Duration, Percent, Size};
    const DAY: f64 = 86_400.0;
    Some(match unit {
        "%" | "percent" => (Percent, 1.0),
        "µs" | "microseconds" => (Duration, 1e-6),
        "ms" | "millisecond" | "milliseconds" | "毫秒" => (Duration, 1e-3),
        "s" | "sec" | "secs" | "second" | "seconds" | "秒" => (Duration, 1.0),
        "min" | "mins" | "minute" | "minutes" | "分钟" => (Duration, 60.0),
        "h" | "hr" | "hrs" | "hour" | "hours" | "小时" => (Duration, 3600.0),
        "day" | "days" | "天" => (Duration, DAY),
        "week" | "weeks" | "周" => (Duration, 7.0 * DAY),
        "month" | "months" | "个月" => (Duration, 30.0 * DAY),
        "year" | "years" | "年" => (Duration, 365.0 * DAY),
        "byte" | "bytes" | "字节" => (Size, 1.0),
        "kb" | "kib" => (Size, 1024.0),
        "mb" | "mib" => (Size, 1024.0 * 1024.0),
        "gb" | "gib" => (Size, 1024f64.powi(3)),
        "tb" | "tib" => (Size, 1024f64.powi(4)),
        "is" | "was" | "has" | "as" | "returns" => return None,
        other if other.ends_with('s') || matches!(other, "k" | "concurrent" | "px") || !other.is_ascii() => {
            (Count, 1.0)
        }
        _ => return None,
    })
}
