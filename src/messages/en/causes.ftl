## Why a change cannot be archived

cause-and-words = { $cause } OpenSpec says: { $words }
cause-waits = it builds on the open change `{ $id }`. Archive that one first.
cause-main-spec = the fault is in the main spec `{ $main }`, outside this change. Mend that file first.
cause-no-merge = `{ $delta }` does not merge into `{ $main }`. Compare the two.
cause-no-main-spec = `{ $delta }` edits `{ $main }`, which does not exist. Correct the capability's name, or list the requirements as ADDED.
cause-delta = `{ $delta }` does not make a valid main spec. Mend that file.
cause-earlier-requirement = “{ $name }” comes from the open change `{ $id }`. Archive that change before this one.
cause-earlier-capability = The capability `{ $name }` comes from the open change `{ $id }`. Archive that change before this one.
