## The status comment
status-answered = **已回答 { $answered }/{ $total }**
status-skipped = 跳过 { $skipped } 个
status-own = 规格中另有 { $count } 处标为未决
status-held = 保留 { $held } 个
status-outsider = { $question }（无写权限的人已回复；在讨论串中用 `/refine accept` 采纳）
status-vague = { $question }（需要更具体的回答）
status-conflict = { $question }（存在冲突，待确认）
status-left-open = { $question }（记为未决问题）
status-unreadable = ⚠️ { $path } { $reason }。
status-settings-fault = ⚠️ 基础分支上的配置有误，因此使用默认值，并且只在 `/refine` 时提问：{ $fault }
status-model-failed = ⚠️ 模型不可用，已改用内置分析器：{ $failure }。`/refine more` 会再次尝试。
status-model-waits = 在有写权限的人评论 `/refine` 之前，本拉取请求不会使用模型。
status-no-model = 没有模型读过此规格，可能仍有缺口。
status-rules-only = 内置规则只检查标记、未决问题、缺少度量的用词、结构错误和少数常见关注点。
status-get-model = 要获得模型的提问，请在工作流中设置 `model`，或在 App 的运行环境中设置 `SPEC_REFINER_MODEL`。
status-other-model = 如果无法使用此模型（例如未开通 Copilot），请在工作流中设置 `model` 和 `model-key`，或在 App 的运行环境中设置 `SPEC_REFINER_MODEL`。
status-unconfirmed = 没有未决问题，但未经完整检查
nothing-more-so-far = 就已检查的部分，没有更多问题了。可能仍有缺口。
status-foreign = 这种语言只能得到结构性问题，使用语言模型效果更好。
status-agenda =
    { "*" }*后续决策**

    { $list }
status-details =
    <details><summary>各主题覆盖情况</summary>

    { $body }

    </details>
status-coverage =
    { $path }

    | 主题 | 覆盖情况 |
    |---|---|
    { $rows }
status-model-use = 模型 { $model }：调用 { $calls } 次，输入 { $input } token，输出 { $output } token。
next = **下一步**：{ $steps }
next-resume = 提问已暂停，`/refine resume` 可恢复。
next-reply = 请在各讨论串中回复，或用 `/refine skip` 跳过。
next-own = `/refine` 可就规格中标为未决的内容提问。
next-repeating = 回答开始重复，因此停止提问。`/refine more` 可继续。
next-more = 不会再自动提问；`/refine more` 可提出保留的问题。
next-done = `/refine done` 将提交 { $unwritten } 个回答；`/refine preview` 可先预览。

## The check
check-no-spec-title = 没有规格
check-no-spec = 没有新增或修改 `spec.md`、Kiro 的 `requirements.md` 或 `bugfix.md`，或 OpenSpec 变更。
check-passes-title = 没有发现错误
check-unreadable-title = 有规格无法读取
check-not-openspec = ✅ { $path } 不是 OpenSpec 变更，无需校验。
check-not-run-title = 校验器无法运行
check-not-run = { $path } 未经校验：{ $reason }。修复后请重新运行此检查。
check-valid-title = 变更通过校验
check-valid = ✅ { $path } 通过了 { $command }。
check-invalid-title = 变更未通过校验
check-invalid = { $path } 未通过 { $command }。
check-archive-refuses = ⚠️ `openspec archive` 会拒绝它：{ $reason }
check-settings-title = 配置有误
check-base-settings = ⚠️ 基础分支上的配置有误：{ $fault }
check-too-many-files = ⚠️ GitHub 只列出 { $count } 个文件，其余文件中的规格无法看到。
check-answers-title = 需要回答
check-answers = 本仓库要求回答所有问题。请回答或用 `/refine skip` 关闭每个问题，然后评论 `/refine done`。
check-open =
    ⚠️ **尚未解决**

    { $open }
check-own = ⚠️ 规格中还有 { $count } 个未决问题或标记尚未提问。现有讨论串解决后，或评论 `/refine` 时会提出。
check-written =
    { "*" }*根据回复写入**

    { $edits }
check-edit = { $label }：{ $place }，来自 { $replies }
check-removed-since = ⚠️ 已被删除
