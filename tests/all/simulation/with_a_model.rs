//! Schedules with a slow, flaky model that rewords itself.

use super::{assert_nothing_was_repeated, calm_down, mishap, play_schedules};
use crate::mid_call::{amend, merge, opened, push_away_the_quote, say_done};
use crate::sandbox::hooks::Weather;
use crate::sandbox::people::file;
use crate::support::*;
use fastrand::Rng;

fn crash(team: &Team) {
    team.kill();
    team.launch();
}

/// What ends a schedule with a model.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Finale {
    MergeWhileItReads,
    MergeWhileItJudges,
    /// This and the rest come while it writes the answer into the spec.
    Merge,
    Deletion,
    Edit,
    Push,
    Crash,
}

/// Seeds take them in turn.
const FINALES: [Finale; 7] = [
    Finale::MergeWhileItReads,
    Finale::MergeWhileItJudges,
    Finale::Merge,
    Finale::Deletion,
    Finale::Edit,
    Finale::Push,
    Finale::Crash,
];

/// An OpenSpec change, on which people act during each kind of call.
fn play_with_a_model(seed: u64) {
    let (team, model, random) = (Team::offline(false), SlowModel::start(), &mut Rng::with_seed(seed));
    model.turn_flaky(random.fork());
    model.variables().iter().for_each(|(name, value)| team.set(name, value));
    team.set("SWEEP_SECONDS", "1");
    team.on_main(&[settings(&format!("require_answers: {}", random.bool()))]);
    team.launch();
    team.world().outbox.weather = Weather::Storm(random.fork());
    match FINALES[seed as usize % FINALES.len()] {
        Finale::MergeWhileItReads => merge_while_it_reads(&team, &model),
        Finale::MergeWhileItJudges => merge_while_it_judges(&get_questions(&team, &model, random), &model),
        finale => {
            let pull = get_questions(&team, &model, random);
            let reply = give_an_answer(&pull, &model, random);
            finish(&pull, &model, reply, finale, random);
            check_the_outcome(&pull, finale);
        }
    }
}

fn merge_while_it_reads(team: &Team, model: &SlowModel) {
    let pull = model.interrupt("questions", || opened(team, &invitations()), merge);
    calm_down(team);
    assert_eq!((pull.threads().len(), pull.comments().len()), (0, 0));
    assert!(team.world().checks.iter().all(|check| check.conclusion.is_some()));
}

fn merge_while_it_judges(pull: &Pull<'_>, model: &SlowModel) {
    let (team, thread) = (pull.team, pull.thread(LINK_LIFE));
    let answer = || team.world().reply(thread.first.id, "mona", LINK_LIVES[0]).unwrap();
    let reply = model.interrupt("verdict", answer, |_| merge(pull));
    calm_down(team);
    assert!(
        !pull.has_reaction(reply) && !thread.is_resolved(),
        "it worked on after the merge"
    );
}

fn get_questions<'a>(team: &'a Team, model: &SlowModel, random: &mut Rng) -> Pull<'a> {
    let pull = model.interrupt(
        "questions",
        || opened(team, &invitations()),
        |pull| match random.u8(..4) {
            0 => push_away_the_quote(pull),
            1 => amend(pull),
            2 => crash(team),
            _ => {}
        },
    );
    mishap(team, random);
    assert!(eventually(|| pull.reviews() > 0), "no questions");
    pull
}

/// The first answer is taken back while it is judged, and a push may come too. Returns the reply that stands.
fn give_an_answer(pull: &Pull<'_>, model: &SlowModel, random: &mut Rng) -> u64 {
    let (team, root, [first, last]) = (pull.team, pull.thread(LINK_LIFE).first.id, LINK_LIVES);
    let (reply, mut standing) = (|text: &str| team.world().reply(root, "mona", text).unwrap(), 0);
    model.interrupt(
        "verdict",
        || reply(first),
        |id| {
            team.world().tick();
            standing = if random.bool() {
                team.world().edit_comment(*id, "mona", last).unwrap();
                *id
            } else {
                team.world().delete_comment(*id, "mona").unwrap();
                reply(last)
            };
            if random.u8(..3) == 0 {
                push_code(pull, "src/early.rs");
            }
        },
    );
    mishap(team, random);
    assert!(eventually(|| pull.has_reaction(standing)), "a reply was lost");
    standing
}

fn finish(pull: &Pull<'_>, model: &SlowModel, reply: u64, finale: Finale, random: &mut Rng) {
    let team = pull.team;
    if finale == Finale::Merge {
        // Only a pass that nothing overtakes posts the status, and a merged pull request gets no more passes.
        assert!(eventually(|| !pull.comments().is_empty()), "there is no status");
    }
    let done = model.interrupt(
        "edits",
        || say_done(pull),
        |_| match finale {
            Finale::Deletion => team.world().delete_comment(reply, "mona").unwrap(),
            Finale::Edit => {
                team.world().tick();
                team.world().edit_comment(reply, "mona", LINK_LIVES[0]).unwrap();
            }
            Finale::Push => push_code(pull, "src/late.rs"),
            Finale::Crash => crash(team),
            Finale::Merge | Finale::MergeWhileItReads | Finale::MergeWhileItJudges => merge(pull),
        },
    );
    mishap(team, random);
    assert!(
        finale == Finale::Merge || eventually(|| pull.has_reaction(done)),
        "the command was lost"
    );
    calm_down(team);
}

fn check_the_outcome(pull: &Pull<'_>, finale: Finale) {
    let (text, [first, last]) = (pull.file(DELTA), LINK_LIVES);
    let still_stands = matches!(finale, Finale::Push | Finale::Crash);
    assert_eq!(text.contains(last), still_stands, "after {finale:?}");
    // A reply that is edited after the command may be written in its new words, or wait for the next command.
    let has_new_words = text.contains(first);
    assert!(
        finale == Finale::Edit || !has_new_words,
        "an answer that was taken back is written"
    );
    assert_eq!(
        pull.commits().len(),
        usize::from(still_stands || has_new_words),
        "after {finale:?}"
    );
    assert_eq!(
        pull.questions().matches(INVITED_TWICE).count(),
        usize::from(text.contains(SUBMITS))
    );
    assert_eq!(
        pull.comments().len(),
        1,
        "the status, and only it, is in the conversation"
    );
    assert_nothing_was_repeated(pull);
    if finale != Finale::Merge {
        assert!(pull.check().conclusion.is_some(), "the check is still pending");
        lacks(&pull.check().summary, "on their way");
    }
}

fn push_code(pull: &Pull<'_>, path: &str) {
    pull.team.world().push(pull.number, None, &[file(path, "")]).unwrap();
}

#[test]
fn no_schedule_around_a_slow_model_writes_anything_stale() {
    // These mostly compute, in the validator, so more at once would only starve their leases.
    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    play_schedules(
        play_with_a_model,
        "TEST_MODEL_SCHEDULES",
        FINALES.len() as u64,
        3 * cores,
    );
}
