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
    /// A model's clean sentence for the decision, or for what is known of an open point. Without it the reply's own words stand.
    pub decision: Option<String>,
    /// The words of the reply that say why, which `decision` leaves out.
    pub reason: Option<String>,
    /// Whether a model read it as going along with an earlier reply.
    pub agrees: bool,
    /// Whether it goes against someone else's reply. None unless a model compared them.
    pub objects: Option<bool>,
}

impl Verdict {
    pub fn of(kind: Kind) -> Self {
        Self {
            kind,
            choice: None,
            hedged: false,
            conflict: None,
            remark: String::new(),
            decision: None,
            reason: None,
            agrees: false,
            objects: None,
        }
    }

    pub fn decides(&self) -> bool {
        matches!(self.kind, Kind::Choice | Kind::Answer | Kind::OutOfScope)
    }
}
