wording:
  zh:
    list_separator: 、
    clause_separator: ；
    sentence_separator: ""
    title: 货架
    tagline: 用一句话说出需求，看看货架上现在有什么。
    more_message: 换一批

    # Progress
    accepted: 已收到问题
    intent_product_lookup: 已识别为产品查询
    intent_product_search: 已理解你的需求
    intent_compare_or_qa: 已识别为提问或对比
    intent_off_topic: 这个问题不需要查找产品
    tool_started: 正在查找相关产品
    subgraph_started: 正在拆解需求
    cache_hit: 已复用相同需求的候选
    cache_miss: 正在搜索产品
    search_planned: 已拆分为 {count} 项搜索任务
    search_started: 正在召回候选
    candidates_found: 已找到 {count} 个候选
    filtered: 已检查当前货架，{before} 个中有 {after} 个在售
    dossiers_loaded: 已读取 {count} 份产品档案
    shelf_ready: 已整理出 {count} 款候选产品
    product_error: 产品搜索没有完成
    done: 已完成本轮回复

    # Errors
    error_cancelled: 已停止。
    error_unavailable: 暂时无法确认货架状态，所以没有展示产品。请稍后再试，不需要修改问题。
    error_timeout: 这次等待的时间太长了，请再试一次。
    error_interrupted: 这次回复被中断了，请再发送一次。
    error_internal: 出了点问题，这次没能完成回复。

    # Conditions
    person: "{role}（{age}）"
    person_condition: "{who}：{condition}"
    age_exact: "{age}岁"
    age_months: "{months}个月"
    age_range: "{low}–{high}岁"
    age_from: "{low}岁以上"
    age_to: "{high}岁及以下"
    age_subject: 适用年龄
    age_passed: 适用年龄 {range}
    limit_max: "{measure}不超过{high}"
    limit_min: "{measure}不低于{low}"
    limit_range: "{measure}{low}至{high}"
    price_passed: "{value}，在你的价格范围内"
    cover_amount_passed: 保额 {value}
    deductible_passed: 免赔额 {value}
    currency: ""
    years: 年
    self: 本人
    age_newborn: 未满月
    or_separator: 或
    model_subject: 是否适配 {label}
    reason_type: 属于{type}
    limit_subject: 是否满足{condition}
    amount: "{number}{currency}{period}"
    large_number: "{number}万"
    large_number_size: "10000"
    without: 不要{label}
    absent: 无{label}
    condition_passed: 档案写明接受{label}
    condition_subject: 是否接受{label}
    feature_passed: 档案写有{label}
    feature_subject: 是否包含{label}
    word_subject: 是否符合“{word}”
    activity_passed: 档案写有{label}
    activity_subject: 是否适用于{label}
    place_passed: 适用于{label}
    place_subject: 是否适用于{label}
    type_subject: 是否属于{label}
    company_subject: 是否来自{label}
    model_passed: 适配 {label}
    order_cheapest: 价格从低到高
    order_dearest: 价格从高到低
    order_subject: 价格
    any_product: 全部产品

    # Cards
    reason_want: 给{who}
    reason_exact: 你提到的产品
    reason_part: 名称包含“{name}”
    reason_near: 名称与“{name}”相近
    reason_related: 与“{name}”相关的另一款
    reason_words: 档案提到{words}
    reason_listed: 当前在售
    failed: 不符合你的条件：{condition}
    failed_age: 不符合你的条件：{condition}，适用年龄为 {range}

    # Summaries
    found: 找到 {count} 款在售的候选产品。
    found_for: 为{who}找到 {count} 款在售的候选产品。
    found_more: 这是另外 {count} 款在售的候选产品。
    found_named: 找到了“{name}”，当前在售。
    found_part: 这些在售产品的名称包含“{name}”。
    found_near: 你要找的可能是“{found}”。
    named_off_sale: “{name}”目前已停售或不在当前货架上。
    named_unknown: 货架上没有收录“{name}”。
    named_related: 下面是在售的相关产品，并不是同一款。
    named_unreadable: “{name}”的档案暂时无法读取。
    named_fails: “{name}”{failure}。
    type_only_related: 没有哪一款写明是{type}，列出的是同一大类的产品。
    type_not_carried: 货架上目前没有{types}。
    want_empty: 没有找到适用于{who}的在售产品。
    emptied_by: 没有在售产品符合“{condition}”，可以放宽这个条件再试。
    emptied_together: 没有在售产品同时符合{conditions}，可以放宽其中一项再试。
    all_off_sale: 符合条件的产品目前都不在售。
    no_more: 符合条件的在售产品都已经展示过了，可以放宽条件再看看。
    empty: 当前货架上没有找到匹配的产品，可以换一种说法再试。
    no_more_for: "{who}的在售产品都已经展示过了。"
    want_no_room: "{who}也有在售的候选，这次没能单独列出，可以分开再问一次。"
    want_unreadable: "{who}的产品档案暂时无法读取。"
    named_no_room: “{name}”也在售，这次没能列出。
    stopped_short: 候选太多，没能全部核对，已核对的里面没有可以展示的。可以加一些条件再试。
    to_confirm_for: "{who}待确认：{items}。"
    budget_each: 预算是按每一款分别核对的，几款合计可能超出预算。
    applied: 已按这些条件筛选：{conditions}。
    unapplied: 这些内容没能核对：{conditions}。
    to_confirm: 还需要确认：{items}。

    # Answers
    answer: "{name}：{facts}。"
    answer_fact: "{label}为{value}"
    answer_silent: 档案没有写明{subject}
    answer_admits: 档案没有写明是否保障{label}，只写明接受已有{label}的人
    answer_declines: 档案没有写明是否保障{label}，只写明不接受已有{label}的人
    answer_quote: 档案写有“{quote}”
    compared: 下表按产品档案对比了{names}，供你自己判断。
    compared_unpriced: 档案里没有可以互相比较的价格。
    compared_cheapest: 标价最低的是{names}（{price}）。
    compared_dearest: 标价最高的是{names}（{price}）。
    compare_needs_two: 还想和哪一款对比？请告诉我它的名称。
    unknown_value: 档案未写明
    definition: "{term}：{text}"
    definition_row: 是什么
    which_product: 你指的是哪一款？请告诉我产品名称，或者先搜索一下。
    cannot_answer: 这个问题我没有可靠的资料可以回答。我可以帮你查找和对比货架上的产品。
    cannot_answer_more: 以上是一般说明，具体以各产品的条款为准。想看在售的产品，可以直接告诉我需求。
    service: 售后问题我无法处理，请联系商家的客服。
    small_talk_greeting: 你好！我可以查找和对比货架上的产品。告诉我产品名称，或者说说你的需求。
    small_talk_thanks: 不客气！还想看别的，随时告诉我。
    small_talk_goodbye: 再见，欢迎再来。
    small_talk_agreement: 好的。想找别的产品，或者补充条件，直接告诉我就行。
    small_talk_back: 前面没有别的结果了。想看什么，直接告诉我就行。
    small_talk_restart: 好的，之前的条件已经清空。说说你想找什么。
    small_talk_how_to_buy: 这里不能下单。卡片上有链接的，可以点开到产品页面办理；没有的，请联系商家。
    off_topic: 这个我帮不上忙，货架上也没有找到相关的产品。可以告诉我产品名称，或者说说你的需求。

  en:
    list_separator: ", "
    clause_separator: "; "
    sentence_separator: " "
    title: huojia
    tagline: Say what you need in a sentence, and see what is on the shelf right now.
    more_message: Show me more

    accepted: Got your message
    intent_product_lookup: Looking up a product
    intent_product_search: Understood what you need
    intent_compare_or_qa: This is a question or a comparison
    intent_off_topic: This needs no product search
    tool_started: Looking for products
    subgraph_started: Breaking the need down
    cache_hit: Reusing candidates for the same need
    cache_miss: Searching the catalogue
    search_planned: "Search tasks planned: {count}"
    search_started: Recalling candidates
    candidates_found: "Candidates found: {count}"
    filtered: "Checked the live shelf: {after} of {before} on sale"
    dossiers_loaded: "Dossiers read: {count}"
    shelf_ready: "Cards ready: {count}"
    product_error: The search did not finish
    done: Done

    error_cancelled: Stopped.
    error_unavailable: The shelf cannot be checked right now, so no products are shown. Try the same message again shortly.
    error_timeout: That took too long. Please try again.
    error_interrupted: This reply was interrupted. Please send your message again.
    error_internal: Something went wrong, and this reply could not be finished.

    person: "{role} ({age})"
    person_condition: "{who}: {condition}"
    age_exact: age {age}
    age_months: "{months} months"
    age_range: ages {low}–{high}
    age_from: age {low} or over
    age_to: age {high} or under
    age_subject: age limits
    age_passed: for {range}
    limit_max: "{measure} at most {high}"
    limit_min: "{measure} at least {low}"
    limit_range: "{measure} {low} to {high}"
    price_passed: "{value}, within your price range"
    cover_amount_passed: cover of {value}
    deductible_passed: deductible of {value}
    currency: ""
    years: " years"
    self: yourself
    age_newborn: under a month
    or_separator: " or "
    model_subject: whether it fits {label}
    reason_type: "Type: {type}"
    limit_subject: whether it meets {condition}
    amount: "{number}{currency}{period}"
    large_number: "{number} million"
    large_number_size: "1000000"
    without: not {label}
    absent: no {label}
    condition_passed: its dossier accepts {label}
    condition_subject: whether it accepts {label}
    feature_passed: its dossier lists {label}
    feature_subject: whether it includes {label}
    word_subject: whether it matches “{word}”
    activity_passed: its dossier lists {label}
    activity_subject: whether it suits {label}
    place_passed: applies in {label}
    place_subject: whether it applies in {label}
    type_subject: whether it is {label}
    company_subject: whether it is from {label}
    model_passed: fits {label}
    order_cheapest: cheapest first
    order_dearest: dearest first
    order_subject: price
    any_product: all products

    reason_want: For {who}
    reason_exact: The product you asked about
    reason_part: Its name contains “{name}”
    reason_near: Its name is close to “{name}”
    reason_related: Related to “{name}”, but not the same product
    reason_words: its dossier mentions {words}
    reason_listed: On sale now
    failed: "Does not meet your condition: {condition}"
    failed_age: "Does not meet your condition: {condition}, as it is for {range}"

    found: Here is what is on sale now ({count} shown).
    found_for: Here is what is on sale now for {who} ({count} shown).
    found_more: Here is another batch ({count} shown).
    found_named: “{name}” is on sale now.
    found_part: These products have “{name}” in their names.
    found_near: You may mean “{found}”.
    named_off_sale: “{name}” is not on sale here at the moment.
    named_unknown: We do not carry “{name}”.
    named_related: The products below are related, but not the same one.
    named_unreadable: The dossier of “{name}” cannot be read right now.
    named_fails: "“{name}”: {failure}."
    type_only_related: None says that it is {type}, so others of the same broad kind are shown.
    type_not_carried: "We do not carry this: {types}."
    want_empty: Nothing on sale was found for {who}.
    emptied_by: Nothing on sale meets “{condition}”. Try again without it.
    emptied_together: "Nothing on sale meets all of these: {conditions}. Try again without one of them."
    all_off_sale: The products that match are not on sale at the moment.
    no_more: You have seen everything on sale that matches. Loosen a condition to see more.
    empty: Nothing on the shelf matches. Try describing it another way.
    no_more_for: You have seen everything on sale for {who}.
    want_no_room: There are candidates for {who} too, which got no card of their own. Ask for them separately.
    want_unreadable: The dossiers for {who} cannot be read right now.
    named_no_room: “{name}” is on sale too, but there was no room for its card.
    stopped_short: There were too many candidates to check them all, and none of those checked can be shown. Try adding a condition.
    to_confirm_for: "To confirm for {who}: {items}."
    budget_each: The budget was checked for each product alone; several together may exceed it.
    applied: "Applied: {conditions}."
    unapplied: "Could not be checked: {conditions}."
    to_confirm: "Still to confirm: {items}."

    answer: "{name} — {facts}."
    answer_fact: "{label}: {value}"
    answer_silent: its dossier does not say ({subject})
    answer_admits: its dossier does not say whether it covers {label}, only that it admits those who have it
    answer_declines: its dossier does not say whether it covers {label}, only that it declines those who have it
    answer_quote: its dossier says “{quote}”
    compared: The table compares {names}, from their dossiers, for you to judge.
    compared_unpriced: Their dossiers give no prices that can be compared.
    compared_cheapest: "Lowest listed price: {names} ({price})."
    compared_dearest: "Highest listed price: {names} ({price})."
    compare_needs_two: Which product should it be compared with?
    unknown_value: Not stated
    definition: "{term}: {text}"
    definition_row: What it is
    which_product: Which product do you mean? Give me its name, or search first.
    cannot_answer: I have nothing reliable on that. I can find and compare the products on the shelf.
    cannot_answer_more: That is general information, and each product has its own terms. Tell me what you need to see what is on sale.
    service: I cannot handle after-sales matters. Please contact the seller's support.
    small_talk_greeting: Hello! I can find and compare the products on the shelf. Tell me a product's name, or what you need.
    small_talk_thanks: You are welcome! Tell me if you would like to see anything else.
    small_talk_goodbye: Goodbye, and come again.
    small_talk_agreement: All right. Tell me if you want other products, or have a condition to add.
    small_talk_back: There is nothing earlier to go back to. Tell me what you would like to see.
    small_talk_restart: All right, I have dropped the earlier conditions. Tell me what you need.
    small_talk_how_to_buy: I cannot take orders. Follow the link on the card if it has one, or contact the seller.
    off_topic: I cannot help with that, and nothing on the shelf matches it. Tell me a product's name, or what you need.

banned: [最适合你, 最适合您, 建议购买, 建议你购买, 建议您购买, 建议你买, 建议您买, 推荐购买, 推荐你买, 推荐您买, 强烈推荐, 值得购买, 最佳选择,
  最好的选择, 不二之选, 闭眼入, 闭眼买, 放心购买, 放心买, 赶紧买, 必买, 保证可买, 保证能买, 一定能买, 肯定能买, 一定可以买, 稳赚, 包你满意,
  best for you, perfect for you, right for you, ideal for you, best choice, best option, you should buy, i recommend,
  we recommend, highly recommend, must-buy, guaranteed to]
