//! What happens on a pull request while a model works on it.

use crate::sandbox::people::{Opening, file};
use crate::support::*;

/// Opens a pull request without waiting for the bot.
pub fn opened<'a>(team: &'a Team, files: &[Edit]) -> Pull<'a> {
    let number = team.world().open_pull("mona", files, Opening::default()).unwrap();
    Pull {
        team,
        number,
        author: "mona",
    }
}

pub fn push_away_the_quote(pull: &Pull<'_>) {
    let files = invitations_with(SUBMITS, "an admin picks a contact");
    pull.team.world().push(pull.number, None, &files).unwrap();
}

pub fn amend(pull: &Pull<'_>) {
    let main = pull.team.world().git.main();
    pull.team.world().push(pull.number, Some(main), &invitations()).unwrap();
}

pub fn merge(pull: &Pull<'_>) {
    pull.team.world().pull_mut(pull.number).unwrap().is_open = false;
}

pub fn say_done(pull: &Pull<'_>) -> u64 {
    pull.team.world().say(pull.number, "mona", "/refine done").unwrap()
}

fn await_check(pull: &Pull<'_>) {
    let head = pull.head().to_string();
    let is_there = || pull.team.world().checks.iter().any(|check| check.head == head);
    assert!(eventually(is_there), "no check");
}

/// Opens the sample change, and lets the model's questions wait for `meanwhile`.
fn while_it_reads<'a>(model: &SlowModel, team: &'a Team, meanwhile: impl FnOnce(&Pull<'a>)) -> Pull<'a> {
    let pull = model.interrupt("questions", || opened(team, &invitations()), meanwhile);
    team.settle();
    pull
}

fn requiring_answers(model: &SlowModel) -> Team {
    let team = model.team();
    team.on_main(&[settings("require_answers: true")]);
    team
}

fn conclusions(team: &Team) -> Vec<String> {
    let checks = team.world().checks.clone();
    checks
        .into_iter()
        .map(|check| check.conclusion.unwrap_or_default())
        .collect()
}

#[test]
fn text_that_a_push_removed_is_not_asked_about_and_the_call_still_counts() {
    let model = SlowModel::start();
    let team = model.team();
    let pull = while_it_reads(&model, &team, push_away_the_quote);
    lacks(&pull.questions(), INVITED_TWICE);
    has(&pull.status(), "2 call(s), 2400 tokens in");
}

#[test]
fn after_a_force_push_the_questions_are_reused_and_come_in_threads() {
    let model = SlowModel::start();
    let team = model.team();
    let pull = while_it_reads(&model, &team, amend);
    has(&pull.thread(SUBMITS).question(), INVITED_TWICE);
    assert_eq!((pull.remarks().len(), model.calls()), (0, 1));
}

#[test]
fn a_failure_is_not_waited_for_twice() {
    let model = SlowModel::start();
    let team = model.team();
    model.go_down();
    let pull = while_it_reads(&model, &team, amend);
    has(&pull.status(), "took over from the model");
    assert_eq!(model.calls(), 1);
}

#[test]
fn a_reply_that_is_deleted_while_it_is_written_is_not_committed() {
    let model = SlowModel::start();
    let team = model.team();
    let pull = team.open(&invitations());
    let reply = pull.thread(LINK_LIFE).reply("41 days");
    let done = model.interrupt(
        "edits",
        || say_done(&pull),
        |_| team.world().delete_comment(reply, "mona").unwrap(),
    );
    team.settle();
    assert!(pull.has_reaction(done));
    assert_eq!(pull.commits().len(), 0);
}

#[test]
fn a_pull_request_that_is_merged_while_answers_are_written_gets_no_commit() {
    let model = SlowModel::start();
    let team = model.team();
    let pull = team.open(&invitations());
    pull.thread(LINK_LIFE).reply("41 days");
    model.interrupt("edits", || say_done(&pull), |_| merge(&pull));
    team.settle();
    assert_eq!(pull.commits().len(), 0);
}

#[test]
fn each_head_gets_the_validators_verdict_while_the_model_reads() {
    let model = SlowModel::start();
    let team = model.team();
    let pull = while_it_reads(&model, &team, |pull| {
        await_check(pull);
        has(&pull.check().summary, "on their way");
        has(&pull.check().summary, "passes `openspec validate");
        amend(pull);
        await_check(pull);
    });
    lacks(&pull.check().summary, "on their way");
    assert_eq!(conclusions(&team), ["success", "success"]);
}

#[test]
fn a_required_check_is_pending_until_the_questions_are_known_even_across_a_crash() {
    let model = SlowModel::start();
    let team = requiring_answers(&model);
    let without_a_blank = invitations_with("TBD", "7 days");
    model.interrupt(
        "questions",
        || opened(&team, &without_a_blank),
        |pull| {
            await_check(pull);
            assert_eq!(pull.check().conclusion, None);
            team.kill();
            team.launch();
        },
    );
    team.settle();
    assert_eq!(conclusions(&team), ["failure"]);
}

#[test]
fn a_pending_check_that_a_push_or_a_merge_leaves_behind_is_cancelled() {
    let model = SlowModel::start();
    let team = requiring_answers(&model);
    let without_a_blank = invitations_with("TBD", "7 days");
    model.interrupt(
        "questions",
        || opened(&team, &without_a_blank),
        |pull| {
            await_check(pull);
            team.world().push(pull.number, None, &[file("src/lib.rs", "")]).unwrap();
            await_check(pull);
            merge(pull);
        },
    );
    team.settle();
    assert_eq!(conclusions(&team), ["cancelled", "cancelled"]);
}

#[test]
fn calls_that_hang_are_few_and_hold_up_no_check() {
    let model = SlowModel::start();
    let team = model.team();
    let open_many = || (0..20).map(|_| opened(&team, &export())).collect::<Vec<_>>();
    model.interrupt("questions", open_many, |pulls| {
        let without_a_spec = opened(&team, &[file("src/lib.rs", "")]);
        await_check(&without_a_spec);
        assert_eq!(without_a_spec.conclusion(), "skipped");
        pulls.iter().for_each(await_check);
        assert!(eventually(|| model.held_calls() >= 4));
        assert_eq!(model.held_calls(), 4);
    });
}
