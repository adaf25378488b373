# Choices that cost much to undo.
version: 1
concerns:
  - id: lost-update
    topic: data
    weight: 4
    decision: true
    reach: spec
    does: edit, update, modify, 编辑, 修改
    by: person
    except: $parts, profile, password, preference, email, avatar, quantity, query, search, selection, 密码
    given: member, team, collaborator, contributor, shared, multiple user, admin, 成员, 团队, 管理员, 协作
    unless: own, 自己
    answered: $concurrent, version number, etag, 版本号, two user + edit, two people + edit
    raises: In a team, users can edit a document.
    settles: Concurrent edits are detected by a version number.
    en:
      ask: When two people edit the same {it} at once, whose change wins, and what does the other see?
      why: By default the later save silently erases the earlier one.
      case: two people edit the same {it} at once
      options:
        - The later save is refused, and that person sees the newer version. | No lost work; needs a version on each.
        - The later save wins. | Simplest; edits can vanish.
      because: nobody loses work without knowing
    zh:
      ask: 两个人同时编辑同一{it}时以谁的修改为准，另一个人会看到什么？
      why: 默认情况下，后保存的会悄悄覆盖先保存的。
      case: 两个人同时编辑同一{it}
      options:
        - 拒绝后一次保存，并展示较新的版本。 | 不丢修改，但需要版本号。
        - 以后保存的为准。 | 最简单，但修改可能丢失。
      because: 没有人会在不知情时丢失修改

  - id: who-may
    topic: security
    weight: 4
    decision: true
    reach: spec
    does: delete, edit, 删除, 编辑
    by: person
    except: profile, account, password, preference, setting
    given: member, team, login, log in, sign in, authenticated, colleague, 登录, 成员, 团队
    answered: permission, unauthorized, authorization, role, admin, administrator, owner, ownership, forbidden, 403, access control, own, only the, isolation, another user, other user, single user, 权限, 角色, 管理员, 自己, 本人, their
    raises: A team member has a login, and users can delete a comment.
    settles: Only the author may do so.
    en:
      ask: Who may {verb} {a it} that someone else created, and what do the others get when they try?
      why: Left unsaid, it is whoever can reach the button or guess the id.
      case: someone tries to {verb} {a it} that is not theirs
      options:
        - Only its creator and admins may; others are refused. | Safe; an owner must be stored.
        - Every signed-in member may. | Simple; no protection from each other.
      because: it is easier to open up later than to lock down
    zh:
      ask: 谁可以{verb}别人创建的{it}，其他人尝试时得到什么结果？
      why: 不作规定，就等于任何能点到按钮或猜到 ID 的人都可以。
      case: 有人试图{verb}不属于自己的{it}
      options:
        - 只有创建者和管理员可以，其他人会被拒绝。 | 安全，但需要记录所有者。
        - 所有已登录成员都可以。 | 简单，但彼此之间没有保护。
      because: 以后放开比以后收紧容易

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

  - id: money-rounding
    topic: data
    weight: 4
    reach: spec
    decision: true
    home: design
    about: price, amount, total, 金额, 价格
    given: $money
    with: calculate, compute, sum, tax, discount, multiply, 计算, 折扣, 合计
    answered: round, rounding, cent, minor unit, decimal, integer, precision, 精度, 四舍五入, 整数, 单位
    raises: At checkout we calculate the total with tax.
    settles: Amounts are integers in cents.
    en:
      ask: In what currency and precision is the {it} held, and at which step is it rounded?
      why: Floating point and rounding in two places give totals that differ by a cent.
      case: Precision of the {it}
      options:
        - Whole minor units with a currency code, rounded once for each line. | Totals match the lines shown.
        - Exact decimals, rounded once on the total. | Least error; lines may not add up.
      because: an invoice adds up as printed
    zh:
      ask: "{it}使用什么币种、单位和精度，在哪一步取整？"
      why: 浮点数或多处取整会让合计差一分钱。
      case: "{it}的精度"
      options:
        - 以最小货币单位的整数保存，每行取整一次。 | 合计与明细一致。
        - 使用精确小数，只对合计取整。 | 误差最小，但明细相加可能不等。
      because: 账单上的数字能对得上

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

  - id: file-format-version
    topic: data
    weight: 3
    reach: spec
    decision: true
    home: design
    about: file format, on disk format, metadata file, manifest, state file, 文件格式
    with: new, introduce, define, store, write, 新增, 定义
    answered: version, versioned, forward compatible, unknown field, compatibility, migrate, migration, 版本, 兼容
    raises: We define a file format for saved layouts.
    settles: It carries a version number.
    en:
      ask: How does a reader tell which version of the {it} it has, and what does an older release do with a newer one?
      why: Files outlive the code that wrote them, and a version cannot be added backwards.
      case: Versioning of the {it}
      options:
        - It carries a version; a newer one is refused with a request to upgrade. | Never misread; blocks mixed teams.
        - Unknown fields are ignored and kept. | Mixed versions work; meanings can never change.
      because: it leaves room for any later change
    zh:
      ask: 如何识别{it}的版本，旧程序遇到新版本时怎么办？
      why: 文件比写它的代码活得久，版本号无法事后补加。
      case: "{it}的版本管理"
      options:
        - 带版本号，遇到更新的版本则拒绝并提示升级。 | 不会误读，但版本混用时受阻。
        - 忽略并保留未知字段。 | 可混用，但字段含义不能再变。
      because: 为以后的任何变更留出余地

  - id: secret-storage
    topic: security
    weight: 5
    decision: true
    home: design
    about: credential, API key, client secret, private key, refresh token, 凭证, 密钥
    with: store, persist, save, 存储, 保存, 持久化
    answered: $hidden, environment variable, env var, 0600, secure storage, 环境变量
    raises: The app stores the API key.
    settles: The API key is encrypted at rest.
    en:
      ask: What protects the stored {it} from someone who can read that file or database?
      why: Stored in plain text, it travels with every backup and bug report.
      case: Protection of the {it}
      options:
        - In the platform's secret store; the application keeps only a reference. | Safest; differs by platform.
        - Encrypted, with the key kept elsewhere. | Portable; the key must be managed.
      because: a copied file gives nothing away
    zh:
      ask: 保存的{it}靠什么防止被能读取文件或数据库的人拿到？
      why: 明文保存会随着备份和问题报告一起外泄。
      case: "{it}的保护"
      options:
        - 放在平台的密钥存储中，应用只保存引用。 | 最安全，但各平台不同。
        - 加密保存，密钥另行存放。 | 通用，但需要管理密钥。
      because: 文件被复制也不会泄密

  - id: api-versions
    topic: interfaces
    weight: 3
    reach: spec
    decision: true
    home: design
    about: public API, SDK, 开放接口
    answered: version, versioning, v1, semver, deprecate, compatibility, stable, 版本, 兼容
    raises: Partners use the public API.
    settles: Its version is in the path.
    en:
      ask: How will the {it} change later without breaking those who depend on it?
      why: The first outside caller freezes every name and default.
      case: Versioning of the {it}
      options:
        - It only ever gains optional parts; anything else is a new version. | Callers are safe; mistakes stay.
        - It is marked unstable until a stated date. | Free to fix; fewer adopt it.
      because: callers can rely on it from the start
    zh:
      ask: "{it}以后如何演进而不破坏依赖它的调用方？"
      why: 一旦有外部调用方，所有名称和默认值都被固定。
      case: "{it}的版本管理"
      options:
        - 只增加可选内容，其他变更另起版本。 | 调用方安全，但设计失误会保留。
        - 在指定日期前标记为不稳定。 | 可自由修正，但采用者更少。
      because: 调用方从一开始就能放心依赖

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
