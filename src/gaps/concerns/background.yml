# Queues, schedules, notifications and sync.
version: 1
concerns:
  - id: poison-job
    topic: failure-modes
    weight: 4
    about: job, queued task, 任务
    with: queue, worker, background, enqueue, 队列, 后台, 异步
    unless: ci, workflow, github action
    answered: dead letter, $retry, job + $failure, task + $failure, 任务 + 失败
    raises: A worker takes each job from the queue.
    settles: A job that fails 5 times goes to a dead-letter list.
    en:
      ask: What happens to {a it} that fails every time it runs, and who finds out?
      why: It blocks the queue, or vanishes with its work undone.
      case: "{a it} keeps failing"
      options:
        - After a bounded number of tries it is set aside, visibly, and can be run again. | Needs a place to see them.
        - It is dropped and logged. | Simple; the work is lost.
      because: nothing is lost and nothing is blocked
    zh:
      ask: 每次执行都失败的{it}怎么处理，谁会知道？
      why: 它要么堵住队列，要么带着未完成的工作消失。
      case: "{it}反复失败"
      options:
        - 尝试有限次后移到可见的失败列表，可重新执行。 | 需要查看入口。
        - 丢弃并记录日志。 | 简单，但工作会丢失。
      because: 既不丢失也不阻塞

  - id: worker-dies
    topic: failure-modes
    weight: 4
    about: worker, background job, 后台任务
    unless: service worker, web worker
    given: queue, job, task, 队列, 任务
    with: job, task, queue, background, 任务, 队列
    answered: crash, restart, lease, heartbeat, resume, stuck, recover, requeue, visibility timeout, 崩溃, 重启, 恢复
    raises: A worker takes each job from the queue.
    settles: If the worker crashes, its lease runs out and another resumes.
    en:
      ask: When {a it} is killed in the middle of its work, what picks that work up again, and is it safe to repeat?
      why: It stays marked as running for ever, or its effects happen twice.
      case: "{a it} is killed midway"
      options:
        - The work is taken up again after a lease runs out, and repeating it is harmless. | Heals alone; steps must be idempotent.
        - It is marked as failed for a person to restart. | Never doubles; needs attention.
      because: deploys kill workers all the time
    zh:
      ask: "{it}执行到一半被终止后由谁接手，重复执行是否安全？"
      why: 它会永远显示为运行中，或者效果发生两次。
      case: "{it}中途被终止"
      options:
        - 租约到期后重新执行，且重复执行无副作用。 | 可自愈，但步骤必须幂等。
        - 标记为失败，由人工重启。 | 不会重复，但需要人处理。
      because: 每次发布都会终止任务

  - id: queue-full
    topic: scale
    weight: 3
    needs: number
    about: queue, 队列
    with: add, enqueue, push, put, wait, 加入
    answered: $limit, backpressure, full, capacity, depth, 积压
    raises: Each request is put in a queue.
    settles: The queue holds at most 1000.
    en:
      ask: How long may the {it} get, and what happens to new work when it is full?
      why: An unbounded queue turns overload into hours of delay.
      case: the {it} is full
      options:
        - New work is refused with a signal to try later. | Delay stays bounded; callers see errors.
        - The oldest work is dropped. | Fresh work gets through; some is lost.
      because: the caller knows where it stands
    zh:
      ask: "{it}最长可以多长，满了之后新任务怎么办？"
      why: 无界队列会把过载变成数小时的延迟。
      case: "{it}已满"
      options:
        - 拒绝新任务并提示稍后重试。 | 延迟有界，但调用方会看到错误。
        - 丢弃最旧的任务。 | 新任务能通过，但会丢失一部分。
      because: 调用方清楚自己的处境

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

  - id: missed-run
    topic: failure-modes
    weight: 3
    about: scheduled job, cron job, scheduled task, scheduled run, reminder, 定时任务, 提醒
    with: schedule, scheduled, cron, due, daily, 定时, 每天
    answered: missed, catch up, downtime, overdue, on startup, at startup, 错过, 补
    raises: A scheduled job closes old tickets.
    settles: A missed run is made up at startup.
    en:
      ask: What happens to {a it} whose time passes while the system is down?
      why: It is silently lost, or a backlog fires all at once.
      case: the time for {a it} passes during downtime
      options:
        - It runs once when the system is back. | Late but done.
        - It is skipped. | No burst; that run is lost.
      because: the work still gets done
    zh:
      ask: 系统停机期间错过的{it}怎么处理？
      why: 它要么悄悄丢失，要么恢复后一齐触发。
      case: 停机期间错过{it}
      options:
        - 恢复后补执行一次。 | 虽晚但会完成。
        - 直接跳过。 | 不会突发，但这一次丢失。
      because: 工作最终仍会完成

  - id: notification-flood
    topic: experience
    weight: 3
    about: notification, 通知
    with: each, every, whenever, 每次, 每个
    given: $people
    answered: digest, batch, group, throttle, debounce, rate limit, $duplicate, cooldown, at most, once, 合并, 频率
    raises: A user gets a notification for each comment.
    settles: Notifications within 5 minutes are grouped.
    en:
      ask: What does a person receive when fifty events each trigger {a it} within a minute?
      why: A flood makes people turn all of them off.
      case: many {them} are due at once
      options:
        - They are grouped into one. | Calm; slightly delayed.
        - Each is sent. | Immediate; noisy.
      because: people keep them switched on
    zh:
      ask: 一分钟内有五十个事件都触发{it}时，用户会收到什么？
      why: 刷屏会让用户干脆全部关闭。
      case: 短时间内产生大量{it}
      options:
        - 合并为一条。 | 不打扰，但略有延迟。
        - 逐条发送。 | 即时，但很吵。
      because: 用户才愿意一直开着

  - id: notification-choice
    topic: experience
    weight: 2
    needs: list
    about: notification, newsletter, reminder, 通知
    with: email, push, sms, 邮件, 短信
    answered: unsubscribe, opt out, opt in, preference, mute, disable, turn off, setting, 退订, 关闭
    raises: A notification goes out by email.
    settles: People can unsubscribe.
    en:
      ask: Which {them} can a person turn off, and which are always sent?
      why: People who cannot opt out mark the mail as spam, which hurts all delivery.
      case: a person does not want {them}
    zh:
      ask: 哪些{it}可以由用户关闭，哪些必须发送？
      why: 无法退订的用户会标记为垃圾邮件，影响整体送达。
      case: 用户不想收到{it}

  - id: offline-conflict
    topic: data
    weight: 5
    reach: spec
    decision: true
    about: offline, background sync, 离线
    with: edit, change, sync, save, 编辑, 同步
    answered: conflict, merge, last write, crdt, read only, 冲突, 合并
    raises: People can edit notes offline.
    settles: On a conflict both versions are kept.
    en:
      ask: When something edited offline was also changed or deleted elsewhere, which version survives the sync?
      why: Someone's work is overwritten hours after they made it.
      case: an offline edit conflicts with a newer change
      options:
        - Both versions are kept and the person chooses. | Nothing is lost; needs a screen for it.
        - The later edit wins. | Invisible; work can vanish.
      because: lost work is never forgiven
    zh:
      ask: 离线修改的内容在别处也被修改或删除时，同步后保留哪个版本？
      why: 有人的修改会在几小时后被悄悄覆盖。
      case: 离线修改与较新的变更冲突
      options:
        - 两个版本都保留，由用户选择。 | 不丢数据，但需要选择界面。
        - 以较晚的修改为准。 | 无感，但可能丢失修改。
      because: 丢失的工作最不可接受

  - id: sync-retry
    topic: failure-modes
    weight: 4
    about: background sync, offline sync, sync job, data sync, 后台同步, 数据同步
    answered: $retry, resume, $failure
    raises: Changes go up in a background sync.
    settles: A failed background sync is retried with backoff.
    en:
      ask: When {a it} fails partway, how is it retried, and how does the person know that their changes are not saved yet?
      why: They will close the app believing that all is saved.
      case: "{a it} fails"
      options:
        - It is retried with backoff, and unsent changes are marked until it succeeds. | Needs a visible state.
        - It waits for the person to start it again. | Simple; easy to forget.
      because: it heals without anyone acting
    zh:
      ask: "{it}中途失败后如何重试，用户如何知道修改还没保存？"
      why: 用户会以为都已保存而关闭应用。
      case: "{it}失败"
      options:
        - 退避重试，成功前把未同步的修改标记出来。 | 需要可见的状态。
        - 等用户手动重新发起。 | 简单，但容易忘记。
      because: 无需人工即可恢复

  - id: sync-deletions
    topic: data
    weight: 4
    about: sync, synchronization, 同步
    with: from, remote, external, upstream, source, 远端, 外部
    given: record, contact, item, calendar, issue, 记录
    unless: in sync, async
    answered: $remove, tombstone, reconcile, reconciliation, stale, orphan, 对账
    raises: A sync copies each record from the CRM.
    settles: The sync removes records deleted at the source.
    en:
      ask: How does the {it} learn that something was deleted at the source, and what happens to the copy?
      why: Fetching only changes never shows a deletion, so the two drift apart.
      case: an item is deleted at the source of the {it}
      options:
        - A periodic full comparison finds it, and the copy is marked as removed. | Also repairs other drift; heavier.
        - The copy stays. | Simple; stale items build up.
      because: the two sides converge
    zh:
      ask: "{it}如何得知源端删除了数据，本地副本怎么处理？"
      why: 只拉取增量永远看不到删除，两边会逐渐不一致。
      case: "{it}的源端删除了数据"
      options:
        - 定期全量比对，发现后把副本标记为已删除。 | 也能修复其他偏差，但开销更大。
        - 保留副本。 | 简单，但过时数据会累积。
      because: 两边最终一致

  - id: poll-interval
    topic: scale
    weight: 2
    needs: number
    about: polling, 轮询
    answered: $duration, interval, backoff, 间隔
    raises: The page learns of changes by polling.
    settles: Polling is every 30 seconds.
    en:
      ask: How often does the polling in {feature} run, and when does it stop?
      why: The interval sets both the delay that people see and the load on the server.
      case: nothing has changed for a long time
    zh:
      ask: "{feature}的轮询多久一次，什么时候停止？"
      why: 间隔同时决定了用户感知的延迟和服务端的负载。
      case: 长时间没有任何变化

  - id: watch-burst
    topic: complexity
    weight: 3
    about: file watcher, watch mode, watcher, hot reload, 文件监听
    answered: debounce, coalesce, throttle, batch, 防抖
    raises: A file watcher rebuilds the site.
    settles: The file watcher debounces changes.
    en:
      ask: What does the {it} do when hundreds of files change at once, or a file is read while half written?
      why: A branch switch sets off a storm of work on inconsistent input.
      case: many files change at once
      options:
        - It waits for a quiet moment and runs once. | A short delay.
        - It runs for each change. | Immediate; wasteful.
      because: it sees a finished state
    zh:
      ask: 大量文件同时变化，或文件只写了一半时，{it}怎么处理？
      why: 切换一次分支就会在不一致的输入上触发大量工作。
      case: 大量文件同时变化
      options:
        - 等变化平息后只执行一次。 | 有短暂延迟。
        - 每次变化都执行。 | 即时，但浪费。
      because: 读到的是完整状态

  - id: parallel-bound
    topic: scale
    weight: 3
    needs: number
    about: parallel, concurrently, 并行
    with: run, execute, process, fetch, spawn, 执行, 处理
    unless: test, task can
    answered: $limit, pool, semaphore, $count, concurrency
    raises: The checks run in parallel.
    settles: At most 4 run in parallel.
    en:
      ask: How many may run in parallel in {feature}, and what happens to the others when one fails?
      why: Unbounded fan-out exhausts connections or trips a rate limit.
      case: more work is ready than may run at once
    zh:
      ask: "{feature}最多可以并行多少个，其中一个失败时其余的怎么办？"
      why: 不限并发会耗尽连接或触发限流。
      case: 待执行的任务超过并行上限

  - id: replay-refused
    topic: failure-modes
    weight: 5
    reach: spec
    about: replay, 重放
    with: queue, outbox, offline, command, 队列, 离线
    given: offline, 离线
    answered: conflict, server + reject, 冲突
    raises: Offline edits wait in a queue for replay.
    settles: On a conflict the server wins.
    en:
      ask: When the server refuses a queued change at {it}, because of a conflict or a deleted item, what does the person see, and what happens to the changes behind it?
      why: The screen has already shown it as done, and one stuck change can block the queue.
      case: a queued change is refused at {it}
      options:
        - It is dropped, the state of the server is restored and the person is told. | Converges; the change is lost.
        - It is kept aside for the person to resolve. | Nothing is lost; needs a screen.
      because: the queue never sticks
    zh:
      ask: 排队的修改在{it}时因冲突或对象已删除而被服务端拒绝，用户看到什么，后面的修改怎么办？
      why: 界面已经显示成功，而一条卡住的修改会堵住整个队列。
      case: 排队的修改在{it}时被拒绝
      options:
        - 丢弃该修改，恢复为服务端状态并告知用户。 | 能收敛，但修改会丢失。
        - 单独保留，由用户处理。 | 不丢数据，但需要界面。
      because: 队列不会卡住
