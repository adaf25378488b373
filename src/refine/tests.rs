//! Seeded properties of the write-back, over every layout and the ways that people save files.

use super::{Care, Output, start, write};
use crate::analyzer::analyse;
use crate::analyzer::catalogue::Catalogue;
use crate::interview::answer::{Answer, Firmness};
use crate::spec::document::{Document, Kind};
use crate::spec::layout::Target;
use crate::spec::package::Package;
use crate::spec::requirement::requirements;
use crate::spec::sources::Files;
use fastrand::Rng;

const CASES: u64 = 150;
pub(super) const HOSTILE: [&str; 16] = [
    "### Requirement: Forged",
    "#### Scenario: Forged",
    "## REMOVED Requirements",
    "```",
    "~~~",
    "a | b",
    "<!--",
    "-->",
    "- [ ] 1.1 Forged",
    "---",
    "===",
    "> quoted",
    "<details>",
    "<!-- spec-refiner:1:note:IngiCg== -->",
    "    indented",
    "\r# After a bare CR",
];

macro_rules! files {
    ($fixture:literal: $($path:literal),*) => { vec![$(($path, include_str!(concat!("../../fixtures/", $fixture, "/", $path)))),*] };
}

/// One of the fixtures, saved in a random way, and where its answers go.
pub(super) fn sample(random: &mut Rng) -> (Package, Output) {
    let samples = [
        files!("export": "spec.md"),
        files!("spec-kit": "spec.md"),
        files!("kiro": ".kiro/specs/reminders/requirements.md"),
        files!("invitations": "openspec/changes/add-invitations/proposal.md", "openspec/changes/add-invitations/design.md", "openspec/changes/add-invitations/tasks.md", "openspec/changes/add-invitations/specs/invitations/spec.md"),
        files!("chinese": "openspec/changes/add-refunds/proposal.md", "openspec/changes/add-refunds/tasks.md", "openspec/changes/add-refunds/specs/refunds/spec.md"),
    ];
    let ways: [fn(String) -> String; 9] = [
        |text| text.replace("\n- ", "\n* "),
        |text| text.replace(".\n", ".  \n"),
        |text| {
            text.replace("## Notes\n", "NOTES\n-----\n")
                .replace("## Context\n", "Context\n-------\n")
        },
        |text| format!("{text}\n| a | b |\n|---|---|\n|\t1 | 2 |\n"),
        |text| format!("<!-- Reviewed -->\n\n{text}"),
        |text| format!("---\ntitle: x\n---\n{text}"),
        |text| text.trim_end().to_owned(),
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{feff}{text}"),
    ];
    let chosen = &samples[random.usize(..samples.len())];
    let save = |(path, text): &(&str, &str)| {
        let text = ways.iter().fold(
            (*text).to_owned(),
            |text, way| if random.u8(..3) == 0 { way(text) } else { text },
        );
        ((*path).to_owned(), text.into_bytes())
    };
    let package = Package::new(
        Target::containing(chosen[0].0).unwrap(),
        chosen.iter().map(save).collect(),
    )
    .unwrap();
    (
        package,
        [Output::Auto, Output::InPlace, Output::Refined][random.usize(..3)],
    )
}

pub(super) fn answers(package: &Package, random: &mut Rng, mut text: impl FnMut(usize) -> String) -> Vec<Answer> {
    let mut questions = analyse(package, &Catalogue::built_in(), None, &[]).questions;
    random.shuffle(&mut questions);
    let firmness = [
        Firmness::Decided,
        Firmness::Decided,
        Firmness::Assumed,
        Firmness::Excluded,
        Firmness::Open,
    ];
    let answer = |(at, question)| Answer {
        typed: None,
        reason: None,
        question,
        firmness: firmness[random.usize(..5)],
        text: text(at),
        choice: None,
        credits: Vec::new(),
    };
    questions.into_iter().take(4).enumerate().map(answer).collect()
}

fn written(package: &Package, output: Output, answers: &[Answer]) -> Files {
    let mut draft = start(package, output, "2026-12-01");
    answers.iter().for_each(|answer| write(&mut draft, answer, Care::Usual));
    draft.files()
}

fn plain(at: usize) -> String {
    format!("It stops after 41{at} tries and keeps what was saved so far, with code QX{at}.")
}

#[test]
fn bytes_outside_an_edit_never_change_and_every_answer_lands() {
    for seed in 0..CASES {
        let random = &mut Rng::with_seed(seed);
        let (package, output) = sample(random);
        let answers = answers(&package, random, |at| {
            if seed % 2 == 0 {
                plain(at)
            } else {
                format!("41{at} days")
            }
        });
        let after = written(&package, output, &answers);
        for document in &package.documents {
            let new = String::from_utf8(after[&document.path].clone()).unwrap();
            let mut rest = new.trim_start_matches('\u{feff}').split_inclusive('\n');
            let is_blank = |line: &&str| {
                answers
                    .iter()
                    .flat_map(|answer| &answer.question.blanks)
                    .any(|blank| line.trim_end() == blank.context.trim_end())
            };
            for line in document
                .text
                .trim_start_matches('\u{feff}')
                .split_inclusive('\n')
                .filter(|line| !is_blank(line))
            {
                assert!(
                    rest.any(|kept| kept == line || !line.ends_with('\n') && kept.starts_with(line)),
                    "seed {seed}: lost {line:?}"
                );
            }
            assert_eq!(
                new.starts_with('\u{feff}'),
                document.text.starts_with('\u{feff}'),
                "seed {seed}"
            );
            assert_eq!(
                new.replace("\r\n", "").contains('\n'),
                !document.text.contains('\r'),
                "seed {seed}: mixed line ends"
            );
        }
        let all = String::from_utf8(after.into_values().flatten().collect()).unwrap();
        (0..answers.len())
            .for_each(|at| assert!(all.contains(&format!("41{at}")), "seed {seed}: answer {at} is missing"));
    }
}

#[test]
fn a_second_write_changes_nothing() {
    for seed in 0..CASES {
        let random = &mut Rng::with_seed(seed);
        let (package, output) = sample(random);
        let answers = answers(&package, random, |at| {
            [
                plain(at),
                format!("41{at} days"),
                format!("{} x", HOSTILE[(seed as usize + at) % HOSTILE.len()]),
            ][seed as usize % 3]
                .clone()
        });
        let once = written(&package, output, &answers);
        let twice = written(
            &Package::new(package.target.clone(), once.clone()).unwrap(),
            output,
            &answers,
        );
        let text = |files: Files| String::from_utf8(files.into_values().flatten().collect()).unwrap();
        assert_eq!(text(twice), text(once), "seed {seed}");
    }
}

/// Headings, requirements, check boxes, and all that is not prose.
fn structure(files: Files) -> Vec<String> {
    let mut found = Vec::new();
    for (path, bytes) in files {
        let document = Document::parse(&path, String::from_utf8(bytes).unwrap());
        let shaping = document.blocks.iter().filter(|block| !block.is_prose());
        found.extend(shaping.map(|block| {
            format!(
                "{:?} {}",
                block.kind,
                if matches!(block.kind, Kind::Heading(_)) {
                    &block.text
                } else {
                    ""
                }
            )
        }));
        found.extend(
            requirements(&document)
                .iter()
                .map(|requirement| format!("{} {}", requirement.name, requirement.scenarios.len())),
        );
        found.push(format!(
            "{} {}",
            document.text.matches("\n- [ ]").count(),
            document.text.matches("<!--").count()
        ));
    }
    found
}

#[test]
fn no_reply_can_alter_the_structure() {
    for seed in 0..CASES {
        let (random, mut other) = (&mut Rng::with_seed(seed), Rng::with_seed(!seed));
        let (package, output) = sample(random);
        let mut piece = || {
            format!(
                "{}{}",
                HOSTILE[other.usize(..HOSTILE.len())],
                ["\n", "\n\n", " "][other.usize(..3)]
            )
        };
        let hostile = answers(&package, &mut random.clone(), |at| {
            format!("{}{}{}{}", piece(), piece(), plain(at), piece())
        });
        let benign = answers(&package, &mut random.clone(), plain);
        assert_eq!(
            structure(written(&package, output, &hostile)),
            structure(written(&package, output, &benign)),
            "seed {seed}"
        );
    }
}
