## Choosing a model
choice-why = 模型能发现内置规则发现不了的缺口。本机可用的有：
choice-agent = 你的 { $title }，使用其登录和套餐
choice-key = API，使用 { $variable } 中的密钥
choice-rules = 只用内置规则，不发送任何内容
choice-what-is-sent = 发送给模型的有：规格、你的回复，以及它查阅的仓库文件。被忽略的文件和疑似机密的内容绝不会发送。
choice-which = 选哪一个？（直接回车表示暂不选择）：
choice-which-name = 该模型在提供方的名称：
choice-saved = 已保存：{ $name }。可用 `spec-refiner model` 更改。
choice-unchanged = 选择未更改。
choice-overridden = SPEC_REFINER_MODEL 已设为 { $name }，只要它存在就优先生效。

## The `model` command
choice-is-open = 尚未选择模型，只有内置规则提问。
choice-is-saved = 模型：{ $name }（你保存的选择）
choice-is-the-variable = 模型：{ $name }（来自 SPEC_REFINER_MODEL）
choice-at-hand = 本机可用：
choice-how = 用 `spec-refiner model CHOICE` 选择：已安装的 claude、codex 或 copilot，有密钥的 anthropic:NAME 或 openai:NAME，或 none。加 --test 可试用。
choice-testing = 正在调用 { $name }
choice-answers = ✓ { $name } 有应答。
choice-fails = ✗ { $name } 没有应答：{ $failure }
choice-nothing-to-test = 没有可测试的模型。

## Errors
choice-unusable = 无法使用模型 `{ $name }`
choice-saved-unusable = 无法使用已保存的模型 `{ $name }`（可用 `spec-refiner model CHOICE` 更改）
choice-not-installed = PATH 中没有 `{ $program }`，请先安装
choice-damaged = { $path } 已损坏，`spec-refiner model CHOICE` 会替换它
choice-from-later-release = { $path } 由更新的版本保存，`spec-refiner model CHOICE` 会替换它

## The demo
demo-with-model = 由模型 { $name } 提问、阅读回复并写入，因此需要几分钟。
demo-without-model = { $name } 不能用于拉取请求，本次由内置规则演示。`review` 和 `interview` 仍会使用它。
