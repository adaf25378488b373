## Why a change cannot be archived

cause-and-words = { $cause }OpenSpec 的提示：{ $words }
cause-waits = 它依赖尚未归档的变更 `{ $id }`。请先归档该变更。
cause-main-spec = 问题出在本变更之外的主规格 `{ $main }`。请先修正该文件。
cause-no-merge = `{ $delta }` 无法合并到 `{ $main }`。请对照这两个文件。
cause-no-main-spec = `{ $delta }` 要修改的 `{ $main }` 不存在。请更正能力名称，或把这些需求列在 ADDED 下。
cause-delta = `{ $delta }` 无法生成有效的主规格。请修正该文件。
cause-earlier-requirement = “{ $name }”来自尚未归档的变更 `{ $id }`。请先归档该变更，再归档本变更。
cause-earlier-capability = 能力 `{ $name }` 来自尚未归档的变更 `{ $id }`。请先归档该变更，再归档本变更。

## Which OpenSpec runs

cause-version-named = OpenSpec { $version } 是 `{ $file }` 指定的版本。
cause-version-loose = `{ $file }` 要求 OpenSpec `{ $range }`，但没有不超过 2 MiB 的锁文件给出确切版本，因此选用了 { $version }。如需自行选择，请在该文件或 `openspec.version` 中写明确切版本。
cause-version-foreign = `{ $file }` 从 URL、别名或目录获取 OpenSpec。这些来源一律不安装，因此选用了 { $version }。如需自行选择，请设置 `openspec.version`。
cause-other-node = OpenSpec { $version } 需要 Node `{ $needed }`，而本机是 { $found }；请安装所需的 Node，或把 `openspec.version` 设为能在本机运行的版本
cause-no-node = OpenSpec { $version } 需要 Node `{ $needed }`，而本机无法启动 `node`；请安装所需的 Node

## The daily cap

cause-capped = ⚠️ 模型调用已达每日上限，已改用内置分析器：{ $failure }。
cause-capped-next = 模型将于 00:00 UTC 恢复，此后 `/refine more` 会再次使用它。运维人员可通过 `{ $variable }` 提高上限。
