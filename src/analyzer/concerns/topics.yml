# The topics that no branch or decision covers.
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

  - id: dependency-down
    topic: failure-modes
    weight: 5
    reach: each
    sure: true
    about: payment provider, payment gateway, identity provider, mail provider, email provider, email service, mail server, smtp server, external service, external API, third party service, upstream server, upstream service, remote server, message broker, vector store, vector database, search engine, object storage, package registry, 支付网关, 第三方服务, 外部服务, 外部接口, 消息队列
    answered: $outage, $retry, disconnect, error, 异常, 错误
    raises: The order is charged through the payment provider.
    settles: When the payment provider is unavailable, the order stays pending.
    en:
      ask: When the {it} is down or times out in the middle of a request, what does the caller get, and what happens to the work?
      why: Nothing covers its outage, so each call site will hang or fail in its own way.
      case: the {it} is down or times out
      options:
        - The request fails with an error that names the cause, and nothing is changed. | Simplest; the caller has to try again.
        - The work is kept and retried in the background. | No extra step; needs a queue and a pending state.
      because: a clear failure leaves nothing to reconcile
    zh:
      ask: "{it}宕机或超时时，调用方得到什么结果，进行中的工作如何处理？"
      why: 规格没有覆盖它的故障，各处会各自卡住或报错。
      case: "{it}宕机或超时"
      options:
        - 请求失败并说明原因，不产生任何改动。 | 最简单，调用方需自行重试。
        - 保留任务并在后台重试。 | 无需额外操作，但需要队列和等待状态。
      because: 明确的失败不会留下需要对账的状态

  - id: load
    topic: scale
    weight: 3
    reach: spec
    needs: number
    about: endpoint, service, server, 接口, 服务
    with: handle, serve, process, accept, 处理
    given: scale, traffic, load, performance, throughput, 性能, 流量
    answered: per second, rps, qps, concurrent, latency, p95, p99, within + $duration, under + $duration, 并发, 延迟
    raises: The service handles search traffic.
    settles: It serves 200 requests per second at a p95 of 300 ms.
    en:
      ask: How many requests must {feature} handle at its peak, and how slow may the slowest be?
      why: A design for ten a minute and one for a thousand a second have little in common.
      case: load is at its peak
    zh:
      ask: "{feature}峰值要处理多少请求，最慢可以多慢？"
      why: 每分钟十次和每秒千次的设计完全不同。
      case: 负载达到峰值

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

  - id: run-overlap
    topic: complexity
    weight: 4
    about: scheduled job, cron job, scheduled task, scheduled run, scheduler, periodic task, 定时任务
    answered: overlap, still running, already running, $concurrent, one at a time, skip, 跳过
    raises: A scheduled job sends the digest.
    settles: A scheduled job is skipped while the last is still running.
    en:
      ask: What happens when the {it} is due while its previous run is still going, or on two instances at once?
      why: Two runs over the same data do everything twice.
      case: the {it} is due while a run is in progress
      options:
        - The new run is skipped and logged. | Needs a shared lock.
        - The new run waits for the old. | None is missed; they can pile up.
      because: the next run covers the same work
    zh:
      ask: 上一次还没结束，或多个实例同时触发{it}时怎么办？
      why: 两次运行处理同一批数据，所有事都会做两遍。
      case: "{it}到点时上一次仍在运行"
      options:
        - 跳过本次并记录日志。 | 需要共享的锁。
        - 等上一次结束再运行。 | 不会遗漏，但可能堆积。
      because: 下一次会处理同样的工作
