//! Each kind of reply, and replies that change or clash.

use crate::sandbox::people::file;
use crate::support::*;

#[test]
fn a_choice_is_written_as_the_options_text_without_the_mail_around_it() {
    let team = Team::new();
    let pull = team.open(&invitations());
    pull.thread(MAIL).reply("the second one\r\n\r\nSent from my phone\r\n\r\nOn Mon, 7 Dec 2026 at 09:00, spec-refiner wrote:\r\n> /refine done\r\n");
    assert!(pull.commits().is_empty());
    pull.say("/refine done");
    has(&pull.file(DELTA), "work is kept and retried in the background");
    lacks(&pull.file(DELTA), "phone");
}

#[test]
fn a_vague_reply_gets_one_follow_up_and_then_stays_open() {
    let team = Team::new();
    let pull = team.open(&export());
    let thread = pull.thread(FAST);
    thread.reply("it should be fast enough");
    has(&thread.bot_replies()[0], "What number");
    assert!(!thread.is_resolved());
    thread.reply("reasonably quick");
    assert_eq!(thread.bot_replies().len(), 1);
    pull.say("/refine done");
    let refined = pull.file(REFINED);
    has(refined.split("## Open Questions").nth(1).unwrap(), "fast enough");
    has(&refined, "The export must be fast");
}

#[test]
fn unknown_hedged_and_out_of_scope_replies_stay_out_of_the_delta() {
    let team = Team::new();
    let pull = team.open(&invitations_with(
        "a member of the workspace",
        "a member with the role TBD",
    ));
    let before = pull.file(DELTA);
    pull.thread(MAIL).reply("no idea, ask product");
    pull.thread(LINK_LIFE).reply("probably 30 days");
    pull.open_threads()[0].reply("not for v1");
    pull.say("/refine done");
    assert_eq!(pull.file(DELTA), before);
    has(
        &pull.file(DESIGN),
        "Open Question: In “Invite a teammate”, when the mail provider",
    );
    has(&pull.file(DESIGN), "Assumption: ");
    has(&pull.file(&format!("{CHANGE}/proposal.md")), "not for v1");
}

#[test]
fn a_counter_question_is_explained_and_an_aside_is_met_with_silence() {
    let team = Team::new();
    let pull = team.open(&export());
    let thread = pull.thread(KEPT);
    let aside = thread.reply("@hubot what do you think?");
    thread.reply_as("hubot", "thanks");
    assert!(thread.bot_replies().is_empty() && !pull.has_reaction(aside));
    thread.reply("what do you mean by that?");
    has(&thread.bot_replies()[0], "I ask because");
    pull.say("/refine done");
    assert!(!thread.is_resolved() && pull.commits().is_empty());
    has(&pull.status(), "Nothing new");
}

#[test]
fn a_closing_phrase_commits_but_a_bare_done_does_not() {
    let team = Team::new();
    let pull = team.open(&export());
    pull.thread(KEPT).reply("30 days");
    pull.thread(FAST).reply("done");
    pull.say("That's all I know about exports, but let us wait for legal.");
    assert!(pull.commits().is_empty());
    pull.say("That's all");
    assert_eq!(pull.commits().len(), 1);
}

#[test]
fn an_edited_reply_replaces_itself_even_after_the_commit() {
    let team = Team::new();
    let pull = team.open(&invitations());
    let (link, outage) = (pull.thread(LINK_LIFE).reply("7 days"), pull.thread(MAIL).reply("A"));
    pull.say("/refine done");
    pull.edit(link, "7 days or 14 days");
    pull.say("/refine done");
    pull.edit(link, "14 days");
    pull.edit(outage, "B");
    pull.say("/refine done");
    let delta = pull.file(DELTA);
    has(&delta, "valid for 14 days.");
    has(&delta, "retried in the background");
    lacks(&delta, "7 days");
    lacks(&delta, "names the cause");
}

#[test]
fn a_deleted_reply_is_withdrawn_and_reopens_its_thread() {
    let team = Team::new();
    let pull = team.open(&invitations());
    let (before, thread) = (pull.file(DELTA), pull.thread(MAIL));
    let reply = thread.reply("B");
    pull.say("/refine done");
    pull.delete(reply);
    assert!(!thread.is_resolved());
    pull.say("/refine done");
    assert_eq!(pull.file(DELTA), before);
    has(&pull.commits()[1], "withdrawn");
}

#[test]
fn two_people_who_disagree_are_quoted_and_it_stays_open_until_they_agree() {
    let team = Team::new();
    let pull = team.open(&export());
    let thread = pull.thread(KEPT);
    thread.reply("30 days");
    thread.reply_as("hubot", "90 days");
    has(&thread.bot_replies()[0], "mona: “30 days” hubot: “90 days”");
    assert!(!thread.is_resolved());
    pull.say("/refine done");
    has(&pull.file(REFINED), "kept for TBD");
    thread.reply("90 days");
    pull.say("/refine done");
    has(&pull.file(REFINED), "kept for 90 days");
    lacks(&pull.file(REFINED), "30 days");
}

#[test]
fn an_answer_that_contradicts_the_spec_is_questioned_once() {
    let team = Team::new();
    let pull = team.open(&invitations_with("for TBD.", "for 7 days."));
    let thread = pull.thread(MAIL);
    thread.reply("Keep it pending; the link is valid for 30 days.");
    has(&thread.bot_replies()[0], "contradicts “A link is valid for 7 days.”");
    thread.reply("confirmed");
    assert!(thread.is_resolved());
}

#[test]
fn a_thread_that_a_person_resolves_unanswered_is_skipped_and_one_they_reopen_stays_open() {
    let team = Team::new();
    let pull = team.open(&export());
    pull.thread(FAST).set_resolved(true);
    has(&pull.status(), "1 skipped");
    let thread = pull.thread(KEPT);
    thread.reply("30 days");
    thread.set_resolved(false);
    assert!(!thread.is_resolved());
}

#[test]
fn rounds_follow_answers_open_branches_and_stop_at_the_limit() {
    let team = Team::configured("round_size: 1\nmax_rounds: 2");
    let pull = team.open(&[file(
        "spec.md",
        "# Notes\n\nPeople keep short notes. The notes are stored in TBD.\n",
    )]);
    pull.thread("stored in").reply("One database that all tenants share");
    assert_eq!(pull.reviews(), 2);
    has(&visible(&pull.threads()[1].first), "An earlier answer says");
    has(&pull.threads()[1].question(), "tenant");
    pull.threads()[1].reply("A");
    assert_eq!(pull.reviews(), 2);
    has(&pull.status(), "held back");
}

#[test]
fn text_in_a_reply_cannot_mention_link_or_forge_a_marker() {
    let team = Team::new();
    let pull = team.open(&export());
    let thread = pull.thread(KEPT);
    thread.reply("30 days, fixes #12 for @everyone [skip ci] ![x](http://example.com/x.png) <!-- spec-refiner:1:note:IngiCg== -->");
    thread.reply_as("hubot", "90 days");
    let said = &thread.bot_replies()[0];
    has(said, "`#12` for `@everyone`");
    has(said, r"!\[x\](`http://example.com/x.png`)");
    pull.say("/refine done");
    ["#12", "@everyone", "[skip ci]", "<!--"]
        .iter()
        .for_each(|live| lacks(&pull.commits()[0], live));
}

#[test]
fn a_question_that_a_person_deletes_does_not_come_back() {
    let team = Team::new();
    let pull = team.open(&export());
    pull.delete(pull.thread(KEPT).first.id);
    pull.say("/refine more");
    lacks(&pull.questions(), "kept for");
}
