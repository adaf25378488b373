### `commit_subject` 设置。

subject-needs-one-line = 请写一行，最多 { $most } 个字符
