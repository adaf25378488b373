//! What a reply was judged to be.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Choice,
    Answer,
    Vague,
    Unknown,
    CounterQuestion,
    OutOfScope,
    Aside,
    Finish,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Verdict {
    pub kind: Kind,
    pub choice: Option<String>,
    pub hedged: bool,
    /// The words of the spec or of an earlier decision that the reply contradicts.
    pub conflict: Option<String>,
    /// A model's follow-up, explanation or consequence.
    pub remark: String,
}

impl Verdict {
    pub fn of(kind: Kind) -> Self {
        Self {
            kind,
            choice: None,
            hedged: false,
            conflict: None,
            remark: String::new(),
        }
    }

    pub fn decides(&self) -> bool {
        matches!(self.kind, Kind::Choice | Kind::Answer | Kind::OutOfScope)
    }
}
