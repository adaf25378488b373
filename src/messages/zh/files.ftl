## 变更中读取了哪些文件

files-unread = 未检查缺口：{ $paths }。内置规则只就 specs/ 和变更的 schema 所列的文件提问。要就其他文件提问，请把它复制到变更之外并指定副本。
files-background = 仅作背景：{ $paths }。模型会收到这些文件，也可以修改它们，但只在 specs/ 和变更的 schema 所列的文件中查找缺口。
files-withheld = 未读取：{ $paths }。变更的 schema 未列出的文件，模型最多收到 36 KB，其中不含非 UTF-8 或疑似含有密钥的文件。

## 无法确定的 schema

files-schema-unknown = { $cause }在此之前，会读取变更中的每个 Markdown 文件，回答写入已有的文件。
files-schema-metadata = 无法确定变更的 schema，因为 { $path } 不是在 `schema:` 后写有名称的有效 YAML。请改正该文件。
files-schema-missing = 仓库中没有变更的 schema：找不到 { $path }。请添加它，或改正 `schema:` 后的名称。
files-schema-malformed = { $path } 不是带有 `artifacts` 列表（每项含 `id` 和 `generates`）的有效 YAML。请改正 `openspec schema validate` 报告的问题。
files-schema-path = { $path } 中有一个 `generates` 或 `tracks` 不是变更之内的路径或通配模式。请改正该值。
