//! What a refined copy would lack: priorities, and text in the sections that a builder needs.

use crate::interview::question::{Home, Priority, Question, Rule};
use crate::interview::topic::Topic;
use crate::messages::message;
use crate::refine::draft::Draft;
use crate::refine::section::{Section, is_nothing_yet};
use crate::spec::document::{Block, Document};

const NEEDED: [(Section, Topic); 3] = [
    (Section::EdgeCases, Topic::FailureModes),
    (Section::Security, Topic::Security),
    (Section::Testing, Topic::Acceptance),
];

/// Findings for a model to word or dismiss, since only a reader can tell whether they matter.
pub fn gaps_of_the_copy(draft: &Draft<'_>) -> Vec<Question> {
    let copy = draft.get(&draft.home()).filter(|_| draft.is_copy());
    let (Some(copy), Some(original)) = (copy, draft.package.documents.first()) else {
        return Vec::new();
    };
    let mut found = Vec::from_iter(priorities(draft, copy));
    for (section, topic) in NEEDED {
        if matches!(blocks_of(copy, section), [only] if is_nothing_yet(&only.text)) {
            let title = section.title(draft.language);
            let question = Question::new(Rule::EmptySection, &title, topic, Priority::Normal);
            found.push(question.asks(
                message!(draft.language, "copy-empty-section", title),
                String::new(),
                title,
            ));
        }
    }
    let opening = original.blocks.first().map_or(1, |block| block.first);
    found.into_iter().map(|it| it.at(original, opening, &[])).collect()
}

fn priorities(draft: &Draft<'_>, copy: &Document) -> Option<Question> {
    let unranked = blocks_of(copy, Section::Unranked).iter().filter(|it| it.is_prose());
    let title = Section::Unranked.title(draft.language);
    (unranked.count() > 1).then(|| Question {
        home: Home::Proposal,
        ..Question::new(Rule::Priorities, "priorities", Topic::Scope, Priority::Normal).asks(
            message!(draft.language, "copy-priorities"),
            String::new(),
            title,
        )
    })
}

fn blocks_of(copy: &Document, section: Section) -> &[Block] {
    section.find(copy).map_or(&[], |heading| copy.section(heading))
}
