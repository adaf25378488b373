//! Seeded properties of a model's edits.

use super::{Action, Edit, amend};
use crate::refine::draft::Draft;
use crate::refine::tests::{HOSTILE, answers, sample};
use crate::refine::{start, undo};
use crate::spec::requirement::requirements;
use fastrand::Rng;

const CASES: u64 = 300;

fn names(draft: &Draft<'_>) -> Vec<String> {
    let mut names = Vec::new();
    for requirement in draft.documents().into_iter().flat_map(requirements) {
        names.extend(requirement.scenarios.into_iter().map(|scenario| scenario.name));
        names.push(requirement.name);
    }
    names
}

#[test]
fn a_replacement_keeps_all_other_bytes_and_every_name_and_can_be_reversed() {
    let mut accepted = 0;
    for seed in 0..CASES {
        let random = &mut Rng::with_seed(seed);
        let (package, output) = sample(random);
        let Some(answer) = answers(&package, random, |_| "It stops.".into()).pop() else {
            continue;
        };
        let before = start(&package, output, "2026-12-01");
        let documents = before.documents();
        let old = documents[random.usize(..documents.len())];
        let block = &old.blocks[random.usize(..old.blocks.len())];
        let (from, to) = (old.span(block.first).unwrap().start, old.span(block.last).unwrap().end);
        let anchor = old.text[from..to].trim();
        if old.text.matches(anchor).count() != 1 {
            continue;
        }
        let hostile = HOSTILE[random.usize(..HOSTILE.len())];
        let edit = Edit {
            path: old.path.clone(),
            action: Action::Replace,
            anchor: anchor.to_owned(),
            text: if random.bool() {
                "it stops".into()
            } else {
                format!("it stops\n{hostile}\nat once")
            },
            below: String::new(),
        };
        let mut after = before.clone();
        let Ok(applied) = amend(&mut after, &answer, &[edit], &[]) else {
            assert_eq!(after.files(), before.files(), "seed {seed}");
            continue;
        };
        accepted += 1;
        let new = &after.get(&old.path).unwrap().text;
        // In the copy, a placeholder goes when its section gets text.
        let lost_a_placeholder = before.is_copy() && applied.undo.len() > 1;
        assert!(
            lost_a_placeholder || new.starts_with(&old.text[..from]) && new.ends_with(&old.text[to..]),
            "seed {seed}"
        );
        let kept = names(&after);
        assert!(names(&before).iter().all(|name| kept.contains(name)), "seed {seed}");
        assert!(undo::reverse(&mut after, &applied.undo).is_empty(), "seed {seed}");
        assert_eq!(after.get(&old.path).unwrap().text, old.text, "seed {seed}");
    }
    assert!(accepted > CASES / 10, "only {accepted} edits passed the guards");
}

#[test]
fn a_known_fact_may_change_its_form_and_a_new_one_is_named() {
    let sources = "The state `needs_attention` starts at 0, for 1,000 rows. `include` the `api.urls` under `v1/` by path, since v0.42.0.";
    for known in [
        "`NeedsAttention`",
        "It needs v0.42.0.",
        "It is 0.0 for 1000 rows.",
        r#"`path("v1/", include("api.urls"))`"#,
    ] {
        assert_eq!(super::first_invented(known, sources), None, "{known}");
    }
    for (text, new) in [
        ("`NeedsReview`", "NeedsReview"),
        ("It is 0.5.", "0.5"),
        ("It needs v0.43.0.", "v0.43.0"),
        (r#"`path("v2/", include("api.urls"))`"#, "v2/"),
        ("`include(api.views)`", "api.views"),
    ] {
        assert_eq!(super::first_invented(text, sources).as_deref(), Some(new));
    }
}
