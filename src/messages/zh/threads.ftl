## A question
review-decision = 下一个决策。
review-questions = 关于规格有 { $count } 个问题。请在讨论串中回答，然后评论 `/refine done`。
about = 关于“{ $quote }”：{ $why }
about-a-line = 关于 { $path } 第 { $line } 行的“{ $quote }”：{ $why }
recommended = （推荐）
recommended-because = （推荐：{ $reason }）
how-to-reply = 请直接回复。
how-to-choose = 可回复选项字母，或自行作答。
how-to-reply-in-conversation = 回答时请引用本条评论，或以 `{ $tag }` 开头。
validation-ask = OpenSpec 报告“{ $fault }”。这个变更应当如何表述？
validation-why = 修改文件之前，校验不会通过。

## Follow-ups
dispute = 这两个回答不一致。{ $first }：“{ $one }” { $second }：“{ $other }” 以哪个为准？达成一致之前，它仍是未决问题。
contradiction = “{ $said }”与“{ $passage }”相矛盾。回复“确认”以保留你的回答，或给出新的回答。在此之前它仍是未决问题。
vague = “{ $said }”可以有多种理解。{ $need }
need-number = 测试应当验证的具体数值和单位是什么？
need-who = 具体是哪些角色或人员？
need-list = 具体包括哪些？
need-outcome = 具体会发生什么，用户或调用方会看到什么？
need-or-letter = { $need }也可以直接回复选项字母。
explain = 之所以问，是因为规格只写了“{ $quote }”。{ $why }
explain-option = { $text }选 { $label }，规格会写成“{ $what }”。{ $cost }
explain-advice = { $text }推荐 { $label }，因为{ $reason }。
explain-end = { $text }如果你指的是我没考虑到的情形，请分别说明。
consequence = 已决定：{ $decided }。影响：{ $follows }
consequence-unknown = 后续决策将以此为前提。

## The decision report
report =
    ### 决策

    { $sections }`/refine done` 会把它们写入规格。
report-empty =
    ### 决策

    没有发现待定的设计决策。
report-accepted = 已确定
report-rejected = 未采纳的方案
report-non-goals = 非目标
report-risks = 未决风险
report-blockers = 阻塞项
report-reason = { $decision }（理由：{ $reason }）
report-assumed = Assumption: { $decision }

## Topics and their coverage
topic-goals = 目标
topic-scope = 范围
topic-failure-modes = 流程与故障
topic-data = 数据与状态
topic-interfaces = 接口
topic-experience = 体验
topic-scale = 规模
topic-security = 安全与隐私
topic-architecture = 架构
topic-operations = 发布与运维
topic-acceptance = 风险与验收
topic-complexity = 隐含复杂度
topic-text = 文本本身
level-clear = 清楚
level-partial = 部分
level-missing = 缺失
