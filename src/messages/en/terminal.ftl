## review
review-more = { $count } more not shown; see --max and --all.
review-no-gaps = No gaps found.
option-recommended = { $option } (recommended: { $reason })
model-failed = warning: { $failure }, so the built-in analyzer took over

## What was not checked
caveat-empty = The spec is empty, so there was nothing to check.
caveat-no-model = Only the built-in rules read this spec. They find markers, open questions, unmeasured words and some common omissions, and miss most else. To have a model read it, run `spec-refiner model`.
caveat-foreign = Only the structure was checked, since the built-in rules do not know this language. To have a model read it, run `spec-refiner model`.
caveat-model-failed = The model failed, so only the built-in rules are sure to have read this spec, and they miss most gaps. Try the model with `spec-refiner model --test`, then run this again.

## interview
offer-scaffold = The change { $id } does not exist. Create it?
which-spec = Which spec?
offer-own-validator = Validate with this project's { $path }?
no-validator = Validation cannot run: { $reason }
ask-for-a-validator = Path of an openspec command (Enter for none):
greeting = Reply with a letter or in your own words. `skip` passes; `done` finishes.
going-on = Going on with { $saved } saved answer(s).
not-an-answer = That is not an answer yet. Type one, or `skip`.
noted = Noted: { $text }
noted-as-assumed = Noted as an assumption: { $text }
noted-as-open = Noted as an open question.
offer-more = { $count } lesser question(s) are held back. Go on?
nothing-left = Nothing is left to ask.
offer-to-write = Write these changes?
saved-for-later = Your answers are saved for the next run.
interrupted = Your answers are saved. Run the same command to go on.
open-decisions = Open decisions: { $labels }
after-the-report = Run `interview` without --decide to write the decisions in.
wrote = Wrote { $path }
wrote-nothing = No file changed.

## While it works
working-on-the-spec = Reading the spec
working-on-the-reply = Reading the reply
working-on-the-edits = Writing the answers in
working-on-the-validator = Finding OpenSpec
working-on-validation = Running OpenSpec
nothing-to-validate = not an OpenSpec change, so there is nothing to validate
note-unanswered = Still open, so not in the spec: { $question }
note-not-reached = This would have been asked next: { $question }
