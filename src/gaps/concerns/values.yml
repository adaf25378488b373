# Mechanisms that a spec names and never gives a number to. Naming one again is no answer.
version: 1
concerns:
  - id: rate-value
    topic: scale
    weight: 4
    needs: number
    sure: true
    reach: spec
    about: rate limit, 限流, 频率限制
    with: enforce, apply, implement, trigger, protect, provide, are, be, 实施, 触发, 进行, 实现
    unless: upstream, provider, respect, external, third party, api rate limit, retry, handle, 上游, 第三方
    answered: rate limit + $figure, request + per + $figure, attempt + per + $figure, request + $count + $duration, 限流 + $figure, 频率 + $figure
    raises: The service enforces a rate limit on sign-ups.
    settles: The rate limit is 20 requests a minute for each address.
    en:
      ask: How many requests does the rate limit allow, and in what window of time?
      why: Too low locks out real people, too high protects nothing, and no test can tell without the number.
      case: a caller nears the rate limit
    zh:
      ask: 限流在多长的时间窗口内允许多少次请求？
      why: 太低会挡住正常用户，太高则形同虚设，没有数字就无法测试。
      case: 调用方接近限流阈值

  - id: lockout-value
    topic: security
    weight: 4
    needs: number
    sure: true
    reach: spec
    about: lockout, lock the account, lock account, account is locked, 锁定账号, 锁定账户
    given: login, log in, sign in, password, 登录, 密码
    answered: lockout + $figure, lock + $figure, attempt + $figure, 锁定 + $figure
    raises: Repeated wrong passwords lead to a lockout.
    settles: The lockout comes after 5 attempts and lasts 15 minutes.
    en:
      ask: After how many failed attempts is an account locked, for how long, and who can unlock it sooner?
      why: The numbers decide whether guessing works, and whether a stranger can keep the owner out.
      case: an account is locked after failed attempts
    zh:
      ask: 连续失败多少次后锁定账号，锁定多久，谁可以提前解锁？
      why: 这些数字决定了猜密码是否可行，也决定了陌生人能否把用户一直挡在门外。
      case: 账号因多次失败被锁定

  - id: lifetime-value
    topic: data
    weight: 4
    needs: number
    sure: true
    reach: spec
    about: download link, signed URL, presigned URL, verification code, invite code, one time code, OTP, reservation, hold, offer, quote, cache entry, 验证码, 邀请码, 下载链接
    with: $expiry, time limited, temporary
    answered: $expiry + $figure, valid + $duration, held + $duration, valid for + $figure
    raises: An expired download link is refused.
    settles: It expires after 15 minutes.
    en:
      ask: How long after it was made does {a it} expire?
      why: The spec relies on an expiry and gives no lifetime, so each part will assume its own.
      case: "{a it} reaches the end of its lifetime"
    zh:
      ask: "{it}生成后多久过期？"
      why: 规格依赖过期机制却没有给出有效期，各部分会各自假设。
      case: "{it}到期"

  - id: retention-value
    topic: data
    weight: 4
    needs: number
    sure: true
    reach: spec
    about: retention policy, data retention, log retention, data cleanup, cleanup job, retain audit log, retain log, 保留策略, 数据清理
    answered: $retention + $figure, older than + $figure, keep + $figure, indefinitely, forever, 永久, $remove + $duration
    raises: Old exports fall under the retention policy.
    settles: They are purged after 90 days.
    en:
      ask: For how long is data kept under the retention rule of {feature}, and is it then deleted or archived?
      why: Removing too early loses what people need, and too late breaks a promise or fills the disk.
      case: data reaches the end of its retention period
    zh:
      ask: "{feature}中的数据保留多久，到期后是删除还是归档？"
      why: 删得太早会丢掉需要的数据，太晚则违背承诺或占满磁盘。
      case: 数据超过保留期限

  - id: debounce-value
    topic: scale
    weight: 3
    needs: number
    sure: true
    reach: spec
    about: debounce, 防抖, 去抖
    answered: debounce + $figure, wait + $duration, delay + $duration, 抖 + $figure
    raises: The search is debounced.
    settles: The debounce lasts 300 ms.
    en:
      ask: How long is the debounce window, and what happens to the last change if the work ends before it has passed?
      why: The length trades delay against load, and a change inside the window is easily lost.
      case: a change falls inside the debounce window
    zh:
      ask: 去抖的时间窗口默认多长，窗口结束前退出时最后一次变更如何处理？
      why: 时长决定延迟与负载的取舍，窗口内的变更也容易丢失。
      case: 变更落在去抖窗口内

  - id: page-value
    topic: scale
    weight: 3
    needs: number
    sure: true
    reach: spec
    about: paginate, pagination, 分页
    with: support, provide, implement, return, display, list, result, 支持, 查询, 返回
    answered: $paging + $figure, page + $figure, pagesize + $figure, 页 + $figure
    raises: The order list supports pagination.
    settles: The page size is 20, and at most 100.
    en:
      ask: How many items does a page hold by default, and what is the most that a caller may ask for?
      why: Without a cap, one request can load everything, and clients come to rely on whichever default they meet.
      case: a caller asks for a page
      options:
        - A page holds 20 items by default and at most 100. | Suits most screens; a full read takes many calls.
        - A page always holds 50 items. | Simplest; callers cannot tune it.
      because: it bounds the work and leaves callers a choice
    zh:
      ask: 分页时每页默认多少条，调用方最多可以请求多少条？
      why: 没有上限，一次请求就能加载全部数据；客户端也会依赖碰巧遇到的默认值。
      case: 调用方请求一页数据
      options:
        - 每页默认 20 条，最多 100 条。 | 适合多数界面，但读全量需要多次调用。
        - 每页固定 50 条。 | 最简单，但调用方无法调整。
      because: 既限制了开销，又给调用方留有余地

  - id: batch-value
    topic: scale
    weight: 3
    needs: number
    sure: true
    reach: spec
    about: in batches, in chunks, into chunks, 分批
    answered: batch + $figure, chunk + $figure, 批 + $figure
    raises: Rows are sent in batches.
    settles: A batch holds 500 rows.
    en:
      ask: How large is one batch or chunk in {feature}, and what happens to the finished ones when a later one fails?
      why: The size sets memory use and run time, and a failure halfway leaves part of the work done.
      case: work is split into batches
    zh:
      ask: "{feature}中每批处理多少，后面的批次失败时已完成的批次如何处理？"
      why: 批次大小决定内存占用和耗时，中途失败会留下做了一半的工作。
      case: 工作被分批处理

  - id: recent-value
    topic: data
    weight: 3
    needs: number
    sure: true
    reach: spec
    about: recent search, recent file, recently viewed, recently used, recently opened, search history, undo history, 最近搜索, 搜索历史, 最近使用
    with: $store, $show, maintain, track
    answered: recent + $figure, recently + $figure, history + $figure, 最近 + $figure, 历史 + $figure
    raises: The app stores recent searches.
    settles: It keeps the 10 most recent.
    en:
      ask: How many recent entries does {feature} keep, and how does a person clear them?
      why: The list grows without end, and it tells the next person at the device what was done.
      case: the list of recent entries is full
    zh:
      ask: "{feature}最多保留多少条最近记录，用户如何清除？"
      why: 列表会无限增长，也会让下一个使用设备的人看到之前的操作。
      case: 最近记录已满

  - id: clock-zone
    topic: data
    weight: 4
    sure: true
    reach: spec
    about: quiet hours, business hours, opening hours, daily at, every day at, each day at, nightly at, at the specified time, at the configured time, 免打扰时段, 营业时间, 每天凌晨
    answered: time zone, timezone, utc, gmt, local time, server time, 时区, 北京时间
    raises: The report is sent daily at 08:00.
    settles: Times are in UTC.
    en:
      ask: In which time zone are the times of day in {feature} read, and what happens when daylight saving skips or repeats an hour?
      why: The server, the business and the person can each be in a different one.
      case: a time of day is applied across time zones
      options:
        - Times of day are in a time zone that the account chooses. | Matches what people expect; clock changes need handling.
        - Times of day are in UTC. | Simple; the local time shifts twice a year.
      because: people think in their own clock time
    zh:
      ask: "{feature}中的时刻按哪个时区计算，遇到夏令时切换怎么处理？"
      why: 服务器、业务方和用户可能各在不同的时区。
      case: 时刻跨时区生效
      options:
        - 按账户选择的时区计算。 | 符合预期，但要处理夏令时。
        - 一律按 UTC 计算。 | 简单，但与当地时间不一致。
      because: 人们按自己当地的时间思考

  - id: run-limit
    topic: failure-modes
    weight: 4
    needs: number
    reach: spec
    does: execute, run, 执行, 运行
    by: system
    about: test suite, script, shell command, plugin, 脚本, 用户代码
    unless: ci, workflow, pipeline
    answered: timeout, time out, time limit, deadline, hang, kill, 超时
    raises: The grader must execute the test suite.
    settles: It is killed at a time limit of 10 seconds.
    en:
      ask: How long may the {it} run before it is stopped, and what is reported when it hangs?
      why: Code that someone else wrote can run forever, and holds everything behind it.
      case: the {it} does not finish
    zh:
      ask: "{it}最多运行多久就被终止，卡住时如何报告？"
      why: 别人写的代码可能永远不结束，并挡住后面的所有工作。
      case: "{it}一直不结束"

  - id: session-count
    topic: security
    weight: 3
    needs: number
    sure: true
    reach: spec
    about: multiple active session, multiple session, concurrent session, multiple device, 多设备, 多端登录
    with: log in, login, sign in, allow, support, 登录
    given: login, log in, sign in, 登录
    answered: session + $count + $limit, device + $count + $limit, unlimited, no limit, oldest session, 设备 + $limit
    raises: A user can log in from multiple devices.
    settles: There is no limit on devices.
    en:
      ask: On how many devices may one account be signed in at once, and what happens at one more?
      why: It decides whether accounts can be shared, and whether a new sign-in ends an old one.
      case: an account signs in on one device too many
    zh:
      ask: 一个账号最多可以同时在几台设备登录，超出时怎么处理？
      why: 这决定了账号能否共用，以及新的登录是否会挤掉旧的。
      case: 登录设备数超过上限
