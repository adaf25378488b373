## review
review-more = 另有 { $count } 个问题未显示，见 --max 和 --all。
review-no-gaps = 未发现缺口。
option-recommended = { $option }（推荐：{ $reason }）
model-failed = 警告：{ $failure }，已改用内置分析器

## What was not checked
caveat-empty = 规格是空的，没有可检查的内容。
caveat-no-model = 只有内置规则读过这份规格。规则能发现待定标记、未决问题、无法度量的用词和一些常见遗漏，其余大多发现不了。要让模型来读，请运行 `spec-refiner model`。
caveat-foreign = 内置规则不懂这种语言，因此只检查了结构。要让模型来读，请运行 `spec-refiner model`。
caveat-model-failed = 模型调用失败，只能确定内置规则读过这份规格，而规则会漏掉大多数缺口。请用 `spec-refiner model --test` 测试模型，然后重新运行。

## interview
offer-scaffold = 变更 { $id } 不存在。是否创建？
which-spec = 哪一份规格？
offer-own-validator = 使用本项目的 { $path } 校验？
no-validator = 无法校验：{ $reason }
ask-for-a-validator = openspec 命令的路径（直接回车表示没有）：
greeting = 可回复选项字母或自行作答。`skip` 跳过，`done` 结束。
going-on = 继续之前的访谈，已保存 { $saved } 个回答。
not-an-answer = 这还不算回答。请作答，或输入 `skip`。
noted = 已记录：{ $text }
noted-as-assumed = 已记为假设：{ $text }
noted-as-open = 已记为未决问题。
offer-more = 另有 { $count } 个次要问题。继续？
nothing-left = 没有其他问题了。
offer-to-write = 写入这些改动？
saved-for-later = 你的回答已保存，下次运行时可继续。
interrupted = 你的回答已保存。再次运行同一命令即可继续。
open-decisions = 待定决策：{ $labels }
after-the-report = 不带 --decide 运行 `interview` 即可写入这些决策。
wrote = 已写入 { $path }
wrote-nothing = 没有文件被改动。

## While it works
working-on-the-spec = 正在阅读规格
working-on-the-reply = 正在阅读回复
working-on-the-edits = 正在写入回答
working-on-the-validator = 正在查找 OpenSpec
working-on-validation = 正在运行 OpenSpec
nothing-to-validate = 不是 OpenSpec 变更，无需校验
note-unanswered = 未回答，因此未写入规格：{ $question }
note-not-reached = 接下来本要问：{ $question }
