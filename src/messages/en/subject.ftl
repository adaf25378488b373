### The setting `commit_subject`.

subject-needs-one-line = it must be one line of at most { $most } characters
