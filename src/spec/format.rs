//! Which tool's habits a spec follows.

use super::document::Document;
use super::id;
use super::layout::{self, Target};
use super::text::re;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    OpenSpec,
    SpecKit,
    Kiro,
    FreeForm,
}

impl Format {
    pub fn of(target: &Target, documents: &[Document]) -> Self {
        let is_spec_kit = |document: &Document| follows_the_template(document) || signs_of_spec_kit(document) > 1;
        if target.openspec_root().is_some() {
            Self::OpenSpec
        } else if layout::is_kiro(target.path()) {
            Self::Kiro
        } else if documents.iter().any(is_spec_kit) {
            Self::SpecKit
        } else {
            Self::FreeForm
        }
    }
}

/// Whether a `.specify/` folder in its project would be the second sign that it is Spec Kit's.
pub fn may_be_spec_kit(document: &Document) -> bool {
    document.name() == "spec.md" && signs_of_spec_kit(document) > 0
}

fn follows_the_template(document: &Document) -> bool {
    let template = re!(r"(?i)^(feature specification|user scenarios|functional requirements|success criteria)");
    re!(r"FR-[0-9]").is_match(&document.text) && document.headings().any(|(_, block)| template.is_match(&block.text))
}

/// One sign alone could be chance. All but the last survive a translation.
fn signs_of_spec_kit(document: &Document) -> usize {
    let own_heading = re!(r"(?i)^(feature specification|user scenarios)");
    let signs = [
        re!(r"(^|/)specs/[0-9]{3,}-[^/]+/spec\.md$").is_match(&document.path),
        !id::requirements(document).is_empty(),
        id::definitions(document).iter().any(|it| it.id.family() == "SC"),
        document.headings().any(|(_, block)| own_heading.is_match(&block.text)),
    ];
    signs.into_iter().filter(|sign| *sign).count()
}
