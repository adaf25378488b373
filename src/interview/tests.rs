use super::question::Question;
use super::reply::{Kind, classify, own_words, words_of};

fn question() -> Question {
    let options = [
        "It is retried 3 times, then reported. | x".into(),
        "It fails at once. | y".into(),
    ];
    Question::default().offers(&options, "outages are short".into())
}

#[test]
fn replies_are_told_apart() {
    for (kind, replies) in [
        (
            Kind::Answer,
            &[
                "A second try is made after a minute.",
                "Log it and go on",
                "写日志后继续",
            ][..],
        ),
        (
            Kind::Vague,
            &[
                "handle it gracefully",
                "I'd rather not do B",
                "Definitely not the first one",
                "see above",
                "你看着办",
            ],
        ),
        (
            Kind::Unknown,
            &["no clue", "ask Dana", "Dana owns this", "TODO", "还没定"],
        ),
        (
            Kind::CounterQuestion,
            &["what counts as a failure?", "Sam, can you take this one"],
        ),
        (
            Kind::OutOfScope,
            &["leave it for later", "This question does not apply", "这期不做"],
        ),
        (Kind::Aside, &["thanks!", "cc @sam", "skip", "跳过"]),
        (Kind::Finish, &["let's wrap up", "按目前信息写回"]),
    ] {
        replies
            .iter()
            .for_each(|reply| assert_eq!(classify(&question(), &own_words(reply)).kind, kind, "{reply}"));
    }
}

#[test]
fn a_choice_is_written_as_its_option_with_the_rider() {
    for (reply, words) in [
        ("b", "It fails at once."),
        ("B, but log it", "It fails at once, but log it"),
        ("B. Actually no, A", "It is retried 3 times, then reported."),
        ("B is too blunt, go with A", "It is retried 3 times, then reported."),
        ("A but 5 times", "It is retried 5 times, then reported."),
        (
            "A, but wait 5 seconds first",
            "It is retried 3 times, then reported, but wait 5 seconds first",
        ),
    ] {
        assert_eq!(words_of(&question(), reply, &classify(&question(), reply)), words);
    }
}
