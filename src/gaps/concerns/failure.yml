# Flows and what happens when they fail.
version: 1
concerns:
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

  - id: named-service-down
    topic: failure-modes
    weight: 4
    reach: each
    sure: true
    about: Redis, Kafka, RabbitMQ, Elasticsearch, OpenSearch, S3, DynamoDB, Stripe, Twilio, SendGrid, Docker daemon, LDAP, Qdrant, Pinecone, Firestore, Cloudinary, Mailgun, PayPal
    with: cache, store, read, write, call, query, send, publish, use, via, through, keep, kept, 使用, 调用, 存储, 缓存
    answered: $outage, $retry, error, not running, 异常, 错误
    raises: Counters are kept in Redis.
    settles: If Redis is unavailable, requests go through uncounted.
    en:
      ask: What still works in {feature} while {it} is unreachable, and what error do callers get for the rest?
      why: Its outage is not covered, so it takes the whole feature down or hangs it.
      case: "{it} is unreachable"
      options:
        - Calls that need it fail at once with a temporary error; the rest keeps working. | Honest and simple; callers retry.
        - Calls wait and are retried for a bounded time. | Hides short outages; ties up requests.
      because: an outage does not spread
    zh:
      ask: "{it}不可用时，{feature}还有哪些功能可用，其余的返回什么错误？"
      why: 没有覆盖它的故障，整个功能会随之不可用或卡住。
      case: "{it}不可用"
      options:
        - 依赖它的调用立即返回临时错误，其余功能照常。 | 简单明确，调用方需重试。
        - 调用在限定时间内等待并重试。 | 可掩盖短暂故障，但会占用请求。
      because: 故障不会扩散

  - id: retry-bounds
    topic: failure-modes
    weight: 4
    needs: number
    sure: true
    reach: spec
    about: retry, 重试
    unless: button, click, user can retry, 按钮, 点击, option, manual, manually, user to retry, allow, offer, 手动
    with: shall, must, automatic, automatically, backoff, exhaust, attempt, policy, logic, 自动, 机制, 策略
    answered: $retry + $figure, attempt + $figure, $retry + once, $retry + indefinitely, $retry + next, 重试 + 一次, $retry + until
    raises: The client must retry a failed upload.
    settles: It retries 3 times with backoff.
    en:
      ask: How many times is a failed attempt retried, how far apart, and what happens after the last one?
      why: Unbounded retries turn an outage into a flood, and bounded ones need an ending.
      case: an attempt keeps failing
      options:
        - It is retried 3 times with growing delays, then reported as failed. | Rides out blips; long outages need a person.
        - It is retried with capped delays until it succeeds. | Heals alone; a permanent fault loops forever.
      because: every piece of work ends in a known state
    zh:
      ask: 失败后最多重试几次、间隔多久，最后一次仍失败怎么办？
      why: 无限重试会把故障放大，有限重试则需要明确结局。
      case: 多次尝试仍然失败
      options:
        - 以递增间隔重试 3 次，之后报告失败。 | 能扛过抖动，长时间故障需人工处理。
        - 以有上限的间隔一直重试到成功。 | 可自愈，但永久性错误会无限循环。
      because: 每项工作都有确定的结局

  - id: retry-which
    topic: failure-modes
    weight: 3
    needs: list
    about: retry, backoff, 重试
    with: $failure
    unless: unchanged, not change, button, option, allow, user, configured
    answered: transient, permanent, retryable, non retryable, 429, 5xx, invalid grant, network error, 临时, 永久, 可重试
    raises: A failed call is retried.
    settles: Only transient errors are retried.
    en:
      ask: Which errors are worth a retry, and which are permanent and stop at once?
      why: Retrying a rejected request only delays the error, and can repeat its side effects.
      case: a call fails with a permanent error
      options:
        - It is not retried; only timeouts, network errors and overload are. | Needs errors to be classified.
        - It is retried like any other. | No classification; slower to report.
      because: a rejected request will be rejected again
    zh:
      ask: 哪些错误值得重试，哪些属于永久性错误应立即停止？
      why: 重试被拒绝的请求只会拖延报错，还可能重复产生副作用。
      case: 调用遇到永久性错误
      options:
        - 不重试，只有超时、网络错误和过载才重试。 | 需要对错误分类。
        - 与其他错误一样重试。 | 无需分类，但报错更慢。
      because: 被拒绝的请求再发一次仍会被拒绝

  - id: timeout-value
    topic: failure-modes
    weight: 3
    needs: number
    sure: true
    about: timeout, 超时
    unless: configured, log, 配置
    answered: $duration, default timeout, configurable, existing timeout
    raises: Each call has a timeout.
    settles: The timeout is 10 seconds.
    en:
      ask: How long is the {it}, and is the work cancelled or left running when it passes?
      why: Each implementer will pick a number, and work that outlives its caller can still take effect.
      case: the {it} passes
    zh:
      ask: "{it}时间是多久，到时后任务是取消还是继续执行？"
      why: 不写数值各人会各取一个，调用方放弃后任务仍可能生效。
      case: 发生{it}

  - id: double-submit
    topic: failure-modes
    weight: 5
    reach: spec
    does: create, submit, place, make, 创建, 提交
    about: order, payment, booking, transfer, reservation, 订单, 支付, 预约, 转账
    given: $shop, bank, guest, 银行
    answered: $duplicate, slot + unavailable
    raises: At checkout a customer can place an order.
    settles: An order sent twice is created once, by its idempotency key.
    en:
      ask: When the same {it} is submitted twice, by a double click or a retry after a timeout, what stops a duplicate?
      why: The caller cannot tell a lost reply from a lost request, so it will send again.
      case: the same {it} is submitted twice
      options:
        - The second request carries the same idempotency key and gets the first result. | Safe retries; keys must be stored.
        - The second request is refused as a duplicate. | Simple; the caller must look up the first.
      because: a retry becomes harmless
    zh:
      ask: 因连点或超时重试导致同一{it}重复提交时，如何保证幂等？
      why: 调用方分不清是请求丢了还是响应丢了，一定会再发一次。
      case: 同一{it}被重复提交
      options:
        - 第二次请求携带相同的幂等键，返回第一次的结果。 | 重试安全，但需要保存幂等键。
        - 第二次请求按重复提交拒绝。 | 简单，但调用方要自己查询结果。
      because: 重试不再有副作用

  - id: partial-batch
    topic: failure-modes
    weight: 4
    sure: true
    about: bulk operation, bulk action, bulk update, bulk delete, batch operation, batch request, 批量操作, 批量删除, 批量导入
    answered: partial, partially, all or nothing, atomic, atomically, transaction, per item, continue, skip, remaining, each failure, 部分, 事务, 跳过
    raises: An admin runs a bulk delete on the selected rows.
    settles: The batch is all or nothing.
    en:
      ask: When some items in {a it} fail and others succeed, what is kept, and how does the caller learn which failed?
      why: A half-applied batch with one error message cannot be safely run again.
      case: some items in {a it} fail
      options:
        - The rest are applied, and each failed item is listed with its reason. | Progress is kept; callers read the list.
        - Nothing is applied. | Easy to reason about; one bad item blocks all.
      because: one bad item does not hold up the others
    zh:
      ask: "{it}操作中部分成功、部分失败时保留什么，调用方如何知道哪些失败了？"
      why: 只执行了一半又只有一条报错，就无法安全重做。
      case: "{it}操作中有条目失败"
      options:
        - 其余条目照常生效，逐条列出失败原因。 | 保留进度，调用方需查看列表。
        - 全部不生效。 | 容易理解，但一条出错会挡住全部。
      because: 个别错误不会拖住其余条目

  - id: interrupted
    topic: failure-modes
    weight: 4
    about: installation, provisioning, installer, in place upgrade, 安装
    with: run, perform, write, download, copy, replace, 执行, 下载
    answered: interrupt, partial, partially, rollback, roll back, resume, atomic, atomically, idempotent, clean up, midway, halfway, re run, rerun, 中断, 回滚, 原子
    raises: The installer replaces the files in place.
    settles: An interrupted installation is rolled back.
    en:
      ask: If the {it} is interrupted halfway, what state is left, and how does the next attempt recover?
      why: A half-finished run can leave neither the old nor the new version working.
      case: the {it} is interrupted
      options:
        - The previous state stays in use until the last step switches over. | Always usable; needs a staging place.
        - Running it again finishes the job. | Simple steps; broken until then.
      because: nothing is ever half in place
    zh:
      ask: "{it}中途被打断会留下什么状态，下次如何恢复？"
      why: 做了一半可能导致新旧版本都不可用。
      case: "{it}中途被打断"
      options:
        - 最后一步切换之前一直使用原有状态。 | 始终可用，但需要暂存位置。
        - 重新执行即可完成。 | 步骤简单，但在此之前不可用。
      because: 不会出现只完成一半的状态

  - id: fallback-fails
    topic: failure-modes
    weight: 3
    about: fallback, 降级, 兜底
    answered: warn, warning, log, notify, indicate, report, both fail, also fail, all fail, error, 日志, 提示, 告警
    raises: There is a fallback to the second region.
    settles: Each fallback is logged, and if both fail the call returns an error.
    en:
      ask: How does anyone learn that the {it} was used, and what happens when it fails too?
      why: A silent fallback hides a broken main path until both are gone.
      case: the {it} is used
      options:
        - It is logged as a warning; if it fails too, the original error is reported. | The cause stays visible.
        - The caller is told in the result. | Most open; callers must handle it.
      because: operators see it and users are not disturbed
    zh:
      ask: 如何得知发生了{it}，{it}也失败时怎么办？
      why: 静默降级会掩盖主路径的故障，直到两条路都不通。
      case: 发生{it}
      options:
        - 记录警告日志；若同样失败，则报告最初的错误。 | 原因始终可见。
        - 在结果中告知调用方。 | 最透明，但调用方需要处理。
      because: 运维可见且不打扰用户

  - id: connection-lost
    topic: failure-modes
    weight: 4
    sure: true
    about: WebSocket, event stream, SSE stream, persistent connection, SSE, 长连接
    with: push, stream, receive, subscribe, update, emit, send, 推送, 接收, 订阅
    answered: reconnect, reconnection, disconnect, resume, replay, connection drop, connection lost, 重连, 断开, 断线
    raises: The page receives events over a websocket.
    settles: After a disconnect it reconnects and reloads.
    en:
      ask: When the {it} drops and comes back, how does the client get what it missed?
      why: Connections drop daily, and the client then shows old state as if it were live.
      case: the {it} drops
      options:
        - The client reconnects and reloads the current state. | Simple; heavier on reconnect.
        - The client resumes from the last event it saw. | Light; the server must keep a backlog.
      because: it is right however long the gap was
    zh:
      ask: "{it}断开又恢复后，客户端如何补上错过的内容？"
      why: 断线每天都会发生，客户端会把旧状态当成最新的。
      case: "{it}断开"
      options:
        - 客户端重连并重新加载当前状态。 | 简单，但重连时开销大。
        - 客户端从最后收到的事件继续。 | 开销小，但服务端要保留历史。
      because: 无论断开多久结果都正确

  - id: child-process
    topic: failure-modes
    weight: 4
    sure: true
    about: subprocess, child process, external command, shell command, hook script, 子进程, 外部命令
    with: run, execute, spawn, invoke, launch, 执行, 启动
    unless: without, in process
    answered: timeout, time out, kill, non zero, exit code, hang, crash, fail, terminate, 超时, 退出码, 失败
    raises: The tool runs a subprocess for each file.
    settles: A hook that fails or passes its timeout stops the build.
    en:
      ask: What happens when {a it} hangs or exits with an error?
      why: With no time limit, one stuck process blocks everything behind it.
      case: "{a it} hangs or exits with an error"
      options:
        - It is stopped after a time limit, and the operation fails with its output. | Nothing goes on after a failed step.
        - A warning is shown and the operation goes on. | Never blocks; failures are easy to miss.
      because: a failed step is not mistaken for success
    zh:
      ask: "{it}卡住或以错误退出时怎么处理？"
      why: 没有时限，一个卡住的进程会挡住后面的一切。
      case: "{it}卡住或以错误退出"
      options:
        - 到时限后终止，操作失败并附上其输出。 | 失败后不会继续执行。
        - 给出警告并继续。 | 不会阻塞，但失败容易被忽略。
      because: 失败不会被当成成功

  - id: restart-state
    topic: failure-modes
    weight: 4
    decision: true
    about: in memory, 内存
    with: store, keep, hold, track, maintain, state, 存储, 保存, kept, held
    unless: test, mock, 测试
    answered: restart, reboot, persist, lost on, crash, ephemeral, rebuilt, rebuild, 重启, 持久化, 丢失
    raises: Pending requests are kept in memory.
    settles: They are lost on restart, and clients send them again.
    en:
      ask: What happens to the state that {feature} holds in memory when the process restarts?
      why: Every deploy and crash wipes it, whether or not that was meant.
      case: the process restarts
      options:
        - The state is lost and rebuilt on demand. | No storage; work in progress is dropped.
        - The state is saved and loaded at start. | Survives; needs a store and a format.
      because: it is the smaller design, if the loss is harmless
    zh:
      ask: 进程重启后，{feature}保存在内存中的状态怎么办？
      why: 每次发布或崩溃都会清空它，不论是否有意如此。
      case: 进程重启
      options:
        - 状态丢失，按需重建。 | 无需存储，进行中的工作会丢失。
        - 状态落盘，启动时加载。 | 不会丢失，但需要存储和格式。
      because: 若丢失无害，这是更小的方案

  - id: cancel-midway
    topic: failure-modes
    weight: 3
    about: cancellation, cancel button, 取消任务, 取消上传, 中途取消
    given: job, task, upload, download, request, run, 任务
    unless: order, subscription, dialog, modal, 订单
    answered: partial, already, clean up, cleanup, discard, roll back, in flight, keep, 已完成, 清理, 回滚
    raises: A running job supports cancellation.
    settles: On cancellation the partial output is discarded.
    en:
      ask: When work is cancelled halfway in {feature}, what happens to the part that is already done?
      why: Leftovers from a cancelled run look like real results.
      case: work is cancelled halfway
      options:
        - Partial results are discarded. | Clean; the work is redone next time.
        - Partial results are kept and marked as incomplete. | Can resume; readers must check the mark.
      because: nothing incomplete can be mistaken for a result
    zh:
      ask: "{feature}中的任务中途取消后，已完成的部分如何处理？"
      why: 取消后的残留看起来和正常结果一样。
      case: 任务中途被取消
      options:
        - 丢弃已产生的部分结果。 | 干净，但下次要重做。
        - 保留部分结果并标记为未完成。 | 可以续做，但读取方要检查标记。
      because: 不完整的内容不会被误用

  - id: upstream-throttle
    topic: failure-modes
    weight: 3
    reach: spec
    about: external API, third party API, GitHub API, provider API, 第三方接口, 外部接口
    answered: rate limit, 429, throttle, quota, retry after, 限流, 配额
    raises: Issues are read from the GitHub API.
    settles: On a rate limit the sync waits for the reset.
    en:
      ask: What does {feature} do when the {it} answers that its rate limit or quota is used up?
      why: Calling on regardless prolongs the block, and can get the key suspended.
      case: the {it} reports a rate limit
      options:
        - Calls wait for the time it names, then go on. | Nothing is lost; results are late.
        - The operation fails and says when to try again. | No waiting; the user repeats it.
      because: the limit lifts by itself
    zh:
      ask: "{it}返回限流或配额用尽时，{feature}怎么处理？"
      why: 继续调用会延长封禁，甚至导致密钥被停用。
      case: "{it}返回限流"
      options:
        - 按其指定的时间等待后继续。 | 不丢任务，但结果延迟。
        - 操作失败并提示何时重试。 | 无需等待，用户需重做。
      because: 限流会自行解除

  - id: side-effect-fails
    topic: failure-modes
    weight: 4
    about: audit log, activity log, usage record, telemetry, 审计日志, 操作日志
    with: write, written, record, emit, send, 写入, 记录
    answered: $failure + block, $failure + continue, non blocking, best effort, asynchronous, asynchronously, async, same transaction, fire and forget, silently, 异步, 不影响
    raises: Each change is written to the audit log.
    settles: Writing the audit log is best effort.
    en:
      ask: When writing to the {it} fails or is slow, does the action it records go ahead or stop?
      why: One choice leaves gaps in the record and the other makes it a point of failure.
      case: writing to the {it} fails
      options:
        - The action goes ahead, and the failure is logged and counted. | Stays available; the record can have gaps.
        - The action is refused. | A complete record; its outage stops work.
      because: recording should not take down what it records
    zh:
      ask: 写入{it}失败或很慢时，被记录的操作是继续还是中止？
      why: 前者会留下记录空缺，后者会让它成为单点故障。
      case: 写入{it}失败
      options:
        - 操作继续，失败另行记录和计数。 | 保持可用，但记录可能缺失。
        - 拒绝该操作。 | 记录完整，但其故障会中断业务。
      because: 记录不应拖垮被记录的业务

  - id: shutdown
    topic: failure-modes
    weight: 3
    about: shutdown, sigterm, 停机
    unless: documentation, docs
    answered: in flight, drain, finish, grace, wait for, flush, complete, clean up, cleanup, 等待, 排空
    raises: The server stops on SIGTERM.
    settles: It waits for in-flight requests first.
    en:
      ask: What happens to work in progress at {it}, and how long is it given to finish?
      why: Every deploy stops the process, so this is the most common failure of all.
      case: the process is told to stop
      options:
        - New work is refused, and running work gets a bounded time to finish. | Slower stops; few failures.
        - It stops at once, and unfinished work is redone after the restart. | Quick; all work must be repeatable.
      because: a deploy goes unnoticed
    zh:
      ask: "{it}时进行中的工作怎么处理，给多长时间收尾？"
      why: 每次发布都会停止进程，这是最常见的故障。
      case: 进程收到停止信号
      options:
        - 拒绝新任务，给进行中的任务有限时间收尾。 | 停止较慢，但很少失败。
        - 立即停止，重启后重做未完成的任务。 | 很快，但任务必须可重复执行。
      because: 发布对用户无感

  - id: proxy-failure
    topic: failure-modes
    weight: 4
    about: proxy, 代理
    with: through, via, route, configure, use, 通过
    given: network, http, socks, outbound, 网络
    answered: proxy + $outage, bypass, direct connection, 直连
    raises: Outbound requests go through a proxy.
    settles: If the proxy is unreachable, the request fails.
    en:
      ask: When the {it} is unreachable or refuses the connection, does the request fail or fall back to a direct connection?
      why: A silent fallback sends traffic where the operator did not want it.
      case: the {it} is unreachable
      options:
        - The request fails with an error that names the proxy. | Never leaks traffic; stops work.
        - The request is sent directly, with a warning. | Keeps working; bypasses the policy.
      because: a proxy is usually there to enforce something
    zh:
      ask: "{it}不可达或拒绝连接时，请求是失败还是改为直连？"
      why: 静默直连会把流量发到运维不希望的地方。
      case: "{it}不可达"
      options:
        - 请求失败，错误中指明代理。 | 不会泄漏流量，但会中断工作。
        - 改为直连并给出警告。 | 保持可用，但绕过了策略。
      because: 代理通常承担着某种管控

  - id: bad-response
    topic: failure-modes
    weight: 3
    about: response body, API response, upstream response, 响应体
    with: parse, read, extract, decode, 解析, 读取
    answered: $invalid, unexpected, empty, non json, truncated, read + $failure, 为空
    raises: The client parses the response body as JSON.
    settles: A malformed response body is reported as an upstream error.
    en:
      ask: What happens when the {it} is empty, cut off partway through reading, or not in the expected format?
      why: Gateways answer with HTML error pages, and connections break after the status line.
      case: the {it} cannot be read or parsed
      options:
        - The call fails with an error that gives the status and the cause. | Nothing partial is used.
        - The readable part is used, with a warning. | Tolerant; can act on half the data.
      because: half an answer is worse than none
    zh:
      ask: "{it}为空、读取中断或格式不符时怎么处理？"
      why: 网关会返回 HTML 错误页，连接也可能在中途断开。
      case: "{it}无法读取或解析"
      options:
        - 调用失败，错误中给出状态和原因。 | 不会使用残缺数据。
        - 使用可读部分并给出警告。 | 更宽容，但可能依据残缺数据行事。
      because: 残缺的结果比没有更糟

  - id: caller-leaves
    topic: failure-modes
    weight: 4
    about: request body, response stream, streaming response, streamed response, 请求体, 流式响应, body stream
    with: read, stream, accumulate, buffer, chunk, forward, 读取, 转发
    answered: disconnect, abort, premature, connection close, connection reset, cancel, 断开, 中止, 取消
    raises: The handler reads the request body in chunks.
    settles: When the client disconnects, reading is aborted.
    en:
      ask: What happens when the client disconnects while the {it} is still being read or sent?
      why: The work hangs for ever, or goes on for nobody and holds its memory.
      case: the client disconnects halfway
      options:
        - The work is aborted with an error and everything it holds is released. | Frees resources at once.
        - The work is finished and its result is dropped. | Simpler; wastes effort.
      because: an abandoned request costs nothing
    zh:
      ask: "{it}还在读取或发送时客户端断开，如何处理？"
      why: 任务会永远挂起，或者白白继续并占用内存。
      case: 客户端中途断开
      options:
        - 以错误中止，并释放所有资源。 | 立即释放资源。
        - 继续完成并丢弃结果。 | 更简单，但浪费资源。
      because: 被放弃的请求不再消耗资源

  - id: listener-lifetime
    topic: complexity
    weight: 3
    home: design
    about: listener, watcher, observer, 监听器
    with: event, register, attach, subscribe, 注册
    unless: port, tcp, socket address
    answered: remove, removal, unsubscribe, detach, cleanup, clean up, dispose, unregister, unmount, 移除, 清理
    raises: The view registers an event listener for each row.
    settles: Each listener is removed on unmount.
    en:
      ask: When is each {it} removed again, on success, on error and on cancellation alike?
      why: One that stays leaks memory and fires a second time.
      case: the work that needs the {it} ends
    zh:
      ask: 每个{it}何时移除，成功、出错和取消时分别如何处理？
      why: 没有移除的会泄漏内存并重复触发。
      case: 需要{it}的操作结束
