## Which files of a change were read

files-unread = Not read for gaps: { $paths }. The built-in rules ask only about specs/ and the files that the change's schema names. To ask about another file, copy it out of the change and name the copy.
files-background = Background only: { $paths }. The model is given these files and may edit them, but it looks for gaps only in specs/ and the files that the change's schema names.
files-withheld = Not read: { $paths }. Of the files that the change's schema does not name, the model is given up to 36 KB, and none that is not UTF-8 or seems to hold a secret.

## A schema that is not known

files-schema-unknown = { $cause } Until then, every Markdown file of the change is read, and answers go to the files that it has.
files-schema-metadata = The change's schema is not known, because { $path } is not valid YAML with a name after `schema:`. Correct that file.
files-schema-missing = The change's schema is not in the repository: there is no { $path }. Add it, or correct the name after `schema:`.
files-schema-malformed = The schema { $path } is not valid YAML with a list of `artifacts`, each with `id` and `generates`. Correct what `openspec schema validate` reports.
files-schema-path = In the schema { $path }, a `generates` or `tracks` is not a path or glob inside the change. Correct that value.
