//! Feeds mutated input to the parsers that we wrote. It is seeded, and `TEST_FUZZ_ROUNDS` makes it longer.

use crate::analyzer::analyse;
use crate::analyzer::catalogue::Catalogue;
use crate::bot::command;
use crate::bot::text::markdown::plain;
use crate::config::Config;
use crate::formats::marker::Marker;
use crate::formats::trailers;
use crate::github::diff::hunks;
use crate::interview::answer::{Answer, Firmness};
use crate::interview::question::Question;
use crate::interview::reply::{classify, own_words, words_of};
use crate::refine::{self, Care, Output};
use crate::spec::layout::Target;
use crate::spec::package::Package;
use fastrand::Rng;

const SPLINTERS: [&str; 44] = [
    "\n",
    "\n\n",
    "\r\n",
    "\r",
    " ",
    "\t",
    "`",
    "```",
    "> ",
    "- ",
    "# ",
    "### Requirement: ",
    "#### Scenario: ",
    "|",
    "*",
    "\\",
    "[",
    "](x)",
    "!",
    "<",
    "<!--",
    "-->",
    "@a",
    "#1",
    "www.a.b",
    "http://a.b",
    "&amp;",
    "İ",
    "ß",
    "选",
    "：",
    "。",
    "？",
    "\u{feff}",
    "\u{a0}",
    "👍",
    "0",
    "99999999999999999999",
    "B",
    "but ",
    "TBD",
    "?",
    ":",
    "@@ -1 +1 @@",
];

fn mutate(samples: &[&str], random: &mut Rng) -> String {
    let mut text = samples[random.usize(..samples.len())].to_owned();
    for _ in 0..random.usize(1..8) {
        let mut place = || text.floor_char_boundary(random.usize(..=text.len()));
        let (a, b) = (place(), place());
        let (start, end) = (a.min(b), a.max(b));
        match random.u8(..6) {
            0 => text.replace_range(start..text.floor_char_boundary(end.min(start + 12)), ""),
            1 if text.len() < 4000 => text.insert_str(a, &text.clone()[start..end]),
            _ => text.insert_str(a, SPLINTERS[random.usize(..SPLINTERS.len())]),
        }
    }
    text
}

/// Runs `holds` on mutations of `samples`, one round in `every`, and names the input that fails or panics.
fn fuzz(samples: &[&str], every: u64, holds: impl Fn(&str) -> bool + std::panic::RefUnwindSafe) {
    let rounds = std::env::var("TEST_FUZZ_ROUNDS").map_or(4000, |text| text.parse().unwrap()) / every;
    for seed in 0..rounds {
        let input = mutate(samples, &mut Rng::with_seed(seed));
        assert!(
            std::panic::catch_unwind(|| holds(&input)).unwrap_or(false),
            "seed {seed}: {input:?}"
        );
    }
}

#[test]
fn a_command_is_never_found_in_a_quote_or_a_fence() {
    fuzz(
        &[
            "/refine done",
            "/Refine scaffold add-x\nthanks",
            "/refine `specs/a b/spec.md`",
        ],
        1,
        |input| {
            command::nearest(input);
            let is_sound = command::parse(input).is_none() || input.to_lowercase().contains("refine");
            is_sound
                && command::parse(&format!("> {input}")).is_none()
                && command::parse(&format!("```\n{input}")).is_none()
        },
    );
}

#[test]
fn a_choice_is_always_one_of_the_options() {
    let question = Question::default().offers(&["Keep it. | x".into(), "Drop it. | y".into()], "z".into());
    let samples = [
        "B, but cap it at 3",
        "the second one",
        "选B，但是不超过 3 次",
        "not A; probably 30 days?",
        "no idea, ask @sam\n\nOn Mon, 1 Jan 2026 x wrote:\n> A",
        "A or B",
    ];
    fuzz(&samples, 1, |input| {
        let text = own_words(input);
        let verdict = classify(&question, &text);
        let words = words_of(&question, &text, &verdict);
        verdict.choice.is_none_or(|label| {
            question
                .option(&label)
                .is_some_and(|option| words.contains(&option.text[..7]))
        })
    });
}

#[test]
fn markers_and_trailers_survive_any_content() {
    let note = Marker::Note("a".into()).before("text");
    fuzz(
        &[&note, "Spec-Refiner-Answer: v1 7 abc 1,2 3\nSpec-Refiner-Command: v1 9"],
        1,
        |input| {
            let _ = (
                Marker::parse(input),
                trailers::cause(input),
                trailers::records(input).count(),
            );
            let marker = Marker::Note(input.to_owned());
            Marker::parse(&marker.before(input)) == Some(marker) && Marker::parse(&format!("> {input}")).is_none()
        },
    );
}

#[test]
fn every_added_line_of_a_hunk_can_take_a_comment() {
    fuzz(
        &["@@ -1,3 +1,4 @@ x\n a\n-b\n+c\n+d\n e\n\\ No newline at end of file\n@@ -9 +10 @@\n-f\n+g"],
        1,
        |input| {
            let hunks = hunks(input);
            hunks
                .added
                .iter()
                .all(|(line, _)| *line > 0 && hunks.shown.contains(line))
        },
    );
}

#[test]
fn quoted_text_renders_as_text() {
    let mut options = comrak::Options::default();
    (
        options.extension.autolink,
        options.extension.table,
        options.render.r#unsafe,
    ) = (true, true, true);
    fuzz(
        &[
            "ask @sam about #12, `code` and a@b.co",
            "see [a](http://b.c) ![d](e) <b>f</b>",
        ],
        1,
        |input| {
            let html = comrak::markdown_to_html(&format!("x {}", plain(input)), &options);
            let outside = crate::spec::text::re!("<code>[^<]*</code>")
                .replace_all(&html, " ")
                .replace("<p>", "")
                .replace("</p>", "");
            !outside.contains('<') && !crate::spec::text::re!(r"@[a-zA-Z0-9]|#[0-9]").is_match(&outside)
        },
    );
}

#[test]
fn settings_never_panic() {
    fuzz(
        &["include: ['a/**']\nround_size: 2\nopenspec:\n  version: 1.2.3\nmute: [scope]\n"],
        4,
        |input| {
            Config::parse(Some(input), None)
                .err()
                .is_none_or(|fault| fault.line > 0)
        },
    );
}

#[test]
fn any_spec_gets_anchored_questions_and_takes_their_answers() {
    let samples = [
        include_str!("../fixtures/export/spec.md"),
        include_str!("../fixtures/spec-kit/spec.md"),
        include_str!("../fixtures/invitations/openspec/changes/add-invitations/specs/invitations/spec.md"),
        include_str!("../fixtures/chinese/openspec/changes/add-refunds/specs/refunds/spec.md"),
    ];
    fuzz(&samples, 20, |input| {
        let path = ["spec.md", "openspec/changes/a/specs/b/spec.md"][input.len() % 2];
        let Ok(package) = Package::new(Target::containing(path).unwrap(), [(path.into(), input.into())].into()) else {
            return true;
        };
        let mut draft = refine::start(&package, Output::Auto, "2026-12-01");
        analyse(&package, &Catalogue::built_in(), None, &[])
            .questions
            .into_iter()
            .take(4)
            .zip(410..)
            .all(|(question, number)| {
                let is_anchored = package.documents[0].line(question.line).contains(&question.quote);
                refine::write(
                    &mut draft,
                    &Answer {
                        typed: None,
                        reason: None,
                        question,
                        firmness: Firmness::Decided,
                        text: format!("{number} days"),
                        choice: None,
                        credits: Vec::new(),
                    },
                    Care::Usual,
                );
                is_anchored
                    && draft
                        .changes()
                        .values()
                        .any(|text| text.contains(&format!("{number} days")))
            })
    });
}
