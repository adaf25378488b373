### The questions of the built-in rules. An option is `text | trade-off`.

## A template that was never filled in

gap-template-ask = “{ $title }”的规格仍是未填写的模板。用户必须能做到什么，如何判断它已经实现？
gap-template-why = 实现者会把模板里的示例当成需求。
gap-template-title = 功能说明

## Markers

gap-marker-ask-note = { $place }中标注的“{ $note }”应如何确定？
gap-marker-ask-purpose = “{ $title }”的用途是什么，谁依赖它？
gap-marker-ask-alone = “{ $subject }”下只写了“{ $shown }”，应填写什么？
gap-marker-ask-in-sentence = “{ $subject }”中的“{ $shown }”应替换成什么？
gap-marker-why = 这里标记为未定，实现者只能靠猜。

## The author's open questions

gap-open-question-ask = { $text }？
gap-open-question-ask-decision = 关于“{ $text }？”，最终的决定和理由是什么？
gap-open-question-why = 规格提出了这个问题却没有回答，不同的实现者会给出不同的答案。

## Words with no measure

gap-unmeasured-ask-speed = “{ $gist }”中的“{ $words }”具体是多快，在多大负载下？
gap-unmeasured-ask-manner = 要满足“{ $gist }”，具体必须发生什么？
gap-unmeasured-ask-amount = “{ $gist }”中的“{ $words }”具体是多少？
gap-unmeasured-why = “{ $words }”无法用测试验证，任何实现都可以声称满足。
gap-unmeasured-title = { $place }中“{ $words }”的含义

## A requirement with no scenario

gap-no-scenario-ask = 什么结果能证明“{ $name }”已经实现？
gap-no-scenario-why = 该需求没有场景，无法通过校验，也无法测试。
gap-no-scenario-title = 满足{ $name }

## An id that nothing defines

gap-undefined-id-ask = “{ $gist }”中的 { $id } 指的是哪条需求？
gap-undefined-id-why = 规格中没有 { $id }，要么漏了一条规则，要么引用已过时。
gap-undefined-id-title = 对 { $id } 的引用

## A capability with no delta spec

gap-capability-why = 没有对应的增量规格，归档时不会留下任何记录，也无从测试。
gap-capability-ask = “{ $name }”必须具备哪些可观察、可测试的行为？
gap-capability-title = { $name } 的行为

## Text that a MODIFIED block drops

gap-dropped-scenario-ask = “{ $name }”的新文本没有包含场景“{ $shown }”，该场景如何处理？
gap-dropped-scenario-why = 主规格中有这个场景，遗漏场景的 MODIFIED 块会被拒绝，或导致该场景丢失。
gap-dropped-sentence-ask = “{ $name }”的新文本没有包含“{ $shown }”，这条规则如何处理？
gap-dropped-sentence-why = 归档会整体替换该需求，这条规则会悄悄消失。
gap-dropped-several-ask = “{ $name }”中的 { $list } 如何处理？
gap-dropped-several-why = 新文本遗漏了主规格中的 { $count } 处内容，而归档会整体替换该需求。
gap-dropped-title = “{ $label }”的去留
gap-dropped-option-keep = 仍然有效，保留在需求中。 | 将从主规格中复制回来。
gap-dropped-option-drop = 不再有效，有意删除。 | 需要通知依赖它的人。
gap-dropped-because = 变更中没有说明要删除它

## Changes that collide

gap-collision-ask = 本变更与 `{ $id }` 哪个先归档，由谁合并两份“{ $name }”的文本？
gap-collision-why = 两者都改写了这条需求，后归档的会悄悄覆盖先归档的。
gap-collision-title = 与 `{ $id }` 在“{ $name }”上的先后
gap-collision-option-theirs-first = `{ $id }` 先归档，本变更随后合入它的文本。 | 本变更需要等待。
gap-collision-option-ours-first = 本变更先归档，`{ $id }` 随后合入本变更的文本。 | 需要通知对方作者。
gap-collision-because = 合并可以在本变更中完成

## Around the wording of a concern, which is in its YAML file

gap-concern-why-after-answer = 之前的回答提到“{ $said }”。{ $why }
gap-concern-ask-in-place = 在{ $place }中，{ $ask }
# The place is an id such as FR-004, with no quotation marks around it.
gap-concern-ask-in-id = 在 { $place } 中，{ $ask }
copy-priorities = 未注明优先级的需求中，哪些是必须的，哪些是应该的？
copy-empty-section = 规格中没有内容可填入“{ $title }”，这一节应写什么？
