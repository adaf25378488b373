# Entities, their lifecycle, storage, caches and search.
version: 1
concerns:
  - id: field-rules
    topic: data
    weight: 3
    needs: list
    about: form, text field, input field, 表单
    with: submit, enter, fill, 提交, 填写, 输入
    given: $screen
    answered: $invalid, required, $limit, 必填
    raises: The user clicks Save to submit the form.
    settles: The form rejects a title over 200 characters.
    en:
      ask: Which fields of the {it} are required, what are their limits, and what does a person see when one is wrong?
      why: The client and the server will each invent their own rules.
      case: the {it} holds an invalid value
    zh:
      ask: "{it}中哪些字段必填、有什么限制，填错时用户看到什么？"
      why: 前后端会各自定一套规则。
      case: "{it}中有不合法的值"

  - id: new-field
    topic: data
    weight: 4
    about: new field, new column, new property, new attribute, 字段
    given: database, table, schema, stored, model, record, 数据库, 模型
    answered: default, backfill, nullable, null, optional, existing record, existing row, omitted, absent, migration, 默认, 可选, 为空, 存量
    raises: The table gets a new column.
    settles: The field defaults to English.
    en:
      ask: What value does the added field have on records that already exist, and is it required or optional from now on?
      why: Old rows will be read by new code on the first day.
      case: a record from before the added field is read
      options:
        - The field is optional, and readers treat its absence as a stated default. | No migration; every reader handles it.
        - Existing records are filled in by a migration, and the field is required. | Simple reads; needs a backfill.
      because: it can be released and rolled back freely
    zh:
      ask: 已有记录的新增字段取什么值，今后是必填还是可选？
      why: 上线第一天，新代码就会读到旧数据。
      case: 读取新增字段之前的记录
      options:
        - 字段可选，缺失时按约定的默认值处理。 | 无需迁移，但读取方都要处理。
        - 通过迁移补齐存量数据，字段必填。 | 读取简单，但需要回填。
      because: 可以随时发布和回滚

  - id: migration-fails
    topic: operations
    weight: 4
    home: design
    about: migration, 迁移
    with: run, apply, convert, move, execute, 执行, add, create
    given: database, sql, postgres, column, alembic, 数据库
    answered: rollback, roll back, revert, reversible, backup, idempotent, transaction, resume, 回滚, 备份, 事务
    raises: A migration moves the addresses to a new database table.
    settles: The migration runs in a transaction.
    en:
      ask: If the {it} fails halfway, or the release is rolled back after it, what state is the data in?
      why: Code can be rolled back in a minute; half-converted data cannot.
      case: Failure of the {it}
      options:
        - It only adds, so old and new code both work; removal comes in a later release. | Safe at every step; two releases.
        - It runs in one transaction after a backup. | One release; going back loses newer writes.
      because: rolling back needs no data work
    zh:
      ask: "{it}中途失败或之后回滚版本时，数据处于什么状态？"
      why: 代码一分钟就能回滚，转换了一半的数据不行。
      case: "{it}失败的处理"
      options:
        - 只做新增，新旧代码都能运行，删除留到以后的版本。 | 每一步都安全，但需要两次发布。
        - 备份后在一个事务中执行。 | 一次发布，但回退会丢失新数据。
      because: 回滚时无需处理数据

  - id: index-build
    topic: operations
    weight: 4
    home: design
    about: index, 索引
    with: create, add, build, 创建, 新增
    given: postgres, postgresql, mysql, sql, table + column, database, 数据库
    unless: search index, vector, index file
    answered: concurrently, online, lock, downtime, maintenance window, 锁表, 在线
    raises: We add an index to the orders table in the database.
    settles: The index is built concurrently.
    en:
      ask: How is the {it} built on a large live table without locking out writes, and what happens if the build fails?
      why: A plain build blocks writes for as long as it runs.
      case: Building the {it}
      options:
        - It is built online, outside a transaction; a failed build is dropped and repeated. | No downtime; slower.
        - It is built in a maintenance window. | Simple; writes stop.
      because: nobody is blocked
    zh:
      ask: 如何在线上大表创建{it}而不锁表，创建失败怎么办？
      why: 普通建索引会在整个过程中阻塞写入。
      case: "{it}的创建方式"
      options:
        - 在事务外在线创建，失败则删除重建。 | 不停机，但更慢。
        - 在维护窗口内创建。 | 简单，但会停写。
      because: 不阻塞任何人

  - id: growth
    topic: scale
    weight: 4
    needs: number
    about: history, audit log, activity log, event log, activity record, log file, 历史记录, 操作日志
    with: $store, append, 追加
    unless: git history, browser history, commit history
    answered: $retention, $limit
    raises: Every change is stored in the history.
    settles: The history is pruned after 90 days.
    en:
      ask: How long or how large may the {it} grow, and what is removed first when it reaches that limit?
      why: It grows with every use until the disk or the queries give out.
      case: the {it} reaches its limit
      options:
        - Entries older than a configurable age are removed automatically. | Bounded in time; bursts still grow it.
        - The oldest entries are removed past a fixed count or size. | Bounded in space; history length varies.
      because: people reason about history in days
    zh:
      ask: "{it}最多保留多久或多大，达到上限时先清理什么？"
      why: 它会随使用不断增长，直到磁盘或查询撑不住。
      case: "{it}达到上限"
      options:
        - 自动清理超过可配置时长的条目。 | 时间有界，但突发时仍会膨胀。
        - 超过固定条数或大小后清理最旧的。 | 空间有界，但保留时长不定。
      because: 人们习惯按天数理解历史

  - id: stored-size
    topic: scale
    weight: 4
    needs: number
    about: response body, payload, command output, request body, 响应体, 输出内容
    with: store, persist, 保存, 存储
    unless: reduce
    answered: $size, truncate, truncation, size limit, max size, maximum size, too large, 截断, 大小限制
    raises: The log stores each response body.
    settles: A response over 64 KB is truncated.
    en:
      ask: What is the largest {it} that is stored whole, and is a larger one truncated or refused?
      why: One huge item can fill the store or stall every list that loads it.
      case: "{a it} is larger than the size limit"
      options:
        - It is cut at a configurable size and marked as truncated. | Bounded; the tail is lost.
        - It is stored apart, with a reference in the record. | Complete; a second store to clean.
      because: the start is usually enough
    zh:
      ask: 完整保存的{it}最大多大，更大的是截断还是拒绝？
      why: 一条超大的数据就能占满存储或拖慢列表。
      case: "{it}超过大小上限"
      options:
        - 按可配置的大小截断并做标记。 | 有界，但会丢失尾部。
        - 单独存放，记录中只保存引用。 | 完整，但多一处需要清理。
      because: 通常开头部分就够用

  - id: cache-size
    topic: scale
    weight: 2
    needs: number
    about: cache, 缓存
    with: memory, store, keep, 内存
    answered: $limit, evict, eviction, lru, $size, 淘汰
    raises: Thumbnails are kept in a cache in memory.
    settles: The cache evicts the oldest past 100 MB.
    en:
      ask: How large may the {it} grow, and which entries are evicted first?
      why: A cache with no bound is a slow memory leak.
      case: the {it} is full
    zh:
      ask: "{it}最大可以多大，先淘汰哪些条目？"
      why: 没有上限的缓存就是缓慢的内存泄漏。
      case: "{it}已满"

  - id: cache-sharing
    topic: security
    weight: 4
    about: cache, 缓存
    with: response, result, page, 响应, 结果
    given: permission, tenant, logged in, per user, 权限, 租户
    answered: cache key, keyed by, keyed on, scoped, 缓存键
    raises: Each tenant's search result goes into a cache.
    settles: The cache key holds the tenant and the role.
    en:
      ask: What is in the key of the {it}, so that one person's result is never served to another?
      why: A key without the caller leaks data past every permission check.
      case: two people with different rights make the same request
      options:
        - Each has entries of their own. | Safe; fewer hits.
        - Only data that everyone may see is cached. | Shared hits; private data stays slow.
      because: it cannot leak
    zh:
      ask: "{it}的键包含什么，如何保证一个人的结果不会返回给另一个人？"
      why: 键里没有调用方，数据就会绕过所有权限检查。
      case: 权限不同的两个人发出相同请求
      options:
        - 各自使用独立的缓存条目。 | 安全，但命中率低。
        - 只缓存所有人可见的数据。 | 命中率高，但私有数据仍然慢。
      because: 不可能泄漏

  - id: index-lag
    topic: data
    weight: 4
    about: search index, vector index, vector store, knowledge base, 搜索索引, 知识库, 向量库
    answered: reindex, re index, stale, $remove, up to date, rebuild, sync, 重建, 同步
    raises: Documents go into a search index.
    settles: A deleted document is removed from the search index at once.
    en:
      ask: When a source item is changed or deleted, how and how soon does the {it} follow?
      why: Results will show content that no longer exists, or that was withdrawn.
      case: an item in the {it} is changed or deleted at its source
      options:
        - Its entries are replaced or removed as part of that change. | Always current; writes are slower.
        - A periodic rebuild picks it up. | Simple; stale in between.
      because: withdrawn content disappears at once
    zh:
      ask: 源数据修改或删除后，{it}如何以及多久同步？
      why: 结果中会出现已不存在或已撤回的内容。
      case: "{it}的源数据被修改或删除"
      options:
        - 随该次变更一起替换或删除对应条目。 | 始终最新，但写入更慢。
        - 由定期重建同步。 | 简单，但期间数据是旧的。
      because: 撤回的内容立即消失

  - id: page-stability
    topic: data
    weight: 2
    about: pagination, 分页
    answered: $order, cursor, stable, 游标
    raises: The list has pagination.
    settles: Pagination is by cursor, newest first.
    en:
      ask: In what order are the pages of {feature}, and what happens when rows are added while someone is paging?
      why: Without a fixed order, rows repeat or go missing between pages.
      case: rows are added between two pages
    zh:
      ask: "{feature}分页按什么顺序，翻页期间有新数据时会怎样？"
      why: 顺序不固定，翻页时会重复或遗漏。
      case: 翻页期间有新数据写入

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

  - id: time-zone
    topic: complexity
    weight: 3
    reach: spec
    about: due date, daily, midnight, per day, business day, end of day, 每天, 每日, 截止时间
    with: total, streak, summary, reset, due, limit, quota, report, completion, note, aggregate, 合计, 统计, 重置, 截止
    answered: time zone, timezone, utc, local time, 时区
    raises: The quota resets daily.
    settles: Days are counted in UTC.
    en:
      ask: Whose time zone decides where a day begins in {feature}?
      why: The server, the user and the report will disagree about which day something fell on.
      case: people are in different time zones
      options:
        - Days are counted in UTC. | One answer for all; odd local boundaries.
        - Days are counted in the user's own time zone. | Natural; must be stored, with daylight saving handled.
      because: every part of the system agrees
    zh:
      ask: "{feature}中的一天以哪个时区为准？"
      why: 服务端、用户和报表会对同一件事属于哪天产生分歧。
      case: 用户处于不同时区
      options:
        - 统一按 UTC 计算。 | 口径一致，但本地边界不自然。
        - 按用户所在时区计算。 | 自然，但要保存时区并处理夏令时。
      because: 系统各处口径一致

  - id: source-of-truth
    topic: data
    weight: 4
    reach: spec
    decision: true
    home: design
    about: sync, synchronization, mirror, replica, 同步
    with: between, two way, bidirectional, both, 双向, 之间
    answered: source of truth, authoritative, canonical, win, one way, overwrite, precedence, 为准, 覆盖
    raises: Contacts sync between the CRM and the app.
    settles: The CRM is the source of truth.
    en:
      ask: Which side is the source of truth in {feature} when the two copies differ?
      why: With no owner, each side overwrites the other in turn.
      case: Source of truth
      options:
        - One side owns the data and the other only follows. | No conflicts; edits happen in one place.
        - Both may edit, and the later change wins field by field. | Flexible; needs clocks and tombstones.
      because: conflicts cannot arise
    zh:
      ask: "{feature}中两份数据不一致时以哪一方为准？"
      why: 没有权威方，两边会轮流覆盖对方。
      case: 数据的权威来源
      options:
        - 一方拥有数据，另一方只跟随。 | 没有冲突，但只能在一处修改。
        - 双方都可修改，按字段以较晚的为准。 | 灵活，但需要时钟和删除标记。
      because: 不会产生冲突

  - id: state-transitions
    topic: data
    weight: 3
    needs: list
    about: order status, status field, workflow status, publication status, 订单状态, 审核状态
    with: change, update, set, transition, move, 变更, 更新, 流转
    given: shipped, published, cancelled, 已发货, 已发布, 已审核
    unless: http, status code, header, 状态码
    answered: transition, state machine, only from, terminal, irreversible, 状态机, 流转, 不允许
    raises: Staff change the order status until it is shipped.
    settles: No other transition is allowed.
    en:
      ask: Which changes of {it} are allowed, and what happens to a request for any other?
      why: Without the list, a finished item can be moved back to the start.
      case: a change of {it} is not allowed
    zh:
      ask: "{it}允许哪些变更，请求其他变更时怎么处理？"
      why: 不列清楚，已结束的记录也能被改回起点。
      case: 请求了不允许的{it}变更

  - id: space-reclaimed
    topic: operations
    weight: 4
    home: design
    reach: spec
    about: database, 数据库
    with: size, grow, disk, small, 大小, 增长
    given: prune, retention, purge, 清理
    answered: compact, compaction, vacuum, reclaim, shrink, 压缩, 回收
    raises: Old rows are pruned to keep the database small.
    settles: The file is compacted each night.
    en:
      ask: "Once old data is removed, when does the {it} shrink on disk, and which size counts: the data or the file?"
      why: Most stores reuse freed space without returning it, so the disk stays full.
      case: old data has been removed
      options:
        - The data size counts; the file reuses freed space and does not shrink. | No pause; the disk is not freed.
        - The file is compacted afterwards. | Frees the disk; blocks writes meanwhile.
      because: growth stops without a pause
    zh:
      ask: 删除旧数据后，{it}何时在磁盘上变小，以数据大小还是文件大小为准？
      why: 多数存储只复用空闲空间而不归还，磁盘仍然是满的。
      case: 旧数据已删除
      options:
        - 以数据大小为准，文件复用空间但不缩小。 | 无停顿，但不释放磁盘。
        - 删除后压缩文件。 | 释放磁盘，但期间会阻塞写入。
      because: 无需停顿即可停止增长

  - id: migration-again
    topic: operations
    weight: 4
    home: design
    about: migration, 迁移
    with: add, create, 新增, 创建
    given: database, alembic, sql, postgres, column, 数据库
    answered: idempotent, if not exist, already exist, already applied, 幂等, 已存在
    raises: A migration adds the column to the orders table.
    settles: The migration is idempotent.
    en:
      ask: What does the {it} do where its change already exists, because it was made by hand or an earlier run was interrupted?
      why: The deployment stops on exactly the databases that were patched in an emergency.
      case: the change of the {it} already exists
      options:
        - It checks what is there, repairs what is half done and goes on. | Safe to repeat; more code.
        - It fails and names what it found. | Simple; needs a person.
      because: a deployment can always be run again
    zh:
      ask: 如果改动已经存在（手工执行过，或上次运行被中断），{it}如何处理？
      why: 恰恰是紧急修过的数据库会让部署卡住。
      case: "{it}的改动已存在"
      options:
        - 检查现状，修复未完成的部分后继续。 | 可重复执行，但代码更多。
        - 失败并说明现状。 | 简单，但需要人工处理。
      because: 部署总是可以重跑

  - id: range-reversed
    topic: data
    weight: 3
    reach: spec
    about: date range, 日期范围
    with: select, specify, choose, custom, enter, filter, 选择, 自定义
    answered: inclusive, exclusive, end date + before, start date + after, range + $invalid, 包含, 早于
    raises: A person selects a date range.
    settles: Both ends are inclusive.
    en:
      ask: What happens when the {it} ends before it starts, and are its first and last day included?
      why: Off-by-one totals and empty results look like lost data.
      case: the {it} ends before it starts
      options:
        - It is refused with a message; both ends are included. | Clear; one more check.
        - The two dates are swapped; both ends are included. | No error; hides a slip.
      because: a slip is noticed
    zh:
      ask: "{it}的结束早于开始时怎么处理，首尾两天是否包含在内？"
      why: 差一天的合计和空结果看起来都像丢了数据。
      case: "{it}的结束早于开始"
      options:
        - 拒绝并提示；首尾都包含。 | 明确，但多一次校验。
        - 自动对调；首尾都包含。 | 不报错，但会掩盖失误。
      because: 失误能被发现

  - id: search-box
    topic: interfaces
    weight: 3
    reach: spec
    about: search box, search bar, search field, search input, 搜索框
    with: type, enter, 输入
    unless: vector, semantic, embedding, 语义
    answered: case insensitive, case sensitive, fuzzy, exact match, full text, partial match, bm25, regex, 模糊, 大小写, 全文
    raises: A person types in the search box.
    settles: Matching is case-insensitive.
    en:
      ask: "What counts as a match for the {it}: part of a word, other letter case, a typo?"
      why: Each choice needs a different index, and people notice the difference at once.
      case: text is entered in the {it}
      options:
        - Any part of the text matches, ignoring letter case. | Predictable; slow on large data.
        - Whole words match, ranked by relevance. | Scales; misses fragments.
      because: it is what people expect from a search box
    zh:
      ask: "{it}中的输入怎样算匹配：部分包含、忽略大小写，还是容许错字？"
      why: 不同的做法需要不同的索引，用户也会立刻察觉差别。
      case: 用户在{it}中输入
      options:
        - 包含即匹配，不区分大小写。 | 可预期，但数据量大时较慢。
        - 按整词匹配并按相关度排序。 | 可扩展，但搜不到片段。
      because: 符合用户对搜索框的预期

  - id: two-tabs
    topic: data
    weight: 3
    reach: spec
    about: tab, device, 标签页, 设备
    with: sync, synchronize, synchronise, 同步
    answered: conflict, last write, merge, crdt, win, 冲突, 为准, 合并
    raises: The cart is kept in sync across tabs.
    settles: The last write wins.
    en:
      ask: When the same data is changed in two {them} at once, which change wins?
      why: Each writes back its own copy, and the other change is lost without a sign.
      case: data is changed in two {them} at once
      options:
        - The last write wins, and the other one reloads. | Simple; an edit can be lost.
        - The changes are merged item by item. | Nothing is lost; more logic.
      because: clashes between tabs are rare
    zh:
      ask: 同一份数据在两个{it}中同时被修改时，以哪个为准？
      why: 各自写回自己的副本，另一方的修改会无声丢失。
      case: 两个{it}同时修改数据
      options:
        - 以最后写入的为准，另一方重新加载。 | 简单，但可能丢失修改。
        - 逐项合并。 | 不丢数据，但逻辑更多。
      because: 这类冲突很少见

  - id: date-direction
    topic: experience
    weight: 3
    reach: spec
    about: chronologically, chronological order, ordered by date, sorted by date, ordered by timestamp, 按时间排序
    answered: newest, oldest, descending, ascending, most recent, latest, reverse, earliest, 倒序, 正序, 降序, 升序, 最新
    raises: Albums are sorted by date.
    settles: The newest comes first.
    en:
      ask: "{feature} orders things by date. Which comes first, the newest or the oldest?"
      why: Both are called chronological, and the choice decides what people see first.
      case: things are ordered by date
      options:
        - The newest comes first. | Recent work is on top; places shift.
        - The oldest comes first. | Reads as a story; new entries are at the end.
      because: people mostly look for the latest
    zh:
      ask: "{feature}按时间排序。最新的在前，还是最早的在前？"
      why: 两种都叫按时间排序，而这决定了用户最先看到什么。
      case: 按时间排序
      options:
        - 最新的在前。 | 近期内容在最上面，但位置会变。
        - 最早的在前。 | 便于顺序阅读，但新内容在末尾。
      because: 用户多半在找最新的内容

  - id: audit-tamper
    topic: security
    weight: 4
    needs: who
    reach: spec
    about: audit log, audit trail, audit entry, 审计日志
    answered: immutable, append only, tamper, read only, not be modified, not be edited, not be altered, 不可修改, 篡改, 只读
    raises: Each change is written to the audit log.
    settles: The log is append-only.
    en:
      ask: Who, if anyone, can change or delete an audit entry once it is written?
      why: A record that its subject can edit proves nothing.
      case: someone tries to change an audit entry
      options:
        - Nobody can; entries are only added, and leave by retention alone. | Trustworthy; a wrong entry stays.
        - An administrator can delete entries, which is itself recorded. | Allows erasure; weaker as evidence.
      because: it has to hold against insiders too
    zh:
      ask: 审计记录写入之后，谁可以修改或删除？
      why: 当事人能改的记录什么也证明不了。
      case: 有人试图修改{it}
      options:
        - 任何人都不能，记录只追加，仅按保留期清除。 | 可信，但写错的记录也会留下。
        - 管理员可以删除，删除操作本身也被记录。 | 可以抹除，但证据效力较弱。
      because: 它也必须防得住内部人员

  - id: slug-follows
    topic: data
    weight: 4
    sure: true
    reach: spec
    about: slug
    with: title, name, 标题
    given: edit, rename, update, 编辑, 修改
    answered: slug + change, slug + unchanged, slug + stable, slug + immutable, slug + redirect, slug + regenerate, slug + edit, slug + update, slug + rename, slug + 修改
    raises: "The slug is made from the title.\n\nAuthors edit posts."
    settles: The slug is immutable.
    en:
      ask: When the title or name is edited later, what happens to the slug and to links that use the old one?
      why: Either published links break, or the address stops matching the title.
      case: the title behind a slug is edited
      options:
        - The slug stays as it was first made. | Links never break; it can go out of date.
        - The slug follows, and the old one redirects. | Always fits; old slugs must be kept.
      because: nothing more has to be stored
    zh:
      ask: 之后修改标题或名称时，slug 和使用旧 slug 的链接怎么处理？
      why: 要么已发布的链接失效，要么地址与标题不再一致。
      case: slug 对应的标题被修改
      options:
        - slug 保持最初生成的值。 | 链接不会失效，但可能过时。
        - slug 随之更新，旧地址重定向。 | 始终一致，但要保存旧 slug。
      because: 不需要额外存储

  - id: orphan-replies
    topic: data
    weight: 4
    reach: spec
    does: delete, remove, 删除
    about: comment, post, message, 评论, 帖子
    given: nested comment, replies to, comment reply, thread, 回复
    answered: reply + $remove, child + $remove, cascade, orphan, 回复 + $remove, 级联
    raises: Comments form a thread. Users can delete a comment.
    settles: Its replies are deleted with it.
    en:
      ask: When {a it} that has replies is deleted, what happens to those replies?
      why: Other people's words either vanish or lose their context.
      case: "{a it} with replies is deleted"
      options:
        - They stay, under a note that the original was deleted. | Keeps the discussion; needs a placeholder.
        - They are deleted with it. | Simple; others lose what they wrote.
      because: nobody can remove someone else's words
    zh:
      ask: 删除已有回复的{it}时，这些回复如何处理？
      why: 别人写的内容要么消失，要么失去上下文。
      case: 删除已有回复的{it}
      options:
        - 保留回复，并注明原文已删除。 | 讨论得以保留，但需要占位。
        - 回复一并删除。 | 简单，但别人的内容会丢失。
      because: 没有人能删掉别人写的内容
