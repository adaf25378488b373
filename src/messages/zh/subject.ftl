### `commit_subject` 设置。

subject-needs-one-line = 必须是一行，且不超过 { $most } 个字符
