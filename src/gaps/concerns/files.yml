# Files, uploads, import and export, configuration and command-line tools.
version: 1
concerns:
  - id: upload-size
    topic: scale
    weight: 4
    reach: spec
    needs: number
    sure: true
    about: upload, attachment, 上传, 附件
    with: file, image, photo, picture, pdf, document, video, avatar, logo, csv, size, 文件, 图片, 头像, 视频, 文档, attachment, 附件
    answered: $size + $limit, $size + reject, $size + under, 大小限制, too large, 过大
    raises: People add an attachment to a ticket.
    settles: An attachment is at most 25 MB.
    en:
      ask: What is the maximum size of {a it}, and what does a person see when a file is too large?
      why: Some proxy on the way has a limit already, and its error is not friendly.
      case: "{a it} is too large"
    zh:
      ask: "{it}的文件最大多大，超过时用户看到什么？"
      why: 链路上的代理本来就有限制，而且报错并不友好。
      case: "{it}的文件过大"

  - id: upload-type
    topic: security
    weight: 4
    reach: spec
    needs: list
    sure: true
    about: upload, attachment, 上传, 附件
    with: file, image, photo, picture, pdf, document, video, avatar, logo, csv, size, 文件, 图片, 头像, 视频, 文档, attachment, 附件
    answered: mime, jpeg, jpg, png, webp, csv, docx, pdf + accept, pdf + only, pdf + support, any type, all file type, allowlist, 格式 + 支持, 类型 + 支持
    raises: People add an attachment to a ticket.
    settles: The attachment's file type must be PDF or PNG.
    en:
      ask: Which file types are accepted as {a it}, and how is a disguised one caught?
      why: An uploaded page or program is served to other people from your domain.
      case: "{a it} has an unsupported type"
      options:
        - It is refused; the type is checked from the content against a list. | Safe; the list needs upkeep.
        - It is accepted, and only ever served as a download. | Flexible; can carry malware.
      because: the name of a file proves nothing
    zh:
      ask: "{it}允许哪些文件类型，不支持或伪装的文件怎么处理？"
      why: 上传的网页或程序会从你的域名发给其他人。
      case: "{it}的文件类型不受支持"
      options:
        - 按内容校验类型，不在名单内则拒绝。 | 安全，但名单需要维护。
        - 接受，但只以下载方式提供。 | 灵活，但可能夹带恶意文件。
      because: 文件名不能说明任何问题

  - id: upload-broken
    topic: failure-modes
    weight: 3
    about: upload, 上传
    answered: resume, resumable, interrupt, partial, upload + $failure, 断点, 中断, 上传 + 失败
    raises: The upload goes straight to storage.
    settles: An interrupted upload is discarded.
    en:
      ask: When {a it} breaks off halfway, what does the person see, and what happens to the partial file?
      why: Partial files fill storage, or get processed as if whole.
      case: "{a it} breaks off"
      options:
        - The partial file is discarded and the person can start again. | Simple; painful for large files.
        - It resumes where it stopped. | Kind on poor networks; needs chunking.
      because: nothing partial is ever visible
    zh:
      ask: "{it}中途中断时用户看到什么，残留的文件怎么处理？"
      why: 残缺文件会占用存储，或被当成完整文件处理。
      case: "{it}中途中断"
      options:
        - 丢弃残缺文件，用户可重新开始。 | 简单，但大文件体验差。
        - 从中断处续传。 | 弱网友好，但需要分片。
      because: 不会出现残缺的文件

  - id: image-missing
    topic: experience
    weight: 2
    about: image, thumbnail, avatar, photo, 图片, 头像
    with: display, show, render, 显示, 展示
    given: upload, url, cdn, 上传
    unless: docker, container, 镜像
    answered: placeholder, fallback, default image, broken, image + $absent, image + $failure, 占位, 默认图, 加载失败
    raises: The profile shows the uploaded avatar.
    settles: A missing image is replaced by a placeholder.
    en:
      ask: What is shown when the {it} is missing, empty or fails to load?
      why: The layout breaks, or shows the browser's broken icon.
      case: the {it} is missing or fails to load
      options:
        - A placeholder of the same size is shown. | Stable layout; needs an asset.
        - The space is collapsed. | No asset; the layout shifts.
      because: nothing jumps around
    zh:
      ask: "{it}缺失、为空或加载失败时显示什么？"
      why: 页面会错位，或出现浏览器的破图图标。
      case: "{it}缺失或加载失败"
      options:
        - 显示同样大小的占位图。 | 布局稳定，需要一张素材。
        - 收起该区域。 | 无需素材，但布局会跳动。
      because: 页面不会跳动

  - id: url-field
    topic: data
    weight: 3
    about: URL, 链接
    with: field, property, enter, provide, set, 字段, 填写
    given: form, record, product, profile, 商品, 表单
    answered: url + $invalid, scheme, https, 链接 + $invalid
    raises: The profile has a URL field.
    settles: A URL that is not https is rejected.
    en:
      ask: Which values are valid for the {it}, and what happens to an empty, relative or non-HTTP one?
      why: Whatever is stored is later put in a link or fetched.
      case: the {it} is not a valid web address
      options:
        - It is refused; only absolute http and https addresses are stored. | Safe to display.
        - It is stored as given. | No friction; every reader must check.
      because: it is checked once
    zh:
      ask: "{it}允许哪些取值，为空、相对路径或非 HTTP 地址时如何校验？"
      why: 保存下来的值之后会被放进链接或被请求。
      case: "{it}不是合法的网址"
      options:
        - 拒绝，只保存 http 和 https 的绝对地址。 | 展示时安全。
        - 原样保存。 | 没有阻碍，但每个使用方都要检查。
      because: 只需校验一次

  - id: import-bad-rows
    topic: failure-modes
    weight: 4
    about: import, 导入
    given: csv, spreadsheet, excel, 表格
    unless: import statement, import path, module
    answered: $invalid, skip, partial, all or nothing, 跳过
    raises: An admin can import contacts from a CSV.
    settles: The import skips invalid rows and lists them.
    en:
      ask: When some rows of {a it} are invalid, what is imported, and how does the person find the bad rows?
      why: A half-imported file is hard to fix and to run again.
      case: some rows of {a it} are invalid
      options:
        - Nothing is imported, and every bad row is listed with its line and reason. | Safe to repeat; one row blocks all.
        - Valid rows are imported and the rest are listed. | Progress; the rerun must skip what is in.
      because: the file can be fixed and sent again
    zh:
      ask: "{it}的数据中部分行不合法时导入哪些，用户如何找到出错的行？"
      why: 只导入一半的文件很难修正后重来。
      case: "{it}的数据中有不合法的行"
      options:
        - 全部不导入，并列出每个错误行及原因。 | 可安全重来，但一行出错会挡住全部。
        - 导入合法的行，列出其余的。 | 有进展，但重导时要跳过已导入的。
      because: 改好文件再导一次即可

  - id: import-twice
    topic: data
    weight: 4
    about: import, ingestion, 导入
    given: csv, spreadsheet, excel, upload, 表格, 上传
    unless: module, lazy, package
    answered: $duplicate, upsert, overwrite, merge, existing, 覆盖
    raises: Staff import contacts from a CSV file.
    settles: The import updates existing records and makes no duplicate.
    en:
      ask: What happens when {a it} holds something that already exists, as when the same file is sent twice?
      why: People repeat an import whenever they are unsure that it worked.
      case: "{a it} holds an item that already exists"
      options:
        - The existing item is updated, matched by a stated key. | Safe to repeat; overwrites local edits.
        - The item is skipped and reported. | Never overwrites; cannot correct data.
      because: repeating it is harmless
    zh:
      ask: "{it}的内容已经存在时（例如同一文件导入两次）怎么处理？"
      why: 用户不确定是否成功时就会再导一次。
      case: "{it}的条目已经存在"
      options:
        - 按约定的键匹配并更新已有条目。 | 可重复执行，但会覆盖本地修改。
        - 跳过并报告。 | 不会覆盖，但无法用来修正数据。
      because: 重复执行没有副作用

  - id: export-size
    topic: scale
    weight: 3
    needs: number
    about: export, 导出
    given: csv, download, pdf, excel, 下载
    unless: module, function
    answered: stream, streaming, background, $limit, asynchronous, 异步, 流式
    raises: A user can download an export as CSV.
    settles: The export is streamed.
    en:
      ask: How large can {a it} get, and what happens when it takes longer than a request may?
      why: The biggest customer's export is the one that times out.
      case: "{a it} is very large"
      options:
        - It is streamed as it is produced. | No queue; the connection must stay open.
        - It is built in the background and a link is sent. | Any size; needs storage and expiry.
      because: memory stays flat with little machinery
    zh:
      ask: "{it}的数据最多有多大，耗时超过请求时限怎么办？"
      why: 最先超时的总是最大客户的导出。
      case: "{it}的数据量很大"
      options:
        - 边生成边以流式返回。 | 无需队列，但连接要保持。
        - 后台生成后发送下载链接。 | 不限大小，但需要存储和过期清理。
      because: 内存占用稳定且实现简单

  - id: export-contents
    topic: security
    weight: 3
    needs: list
    about: export, 导出
    given: csv, download, pdf, excel, 下载
    unless: module, function
    answered: column, field, include, exclude, $hidden, 字段, 包含
    raises: A user can download an export as CSV.
    settles: The export includes only the visible columns.
    en:
      ask: Which fields does {a it} include, and which are held back because they are private or internal?
      why: A file leaves every access rule behind it.
      case: "{a it} is produced"
    zh:
      ask: "{it}包含哪些字段，哪些因涉及隐私或内部信息而排除？"
      why: 文件一旦导出就不再受任何权限控制。
      case: 执行{it}

  - id: write-fails
    topic: failure-modes
    weight: 3
    about: config file, configuration file, state file, settings file, lock file, manifest, 配置文件
    with: write, written, save, update, persist, 写入, 保存
    answered: atomic, atomically, temp file, temporary file, read only, permission denied, disk full, write + $failure, 原子, 写入 + 失败
    raises: The tool saves changes to the config file.
    settles: The config file is replaced atomically.
    en:
      ask: What is left of the {it} when a write fails partway, on a full disk, a denied permission or a crash?
      why: A truncated file breaks every later run.
      case: writing the {it} fails
      options:
        - The old file stays whole, and the error names the path and the cause. | Needs a temporary file and a rename.
        - A backup is kept for the person to restore. | Simple; recovery is by hand.
      because: there is never a broken file to repair
    zh:
      ask: 因磁盘已满、没有权限或崩溃导致写入中断时，{it}会变成什么样？
      why: 被截断的文件会让之后每次运行都失败。
      case: 写入{it}失败
      options:
        - 原文件保持完整，错误中给出路径和原因。 | 需要先写临时文件再重命名。
        - 保留备份供用户恢复。 | 简单，但需手动恢复。
      because: 永远不会出现损坏的文件

  - id: two-writers
    topic: complexity
    weight: 3
    about: state file, config file, cache file, index file, 状态文件
    with: write, written, save, update, 写入
    answered: $concurrent
    raises: Each run updates the state file.
    settles: A lock guards the state file.
    en:
      ask: What happens when two processes write the {it} at the same time?
      why: Editors, hooks and CI run tools side by side, and one update is lost.
      case: two processes write the {it} at once
      options:
        - The second waits for a lock. | No lost update; stale locks need handling.
        - The last complete write wins. | No lock; an update can be lost.
      because: no change disappears
    zh:
      ask: 两个进程同时写入{it}时会怎样？
      why: 编辑器、钩子和 CI 会并行运行工具，其中一次更新会丢失。
      case: 两个进程同时写入{it}
      options:
        - 后来者等待锁。 | 不丢更新，但要处理残留的锁。
        - 以最后一次完整写入为准。 | 无需加锁，但可能丢更新。
      because: 任何修改都不会消失

  - id: path-escape
    topic: security
    weight: 4
    about: file path, output path, target path, directory path, file name, filename, 文件路径, 文件名
    with: provide, supply, specify, argument, parameter, input, accept, 指定, 传入
    given: upload, endpoint, http, archive, zip, agent, mcp, 上传, 接口
    unless: happy path, code path, url path
    answered: traversal, outside, escape, symlink, within the, sanitize, canonical, absolute, relative to, 越界, 穿越
    raises: The upload endpoint accepts a file name as a parameter.
    settles: A path outside the project is refused.
    en:
      ask: What happens when the {it} leads outside the intended folder, through `..`, an absolute path or a symbolic link?
      why: It could read or overwrite any file that the process can reach.
      case: the {it} leads outside the intended folder
      options:
        - It is refused after links are resolved. | Safe; deliberate links need a setting.
        - It is followed. | Flexible; only safe for trusted input.
      because: input is not always trusted
    zh:
      ask: "{it}通过 `..`、绝对路径或符号链接指向目标目录之外时怎么处理？"
      why: 它可能读写进程能访问的任何文件。
      case: "{it}指向目标目录之外"
      options:
        - 解析链接后拒绝。 | 安全，但有意的链接需要单独配置。
        - 照常访问。 | 灵活，但只适用于可信输入。
      because: 输入并不总是可信的

  - id: config-invalid
    topic: failure-modes
    weight: 4
    reach: spec
    sure: true
    about: config file, configuration file, settings file, 配置文件
    with: read, load, parse, store, create, creation, persist, write, 读取, 加载, 解析
    answered: malformed, corrupt, corrupted, invalid, unparseable, syntax error, parse error, parse + $failure, validate, validation, 无效, 损坏, 格式错误, 校验
    raises: Settings are read from a config file.
    settles: An invalid config file stops it with the line at fault.
    en:
      ask: What happens when the {it} is corrupted or holds an invalid value, and is its content kept?
      why: Falling back silently makes a typo look like a bug somewhere else.
      case: the {it} is invalid
      options:
        - It stops with an error that names the file, the key and the reason. | The fault is found at once; nothing runs until it is fixed.
        - It warns and uses the default for that key. | Keeps running; may do the wrong thing.
      because: the person meant something by that setting
    zh:
      ask: "{it}格式错误、含有未知的键或非法的值时怎么处理？"
      why: 静默使用默认值，会让一个笔误看起来像别处的缺陷。
      case: "{it}不合法"
      options:
        - 停止并报告文件、键和原因。 | 问题立即暴露，但修好前无法运行。
        - 给出警告，该项使用默认值。 | 可继续运行，但行为可能不对。
      because: 用户写下这项配置是有意图的

  - id: config-missing
    topic: failure-modes
    weight: 3
    reach: spec
    about: config file, configuration file, settings file, 配置文件
    unless: provide, specify
    answered: $absent, default, no config, optional, 默认
    raises: Settings come from a config file.
    settles: Without a config file the defaults apply.
    en:
      ask: What happens when the {it} does not exist yet, as on a first run?
      why: It is the first thing that every new user meets.
      case: the {it} is missing
      options:
        - Built-in defaults apply, and no file is created. | Works at once; every key needs a default.
        - It stops and says how to create one. | Explicit; one more step.
      because: the first run just works
    zh:
      ask: "{it}还不存在时（例如首次运行）怎么处理？"
      why: 这是每个新用户遇到的第一件事。
      case: "{it}不存在"
      options:
        - 使用内置默认值，不创建文件。 | 开箱即用，但每项都需要默认值。
        - 停止并说明如何创建。 | 明确，但多一步。
      because: 首次运行即可使用

  - id: config-precedence
    topic: interfaces
    weight: 4
    reach: spec
    about: environment variable, env var, 环境变量
    given: config file, configuration file, settings file, 配置文件
    answered: precedence, override, priority, win, take priority, fall back, resolution order, 优先, 覆盖
    raises: The port is set by an environment variable or in the config file.
    settles: The variable overrides the file.
    en:
      ask: Which takes precedence in {feature} when {a it}, a flag and the config file set the same thing differently?
      why: People will change one and see no effect.
      case: the same setting is given in several places
      options:
        - A flag overrides the environment, which overrides the file. | The usual order.
        - Conflicting values are an error. | No surprises; awkward in scripts.
      because: it is what other tools do
    zh:
      ask: "{feature}中{it}、命令行参数和配置文件对同一项取值不同时，哪个优先？"
      why: 用户改了一处却看不到效果。
      case: 同一项配置在多处给出
      options:
        - 参数优先于环境变量，环境变量优先于文件。 | 通行的顺序。
        - 取值冲突即报错。 | 没有意外，但脚本里不方便。
      because: 与其他工具一致

  - id: config-reload
    topic: operations
    weight: 2
    about: setting, configuration, 配置
    with: change, update, toggle, edit, 修改
    given: server, daemon, service, 服务
    answered: restart, reload, immediately, take effect, hot, next request, at startup, 重启, 生效
    raises: An operator can change the setting on the server.
    settles: A changed setting takes effect after a restart.
    en:
      ask: When does a changed {it} take effect, and what happens to work that is already running?
      why: An operator will believe that a change is live when it is not.
      case: the {it} is changed while the service runs
      options:
        - It applies to new work at once; running work keeps the old value. | No restart; needs a reload path.
        - It applies after a restart. | Simple; interrupts service.
      because: nothing is interrupted
    zh:
      ask: "{it}修改后何时生效，正在进行的任务怎么办？"
      why: 运维会以为已经生效，其实并没有。
      case: 服务运行期间{it}被修改
      options:
        - 新任务立即使用新值，进行中的任务沿用旧值。 | 无需重启，但需要重载机制。
        - 重启后生效。 | 简单，但会中断服务。
      because: 不会中断任何工作

  - id: default-value
    topic: interfaces
    weight: 3
    needs: number
    about: threshold, interval, limit, 阈值, 间隔
    with: configurable, configure, 可配置
    unless: rate limit
    answered: default, $duration, $count, $percent, $size, 默认
    raises: The threshold is configurable.
    settles: The threshold defaults to 80%.
    en:
      ask: What is the default for the configurable {it}, and which values are refused?
      why: Almost everyone runs with the default, so it is the real behaviour.
      case: the {it} is not configured
    zh:
      ask: 可配置的{it}默认值是多少，哪些取值会被拒绝？
      why: 几乎所有人都用默认值，它才是真正的行为。
      case: 未配置{it}

  - id: exit-codes
    topic: interfaces
    weight: 3
    reach: spec
    needs: list
    about: command, subcommand, 命令
    given: $cli
    with: check, validate, verify, lint, doctor, diagnose, audit, scan, 检查, 校验
    unless: slash command
    answered: exit code, exit status, exit with, non zero, nonzero, exit 1, exit 0, 退出码
    raises: The CLI has a command to validate files.
    settles: It exits with 1 on a broken link.
    en:
      ask: Which exit code does the {it} return when it finds a problem, when it cannot run, and when there is nothing to do?
      why: Scripts and CI read only the exit code, and it cannot be changed once they do.
      case: the {it} does not succeed
      options:
        - It exits 1 for a problem found and 2 when it could not run, with the reason on stderr. | Scripts can tell the two apart.
        - It exits 1 for every failure. | Simple; scripts must parse text.
      because: a broken set-up is not mistaken for a finding
    zh:
      ask: "{it}在发现问题、无法运行和无事可做时分别返回什么退出码？"
      why: 脚本和 CI 只看退出码，一旦被依赖就不能再改。
      case: "{it}未成功"
      options:
        - 发现问题返回 1，无法运行返回 2，原因写到标准错误。 | 脚本可以区分两种情况。
        - 所有失败都返回 1。 | 简单，但脚本要解析文本。
      because: 环境问题不会被当成检查结果

  - id: no-terminal
    topic: interfaces
    weight: 4
    reach: spec
    about: prompt, confirmation, picker, wizard, 交互
    with: interactive, ask, confirm, select, 确认, 选择
    given: $cli
    unless: llm, model, agent, system prompt
    answered: non interactive, noninteractive, tty, no interactive, ci, piped, headless, yes flag, force, 非交互
    raises: The CLI shows an interactive prompt to pick a template.
    settles: With no TTY it fails and names the flag to pass.
    en:
      ask: What does the {it} do when there is no terminal to answer it, as in CI or under a coding agent?
      why: A hidden prompt hangs the job until it is killed.
      case: there is no terminal for the {it}
      options:
        - It fails at once and names the flag that gives the answer. | Never guesses; scripts need the flag.
        - It takes the default answer. | Scripts just work; may do something unwanted.
      because: nothing happens that nobody chose
    zh:
      ask: 没有终端可供应答时（如 CI 或编码代理中），{it}怎么处理？
      why: 看不见的提示会让任务一直挂起。
      case: 没有终端可供{it}
      options:
        - 立即失败，并说明用哪个参数给出答案。 | 不做猜测，但脚本需要加参数。
        - 采用默认答案。 | 脚本无需改动，但可能做出意外操作。
      because: 不会发生没人选择过的事

  - id: json-errors
    topic: interfaces
    weight: 3
    reach: spec
    about: JSON output, machine readable output, JSON mode
    answered: json + $failure, stderr
    raises: The command has JSON output.
    settles: Errors go to stderr and leave the JSON intact.
    en:
      ask: What does the {it} hold when the command fails, and where do warnings go?
      why: One stray line on stdout breaks every program that parses it.
      case: the command fails while {it} is on
      options:
        - Stdout holds one JSON error object; everything else goes to stderr. | One parser for both; a shape to keep stable.
        - Stdout is empty and the error is text on stderr. | Simple; callers cannot branch on the cause.
      because: callers can act on the cause
    zh:
      ask: 命令失败时{it}里是什么，警告输出到哪里？
      why: 标准输出里多一行就会让所有解析它的程序出错。
      case: 开启{it}时命令失败
      options:
        - 标准输出只有一个 JSON 错误对象，其余写到标准错误。 | 解析方式统一，但结构要保持稳定。
        - 标准输出为空，错误以文本写到标准错误。 | 简单，但调用方无法按原因处理。
      because: 调用方可以按原因处理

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

  - id: unreadable-input
    topic: failure-modes
    weight: 3
    about: parser, scanner, frontmatter, front matter, 解析器
    with: read, parse, scan, extract, 读取, 解析
    given: file, 文件
    answered: $invalid, unreadable, skip, error, warn, warning, 跳过
    raises: The scanner reads every file in the folder.
    settles: The scanner skips an unreadable file with a warning.
    en:
      ask: When one file that the {it} meets is unreadable or malformed, does the whole run stop or go on without it?
      why: Stopping lets one file block everything; going on silently hides missing results.
      case: one file is unreadable or malformed
      options:
        - It is skipped with a warning that names it, and the rest is processed. | Robust; results can be incomplete.
        - The run stops with an error that names it. | Never incomplete; one file blocks all.
      because: one bad file does not hide the others
    zh:
      ask: "{it}遇到无法读取或格式错误的文件时，是整体停止还是跳过继续？"
      why: 停止会让一个文件挡住全部，静默跳过又会掩盖缺失。
      case: 某个文件无法读取或格式错误
      options:
        - 跳过并给出带文件名的警告，其余照常处理。 | 稳健，但结果可能不完整。
        - 报错停止并指出文件。 | 结果完整，但一个文件会挡住全部。
      because: 个别坏文件不影响其余文件

  - id: dirty-checkout
    topic: complexity
    weight: 4
    about: worktree, git branch, working tree, git repository, 工作区
    with: create, switch, remove, delete, merge, commit, checkout, reset, 切换, 删除
    answered: uncommitted, dirty, untracked, unstaged, stash, clean working, 未提交
    raises: The tool removes the worktree when the task ends.
    settles: A worktree with uncommitted changes is kept.
    en:
      ask: What happens when the {it} holds uncommitted changes at that moment?
      why: Git cannot bring back work that was never committed.
      case: the {it} holds uncommitted changes
      options:
        - The operation stops and lists them. | Nothing is lost; a person must act.
        - They are stashed and the operation goes on. | Unattended; stashes get forgotten.
      because: the work stays where its author left it
    zh:
      ask: 此时{it}里有未提交的修改怎么办？
      why: 从未提交的内容，Git 无法找回。
      case: "{it}里有未提交的修改"
      options:
        - 停止操作并列出这些修改。 | 不会丢失，但需要人工处理。
        - 暂存后继续。 | 无需值守，但暂存容易被遗忘。
      because: 修改仍留在原处

  - id: tool-missing
    topic: failure-modes
    weight: 3
    reach: each
    about: Docker, ffmpeg, GitHub CLI, external tool, tmux, Python interpreter
    with: run, invoke, call, require, use, launch, 调用
    answered: $absent, not installed, unavailable, not available, not running, prerequisite, detect, 未安装
    raises: The preview runs ffmpeg.
    settles: If ffmpeg is not installed, the error says how to get it.
    en:
      ask: What does a person see in {feature} when {it} is not installed, or is too old?
      why: The raw failure is a "not found" from deep inside, with no hint of the fix.
      case: "{it} is missing or too old"
      options:
        - It stops before doing anything and says what to install. | Clear; needs a check up front.
        - The parts that need it are skipped with a warning. | Partly usable; more paths to test.
      because: nothing is left half done
    zh:
      ask: "{it}未安装或版本过旧时，{feature}的用户看到什么？"
      why: 原始报错只是一句“找不到”，看不出如何解决。
      case: "{it}未安装或版本过旧"
      options:
        - 在执行任何操作前停止，并说明需要安装什么。 | 清楚，但需要预先检查。
        - 跳过依赖它的部分并给出警告。 | 部分可用，但测试路径更多。
      because: 不会留下做了一半的状态

  - id: config-location
    topic: interfaces
    weight: 4
    reach: spec
    about: config file, configuration file, settings file, 配置文件
    with: create, creation, save, store, persist, write, 创建, 保存, 写入
    answered: xdg, appdata, home directory, home folder, project root, repository root, working directory, toml, yaml, yml, config json, settings json, 位置, 目录
    raises: Preferences are saved in a config file.
    settles: The config file is in the home directory.
    en:
      ask: Where is the {it} stored on each platform, and how can a person point to another one?
      why: Each tool that reads it will look in a different place.
      case: the {it} is looked up
      options:
        - It is in the platform's config directory, and an environment variable overrides that. | Follows conventions; differs by platform.
        - It is in the project's folder. | Easy to share; one copy for each project.
      because: people and tools expect it there
    zh:
      ask: "{it}在各平台上存放在哪里，如何指定其他位置？"
      why: 读取它的各个工具会到不同的位置去找。
      case: 查找{it}
      options:
        - 放在平台的配置目录，可用环境变量覆盖。 | 符合惯例，但各平台不同。
        - 放在项目目录下。 | 便于共享，每个项目一份。
      because: 用户和工具都预期在那里找到它

  - id: path-checked-when
    topic: failure-modes
    weight: 4
    about: path, URL, 路径
    with: register, 登记, 注册
    unless: route, endpoint, handler, middleware, 路由
    answered: path + $invalid, url + $invalid, path + $absent, verify + exist, unreachable, 路径 + $invalid
    raises: A user can register a folder path as a library.
    settles: A path that does not exist is rejected.
    en:
      ask: What is checked when {a it} is registered, and what happens once it no longer exists?
      why: A typo is stored and fails much later, far from its cause.
      case: "{a it} is invalid or has gone"
      options:
        - It is validated when it is registered, and later shown as unavailable if it goes. | Catches typos; needs it to be reachable then.
        - It is stored as typed and checked on use. | Works offline; errors come late.
      because: the error comes while the person can still fix it
    zh:
      ask: 登记{it}时校验什么，之后它不存在了怎么办？
      why: 输错的值会被保存，很久之后才在别处报错。
      case: "{it}无效或已不存在"
      options:
        - 登记时校验，之后失效则标为不可用。 | 能发现输错，但登记时必须可访问。
        - 原样保存，使用时再检查。 | 可离线登记，但报错较晚。
      because: 出错时用户还能及时改正

  - id: image-crop
    topic: experience
    weight: 4
    about: crop, aspect ratio, 裁剪
    given: image, photo, thumbnail, avatar, 图片, 头像
    answered: centre, center, focal, letterbox, smart crop, select + area, 居中, 中心
    raises: Each photo is cropped to a square.
    settles: A photo is cropped around its centre.
    en:
      ask: When an image has another aspect ratio, which part does the crop keep, and is the original kept?
      why: Faces and text get cut off, and cannot be recovered without the original.
      case: an image has another aspect ratio
      options:
        - The centre is kept, and the original is stored unchanged. | Predictable; may cut the subject.
        - The person chooses the area. | Best result; needs a cropping tool.
      because: the crop can be redone later
    zh:
      ask: 图片比例不符时，裁剪保留哪一部分，原图是否保留？
      why: 人脸和文字会被裁掉，没有原图就无法恢复。
      case: 图片比例不符
      options:
        - 保留中心区域，原图不变。 | 结果可预期，但可能裁掉主体。
        - 由用户选择区域。 | 效果最好，但需要裁剪工具。
      because: 以后还能重新裁剪

  - id: variable-empty
    topic: interfaces
    weight: 3
    reach: spec
    about: environment variable, 环境变量
    with: override, precedence, priority, 覆盖, 优先
    answered: empty, blank, 为空, 空字符串, 空值
    raises: An environment variable overrides the file.
    settles: An empty one counts as unset.
    en:
      ask: "What does an {it} mean that is set but empty: an empty value, or the same as unset?"
      why: CI systems and compose files set empty variables all the time, and they silently override good settings.
      case: an {it} is set but empty
      options:
        - It counts as unset, and the next source applies. | Forgiving; cannot be used to clear a value.
        - It counts as a value, and is checked like any other. | Explicit; surprises in CI.
      because: empty variables are mostly accidents
    zh:
      ask: "{it}已设置但值为空时，算作空值，还是等同于未设置？"
      why: CI 和编排文件经常传入空变量，它们会悄悄覆盖正确的配置。
      case: "{it}已设置但为空"
      options:
        - 等同于未设置，使用下一级来源。 | 宽容，但无法用来清空取值。
        - 算作一个值，照常校验。 | 明确，但在 CI 中容易出意外。
      because: 空变量多半是无意的

  - id: output-exists
    topic: failure-modes
    weight: 4
    reach: spec
    about: output path, 输出路径
    with: specify, specified, write, provide, 指定, 写入
    answered: overwrite, overwritten, already exist, existing file, force, append, 覆盖, 已存在
    raises: The command writes to a specified output path.
    settles: An existing file is overwritten.
    en:
      ask: What happens when the {it} points to a file that already exists?
      why: Overwriting loses data without a word, and refusing breaks scripts that run twice.
      case: the {it} points to an existing file
      options:
        - It is replaced. | Scripts can run again; a slip loses a file.
        - The command refuses, unless it is forced. | Nothing is lost; one more flag.
      because: the person named that file on purpose
    zh:
      ask: "{it}指向已经存在的文件时怎么处理？"
      why: 直接覆盖会悄悄丢失数据，拒绝又会让重复运行的脚本失败。
      case: "{it}指向已有文件"
      options:
        - 直接替换。 | 脚本可重复运行，但手误会丢文件。
        - 拒绝，除非强制覆盖。 | 不丢数据，但多一个选项。
      because: 文件是用户有意指定的
