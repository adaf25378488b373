//! Specs that are moved or deleted, and the limit on their number.

use crate::sandbox::people::file;
use crate::support::*;

fn banners(folder: &str) -> Vec<Edit> {
    let text = |n| format!("# Banner {n}\n\nThe shop shows banner {n} for {n} days.\n");
    (1..=21)
        .map(|n| file(&format!("{folder}/{n}/spec.md"), text(n)))
        .collect()
}

fn deleted(files: Vec<Edit>) -> Vec<Edit> {
    files.into_iter().map(|(path, _)| (path, None)).collect()
}

#[test]
fn moves_do_not_count_towards_the_limit() {
    let team = Team::new();
    team.on_main(&banners("docs"));
    let pull = team.open(&[deleted(banners("docs")), banners("specs"), invitations()].concat());
    assert_eq!(pull.conclusion(), "success");
    pull.thread(LINK_LIFE);
}

#[test]
fn a_change_over_the_limit_still_gets_its_verdict() {
    let team = Team::new();
    let pull = team.open(&[banners("docs"), invitations_with("SHALL add", "will add")].concat());
    has(&pull.check().summary, "limit of 20 specs");
    has(&pull.check().summary, &format!("`{CHANGE}` fails"));
}

#[test]
fn questions_follow_a_renamed_capability() {
    let team = Team::new();
    let pull = team.open(&invitations());
    let (open, renamed) = (
        pull.open_threads().len(),
        DELTA.replace("specs/invitations", "specs/invites"),
    );
    pull.push(&[(DELTA.into(), None), file(&renamed, pull.file(DELTA))]);
    assert_eq!(pull.open_threads().len(), open);
    pull.thread(LINK_LIFE).reply("7 days");
    pull.say("/refine done");
    has(&pull.file(&renamed), "A link is valid for 7 days.");
}

#[test]
fn questions_without_a_spec_stay_listed_until_it_is_back_or_they_are_skipped() {
    let team = Team::configured("require_answers: true");
    let pull = team.open(&[invitations(), vec![file("src/main.rs", "fn main() {}")]].concat());
    pull.thread(LINK_LIFE).reply("7 days");
    pull.push(&deleted(invitations()));
    has(&pull.status(), "I cannot place it");
    has(&pull.check().summary, "answered but not written");
    assert_eq!(pull.conclusion(), "failure");
    pull.say("/refine done");
    has(&pull.status(), "is not written, because");

    for thread in pull.open_threads() {
        thread.reply("/refine skip");
    }
    lacks(&pull.status(), "I cannot place it");
    pull.push(&invitations());
    pull.say("/refine done");
    has(&pull.file(DELTA), "A link is valid for 7 days.");
}

#[test]
fn a_question_keeps_its_thread_when_the_author_rewords_it() {
    let team = Team::new();
    let spec = "# Export\n\n## Open Questions\n\n- How long are export files kept in storage?\n";
    let pull = team.open(&[file("docs/spec.md", spec)]);
    let asked = pull.threads().len();
    pull.change(
        "docs/spec.md",
        "kept in storage?",
        "kept in object storage after a download?",
    );
    assert_eq!((pull.threads().len(), pull.open_threads().len()), (asked, asked));
}
