## Choosing a model
choice-why = A model finds gaps that the built-in rules cannot. These are at hand:
choice-agent = your { $title }, with its login and plan
choice-key = the API, with the key in { $variable }
choice-rules = the built-in rules alone; nothing is sent
choice-what-is-sent = A model is sent the spec, your replies, and the repository's files that it looks up. It is never sent ignored files or what looks like a secret.
choice-which = Which one? (Enter for not now):
choice-which-name = The model's name at the provider:
choice-saved = Saved: { $name }. `spec-refiner model` changes it.
choice-unchanged = The choice was not changed.
choice-overridden = SPEC_REFINER_MODEL is set to { $name }, which comes first while it is set.

## The `model` command
choice-is-open = No model is chosen, so only the built-in rules ask.
choice-is-saved = Model: { $name } (your saved choice)
choice-is-the-variable = Model: { $name } (from SPEC_REFINER_MODEL)
choice-at-hand = At hand:
choice-how = `spec-refiner model CHOICE` chooses: claude, codex or copilot once installed, anthropic:NAME or openai:NAME with a key, or none. Add --test to try it.
choice-testing = Calling { $name }
choice-answers = ✓ { $name } answers.
choice-fails = ✗ { $name } does not answer: { $failure }
choice-nothing-to-test = There is no model to test.

## Errors
choice-unusable = cannot use the model `{ $name }`
choice-saved-unusable = cannot use the saved model `{ $name }` (`spec-refiner model CHOICE` changes it)
choice-not-installed = `{ $program }` is not on PATH; install it first
choice-damaged = { $path } is damaged; `spec-refiner model CHOICE` replaces it
choice-from-later-release = { $path } was saved by a later release; `spec-refiner model CHOICE` replaces it

## The demo
demo-with-model = The model { $name } asks, reads the replies and writes, so this takes some minutes.
demo-without-model = { $name } cannot serve pull requests, so the built-in rules play this one. `review` and `interview` do use it.
