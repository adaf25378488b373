//! The three routes of a commit: the API, a push to a fork, and a patch.

use crate::sandbox::faults::Effect;
use crate::sandbox::people::{Opening, file};
use crate::support::*;
use std::process::Command;

/// Applies the patch in `comment` to `files` as the comment says, and returns `path`.
fn apply(comment: &str, files: &[Edit], path: &str) -> String {
    let (folder, command) = (
        on_disk(files),
        comment.split('`').find(|part| part.contains("git apply")).unwrap(),
    );
    let fenced = &comment[comment.find("\n```").unwrap() + 1..];
    std::fs::write(
        folder.path().join("refine.patch"),
        fenced.split_once('\n').unwrap().1.trim_end_matches('`'),
    )
    .unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("git init -q && {command}")])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    std::fs::read_to_string(folder.path().join(path)).unwrap()
}

fn answer_and_finish(pull: &Pull) {
    pull.thread(KEPT).reply_as(pull.author, "30 days");
    pull.say("/refine done");
}

#[test]
fn an_author_who_cannot_push_gets_a_patch_and_a_writer_gets_the_commit() {
    let team = Team::new();
    let pull = team.open_as("visitor", &export(), Opening::default());
    answer_and_finish(&pull);
    assert!(pull.commits().is_empty());
    has(&pull.remarks()[0], "needs write access");
    has(&apply(&pull.remarks()[0], &export(), REFINED), "kept for 30 days");
    pull.say_as("mona", "/refine done");
    has(&pull.file(REFINED), "kept for 30 days");
}

#[test]
fn a_fork_that_allows_edits_gets_a_push_that_keeps_the_file_mode() {
    let team = Team::new();
    let spec = fixture_text("spec-kit/spec.md");
    let pull = team.open_as(
        "visitor",
        &[("spec.md".into(), Some((spec.into(), git2::FileMode::BlobExecutable)))],
        Opening {
            draft: false,
            fork: Some(true),
        },
    );
    pull.thread("keep a replaced photo").reply_as("visitor", "30 days");
    pull.say("/refine done");
    has(&pull.file("spec.md"), "keep a replaced photo for 30 days");
    assert_eq!((pull.commits().len(), pull.conclusion()), (1, "success".into()));
    let (head, world) = (pull.head(), team.world());
    assert_eq!(
        world
            .git
            .repository
            .find_commit(head)
            .unwrap()
            .tree()
            .unwrap()
            .get_name("spec.md")
            .unwrap()
            .filemode(),
        0o100755
    );
    assert_eq!(world.git.tip("acme/shop", "topic-1"), None);
}

#[test]
fn a_fork_that_does_not_gets_one_patch_that_keeps_crlf() {
    let team = Team::new();
    let files = [file(
        "my specs/spec.md",
        fixture_text("spec-kit/spec.md").trim_end().replace('\n', "\r\n"),
    )];
    let pull = team.open_as(
        "visitor",
        &files,
        Opening {
            draft: false,
            fork: Some(false),
        },
    );
    pull.thread("keep a replaced photo").reply_as("visitor", "30 days");
    pull.say("/refine done");
    pull.say("/refine done");
    assert_eq!((pull.commits().len(), pull.remarks().len()), (0, 1));
    has(
        &apply(&pull.remarks()[0], &files, "my specs/spec.md"),
        "keep a replaced photo for 30 days.\r\n",
    );
}

#[test]
fn a_head_that_moves_during_the_commit_is_built_on() {
    for (fork, call) in [(None, "createCommitOnBranch"), (Some(true), "git receive-pack")] {
        let team = Team::new();
        let pull = team.open_as("mona", &export(), Opening { draft: false, fork });
        let edited = fixture_text("export/spec.md").replace("A background job", "A nightly job");
        team.fault(
            call,
            1,
            Effect::Before(Box::new(move |world| {
                _ = world.push(1, None, &[file("docs/spec.md", &edited)]).unwrap()
            })),
        );
        answer_and_finish(&pull);
        has(&pull.file(REFINED), "A nightly job");
        has(&pull.file(REFINED), "30 days");
        assert_eq!(pull.commits().len(), 1);
    }
}

#[test]
fn a_protected_or_deleted_branch_gets_the_reason_and_a_patch() {
    let team = Team::new();
    let protected = team.open(&export());
    team.world().protected.push("topic-1".into());
    answer_and_finish(&protected);
    has(&protected.remarks()[0], "Protected branch");
    has(&apply(&protected.remarks()[0], &export(), REFINED), "30 days");

    let orphan = team.open_as(
        "mona",
        &export(),
        Opening {
            draft: false,
            fork: Some(true),
        },
    );
    team.world().git.set_tip("mona/shop", "topic-2", None).unwrap();
    answer_and_finish(&orphan);
    has(&orphan.remarks()[0], "fork no longer exists");
}

#[test]
fn the_new_commit_is_checked_while_the_pull_request_lags_behind_it() {
    let team = Team::new();
    let pull = team.open(&export());
    team.world().is_lagging = true;
    answer_and_finish(&pull);
    assert_eq!((pull.commits().len(), pull.conclusion()), (1, "success".into()));
}

#[test]
fn an_answer_that_is_force_pushed_away_fails_a_required_check_until_done_writes_it_again() {
    let team = Team::configured("require_answers: true\nmax_rounds: 1");
    let pull = team.open(&invitations());
    let opened = pull.head();
    pull.thread(MAIL).reply("B");
    for thread in pull.open_threads() {
        thread.reply("/refine skip");
    }
    pull.say("/refine done");
    assert_eq!(pull.conclusion(), "success");
    team.world().push(1, Some(opened), &[file("src/lib.rs", "")]).unwrap();
    team.settle();
    assert_eq!(pull.conclusion(), "failure");
    pull.say("/refine done");
    has(&pull.file(DELTA), "retried");
    assert_eq!(pull.conclusion(), "success");
}

#[test]
fn committed_text_that_a_later_commit_removes_is_reported_and_not_restored() {
    let team = Team::new();
    let pull = team.open(&invitations());
    let thread = pull.thread(MAIL);
    thread.reply("B");
    pull.say("/refine done");
    pull.push(&invitations());
    pull.say("/refine done");
    has(&pull.status(), "did not restore it");
    lacks(&pull.file(DELTA), "retried");
    thread.reply("B");
    pull.say("/refine done");
    has(&pull.file(DELTA), "retried");
}

#[test]
fn no_commit_takes_a_file_over_the_size_limit() {
    let team = Team::new();
    let start = fixture_text("export/spec.md") + "\n![logo](data:image/png;base64,";
    let padding = "A".repeat(2 * 1024 * 1024 - start.len() - 2);
    let pull = team.open(&[file("docs/spec.md", format!("{start}{padding})\n"))]);
    answer_and_finish(&pull);
    has(&pull.status(), "is not written");
    has(&pull.status(), "over the limit of 2 MiB");
    assert_eq!((pull.commits().len(), pull.conclusion()), (0, "success".into()));
}

#[test]
fn a_later_done_keeps_peoples_edits_to_the_refined_copy() {
    let team = Team::new();
    let pull = team.open(&export());
    answer_and_finish(&pull);
    pull.change(REFINED, "## Overview\n", "## Overview\n\nFinance asked for this.\n");
    pull.thread(FAST).reply("within 9 seconds");
    pull.say("/refine done");
    has(&pull.file(REFINED), "Finance asked for this.");
    has(&pull.file(REFINED), "9 seconds");
}

#[test]
fn the_message_is_a_conventional_commit_with_no_line_over_100_characters() {
    let team = Team::new();
    let author = "someone-with-a-very-long-login-name";
    team.world().access.extend([(author.into(), "write")]);
    let spec = fixture_text("export/spec.md").replace("# Order export", "# Order export.");
    let pull = team.open(&[file("docs/spec.md", spec)]);
    let answer = format!("30 days in {} {}", "long_name_".repeat(15), "保留三十天".repeat(20));
    pull.thread(KEPT).reply_as(author, &answer);
    pull.say("/refine done");
    let message = pull.commits().remove(0);
    assert_eq!(message.lines().next(), Some("docs: refine the spec for Order export"));
    has(&message, "long_name_long_name_");
    has(&message, &format!("+{author}@users.noreply."));
    assert!(message.lines().all(|line| line.chars().count() <= 100), "{message}");
}

#[test]
fn a_setting_gives_the_subject() {
    let team = Team::configured("commit_subject: '[SHOP-1] chore(spec): {summary}'");
    let pull = team.open(&export());
    answer_and_finish(&pull);
    assert_eq!(
        pull.commits()[0].lines().next(),
        Some("[SHOP-1] chore(spec): refine the spec for Order export")
    );
}
