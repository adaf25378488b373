## What a command came to
help =
    | 命令 | 作用 |
    |---|---|
    | `/refine [path or change id]` | 立即开始，草稿也可以 |
    | `/refine done` | 把回答写入规格并提交 |
    | `/refine preview` | 预览 `done` 将提交的改动 |
    | `/refine more` | 再问一轮 |
    | `/refine decide` | 逐个确定设计决策 |
    | `/refine skip` | 在讨论串中：永久关闭该问题 |
    | `/refine accept` | 在讨论串中：采纳上方外部人员的回复 |
    | `/refine pause` | 暂停提问，检查照常运行 |
    | `/refine resume` | 恢复提问 |
    | `/refine scaffold <id>` | 创建缺失的 OpenSpec 变更 |
    | `/refine help` | 显示本列表 |

    命令须写在评论的第一行。作者和有写权限的人都可以使用。
unknown-command = { $shown } 既不是命令，也不是本拉取请求中的规格。最接近的命令是 `/refine { $nearest }`。
no-such-change =
    这个拉取请求中没有变更 { $shown }。如需创建，请评论 `/refine scaffold { $given }`。

    { $known }
no-spec = 这个拉取请求中没有可读取的规格：`spec.md`、Kiro 的 `requirements.md` 或 `bugfix.md`，或 OpenSpec 变更。
which-one =
    请问是哪一个？请在命令后加上路径或 id。

    { $known }
asked = 已提出 { $count } 个问题。
too-many-open = 已有 { $count } 个问题待回答，达到上限。请先回答或跳过一些。
nothing-more = 没有更多问题了。
already-open = 已有问题待回答。`/refine more` 可以继续提问。
no-round-due = 暂无新一轮问题。`/refine more` 可以提出保留的问题。
decide-started = 设计决策将逐个提出，最后给出报告。`/refine pause` 可提前结束。
only-in-a-thread = 该命令只能在问题的讨论串中使用。
paused = 已暂停，检查照常运行。
resumed = 已恢复。
scaffold-needs-an-id = 请给出短横线风格的变更 id，例如 `/refine scaffold add-export`。
scaffold-exists = { $path } 已存在。
given-up =
    我已停止处理这个拉取请求：{ $cause }

    回答没有丢失。评论 `/refine` 可让我重试。
given-up-title = spec-refiner 未能完成

## Commits, previews and patches
committed = 已提交 { $link }。
nothing-to-commit = 没有新的内容需要写入，因此未提交。尚未提交的评审中的回复对我不可见。
nothing-to-preview = 没有新的内容需要写入。
preview-opening = `/refine done` 将提交以下改动。
see-the-preview = 请查看[预览]({ $url })。
see-the-patch = 无法提交，回答已整理为[补丁]({ $url })。
github-refused = GitHub 拒绝了提交：{ $reason }
fork-gone = 该 fork 已不存在。
fork-closed = 我无法推送到这个 fork。请开启 “Allow edits by maintainers” 后重试，或应用补丁。
needs-write-access = 向该分支提交需要写权限。有写权限的人可以重复该命令。
patch-opening =
    { $refusal }

    回答没有丢失，以下是对应的补丁。
patch-how = 把下面的内容保存为 `refine.patch`，在仓库根目录运行 `{ $command }`，然后提交并推送。
patch-part = 第 { $number }/{ $count } 部分，请按顺序拼接。
patch-too-large = 改动超过了评论 400 KB 的上限。请改为在本地运行 `spec-refiner interview`。

## Notes on a write-back
note-removed = “{ $label }”对应的文本在提交后被删除，我没有恢复它。如需恢复，请在其讨论串中重新回答。
note-withdrawn = “{ $label }”的回答已撤回；请从 { $path } 第 { $line } 行删除对应文本。
note-stale = “{ $label }”的旧回答对应的文本仍在；如已不适用，请删除。
note-demoted = “{ $label }”若写成需求会破坏校验或归档，因此只作为说明写入。
note-repaired = 修复了 { $count } 行被 OpenSpec 拒绝的格式。
note-not-validated = 校验未能运行（{ $reason }），因此回答只作为说明写入，未改动任何需求或任务。
note-drift = 原文有 { $count } 段不在 { $path } 中，因为其中一个文件后来被修改过。
note-as-said = 模型未能为“{ $label }”给出可用的修改，因此回答只作为说明写入，未改动任何需求。请自行措辞，或在其讨论串中重新回答。
note-held = “{ $label }”的回答未写入，因为即使作为说明也会破坏校验或归档。请重新回答，或自行修改规格。
note-unreadable = “{ $label }”的回答未写入，因为写入后我将无法读取该文件：{ $problem }。
note-withdrawal-held = “{ $label }”的回答已撤回，但对应文本仍保留，因为删除后变更可能无法通过校验或归档。请另行回答，或自行修改规格。
note-not-undone = “{ $label }”的回答已撤回，但 { $path } 中的相关行后来被修改过，因此我没有改动。请自行检查。
nothing-written = 新内容未能写入，因此没有提交。

## What to look at in the diff
review-heading = 请在改动中核对以下内容：
review-removed = { $path }：根据回答“{ $said }”，删除了“{ $old }”
review-replaced = { $path }：根据回答“{ $said }”，将“{ $old }”替换为“{ $new }”
review-invented = { $path } 第 { $line } 行可能超出了回答“{ $said }”：“{ $quote }”
review-chat = { $path } 第 { $line } 行对回答“{ $said }”可能写得过于口语化：“{ $quote }”
review-lost = { $path } 第 { $line } 行：针对回答“{ $said }”的修改可能遗漏了“{ $quote }”
review-contradicts = { $path } 第 { $line } 行可能仍与回答“{ $said }”矛盾：“{ $quote }”
review-false-name = { $path } 第 { $line } 行：名称“{ $quote }”已与回答“{ $said }”不符。其他文件可能引用它，请自行改名
review-not-read = 模型未能复读结果，因此尚未检查是否存在矛盾。
review-repair-not-read = 模型未能复读修复后的结果。以下问题和行号均来自修复之前。
notes-left-out = 另有 { $count } 条未能列出。
review-companion-not-read = { $path } 太大，无法与规格一起交给模型，因此可能仍与某个回答矛盾。
note-was-invalid = 写入这些回答之前校验就未通过，这些回答没有带来新的问题。
