### The questions of the built-in rules. An option is `text | trade-off`.

## A template that was never filled in

gap-template-ask = The spec of “{ $title }” is still the template. What must people be able to do, and how will they know that it works?
gap-template-why = Whoever builds from it will take its examples for requirements.
gap-template-title = What the feature does

## Markers

gap-marker-ask-note = What should { $place } say where it notes “{ $note }”?
gap-marker-ask-purpose = What is “{ $title }” for, and who relies on it?
gap-marker-ask-alone = What belongs under “{ $subject }”, which only says “{ $shown }”?
gap-marker-ask-in-sentence = What takes the place of “{ $shown }” in “{ $subject }”?
gap-marker-why = It is marked as undecided, so whoever builds this will have to guess.

## The author's open questions

gap-open-question-ask = { $text }?
gap-open-question-ask-decision = What is the decision on “{ $text }?”, and why?
gap-open-question-why = The spec asks this and never answers it, so each implementer will answer it differently.

## Words with no measure

gap-unmeasured-ask-speed = How fast is “{ $words }” in “{ $gist }”, and under what load?
gap-unmeasured-ask-manner = What exactly has to happen for “{ $gist }” to be met?
gap-unmeasured-ask-amount = What number does “{ $words }” stand for in “{ $gist }”?
gap-unmeasured-why = No test can check “{ $words }”, so any implementation can claim to meet it.
gap-unmeasured-title = Meaning of “{ $words }” in { $place }

## A requirement with no scenario

gap-no-scenario-ask = What result would show that “{ $name }” works?
gap-no-scenario-why = The requirement has no scenario, so it fails validation and nobody can test it.
gap-no-scenario-title = { $name } is met

## An id that nothing defines

gap-undefined-id-ask = Which requirement is meant by { $id } in “{ $gist }”?
gap-undefined-id-why = The spec has no { $id }, so a rule is missing or the reference is stale.
gap-undefined-id-title = Reference to { $id }

## A capability with no delta spec

gap-capability-why = No delta spec describes it, so archiving records nothing and no test follows from it.
gap-capability-ask = What must “{ $name }” do that someone could observe and test?
gap-capability-title = Behaviour of { $name }

## Text that a MODIFIED block drops

gap-dropped-scenario-ask = What becomes of the scenario “{ $shown }”, which the new text of “{ $name }” leaves out?
gap-dropped-scenario-why = The main spec has it, and a MODIFIED block that omits a scenario is refused or drops it.
gap-dropped-sentence-ask = What becomes of “{ $shown }”, which the new text of “{ $name }” leaves out?
gap-dropped-sentence-why = Archiving replaces the whole requirement, so this rule would vanish without a warning.
gap-dropped-several-ask = What becomes of { $list } in “{ $name }”?
gap-dropped-several-why = The new text leaves out { $count } parts that the main spec has, and archiving replaces the whole requirement.
gap-dropped-title = Fate of “{ $label }”
gap-dropped-option-keep = It still holds and stays in the requirement. | It is copied back from the main spec.
gap-dropped-option-drop = It no longer holds and is dropped on purpose. | Whoever relies on it must be told.
gap-dropped-because = nothing in the change says that it goes

## Changes that collide

gap-collision-ask = Which is archived first, this change or `{ $id }`, and who merges their two texts of “{ $name }”?
gap-collision-why = Both rewrite this requirement, and the later one silently replaces the earlier.
gap-collision-title = Order with `{ $id }` for “{ $name }”
gap-collision-option-theirs-first = `{ $id }` is archived first, and this change then takes in its text. | This change waits.
gap-collision-option-ours-first = This change is archived first, and `{ $id }` then takes in its text. | Its author must be told.
gap-collision-because = the merge then happens in this change

## Around the wording of a concern, which is in its YAML file

gap-concern-why-after-answer = An earlier answer says “{ $said }”. { $why }
gap-concern-ask-in-place = In { $place }, { $ask }
# The place is an id such as FR-004, with no quotation marks around it.
gap-concern-ask-in-id = In { $place }, { $ask }
copy-priorities = Which of the requirements that state no priority are a must, and which a should?
copy-empty-section = What belongs under “{ $title }”, which nothing in the spec fills?
