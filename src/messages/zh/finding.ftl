# Follows the path of the change.
finding-nested-change = 是嵌套的变更，而 OpenSpec 只读取直接位于 openspec/changes 下的变更；请把它移到 { $flat }
finding-unread-moves = ⚠️ 另有 { $count } 个规格在此仅被移动或删除，我没有读取。要验证被移动的规格，请对其文件夹运行 `spec-refiner check`。
finding-loose-change = 没有读取 { $path }，因为 OpenSpec 变更是一个文件夹。请把它移到 `openspec/changes/<id>/proposal.md`。
