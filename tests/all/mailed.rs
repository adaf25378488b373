//! Without a model: replies that come by mail, point at a quote or compare options.

use crate::local::{json, run};
use crate::sandbox::people::file;
use crate::support::*;
use serde_json::{Value, json};

/// The outcome of `reply`, and the refined spec.
fn heard(reply: &str) -> (Value, String) {
    let options = json!([{"label": "A", "text": "It is retried."}, {"label": "B", "text": "It fails at once."}]);
    let question = json!({"id": "q", "question": "What becomes of a failed send?", "options": options, "reply": reply});
    let project = on_disk(&[
        file("spec.md", "# Mail\n\nThe service sends mail.\n"),
        file("answers.json", json!({"questions": [question]}).to_string()),
    ]);
    let arguments = ["interview", "spec.md", "--answers", "answers.json", "--format", "json"];
    let outcome = json(&run(project.path(), &arguments))["questions"][0]["outcome"].clone();
    let refined = std::fs::read_to_string(project.path().join("spec-refined.md"));
    (outcome, refined.unwrap_or_default())
}

#[test]
fn a_mails_tail_is_dropped_in_any_language() {
    for tail in [
        "El lun, 7 dic 2026 a las 9:00, Zed (<zed@example.com>) escribió:\n\n> A. It is retried.",
        "Op ma 7 dec 2026 om 09:00 schreef Zed <\nzed@example.com>:\n\n> A. It is retried.",
        "2026年12月7日(月) 9:00 Zed ***@***.***>:\n> A. It is retried.",
        "Von: Zed <zed@example.com>\nGesendet: 7. Dezember 2026 09:00\nAn: alle\n\nA. It is retried.",
        "Un saludo,\nZed\n\nEl 7/12/26 a las 9:00, bot escribió:\n> A. It is retried.",
        "-----&nbsp;原信&nbsp;-----\n寄件者: Zed ***@***.***&gt;\n時間:&nbsp;2026年12月7日 9:00\n\nWhy retry?",
        "---- Den 7 dec 2026 09:00 skrev Zed <zed@example.com> ----\n\nWhy retry?",
        "Il 07/12/26 09:00, Zed ***@***.*** ha scritto:\n\nWhy retry?",
    ] {
        let (outcome, refined) = heard(&format!("B\n\n{tail}"));
        assert_eq!(outcome["choice"], "B", "{tail}");
        lacks(&refined, "Zed");
    }
}

#[test]
fn an_answer_with_a_date_or_an_address_is_no_tail() {
    let (_, refined) = heard("It is parked.\n\nUntil 2027 it goes to ops@example.com at 09:00:\n- once a day");
    has(&refined, "once a day");
}

#[test]
fn a_mailboxs_automatic_reply_is_an_aside() {
    for reply in [
        "Thank you for your email. I am out of the office until 4 January.",
        "Automatic reply: away until 4 January",
        "您的邮件已收到。本人正在休假，1 月 4 日返回。",
    ] {
        assert_eq!(heard(reply), (json!({"kind": "aside"}), String::new()), "{reply}");
    }
    assert_eq!(heard("An automatic reply goes to the sender.").0["kind"], "answer");
}

#[test]
fn an_option_is_picked_by_pointing_at_it_or_by_comparing() {
    for reply in [
        "> - **B.** It fails at once. Simple.\n\nthis one",
        "> B. It fails at once.\n\nyes, this one please",
        "> B. It fails at once.\n\n就这个",
        "B rather than A",
        "I'd go with the second one instead of the first",
        "It fails at once rather than it is retried",
    ] {
        let (outcome, refined) = heard(reply);
        assert_eq!(outcome["choice"], "B", "{reply}");
        ["this one", "rather than", "instead of"]
            .iter()
            .for_each(|chat| lacks(&refined, chat));
    }
    for reply in [
        "> B. It fails at once.\n\nnot this one",
        "> A. It is retried.\n> B. It fails at once.\n\nthis one?",
    ] {
        assert!(heard(reply).0["choice"].is_null(), "{reply}");
    }
}
