edits-removed-heading = **已删除或替换**
