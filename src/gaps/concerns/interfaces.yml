# APIs, events, webhooks and calls to language models.
version: 1
concerns:
  - id: endpoint-access
    topic: security
    weight: 4
    reach: spec
    needs: who
    about: endpoint, 接口
    with: add, new, expose, provide, 新增, 提供
    unless: health, 健康检查
    answered: permission, authorize, authorization, unauthorized, forbidden, 401, 403, access control, api key, authenticate, authenticated, authentication, auth, bearer, localhost, anonymous, login, admin only, 权限, 授权, 鉴权, 认证, 登录, 公开
    raises: The service exposes an endpoint for reports.
    settles: The endpoint needs an API key.
    en:
      ask: Who may call the {it}, how do they authenticate, and what does an unauthorized caller get?
      why: An endpoint with no stated rule ships open.
      case: an unauthenticated caller uses the {it}
      options:
        - It is refused with 401; the existing authentication applies. | Nothing new to build.
        - It is served; the endpoint is public. | Easy to use; needs limits against abuse.
      because: opening it later is easy, and closing it is not
    zh:
      ask: 谁可以调用该{it}，如何认证，无权限的调用方得到什么？
      why: 没写规则的接口上线时就是敞开的。
      case: 未认证的调用方访问该{it}
      options:
        - 返回 401，沿用现有的认证方式。 | 无需新建机制。
        - 正常响应，该接口是公开的。 | 使用方便，但需要防滥用。
      because: 以后放开容易，收紧很难

  - id: error-shape
    topic: interfaces
    weight: 3
    reach: spec
    needs: list
    about: endpoint, REST API, 接口
    with: post, put, patch, create, update, accept, id, 创建, 提交
    answered: 400, 404, 409, 422, 500, error code, status code, error response, error format, 错误码, 状态码
    raises: A POST to the endpoint creates a note.
    settles: A bad request gets 400 with an error code.
    en:
      ask: Which status codes and error body does the {it} return for invalid input, an unknown id and an internal failure?
      why: Clients will match on whatever text comes out first, and then it cannot change.
      case: a request to the {it} fails
      options:
        - It returns a fitting status with a stable error code and a message. | Clients can branch on the code; codes must be listed.
        - It returns a status and a message only. | Less to define; clients parse text.
      because: wording can then change freely
    zh:
      ask: 该{it}在参数不合法、对象不存在和内部错误时分别返回什么状态码和错误格式？
      why: 调用方会依赖最先看到的报错文本，之后就改不了了。
      case: 对该{it}的请求失败
      options:
        - 返回相应状态码、稳定的错误码和说明。 | 调用方可按错误码处理，但需要列出错误码。
        - 只返回状态码和说明。 | 定义更少，但调用方要解析文本。
      because: 文案以后可以随意修改

  - id: request-shape
    topic: interfaces
    weight: 3
    reach: spec
    needs: list
    home: design
    about: endpoint, 接口
    with: add, new, expose, 新增
    unless: health, 健康检查
    answered: field, json, parameter, schema, body, return, response, openapi, 字段, 参数, 返回
    raises: We add an endpoint for usage.
    settles: It returns JSON with the fields day and count.
    en:
      ask: Which fields go into and come out of the {it}, and which are optional?
      why: The two sides will be built to different guesses.
      case: Request and response of the {it}
    zh:
      ask: 该{it}的请求和响应各有哪些字段，哪些可选？
      why: 两端会按各自的猜测实现。
      case: "{it}的请求与响应"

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

  - id: abuse-limit
    topic: security
    weight: 3
    reach: spec
    needs: number
    sure: true
    about: public endpoint, signup form, sign up form, user registration, account registration, contact form, 用户注册, 账号注册
    given: $web, email, 邮箱
    unless: tool registration, command registration, registry
    answered: rate limit, throttle, captcha, 429, quota, 限流, 验证码
    raises: The site has a contact form that sends an email.
    settles: It has a rate limit of 5 a minute for each address.
    en:
      ask: How many requests may one caller make to the {it}, and what do they get past that limit?
      why: Anything open to strangers is found by scripts within days.
      case: one caller floods the {it}
    zh:
      ask: 单个调用方对{it}最多可以请求多少次，超过后得到什么？
      why: 对陌生人开放的入口几天内就会被脚本盯上。
      case: 单个调用方大量请求{it}

  - id: limit-response
    topic: interfaces
    weight: 3
    about: rate limit, quota, 限流, 配额
    with: enforce, apply, per, 限制
    answered: 429, retry after, exceed, reject, queue, reached, 超过, 拒绝
    raises: We enforce a rate limit on search.
    settles: Past the rate limit the answer is 429.
    en:
      ask: What does a caller get once the {it} is exceeded, and how do they know when to come back?
      why: Counting by address punishes whole offices, and a bare error invites instant retries.
      case: the {it} is exceeded
      options:
        - The request is refused with 429 and the time to wait, counted by account. | Clear; clients must back off.
        - The request waits its turn. | No errors; latency grows.
      because: the server sheds load
    zh:
      ask: 超出{it}后调用方得到什么响应，如何知道何时可以再试？
      why: 按地址计数会误伤整个办公室，只报错又会引来立即重试。
      case: 超过{it}
      options:
        - 按账号计数，返回 429 并告知等待时间。 | 明确，但客户端需要退避。
        - 请求排队等待。 | 不报错，但延迟增加。
      because: 服务端可以卸掉负载

  - id: request-size
    topic: scale
    weight: 3
    needs: number
    about: request body, 请求体
    with: read, parse, accept, buffer, 读取
    answered: $size, size limit, max size, maximum size, too large, 413, 大小
    raises: The handler reads the request body.
    settles: A request body over 1 MB gets 413.
    en:
      ask: What is the maximum size of the {it}, and what happens to a larger one?
      why: Reading it whole with no bound lets one request use up the memory.
      case: the {it} is too large
    zh:
      ask: "{it}最大多大，超过时怎么处理？"
      why: 不设上限地整体读取，一个请求就能耗尽内存。
      case: "{it}过大"

  - id: webhook-authenticity
    topic: security
    weight: 5
    sure: true
    about: webhook, 回调
    with: receive, incoming, accept, handle, inbound, 接收, 收到
    answered: signature, hmac, secret, verify, signed, 签名, 验签
    raises: We receive a webhook for each payment.
    settles: The webhook's signature is verified.
    en:
      ask: How is a forged or replayed {it} told from a real one?
      why: Its address is public, so anyone can post to it.
      case: "{a it} cannot be verified"
      options:
        - It is refused; each one needs a valid signature over its body. | Needs a shared secret.
        - It is only a hint; the facts are fetched from the sender. | No secret; one more call.
      because: it is checked before any work is done
    zh:
      ask: 如何识别伪造或重放的{it}？
      why: 它的地址是公开的，任何人都能发请求。
      case: "{it}无法通过验证"
      options:
        - 拒绝；每个请求都必须带有效签名。 | 需要共享密钥。
        - 只当作提示，再向发送方查询事实。 | 无需密钥，但多一次调用。
      because: 在做任何处理之前就完成校验

  - id: event-twice
    topic: failure-modes
    weight: 4
    about: webhook, message, 消息
    with: receive, consume, consumer, subscribe, incoming, 接收, 消费
    given: webhook, broker, kafka, rabbitmq, message queue, event bus, 消息队列
    unless: configure
    answered: $duplicate, out of order, at least once, sequence number, 乱序
    raises: The service consumes each message from the broker.
    settles: A duplicate event is ignored by its id.
    en:
      ask: What happens when the same {it} arrives twice, or an older one arrives after a newer?
      why: Senders deliver at least once and in any order.
      case: the same {it} arrives twice
      options:
        - It is recognised by its id and changes nothing. | Ids must be kept for a while.
        - The current state is fetched again each time. | Order stops mattering; more calls.
      because: it needs no call to the sender
    zh:
      ask: 同一{it}到达两次，或旧的晚于新的到达时怎么处理？
      why: 发送方只保证至少一次，且不保证顺序。
      case: 同一{it}到达两次
      options:
        - 按编号识别，不产生任何改动。 | 编号需要保留一段时间。
        - 每次都重新查询最新状态。 | 与顺序无关，但调用更多。
      because: 无需再调用发送方

  - id: webhook-delivery
    topic: failure-modes
    weight: 4
    sure: true
    about: webhook, 回调
    with: $send, post, call
    unless: receive, incoming, inbound
    answered: $retry, $outage, dead letter
    raises: We send a webhook when a job ends.
    settles: A failed webhook is retried for a day.
    en:
      ask: When the receiver of {a it} is down or slow, how long is delivery retried, and how do they catch up afterwards?
      why: Receivers go down for deploys, and would miss events for good.
      case: the receiver of {a it} is down
      options:
        - Delivery is retried with backoff for a day, then listed as failed. | Rides out outages; receivers see duplicates.
        - It is sent once. | Simple; receivers must poll to be sure.
      because: most outages are short
    zh:
      ask: "{it}的接收方宕机或很慢时重试多久，之后如何补齐？"
      why: 接收方发布时会短暂不可用，从而永久漏掉事件。
      case: "{it}的接收方不可用"
      options:
        - 退避重试一天，之后记为失败。 | 能扛过故障，但接收方会收到重复。
        - 只发送一次。 | 简单，但接收方需自行轮询核对。
      because: 多数故障都很短暂

  - id: slow-consumer
    topic: scale
    weight: 3
    about: subscriber, listener, 订阅者
    with: event, broadcast, stream, publish, 事件
    answered: backpressure, slow, buffer, drop, overflow, 背压, 丢弃
    raises: Each event is broadcast to every subscriber.
    settles: A slow subscriber is dropped.
    en:
      ask: What happens when one {it} reads more slowly than events are produced?
      why: Its backlog grows without bound, or holds up all the others.
      case: "{a it} falls behind"
      options:
        - It is disconnected once a bounded buffer is full. | Others are safe; it must catch up.
        - The producer waits for it. | Nothing is lost; all slow down.
      because: one reader cannot hurt the rest
    zh:
      ask: 某个{it}的消费速度跟不上时怎么办？
      why: 它的积压会无限增长，或拖慢其他所有人。
      case: "{it}跟不上"
      options:
        - 有界缓冲区写满后断开。 | 不影响他人，但它需要自行补齐。
        - 生产方等待。 | 不丢事件，但全体变慢。
      because: 单个消费者不会拖累其余

  - id: deprecation-end
    topic: scope
    weight: 2
    home: proposal
    about: deprecation, deprecated, 废弃
    answered: removed in, removal, until, sunset, next major, release, warning, 下线, 移除
    raises: The old flag is deprecated.
    settles: It prints a warning and is removed in the next major release.
    en:
      ask: How are people told about what {feature} deprecates, and when does it stop working?
      why: With no date it stays for ever, or goes without warning.
      case: End of what is deprecated
    zh:
      ask: "{feature}废弃的内容如何告知用户，何时停止支持？"
      why: 没有期限，它要么永远留着，要么毫无预警地消失。
      case: 废弃内容的下线

  - id: model-fails
    topic: failure-modes
    weight: 5
    about: LLM, language model, model provider, AI provider, AI service, embedding model, embedding service, 大模型, OCR API, OCR service
    with: $call, generate, 生成
    answered: $outage, $retry, rate limit, throttle, error
    raises: A language model generates the summary.
    settles: If the language model times out, the page shows the text without a summary.
    en:
      ask: When the {it} times out, is rate limited or refuses, what does the user get, and is the call retried?
      why: Model calls fail far more often than ordinary ones, and take long to do it.
      case: the {it} times out, is rate limited or refuses
      options:
        - The call is retried briefly, then the user is told and can try again. | Honest; the feature is down with the provider.
        - A result without the model is given, marked as such. | Always answers; a second path to build.
      because: it needs no second path
    zh:
      ask: "{it}超时、被限流或拒答时用户得到什么，是否重试？"
      why: 模型调用的失败率远高于普通调用，而且失败得很慢。
      case: "{it}超时、被限流或拒答"
      options:
        - 短暂重试后告知用户，可再次尝试。 | 如实反馈，但功能随服务方一起不可用。
        - 给出不依赖模型的结果并注明。 | 总有结果，但要多做一条路径。
      because: 不需要第二条路径

  - id: model-output
    topic: failure-modes
    weight: 4
    about: LLM, language model, 大模型
    with: extract, classify, json, structured, return, 提取, 分类, 返回
    answered: $invalid, hallucinate, hallucination, schema, human review, confirm, 幻觉
    raises: The LLM extracts the fields as JSON.
    settles: Output from the LLM that fails the schema is rejected.
    en:
      ask: What happens when the {it} returns something malformed, or well formed and wrong?
      why: Unchecked output becomes stored data that looks as sure as the rest.
      case: the {it} returns invalid output
      options:
        - It is checked against a schema, retried once, then reported as failed. | Catches bad form, not bad facts.
        - A person confirms it before it is used. | Catches both; slower.
      because: nothing malformed gets in, and nobody waits
    zh:
      ask: "{it}返回格式错误，或格式正确但内容错误的结果时怎么办？"
      why: 未经检查的输出会变成看似可信的数据。
      case: "{it}返回不合法的结果"
      options:
        - 按结构校验，重试一次，仍失败则报错。 | 能拦住格式错误，拦不住事实错误。
        - 人工确认后再使用。 | 两者都能拦住，但更慢。
      because: 既拦住格式错误又无需等待

  - id: context-overflow
    topic: scale
    weight: 4
    about: prompt, conversation history, chat history, 提示词, 对话历史, context
    with: include, send, inject, append, pass, 包含, 拼接, construct, combine, build, assemble
    given: LLM, language model, openai, anthropic, 大模型
    unless: interactive, confirm, request context, react
    answered: context window, context length, token limit, token budget, max token, truncate, truncation, summarize, too long, $limit, 上下文长度
    raises: The prompt sent to the LLM includes the whole thread.
    settles: A prompt over the context window drops the oldest turns.
    en:
      ask: What is cut when the {it} no longer fits the model's context window, and is the user told?
      why: The call fails, or silently loses the part that mattered.
      case: the {it} exceeds the context window
      options:
        - The oldest or least relevant parts are left out, and the result says so. | Always answers; may miss something.
        - The request is refused as too long. | Never partial; the user must shorten it.
      because: long inputs keep working
    zh:
      ask: "{it}超出模型上下文长度时舍弃什么，是否告知用户？"
      why: 调用会失败，或悄悄丢掉关键内容。
      case: "{it}超出上下文长度"
      options:
        - 舍弃最旧或最不相关的部分，并在结果中说明。 | 总能回答，但可能遗漏。
        - 以过长为由拒绝。 | 不会残缺，但用户需自行缩短。
      because: 长输入仍然可用

  - id: model-cost
    topic: scale
    weight: 3
    reach: spec
    needs: number
    about: LLM, language model, model call, 大模型
    with: $call, $send, generate
    answered: cost, budget, quota, spend, rate limit, token limit, usage, 成本, 预算, 配额
    raises: Each message is sent to the LLM.
    settles: Each user has a daily budget.
    en:
      ask: What caps the spending on {it} calls for one user or one day, and what happens at the cap?
      why: One loop or one eager user can spend a month's budget overnight.
      case: the budget for {it} calls is used up
    zh:
      ask: 单个用户或单日的{it}调用费用上限是多少，达到后怎么办？
      why: 一个死循环或一个重度用户一夜就能花光整月预算。
      case: "{it}调用的预算用尽"

  - id: prompt-injection
    topic: security
    weight: 4
    reach: spec
    about: LLM, language model, 大模型
    given: web page, email, uploaded, retrieved, user content, tool call, 网页, 上传
    answered: injection, untrusted, guardrail, sanitize, approval, read only, 注入, 不可信
    raises: The LLM reads each incoming email.
    settles: Mail is untrusted, and the model has no tools.
    en:
      ask: What can the {it} be made to do or reveal when the content it reads holds instructions of its own?
      why: Models follow orders in their input, whoever wrote them.
      case: content given to the {it} holds instructions
      options:
        - It has no tools or secrets, so only its text can be affected. | Safe; it cannot act.
        - Each action it proposes needs a person's approval. | It can act; people tire of approving.
      because: no wording of a prompt is a defence
    zh:
      ask: "{it}读取的内容里夹带指令时，它可能被诱导做什么或泄漏什么？"
      why: 模型会执行输入中的指令，不管是谁写的。
      case: 交给{it}的内容里夹带指令
      options:
        - 模型没有工具和机密，最多影响输出文本。 | 安全，但不能执行操作。
        - 它提出的每个操作都需人工批准。 | 可以执行操作，但人会疲于批准。
      because: 提示词写得再好也不是防线

  - id: nothing-retrieved
    topic: failure-modes
    weight: 4
    reach: spec
    about: retrieval, RAG, similarity search, vector search, semantic search, 检索
    given: $ai, vector
    answered: no relevant, no result, no match, nothing relevant, empty result, threshold, not found, no document, 无相关, 没有找到, 阈值, information + not available
    raises: Answers come from retrieval over the embeddings.
    settles: With no relevant passage it says that it does not know.
    en:
      ask: What is the answer when {it} finds no relevant documents?
      why: Given nothing useful, a model answers anyway, and sounds just as sure.
      case: "{it} finds nothing relevant"
      options:
        - The user is told that nothing was found, and no answer is generated. | Trustworthy; more dead ends.
        - The model answers from general knowledge, marked as unsourced. | More answers; some are wrong.
      because: a wrong answer costs more than none
    zh:
      ask: "{it}不到相关内容时如何回答，多高的分数算相关？"
      why: 没有可用资料时模型照样会回答，而且同样自信。
      case: "{it}不到相关内容"
      options:
        - 告知用户没有找到，不生成回答。 | 可信，但无结果的情况更多。
        - 模型凭常识回答并注明没有来源。 | 回答更多，但可能有错。
      because: 错误的回答比没有回答代价更大

  - id: embedding-change
    topic: data
    weight: 3
    reach: spec
    home: design
    about: embedding, 向量
    with: store, index, generate, 存储, 生成
    answered: re embed, reembed, reindex, re index, model change, model version, dimension, 重建, 维度
    raises: We store an embedding for each page.
    settles: A model change triggers a reindex.
    en:
      ask: What happens to stored {them} when the model that made them is replaced?
      why: Vectors from two models cannot be compared, and nothing reports the mix.
      case: Changing the model behind {them}
    zh:
      ask: 生成{it}的模型更换后，已存的{it}怎么办？
      why: 不同模型的向量无法比较，混用时也不会报错。
      case: 更换{it}模型

  - id: model-privacy
    topic: security
    weight: 3
    reach: spec
    needs: list
    about: LLM, language model, model provider, 大模型
    with: send, sent, pass, upload, 发送
    given: customer, personal, private, confidential, 客户, 隐私
    answered: $hidden, self hosted, local model, consent, opt in, not sent, never sent, 本地
    raises: Customer mail is sent to the LLM.
    settles: Names are redacted before it is sent.
    en:
      ask: Which data may be sent to the {it}, and which must never leave?
      why: Once sent, it is under another company's retention rules.
      case: private data would be sent to the {it}
    zh:
      ask: 哪些数据可以发给{it}，哪些绝不能外发？
      why: 一旦发出，就受另一家公司的保留规则约束。
      case: 私有数据将被发给{it}

  - id: agent-loop
    topic: failure-modes
    weight: 4
    needs: number
    about: agent loop, tool call, autonomous agent, subagent, 智能体
    with: loop, iterate, until, repeat, spawn, 循环
    answered: $limit, timeout, budget, max turn, iteration + $count
    raises: The agent loop repeats until the task is done.
    settles: The agent loop stops after at most 20 steps.
    en:
      ask: What stops {a it} that never finishes, and what does the user get when it is stopped?
      why: A model can repeat a failing step for ever, at full price.
      case: "{a it} does not finish"
    zh:
      ask: "{it}一直不结束时由什么终止，终止后用户得到什么？"
      why: 模型可能无休止地重复失败的步骤，并持续产生费用。
      case: "{it}一直不结束"

  - id: stream-breaks
    topic: failure-modes
    weight: 4
    about: streaming response, streamed response, token stream, streaming, 流式
    given: $ai, response, 响应
    answered: mid stream, midstream, partial, interrupt, disconnect, abort, stream + $failure, 中断
    raises: The answer is sent as a streaming response.
    settles: A mid-stream failure ends with an error event.
    en:
      ask: When a streamed reply fails after part of it was sent, how does the client tell that from a complete one?
      why: The success status has gone out already, so half an answer looks whole.
      case: a stream fails partway
      options:
        - An error event ends the stream, and the partial output is marked incomplete. | Clients must handle the event.
        - The connection is closed, and the missing end marker shows the failure. | Simple; no reason is given.
      because: the client learns why
    zh:
      ask: 流式响应发出一部分后失败，客户端如何与正常结束区分？
      why: 成功状态已经发出，半个回答看起来也是完整的。
      case: 流式响应中途失败
      options:
        - 以错误事件结束，并把已输出部分标记为不完整。 | 客户端需要处理该事件。
        - 直接断开，靠缺少结束标记判断。 | 简单，但没有原因。
      because: 客户端能知道原因

  - id: provider-credentials
    topic: failure-modes
    weight: 4
    about: API key, credential, 密钥, 凭证
    with: provider, configure, environment, 配置
    answered: $absent, invalid, expired, 401, reject, not configured, 无效, 过期
    raises: The provider is called with an API key.
    settles: A missing or invalid API key stops it with a clear error.
    en:
      ask: "What happens when the {it} is missing, invalid or expired: is that found at start-up or on first use, and what does the error say?"
      why: It is the commonest set-up mistake, and the provider's own error rarely names the fix.
      case: the {it} is missing or rejected
      options:
        - The feature fails with an error that names the setting to fix; the rest keeps working. | Found on first use.
        - Start-up fails. | Found at once; one bad key stops everything.
      because: other features are not affected
    zh:
      ask: "{it}缺失、无效或过期时，是启动时还是首次使用时发现，报错说什么？"
      why: 这是最常见的配置错误，服务方的报错很少指出如何修复。
      case: "{it}缺失或被拒绝"
      options:
        - 该功能报错并指出要修改的配置项，其余功能照常。 | 首次使用时才发现。
        - 启动失败。 | 立即发现，但一个密钥出错会影响全部。
      because: 不影响其他功能

  - id: unknown-choice
    topic: interfaces
    weight: 3
    about: provider, model id, model name, backend, adapter, 模型名称
    with: select, specify, choose, configure, 指定, 选择
    given: config, configuration, configure, API, model, flag, 配置, 模型
    answered: unknown, unsupported, unrecognized, not supported, invalid, not available, not found, 不支持, 未知
    raises: People select a provider in the configuration.
    settles: An unknown provider is an error that lists the known ones.
    en:
      ask: What happens when the chosen {it} is unknown, or does not support what is asked of it?
      why: Silently using another gives results from something the person did not choose.
      case: the chosen {it} is unknown or unsupported
      options:
        - It fails with an error that lists the valid choices. | Typos are caught.
        - The default is used, with a warning. | Keeps going; may surprise.
      because: the person gets what they asked for or nothing
    zh:
      ask: 所选的{it}不存在或不支持所需能力时怎么处理？
      why: 悄悄换用别的，结果就不是用户选择的。
      case: 所选的{it}不存在或不受支持
      options:
        - 报错并列出可选值。 | 能发现笔误。
        - 使用默认值并给出警告。 | 可继续，但可能出乎意料。
      because: 要么按用户的选择执行，要么明确失败

  - id: limit-off
    topic: interfaces
    weight: 4
    about: cap, limit, quota, budget, 上限, 配额
    with: configurable, configure, default, setting, 可配置, 默认
    answered: zero, negative, positive, unlimited, turn off, opt out, 0 + disable, null, unset, 不限, 关闭, 正整数
    raises: The log has a configurable cap.
    settles: A cap of zero turns it off.
    en:
      ask: What does zero or a negative value mean for the {it}, and how is it turned off?
      why: One reader takes zero as unlimited and another as "allow nothing".
      case: the {it} is set to zero or less
      options:
        - Zero turns it off, and a negative value is refused at start-up. | Conventional; zero cannot mean none.
        - It cannot be turned off, and anything under 1 is refused. | Always safe; less flexible.
      because: operators expect it
    zh:
      ask: "{it}设为 0 或负数表示什么，如何关闭它？"
      why: 有人把 0 理解为不限制，有人理解为全部禁止。
      case: "{it}设为 0 或负数"
      options:
        - 0 表示关闭，负数在启动时被拒绝。 | 符合惯例，但 0 不能表示“无”。
        - 不可关闭，小于 1 的值被拒绝。 | 始终安全，但不够灵活。
      because: 符合运维人员的预期

  - id: open-to-all
    topic: security
    weight: 4
    reach: spec
    about: anonymous user, anonymous visitor, 匿名用户
    with: create, submit, enter, post, upload, send, 创建, 提交
    answered: rate limit, throttle, captcha, 429, quota, 限流, 验证码
    raises: An anonymous user can create a link.
    settles: A rate limit applies to each address.
    en:
      ask: How many requests may one {it} make in a minute, and what do they get past that rate limit?
      why: What needs no account will be used by scripts and spammers first.
      case: an {it} sends too many requests
      options:
        - They are counted by address, and get a 429 with the time to wait. | Standard; people behind one address share a limit.
        - They have to pass a challenge. | Stops scripts; bothers people.
      because: it costs honest people nothing
    zh:
      ask: 一个{it}每分钟最多可以发起多少次请求，超过后得到什么结果？
      why: 不需要账号的功能最先会被脚本和垃圾信息利用。
      case: "{it}请求过于频繁"
      options:
        - 按地址计数，超过后返回 429 和等待时间。 | 通行做法，但同一出口的用户共享额度。
        - 需要通过人机验证。 | 能挡住脚本，但打扰用户。
      because: 对正常用户没有影响
