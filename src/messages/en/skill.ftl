## skill install
skill-up-to-date = { $path } is up to date.
skill-kept = Kept { $path }, which was changed by hand. --force replaces it.
skill-replaced = Replaced { $path }, and with it the changes made by hand.
skill-how = Now ask your coding agent to refine a spec.
