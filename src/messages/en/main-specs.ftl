main-spec-valid-title = The main spec is valid
main-spec-invalid-title = A main spec is invalid
main-spec-old-faults = ⚠️ { $path } fails { $command }, but only with faults that the base branch has too.
moved-archived = { $path } is archived here. Each main spec that this pull request changes has a verdict of its own.
moved-not-in-main-spec = I edited “{ $passage }” in the archived change, but `{ $path }` lacks it or words it otherwise. Make the same edit there.
moved-answer-held = The answer to “{ $label }” is not written, because `{ $path }` is not among the specs that I read here.
moved-stray-question = { $question } (I cannot place it: { $path } is not among the specs that I read here. Bring the spec back, or reply `/refine skip`.)
moved-stray-answer = { $question } (answered but not written: { $path } is not among the specs that I read here. Bring the spec back, or reply `/refine skip`.)
