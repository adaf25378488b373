//! Text for a terminal. A spec's control characters never reach it.

use crate::interview::question::Question;
use crate::messages::message;
use crate::openspec::Report;
use crate::spec::language::Language;
use crate::spec::text::{shorten, without_stop};
use console::{Term, style};
use std::io::Write;
use std::time::Duration;

/// Prints a line of the result. A closed pipe is not an error.
pub fn say(text: impl std::fmt::Display) {
    let _ = writeln!(std::io::stdout(), "{text}");
}

/// Prints a line that is not part of the result.
pub fn tell(text: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

/// A passing remark, for a person who is waiting.
pub fn progress(text: &str) {
    if console::Term::stderr().is_term() {
        tell(
            style(format!("  {}", shorten(&clean(text), width() - 4)))
                .for_stderr()
                .dim(),
        );
    }
}

pub fn say_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    say(serde_json::to_string_pretty(value)?);
    Ok(())
}

pub fn clean(text: &str) -> String {
    text.replace('\t', "  ")
        .replace(|c: char| c.is_control() && c != '\n', "")
}

fn width() -> usize {
    Term::stdout()
        .size_checked()
        .map_or(100, |(_, columns)| usize::from(columns).clamp(40, 100))
}

/// Wraps `text` after `lead`, with later lines indented as far.
pub fn wrap(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.chars().count());
    let options = textwrap::Options::new(width())
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .break_words(false);
    textwrap::fill(
        &clean(text),
        options.word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}

pub fn question(language: Language, number: usize, question: &Question) -> String {
    let place = format!(
        "{}:{} · {}",
        clean(&question.path),
        question.line,
        question.category.name(language)
    );
    let mut lines = vec![
        style(wrap(&format!("{number:>2}. "), &question.question))
            .bold()
            .to_string(),
        format!("    {}", style(place).dim()),
        format!("    {} {}", style("│").dim(), excerpt(question)),
        wrap("    ", &question.why),
    ];
    for evidence in &question.evidence {
        let cited = format!("{}:{}  {}", evidence.path, evidence.line, evidence.quote);
        lines.push(style(wrap("    ↳ ", &cited)).dim().to_string());
    }
    for option in &question.options {
        let mut text = option.text.clone();
        if !option.tradeoff.is_empty() {
            text += &format!(
                " {}",
                message!(language, "tradeoff", tradeoff = without_stop(&option.tradeoff))
            );
        }
        let is_recommended = question.recommended.as_ref() == Some(&option.label);
        if is_recommended {
            text = message!(
                language,
                "option-recommended",
                option = text,
                reason = without_stop(&question.because)
            );
        }
        let text = style(wrap(&format!("      {}. ", option.label), &text));
        lines.push(if is_recommended { text.green() } else { text }.to_string());
    }
    lines.join("\n") + "\n"
}

/// The anchored line around its quote, which stands out.
fn excerpt(question: &Question) -> String {
    let (line, quote) = (clean(question.context.trim()), clean(&question.quote));
    let Some((before, after)) = line.split_once(&quote) else {
        return shorten(&line, width() - 8);
    };
    let room = (width() - 8).saturating_sub(console::measure_text_width(&quote));
    let reversed = |text: &str| text.chars().rev().collect::<String>();
    let fit = |text: &str, room: usize| console::truncate_str(text, room.max(1), "…").into_owned();
    let before = reversed(&fit(
        &reversed(before),
        room.saturating_sub(console::measure_text_width(after)).max(room / 2),
    ));
    let after = fit(after, room.saturating_sub(console::measure_text_width(&before)));
    format!("{before}{}{after}", style(quote).yellow().underlined())
}

pub fn diff(patch: &str) -> String {
    let paint = |line: &str| match line.chars().next() {
        _ if line.starts_with("diff ") => style(line).bold().to_string(),
        Some('+') => style(line).green().to_string(),
        Some('-') => style(line).red().to_string(),
        Some('@') => style(line).cyan().to_string(),
        _ => line.to_owned(),
    };
    clean(patch).lines().map(paint).collect::<Vec<_>>().join("\n")
}

pub fn report(report: &Report) -> String {
    let issues = report.issues.iter().map(|issue| {
        format!(
            "{}:{}: {}: {}",
            issue.path,
            issue.line,
            issue.level.to_lowercase(),
            issue.message
        )
    });
    let refusal = (!report.archivable).then(|| {
        format!(
            "warning: `openspec archive` would refuse it: {}",
            report.archive_refusal
        )
    });
    let verdict = if report.valid {
        style("✓ valid").green()
    } else {
        style("✗ invalid").red()
    };
    let verdict = format!("{} (OpenSpec {})", verdict.bold(), report.openspec_version);
    issues
        .chain(refusal)
        .map(|line| clean(&line))
        .chain([verdict])
        .collect::<Vec<_>>()
        .join("\n")
}

/// Shows a spinner while `work` runs, if there is a terminal to show it on.
pub async fn waiting<T>(message: &str, work: impl Future<Output = T>) -> T {
    let spinner = indicatif::ProgressBar::new_spinner().with_message(message.to_owned());
    spinner.enable_steady_tick(Duration::from_millis(120));
    let result = work.await;
    spinner.finish_and_clear();
    result
}

pub fn tell_notes(notes: &[String]) {
    for note in notes {
        tell(wrap("note: ", note));
    }
}
