### What is written into a spec's files.

## Section titles. A section is found again by its title in any language.

writing-section-overview = 概述
writing-section-goals = 成功标准
writing-section-scope = 范围
writing-section-excluded = 非目标
writing-section-requirements = 需求
writing-section-must = 必须实现（P0）
writing-section-should = 应当实现（P1）
writing-section-unranked = 未说明优先级
writing-section-wont-have = 不做（明确排除）
writing-section-decisions = 技术决策
writing-section-edge-cases = 边界情况与错误处理
writing-section-failures = 故障处理
writing-section-data = 数据模型
writing-section-interfaces = 接口
writing-section-security = 安全考虑
writing-section-operations = 运维
writing-section-rollout = 发布与回滚
writing-section-risks = 风险
writing-section-testing = 测试策略
writing-section-notes = 实现说明
writing-section-assumptions = 假设
writing-section-open = 未决问题
# The title of the decisions when they are added to a file that lacks them.
writing-section-decisions-added = 技术决策

## The refined copy

writing-refined-title = { $title } - 细化规格
writing-nothing-yet = 暂无。
writing-table-header = | 场景 | 处理方式 |

## Entries. An answer that was written earlier is found again by these words, so they must not change.

# What leads an answer that has both a label and a situation. Select on the one that is not shown.
writing-lead =
    { $when ->
       *[any] { $label }
    }
writing-item-head = **{ $lead }**：
# Follows the start of an id in bold, such as **FR-012.
writing-numbered-head = **：{ $lead }：
writing-open-question = Open Question:{" "}
writing-said-so-far = {" "}目前的说法：“{ $text }”
writing-assumption = Assumption:{" "}
writing-not-covered = 不作规定：
writing-reason-head = 理由：
writing-reason = { writing-reason-head }{ $reason }。
writing-rejected-head = 备选（未采纳）：
writing-rejected = { writing-rejected-head }{ $text }。{ $cost }

## Delta specs

writing-capability = 系统 SHALL 按以下场景提供 `{ $name }`。
writing-when-it-is-used = 使用 `{ $name }`
writing-when-it-applies = 适用“{ $name }”

## Tasks

writing-task-group = 细化补充
writing-task = { $label }：{ $text }
writing-scenario-task-start = 实现场景“{ $scenario }”
writing-scenario-task = { $start }（需求“{ $requirement }”）；按其 WHEN 和 THEN 编写测试来验证
