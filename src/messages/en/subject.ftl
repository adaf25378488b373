### The setting `commit_subject`.

subject-needs-one-line = write one line of at most { $most } characters
