# Sign-in, sessions, roles, tenants, secrets and privacy.
version: 1
concerns:
  - id: session-length
    topic: security
    weight: 4
    reach: spec
    needs: number
    about: session, 会话
    given: login, log in, sign in, logout, cookie, 登录
    with: login, log in, sign in, cookie, authenticated, logged in, 登录
    answered: $expiry + $duration, session + $duration, idle + $duration, inactivity + $duration, 会话 + $duration
    raises: A session starts at login.
    settles: The session expires after 12 hours.
    en:
      ask: How long does {a it} last, idle and in total, and what happens to unsaved work when it expires?
      why: Too long leaves shared machines open, and too short loses people's work.
      case: "{a it} expires"
    zh:
      ask: "{it}的空闲时长和总时长各是多久，过期时未保存的内容怎么办？"
      why: 太长会让共用设备不安全，太短会丢失用户的工作。
      case: "{it}过期"

  - id: token-lifetime
    topic: security
    weight: 4
    reach: spec
    needs: number
    about: access token, auth token, API token, bearer token, JWT, 访问令牌
    with: issue, generate, create, return, sign, 签发, 生成, 返回
    answered: $expiry + $duration, valid + $duration, token + $duration, jwt + $duration
    raises: The server issues an access token.
    settles: The access token expires after 15 minutes.
    en:
      ask: How long is {a it} valid, and what does a caller get once it has expired?
      why: A token that never expires is a permanent key for whoever finds it.
      case: "{a it} has expired"
    zh:
      ask: "{it}的有效期多长，过期后调用方得到什么？"
      why: 永不过期的令牌一旦泄漏就是永久的钥匙。
      case: "{it}已过期"

  - id: refresh-fails
    topic: failure-modes
    weight: 5
    about: token refresh, refresh token, 刷新令牌, 令牌刷新
    answered: refresh + $retry, refresh + transient, refresh + give up
    raises: The client uses the refresh token before expiry.
    settles: A failed token refresh is retried 3 times.
    en:
      ask: When a token refresh fails on a network error, how often is it retried before the user must sign in again?
      why: A network blip and a revoked grant look alike, and one of them never recovers.
      case: a token refresh fails
      options:
        - Network errors are retried with backoff; a rejected grant asks for a new sign-in at once. | Needs the two told apart.
        - Any failure asks for a new sign-in. | Simple; outages sign people out.
      because: people sign in again only when they must
    zh:
      ask: 令牌刷新失败时重试几次，何时要求用户重新登录？
      why: 网络抖动和授权被撤销看起来相似，但后者永远不会恢复。
      case: 令牌刷新失败
      options:
        - 网络错误退避重试；授权被拒则立即要求重新登录。 | 需要区分两类错误。
        - 任何失败都要求重新登录。 | 简单，但故障会让用户掉线。
      because: 只在必要时才让用户重新登录

  - id: refresh-race
    topic: complexity
    weight: 4
    about: token refresh, refresh token, 刷新令牌
    answered: $concurrent, single flight, one at a time, in progress
    raises: The client renews access with the refresh token.
    settles: Concurrent callers share one refresh.
    en:
      ask: What happens when two requests try to refresh the same token at the same time?
      why: Providers that rotate refresh tokens treat the second use as theft and revoke both.
      case: two requests refresh the same token at once
      options:
        - One refresh runs and the others wait for its result. | Needs a lock for each token.
        - Each refreshes on its own. | No lock; fails where tokens rotate.
      because: it is safe with every provider
    zh:
      ask: 两个请求同时刷新同一个令牌时会怎样？
      why: 轮换刷新令牌的服务会把第二次使用当作盗用并全部吊销。
      case: 两个请求同时刷新同一个令牌
      options:
        - 只执行一次刷新，其余请求等待其结果。 | 每个令牌需要一把锁。
        - 各自刷新。 | 无需加锁，但令牌轮换时会失败。
      because: 对任何服务方都安全

  - id: revocation
    topic: security
    weight: 4
    sure: true
    about: API key, personal access token, share link, invite link, 分享链接
    with: issue, generate, create, 生成, 创建
    answered: revoke, revocation, rotate, rotation, regenerate, disable, delete, 吊销, 撤销, 轮换
    raises: A user can create an API key.
    settles: The owner can revoke an API key.
    en:
      ask: How is a leaked {it} revoked, and how soon does it stop working?
      why: Without revocation, the only answer to a leak is to delete the account.
      case: "{a it} is revoked"
      options:
        - It stops working on the next request. | A lookup on every request.
        - It stops working when a short cache runs out. | Cheaper; a window of misuse.
      because: a leak can be closed at once
    zh:
      ask: "{it}泄漏后如何吊销，多久生效？"
      why: 不能吊销的话，泄漏后只能删除账号。
      case: "{it}被吊销"
      options:
        - 下一次请求即失效。 | 每次请求都要查询。
        - 短暂缓存过期后失效。 | 开销更小，但有被滥用的窗口。
      because: 泄漏可以立即止住

  - id: guessing
    topic: security
    weight: 5
    reach: spec
    needs: number
    sure: true
    about: password, verification code, one time code, passcode, 密码, 验证码
    with: login, log in, sign in, 登录, authenticate
    unless: hash, compare, comparing, 登录日志
    answered: lockout, lock out, locked, rate limit, throttle, failed attempt, brute force, captcha, 锁定, 限流, 次数
    raises: People log in with a password.
    settles: After 5 failed attempts the account is locked for 15 minutes.
    en:
      ask: How many wrong {them} are allowed before attempts are slowed or locked, and how does the real owner get back in?
      why: Unlimited guesses break weak secrets, and a hard lock lets anyone shut out a victim.
      case: a wrong {it} is entered again and again
    zh:
      ask: "{it}输错多少次后限制或锁定，本人如何恢复？"
      why: 不限次数会被暴力破解，一味锁定又会被人恶意利用。
      case: "{it}连续输错"

  - id: reset-link
    topic: security
    weight: 4
    needs: number
    sure: true
    reach: spec
    about: reset link, magic link, verification link, 重置链接, 验证链接
    answered: $expiry + $figure, valid + $duration, valid for + $figure
    raises: We email a reset link.
    settles: It expires after 30 minutes.
    en:
      ask: How long does {a it} stay valid, and does an earlier one still work once a new one is sent?
      why: Old mail is a way into the account for as long as the link works.
      case: "{a it} is old or already used"
    zh:
      ask: "{it}多久内有效，发出新链接后旧链接是否仍然可用？"
      why: 只要链接有效，旧邮件就是进入账号的入口。
      case: "{it}已过期或已使用"

  - id: account-linking
    topic: data
    weight: 4
    decision: true
    about: SSO, single sign on, social login, OIDC, SAML, 单点登录, 第三方登录
    answered: existing account, link, same email, provision, first login, 绑定, 关联
    raises: People can sign in with SSO.
    settles: An SSO identity is linked to the existing account after a password check.
    en:
      ask: What happens when someone signs in through {it} with the email of an existing account?
      why: Linking by email alone allows takeover, and not linking makes two accounts.
      case: a sign-in through {it} matches an existing account's email
      options:
        - The two are linked after the person proves they own the existing account. | Safe; one more step.
        - They are linked at once if the provider has verified the address. | Smooth; trusts the provider.
      because: it cannot hand an account to a stranger
    zh:
      ask: 通过{it}进入的用户与已有账号邮箱相同时怎么处理？
      why: 仅凭邮箱关联可能被盗号，不关联又会出现两个账号。
      case: "{it}的邮箱与已有账号相同"
      options:
        - 证明拥有原账号后再关联。 | 安全，但多一步。
        - 对方已验证邮箱则直接关联。 | 流畅，但依赖对方可信。
      because: 不会把账号交给陌生人

  - id: second-factor-lost
    topic: failure-modes
    weight: 4
    about: two factor, 2FA, MFA, TOTP, passkey, 双因素
    answered: recovery, backup code, lost, reset, 恢复, 备用码
    raises: Admins must use MFA.
    settles: Recovery codes are shown when MFA is set up.
    en:
      ask: How does someone who has lost their {it} device get back in?
      why: The recovery path is the weakest door, and support will improvise one.
      case: a person has lost their {it} device
      options:
        - They use a one-time recovery code given at set-up. | Self-service; codes get lost too.
        - An administrator resets it after checking who they are. | Always possible; open to persuasion.
      because: no person can be talked into it
    zh:
      ask: 用户丢失{it}设备后如何恢复访问？
      why: 恢复途径是最薄弱的入口，不规定就会被临时变通。
      case: 用户丢失{it}设备
      options:
        - 使用设置时发放的一次性恢复码。 | 可自助，但恢复码也会丢。
        - 管理员核实身份后重置。 | 总能恢复，但可能被骗。
      because: 不依赖人工判断

  - id: role-change
    topic: security
    weight: 3
    about: role, 角色
    with: assign, change, grant, revoke, remove, 分配, 修改, 授予
    given: permission, admin, 权限, 管理员
    answered: immediately, next request, take effect, existing session, active session, 立即, 生效
    raises: An admin can change a member's role.
    settles: A new role takes effect on the next request.
    en:
      ask: When someone's {it} is reduced while they are signed in, how soon do they lose access?
      why: Rights copied into a session outlive their removal.
      case: a signed-in person's {it} is reduced
      options:
        - The new rights apply from their next request. | A lookup on each request.
        - The new rights apply from their next sign-in. | Cheap; removed people keep access for a while.
      because: removal is usually urgent
    zh:
      ask: 用户在登录期间{it}被降低，多久后失去权限？
      why: 写进会话的权限在被收回后仍然有效。
      case: 已登录用户的{it}被降低
      options:
        - 从下一次请求起生效。 | 每次请求都要查询。
        - 下次登录时生效。 | 开销小，但被移除者仍能访问一段时间。
      because: 收回权限通常很紧急

  - id: last-owner
    topic: complexity
    weight: 3
    sure: true
    about: owner, admin, 所有者
    with: leave, demote, transfer, deactivate, 退出, 转让, remove
    given: team, workspace, organization, 团队, project, group, collaborator
    answered: last owner, last admin, at least one, sole, only owner, 最后一, 至少一
    raises: An owner can leave the workspace.
    settles: The last owner cannot leave.
    en:
      ask: What happens when the last {it} leaves or is removed?
      why: Nobody would be left who can manage or delete what remains.
      case: the last {it} tries to leave
      options:
        - It is refused until someone else has that role. | Never orphaned; one more step.
        - The longest-standing member takes the role. | Never blocks; may surprise them.
      because: nobody gains rights by accident
    zh:
      ask: 最后一位{it}退出或被移除时怎么办？
      why: 将没有人能管理或删除剩下的内容。
      case: 最后一位{it}要退出
      options:
        - 先指定继任者，否则拒绝。 | 不会无人管理，但多一步。
        - 由最早加入的成员接任。 | 不会阻塞，但可能出乎意料。
      because: 不会有人意外获得权限

  - id: invitation-life
    topic: data
    weight: 4
    sure: true
    reach: spec
    about: invitation, invite, 邀请
    with: $send, create, 创建, $expiry, accept, generate
    answered: $expiry + $figure, valid + $duration, never expire, not expire, valid for + $figure
    raises: An admin sends an invitation.
    settles: An invitation expires after 7 days.
    en:
      ask: How long does an unaccepted {it} stay usable, and who can withdraw it?
      why: A forgotten invitation lets someone in long after they should be.
      case: "{a it} is not accepted"
      options:
        - It expires after 7 days, and an administrator can withdraw it sooner. | Late people need a new one.
        - It stays valid until it is withdrawn. | No resending; old ones pile up.
      because: stale access closes by itself
    zh:
      ask: 未被接受的{it}多久内有效，谁可以撤回？
      why: 被遗忘的邀请会让人在很久以后仍能加入。
      case: "{it}一直未被接受"
      options:
        - 7 天后过期，管理员可提前撤回。 | 逾期需重新邀请。
        - 撤回之前一直有效。 | 无需重发，但会越积越多。
      because: 过时的入口会自动关闭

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

  - id: consent
    topic: security
    weight: 3
    reach: spec
    about: telemetry, analytics, usage tracking, 埋点
    with: collect, send, track, report, 收集, 上报
    answered: opt out, opt in, consent, anonymous, disable, 同意, 关闭, 匿名
    raises: The app sends telemetry.
    settles: People can opt out.
    en:
      ask: What exactly does the {it} send, and how does a person turn it off?
      why: Collection that people discover by themselves costs trust, and may be unlawful.
      case: a person does not want {it}
      options:
        - Nothing is sent until they agree. | Safest; less data.
        - It is sent unless they turn it off, after a clear notice. | More data; not lawful everywhere.
      because: it is acceptable everywhere
    zh:
      ask: "{it}具体上报什么，用户如何关闭？"
      why: 被用户自己发现的收集会损害信任，也可能违规。
      case: 用户不希望被{it}
      options:
        - 用户同意之前不上报。 | 最稳妥，但数据更少。
        - 明确告知后默认上报，可关闭。 | 数据更多，但并非处处合规。
      because: 在任何地区都可接受

  - id: fetching-urls
    topic: security
    weight: 4
    sure: true
    about: URL, 链接
    with: fetch, download, 抓取, 下载
    given: user provided, user supplied, paste, enter, submit, custom url, 用户输入
    answered: ssrf, allowlist, whitelist, private address, internal address, localhost, https only, 白名单, 内网
    raises: The server fetches the URL that people paste.
    settles: A URL with a private address is refused.
    en:
      ask: Which addresses may be fetched when a person supplies the URL, and what happens with an internal one or a redirect to one?
      why: The server can reach machines that the person cannot.
      case: a supplied URL leads to an internal address
      options:
        - It is refused, also after redirects. | Safe; internal use needs an exception.
        - Only listed hosts are fetched. | Tightest; the list needs upkeep.
      because: public addresses keep working
    zh:
      ask: 用户提供的链接允许访问哪些地址，指向内网或跳转到内网时怎么办？
      why: 服务端能访问到用户本不能访问的机器。
      case: 链接指向内网地址
      options:
        - 拒绝访问，跳转后同样检查。 | 安全，内部用途需单独放行。
        - 只访问白名单内的主机。 | 最严格，但名单需要维护。
      because: 公网地址不受影响

  - id: rendered-input
    topic: security
    weight: 4
    sure: true
    about: Markdown, HTML, rich text, 富文本
    with: render, preview, 渲染
    given: $screen
    answered: sanitize, sanitise, escape, xss, csp, sandbox, 转义, 过滤
    raises: The browser renders the Markdown of each comment.
    settles: The Markdown is sanitized first.
    en:
      ask: What happens to scripts, raw tags and remote images in the {it} that {feature} renders?
      why: Text from one person runs as code in another's browser.
      case: rendered {it} holds a script or raw tags
      options:
        - Only a fixed list of harmless tags is kept. | Keeps formatting; needs a sanitizer.
        - All tags are shown as text. | Safest; less formatting.
      because: it is safe and still readable
    zh:
      ask: "{feature}渲染的{it}中含有脚本、原始标签或外部图片时怎么处理？"
      why: 一个人的输入会在另一个人的浏览器里作为代码执行。
      case: "{it}中含有脚本或原始标签"
      options:
        - 只保留固定的安全标签。 | 保留格式，但需要过滤器。
        - 所有标签按文本显示。 | 最安全，但格式更少。
      because: 安全且不影响阅读

  - id: refresh-timing
    topic: failure-modes
    weight: 4
    needs: number
    about: access token, token, 令牌
    with: proactive, proactively, before expiry, before expiration, in advance, auto refresh, 提前, 自动刷新
    given: refresh, renew, 刷新
    answered: refresh + $percent + lifetime, refresh + $duration + before, renew + $duration, 刷新 + $duration
    raises: The service renews each access token proactively.
    settles: A token is refreshed 5 minutes before it expires.
    en:
      ask: How long before expiry is {a it} refreshed, and what about one whose lifetime is shorter than that?
      why: Too late and calls fail; too early and the provider is flooded.
      case: "{a it} is close to expiry"
      options:
        - It is refreshed once 80% of its lifetime has passed. | Works for any lifetime.
        - It is refreshed 5 minutes before it expires. | Simple; loops on short lifetimes.
      because: it fits short and long lifetimes alike
    zh:
      ask: "{it}在过期前多久刷新，有效期比这更短时怎么办？"
      why: 太晚调用会失败，太早会给提供方造成压力。
      case: "{it}即将过期"
      options:
        - 有效期过去 80% 时刷新。 | 适用于任意有效期。
        - 过期前 5 分钟刷新。 | 简单，但有效期很短时会反复刷新。
      because: 长短有效期都适用

  - id: sign-out-midway
    topic: failure-modes
    weight: 4
    about: logout, log out, sign out, 退出登录, 登出
    with: revoke, disconnect, clear, invalidate, terminate, 清除, 失效, 断开
    given: token, oauth, session, 令牌, 会话
    answered: in flight, ongoing, still running, active call, other session, all session, all device, 进行中, 其他会话, 所有设备, active + call, during + call
    raises: Logout must clear the token.
    settles: Requests in flight at logout are cancelled.
    en:
      ask: What happens to requests that are still running at logout, and to the same person's other sessions?
      why: Work either goes on without a right to it or is lost halfway.
      case: someone logs out while a request is running
      options:
        - Running requests finish, new ones are refused, and other sessions stay. | Nothing is cut off; access ends a little later.
        - Running requests are cancelled and every session ends. | Immediate; work may be half done.
      because: nothing is left half done
    zh:
      ask: 退出登录时，仍在执行的请求和同一个人的其他会话如何处理？
      why: 操作要么在无权的情况下继续，要么中途丢失。
      case: 请求执行期间退出登录
      options:
        - 进行中的请求继续完成，新请求被拒绝，其他会话保留。 | 不会中断操作，但权限稍晚才失效。
        - 取消进行中的请求并结束所有会话。 | 立即生效，但操作可能只完成一半。
      because: 不会留下做了一半的操作

  - id: signed-out
    topic: security
    weight: 4
    reach: spec
    about: authenticated user, logged in user, signed in user, 已登录用户
    answered: unauthenticated, not authenticated, not logged, not signed, anonymous, guest, 401, redirect, logged out, signed out, 未登录, 游客, unauthorized + $failure, unauthorized + reject, public + access, require + token
    raises: An authenticated user sees their orders.
    settles: An unauthenticated request gets a 401.
    en:
      ask: "{feature} is for signed-in people. What does someone get who is not signed in, or whose session has just expired?"
      why: Each page and endpoint will refuse in its own way, and some not at all.
      case: someone who is not signed in tries it
      options:
        - They are sent to sign in, and come back to where they were. | Smooth; the return address must be checked.
        - They get an error that says to sign in. | Simple; they find their own way back.
      because: nobody loses their place
    zh:
      ask: "{feature}面向已登录用户。未登录或会话刚过期的人会得到什么结果？"
      why: 各个页面和接口会各按各的方式拒绝，有的甚至不拒绝。
      case: 未登录的人尝试使用
      options:
        - 跳转到登录，完成后回到原处。 | 顺畅，但要校验返回地址。
        - 提示需要登录。 | 简单，但用户要自己找回原处。
      because: 用户不会丢失当前位置

  - id: password-rules
    topic: security
    weight: 4
    reach: spec
    needs: number
    about: password, 密码
    with: register, registration, sign up, signup, new password, create account, 注册, 新密码, weak
    answered: password + character, password + length, password + at least + letter, strength requirement, password + complexity, 密码 + 位, 密码 + 长度
    raises: People sign up with an email and a password.
    settles: A password has at least 12 characters.
    en:
      ask: "What must a password meet to be accepted: which minimum length, and which other rules?"
      why: Without a rule a single letter passes, and it cannot be tightened for existing accounts.
      case: a password is too weak
      options:
        - It is refused below 12 characters, or if it is a commonly used one. | Strong and simple; needs a list.
        - It is refused below 8 characters, or without a letter and a digit. | Familiar; weaker.
      because: length matters more than symbols
    zh:
      ask: 密码要满足什么条件才会被接受：最短多少位，还有哪些规则？
      why: 没有规则，一个字母也能通过，而且已有账号事后很难收紧。
      case: 密码太弱
      options:
        - 少于 12 位或属于常见密码的会被拒绝。 | 安全且简单，但需要常见密码表。
        - 少于 8 位或不同时包含字母和数字的会被拒绝。 | 常见，但较弱。
      because: 长度比符号更重要

  - id: email-taken
    topic: security
    weight: 4
    reach: spec
    about: email, 邮箱
    with: register, registration, sign up, signup, 注册
    given: password, 密码
    unless: reset, registered email
    answered: email + unique, email + uniqueness, email + $duplicate, email + already, existing email, email + taken, already registered, 邮箱 + 唯一, 已注册
    raises: People register with an email and a password.
    settles: An email address is unique.
    en:
      ask: What happens when someone registers with an email address that already has an account?
      why: A second account splits their data, and a plain refusal tells strangers who is a customer.
      case: someone registers with an email address that is taken
      options:
        - It is refused as a duplicate, with a link to sign in. | Clear; reveals that the account exists.
        - The reply is the same as for a new one, and the owner gets an email. | Reveals nothing; needs mail.
      because: people most often just forgot
    zh:
      ask: 用已有账号的邮箱注册时怎么处理？
      why: 再建一个账号会让数据分散，直接拒绝又会暴露谁是用户。
      case: 注册所用的邮箱已被占用
      options:
        - 按重复注册拒绝，并给出登录入口。 | 明确，但会暴露账号存在。
        - 答复与新注册相同，并给邮箱所有者发信。 | 不泄露信息，但需要发信。
      because: 多数情况只是用户忘了自己注册过

  - id: code-resend
    topic: security
    weight: 4
    reach: spec
    about: verification code, one time code, reset email, 验证码
    with: send, request, 发送, 获取
    answered: rate limit, cooldown, throttle, per minute, per hour, resend + $duration, 频率, 间隔, 冷却
    raises: The system sends a verification code.
    settles: There is a cooldown of a minute.
    en:
      ask: How often may someone ask for a new {it}, and what becomes of the earlier ones?
      why: Unlimited requests flood an inbox, cost money and multiply the codes that can be guessed.
      case: a new {it} is asked for again and again
      options:
        - At most once a minute, and each new one cancels the last. | Bounded; a slow message can be void on arrival.
        - At most five times an hour, and all stay valid until they expire. | Tolerates slow delivery; more are live.
      because: only one is ever valid
    zh:
      ask: 多久可以重新获取一次{it}，之前发出的如何处理？
      why: 不限次数会造成骚扰和费用，也让可被猜中的验证码成倍增加。
      case: 反复请求新的{it}
      options:
        - 每分钟最多一次，新的发出后旧的失效。 | 有上限，但延迟送达的会作废。
        - 每小时最多五次，过期前都有效。 | 容忍延迟，但同时有效的更多。
      because: 任何时候只有一个有效

  - id: password-storage
    topic: security
    weight: 4
    reach: spec
    home: design
    about: password, 密码
    with: register, registration, sign up, signup, create account, username, store, 注册, 存储
    given: database, register, registration, account, 数据库, 注册
    answered: hash, bcrypt, argon2, scrypt, plaintext, plain text, encrypt, securely, clerk, auth0, firebase, supabase, better auth, keycloak, cognito, existing auth, 哈希, 加密, 明文
    raises: An account has a username and a password.
    settles: Passwords are hashed with bcrypt.
    en:
      ask: "How are passwords stored: with which hashing algorithm, and at what cost?"
      why: A copy of the database hands over every account, here and on other sites.
      case: a password is stored
      options:
        - Only an Argon2id hash with its own salt is kept. | Current practice; needs memory for each sign-in.
        - Only a bcrypt hash is kept. | Available everywhere; ignores what is past 72 bytes.
      because: it is the hardest to crack in bulk
    zh:
      ask: 密码如何存储：使用哪种哈希算法，强度多少？
      why: 一份数据库副本就会泄露所有账号，还会殃及其他网站。
      case: 存储密码
      options:
        - 只保存加盐的 Argon2id 哈希。 | 现行做法，但每次登录要占用内存。
        - 只保存 bcrypt 哈希。 | 随处可用，但会忽略 72 字节之后的内容。
      because: 最难被批量破解
