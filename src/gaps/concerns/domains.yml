# Money, stock, bookings and content that people share.
version: 1
concerns:
  - id: payment-unknown
    topic: failure-modes
    weight: 5
    about: payment, charge, 支付, 扣款
    with: order, checkout, process, 订单, 结算
    given: gateway, provider, card, stripe, paypal, 网关, 支付宝, 微信支付, 银行卡
    answered: reconcile, reconciliation, payment + $outage, declined, 对账, 支付 + $outage
    raises: The payment for an order is taken by card.
    settles: A payment that times out stays pending until it is reconciled.
    en:
      ask: When {a it} fails, or times out with its result unknown, what state is the order in, and how is it settled?
      why: The customer may have paid for an order that the system thinks failed.
      case: the result of {a it} is unknown
      options:
        - The order stays pending until the provider confirms either way. | Never wrong; needs a follow-up check.
        - The order fails, and a late success is refunded. | A quick answer; refunds confuse people.
      because: money and orders always agree
    zh:
      ask: "{it}失败或超时且结果未知时，订单处于什么状态，之后如何确认？"
      why: 用户可能已经付款，系统却认为失败。
      case: "{it}结果未知"
      options:
        - 订单保持待确认，直到支付方给出明确结果。 | 不会出错，但需要补查。
        - 订单按失败处理，事后成功则退款。 | 反馈快，但退款会让用户困惑。
      because: 资金与订单始终一致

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

  - id: price-changes
    topic: data
    weight: 4
    about: cart, basket, 购物车
    given: price, 价格
    answered: price change, snapshot, current price, locked, at the time, 快照, 价格变, 当时
    raises: The cart shows each item's price.
    settles: The cart uses the current price and says when it changed.
    en:
      ask: Which price applies when it changes, or the product is withdrawn, while an item sits in the {it}?
      why: The customer sees one figure and is charged another.
      case: a price changes while the item is in the {it}
      options:
        - The current price applies, and the customer confirms it before paying. | No stale prices; one more prompt.
        - The price at the time of adding holds for a limited time. | No surprise; costs margin.
      because: nobody is charged a price they did not see
    zh:
      ask: 商品在{it}中期间价格变化或下架，按哪个价格结算？
      why: 用户看到一个价格，实际却按另一个扣款。
      case: 商品在{it}中期间价格变化
      options:
        - 按最新价格结算，付款前请用户确认。 | 没有过期价格，但多一次提示。
        - 加入时的价格在限定时间内有效。 | 没有意外，但可能让利。
      because: 不会按用户没见过的价格扣款

  - id: quantity-bounds
    topic: data
    weight: 4
    needs: number
    about: quantity, 数量
    given: cart, order, 购物车, 订单
    answered: quantity + $limit, positive, zero, negative, 数量 + $limit, 正整数, 大于
    raises: A customer can change the quantity in the cart.
    settles: The quantity is at most 99, and zero removes the line.
    en:
      ask: What are the smallest and largest {it} allowed, and what happens with zero, a negative or too many?
      why: A negative one lowers the total, and a huge one locks up the stock.
      case: the {it} is out of range
    zh:
      ask: "{it}的下限和上限是多少，为零、负数或超限时怎么处理？"
      why: 负数会拉低总价，过大则会占光库存。
      case: "{it}超出范围"

  - id: oversell
    topic: complexity
    weight: 5
    decision: true
    about: stock, inventory, seat, 库存
    given: $shop, booking, ticket
    answered: $concurrent, oversell, reserve, reservation, 超卖, 预占
    raises: Checkout lowers the stock.
    settles: Stock is lowered atomically, so it cannot oversell.
    en:
      ask: When two buyers go for the last of the {it} at the same moment, who gets it, and what does the other see?
      why: Checking and then subtracting sells the same unit twice.
      case: two buyers want the last of the {it} at once
      options:
        - It is taken in one atomic step when the order is placed; the other is told that it is sold out. | Never oversells; unpaid orders hold it.
        - It is taken on payment; the other is refunded. | Nothing is held; some are let down.
      because: nobody pays for what is not there
    zh:
      ask: 两个买家并发抢最后一件{it}时归谁，如何防止超卖，另一人看到什么？
      why: 先查后扣会把同一件商品卖两次。
      case: 两个买家同时购买最后一件{it}
      options:
        - 下单时原子扣减，另一人提示库存不足。 | 不会超卖，但未付款订单会占用库存。
        - 付款时扣减，另一人退款。 | 不占库存，但有人会落空。
      because: 不会有人为没有的货付款

  - id: stock-short
    topic: failure-modes
    weight: 4
    about: stock, inventory, 库存
    with: deduct, reserve, decrease, order, check, 扣减, 下单, 订单
    given: $shop
    answered: insufficient, out of stock, sold out, not enough, 不足, 售罄, 缺货
    raises: Checkout must deduct the stock.
    settles: With insufficient stock the order is refused.
    en:
      ask: When there is not enough {it} for one line of an order, what happens to the rest of it?
      why: A partly filled order has to be priced, paid and explained.
      case: there is not enough {it} for one line
      options:
        - The whole order is refused, naming the line, and nothing is deducted. | Simple; the buyer adjusts.
        - The available lines go ahead. | More sales; the total changes.
      because: the buyer decides what to do
    zh:
      ask: 订单中某件商品{it}不足时，整个订单怎么处理？
      why: 部分成交的订单需要重新计价、付款和解释。
      case: 某件商品{it}不足
      options:
        - 整单拒绝并指出该商品，不扣减任何库存。 | 简单，由买家调整。
        - 有货的商品照常下单。 | 成交更多，但总价会变。
      because: 由买家决定怎么办

  - id: unpaid-order
    topic: data
    weight: 4
    needs: number
    about: order, 订单
    with: unpaid, pending payment, awaiting payment, 待支付, 未支付
    answered: $expiry, cancel, release, timeout, 取消, 释放, 超时
    raises: A new order is unpaid at first.
    settles: An unpaid order is cancelled after 30 minutes.
    en:
      ask: How long may {a it} stay unpaid before it is cancelled, and what is released then?
      why: Abandoned orders hold stock and coupons for ever.
      case: "{a it} is never paid"
    zh:
      ask: "{it}多久未支付会超时取消，届时释放哪些资源？"
      why: 被放弃的订单会一直占用库存和优惠券。
      case: "{it}一直未支付"

  - id: refund-rules
    topic: data
    weight: 4
    about: refund, 退款
    with: request, issue, receive, get, process, allow, support, 申请, 发起, 支持
    answered: partial, within + $duration, full refund, exceed, 部分, 全额
    raises: Support can issue a refund.
    settles: A refund may be partial, within 30 days.
    en:
      ask: Until when is {a it} possible, can it be partial, and what happens to discounts and access that came with the purchase?
      why: Each support agent will settle it differently, and the books will not balance.
      case: "{a it} is requested"
    zh:
      ask: "{it}的期限是多久，能否部分退，随单的优惠和权益怎么处理？"
      why: 每个客服会各行其是，账也对不上。
      case: 用户申请{it}

  - id: plan-change
    topic: data
    weight: 4
    about: subscription, 订阅
    given: billing, plan, payment, 套餐, 付费
    with: upgrade, downgrade, cancel, change, 升级, 降级, 取消
    answered: prorate, proration, end of the period, period end, billing cycle, next cycle, immediately, 按比例, 周期
    raises: A customer can downgrade the subscription to a smaller plan.
    settles: The subscription changes at the end of the billing cycle.
    en:
      ask: When {a it} is changed mid-period, when does it take effect, what is charged, and what happens to usage above the new plan?
      why: Money and access drift apart, and customers notice.
      case: "{a it} is changed mid-period"
      options:
        - Upgrades apply at once, prorated; downgrades apply when the period ends. | No refunds; two rules.
        - Every change applies at once, prorated. | One rule; needs credits.
      because: people keep what they paid for
    zh:
      ask: 周期中途变更{it}时何时生效、如何计费，超出新套餐的用量怎么办？
      why: 费用和权益会对不上，客户一定会发现。
      case: 周期中途变更{it}
      options:
        - 升级立即生效并按比例计费，降级在周期结束时生效。 | 无需退款，但有两套规则。
        - 所有变更立即生效并按比例计费。 | 规则统一，但需要余额抵扣。
      because: 已付费的权益不受影响

  - id: renewal-fails
    topic: failure-modes
    weight: 4
    about: renewal, recurring payment, 续费
    given: billing, subscription, payment, 订阅
    answered: grace, dunning, past due, $retry, $failure, 宽限
    raises: The subscription has a monthly renewal.
    settles: A failed renewal starts a 7-day grace period.
    en:
      ask: When the card is declined at {it}, how long does access last, and what happens to the customer's data?
      why: Cards expire all the time, and cutting access at once loses willing customers.
      case: the payment for {a it} is declined
      options:
        - Access goes on for a grace period while the charge is retried and the customer is told. | Keeps customers; some free use.
        - Access stops at once; the data is kept. | No free use; harsh.
      because: most declines are accidents
    zh:
      ask: "{it}扣款失败后权益保留多久，客户的数据怎么办？"
      why: 卡片过期很常见，立即停用会流失本愿付费的客户。
      case: "{it}扣款失败"
      options:
        - 宽限期内权益保留，同时重试并通知客户。 | 留住客户，但有少量免费使用。
        - 立即停用，保留数据。 | 没有免费使用，但过于生硬。
      because: 多数扣款失败并非有意

  - id: discount-stacking
    topic: complexity
    weight: 4
    sure: true
    about: coupon, discount, promo code, 优惠券, 折扣
    answered: stack, combine, one per, only one, exclusive, 叠加, 互斥, 一张
    raises: A customer can apply a coupon.
    settles: Only one coupon applies to an order.
    en:
      ask: What happens when more than one {it} applies to an order, or one is worth more than the order?
      why: Combinations that nobody planned give goods away.
      case: more than one {it} applies
      options:
        - Only one applies, and the total never goes below zero. | Easy to explain.
        - They combine in a fixed order. | Flexible; needs a cap.
      because: the cost is predictable
    zh:
      ask: 一个订单可用多个{it}，或优惠超过订单金额时怎么处理？
      why: 没人规划过的叠加会把商品白送出去。
      case: 多个{it}同时适用
      options:
        - 只能使用一个，且总价不低于零。 | 容易解释。
        - 按固定顺序叠加。 | 灵活，但需要封顶。
      because: 成本可预测

  - id: double-booking
    topic: complexity
    weight: 5
    about: booking, appointment, time slot, 预约
    with: create, submit, make, book, reserve, confirm, 创建, 提交
    unless: audit, log, reminder, message, notification
    answered: double book, overlap, $concurrent, already booked, taken, 重叠, slot + unavailable
    raises: A patient makes a booking for a free hour.
    settles: A booking that overlaps another is refused.
    en:
      ask: What happens when two people make {a it} for the same time at once?
      why: Both saw it as free, and both will turn up.
      case: two people make {a it} for the same time
      options:
        - The first to confirm gets it; the other is offered the nearest free times. | Simple; a late let-down.
        - The time is held for a few minutes once chosen. | No let-down; holds must expire.
      because: nothing is blocked by people who walk away
    zh:
      ask: 两个人同时{it}同一时段时怎么处理？
      why: 两人都看到空闲，也都会到场。
      case: 两个人同时{it}同一时段
      options:
        - 先确认者获得，向另一人推荐相近时段。 | 简单，但可能最后一步落空。
        - 选中后保留几分钟。 | 不会落空，但保留需要过期。
      because: 不会被中途放弃的人占住

  - id: approval-stalls
    topic: failure-modes
    weight: 3
    about: approval, approver, 审批
    with: require, request, wait, need, 需要, 提交
    answered: reject, deny, denied, decline, timeout, escalate, delegate, $expiry, 驳回, 拒绝, 转交
    raises: Each expense needs approval.
    settles: An approval not given in 3 days is escalated.
    en:
      ask: What happens to a request when the {it} is refused, or never comes?
      why: Requests wait for ever on someone who is away.
      case: no {it} comes
      options:
        - It expires after a set time, and the requester is told. | Nothing lingers; must be resubmitted.
        - It goes to a named deputy. | Keeps moving; deputies must be kept current.
      because: silence never counts as a yes
    zh:
      ask: "{it}被驳回或一直没有结果时，申请怎么处理？"
      why: 申请会因为某人不在而永远等待。
      case: "{it}一直没有结果"
      options:
        - 到期自动失效并通知申请人。 | 不会积压，但需要重新提交。
        - 转交指定的代理人。 | 流程不停，但要维护代理人。
      because: 沉默不会被当成同意

  - id: shared-link
    topic: security
    weight: 4
    needs: who
    about: share link, public link, shareable link, shared link, 分享链接
    answered: anyone with, $expiry, password, sign in, login, revoke, 登录
    raises: A user can copy a share link to a report.
    settles: The share link works after sign-in only.
    en:
      ask: Who can open {a it} once it is forwarded, and for how long?
      why: Links end up in chats, mail and search engines.
      case: "{a it} reaches someone it was not meant for"
      options:
        - It opens only for signed-in people who have access. | Safe; outsiders cannot use it.
        - It opens for anyone until it expires or is revoked. | Easy; the link is the secret.
      because: forwarding gives nothing away
    zh:
      ask: "{it}被转发后谁能打开，多久内有效？"
      why: 链接会流入聊天、邮件和搜索引擎。
      case: "{it}被转给无关的人"
      options:
        - 只有已登录且有权限的人能打开。 | 安全，但外部人员无法使用。
        - 过期或撤销前任何人都能打开。 | 方便，但链接本身就是凭证。
      because: 转发不会泄漏内容

  - id: moderation
    topic: security
    weight: 3
    reach: spec
    about: public comment, user review, user generated content, public post, 评论
    with: post, publish, write, submit, 发布, 发表
    answered: moderate, moderation, report, flag, spam, abuse, 审核, 举报
    raises: Any visitor can post a public comment.
    settles: Readers can report one for moderation.
    en:
      ask: What happens when {a it} is spam or abuse, and who can take it down?
      why: It appears under your name within the first week.
      case: "{a it} is spam or abuse"
      options:
        - It is shown at once, and removed by a moderator when reported. | Lively; harm is visible for a while.
        - It is shown only after review. | Clean; slow and costly.
      because: it needs no standing staff
    zh:
      ask: "{it}是垃圾或违规内容时怎么处理，谁可以下架？"
      why: 上线第一周它就会出现在你的产品里。
      case: "{it}是垃圾或违规内容"
      options:
        - 先展示，被举报后由管理员删除。 | 活跃，但有害内容会短暂可见。
        - 审核通过后才展示。 | 干净，但慢且成本高。
      because: 不需要专人值守

  - id: device-permission
    topic: failure-modes
    weight: 3
    reach: each
    sure: true
    about: camera, microphone, geolocation, clipboard, 摄像头, 麦克风, 剪贴板
    with: use, access, request, copy, 使用, 访问
    answered: denied, deny, permission, unavailable, not available, fail, fallback, 拒绝, 权限
    raises: The app uses the camera to scan a code.
    settles: If the camera is denied, the code can be typed.
    en:
      ask: What can a person do in {feature} when access to the {it} is denied or not available?
      why: The system asks only once, and many people say no.
      case: access to the {it} is denied
      options:
        - They are told why it is needed and offered a manual way. | Nobody is stuck; a second path.
        - The feature is disabled, with a note on how to allow it. | Simple; a dead end for some.
      because: the task can still be finished
    zh:
      ask: 无法访问{it}或被拒绝授权时，用户在{feature}中还能怎么做？
      why: 系统只询问一次，很多人会拒绝。
      case: 访问{it}被拒绝
      options:
        - 说明用途并提供手动方式。 | 不会卡住，但多一条路径。
        - 禁用该功能并说明如何授权。 | 简单，但部分人无路可走。
      because: 任务仍然可以完成
