## Why a change cannot be archived

cause-and-words = { $cause }OpenSpec 的提示：{ $words }
cause-waits = 它依赖尚未归档的变更 `{ $id }`。请先归档该变更。
cause-main-spec = 问题出在本变更之外的主规格 `{ $main }`。请先修正该文件。
cause-no-merge = `{ $delta }` 无法合并到 `{ $main }`。请对照这两个文件。
cause-no-main-spec = `{ $delta }` 要修改的 `{ $main }` 不存在。请更正能力名称，或把这些需求列在 ADDED 下。
cause-delta = `{ $delta }` 无法生成有效的主规格。请修正该文件。
cause-earlier-requirement = “{ $name }”来自尚未归档的变更 `{ $id }`。请先归档该变更，再归档本变更。
cause-earlier-capability = 能力 `{ $name }` 来自尚未归档的变更 `{ $id }`。请先归档该变更，再归档本变更。
