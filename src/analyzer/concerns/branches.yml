# Subjects that open a branch of questions: tenants, offline work, personal data and screens.
version: 1
concerns:
  - id: tenant-isolation
    topic: security
    weight: 5
    reach: spec
    decision: true
    home: design
    about: tenant, 租户
    answered: isolation, isolate, row level, separate database, separate schema, scoped to, scoped by, 隔离
    raises: Each tenant has its own reports.
    settles: Tenant isolation is by row-level security.
    en:
      ask: "What keeps one {it}'s data from another's: a filter on shared tables, or separate storage?"
      why: One forgotten filter is a data breach, and changing the model later moves every row.
      case: Isolation between {them}
      options:
        - Shared tables with a tenant id, enforced by the database. | One schema to run; a noisy tenant affects others.
        - A database or schema for each tenant. | Strong walls; every migration runs many times.
      because: it is safe without multiplying operations
    zh:
      ask: 不同{it}的数据如何隔离：共享表加过滤，还是独立存储？
      why: 漏掉一个过滤条件就是数据泄漏，事后改模型要迁移全部数据。
      case: "{it}之间的隔离"
      options:
        - 共享表加租户标识，由数据库强制执行。 | 只有一套结构，但租户间会互相影响。
        - 每个租户独立的库或模式。 | 隔离强，但每次迁移要执行多遍。
      because: 既安全又不增加运维量

  - id: tenant-identity
    topic: interfaces
    weight: 4
    reach: spec
    about: tenant, 租户
    answered: tenant id, subdomain, claim, header, derived from, 租户标识, 租户 id
    raises: Requests are served for a tenant.
    settles: The tenant id is a claim in the token.
    en:
      ask: Where does a request's {it} id come from, and what happens when it names a {it} that the caller is not in?
      why: An id taken from the request on trust lets anyone read anyone's data.
      case: a request names another {it}
      options:
        - It is answered as not found; the id comes from the caller's credentials. | Reveals nothing; switching needs a new credential.
        - It is refused as forbidden after a membership check. | Clear; confirms that the tenant exists.
      because: the caller cannot choose it
    zh:
      ask: 请求的{it}标识从哪里来，指向调用方不属于的{it}时怎么办？
      why: 轻信请求里的标识，任何人都能读到别人的数据。
      case: 请求指向其他{it}
      options:
        - 按不存在处理，标识取自调用方的凭证。 | 不泄漏信息，切换需换凭证。
        - 校验成员关系后按无权限拒绝。 | 提示明确，但暴露了租户存在。
      because: 调用方无法自行指定

  - id: cross-tenant
    topic: security
    weight: 3
    reach: spec
    needs: who
    about: tenant, 租户
    answered: cross tenant, across tenant, super admin, support staff, impersonate, impersonation, 跨租户
    raises: Data belongs to a tenant.
    settles: Support staff have audited cross-tenant access.
    en:
      ask: Who, such as support staff, may see across {them}, and how is that recorded?
      why: Someone will need to, and an unplanned back door has no audit.
      case: someone needs access across {them}
    zh:
      ask: 谁（例如客服）可以跨{it}查看数据，如何留痕？
      why: 这种需求迟早出现，临时开的后门没有审计。
      case: 有人需要跨{it}访问

  - id: tenant-migration
    topic: operations
    weight: 3
    reach: spec
    about: tenant, 租户
    given: migration, schema, 迁移
    answered: default tenant, each tenant + migration, per tenant + migration, backfill, 默认租户
    raises: The schema gains a tenant column.
    settles: Existing rows go to a default tenant.
    en:
      ask: Which {it} do existing records go to, and what happens when a migration succeeds for only some {them}?
      why: Rows with no tenant are visible to all or to none.
      case: Migration across {them}
    zh:
      ask: 已有数据归到哪个{it}，迁移只对部分{it}成功时怎么办？
      why: 没有归属的数据要么人人可见，要么无人可见。
      case: 跨{it}迁移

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

  - id: personal-retention
    topic: security
    weight: 4
    reach: spec
    needs: number
    about: personal data, personal information, PII, GDPR, 个人信息, 隐私
    answered: $retention, erasure, right to be forgotten, never store, not store, redact, 删除
    raises: The form collects personal data.
    settles: Retention is 24 months.
    en:
      ask: How long does {feature} keep personal data, and what is erased, backups included, when someone asks?
      why: Data kept with no end is a legal duty that nobody has planned for.
      case: a person asks for their data to be erased
    zh:
      ask: "{feature}保留个人信息多久，用户要求删除时（含备份）删除哪些？"
      why: 无限期保留是一项没人规划过的法律责任。
      case: 用户要求删除个人信息

  - id: audit-trail
    topic: security
    weight: 1
    reach: spec
    needs: list
    about: admin, administrator, 管理员
    with: delete, suspend, override, impersonate, grant, ban, 删除, 封禁, 授予
    answered: audit, history, logged, log, 审计, 日志
    raises: An admin can suspend any account.
    settles: Each such action goes to the audit log.
    en:
      ask: Which actions by {a it} are recorded, with what detail, and who can read that record?
      why: After a dispute, nobody could say who did what.
      case: "{a it} acts on someone else's data"
      options:
        - Who, what, when and the old value are recorded where they cannot be edited. | Answers disputes; more storage.
        - It appears in the ordinary logs. | No new work; short-lived.
      because: it cannot be reconstructed afterwards
    zh:
      ask: "{it}的哪些操作需要留痕，记录哪些内容，谁可以查看？"
      why: 出现争议时无法说清谁做了什么。
      case: "{it}操作他人的数据"
      options:
        - 记录操作人、内容、时间和原值，且不可修改。 | 可追溯，但占用存储。
        - 只写入普通日志。 | 无额外工作，但保留时间短。
      because: 事后无法补记

  - id: personal-encryption
    topic: security
    weight: 3
    reach: spec
    needs: list
    home: design
    about: personal data, sensitive data, health record, card number, id number, 个人信息, 敏感数据, 身份证
    with: $store, collect, 收集
    answered: $hidden, tokenize
    raises: We store the card number.
    settles: The card number is encrypted.
    en:
      ask: Which fields of the {it} are encrypted or masked, and who can see them in full?
      why: Adding encryption later means rewriting every stored row.
      case: Protection of {it}
    zh:
      ask: "{it}中哪些字段要加密或脱敏，谁能看到完整内容？"
      why: 事后再加密需要重写所有已存数据。
      case: "{it}的保护"

  - id: sensitive-logs
    topic: security
    weight: 4
    reach: spec
    about: request body, argument, header, payload, prompt, query string, 请求体, 参数
    with: log, logged, logging, record, capture, 日志, 记录
    answered: $hidden, sensitive, pii, secret, 敏感
    raises: Each request body is logged.
    settles: Sensitive fields are redacted first.
    en:
      ask: When a recorded {it} holds a password, token or personal data, what is masked before it is stored?
      why: Logs are read by more people, and kept longer, than the data they copy.
      case: a recorded {it} holds sensitive data
      options:
        - Only listed fields are recorded; the rest is masked. | Safe by default; less to debug with.
        - Known secret fields are masked; the rest is recorded. | More detail; new secrets slip through.
      because: an unknown field cannot leak
    zh:
      ask: 被记录的{it}含有密码、令牌或个人信息时，落盘前如何脱敏？
      why: 日志的读者更多，保存也更久。
      case: 被记录的{it}含有敏感数据
      options:
        - 只记录列明的字段，其余脱敏。 | 默认安全，但排查信息少。
        - 已知敏感字段脱敏，其余照常记录。 | 信息更全，但新的敏感字段会漏掉。
      because: 未知字段不会泄漏

  - id: empty-state
    topic: experience
    weight: 2
    reach: spec
    does: $show
    many: true
    except: $parts, cart item, line item, menu item, user
    with: all, list, grid, table, history, 列表
    given: $screen
    answered: empty, no result, no data, no item, nothing to, there are no, there is no, has no, have no, when no, if no, with no, zero, 空状态, 为空, 暂无, 没有, 无数据
    raises: The dashboard must list all projects.
    settles: With no projects, an empty state offers to create one.
    en:
      ask: What is shown when there are no {them} yet?
      why: It is the first thing that every new user sees, and a blank area looks broken.
      case: there are no {them}
      options:
        - A short message says so and offers the next step. | Guides people; needs wording.
        - The section is hidden. | Tidy; people may not find the feature.
      because: it tells people what to do
    zh:
      ask: 还没有任何内容时，{it}显示什么？
      why: 这是每个新用户最先看到的状态，一片空白看起来像出错了。
      case: "{it}没有内容"
      options:
        - 显示简短说明和下一步操作。 | 有引导，但需要文案。
        - 隐藏该区域。 | 整洁，但用户可能发现不了这个功能。
      because: 用户知道接下来该做什么

  - id: load-error
    topic: experience
    weight: 3
    reach: spec
    about: dashboard, page, screen, panel, view, 页面
    with: load, fetch, retrieve, 加载, 获取
    given: api, backend, server, endpoint, network, 接口, 后端
    unless: crawl, crawler, scrape
    answered: loading state, loading indicator, while loading, spinner, skeleton, error state, error message, $outage, toast, 加载中, 错误提示, loading, load + $failure, fetch + $failure
    raises: The dashboard must fetch its figures from the API.
    settles: While loading, a spinner is shown.
    en:
      ask: What does the {it} show while its data is loading, and when loading fails?
      why: A failed load that looks like an empty result gets believed.
      case: the data for the {it} fails to load
      options:
        - An error with a retry takes the place of the part that failed. | The rest stays usable.
        - The last known data is shown, marked with its age. | Still useful; needs a cache.
      because: nobody mistakes it for real data
    zh:
      ask: "{it}在数据加载中和加载失败时分别显示什么？"
      why: 加载失败若看起来像没有数据，用户会信以为真。
      case: "{it}的数据加载失败"
      options:
        - 在失败的区域显示错误和重试入口。 | 其余部分仍可用。
        - 显示上次的数据并注明时间。 | 仍有参考价值，但需要缓存。
      because: 不会被误认为真实数据

  - id: denial-wording
    topic: experience
    weight: 2
    reach: spec
    about: permission, 权限
    with: lack, without, require, need, 没有, 需要
    given: $screen
    answered: hidden, hide, disabled, denied, message, 403, 隐藏, 禁用, 提示
    raises: The Export button needs a permission.
    settles: Without it the button is disabled, with a message.
    en:
      ask: "What does a person without the {it} see: is the control hidden, disabled or refused, and in what words?"
      why: People who cannot tell why something is missing write to support.
      case: a person lacks the {it}
      options:
        - The control is disabled and says whom to ask. | Discoverable; reveals the feature.
        - The control is hidden. | Clean; confusing when others have it.
      because: they can help themselves
    zh:
      ask: 没有{it}的用户看到什么：入口是隐藏、禁用还是点击后拒绝，提示怎么写？
      why: 用户不知道为什么用不了，就会去找客服。
      case: 用户没有{it}
      options:
        - 入口禁用，并说明该找谁申请。 | 容易发现，但暴露了功能。
        - 隐藏入口。 | 界面干净，但别人有时会困惑。
      because: 用户可以自己解决

  - id: keyboard
    topic: experience
    weight: 3
    reach: spec
    about: drag and drop, 拖拽, 拖放
    answered: keyboard, screen reader, aria, accessibility, accessible, wcag, focus, escape, touch, 键盘, 无障碍
    raises: Cards are reordered by drag and drop.
    settles: The keyboard can also move them.
    en:
      ask: How does someone with only a keyboard, a screen reader or a touch screen use the {it} in {feature}?
      why: Added afterwards, it usually means rebuilding the control.
      case: a person cannot use a mouse
      options:
        - Every action has a labelled control that the keyboard can reach. | A little more design.
        - It needs a mouse in this release. | Quicker; shuts some people out.
      because: it also serves touch screens and tests
    zh:
      ask: 只用键盘、读屏软件或触屏的用户如何使用{feature}中的{it}？
      why: 事后再补通常要重做整个控件。
      case: 用户无法使用鼠标
      options:
        - 每个操作都有带标签且键盘可达的控件。 | 设计工作略多。
        - 本期只支持鼠标。 | 更快，但会把部分人挡在外面。
      because: 同时也方便触屏和测试

  - id: translation
    topic: experience
    weight: 2
    reach: spec
    about: translation, locale, localization, i18n, 多语言, 国际化
    given: english, chinese, french, german, spanish, i18n, locale, 中文, 英文
    unless: compiler, instruction, upload, document
    answered: fallback, fall back, default language, default locale, missing, 默认语言, 缺失
    raises: The page follows the user's locale.
    settles: A missing string falls back to English.
    en:
      ask: What is shown when a text has no translation in the person's language, and how is that language chosen?
      why: Raw keys appear on screen whenever a release is ahead of its translators.
      case: a text has no translation
      options:
        - The default language's text is shown. | Always readable; mixed languages.
        - The build fails until it is translated. | Never mixed; releases wait.
      because: releases are not held up
    zh:
      ask: 某条文案没有对应语言的翻译时显示什么，语言如何确定？
      why: 发版快于翻译时，界面上就会露出原始的键名。
      case: 文案缺少翻译
      options:
        - 显示默认语言的文案。 | 总能看懂，但语言混杂。
        - 补齐翻译前构建失败。 | 不会混杂，但发布要等。
      because: 不会拖延发布
