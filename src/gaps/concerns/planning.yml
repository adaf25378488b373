# Goals, scope, architecture, release and acceptance.
version: 1
concerns:
  - id: success-measure
    topic: goals
    weight: 1
    reach: spec
    about: user, customer, operator, developer, 用户
    answered: success criteria, success metric, measurable, kpi, acceptance criteria, $percent, goal, scenario, 成功标准, 指标, 验收, 目标
    raises: A user can save a search.
    settles: The success metric is that 20% of weekly visitors save one.
    en:
      ask: What result, measured how, will show that {feature} was worth building?
      why: With no measure, nobody can tell when it is finished or which trade-off to make.
      case: Measure of success
    zh:
      ask: 用什么可衡量的结果来判断{feature}达到了目的？
      why: 没有衡量标准，就无法判断何时算完成，也无法做取舍。
      case: 成功标准

  - id: beneficiary
    topic: goals
    weight: 1
    reach: spec
    needs: who
    about: feature, capability, 功能
    with: add, introduce, provide, 新增, 提供
    answered: user, customer, operator, developer, admin, team, maintainer, so that, why, problem, motivation, 用户, 背景, 为了
    raises: This feature adds a second toolbar.
    settles: Editors need it so that they can format tables without a menu.
    en:
      ask: Who is {feature} for, and what can they not do today?
      why: Without a named user, every later trade-off is a guess.
      case: Who it is for
    zh:
      ask: "{feature}是为谁做的，他们现在遇到什么问题？"
      why: 不明确使用者，后续取舍只能靠猜。
      case: 目标用户

  - id: fixed-constraints
    topic: goals
    weight: 1
    reach: spec
    needs: list
    about: deadline, launch date, compliance, regulation, 合规, 截止日期
    answered: gdpr, hipaa, pci, soc 2, iso, wcag, no later than, constraint, convention, standard, 不晚于, 约束
    raises: The report is needed for compliance.
    settles: It follows the SOC 2 evidence rules.
    en:
      ask: Which exact rule or date is behind the {it} in {feature}, and what may be cut to meet it?
      why: A constraint that nobody names is found at the review, when it is too late.
      case: Fixed constraints
    zh:
      ask: "{feature}中的{it}具体指哪条规则或哪个日期，为此可以舍弃什么？"
      why: 没写明的约束往往到验收时才暴露。
      case: 固定约束

  - id: left-out
    topic: scope
    weight: 1
    reach: spec
    needs: list
    about: user, customer, member, owner, people, 用户
    answered: out of scope, non goal, not in scope, excluded, not included, not support, future, deferred, later release, no change, unchanged, not change, 非目标, 不在范围, 不做, 不包含, 不支持, 不涉及
    raises: A user keeps notes.
    settles: Sharing outside the company is out of scope.
    en:
      ask: What might a reader expect from {feature} that it deliberately leaves out?
      why: Nothing is excluded, so an implementer may build far more, or less, than was meant.
      case: Left out on purpose
    zh:
      ask: 哪些相近的能力容易被认为属于{feature}，但其实不做？
      why: 没有写明排除项，实现者可能做多或做少。
      case: 明确不做

  - id: first-release
    topic: scope
    weight: 3
    reach: spec
    needs: list
    about: MVP, first release, initial release, first version, 一期, 首期
    answered: out of scope, non goal, later, future, phase 2, deferred, p2, 二期, 后续, 不做
    raises: The first release covers reports and alerts.
    settles: Custom charts come later.
    en:
      ask: Which parts of {feature} must be in the {it}, and which wait?
      why: With no line drawn, the release waits for its least important part.
      case: First release against later
    zh:
      ask: "{feature}中哪些必须进入{it}，哪些留到以后？"
      why: 不划界线，发布会被最次要的部分拖住。
      case: 首期范围

  - id: old-clients
    topic: scope
    weight: 4
    reach: spec
    decision: true
    home: design
    about: response format, response shape, payload, public API, wire format, 响应格式, 响应结构
    with: change, rename, remove, replace, 修改, 变更
    answered: backward compatible, backwards compatible, backward compatibility, compatibility, additive, breaking, deprecate, existing client, old client, version, 兼容, 版本
    raises: We change the response format of the list call.
    settles: The old fields stay for backward compatibility.
    en:
      ask: How do clients built against today's {it} keep working after {feature}?
      why: They break on release day unless the old form is kept or retired on a schedule.
      case: Compatibility of the {it}
      options:
        - Only additions are made; existing fields keep their names and meaning. | No client changes; old fields linger.
        - A new version is added and the old one is retired on an announced date. | A clean shape; two versions to run for a while.
      because: nobody has to upgrade in step
    zh:
      ask: "{feature}上线后，依赖现有{it}的调用方如何继续工作？"
      why: 不保留旧格式或不给过渡期，上线当天就会出错。
      case: "{it}的兼容性"
      options:
        - 只做新增，已有字段的名称和含义不变。 | 调用方无需改动，但旧字段会一直存在。
        - 增加新版本，旧版本按公告日期下线。 | 结构更干净，但一段时间内要维护两套。
      because: 调用方不必同步升级

  - id: misuse
    topic: scope
    weight: 3
    reach: spec
    about: free trial, referral, free tier, 试用, 投票
    answered: abuse, fraud, per person, one per, once per, rate limit, 滥用, 作弊, 每人
    raises: Each new account gets a free trial.
    settles: There is one per company domain, to limit abuse.
    en:
      ask: What happens when one person uses many accounts to get extra {them}?
      why: If nobody decides to prevent or tolerate it, it is tolerated at any scale.
      case: one person uses several accounts for extra {them}
      options:
        - It is tolerated, and counted so that it can be reviewed. | No friction for honest people; some loss.
        - It is refused after a check of identity. | Less loss; some honest people are blocked.
      because: the real rate is not known yet
    zh:
      ask: 同一个人用多个账号反复获取{it}时怎么处理？
      why: 不决定是防范还是容忍，就等于无限容忍。
      case: 同一个人用多个账号获取{it}
      options:
        - 予以容忍，但做统计以便复查。 | 不影响正常用户，会有少量损失。
        - 校验身份后拒绝。 | 损失更小，可能误伤。
      because: 目前还不知道实际比例

  - id: rule-owner
    topic: architecture
    weight: 3
    reach: spec
    decision: true
    about: business rule, calculation, pricing rule, eligibility, 业务规则, 计算规则
    given: frontend, client, browser, app, 前端, 客户端
    answered: server side, on the server, backend, authoritative, source of truth, domain layer, 服务端, 后端, 领域层
    raises: The app shows the price from the pricing rule.
    settles: The rule is applied on the server.
    en:
      ask: Which side owns the {it}, the server or the client, and what does the other side do with it?
      why: Logic written twice drifts apart, and logic on the client alone can be bypassed.
      case: Owner of the {it}
      options:
        - The server decides; the client only shows the result. | One copy; a round trip for each change.
        - Both apply it, and the server has the last word. | Instant feedback; two copies to keep alike.
      because: there is one copy to test
    zh:
      ask: "{it}由服务端还是客户端负责，另一端做什么？"
      why: 两处各写一份会逐渐不一致，只在客户端则可被绕过。
      case: "{it}的归属"
      options:
        - 由服务端决定，客户端只展示结果。 | 只有一份逻辑，每次变更需请求一次。
        - 两端都执行，以服务端为准。 | 反馈即时，需维护两份。
      because: 只需测试一份逻辑

  - id: alternatives
    topic: architecture
    weight: 2
    reach: spec
    decision: true
    about: new service, microservice, new dependency, new library, new database, 新服务, 微服务
    answered: alternative, instead of, rather than, considered, rejected, rationale, because, trade off, 备选, 替代, 理由, 权衡
    raises: We add a new service for thumbnails.
    settles: A module in the API was considered and rejected.
    en:
      ask: What would {feature} lose without the {it}, and which simpler option was rejected?
      why: A new moving part is run and patched for years; the reason for it should be on record.
      case: Reason for the {it}
    zh:
      ask: 如果不引入{it}，{feature}会损失什么，考虑过哪些更简单的方案？
      why: 新组件要长期运维，引入的理由应当记录。
      case: 引入{it}的理由

  - id: push-or-poll
    topic: architecture
    weight: 4
    reach: spec
    decision: true
    about: live update, real time update, realtime, real time, 实时
    given: server, backend, api, database, 服务端, 后端
    unless: type, typing, filter, validation, preview
    answered: websocket, sse, server sent, poll, polling, subscription, event stream, streaming, 轮询, 推送, 长连接
    raises: The dashboard shows live updates from the server.
    settles: It polls every 10 seconds.
    en:
      ask: How do changes reach an open screen in {feature}, pushed or polled, and how stale may it be?
      why: The two need different servers, and switching later rewrites both ends.
      case: Delivery of live changes
      options:
        - The screen polls at a fixed interval. | Works everywhere; changes lag by the interval.
        - The server pushes over a lasting connection. | Immediate; needs reconnection and catch-up.
      because: it is the smallest design that works
    zh:
      ask: "{feature}中的变更如何到达已打开的页面，推送还是轮询，允许延迟多久？"
      why: 两种方式对服务端要求不同，事后切换要改两端。
      case: 实时变更的传递方式
      options:
        - 页面定时轮询。 | 到处可用，但有间隔延迟。
        - 服务端通过长连接推送。 | 即时，但要处理重连和补发。
      because: 这是可行的最小方案

  - id: plugin-boundary
    topic: architecture
    weight: 4
    decision: true
    home: design
    about: plugin, user script, custom script, 插件
    with: run, execute, load, 执行, 运行, 加载
    answered: sandbox, isolate, isolation, trusted, separate process, permission, allowlist, 沙箱, 隔离, 可信
    raises: The host runs each plugin at start.
    settles: A plugin runs in a sandbox.
    en:
      ask: What can {a it} reach when it runs, and what protects the host from a broken or hostile one?
      why: Code that runs in the host has its secrets, and rights are hard to take back later.
      case: Trust in {them}
      options:
        - It is trusted like the host's own code, and the docs say so. | Simple; whoever installs it carries the risk.
        - It runs in a separate process with listed rights. | Contained; needs a protocol.
      because: an honest boundary is better than a leaky one
    zh:
      ask: "{it}运行时能访问什么，出错或恶意时如何保护宿主？"
      why: 在宿主内运行的代码能拿到全部机密，权限事后很难收回。
      case: 对{it}的信任范围
      options:
        - 与宿主代码同等信任，并在文档中说明。 | 简单，风险由安装者承担。
        - 在独立进程中运行，只授予列明的权限。 | 可隔离，但需要通信协议。
      because: 明确的边界好过有漏洞的隔离

  - id: rollout
    topic: operations
    weight: 3
    reach: spec
    home: proposal
    about: rollout, existing user, existing customer, 灰度, 现有用户
    answered: feature flag, rollback, roll back, revert, canary, gradual, opt in, staged, kill switch, disabled by default, 灰度, 回滚, 开关
    raises: Existing users get the new editor.
    settles: It ships behind a feature flag.
    en:
      ask: How does {feature} reach people who already use the product, and how is it turned off if it goes wrong?
      why: With no way back, a bad release becomes an emergency fix.
      case: Rollout and rollback
      options:
        - Behind a switch that turns it off without a deploy. | Quick way back; two paths for a while.
        - To everyone at once; going back means deploying the previous release. | Less code; a slower way back.
      because: the way back takes seconds
    zh:
      ask: "{feature}如何发布给现有用户，出问题时如何关闭？"
      why: 没有退路，一次失败的发布就会变成紧急修复。
      case: 发布与回滚
      options:
        - 使用开关控制，无需发版即可关闭。 | 回退快，但一段时间内有两套逻辑。
        - 一次性全量发布，回退靠重新部署上一版。 | 代码更少，回退更慢。
      because: 几秒钟就能回退

  - id: flag-end
    topic: operations
    weight: 2
    home: design
    about: feature flag, feature toggle, 功能开关
    answered: default, remove, removal, cleanup, 默认, 移除
    raises: The editor is behind a feature flag.
    settles: The flag is off by default and is removed after a month.
    en:
      ask: What does the {it} default to, and what becomes of data made while it was on once it is turned off?
      why: Turning it off is only a way back if the old path can read what the new one wrote.
      case: Turning off the {it}
    zh:
      ask: "{it}的默认值是什么，关闭后开启期间产生的数据怎么办？"
      why: 只有旧逻辑能读新数据，关闭开关才算得上回退。
      case: 关闭{it}

  - id: noticing-failure
    topic: operations
    weight: 3
    reach: spec
    about: background job, background worker, data pipeline, cron job, scheduled job, 后台任务, 定时任务
    answered: metric, alert, monitor, monitoring, health check, health, dashboard, log, logging, status, 告警, 监控, 指标, 日志
    raises: A background job builds the reports.
    settles: An alert fires when its backlog is over an hour old.
    en:
      ask: How does anyone find out that the {it} has stopped or fallen behind, and who is told?
      why: Work with no user watching fails silently until a customer asks.
      case: Noticing a stalled {it}
      options:
        - An alert fires when the last success is too old. | Catches silent stops; needs a threshold.
        - Failures are logged and read when someone complains. | No set-up; found late.
      because: it also catches work that never starts
    zh:
      ask: "{it}停止或积压时如何被发现，通知谁？"
      why: 没人盯着的任务会悄悄失败，直到客户来问。
      case: 发现{it}停滞
      options:
        - 距上次成功过久即告警。 | 能发现静默停止，需要设定阈值。
        - 只记录日志，有人反馈再查。 | 无需配置，发现较晚。
      because: 连根本没启动的情况也能发现

  - id: alert-response
    topic: operations
    weight: 2
    needs: who
    about: alert, alarm, 告警
    with: fire, trigger, raise, send, 触发, 发送
    given: metric, threshold, monitoring, 监控, 指标
    answered: runbook, on call, page, escalate, slack, email, channel, 值班, 手册
    raises: An alert fires when the error metric rises.
    settles: It pages the on-call engineer, who follows the runbook.
    en:
      ask: Who receives the {it}, and what are they meant to do first?
      why: An alert with no owner and no action is soon ignored.
      case: Response to the {it}
    zh:
      ask: "{it}发给谁，收到后第一步做什么？"
      why: 没有负责人和处理步骤的告警很快会被忽略。
      case: "{it}的响应"

  - id: metric-labels
    topic: operations
    weight: 3
    needs: list
    about: metric, 指标
    with: label, tag, per user, dimension, 标签
    given: prometheus, opentelemetry, counter, histogram, gauge
    answered: cardinality, bounded, fixed set, 基数
    raises: Each Prometheus metric has a label for the path.
    settles: Labels come from a fixed set, to keep cardinality low.
    en:
      ask: Which values can the labels on each {it} take, and what keeps their number bounded?
      why: One label filled from user input can overwhelm the metrics store.
      case: Labels on {them}
    zh:
      ask: 每个{it}的标签可以取哪些值，如何保证数量有界？
      why: 只要有一个标签来自用户输入，就可能撑爆指标存储。
      case: "{it}的标签"

  - id: backup-restore
    topic: operations
    weight: 4
    needs: number
    about: backup, 备份
    with: take, create, run, nightly, daily, 每天, 定期
    answered: restore, recovery, recover, roll back, 恢复, 还原
    raises: A backup is taken nightly.
    settles: A restore from backup is rehearsed monthly.
    en:
      ask: How is {a it} restored, by whom, and how much recent work may be lost?
      why: A backup that nobody has restored is only a hope.
      case: Restoring {a it}
    zh:
      ask: "{it}如何恢复、由谁操作，最多允许丢失多久的数据？"
      why: 从未演练过恢复的备份并不可靠。
      case: "{it}的恢复"

  - id: proof
    topic: acceptance
    weight: 1
    reach: spec
    home: tasks
    about: system, service, 系统
    with: must, shall, 必须
    answered: test, verify, acceptance, scenario, given, 测试, 验收, 验证, 场景
    raises: The system must merge duplicate contacts.
    settles: An integration test verifies the merge.
    en:
      ask: Which command or check proves that {feature} works, and what result must it show?
      why: Without a check that can be run, done is a matter of opinion.
      case: Acceptance check
    zh:
      ask: 用哪条命令或哪项检查证明{feature}可用，预期结果是什么？
      why: 没有可执行的检查，是否完成只能凭感觉。
      case: 验收检查

  - id: same-behaviour
    topic: acceptance
    weight: 3
    reach: spec
    home: tasks
    about: refactor, rewrite, refactoring, 重构, 重写
    unless: align, 对齐
    answered: test, regression, snapshot, golden, parity, 测试, 回归
    raises: We refactor the tax module.
    settles: The regression tests pass unchanged.
    en:
      ask: What shows that behaviour is the same before and after {feature}?
      why: Old code holds cases that nobody remembers, and they vanish unnoticed.
      case: Proof of unchanged behaviour
      options:
        - Tests that capture today's outputs are written first and pass unchanged after. | Catches forgotten cases; work up front.
        - Old and new run side by side and differences are logged. | Covers real traffic; slower.
      because: differences show before release
    zh:
      ask: 如何证明{feature}前后的行为一致？
      why: 旧代码里有没人记得的分支，丢了也不会被发现。
      case: 行为不变的证明
      options:
        - 先写下记录现有输出的测试，改动后原样通过。 | 能发现遗忘的分支，前期有工作量。
        - 新旧并行运行并记录差异。 | 覆盖真实流量，周期更长。
      because: 发布前就能发现差异

  - id: risk-plan
    topic: acceptance
    weight: 2
    reach: spec
    home: proposal
    about: data loss, downtime, 数据丢失, 停机
    answered: mitigate, mitigation, prevent, avoid, backup, rollback, no data loss, without, zero, 缓解, 避免, 备份, 回滚
    raises: The switch involves some downtime.
    settles: To mitigate it, the switch runs on a Sunday with a rollback ready.
    en:
      ask: How much {it} is acceptable in {feature}, and what is done to keep it below that?
      why: A named risk with no bound and no plan is accepted by accident.
      case: Bound on {it}
    zh:
      ask: "{feature}可以接受多大程度的{it}，如何控制在此范围内？"
      why: 只提风险而没有界限和对策，等于默认接受。
      case: "{it}的界限"

  - id: platforms
    topic: complexity
    weight: 3
    reach: spec
    needs: list
    home: proposal
    about: symlink, shell script, file permission, home directory, 符号链接
    answered: windows, cross platform, macos, linux, posix, unix, 跨平台
    raises: The tool puts a symlink in the project.
    settles: On Windows it copies the file.
    en:
      ask: Which operating systems must {feature} work on, and what stands in for {a it} where it behaves differently, as on Windows?
      why: Code that assumes one system fails on a colleague's machine.
      case: Supported systems
    zh:
      ask: "{feature}需要支持哪些操作系统，{it}在 Windows 等系统上如何处理？"
      why: 只按一种系统实现，换台机器就会失败。
      case: 支持的系统

  - id: heuristic-wrong
    topic: complexity
    weight: 4
    about: heuristic, auto detection, automatic detection, classifier, 自动识别, 自动检测
    answered: override, false positive, manual, manually, ambiguous, confirm, fall back, fallback, unknown, 手动, 误判, 覆盖
    raises: A heuristic picks the file's language.
    settles: The user can override the heuristic.
    en:
      ask: When the {it} guesses wrong, how does a person notice and correct it?
      why: Every guess is wrong sometimes, and with no override the person is stuck.
      case: the {it} guesses wrong
      options:
        - The guess is shown and can be overridden. | One more setting; nobody is stuck.
        - In doubt it makes no guess and asks. | Fewer wrong results; more prompts.
      because: it covers wrong guesses that look confident
    zh:
      ask: "{it}判断错误时，用户如何发现并纠正？"
      why: 判断总有出错的时候，不能手动覆盖就会卡住。
      case: "{it}判断错误"
      options:
        - 展示判断结果并允许手动覆盖。 | 多一个设置，但不会卡住。
        - 不确定时不做判断，转而询问用户。 | 错误更少，打扰更多。
      because: 连看似确定的误判也能纠正

  - id: cycles
    topic: complexity
    weight: 3
    about: task dependency, hierarchy, subtask, parent task, nested folder, nested group, 层级, 子任务
    answered: cycle, circular, cyclic, depth, acyclic, dag, one level, 循环, 深度
    raises: A task may have a subtask.
    settles: A subtask cannot form a cycle.
    en:
      ask: What happens when {a it} would lead back to itself, and how deep may nesting go?
      why: One loop hangs every piece of code that walks the structure.
      case: "{a it} would form a cycle"
      options:
        - The change is refused, and the error names the loop. | Needs a check on each write.
        - Only one level of nesting exists. | No loops are possible; less flexible.
      because: readers never meet a loop
    zh:
      ask: "{it}形成循环时怎么处理，最多可以嵌套几层？"
      why: 一个环就会让所有遍历它的代码卡死。
      case: "{it}将形成循环"
      options:
        - 拒绝该操作，并指出循环所在。 | 每次写入都要检查。
        - 只允许一层嵌套。 | 不可能成环，但不够灵活。
      because: 读取方永远不会遇到环

  - id: rule-clash
    topic: complexity
    weight: 4
    about: rule, policy, pattern, 规则
    with: match, apply, evaluate, 匹配, 命中
    given: custom rule, user defined, configure, allowlist, denylist, 自定义, 配置
    answered: precedence, priority, first match, most specific, in order, win, override, 优先, 顺序
    raises: Admins configure rules, and each rule that matches routes the ticket.
    settles: The first match wins.
    en:
      ask: Which wins when two {them} match the same input and disagree, and what happens when none matches?
      why: The outcome would depend on an order that nobody chose.
      case: two {them} match the same input
      options:
        - The first in the listed order wins. | Easy to predict; order must be editable.
        - The most restrictive wins. | Safe; exceptions are harder to express.
      because: anyone can work out the result by reading
    zh:
      ask: 多条{it}同时命中且结果不同时以哪条为准，都不命中时怎么办？
      why: 否则结果取决于没人指定过的顺序。
      case: 多条{it}同时命中
      options:
        - 按列表顺序，第一条生效。 | 容易预测，但顺序必须可调整。
        - 最严格的一条生效。 | 更安全，但难以表达例外。
      because: 看一眼就能推出结果
