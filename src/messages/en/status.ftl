## The status comment
status-answered = **{ $answered } of { $total } answered**
status-skipped = { $skipped } skipped
status-own = { $count } more that the spec marks as open
status-held = { $held } held back
status-outsider = { $question } (someone without write access replied; `/refine accept` in the thread takes it)
status-vague = { $question } (needs a more exact answer)
status-conflict = { $question } (a conflict needs settling)
status-left-open = { $question } (stays an open question)
status-unreadable = ⚠️ { $path } { $reason }.
status-settings-fault = ⚠️ The settings on the base branch have a fault, so I use the defaults and ask only on `/refine`: { $fault }
status-model-failed = ⚠️ The built-in analyzer took over from the model: { $failure }. `/refine more` tries it again.
status-model-waits = The model is not used on this pull request until someone with write access comments `/refine`.
status-no-model = No model read this, so gaps may remain.
status-rules-only = The built-in rules look only for markers, open questions, unmeasured words, faults of structure and a few stock concerns.
status-get-model = To get a model's questions, set `model` in the workflow, or `SPEC_REFINER_MODEL` where the App runs.
status-other-model = If this model is not available to you (Copilot may not be), set `model` and `model-key` in the workflow, or `SPEC_REFINER_MODEL` where the App runs.
status-unconfirmed = nothing open, but not fully checked
nothing-more-so-far = I have nothing more to ask about what I could check. Gaps may remain.
status-foreign = This language gets structural questions only. A language model would do better.
status-agenda =
    { "*" }*Decisions still to come**

    { $list }
status-details =
    <details><summary>Coverage by topic</summary>

    { $body }

    </details>
status-coverage =
    { $path }

    | Topic | Coverage |
    |---|---|
    { $rows }
status-model-use = Model { $model }: { $calls } call(s), { $input } tokens in, { $output } out.
next = **Next:** { $steps }
next-resume = Asking is paused until `/refine resume`.
next-reply = Reply in each thread, or pass with `/refine skip`.
next-own = `/refine` asks what the spec marks as open.
next-repeating = The answers repeat, so I have stopped. `/refine more` goes on.
next-more = No more rounds come by themselves; `/refine more` asks what is held back.
next-done = `/refine done` commits { $unwritten } answer(s); `/refine preview` shows the diff first.

## The check
check-no-spec-title = No spec here
check-no-spec = No `spec.md`, Kiro `requirements.md` or `bugfix.md`, or OpenSpec change is added or edited.
check-passes-title = Nothing fails
check-unreadable-title = A spec cannot be read
check-not-openspec = ✅ { $path } is not an OpenSpec change, so there is nothing to validate.
check-not-run-title = The validator could not run
check-not-run = { $path } was not validated: { $reason }. Once that is mended, re-run this check.
check-valid-title = The change is valid
check-valid = ✅ { $path } passes { $command }.
check-invalid-title = The change is invalid
check-invalid = { $path } fails { $command }.
check-archive-refuses = ⚠️ `openspec archive` would refuse it: { $reason }
check-settings-title = The settings have a fault
check-base-settings = ⚠️ The settings on the base branch have a fault: { $fault }
check-too-many-files = ⚠️ GitHub lists only { $count } files of a pull request, so a spec among the rest is not seen.
check-answers-title = Answers are required
check-answers = This repository requires answers. Answer each question or close it with `/refine skip`, then comment `/refine done`.
check-open =
    ⚠️ **Still open**

    { $open }
check-own = ⚠️ The spec has { $count } open question(s) or marker(s) that I have not asked about yet. They come once the open threads are settled, or on `/refine`.
check-written =
    { "*" }*Written from replies**

    { $edits }
check-edit = { $label }: { $place }, from { $replies }
check-removed-since = ⚠️ removed since
