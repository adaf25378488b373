## Why a change cannot be archived

cause-and-words = { $cause } OpenSpec says: { $words }
cause-waits = it builds on the open change `{ $id }`. Archive that one first.
cause-main-spec = the fault is in the main spec `{ $main }`, outside this change. Mend that file first.
cause-no-merge = `{ $delta }` does not merge into `{ $main }`. Compare the two.
cause-no-main-spec = `{ $delta }` edits `{ $main }`, which does not exist. Correct the capability's name, or list the requirements as ADDED.
cause-delta = `{ $delta }` does not make a valid main spec. Mend that file.
cause-earlier-requirement = “{ $name }” comes from the open change `{ $id }`. Archive that change before this one.
cause-earlier-capability = The capability `{ $name }` comes from the open change `{ $id }`. Archive that change before this one.

## Which OpenSpec runs

cause-version-named = OpenSpec { $version } is the version that `{ $file }` names.
cause-version-loose = `{ $file }` asks for OpenSpec `{ $range }`, and no lock file of up to 2 MiB settles that, so I chose { $version }. To choose yourself, name an exact version there or in `openspec.version`.
cause-version-foreign = `{ $file }` takes OpenSpec from a URL, an alias or a folder. I install none of those, so I chose { $version }. To choose yourself, set `openspec.version`.
cause-other-node = OpenSpec { $version } needs Node `{ $needed }`, and this machine has { $found }; install that Node, or set `openspec.version` to a version that runs here
cause-no-node = OpenSpec { $version } needs Node `{ $needed }`, and `node` does not start here; install that Node

## The daily cap

cause-capped = ⚠️ The built-in analyzer took over from the model: { $failure }.
cause-capped-next = The model is back at 00:00 UTC; after that, `/refine more` uses it again. Whoever runs the bot can raise the limit with `{ $variable }`.
