## What a command came to
help =
    | Command | Effect |
    |---|---|
    | `/refine [path or change id]` | Start now, also on a draft |
    | `/refine done` | Commit the answers into the spec |
    | `/refine preview` | Show the diff that `done` would commit |
    | `/refine more` | Ask another round |
    | `/refine decide` | Settle design decisions one at a time |
    | `/refine skip` | In a thread: close that question for good |
    | `/refine accept` | In a thread: take the outsider's reply above as the answer |
    | `/refine pause` | Stop asking; the check still runs |
    | `/refine resume` | Ask again |
    | `/refine scaffold <id>` | Create a missing OpenSpec change |
    | `/refine help` | Show this list |

    Put a command on the first line of a comment. The author and anyone with write access may use them.
unknown-command = { $shown } is neither a command nor a spec in this pull request. The nearest command is `/refine { $nearest }`.
no-such-change =
    This pull request has no change { $shown }. To create it, comment `/refine scaffold { $given }`.

    { $known }
no-spec = This pull request has no spec that I can read: no `spec.md`, Kiro `requirements.md` or `bugfix.md`, or OpenSpec change.
which-one =
    Which one? Repeat the command with its path or id.

    { $known }
asked = Asked { $count } question(s).
too-many-open = { $count } questions are open, which is the limit. Answer or skip some first.
nothing-more = I have nothing more to ask.
already-open = Questions are open already. `/refine more` asks others.
no-round-due = No new round is due. `/refine more` asks what is held back.
decide-started = Design decisions come one at a time, then a report. `/refine pause` ends them early.
only-in-a-thread = That command works in a question's thread.
paused = Paused. The check still runs.
resumed = Resumed.
scaffold-needs-an-id = Give the change an id in kebab case, as in `/refine scaffold add-export`.
scaffold-exists = { $path } exists already.
given-up =
    I stopped working on this pull request: { $cause }

    No answer is lost. Comment `/refine` to make me try again.
given-up-title = spec-refiner could not finish

## Commits, previews and patches
committed = Committed { $link }.
nothing-to-commit = Nothing new to write, so no commit. Replies in a review that is not yet submitted are hidden from me.
nothing-to-preview = There is nothing new to write.
preview-opening = `/refine done` would commit this.
see-the-preview = See [the preview]({ $url }).
see-the-patch = I could not commit, so the answers are in [a patch]({ $url }).
github-refused = GitHub refused the commit: { $reason }
fork-gone = The fork no longer exists.
fork-closed = I cannot push to this fork. Turn on “Allow edits by maintainers” and repeat the command, or apply the patch.
needs-write-access = A commit to this branch needs write access. Someone who has it can repeat the command.
patch-opening =
    { $refusal }

    No answer is lost: here they are as a patch.
patch-how = Save the text below as `refine.patch`, run `{ $command }` at the top of the repository, then commit and push.
patch-part = Part { $number } of { $count }; join them in order.
patch-too-large = The diff is over the limit of 400 KB for comments. Run `spec-refiner interview` on a checkout instead.

## Notes on a write-back
note-removed = The text for “{ $label }” was removed after I committed it, and I did not restore it. Answer again in its thread to have it back.
note-withdrawn = The answer to “{ $label }” was withdrawn; remove its text from { $path }, line { $line }.
note-stale = The text for the earlier answer to “{ $label }” is still there; remove it if it no longer holds.
note-demoted = “{ $label }” would have broken validation or archiving as a requirement, so it is written as a note.
note-repaired = Repaired the format of { $count } line(s) that OpenSpec rejected.
note-not-validated = Validation did not run ({ $reason }), so the answers are written as notes, and no requirement or task changed.
note-drift = { $count } passage(s) of the original are not in { $path }, because one of the two was edited since.
note-as-said = The model gave no usable edit for “{ $label }”, so the answer is a note and no requirement changed. Word it yourself, or answer again in its thread.
note-held = The answer to “{ $label }” is not written, because even as a note it would break validation or archiving. Answer again, or edit the spec yourself.
note-unreadable = The answer to “{ $label }” is not written, because I would then have to refuse the file: { $problem }.
note-withdrawal-held = The answer to “{ $label }” was withdrawn, but its text stays, because the change might not validate or archive without it. Give another answer, or edit the spec yourself.
note-not-undone = The answer to “{ $label }” was withdrawn, but its lines in { $path } were edited since, so I left them. Check them yourself.
nothing-written = I could not write what is new, so there is no commit.

## What to look at in the diff
review-heading = Check these in the diff:
review-removed = { $path }: removed “{ $old }”, for the answer “{ $said }”
review-replaced = { $path }: replaced “{ $old }” with “{ $new }”, for the answer “{ $said }”
review-invented = { $path }, line { $line }, may say more than the answer “{ $said }”: “{ $quote }”
review-chat = { $path }, line { $line }, may word the answer “{ $said }” as chat: “{ $quote }”
review-lost = { $path }, line { $line }: the edit for the answer “{ $said }” may have lost “{ $quote }”
review-contradicts = { $path }, line { $line }, may still contradict the answer “{ $said }”: “{ $quote }”
review-false-name = { $path }, line { $line }: the name “{ $quote }” no longer fits the answer “{ $said }”. Other files may refer to it, so it is yours to rename
review-not-read = The model could not read the result a second time, so nothing has looked for contradictions.
review-repair-not-read = The model could not read its repair again. The faults and line numbers below are from before it.
notes-left-out = { $count } more do not fit here.
review-companion-not-read = { $path } is too large to give to the model with the spec, so it may still contradict an answer.
note-was-invalid = It failed validation before these answers too, and they made nothing worse.
