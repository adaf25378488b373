# What people do to things. Each is raised by an operation.
version: 1
concerns:
  - id: delete-undo
    topic: data
    weight: 4
    does: delete, 删除
    by: person
    except: $parts, item
    answered: $undo, confirm, confirmation, archive, 确认
    raises: Users can delete a recipe.
    settles: A deleted recipe can be restored from the trash.
    en:
      ask: "When someone deletes {a it} by mistake, what protects them: a confirmation, or a way to get it back?"
      why: A slip is permanent unless this is designed in, and it is hard to add later.
      case: "{a it} is deleted by mistake"
      options:
        - The deletion has to be confirmed, and is then final. | Simple; a hasty click still loses it.
        - It can be restored for 30 days, then it is purged. | Forgiving; every query must leave deleted ones out.
      because: it needs no second state in storage
    zh:
      ask: 用户误删{it}时靠什么补救：删除前确认，还是事后可以恢复？
      why: 不事先设计，误操作就无法挽回，事后也很难补。
      case: "{it}被误删"
      options:
        - 删除前需要确认，确认后不可恢复。 | 简单，但误点仍会丢失。
        - 30 天内可以恢复，之后彻底清除。 | 容错，但所有查询都要排除已删除项。
      because: 存储中不需要多一种状态

  - id: delete-dependants
    topic: data
    weight: 4
    does: delete, remove, 删除
    about: account, user, project, workspace, folder, organization, group, team, product, category, tag, label, template, album, list, board, collection, role, customer, course, channel, playlist, 用户, 账户, 项目, 分类, 标签, 角色, 商品, 分组, 模板, 部门
    unless: mock, 模拟
    answered: cascade, orphan, in use, associated, related, referenced, reference, its content, along with, and all, and its, all its, 级联, 关联, 引用, 一并
    raises: An admin can delete a category.
    settles: A category that is in use cannot be deleted.
    en:
      ask: When {a it} is deleted, what happens to the things that belong to it or refer to it?
      why: They are left pointing at nothing, or vanish without anyone meaning it.
      case: "{a it} that is still in use is deleted"
      options:
        - The deletion is refused while anything depends on it. | Nothing is lost; people must clear it first.
        - What belongs to it is deleted with it, after a warning. | One step; much can go at once.
      because: no data disappears as a side effect
    zh:
      ask: 删除{it}时，属于它或引用它的内容如何处理？
      why: 这些内容要么指向不存在的对象，要么被意外删除。
      case: 删除仍在使用的{it}
      options:
        - 只要仍有依赖就拒绝删除。 | 不丢数据，但需要先清理。
        - 提示后连同所属内容一起删除。 | 一步完成，但一次可能删掉很多。
      because: 不会有数据被连带删除

  - id: name-clash
    topic: data
    weight: 4
    does: create, rename, register, add, save, 创建, 新建, 重命名
    except: file, field, column, option, flag, method, test, account, record, entry, section, row, path, profile, account, user
    with: name, rename, 名称, 命名
    unless: test
    answered: unique, uniqueness, $duplicate, collision, conflict, same name, taken, 唯一, 重名
    raises: Users can create a playlist with a name.
    settles: Playlist names are unique.
    en:
      ask: What happens when {a it} is given a name that another one already has?
      why: Look-ups by name become ambiguous, and uniqueness is hard to add once duplicates exist.
      case: the name of {a it} is already taken
      options:
        - It is refused; names are unique, ignoring letter case. | Clear references; people must pick another.
        - It is allowed; each is known by its id. | No friction; lists can confuse.
      because: a name then always means one thing
    zh:
      ask: "{it}的名称与已有的重复时怎么处理？"
      why: 按名称查找会产生歧义，出现重名之后就很难再加唯一约束。
      case: "{it}的名称已被占用"
      options:
        - 拒绝；名称唯一且不区分大小写。 | 引用明确，但需要另取名称。
        - 允许；各自以 ID 区分。 | 没有阻碍，但列表中容易混淆。
      because: 一个名称只对应一个对象

  - id: text-limits
    topic: data
    weight: 3
    reach: spec
    needs: number
    does: enter, submit, write, post, send, add, type, input, accept, 输入, 提交, 发送, 填写
    about: comment, note, description, text, title, question, prompt, review, feedback, inquiry, bio, caption, chat message, text message, 评论, 备注, 描述, 文本, 问题
    given: $people
    answered: character, length, too long, long + $limit, $size + $limit, 字符, 长度, 字数, extremely long, very long, excessively long, long + input
    raises: A user can post a comment.
    settles: A comment has 1 to 500 characters.
    en:
      ask: How long may {a it} be, and what happens to an empty or longer one?
      why: Without a bound, storage, layout and cost are all set by the most extreme input.
      case: "{a it} is empty or too long"
      options:
        - It is refused with a message that states the limit, and the text is kept for editing. | Nothing is lost; needs a number.
        - It is cut to the limit and accepted. | No error; the end is lost.
      because: people decide what to cut
    zh:
      ask: "{it}最长可以多长，为空或超长时怎么处理？"
      why: 没有上限，存储、排版和成本都取决于最极端的输入。
      case: "{it}为空或超长"
      options:
        - 拒绝并提示上限，保留已输入的内容。 | 不丢内容，但需要定一个数值。
        - 截断到上限后接受。 | 不报错，但末尾会丢失。
      because: 由用户决定删减哪些内容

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

  - id: list-order
    topic: experience
    weight: 2
    reach: spec
    does: $show
    many: true
    about: $items
    except: cart item
    with: all, list, grid, table, browse, 列表
    unless: cart
    answered: $order, reorder, newest, oldest, most recent, top + $count, 最新, 最近
    raises: The page must list all invoices.
    settles: Invoices are sorted by date.
    en:
      ask: In what order are the {them} shown?
      why: Without a rule they come in storage order, which shifts and differs between clients.
      case: the {them} are listed
      options:
        - The newest comes first. | Recent work is on top; places shift.
        - They are sorted by name. | Stable places; new ones are harder to spot.
      because: people mostly look for the latest
    zh:
      ask: "{it}按什么顺序排列？"
      why: 没有规则就只能按存储顺序，既不稳定，各端也不一致。
      case: 展示{it}
      options:
        - 最新的排在最前。 | 近期内容在最上面，但位置会变。
        - 按名称排序。 | 位置稳定，但新内容不易发现。
      because: 用户多半在找最新的内容

  - id: list-size
    topic: scale
    weight: 3
    reach: spec
    does: $show, return, 返回
    many: true
    about: $items
    except: cart item, line item, menu item
    with: all, list, grid, table, history, 列表
    given: $web, dashboard, admin, 后台
    unless: cli, command, cart
    answered: $paging, infinite scroll, virtual, lazy, load more, scroll, most recent, top + $count, $limit + $count, 滚动, 最近, 最多, 虚拟
    raises: The dashboard must list all orders.
    settles: Orders come 50 per page.
    en:
      ask: When there are thousands of {them}, how many are loaded at once, and how does someone reach the rest?
      why: An unbounded list works in the demo and stalls on real data, and paging changes the interface.
      case: there are thousands of {them}
      options:
        - They come in pages of 50. | Bounded work; clients must page.
        - All are loaded, and their number is capped. | Simple; needs a cap.
      because: the cost of a request stays flat
    zh:
      ask: "{it}有成千上万条时一次加载多少，其余的如何查看？"
      why: 不设上限的列表演示时正常，真实数据下会卡住，而分页会改变接口。
      case: "{it}有成千上万条"
      options:
        - 每页 50 条分页加载。 | 开销有界，但客户端需要分页。
        - 全部加载，并限制总数。 | 简单，但需要上限。
      because: 每次请求的开销保持稳定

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

  - id: search-matching
    topic: interfaces
    weight: 4
    reach: spec
    does: search, search for, 搜索
    by: person
    except: query, term, keyword, bar, box, codebase, code, web, internet, documentation, text, content
    unless: vector, semantic, embedding, 语义
    answered: case insensitive, case sensitive, substring, prefix, fuzzy, exact match, full text, partial match, partial, bm25, regex, 模糊, 大小写, 全文, 包含
    raises: Users can search contacts by name.
    settles: Search is case-insensitive and matches a substring.
    en:
      ask: "When someone searches {them}, what counts as a match: part of a word, other letter case, a typo?"
      why: Each choice needs a different index, and people notice the difference at once.
      case: someone searches {them}
      options:
        - Any part of the text matches, ignoring letter case. | Predictable; slow on large data.
        - Whole words match, ranked by relevance. | Scales; misses fragments.
      because: it is what people expect from a search box
    zh:
      ask: 搜索{it}时怎样算匹配：部分包含、忽略大小写，还是容许错字？
      why: 不同的做法需要不同的索引，用户也会立刻察觉差别。
      case: 用户搜索{it}
      options:
        - 包含即匹配，不区分大小写。 | 可预期，但数据量大时较慢。
        - 按整词匹配并按相关度排序。 | 可扩展，但搜不到片段。
      because: 符合用户对搜索框的预期

  - id: filters-together
    topic: interfaces
    weight: 3
    reach: spec
    does: filter, 筛选
    by: person
    many: true
    with: and, or, 和
    given: $screen
    unless: index, query
    answered: combine, combination, multiple filter, and logic, intersect, intersection, all selected, both filter, together, simultaneously, 组合, 同时, 交集
    raises: On the screen, users can filter tasks by status and owner.
    settles: Filters combine, and all must match.
    en:
      ask: When someone filters {them} by several things at once, must all of them match, or any one?
      why: Both readings are common, and they return different results.
      case: several filters on {them} are set
      options:
        - All filters must match; several values in one filter mean any of them. | The usual rule; needs explaining once.
        - Only one filter applies at a time. | Simplest; less precise.
      because: it is how most lists behave
    zh:
      ask: 同时按多个条件筛选{it}时，是全部满足还是满足其一？
      why: 两种理解都很常见，结果却不同。
      case: 同时设置了多个{it}筛选条件
      options:
        - 各条件须同时满足，同一条件的多个取值满足其一即可。 | 通行做法，需要说明一次。
        - 同一时间只有一个条件生效。 | 最简单，但不够精确。
      because: 与多数列表的行为一致

  - id: export-format
    topic: interfaces
    weight: 4
    reach: spec
    does: export, download, 导出
    by: person
    about: $items, data, history, list, statistic, 数据, 记录, 报表
    except: file, photo, document
    answered: csv, json, pdf, excel, xlsx, xml, markdown, zip, yaml, html, png, geojson
    raises: Users can export their transactions.
    settles: The export is a CSV file.
    en:
      ask: In which format can people {verb} the {them}, and with which fields?
      why: The file becomes a contract as soon as someone builds on it.
      case: someone wants to {verb} the {them}
      options:
        - CSV with the columns that are shown on screen. | Opens anywhere; flat.
        - JSON with every field. | Complete and can be imported again; less readable.
      because: most people open it in a spreadsheet
    zh:
      ask: "{it}以什么格式{verb}，包含哪些字段？"
      why: 一旦有人依赖这个文件，它就成了对外约定。
      case: 用户{verb}{it}
      options:
        - CSV，列与界面上显示的一致。 | 通用，但只能是扁平结构。
        - JSON，包含全部字段。 | 完整且可再导入，但不易阅读。
      because: 多数人会用表格软件打开

  - id: share-revocation
    topic: security
    weight: 4
    reach: spec
    does: share, 分享
    by: person
    except: url, link, page
    answered: revoke, unshare, stop sharing, remove access, $expiry, share sheet, social media, 撤销, 取消分享
    raises: Users can share a board with colleagues.
    settles: The owner can revoke access.
    en:
      ask: Once someone has shared {a it}, how do they take that back, and what can the other side do until then?
      why: Access that cannot be withdrawn is a leak waiting to happen.
      case: the sharing of {a it} has to end
      options:
        - The owner can revoke it at any time; until then others can only view. | Safe default; needs a list of shares.
        - It ends by itself after a set time. | No upkeep; cannot be stopped early.
      because: a mistake can be undone at once
    zh:
      ask: 分享{it}之后如何收回，收回之前对方能做什么？
      why: 收不回的访问权限迟早会造成泄露。
      case: 需要停止分享{it}
      options:
        - 所有者可随时撤销，此前对方只能查看。 | 默认安全，但需要分享列表。
        - 到期后自动失效。 | 无需维护，但不能提前终止。
      because: 分享错了可以立即撤回

  - id: change-after-submit
    topic: data
    weight: 2
    reach: spec
    does: submit, place, post, cast, 提交
    by: person
    about: order, application, review, vote, bid, wager, bet, answer, claim, rating, entry, submission, proposal, comment, 订单, 申请, 评价, 投票
    answered: edit, withdraw, withdrawn, cancel, amend, modify, immutable, irreversible, final, refund, resubmit, 修改, 撤回, 取消, 撤销
    raises: Users can submit an application.
    settles: It can be withdrawn until review starts.
    en:
      ask: Once someone has sent in {a it}, until when can they change or withdraw it?
      why: People make mistakes at once, and without a rule support has to mend them by hand.
      case: someone wants to change {a it} after sending it
      options:
        - It can be changed or withdrawn until it is acted on. | Forgiving; needs a clear cut-off.
        - It is final, and the person is told so first. | Simple; mistakes need support.
      because: most mistakes are noticed within minutes
    zh:
      ask: 提交{it}之后，到什么时候为止还能修改或撤回？
      why: 用户很快就会发现填错，没有规则就只能靠人工处理。
      case: 用户想修改已提交的{it}
      options:
        - 在被处理之前都可以修改或撤回。 | 容错，但需要明确的截止点。
        - 提交后不可更改，并事先告知。 | 简单，但出错需要人工处理。
      because: 多数错误几分钟内就会被发现

  - id: assignee-leaves
    topic: data
    weight: 3
    reach: spec
    does: assign, 分配, 指派
    about: task, ticket, issue, lead, case, conversation, 任务, 工单
    given: $people
    answered: reassign, unassign, deactivate, leave + team, 重新分配, 离职, 停用
    raises: A manager must assign tickets to a member.
    settles: Tickets of a deactivated member become unassigned.
    en:
      ask: What happens to {a it} whose assignee leaves or is deactivated?
      why: It stays with someone who will never see it.
      case: the assignee of {a it} leaves
      options:
        - It becomes unassigned, and its creator is told. | Nothing is forgotten; someone must pick it up.
        - The person cannot be removed until it is reassigned. | Always owned; slows offboarding.
      because: offboarding is never blocked
    zh:
      ask: 负责人离开或被停用后，分配给他的{it}怎么办？
      why: 它会一直挂在一个不再查看的人名下。
      case: "{it}的负责人离开"
      options:
        - 变为未分配，并通知创建者。 | 不会被遗忘，但需要有人接手。
        - 重新分配之前不能移除该成员。 | 始终有人负责，但会拖慢离职流程。
      because: 不会阻塞人员变动

  - id: cancel-window
    topic: data
    weight: 4
    does: cancel, 取消
    about: order, booking, appointment, reservation, registration, 订单, 预约, 报名
    answered: before, until, only, within, deadline, refund, release, 之前, 仅, 退款, 释放
    raises: Users can cancel a booking.
    settles: A booking can be cancelled until a day before.
    en:
      ask: Until when can {a it} be cancelled, and what is given back or released then?
      why: Late cancellations collide with work that has already begun.
      case: "{a it} is cancelled late"
      options:
        - It can be cancelled until fulfilment starts, and everything held is released. | A clear line; needs that state.
        - It can be cancelled at any time, and staff settle the rest. | Flexible; manual work.
      because: the rule can be enforced by the system
    zh:
      ask: "{it}到什么时候为止可以取消，取消后退还或释放什么？"
      why: 太晚的取消会与已经开始的处理冲突。
      case: "{it}很晚才被取消"
      options:
        - 开始履约之前都可取消，并释放所有占用。 | 界限清楚，但需要该状态。
        - 随时可取消，其余由人工处理。 | 灵活，但有人工成本。
      because: 规则可以由系统执行

  - id: archived-where
    topic: data
    weight: 3
    does: archive, 归档
    by: person
    answered: unarchive, restore, hidden, hide, read only, exclude, no longer, 恢复, 隐藏, 只读
    raises: Users can archive a project.
    settles: An archived project is hidden and can be restored.
    en:
      ask: Where does an archived {it} still appear, and how is it brought back?
      why: Searches, counts and links will each treat it in their own way.
      case: "{a it} is archived"
      options:
        - It is read-only, hidden from lists and search, and can be restored. | Reversible; every query needs the filter.
        - It is read-only for good, and stays visible with a mark. | Simple; lists grow.
      because: archiving stays safe to try
    zh:
      ask: 归档后的{it}还会出现在哪里，如何恢复？
      why: 搜索、统计和链接会各按各的方式处理它。
      case: "{it}被归档"
      options:
        - 只读，不出现在列表和搜索中，可以恢复。 | 可逆，但所有查询都要过滤。
        - 永久只读，带标记继续显示。 | 简单，但列表会越来越长。
      because: 用户可以放心归档

  - id: suspended-sessions
    topic: security
    weight: 4
    reach: spec
    does: deactivate, suspend, ban, disable, block, 禁用, 停用, 封禁
    about: user, account, member, 用户, 账号, 账户
    given: login, log in, sign in, 登录
    answered: invalidate, revoke, active session, existing session, next request, logged out, 失效, 下线
    raises: After login, an admin can suspend a user.
    settles: Suspension invalidates every session.
    en:
      ask: When {a it} is blocked or deactivated, how soon do the sessions and tokens that it already has stop working?
      why: A check at sign-in alone leaves the person inside until their token runs out.
      case: "{a it} with a live session is deactivated"
      options:
        - They stop at the next request. | Immediate; a look-up on every request.
        - They run until they expire. | Cheap; a window of access remains.
      because: blocking is usually urgent
    zh:
      ask: "{it}被禁用后，已有的会话和令牌多久失效？"
      why: 只在登录时检查，对方在令牌过期前仍可继续操作。
      case: 仍在登录状态的{it}被禁用
      options:
        - 下一次请求即失效。 | 立即生效，但每次请求都要查询。
        - 到期后自然失效。 | 开销小，但留有窗口期。
      because: 禁用通常很紧急

  - id: scheduled-when
    topic: data
    weight: 4
    reach: spec
    does: schedule, 预约
    by: person
    answered: time zone, timezone, utc, local time, 时区
    raises: Users can schedule a post.
    settles: Times are in the time zone of the author.
    en:
      ask: In whose time zone is {a it} scheduled, and what happens if that time has already passed?
      why: The same clock time means different moments to the author, the server and the recipient.
      case: "{a it} is scheduled for a time in the past"
      options:
        - It is refused; times are in the zone of the person who sets them. | No surprises; the zone must be stored.
        - It happens at once; times are in UTC. | Simple; people must convert.
      because: people think in their own local time
    zh:
      ask: "{it}的定时以谁的时区为准，设定的时间已过怎么处理？"
      why: 同一个钟点对设置者、服务器和接收者是不同的时刻。
      case: "{it}的设定时间已过"
      options:
        - 拒绝；时间以设置者的时区为准。 | 没有意外，但需要保存时区。
        - 立即执行；时间以 UTC 为准。 | 简单，但用户需要换算。
      because: 用户按自己的当地时间思考

  - id: rename-links
    topic: data
    weight: 3
    does: rename, 重命名
    by: person
    given: link, url, reference, path, slug, 链接, 引用
    answered: redirect, reference, stable id, alias, old name, old link, 引用, 重定向
    raises: Each page has a slug. Users can rename a page.
    settles: The old name of a page redirects.
    en:
      ask: After {a it} is renamed, what happens to links and references that use the old name?
      why: They break silently, or come to mean another one that takes the name.
      case: "{a it} is renamed"
      options:
        - They keep working, because they use an id that never changes. | Robust; addresses are less readable.
        - The old name redirects until it is reused. | Readable; a table of old names.
      because: nothing has to be rewritten
    zh:
      ask: "{it}重命名后，使用旧名称的链接和引用怎么办？"
      why: 它们会悄悄失效，或者指向后来占用该名称的对象。
      case: "{it}被重命名"
      options:
        - 继续有效，因为引用的是不变的 ID。 | 稳妥，但地址不易读。
        - 旧名称在被复用前一直重定向。 | 易读，但要保存旧名称。
      because: 不需要改写任何引用

  - id: unknown-id
    topic: failure-modes
    weight: 3
    reach: spec
    does: delete, update, remove, retrieve, get, mark, complete, 删除, 更新
    with: id, identifier, by name
    answered: not found, not exist, non existent, nonexistent, unknown + id, invalid + id, no longer exist, 404, 不存在, 未找到
    raises: Users can delete a note by its id.
    settles: An id that does not exist gives a 404.
    en:
      ask: What happens when someone tries to {verb} {a it} that does not exist, or no longer does?
      why: Stale screens and mistyped ids are everyday events, and each client will guess the result.
      case: someone tries to {verb} {a it} that does not exist
      options:
        - They get a “not found” error that names it, and nothing changes. | Mistakes show; clients must handle it.
        - It counts as done. | Safe to repeat; typos go unnoticed.
      because: a wrong id is noticed
    zh:
      ask: 要{verb}的{it}不存在或已被删除时怎么处理？
      why: 页面过期和输错 ID 每天都会发生，各端只能各自猜测结果。
      case: 要{verb}的{it}不存在
      options:
        - 返回“未找到”并指明对象，不产生任何改动。 | 错误可见，但客户端要处理。
        - 视为已完成。 | 可安全重复，但输错了也不会发现。
      because: 错误的 ID 能被发现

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

  - id: no-way-to-change
    topic: scope
    weight: 3
    reach: spec
    home: behaviour
    does: create, add, 创建, 新增, 添加
    by: person
    about: $entered
    answered: edit, update + user can, modify, rename, crud, immutable, change, manage, 编辑, 修改, 更新
    raises: Users can add an expense.
    settles: An expense can be edited.
    en:
      ask: People can {verb} {them}, and nothing lets them edit one. How is a mistake put right?
      why: It is the first thing that people ask for, and it changes what has to be stored.
      case: "{a it} holds a mistake"
      options:
        - It can be edited, with the same rules as when it was made. | Expected; one more screen.
        - It is deleted and made again; editing is out of scope. | Less to build; tedious.
      because: people expect it
    zh:
      ask: 用户可以{verb}{it}，却没有任何修改途径。填错了如何更正？
      why: 这是用户最先提出的需求，也会影响要保存的内容。
      case: "{it}的内容有误"
      options:
        - 可以编辑，规则与创建时相同。 | 符合预期，但多一个界面。
        - 删除后重新创建，编辑不在范围内。 | 工作量小，但操作繁琐。
      because: 用户会期待这个能力

  - id: added-twice
    topic: data
    weight: 3
    reach: spec
    does: add, 添加
    by: person
    about: item, product, member, user, photo, song, track, city, stock, 商品, 成员
    with: cart, basket, favorite, wishlist, watchlist, playlist, team, group, album, collection, 购物车, 收藏, 分组
    answered: $duplicate, already, existing + quantity, same item, same product, 已在
    raises: Users can add a product to the wishlist.
    settles: A product that is already there stays once.
    en:
      ask: What happens when someone adds {a it} that is already there?
      why: It shows up twice or fails, depending on who builds it.
      case: "{a it} that is already there is added again"
      options:
        - No duplicate is made; the existing entry is kept and shown. | No clutter; needs a rule for sameness.
        - It is added a second time. | Simple; duplicates pile up.
      because: a double click does no harm
    zh:
      ask: 添加的{it}已经存在时怎么处理？
      why: 会出现两条还是报错，全看由谁来实现。
      case: 重复添加同一{it}
      options:
        - 不产生重复项，保留并展示已有的那条。 | 不会混乱，但需要判重规则。
        - 再添加一条。 | 简单，但重复项会越来越多。
      because: 连点不会造成影响

  - id: starts-as
    topic: experience
    weight: 3
    does: switch, choose, select, change, set, toggle, configure, 切换, 选择, 设置
    by: person
    about: theme, language, unit, currency, priority, sort order, view mode, layout, model, period, time range, level, visibility, frequency, voice, region, 主题, 语言, 单位, 优先级, 模型, 级别
    answered: default, initial, initially, first visit, first load, first launch, system preference, required, 默认, 初始
    raises: Users can choose a theme.
    settles: The default theme is light.
    en:
      ask: Which {it} applies by default, before anyone has chosen one?
      why: Most people never change it, so it is the choice that matters.
      case: nobody has chosen the {it}
    zh:
      ask: 用户还没有选择时，默认使用哪个{it}？
      why: 多数人从不修改，所以默认值才是最重要的选择。
      case: 用户尚未选择{it}

  - id: choice-remembered
    topic: experience
    weight: 2
    reach: spec
    does: switch, choose, select, change, toggle, 切换, 选择
    by: person
    about: theme, language, unit, currency, sort order, view mode, layout, 主题, 语言, 单位, 布局
    given: $screen, app
    answered: persist, remember, localstorage, local storage, cookie, after + reload, restart, across session, save + preference, store + preference, 持久化, 记住, 保存, 刷新后
    raises: In the app, users can switch the language.
    settles: The choice is remembered in local storage.
    en:
      ask: When someone comes back or reloads, is the {it} that they chose remembered or reset, and where is it kept?
      why: People expect it to stick, and keeping it needs a place that nobody has chosen.
      case: someone who chose the {it} comes back
      options:
        - It is remembered on that device. | No account needed; does not follow them.
        - It is reset to the default. | Nothing to store; chosen again each time.
      because: people set it once
    zh:
      ask: 用户刷新或再次访问时，之前选择的{it}是保留还是重置，保存在哪里？
      why: 用户期望它被记住，而保存位置还没有人定过。
      case: 选择过{it}的用户再次访问
      options:
        - 在该设备上记住。 | 不需要账号，但不跟随用户。
        - 重置为默认值。 | 无需存储，但每次都要重选。
      because: 用户只想设置一次

  - id: number-bounds
    topic: data
    weight: 3
    needs: number
    does: enter, set, specify, change, adjust, update, increase, configure, 输入, 设置, 修改
    by: person
    about: amount, quantity, price, duration, budget, interval, age, weight, 金额, 数量, 价格, 时长
    answered: positive, negative, zero, between, minimum, maximum, range, at least, $limit, $invalid, 大于, 范围, 正数, 负数
    raises: Users can set a budget.
    settles: A budget must be positive.
    en:
      ask: What are the smallest and largest {it} that someone can {verb}, and what happens to zero or a negative one?
      why: A missing bound turns a typo into a refund, an overflow or a hang.
      case: the {it} is out of range
      options:
        - It is refused with a message that gives the range. | Clear; needs the numbers.
        - It is moved to the nearest allowed value. | No error; may surprise.
      because: nothing is changed behind the back of the person
    zh:
      ask: 可以{verb}的{it}最小和最大是多少，为零或负数时怎么处理？
      why: 缺少边界，一次输错就可能变成退款、溢出或卡死。
      case: "{it}超出范围"
      options:
        - 拒绝并提示允许的范围。 | 明确，但需要定出数值。
        - 自动调整为最接近的允许值。 | 不报错，但可能出乎意料。
      because: 不会背着用户改动数据

  - id: required-fields
    topic: data
    weight: 3
    needs: list
    does: create, add, submit, 创建, 新增, 提交
    by: person
    about: $entered, form, application, 表单
    unless: cart, wishlist, 购物车
    answered: required, mandatory, optional, require, $invalid, empty + title, empty + name, empty + description, blank, 必填, 为空
    raises: Users can create a ticket.
    settles: A ticket requires a title.
    en:
      ask: Which fields are required when someone wants to {verb} {a it}, and what happens when one is empty or invalid?
      why: The form, the API and the database will each enforce something else.
      case: "{a it} comes with an empty or invalid field"
      options:
        - Nothing is saved, and each faulty field is named. | Clean data; needs a rule for each field.
        - It is saved as a draft until it is complete. | No lost input; one more state.
      because: bad data never gets in
    zh:
      ask: "{verb}{it}时哪些字段必填，为空或不合法时怎么处理？"
      why: 表单、接口和数据库会各自执行不同的规则。
      case: "{it}有字段为空或不合法"
      options:
        - 不保存，并逐一指出有问题的字段。 | 数据干净，但每个字段都要有规则。
        - 先存为草稿，直到填写完整。 | 不丢输入，但多一种状态。
      because: 错误数据不会进入系统

  - id: status-values
    topic: data
    weight: 4
    decision: true
    needs: list
    does: update, change, set, 更新, 修改
    by: person
    about: status, stage, 状态
    answered: pending, in progress, todo, to do, open + closed, enabled + disabled, completed + incomplete, shipped, approved, confirmed, transition, 待, 进行中, 启用, 已完成, draft + published, active + inactive, done
    raises: Users can change the ticket status.
    settles: The status is open or closed.
    en:
      ask: Which values can the {it} take, which does it start with, and which changes between them are allowed?
      why: Filters, reports and stored data all depend on the list, and it is costly to change later.
      case: the {it} is changed
    zh:
      ask: "{it}有哪些取值，初始值是什么，允许哪些流转？"
      why: 筛选、报表和已存数据都依赖这份清单，以后很难再改。
      case: "{it}发生变化"

  - id: password-sessions
    topic: security
    weight: 4
    reach: spec
    does: change, reset, update, 修改, 重置
    about: password, 密码
    answered: session + invalidate, session + revoke, session + terminate, token + invalidate, token + revoke, other session, all session, other device, log in again, logged out, 重新登录, 失效, 下线
    raises: Users can change their password.
    settles: Other sessions are then invalidated.
    en:
      ask: After someone has changed their {it}, what happens to their other sessions and devices?
      why: People change it because someone else got in, and that person stays in.
      case: the {it} is changed
      options:
        - All other sessions end at once; the current one stays. | Locks an intruder out; other devices must sign in again.
        - They run until they expire. | No interruption; an intruder stays.
      because: that is why people change it
    zh:
      ask: 用户修改{it}之后，其他会话和设备如何处理？
      why: 用户往往是因为被盗才改密码，而对方仍然保持登录。
      case: "{it}被修改"
      options:
        - 其他会话立即失效，当前会话保留。 | 能踢出入侵者，但其他设备要重新登录。
        - 到期后自然失效。 | 不受打扰，但入侵者仍在。
      because: 这正是用户改密码的原因

  - id: how-many-recent
    topic: experience
    weight: 3
    needs: number
    does: $show, load
    many: true
    about: $items, expense, activity, search
    with: recent, latest, more, top, popular, related
    unless: first, sort
    answered: $count, per page, page size, $duration
    raises: The dashboard must show recent orders.
    settles: It shows 5 orders.
    en:
      ask: How many of the {them} are shown, and where does someone see the rest?
      why: It is a number that layout, queries and tests all need, and each will pick its own.
      case: there are more {them} than fit
    zh:
      ask: "{it}显示多少条，其余的在哪里查看？"
      why: 排版、查询和测试都需要这个数字，否则会各取各的。
      case: "{it}多到显示不下"
