# A repository's own concerns, for the tests of the matching.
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
      ask: What if someone deletes {a it} by mistake?
      why: Nothing says.
      case: it happens
    zh:
      ask: 用户误删{it}时怎么办？
      why: 规格没有说明。
      case: 误删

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
      ask: How stale may the cached {them} get?
      why: Nothing says.
      case: it happens

  - id: upload-broken
    topic: failure-modes
    weight: 3
    about: upload, 上传
    answered: resume, resumable, interrupt, partial, upload + $failure, 断点, 中断, 上传 + 失败
    raises: The upload goes straight to storage.
    settles: An interrupted upload is discarded.
    en:
      ask: What if {a it} breaks off?
      why: Nothing says.
      case: it happens

  - id: retry-bounds
    topic: failure-modes
    weight: 4
    needs: number
    sure: true
    reach: spec
    about: retry, 重试
    unless: button, click, user can retry, 按钮, 点击, option, manual, manually, user to retry, allow, offer, 手动
    with: shall, must, automatic, automatically, backoff, exhaust, attempt, policy, logic, 自动, 机制, 策略
    answered: $retry + $figure, attempt + $figure, $retry + once, $retry + indefinitely, $retry + next, 重试 + 一次, $retry + until
    raises: The client must retry a failed upload.
    settles: It retries 3 times with backoff.
    en:
      ask: How often is an attempt retried?
      why: Nothing says.
      case: it happens

  - id: discount-stacking
    topic: complexity
    weight: 4
    sure: true
    about: coupon, discount, promo code, 优惠券, 折扣
    answered: stack, combine, one per, only one, exclusive, 叠加, 互斥, 一张
    raises: A customer can apply a coupon.
    settles: Only one coupon applies to an order.
    en:
      ask: What if more than one {it} applies?
      why: Nothing says.
      case: it happens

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
      ask: How long may {a it} be?
      why: Nothing says.
      case: it happens
