## A question
review-decision = The next decision.
review-questions =
    { $count ->
        [one] One question about the spec. Answer in its thread, then comment `/refine done`.
       *[other] { $count } questions about the spec. Answer in their threads, then comment `/refine done`.
    }
about = About “{ $quote }”: { $why }
about-a-line = About “{ $quote }” in { $path }, line { $line }: { $why }
recommended = (recommended)
recommended-because = (recommended: { $reason })
how-to-reply = Reply in your own words.
how-to-choose = Reply with a letter or in your own words.
how-to-reply-in-conversation = To answer, quote this comment or start yours with `{ $tag }`.
validation-ask = OpenSpec reports “{ $fault }”. What should this change say instead?
validation-why = Validation fails until the file is changed.

## Follow-ups
dispute = These two answers differ. { $first }: “{ $one }” { $second }: “{ $other }” Which holds? Until you agree, it is an open question.
contradiction = “{ $said }” contradicts “{ $passage }”. Reply “confirmed” to keep your answer, or give another. Until then it is an open question.
vague = “{ $said }” can be read in more than one way. { $need }
need-number = What number, with its unit, would a test check?
need-who = Which roles or people, by name?
need-list = Which ones exactly?
need-outcome = What exactly happens, and what does the user or caller see?
need-or-letter = { $need } One option's letter also does.
explain = I ask because the spec says “{ $quote }” and stops there. { $why }
explain-option = { $text } With { $label } the spec would say “{ $what }”. { $cost }
explain-advice = { $text } I recommend { $label } because { $reason }.
explain-end = { $text } If your question points at a case that I missed, answer for each case.
consequence = Decided: { $decided }. Consequence: { $follows }
consequence-unknown = Later decisions build on it.

## The decision report
report =
    ### Decisions

    { $sections }`/refine done` writes them into the spec.
report-empty =
    ### Decisions

    I found no design decision left to take.
report-accepted = Accepted
report-rejected = Rejected options
report-non-goals = Non-goals
report-risks = Open risks
report-blockers = Blockers
report-reason = { $decision } (reason: { $reason })
report-assumed = Assumption: { $decision }

## Topics and their coverage
topic-goals = Goals
topic-scope = Scope
topic-failure-modes = Flows and failure
topic-data = Data and state
topic-interfaces = Interfaces
topic-experience = Experience
topic-scale = Scale
topic-security = Security and privacy
topic-architecture = Architecture
topic-operations = Release and operations
topic-acceptance = Risk and acceptance
topic-complexity = Hidden complexity
topic-text = The text itself
level-clear = clear
level-partial = partial
level-missing = missing
