# What people see on a screen.
version: 1
concerns:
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

  - id: leaving-halfway
    topic: experience
    weight: 3
    about: wizard, editor, multi step form, onboarding, 向导, 编辑器
    with: step, fill, edit, enter, type, 步骤, 填写
    given: $screen
    answered: unsaved, draft, autosave, auto save, resume, discard, navigate away, cancel, 草稿, 未保存
    raises: The wizard has four steps, each on its own screen.
    settles: The wizard keeps a draft.
    en:
      ask: What happens to what someone has entered when they leave the {it} halfway, or the page reloads?
      why: People who lose their input once rarely start again.
      case: a person leaves the {it} halfway
      options:
        - Their input is kept as a draft and offered when they return. | Kind; drafts need storing.
        - They are warned, then it is discarded. | Simple; a crash still loses it.
      because: it also covers crashes
    zh:
      ask: 用户中途离开{it}或刷新页面时，已填写的内容怎么办？
      why: 丢过一次输入的人很少会重来。
      case: 用户中途离开{it}
      options:
        - 保存为草稿，回来时可继续。 | 体验好，但需要保存草稿。
        - 提示后丢弃。 | 简单，但崩溃时仍会丢失。
      because: 连崩溃的情况也能覆盖

  - id: optimistic
    topic: experience
    weight: 3
    about: toggle, reorder, inline edit, like button, 开关
    with: click, tap, save, 点击
    given: server, api, backend, 服务端, 接口
    answered: optimistic, revert, roll back, pending, spinner, $failure
    raises: A click on the toggle saves it on the server.
    settles: The toggle is optimistic and reverts on failure.
    en:
      ask: Does the {it} change on screen at once or after the server confirms, and what is shown if saving fails?
      why: The screen can show a state that was never saved.
      case: saving after the {it} fails
      options:
        - The change shows at once, and is undone with a message if saving fails. | Feels instant; needs the undo.
        - The control waits for the server. | Always true; feels slower.
      because: it almost always succeeds
    zh:
      ask: "{it}是立即在界面上生效还是等服务端确认，保存失败时显示什么？"
      why: 界面可能显示一个从未保存成功的状态。
      case: "{it}保存失败"
      options:
        - 界面立即变化，保存失败则还原并提示。 | 感觉即时，但需要还原逻辑。
        - 等待服务端确认后再变化。 | 始终真实，但感觉更慢。
      because: 绝大多数情况下都会成功

  - id: long-work
    topic: experience
    weight: 3
    about: report generation, bulk import, transcoding, indexing, 批量导入, 转码
    given: $people
    answered: progress, spinner, notify, notification, status, background, 进度
    raises: A user starts the report generation.
    settles: It shows progress and can be left running.
    en:
      ask: What does a person see during the {it} work, and can they leave or cancel it?
      why: With no sign of life they start it again, which doubles the load.
      case: the work takes more than a few seconds
      options:
        - Progress is shown, and the work goes on if they leave. | Needs a job with a status.
        - They wait on the page. | Simple; leaving cancels it.
      because: nobody has to watch it
    zh:
      ask: "{it}操作进行期间用户看到什么，能否离开或取消？"
      why: 没有任何反馈，用户会再点一次，负载随之翻倍。
      case: 操作耗时超过几秒
      options:
        - 显示进度，离开后任务继续。 | 需要带状态的后台任务。
        - 用户在页面上等待。 | 简单，但离开即取消。
      because: 用户不必守着

  - id: speed-or-accuracy
    topic: experience
    weight: 2
    decision: true
    about: statistic, counter, leaderboard, total count, 统计, 排行榜
    with: display, show, 展示, 显示
    answered: cached, approximate, exact, real time, refresh, updated every, stale, $duration, 实时, 刷新
    raises: The page shows a counter of views.
    settles: The counter is refreshed every minute.
    en:
      ask: How exact and how fresh must the {it} be when it is shown?
      why: Counting live gets slower with every row, and a stored figure lags.
      case: the data behind the {it} has just changed
      options:
        - It may lag, and shows when it was computed. | Fast at any size.
        - It is computed on each view. | Always exact; slows with growth.
      because: few decisions need the last minute
    zh:
      ask: "{it}显示时需要多精确、多及时？"
      why: 实时计算会随数据量变慢，预先计算则有延迟。
      case: "{it}背后的数据刚发生变化"
      options:
        - 允许延迟，并显示统计时间。 | 任何规模都很快。
        - 每次查看时实时计算。 | 始终精确，但会越来越慢。
      because: 很少有决策依赖最近一分钟的数据

  - id: small-screens
    topic: experience
    weight: 2
    reach: spec
    about: sidebar, grid layout, side panel, split view, 侧边栏
    answered: mobile, responsive, narrow, small screen, breakpoint, viewport, desktop, collapse, 移动端, 响应式
    raises: Filters sit in a sidebar.
    settles: On a narrow screen it collapses.
    en:
      ask: What happens to the {it} on a narrow screen?
      why: It will be opened on a phone whether or not that was planned.
      case: the screen is too narrow for the {it}
      options:
        - It collapses behind a button. | Works everywhere; one more state.
        - Narrow screens are not supported. | No work; unusable on phones.
      because: the main content stays readable
    zh:
      ask: 屏幕较窄时{it}怎么显示？
      why: 不管是否计划支持，总会有人用手机打开。
      case: 屏幕放不下{it}
      options:
        - 收起到一个按钮里。 | 各种屏幕都可用，但多一种状态。
        - 不支持窄屏。 | 没有工作量，但手机上无法使用。
      because: 主要内容仍然可读

  - id: view-state
    topic: experience
    weight: 2
    about: filter, 筛选
    with: select, apply, choose, 选择
    given: $screen
    answered: url, persist, remember, reset, reload, query parameter, localstorage, clear, 保留, 重置
    raises: A click applies a filter to the table.
    settles: The filter is kept in the URL.
    en:
      ask: What happens to the chosen {it} after a reload, on Back, or when the link is shared?
      why: People lose their place, or send a link that shows something else.
      case: the page is reloaded with {a it} chosen
      options:
        - It is kept, in the URL. | Shareable; parameter names become a contract.
        - It is reset. | Simple; tedious.
      because: reload, Back and sharing all work
    zh:
      ask: 刷新、后退或分享链接后，已选的{it}条件是否保留？
      why: 用户会丢失当前位置，或发出内容不同的链接。
      case: 带着{it}条件刷新页面
      options:
        - 保留在网址中。 | 可分享，但参数名成为约定。
        - 重置。 | 简单，但要反复选择。
      because: 刷新、后退和分享都能正常工作

  - id: shortcut-clash
    topic: experience
    weight: 2
    about: keyboard shortcut, hotkey, keybinding, 快捷键
    answered: conflict, input field, typing, focus, rebind, customize, override, 冲突
    raises: A keyboard shortcut opens the palette.
    settles: The keyboard shortcut is off while typing.
    en:
      ask: What happens when the {it} is pressed while typing in a field, or is already used by the browser or system?
      why: It steals keys from people who meant something else.
      case: the {it} is pressed in a text field
    zh:
      ask: 在输入框中按下{it}，或与浏览器、系统的按键冲突时怎么办？
      why: 它会抢走用户本想用于别处的按键。
      case: 在输入框中按下{it}
