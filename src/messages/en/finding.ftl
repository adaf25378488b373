# Follows the path of the change.
finding-nested-change = is a nested change, and OpenSpec reads only those directly in openspec/changes; move it to { $flat }
finding-unread-moves = ⚠️ { $count } more spec(s) are only moved or deleted here, and I did not read them. To validate a moved one, run `spec-refiner check` on its folder.
finding-loose-change = { $path } is not read, because an OpenSpec change is a folder. Move it to `openspec/changes/<id>/proposal.md`.
