//! A breaking change with no word on how existing users get across.

use crate::gaps::question::{Home, Question};
use crate::gaps::reading::{Reading, Zone};
use crate::gaps::topic::Topic;
use crate::spec::language::t;
use crate::spec::requirement::Operation;
use crate::spec::text::{re, shorten};

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let language = reading.language;
    let migrates = re!(r"(?i)migrat|deprecat|upgrade (path|guide|note)|codemod|迁移|过渡|弃用|升级指南");
    let declared = re!(r"^\W*BREAKING[:： ]|\(BREAKING\)|(?i:is a breaking change)|破坏性");
    let denied = re!(r"(?i)(?-u:\b)(no|not|non|none|without|internal)(?-u:\b)|无|没有|非破坏");
    if reading.own().any(|statement| {
        migrates.is_match(statement.text)
            && (statement.block.level().is_none() || !statement.text.starts_with("Requirement"))
    }) {
        return Vec::new();
    }
    let ask = |what: String| {
        let question = Question::new("breaking-change", &what, Topic::Operations, 5.0)
            .asks(
                t!(language, "How do existing users get through “{what}”?", "现有用户如何过渡到“{what}”之后的版本？"),
                t!(language, "It breaks what works today and the spec has no migration, so they find out when it fails.", "这会破坏现有用法，而规格没有迁移方案，用户只会在出错时才发现。"),
                t!(language, "Migration for “{}”", "“{}”的迁移", shorten(&what, 60).replace([':', '：'], "")),
            )
            .offers(
                &[
                    t!(language, "The old behaviour keeps working for one release, with a deprecation warning. | Two paths to maintain for a while.", "旧行为保留一个版本，并给出弃用警告。 | 需要暂时维护两条路径。"),
                    t!(language, "It breaks at once in a major release, with migration steps in the release notes. | Clean; everyone must act on upgrade.", "在大版本中直接变更，并在发布说明中给出迁移步骤。 | 干净，但所有人升级时都要处理。"),
                ],
                t!(language, "users can move at their own pace", "用户可以按自己的节奏迁移"),
            );
        Question {
            home: Home::Proposal,
            decision: true,
            ..question
        }
    };
    let marked = reading
        .own()
        .filter(|s| matches!(s.zone, Zone::Binding | Zone::Background) && s.block.is_prose());
    let marked = marked
        .filter(|s| declared.is_match(s.text) && !denied.is_match(s.text))
        .map(|statement| {
            let what = re!(r"\(?BREAKING\)?[:：]?\s*")
                .replace(&statement.gist(150), "")
                .trim()
                .to_owned();
            statement.anchor(ask(what), 0..statement.text.len())
        });
    let removed = reading
        .requirements
        .iter()
        .filter(|requirement| requirement.operation == Operation::Removed)
        .map(|gone| {
            ask(t!(language, "the removal of {}", "移除{}", shorten(&gone.name, 100))).at(
                gone.document,
                gone.first,
                &[&gone.name],
            )
        });
    marked.chain(removed).take(3).collect()
}
