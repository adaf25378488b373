//! What version 1 stored, in `tests/released/v1`, opens whole.

use crate::local::{json, run};
use crate::sandbox::people::{Opening, file};
use crate::sandbox::world::{BOT, Comment, Kind};
use crate::support::*;
use crate::terminal::Terminal;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use std::path::{Path, PathBuf};

const DELETES: &str = "Users can delete a saved import";

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/released/v1")
        .join(name)
}

fn text(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap()
}

fn stored_comment(stored: &Value) -> Comment {
    let text = |name: &str| stored[name].as_str().unwrap().to_owned();
    Comment {
        id: stored["id"].as_u64().unwrap(),
        kind: match stored["kind"].as_str().unwrap() {
            "Thread" => Kind::Thread,
            "Review" => Kind::Review,
            _ => Kind::Conversation,
        },
        pull: 1,
        author: text("author"),
        body: text("body"),
        path: text("path"),
        line: stored["line"].as_u64(),
        root: stored["root"].as_u64(),
        reactions: serde_json::from_value(stored["reactions"].clone()).unwrap(),
        resolved_by: stored["resolved_by"].as_str().map(str::to_owned),
        ..Comment::default()
    }
}

/// The pull request as version 1 left it: six answers committed, and two questions open.
fn left_by_version_1(team: &Team) -> Pull<'_> {
    let mut world = team.world();
    let number = world
        .open_pull("mona", &[file("spec.md", text("import.md"))], Opening::default())
        .unwrap();
    let refined = [file("spec-refined.md", text("import-refined.md"))];
    let commit = world
        .git
        .commit(world.tip(number).ok(), BOT, &text("commit-message.txt"), &refined)
        .unwrap();
    world.git.set_tip("acme/shop", "topic-1", Some(commit)).unwrap();
    world.follow_branches(BOT);
    for stored in serde_json::from_str::<Vec<Value>>(&text("comments.json")).unwrap() {
        world.tick();
        let comment = Comment {
            created: world.now,
            ..stored_comment(&stored)
        };
        while world.next_id() < comment.id {}
        world.comments.push(comment);
    }
    Pull {
        team,
        number,
        author: "mona",
    }
}

#[test]
fn an_interview_goes_on_from_its_markers_and_trailers() {
    for keeps_its_status in [true, false] {
        let team = Team::offline(false);
        let pull = left_by_version_1(&team);
        if !keeps_its_status {
            pull.delete(pull.status_comment().id);
        }
        team.start();
        pull.say("/refine done");
        has(&pull.status(), "5 of 8 answered");
        has(&pull.status(), "Nothing new to write");
        assert_eq!(
            (pull.threads().len(), pull.commits().len(), pull.remarks().len()),
            (8, 1, 1)
        );
        assert_eq!(pull.thread(FAST).bot_replies().len(), 1);

        pull.thread(DELETES).reply("It waits 41 days in a bin.");
        pull.say("/refine done");
        has(&pull.file("spec-refined.md"), "41 days");
        assert_eq!(pull.commits()[1].matches("Spec-Refiner-Answer").count(), 1);
    }
}

#[test]
fn an_open_question_stays_open_through_an_edit_although_its_rule_is_gone() {
    let team = Team::offline(false);
    let pull = left_by_version_1(&team);
    team.start();
    pull.change("spec.md", "# Import\n", "# Imports\n");
    assert_eq!(pull.open_threads().len(), 2);
    assert!(!pull.thread(DELETES).is_resolved());
}

#[test]
fn credentials_open_and_a_job_in_the_database_is_run() {
    let team = Team::offline(false);
    let key = team
        .variables
        .borrow()
        .iter()
        .find(|(name, _)| *name == "PRIVATE_KEY")
        .unwrap()
        .1
        .clone();
    for name in ["APP_ID", "PRIVATE_KEY", "WEBHOOK_SECRET", "DATABASE_URL"] {
        team.set(name, "");
    }
    let data = team.folder.path().join("data");
    std::fs::create_dir(&data).unwrap();
    std::fs::copy(path("spec-refiner.db"), data.join("spec-refiner.db")).unwrap();
    std::fs::write(
        data.join("credentials.json"),
        text("credentials.json").replace("\"PEM\"", &json!(key).to_string()),
    )
    .unwrap();

    // The job is for the second pull request. Neither a webhook nor the sweep tells of it.
    let (first, second) = (team.open(&export()), team.open(&export()));
    team.world().outbox.waiting.clear();
    team.fault(
        "GET /app/installations",
        usize::MAX,
        crate::sandbox::faults::Effect::Refuse(500, vec![]),
    );
    team.launch();
    assert!(eventually(|| second.reviews() == 1));
    assert_eq!(first.reviews(), 0);
    first.say("/refine");
    assert_eq!(first.reviews(), 1);
}

#[test]
fn a_saved_terminal_interview_goes_on() {
    let project = on_disk(&[file("spec.md", text("import.md"))]);
    let spec = project
        .path()
        .canonicalize()
        .unwrap()
        .join("spec.md")
        .to_string_lossy()
        .into_owned();
    let name = Sha256::new()
        .chain_update((spec.len() as u64).to_le_bytes())
        .chain_update(spec)
        .finalize();
    let folder = project.path().join(".data/interviews");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::copy(
        path("interview.json"),
        folder.join(format!("{}.json", hex::encode(&name[..6]))),
    )
    .unwrap();

    let mut terminal = Terminal::open(project.path(), &["interview", "spec.md"], &[]);
    terminal
        .sees("3 saved answer")
        .sees("maximum file size")
        .types("> ", "41 MB")
        .types("> ", "done");
    terminal.types("[y/N] ", "y").sees("Wrote").ends();
    let refined = std::fs::read_to_string(project.path().join("spec-refined.md")).unwrap();
    for part in [
        "41 MB",
        "Who approves a large import? → 30 days",
        "Assumption: ",
        "kept for TBD",
    ] {
        has(&refined, part);
    }
}

#[test]
fn review_prints_every_field_and_its_old_output_takes_answers() {
    let project = on_disk(&[file("spec.md", text("import.md"))]);
    let mut old: Value = serde_json::from_str(&text("review.json")).unwrap();
    let new = json(&run(
        project.path(),
        &["review", "spec.md", "--all", "--max", "20", "--format", "json"],
    ));
    let marker = |review: &Value| {
        review["questions"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["rule"] == "placeholder")
            .cloned()
            .unwrap()
    };
    for (name, value) in marker(&old).as_object().unwrap() {
        assert_eq!(&marker(&new)[name], value, "{name}");
    }
    for name in old["specs"][0].as_object().unwrap().keys() {
        assert!(!new["specs"][0][name].is_null(), "{name}");
    }

    let count = old["questions"].as_array().unwrap().len();
    for number in 0..count {
        old["questions"][number]["reply"] = json!(format!("41{number} days"));
    }
    std::fs::write(project.path().join("answers.json"), old.to_string()).unwrap();
    assert!(
        run(project.path(), &["interview", "spec.md", "--answers", "answers.json"])
            .status
            .success()
    );
    let refined = std::fs::read_to_string(project.path().join("spec-refined.md")).unwrap();
    for number in 0..count {
        has(&refined, &format!("41{number} days"));
    }
}
