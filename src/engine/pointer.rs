//! Something to look at in the diff.

#[derive(Debug, Clone)]
pub struct Pointer {
    pub text: String,
    pub about: About,
}

#[derive(Debug, Clone)]
pub enum About {
    /// The second reading as a whole.
    Reading,
    Removal {
        question_id: String,
    },
    /// `line` is the text of the line at fault.
    Fault {
        question_id: String,
        path: String,
        line: String,
    },
}

impl Pointer {
    pub(super) fn on_the_reading(text: String) -> Self {
        Self {
            text,
            about: About::Reading,
        }
    }
}
