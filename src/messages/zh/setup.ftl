# The model's step of the set-up page, and the model's line in `doctor`.

setup-no-model = 没有模型时，只有内置规则阅读规格。它们能发现未决问题、占位符和一些常见遗漏，但会漏掉大多数需要理解才能发现的缺口。
setup-model-later = 要添加模型，请设置 SPEC_REFINER_MODEL 和 SPEC_REFINER_MODEL_KEY，然后重启服务。
setup-model-in-use = 规格由 { $model } 阅读。
setup-continue = 继续
setup-skip-model = 不使用模型，继续
setup-keep-model = 保留 { $model }
setup-back-to-model = 选择模型

setup-model-title = 选择模型
setup-model-intro = 模型会阅读每份规格并就其缺口提问。提供方会收到规格、回复和仓库中的相关文件，并按调用向你收费。
setup-model-provider = 提供方
setup-model-anthropic = Anthropic
setup-model-openai = OpenAI 或兼容的服务器
setup-model-name = 模型
setup-model-name-hint = 使用提供方给出的名称，例如 claude-sonnet-5-6。
setup-model-key = 密钥
setup-model-key-hint = 密钥保存在本机，之后不再显示。
setup-model-url = 地址
setup-model-url-hint = Anthropic 和 OpenAI 请留空。Ollama 的地址是 http://127.0.0.1:11434/v1，无需密钥。
setup-model-workspace = 工作区
setup-model-workspace-hint = 仅用于不属于任何工作区的 Anthropic 密钥。
setup-model-test = 测试并保存

setup-model-needs-provider = 请选择提供方。
setup-model-needs-name = 请输入模型名称，不要包含空格。
setup-model-needs-key = 请提供密钥，或无需密钥的服务器地址。
setup-model-bad-key = 密钥中含有空格或不应出现的字符，请重新粘贴。
setup-model-bad-url = 地址必须以 https:// 或 http:// 开头，且不能包含密码或查询参数。
setup-model-failed = 未保存任何内容：{ $reason }
setup-model-overruled-title = 模型已设置
setup-model-overruled = 已设置 SPEC_REFINER_MODEL，它优先于本页面。请在那里修改。

doctor-no-model = 无。{ setup-no-model }
doctor-get-model = 获取方法：将 SPEC_REFINER_MODEL 设为 anthropic:NAME 或 openai:NAME 并设置 SPEC_REFINER_MODEL_KEY；若已安装并登录 claude 或 copilot，也可设为该程序名。在 App 创建之前，也可以在设置页面完成。
doctor-stored-model-fix = 设置 SPEC_REFINER_MODEL 和 SPEC_REFINER_MODEL_KEY（它们优先于设置页面的选择），或修正 { $file }

action-token-refused = 令牌被拒绝
action-no-copilot = Copilot 不可用（{ $cause }）。它需要工作流中的 copilot-requests: write，以及所有者的席位或组织的策略。要使用其他模型，请设置工作流的输入 model 和 model-key
