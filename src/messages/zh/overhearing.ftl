edits-removed-heading = **已删除或替换**
why-against-advice = 这不是我推荐的选项。为什么选它？我会把理由和决策一起记录；无论是否说明，决策都有效。
written-as-typed = 以下回答按原话写入，请检查措辞：{ $labels }。
task-may-be-stale = { $path } 第 { $line } 行可能仍基于“{ $label }”的回答已否决的选项：“{ $task }”

## A Kiro criterion. An answer that was written earlier is found again by these words, so they must not change.

criterion-when = WHEN { $when } THEN 系统 SHALL 按以下方式处理：
criterion-about = 关于“{ $label }”，系统 SHALL 按以下方式处理：
