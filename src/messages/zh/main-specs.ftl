main-spec-valid-title = 主规格有效
main-spec-invalid-title = 有主规格无效
main-spec-old-faults = ⚠️ { $path } 未通过 { $command }，但这些问题在基础分支上已经存在。
moved-archived = { $path } 在此归档。本拉取请求改动的每个主规格都有各自的结论。
moved-not-in-main-spec = 我修改了已归档变更中的“{ $passage }”，但 `{ $path }` 中没有这段内容或措辞不同。请在那里做同样的修改。
moved-answer-held = “{ $label }”的回答未写入，因为 `{ $path }` 不在我此处读取的规格之中。
moved-stray-question = { $question }（无法定位：{ $path } 不在我此处读取的规格之中。请恢复该规格，或回复 `/refine skip`。）
moved-stray-answer = { $question }（已回答但未写入：{ $path } 不在我此处读取的规格之中。请恢复该规格，或回复 `/refine skip`。）
