# What the system does to things. Each is raised by an operation.
version: 1
concerns:
  - id: cache-staleness
    topic: scale
    weight: 4
    reach: spec
    does: cache, 缓存
    except: icon, image
    answered: invalidate, invalidation, $expiry, stale, refresh, evict, cache + clear, cache + $duration, 刷新, 清除
    raises: The service must cache exchange rates.
    settles: Cached rates expire after an hour.
    en:
      ask: How stale may the cached {them} get, and what triggers a refresh when the source changes?
      why: Without a rule, people act on old data and nobody can say for how long.
      case: the source of the cached {them} changes
      options:
        - The cache is cleared on each change. | Always fresh; every writer must know of it.
        - Entries expire after a set time. | Simple; stale until then.
      because: people see their own changes at once
    zh:
      ask: 缓存的{it}最多可以过时多久，源数据变化后靠什么刷新？
      why: 没有规则，用户会依据旧数据行事，也没人说得清会持续多久。
      case: 已缓存的{it}在源头发生变化
      options:
        - 每次变更时清除缓存。 | 始终最新，但每个写入方都要知道它。
        - 缓存在固定时间后过期。 | 简单，但过期前是旧数据。
      because: 用户能立即看到自己的修改

  - id: kept-how-long
    topic: data
    weight: 4
    reach: spec
    needs: number
    does: store, persist, record, save, retain, keep, maintain, log, 保存, 存储, 记录, 持久化
    by: system
    about: history, audit log, audit trail, audit event, activity, recording, snapshot, transcript, conversation, chat message, security event, authentication event, submission, 历史, 审计日志, 快照, 对话
    except: git history, commit history, browser history
    unless: session, memory
    answered: $retention, indefinitely, forever, history + $limit, most recent + $count, last + $count, 永久
    raises: The service must store chat transcripts.
    settles: Transcripts are deleted after 30 days.
    en:
      ask: How long does the system keep the {them}, and what removes old entries?
      why: What is only ever added fills the disk, slows queries and holds personal data for ever.
      case: the stored {it} gets old
      options:
        - They are deleted after 90 days. | Bounded; old cases cannot be looked into.
        - They are kept until a person deletes them. | Nothing is lost; storage grows.
      because: growth has a limit from the first day
    zh:
      ask: "{it}保留多久，旧的由什么来清理？"
      why: 只增不减的数据会占满磁盘、拖慢查询，并永久留存个人信息。
      case: 保存的{it}越积越多
      options:
        - 90 天后删除。 | 有上限，但无法追查更早的情况。
        - 一直保留，直到有人删除。 | 不丢数据，但存储持续增长。
      because: 从第一天起增长就有上限

  - id: notify-channel
    topic: experience
    weight: 4
    reach: spec
    does: notify, alert, remind, 通知, 提醒
    about: $people, owner, author, assignee, manager, participant, team, reviewer, winner
    unless: $failure, invalid, command, cli
    answered: email, push, toast, banner, in app, sms, slack, webhook, dialog, modal, badge, sound, tray, telegram, stderr, terminal, 邮件, 短信, 站内, 推送, 弹窗
    raises: The system must notify the assignee.
    settles: Notifications go by email.
    en:
      ask: Through which channel does the system {verb} the {it}, and what if they are not there at that moment?
      why: A toast, an email and a push message are three different builds.
      case: the {it} is away when there is something to tell them
      options:
        - It is shown in the product, and waits there until it is read. | No outside service; seen late.
        - It is sent by email as well. | Reaches everyone; needs a sender and an opt-out.
      because: it needs nothing outside the product
    zh:
      ask: 通过什么渠道{verb}{it}，对方当时不在线怎么办？
      why: 页面提示、邮件和推送是三种不同的实现。
      case: 需要通知时{it}不在线
      options:
        - 在产品内显示，读过之前一直保留。 | 不依赖外部服务，但可能很晚才看到。
        - 同时发送邮件。 | 都能送达，但需要发信服务和退订。
      because: 不依赖产品之外的任何东西

  - id: fetch-fails
    topic: failure-modes
    weight: 4
    does: fetch, download, pull, scrape, 拉取, 获取, 下载, 抓取
    by: system
    with: from, api, remote, external, server, backend, download, scrape, 远程, 接口, 外部, 下载, 抓取, 拉取
    unless: localstorage, local storage, cache, database
    answered: $failure, $retry, fall back, fallback, 降级
    raises: The app must fetch exchange rates from the bank.
    settles: If fetching fails, the last rates are used.
    en:
      ask: When fetching the {them} fails or takes too long, what is used or shown instead?
      why: Only the success is described, so a failure will hang the caller or pass for an empty result.
      case: the {them} cannot be fetched
      options:
        - The operation fails after a time limit, with the cause and a way to retry. | Honest; nothing works meanwhile.
        - The last good copy is used and marked as old. | Keeps working; needs a stored copy.
      because: old data is never mistaken for current
    zh:
      ask: 获取{it}失败或迟迟没有返回时，改用或显示什么？
      why: 规格只写了成功的情形，失败会让调用方卡住，或被当成空结果。
      case: 获取{it}失败
      options:
        - 到时限后失败，给出原因并允许重试。 | 明确，但期间不可用。
        - 使用上次成功的结果并标明已过时。 | 保持可用，但需要保存副本。
      because: 旧数据不会被误当成最新的

  - id: save-fails
    topic: failure-modes
    weight: 3
    does: save, persist, 保存
    about: change, edit, arrangement, draft, position, progress, 修改, 草稿
    given: $screen
    answered: $failure, $retry, quota
    raises: The screen must save the new arrangement.
    settles: If saving fails, the old arrangement comes back.
    en:
      ask: When the {it} cannot be saved, what is the person told, and what do they see afterwards?
      why: The screen shows a change that is gone after the next reload.
      case: the {it} cannot be saved
      options:
        - An error is shown, and the previous state comes back. | Screen and storage agree; the change must be redone.
        - The change stays on screen, marked as unsaved, and is retried. | Nothing to redo; needs a pending state.
      because: what is shown is always what is stored
    zh:
      ask: "{it}保存失败时如何提示，之后界面显示什么？"
      why: 界面上的修改会在下次刷新后消失。
      case: "{it}保存失败"
      options:
        - 提示错误并恢复到之前的状态。 | 界面与存储一致，但需要重做。
        - 保留修改并标为未保存，随后重试。 | 无需重做，但需要等待状态。
      because: 显示的内容始终与存储一致

  - id: check-fails
    topic: failure-modes
    weight: 4
    does: validate, verify, 校验, 验证
    by: system
    about: installation, checksum, signature, integrity, connection, path, credential, certificate, version, configuration, config, license, 签名, 连接, 配置, hash
    unless: test, suite, ci, harness, benchmark, 测试
    answered: invalid, malformed, reject, refuse, warn, warning, deny, block, prevent, mismatch, abort, 400, 401, 403, $failure, 无效, 拒绝, 不通过, 提示, not a valid, not valid, raise, before continuing
    raises: The installer must verify the checksum.
    settles: On a checksum mismatch it stops.
    en:
      ask: "What happens when the check of the {it} finds a problem: is the operation refused, or does it go on with a warning?"
      why: A check with no stated outcome ends up as a log line that nobody reads.
      case: the check of the {it} finds a problem
      options:
        - It is refused with the reason, and nothing changes. | Safe; blocks until mended.
        - It goes on with a warning. | Never blocks; bad data gets in.
      because: a fault is caught where it is cheapest to mend
    zh:
      ask: "{it}校验不通过时，是拒绝操作，还是警告后继续？"
      why: 没有写明后果的校验，最后只会变成一行没人看的日志。
      case: "{it}校验不通过"
      options:
        - 拒绝并说明原因，不产生任何改动。 | 安全，但修正前无法继续。
        - 给出警告后继续。 | 不会阻塞，但错误数据会进入系统。
      because: 问题在最容易修正的地方被发现

  - id: detection-unsure
    topic: complexity
    weight: 4
    does: detect, infer, guess, recognize, auto detect, 识别, 检测, 推断
    about: language, format, file type, content type, platform, encoding, category, intent, shell, framework, locale, time zone, timezone, currency, delimiter, package manager, operating system, location, 语言, 格式, 类型, 平台, 编码, 意图
    answered: override, manual, manually, ambiguous, fall back, fallback, unknown, default, cannot, unsupported, unrecognized, explicit, fail, 手动, 默认, 未知, 无法, 失败
    raises: The tool must detect the file encoding.
    settles: An unknown encoding falls back to UTF-8.
    en:
      ask: When the {it} cannot be detected, or is detected wrongly, what applies and how does a person correct it?
      why: Every detection is wrong for someone, and they are stuck unless there is a way round.
      case: the {it} cannot be detected
      options:
        - A default applies, and the person can set it explicitly. | Always works; the default may be wrong.
        - The operation stops and asks for it. | Never wrong; one more step.
      because: the common case needs no input
    zh:
      ask: 无法识别{it}或识别错误时以什么为准，用户如何纠正？
      why: 自动识别总有出错的时候，没有纠正途径用户就会卡住。
      case: 无法识别{it}
      options:
        - 使用默认值，用户可以手动指定。 | 始终可用，但默认值可能不对。
        - 停止并请用户指定。 | 不会出错，但多一步操作。
      because: 常见情况无需任何输入

  - id: cut-where
    topic: experience
    weight: 3
    needs: number
    does: truncate, 截断
    answered: $number, tooltip, ellipsis, expand, width, overflow, limit, 省略号, 展开, 宽度
    raises: The log must truncate the output.
    settles: Output is truncated at 4 KB.
    en:
      ask: At what length is the {it} cut, and how does someone get at the rest?
      why: Each place will cut at its own length, and the part that mattered may be lost.
      case: the {it} is cut short
    zh:
      ask: "{it}在多长时截断，被截掉的内容如何查看？"
      why: 各处会按各自的长度截断，关键内容可能因此丢失。
      case: "{it}被截断"

  - id: limit-value
    topic: scale
    weight: 4
    needs: number
    does: limit, cap, throttle, rate limit, 限制
    about: size, length, rate, request, attempt, depth, count, concurrency, duration, frequency, usage, connection, upload, result, 大小, 长度, 频率, 次数, 数量, 并发
    answered: $number, within + limit
    raises: The API must limit the context size.
    settles: The context size is at most 8 KB.
    en:
      ask: What is the limit on the {it}, and what happens to whatever goes beyond it?
      why: The spec asks for a limit and gives no number, so no test can check it.
      case: the limit on the {it} is reached
    zh:
      ask: "{it}的上限是多少，超出的部分如何处理？"
      why: 规格要求设限却没有给出数值，因此无法测试。
      case: "{it}达到上限"

  - id: formula
    topic: complexity
    weight: 4
    needs: list
    does: calculate, compute, estimate, 计算
    about: score, rating, ranking, progress, streak, cost, fee, estimate, confidence, priority, similarity, risk, trend, accuracy, reward, point, 分数, 得分, 评分, 进度, 费用, 成本, 积分
    answered: formula, divided, sum of, weighted, weight, average, multiply, multiplied, ratio, based on, using, computed as, calculated as, cosine, 公式, 除以, 加权, 之和, 根据, 基于
    raises: The app must calculate a health score.
    settles: The score is the average of the last ten checks.
    en:
      ask: By what formula is the {it} calculated, and what is it when there is no data yet?
      why: Two implementations will give different numbers, and both will look right.
      case: the {it} is calculated
    zh:
      ask: "{it}按什么公式计算，还没有数据时取什么值？"
      why: 两种实现会算出不同的数，而且看起来都对。
      case: 计算{it}

  - id: overwrite
    topic: failure-modes
    weight: 4
    reach: spec
    does: generate, create, write, copy, scaffold, 生成, 写入, 复制
    about: file, directory, folder, 文件, 目录
    except: test file, temp file, temporary file, temporary directory, log file, lock file, 临时文件, 日志文件
    answered: overwrite, overwritten, already exist, existing file, exists, force, idempotent, skip, marker, unique, timestamp, collision, replace, refresh, 覆盖, 已存在
    raises: The command must generate a config file.
    settles: An existing file is never overwritten.
    en:
      ask: What happens when the {it} to be written already exists, perhaps with someone's own edits in it?
      why: Overwriting loses their work, and skipping leaves it out of date.
      case: the {it} already exists
      options:
        - It is left alone and reported, unless the person forces it. | No lost edits; one more flag.
        - It is replaced. | Always current; edits are lost.
      because: nothing is destroyed by default
    zh:
      ask: 要写入的{it}已经存在，甚至被人修改过时怎么处理？
      why: 覆盖会丢失别人的修改，跳过又会让它过时。
      case: "{it}已经存在"
      options:
        - 保持不动并给出提示，除非用户强制覆盖。 | 不丢修改，但多一个选项。
        - 直接替换。 | 始终最新，但修改会丢失。
      because: 默认不破坏任何内容

  - id: input-malformed
    topic: failure-modes
    weight: 4
    reach: spec
    does: parse, deserialize, decode, 解析
    about: file, log, JSON, yaml, csv, manifest, response, document, payload, feed, config, configuration, frontmatter, output, message, 文件, 响应, 日志, 文档, 配置
    answered: invalid, malformed, corrupt, corrupted, unparseable, unreadable, parse + $failure, syntax error, 格式错误, 损坏, 无效, 解析 + 失败
    raises: The tool must parse the manifest.
    settles: A malformed manifest stops the run.
    en:
      ask: "What happens when the {it} is malformed or only partly readable: does everything stop, or is the bad part skipped?"
      why: One damaged input will crash the run, or vanish without a trace.
      case: the {it} is malformed
      options:
        - It stops with an error that says where the fault is. | Nothing partial is used; one fault blocks all.
        - The bad part is skipped and reported. | Keeps going; results are incomplete.
      because: incomplete results are never taken for whole
    zh:
      ask: "{it}格式错误或只能读出一部分时，是整体停止，还是跳过有问题的部分？"
      why: 一份损坏的输入会让整个流程崩溃，或者无声无息地丢失。
      case: "{it}格式错误"
      options:
        - 停止并指出出错的位置。 | 不会使用残缺数据，但一处错误会挡住全部。
        - 跳过有问题的部分并报告。 | 可以继续，但结果不完整。
      because: 残缺的结果不会被当成完整的

  - id: merge-conflict
    topic: data
    weight: 4
    reach: spec
    does: merge, 合并
    many: true
    except: change, branch, request, pr, cell
    answered: conflict, precedence, override, overwrite, win, priority, prefer, union, newer, 冲突, 优先, 覆盖, 并集
    raises: The importer must merge contacts from both sources.
    settles: On a conflict the newer contact wins.
    en:
      ask: When the {them} to be merged disagree on the same value, which one wins?
      why: Whichever is read last will win by accident, and the other is lost.
      case: the {them} to be merged disagree
      options:
        - The newer value wins. | Automatic; the older is lost.
        - The merge stops and a person chooses. | Nothing is lost; needs attention.
      because: it needs nobody to step in
    zh:
      ask: 要合并的{it}对同一项取值不同时，以哪个为准？
      why: 最后读到的那个会碰巧胜出，另一个就此丢失。
      case: 要合并的{it}互相冲突
      options:
        - 以较新的值为准。 | 自动完成，但旧值丢失。
        - 停止合并，由人来选择。 | 不丢数据，但需要人工介入。
      because: 不需要人工介入

  - id: same-thing
    topic: data
    weight: 4
    needs: list
    does: deduplicate, dedupe, de duplicate
    many: true
    answered: same, identical, key, hash, id, by name, by url, equal
    raises: The feed must deduplicate articles.
    settles: Articles with the same link are one.
    en:
      ask: What makes two {them} the same, and which of them is kept?
      why: Too strict a rule lets duplicates through, and too loose a one drops real data.
      case: two {them} look alike
    zh:
      ask: 怎样算两个{it}重复，保留哪一个？
      why: 规则太严会漏掉重复项，太松会误删真实数据。
      case: 两个{it}很相似

  - id: how-often
    topic: scale
    weight: 4
    needs: number
    does: refresh, poll, sync, synchronize, 刷新, 同步, 轮询
    except: token, credential, session, 令牌
    with: automatically, periodically, background, poll, 自动, 定时, 轮询
    unless: when, after, whenever, 时, 后
    answered: $duration, interval, hourly, daily, 间隔
    raises: The widget must automatically refresh prices.
    settles: Prices are refreshed every 5 minutes.
    en:
      ask: How often does the system {verb} the {them}, and how far behind may it get in between?
      why: The interval decides both the load and how current things look, and nobody has chosen it.
      case: the system is due to {verb} the {them}
    zh:
      ask: 多久{verb}一次{it}，两次之间允许过时多久？
      why: 间隔同时决定负载和时效，而目前没有人定过。
      case: 定时{verb}{it}

  - id: what-is-sensitive
    topic: security
    weight: 4
    needs: list
    does: mask, redact, scrub, 脱敏, 遮盖
    about: sensitive data, sensitive information, sensitive field, sensitive value, pii, personal data, 敏感信息, 敏感数据, 敏感字段
    answered: password, token, api key, email, phone, authorization, allowlist, 密码, 手机号
    raises: Logs must redact sensitive data.
    settles: Passwords and tokens are redacted.
    en:
      ask: Which fields or patterns count as {them} here, and what happens to a secret in a field that is not on that list?
      why: Whatever the list forgets is leaked in full.
      case: a secret is in an unexpected field
      options:
        - Only fields that are known to be safe are let through. | Fails safe; hides useful detail.
        - Known secret names and patterns are hidden. | More detail; a new one leaks.
      because: a forgotten field leaks nothing
    zh:
      ask: 哪些字段或模式算作{it}，清单之外的字段里出现密钥怎么办？
      why: 清单漏掉的内容会被完整泄露。
      case: 密钥出现在意料之外的字段中
      options:
        - 只放行已知安全的字段。 | 出错也安全，但会隐藏有用信息。
        - 隐藏已知的密钥名称和模式。 | 信息更多，但新字段会泄露。
      because: 漏掉的字段不会造成泄露

  - id: whose-key
    topic: security
    weight: 4
    decision: true
    reach: spec
    does: encrypt, 加密
    except: password, traffic, communication, connection, 密码
    unless: tls, https, transit
    answered: keychain, keyring, keystore, kms, vault, master key, encryption key, derive, key rotation, dpapi, data protection, 密钥
    raises: The app must encrypt the notes.
    settles: The encryption key is in the keychain.
    en:
      ask: Where is the key that encrypts the {them} kept, and what happens when it is lost or has to be replaced?
      why: A key stored beside the data protects nothing, and a lost one loses everything.
      case: the key for the {them} is lost or replaced
      options:
        - It is in the secret store of the platform, and data is encrypted again when it changes. | Standard; depends on that store.
        - It is derived from a password that the person holds. | Nobody else can read it; no recovery.
      because: it can be replaced without losing data
    zh:
      ask: 加密{it}的密钥保存在哪里，丢失或需要更换时怎么办？
      why: 和数据放在一起的密钥形同虚设，丢了则数据全失。
      case: "{it}的密钥丢失或更换"
      options:
        - 存放在平台的密钥库中，更换时重新加密数据。 | 通行做法，但依赖该密钥库。
        - 由用户掌握的口令派生。 | 他人无法读取，但无法找回。
      because: 更换密钥不会丢失数据

  - id: ranked-by
    topic: complexity
    weight: 4
    needs: list
    does: rank, recommend, suggest, prioritize, 推荐
    by: system
    many: true
    about: $items, candidate, match, content, recipe, 商品, 内容
    answered: tie, score, based on, by, relevance, similarity, weight, criteria, 根据, 基于, 权重
    raises: The home page must recommend products.
    settles: Products are ranked by sales.
    en:
      ask: By what rule does the system {verb} the {them}, and what breaks a tie?
      why: The order is the feature, and each implementer will invent their own.
      case: two {them} are equally good
    zh:
      ask: 按什么规则{verb}{it}，并列时如何取舍？
      why: 排序本身就是功能，而每个实现者都会自定一套。
      case: 两个{it}并列

  - id: storage-choice
    topic: architecture
    weight: 4
    decision: true
    reach: spec
    does: store, persist, save, remember, 保存, 记住, 持久化
    about: history, preference, draft, bookmark, progress, favorite, layout, choice, selection, arrangement, high score, cart, 偏好, 草稿, 收藏, 进度, 布局
    given: account, login, sign in, server, backend, 账号, 登录, 服务端
    answered: $storage
    raises: After login, the app must remember the layout.
    settles: The layout is kept in local storage.
    en:
      ask: Where is the saved {it} kept, and does it follow a person to another device or stay on one?
      why: It decides whether accounts and a server are needed, and data is hard to move later.
      case: the {it} is saved
      options:
        - It stays on the device. | No server; lost with the device.
        - It is stored with the account on the server. | Follows the person; needs sign-in and an API.
      because: it is the smaller design
    zh:
      ask: "{it}保存在哪里，换设备后是否跟随用户？"
      why: 这决定了是否需要账号和服务端，数据以后也很难迁移。
      case: 保存{it}
      options:
        - 只保存在本机。 | 无需服务端，但随设备丢失。
        - 随账号保存在服务端。 | 跟随用户，但需要登录和接口。
      because: 这是更小的方案

  - id: restored-stale
    topic: failure-modes
    weight: 3
    does: restore, 恢复
    by: system
    about: state, session, tab, selection, layout, configuration, preference, setting, 会话, 布局, 设置, 历史
    with: restart, startup, launch, reload, reopen, saved, persisted, stored, 启动, 刷新
    answered: $invalid, $absent, stale, fall back, fallback, $failure
    raises: On restart the app must restore the open tabs.
    settles: A tab whose file is missing is skipped.
    en:
      ask: What happens when the saved {it} is damaged, or refers to something that no longer exists?
      why: State from an older release or another day can stop the product from starting.
      case: the saved {it} is no longer valid
      options:
        - What is no longer valid is dropped, and the default takes its place. | Always starts; a setting can vanish quietly.
        - The person is told and chooses. | Nothing vanishes; interrupts the start.
      because: a start never fails on old state
    zh:
      ask: 保存的{it}已损坏，或指向的内容已不存在时怎么处理？
      why: 旧版本或很久以前留下的状态可能导致无法启动。
      case: 保存的{it}不再有效
      options:
        - 丢弃无效部分，改用默认值。 | 总能启动，但设置可能悄悄丢失。
        - 告知用户并由其选择。 | 不会丢失，但会打断启动。
      because: 旧状态不会导致启动失败

  - id: no-equivalent
    topic: complexity
    weight: 4
    reach: spec
    does: convert, translate, transform, 转换
    about: document, file, markdown, HTML, schema, representation, request, message, config, configuration, query, 文档, 文件, 请求
    answered: unsupported, not supported, unknown, unrecognized, equivalent, lossless, lossy, fall back, fallback, convert + $failure, 不支持, 无法转换
    raises: The tool must convert the document to PDF.
    settles: Unsupported elements are listed in a warning.
    en:
      ask: What happens to a part of the {it} that has no equivalent in the target form?
      why: It is dropped without a word, and the result looks complete.
      case: a part of the {it} cannot be converted
      options:
        - The conversion fails and names that part. | Nothing is lost quietly; one part blocks all.
        - It is left out, with a warning. | Always gives a result; may be incomplete.
      because: a result can always be trusted
    zh:
      ask: "{it}中在目标形式里没有对应物的部分如何处理？"
      why: 它会被悄悄丢弃，而结果看起来是完整的。
      case: "{it}中有内容无法转换"
      options:
        - 转换失败并指出该部分。 | 不会悄悄丢失，但一处会挡住全部。
        - 略过并给出警告。 | 总有结果，但可能不完整。
      because: 得到的结果总是可信的

  - id: never-released
    topic: failure-modes
    weight: 4
    does: acquire, take, hold, obtain, claim
    about: lock, lease, mutex
    answered: $expiry, stale, timeout, crash, finally, heartbeat, release + $failure, advisory, cancel
    raises: The job must acquire a lock first.
    settles: A stale lock expires after a minute.
    en:
      ask: When whoever holds the {it} crashes or hangs, what releases it, and after how long?
      why: Everyone else waits for ever, until a person clears it by hand.
      case: the holder of the {it} crashes
      options:
        - It expires unless its holder renews it. | Heals alone; a slow holder can lose it.
        - It is tied to the process, and goes when that ends. | No timers; does not help with a hang.
      because: it covers hangs as well as crashes
    zh:
      ask: 持有{it}的一方崩溃或卡住时由什么来释放，多久之后释放？
      why: 其他人会一直等待，直到有人手动清理。
      case: "{it}的持有方崩溃"
      options:
        - 不续期就自动过期。 | 可自愈，但较慢的持有方可能失去它。
        - 与进程绑定，进程结束即释放。 | 无需计时，但对卡住无效。
      because: 卡住和崩溃都能覆盖

  - id: id-collides
    topic: data
    weight: 3
    does: generate, derive, 生成
    about: slug, short link, short URL, filename, file name, username, order number, invoice number, 短链, 文件名, 订单号, 编号
    answered: unique, uuid, collision, collide, $duplicate, suffix, conflict, timestamp, 唯一, 冲突, 时间戳
    raises: The system must generate a slug from the title.
    settles: A slug that collides gets a suffix.
    en:
      ask: What does a generated {it} look like, and what happens when it comes out the same as an existing one?
      why: A clash overwrites or exposes another record, and the form is fixed once links exist.
      case: a generated {it} is already in use
      options:
        - Another is generated, and a unique index is the judge. | Always succeeds; one more query.
        - The request is refused. | Simple; the caller must try again.
      because: people never see the clash
    zh:
      ask: 生成的{it}是什么格式，与已有的重复时怎么处理？
      why: 冲突会覆盖或暴露别的记录，而一旦有了链接，格式就改不了。
      case: 生成的{it}已被使用
      options:
        - 重新生成，以唯一索引为准。 | 总能成功，但多一次查询。
        - 拒绝请求。 | 简单，但调用方需重试。
      because: 用户不会察觉冲突

  - id: shown-time
    topic: experience
    weight: 3
    reach: spec
    does: $show
    about: timestamp, due date, start time, creation date, creation time, 时间戳, 创建时间
    answered: time zone, timezone, utc, local time, locale, iso, relative, ago, yyyy, 时区, 相对时间, 格式
    raises: Each row must show a timestamp.
    settles: Times are in the local time zone.
    en:
      ask: In which time zone and format is the {it} shown?
      why: The server, the device and the reader can each be in another zone.
      case: the {it} is shown
      options:
        - In the zone and format of the reader. | Natural; two people see different times.
        - In UTC, marked as such. | The same for all; people must convert.
      because: nobody has to convert
    zh:
      ask: "{it}按哪个时区、什么格式显示？"
      why: 服务器、设备和读者可能处在不同的时区。
      case: 显示{it}
      options:
        - 按读者的时区和格式。 | 自然，但不同的人看到的时间不同。
        - 按 UTC 并注明。 | 人人一致，但需要换算。
      because: 没有人需要换算

  - id: silent-skip
    topic: operations
    weight: 4
    home: behaviour
    does: skip, discard, drop, decline, 跳过, 丢弃
    by: system
    about: $items, row, line, request, packet, frame, update, change, injection, 消息, 事件, 记录, 文件, 请求
    answered: $noticed
    raises: The importer must skip rows without an email.
    settles: Skipped rows are listed in the summary.
    en:
      ask: "When the system has to {verb} {a it}, how does anyone find out: a log line, a metric or a message?"
      why: What is left out silently looks the same as a bug, and nobody can tell how often it happens.
      case: the system has to {verb} {a it}
      options:
        - Each case is logged with its reason, and counted. | Can be traced; some noise.
        - Nothing is reported. | Quiet; cannot be diagnosed.
      because: the first support question will be why
    zh:
      ask: 系统{verb}{it}时，如何让人知道：日志、指标还是提示？
      why: 悄悄略过的内容和故障看起来一样，也没人知道发生得多频繁。
      case: 系统{verb}{it}
      options:
        - 逐条记录原因并计数。 | 可追查，但有一些噪音。
        - 不作任何报告。 | 安静，但无法诊断。
      because: 用户首先会问的就是为什么

  - id: install-fails
    topic: failure-modes
    weight: 4
    reach: spec
    does: install, upgrade, 安装
    answered: interrupt, partial, partially, rollback, roll back, resume, atomic, atomically, idempotent, re run, rerun, install + $failure, installation + $failure, 中断, 回滚, 安装 + 失败
    raises: The script must install the runtime.
    settles: A failed install is rolled back.
    en:
      ask: When installing the {it} fails halfway, what is left on the machine, and what does a second run do?
      why: A half-finished install can leave neither the old nor the new one working.
      case: installing the {it} fails halfway
      options:
        - What was there before stays in use, and a second run starts afresh. | Always usable; needs a staging place.
        - Finished steps stay, and a second run goes on from there. | Less to redo; broken until then.
      because: nothing is ever half in place
    zh:
      ask: 安装{it}中途失败会在机器上留下什么，再次运行会怎样？
      why: 装到一半可能导致新旧版本都不可用。
      case: 安装{it}中途失败
      options:
        - 原有内容继续可用，再次运行从头开始。 | 始终可用，但需要暂存位置。
        - 保留已完成的步骤，再次运行接着做。 | 重做更少，但在此之前不可用。
      because: 不会出现只装了一半的状态

  - id: sign-in-method
    topic: security
    weight: 5
    decision: true
    reach: spec
    does: authenticate, 认证
    many: true
    about: $people
    answered: password, oauth, sso, oidc, saml, magic link, jwt, api key, token, passkey, ldap, existing auth, wallet, 密码, 令牌
    raises: The portal must authenticate users.
    settles: They sign in through SSO.
    en:
      ask: "How do {them} prove who they are: with a password of their own, or through an outside provider?"
      why: It decides what is stored, which recovery flows exist and who is trusted.
      case: "{them} sign in"
      options:
        - Through an existing identity provider. | No passwords to guard; depends on it.
        - With an email address and a password. | Self-contained; needs reset and lockout flows.
      because: there are no passwords to leak
    zh:
      ask: "{it}如何证明身份：使用自己的密码，还是通过外部身份提供方？"
      why: 这决定了要保存什么、需要哪些找回流程，以及信任谁。
      case: "{it}登录"
      options:
        - 通过现有的身份提供方。 | 无需保管密码，但依赖对方。
        - 使用邮箱和密码。 | 自成一体，但需要重置和锁定流程。
      because: 没有可泄露的密码

  - id: wait-bound
    topic: failure-modes
    weight: 4
    does: wait for, await, 等待
    by: system
    except: confirmation, input, user, approval, 确认, 输入
    answered: timeout, time out, $duration, deadline, bounded, budget, cancel, 超时
    raises: The client must wait for the handshake.
    settles: The handshake times out after 5 seconds.
    en:
      ask: How long does the system wait for the {it}, and what happens if it never comes?
      why: A wait with no end blocks everything behind it.
      case: the {it} never comes
      options:
        - After a time limit the operation fails and says what it waited for. | Bounded; needs a number.
        - After a time limit it goes on without. | Never blocks; may act too early.
      because: a hang becomes an error that someone can read
    zh:
      ask: 等待{it}最多等多久，一直等不到怎么办？
      why: 没有尽头的等待会挡住后面的一切。
      case: 一直等不到{it}
      options:
        - 到时限后失败，并说明在等什么。 | 有界，但需要定一个数值。
        - 到时限后不再等待，继续执行。 | 不会阻塞，但可能过早执行。
      because: 卡住会变成看得懂的错误

  - id: send-fails
    topic: failure-modes
    weight: 4
    does: send, deliver, 发送, 推送
    by: system
    about: email, sms, push notification, email notification, email confirmation, verification code, receipt, reminder, webhook, 邮件, 短信, 验证码
    answered: bounce, $retry, resend, undeliverable, $outage
    raises: The shop must send a confirmation email.
    settles: An email that fails is retried.
    en:
      ask: When the {it} cannot be sent, what happens to the action behind it, and is it retried?
      why: People believe that it arrived, and nobody finds out otherwise.
      case: the {it} cannot be sent
      options:
        - The action stands, and sending is retried in the background. | No extra step; needs a queue.
        - The action fails as well, and the person is told. | Simple; they must try again.
      because: delivery outages are usually short
    zh:
      ask: "{it}发送失败时，触发它的操作如何处理，是否重试？"
      why: 用户以为已经送达，也没有人会发现并非如此。
      case: "{it}发送失败"
      options:
        - 操作照常生效，在后台重试发送。 | 无需额外操作，但需要队列。
        - 操作一并失败，并告知用户。 | 简单，但需要重做。
      because: 发送故障通常很短暂

  - id: expires-when
    topic: data
    weight: 4
    reach: spec
    needs: number
    does: expire
    answered: $expiry + $duration, valid + $duration
    raises: The service must expire links.
    settles: A link expires after 30 days.
    en:
      ask: How long after it was made does {a it} expire by default, and what does someone get who uses it later?
      why: The lifetime is a trade between safety and nuisance that each implementer will make differently.
      case: "{a it} is used after it has expired"
    zh:
      ask: "{it}默认多久之后过期，过期后再使用会得到什么结果？"
      why: 有效期是安全与便利之间的取舍，每个实现者都会定得不一样。
      case: "{it}过期后被使用"

  - id: old-secret
    topic: security
    weight: 4
    reach: spec
    does: regenerate, rotate, 重新生成, 轮换
    about: secret, key, credential, 密钥
    answered: old secret, old key, previous secret, previous key, old credential, grace period, overlap, invalidate, stop working, 旧密钥, 失效
    raises: An admin can rotate the signing key.
    settles: The old key works for one more day.
    en:
      ask: After the {it} is replaced, how long does the old one still work?
      why: Ending it at once breaks every client, and never ending it defeats the purpose.
      case: the {it} has been replaced
      options:
        - The old one stops working at once. | Right after a leak; clients fail until they are updated.
        - The old one works for 24 more hours. | No outage; two are valid for a while.
      because: the usual reason to replace one is a leak
    zh:
      ask: 更换{it}之后，旧的还能用多久？
      why: 立即失效会中断所有调用方，永不失效则失去了更换的意义。
      case: "{it}已被更换"
      options:
        - 旧的立即失效。 | 适合泄露场景，但调用方更新前会失败。
        - 旧的再保留 24 小时。 | 不中断，但一段时间内两个都有效。
      because: 更换通常是因为泄露

  - id: scan-links
    topic: complexity
    weight: 4
    reach: spec
    about: directory, folder, file tree, 目录, 文件夹
    with: scan, traverse, traversal, walk, recursively, 扫描, 遍历, 递归
    answered: symlink, symbolic link, junction, unreadable, permission denied, permission error, inaccessible, 符号链接, 软链接, 无权限
    raises: The tool scans a directory.
    settles: It follows no symlink.
    en:
      ask: When the scan of {a it} meets a symbolic link, or an entry that it cannot read, what does it do?
      why: Links lead to loops and double counts, and one locked file can end the whole run.
      case: the scan meets a symbolic link or an unreadable entry
      options:
        - It skips the entry, goes on and lists what it skipped. | Always finishes; the result can be incomplete.
        - It stops with an error that names the entry. | Never incomplete; one file blocks it.
      because: most of the result is still of use
    zh:
      ask: 扫描{it}时遇到符号链接或无法读取的条目，怎么处理？
      why: 链接会导致循环和重复统计，一个被锁的文件可能中断整次扫描。
      case: 扫描遇到符号链接或无法读取的条目
      options:
        - 跳过并继续，最后列出被跳过的条目。 | 总能完成，但结果可能不全。
        - 报错停止，并指明该条目。 | 结果不会残缺，但一个文件就能挡住。
      because: 大部分结果仍然有用
