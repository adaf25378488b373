# Lists of terms that several concerns share. A concern names one as `$name`.
version: 1
lists:
  failure: fail, failure, error, unavailable, unreachable, outage, is down, timeout, time out, offline, cannot, unable, 失败, 不可用, 超时, 故障, 异常, 宕机, 错误, 无法
  outage: fail, failure, unavailable, unreachable, not available, outage, is down, timeout, time out, degrade, fall back, fallback, 失败, 不可用, 超时, 故障, 宕机, 降级
  limit: limit, maximum, max, cap, at most, up to, exceed, no more than, quota, bounded, larger than, truncate, 上限, 最大, 最多, 限制, 超过, 截断
  retry: retry, backoff, back off, try again, reattempt, redeliver, 重试, 退避
  duplicate: duplicate, idempotent, idempotency, deduplicate, dedupe, deduplication, twice, exactly once, at most once, already exist, no-op, 重复, 幂等, 去重, 已存在
  concurrent: concurrent, concurrently, concurrency, simultaneous, simultaneously, at the same time, race, lock, mutex, conflict, optimistic, last write, serialize, atomic, atomically, 并发, 同时, 冲突, 锁, 原子
  access: permission, authorize, authorized, authorization, unauthorized, role, admin, administrator, owner, forbidden, 403, access control, api key, authenticated, authentication, 权限, 角色, 管理员, 授权, 鉴权, 认证
  invalid: invalid, malformed, corrupt, corrupted, unparseable, reject, validate, validation, parse error, not valid, 无效, 非法, 校验, 损坏, 格式错误, 拒绝
  absent: missing, absent, not found, not exist, no longer exist, unset, omitted, not set, not present, not provided, 404, 不存在, 缺失, 未找到, 未设置, 缺少
  expiry: expire, expiry, expiration, ttl, lifetime, valid for, time to live, 过期, 有效期, 失效
  retention: retention, retain, kept for, purge, prune, clean up, cleanup, deleted after, rotate, rotation, expire, ttl, evict, 保留, 清理, 过期, 归档
  hidden: redact, redaction, mask, encrypt, encryption, keyring, keychain, vault, secret manager, never log, not log, not be logged, never be logged, hash, sanitize, 脱敏, 加密, 掩码, 哈希
  paging: paginate, pagination, page size, cursor, offset, per page, limit, first page, next page, virtualize, 分页, 每页
  undo: undo, restore, recover, rollback, roll back, revert, backup, trash, soft delete, irreversible, permanent, permanently, 撤销, 恢复, 回滚, 备份, 回收站, 软删除
  remove: delete, deletion, remove, removal, purge, 删除, 移除
  change: update, edit, change, modify, save, write, rename, 修改, 更新, 编辑, 保存, 写入
  create: create, add, submit, register, generate, save, 创建, 新增, 提交, 添加, 注册
  store: store, persist, save, record, keep, write, 存储, 保存, 持久化, 记录
  send: send, sent, deliver, notify, emit, publish, push, 发送, 推送, 通知, 投递
  call: call, request, query, fetch, send, connect, use, through, via, from, retrieve, 调用, 请求, 通过, 使用, 连接
  people: user, customer, admin, administrator, member, operator, visitor, 用户, 客户, 管理员
  screen: ui, screen, button, click, dialog, modal, dashboard, frontend, browser, sidebar, tap, 界面, 页面, 按钮, 点击, 前端
  cli: cli, command line, terminal, stdout, stderr, subcommand, 命令行, 终端
  web: http, endpoint, rest api, api, route, 接口
  ai: llm, language model, prompt, embedding, inference, openai, anthropic, claude, gpt, 大模型, 提示词, 向量
  auth: oauth, login, log in, sign in, authentication, authenticate, jwt, bearer, sso, 登录, 认证
  money: payment, checkout, invoice, billing, price, refund, purchase, 支付, 付款, 价格, 结算, 退款
  shop: cart, checkout, payment, shipping, sku, customer, 购物车, 支付, 商品, 下单
  record: record, account, project, workspace, document, profile, comment, template, folder, organization, group, product, 记录, 账户, 项目, 文档, 商品
  order: order by, ordered by, sort, sorted, in order, newest first, oldest first, chronological, alphabetical, descending, ascending, rank, relevance, 排序, 顺序, 倒序
  show: display, show, list, render, present, view, browse, see, 显示, 展示, 列出, 查看
  items: item, result, entry, record, order, product, task, project, message, comment, post, photo, file, document, expense, user, member, account, transaction, event, session, notification, album, note, job, report, ticket, invoice, booking, article, review, conversation, customer, template, contact, server, log, todo, habit, recipe, book, video, issue, application, course, device, group, team, subscriber, payment, 列表
  noticed: log, warn, warning, report, metric, count, counter, summary, notify, message, notice, silent, silently, error, diagnostic, display, show, print, inform, reason, 日志, 警告, 提示, 静默, 记录
  number: $count, $size, $duration, $percent
  storage: database, db, sqlite, postgres, postgresql, mysql, redis, localstorage, local storage, sessionstorage, indexeddb, cookie, file, disk, in memory, table, bucket, json, config, server, backend, browser, device, locally, userdefaults, keychain, 数据库, 本地, 文件, 服务端, 浏览器
  parts: detail, statistic, stat, option, error, warning, field, value, change, indicator, button, icon, state, status, content, information, setting, step, instruction, control, color, label, name, title, count, total, metric, chart, section, tab, column, data, filter, suggestion, update, action, link, time, date, number, element, component, style, mode, level, type, flag, key, id, path, line, command, test, request, response, connection, feedback, text, view, page, form, summary, configuration, config, input, output, 信息, 详情, 状态, 数据, 内容, 配置, 设置, 按钮, 字段, 页面
  entered: expense, habit, task, todo, note, event, contact, recipe, post, entry, product, project, customer, ticket, listing, album, reminder, goal, budget, bookmark, course, invoice, 任务, 商品, 项目, 笔记, 日程, 联系人
