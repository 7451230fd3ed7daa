# The small words that give a sentence its structure. docs/packs.md says what each cue does.
cues:
  and: [和, 跟, 与, 及, 以及, 、, /, +, 加, 加上, 或, 或者, 或是, 还是, 同埋, 还有, 带, 带着, 陪, 陪着, and, or, plus, "&", 外加, 连同, 带上, 领着]
  for: [送给, 想送, 给, 帮, 为, 替, 畀, 只给, 只帮, 只为, 只替, 光给, only for, just for, 要保的是, 保的是, 被保的是]
  bystander: [同事, 朋友, 同学, 邻居, 亲戚, 闺蜜, 室友, colleague, coworker, friend, neighbour, neighbor, 老板, 领导]
  of: [的, 嘅, 家, 家里的, "'s", my, our]
  self: [我, 俺, 咱, 本人, 自己, 我自己, 个人, 我个人, i, "i'm", i am, me, myself]
  he: [他, he, him, his, "he's"]
  she: [她, she, her, "she's"]
  they: [佢, 他们, 她们, 他俩, 她俩, they, them]
  buy: [买, 购买, 选购, 想买, 要买, 买个, 买份, 买点, 买些, 买款, 配, 配置, 配点, 入手, 办, 办理, 弄, 整, 搞, buy, purchase, get, order]
  go: [去, 到, 赴, 前往, 飞, 进, 飞往, 要去, going to, trip to]
  not: [不让买, 不太想, 不怎么想, 不愿意, 不愿, 撇开, 抛开, 屏蔽, 屏蔽掉, 过滤掉, 绕开, 躲开, 远离, 剔除, 刨去, 刨掉, 刨除, 与其, 不是很想, 不是太想, 不要, 不想, 不想要, 不考虑, 不看, 不买, 不用, 不需要, 不选, 不喜欢, 别要, 别, 别推荐, 别给我, 不要推荐, 不推荐, 除了, 除去, 排除, 去掉, 拒绝, 不是, 不含,
    不带, 不包括, 不打算, 信不过, 不信, 唔要, 非, 别推, 不推, 避开, 不找, 不在, not, "don't want", do not want, "don't need", except, excluding, other than,
    anything but, without, "no", non, non-,
    除, 不想买, 不想再买, 不再买, 不要买, 不考虑买, 不想看, 别给我推, 别给我推荐, 不用推荐, 不接受, 不想选, 不太想要, 不太喜欢, 讨厌,
    甭, 莫要, 不信任, 不太信任, 不相信, 不太信, 不看好, 不再考虑, 不是要, 不是想, 不是买, 不是想要, 跳过, 先不管, 先不看, 买不了, 投不了, 换掉]
  lacks: [没, 没有, 无, 不, 未, 冇, 没得, 没得过, 从没, 从不, 并无, 没什么, 没啥, 没交, 不会, "doesn't have", "don't have", never had]
  lacks_after: [都正常, 正常, 都没有, 都没问题, 没问题]
  owns: [买过, 买过了, 已经买了, 已经买过, 已经买过了, 已买, 已有, 已经有, 已经有了, 有了, 买了, 都有了, already have, already has, 给买了, 给上了,
    给交了, 已经上了, 已经配了, 配好了, 买好了]
  not_after: [拒赔过, 拒赔了, 拒过, 坑了, 体验不好, 体验差, 不靠谱, 不用再推, 不用推, 不用再买, 不再考虑,
    以外, 之外, 除外, 就算了, 算了, 就不用了, 就不要了, 就免了, 先不要, 排除掉, 剔除掉, 免谈, 不沾边, 无关, 勿推, 勿扰, 免推, 不谈, 屏蔽了, 去掉吧, 靠边, 一边去, 踩过雷, 踩雷, 踩过坑, 吃过亏, 受够了, 失望, 寒心, 有阴影, 打过官司,
    不划算, 不合算, 弄好了, 搞定了, 不要了, 不用了, 不考虑了, 坑过, 被坑, 拒保过, 拒保了, 拒了, 印象不好, 不行,
    不靠谱, 太坑, 不满意, 就别推了, 别推了, 不想要了, 不用看了, 不感兴趣, 没兴趣, 就不看了, 先不考虑, 暂不考虑, 先不买, 不用买了,
    pass, 没好感, 没什么好感, 不太行, 不信任了, 不买了, 不续了, 拉黑, 别给我推了, 别推荐了, 看过了, 不用管了, 不合适了, 不在考虑, 不在考虑范围,
    不在考虑范围内, 不敢再买, 不敢买, 以后再说, 就不必了, 就别了, 不需要了, 先放放, 先放一放, 先缓缓, 可以不要]
  elsewhere: [别处, 同行的, 其余公司, 其余的公司, 换个东家, 它之外, 它以外, 他家以外, 他家之外, 另外一家, 换个地方, 别的家, 别的保司, 其他保司, 换别的,
    有没有别的公司, 有没有其他的公司, 有没有其他公司, 其他的公司, 除了这家, 除了这两家, 除了他家, 不想再买他家, 不想买他家, 不要他家, 不考虑他家, 不再买他家, 别推他家, 不想再买这家, 不要这家, 别家, 别的公司, 其他公司, 其它公司, 其他家, 换一家, 再找一家, 另找一家, 另一家, 换家, 换哪家, 换个公司, 别的牌子, 其他品牌, another company, other brands,
    不买他们的, 不要他们的, 不买他家, 别的, 其他的, 其它的, 换别家, 别的保险公司, 其他保险公司, 谁都, 不想在他那买, 不在他那买, 不想找他家]
  but: [但, 但是, 不过, 只是, 可是, 只, 只要, 只想, 要, 想要, 有, 就, but, only]
  worry: [怕, 担心, 害怕, 防, 预防, 保, 能保, 可保, 针对, 专保, 能报, 报销, 能报销, 万一, worried about, covers, covering, against]
  at_most: [不超过, 不超, 别超过, 不要超过, 不能超过, 不高于, 不多于, 不大于, 最多, 至多, 最高, 顶多, 上限, 控制在, "<=", ≤, at most, up to, max, no more than,
    within, not more than, not over, 最多花, 不高过, 别高于, 不能高于, 不想超过]
  below: [低于, 少于, 小于, 不到, 不满, 未满, <, under, below, less than, cheaper than, 还没满, 还没到, 还不满, 还不到, 没满, 下个月才满, 明年才满]
  at_least: [至少, 起码, 最少, 最低, 不低于, 不少于, 不小于, 超过, 高于, 大于, 多于, ">", ">=", ≥, at least, over, above, more than]
  at_most_after: [以内, 以下, 之内, 之下, 内, 封顶, 打住, or less, or under]
  at_least_after: [以上, 之上, 起, 起步, 往上, or more, and up]
  about: [左右, 上下, 大概, 大约, 约, 差不多, 前后, 半, 之间, about, around, roughly, between]
  plus: [多, 几, 来, 出头, 好几]
  to: ["-", "~", 至, —, –, to]
  age: [今年, 现年, 年方, 岁数, 年龄, 年纪, 年满, 已满, 刚满, 满, 已经, 快, 刚刚, 出生, 大, age, aged, is, turned, 年过, 准确说是, 实际是, 现在是]
  cheapest: [便宜, 最便宜, 更便宜, 实惠, 低价, 省钱, 太贵, 贵了, 有点贵, 不贵, 别太贵, 不要太贵, 预算不高, 预算不多, 预算有限, 预算少, 预算低, 预算紧, 钱不多, 没什么钱, 没多少钱,
    手头紧, 手头不宽裕, 价格低, 价格从低到高, 从低到高, 平价, cheap, cheaper, cheapest, affordable, inexpensive, low cost, lowest price,
    too expensive, on a budget, low to high, 经济实惠, 经济型, 物美价廉, 花钱少, 少花钱, 花不了多少, 预算紧张, 手头有点紧, 经济条件一般, 条件一般,
    预算不太多, 预算不大, 不太贵]
  dearest: [最贵, 哪个贵, 哪款贵, 贵一点, 贵点, 更贵, 价格从高到低, 从高到低, most expensive, priciest, high to low]
  more: [换一批, 换批, 再换一批, 下一批, 再来一批, 换几个, 换几款, 换一组, 换一换, 换换, 再来几个, 再来几款, 再来点, 再推荐几, 再看几, 还有吗, 还有么, 还有别的, 还有其他, 还有其它,
    还有没有别的, 有没有别的, 还有什么推荐, 还有啥推荐, 有没有其他的, 有其他的吗, 再多看几个, 再多看几款, 多看几个, 多看几款, 多来几个, 多推荐几, 还有没有其他, 有别的吗, 别的呢, 其他的呢, 看看别的, 看看其他, 更多, 下一页, 都不喜欢, 都不满意, 都不合适, show me more, show more, more, others,
    another batch, anything else, next page, any others]
  continue: [那是, 呢, 那, 那么, 换成, 换个, 改成, 改为, 改看, 只看, 只要, 再看看, 再看下, 再看一下, 再来看, 接着看, 其实, 说错了, 不对, 还是看, 对了, 补充, 刚才, what about, how about, instead,
    actually, only show, make it, 我是说, 打错了, 写错了, 搞错了, i meant, i mean, sorry]
  afresh: [重新开始, 从头开始, 重新来过, 清空条件, 之前的不算, 前面的不算, start over, start again]
  return_to: [回到, 换回, 回头看, 回去看, go back to, back to, return to]
  also: [也行, 也可以, 也没关系, 也无所谓, 也成, 也想, 也得, 也来, 还会, 还去, is fine too, is ok too, 也, 再加, 再加上, 还要, 还想, 另外, 顺便, 也要, also, too, as well]
  lift: [never mind, forget about, 没关系, 不限, 无所谓, 不限制, 取消, 不用管, 不是问题, 都行, 都可以, any, "doesn't matter", no limit]
  this: [这款, 这个, 这一款, 那款, 那一款, 它, 该产品, 这份, 此款, 这产品, this one, that one, this, it]
  these: [这几款, 这几个, 这两款, 这两个, 这三款, 这些, 它们, 这俩, 两者, 这里面, 这里头, 那几款, 那几个, 上面几款, 上面几个, these, those, both, 那两款,
    那两个, 它俩, these two, those two]
  nth: [第, number, "#", no.]
  first_n: [前, 头, 前面, top]
  item: [款, 个, 份, 种, 张, 项, 些, 点, 家公司]
  than: [比, 类似, 相似, 替代, 平替, than, similar to, alternative to, similar, 差不多的, 同类的]
  until: [保至, 保到, 交到, 领到, until]
  from: [从, from]
  accessory: [for, with, compatible with, fits, 适用, 适用于, 适配, 用于]

# Words that the grammar looks out for, whatever else they are. A token counts if it begins with one.
hints:
  wish: [还是看, 改看, 想, 要, 需要, 打算, 准备, 希望, 最好, 看看, 看下, 找, 求, 缺, 改买, 还差, 只要, 只想, want, need, looking, 有没有, 有哪, 有什么, 有啥, 有无,
    有木有, 吗, 必须, 推荐下, 推荐一, 推荐个, 推荐几, 哪, 什么]
  remark: [老推, 推销, 推给, 上次, 上回, 原来, 平时, 以前, 去年, 只管, 是, 了, 过, 说, 都说, 听说, 太, 有点贵, 贵, 推荐, 上班, 工作, 买不了, 不行, too, said, says, works, 买的, 有, 也有, 已经, 本来, 原本, 同事,
    朋友, 别人, 大家, 亲戚, 邻居]
  other_time: [去年, 前年, 明年, 后年, 那年, 当年, 当时, 过了年, 虚岁, 年近, 将近, 时, 开始, 以后, 之后, 退休, 领, 得的, 得了, 查出, 确诊, 买的, 买过,
    last year, next year, retired, when, 过年, 差, 到, 至]
  visit: [玩, 逛, 转一圈]
  which: [哪, 什么, 啥, 几个, 几款, 几种, 边个, 边款, which]
  exception: [除, 非, 以外, 之外, except]
  kinds: [样, 种, 类, 项, 方面, 家, 个都, 个人, 人, 款]
  referral: [不让, 介绍, 推荐, 让, 叫我, 劝, 安利, sent, recommended, told, suggested]
  concession: [也行, 也可以, 也没关系, 也无所谓, 也成, is fine, is ok]
  joining: [也要, 也想, 也来, too, as well]
  regarding: [这方面, 方面, 相关, 这一类, 这类]
  size: [inch, 英寸, 寸, gb, tb, mb, mm, cm, hz, ghz, mhz, mah, watt, ppm, dpi, gram, kg, lumen, 毫安, 毫米, 瓦]
  adding: [还有, 和, 跟, 加上, 以及, 外加, 带上, and, plus]
  preferring: [if possible, preferably, ideally, 最好]
  which_one: [哪个, 哪款, 哪一, 边个, 边款, which]
  anew: [想, 现在, 听说, 听人说, 据说, 这回, 这次, 打算, 准备]
  disposal: [把]
  dependant: [探望, 看望, 拖累, 连累, 留给, 受益人, 写, 养活]
  being: [是, 当, 作为, 身为]
  past: [才生, 生的, 生下, 时生, 那年, 那会]
  born: [生的, 生人, 出生]
  we: [我们, 咱们, 俺们, we]
  polite: [可以, 好, 行]
  refusal: [碰, 谈, 买, 找, 选, 用, 考虑, 要, 想, 再, 喜欢, 信, 看好, 满意, 打算, 交]
  comparing: [比, 对比, compare]
  maker: [公司, 保险公司, 哪家, 牌子, company, insurer]
  procedure: [理赔, 索赔, 退, 报案, claim, cancel, return, refund]
  keeping: [只要, 有, 带]
  having: [有, 患, 得]
  correction: [对了, 补充, 那是, 改主意, 其实, 说错, 不对, 打错, 写错, 搞错, 我是说, actually, i mean, sorry]
  conditional: [的话, 吗, 么]
  fitted: [with, 带, 要带, 自带]
  only: [只, 光, only, just]
  two: [除了这两, 这两, 那两, 这俩, 两者, 它俩, both, these two, those two]

signals:
  compare: [哪个…便宜, 哪款…便宜, 便宜的是哪, 哪个贵, 哪款贵, 哪个最贵, 哪款最贵, which…cheaper, which…cheapest, which…most expensive]

# A message made of nothing but these. `padding` may stand beside the others, and means nothing alone.
small_talk:
  greeting: [你好, 您好, 你们好, 嗨, 哈喽, 在吗, 在不在, 有人吗, 早上好, 上午好, 中午好, 下午好, 晚上好, 早安, 你是谁, 你能做什么, 你能干什么, 你会什么, 帮助,
    hi, hello, hey, good morning, good afternoon, good evening, help, who are you, what can you do]
  thanks: [谢谢, 多谢, 感谢, 谢了, 辛苦了, 麻烦你了, thanks, thank you, thx, cheers]
  goodbye: [再见, 拜拜, 晚安, 就这样, 先这样, 不用了, 不买了, 我再想想, 我再看看, 我考虑一下, bye, goodbye, see you, good night, "that's all"]
  agreement: [好的, 行, 嗯, 对, 是的, 收到, 明白, 知道了, 算了, 不知道, 不清楚, 不确定, 随便, not sure, "i don't know", "yes", sure, cool, got it, never mind]
  back: [上一批, 前一批, 上一页, 上一组, 上一步, 返回, 回去, 回到, 回到刚才, 刚才那批, 之前那批, 刚才的, 之前的, 撤销, go back, back, previous, previous page,
    previous batch, the previous ones, undo]
  restart: [重新开始, 重来, 重新来, 从头来, 从头开始, 重新来过, 重置, 清空, 清空条件, 清除条件, 之前的不算, 前面的不算, start over, start again, restart, reset]
  approval: [好, 很好, 挺好, 良好, 不错, 还行, 可以, 正常, 没问题, ok, okay, good, great, fine, all right]
  denial: [没有, 没, 无, 冇, "no", none, nope, nothing]
  how_to_buy: [怎么买, 怎么购买, 如何购买, 在哪买, 在哪里买, 哪里买, 怎么下单, 就它了, 就这个, 就这款, 就要这个, 就要这款, 就要它, 就买这个, 就买这款, "i'll take it",
    how do i buy, how can i buy, where can i buy, how to buy, how do i order]
  padding: [啊, 呀, 啦, 哦, 哈, 吧, 呢, 了, 那, 还是, 都, 也, 你, 您, 非常, 太, 暂时, 目前, 请问, there, very much, so much, a lot, at all, it,
    i have, he has, she has, they have, limit, 限制, 要求, 看, 看看, 再看看, 换回, 我想, 我要, 我们, 一下, please, "let's"]

# Places on the shelf that are said without a numeral. -1 is the last.
positions: {最后一款: [-1], 最后一个: [-1], 最后那款: [-1], 最后那个: [-1], 倒数第一: [-1], 倒数第二: [-2], 最后两个: [-2, -1], 最后两款: [-2, -1],
  后两个: [-2, -1], 后两款: [-2, -1], 前俩: [1, 2], 首款: [1], first one: [1], the first: [1], 1st: [1], the second: [2], and second: [2], 2nd: [2],
  the third: [3], and third: [3], 3rd: [3], the fourth: [4], 4th: [4], the fifth: [5], 5th: [5], the sixth: [6], 6th: [6], the last: [-1],
  the first two: [1, 2], first two: [1, 2], top two: [1, 2], the first three: [1, 2, 3], top three: [1, 2, 3], the last two: [-2, -1]}

units:
  岁: {of: age, words: [岁, 周岁, 岁半, sui, years old, year old, year-old, -year-old, yo, y, y/o]}
  born: {of: birth_year, words: [年出生, 年生, 年生人]}
  元: {of: money, words: [元, 块, 块钱, 元钱, 蚊, ¥, $, yuan, dollars, dollar, bucks]}
  CNY: {of: money, currency: CNY, words: [人民币, rmb, cny]}
  USD: {of: money, currency: USD, words: [美元, 美金, usd, us$, us dollars, us dollar]}
  HKD: {of: money, currency: HKD, words: [港币, 港元, hkd, hk$, hk dollars, hong kong dollars]}
  EUR: {of: money, currency: EUR, words: [欧元, eur, euros, €]}
  年: {of: time, words: [年, years, year]}
  个月: {of: time, per_year: 12, words: [个月, 个多月, 月龄, 月大, 个月大, months, month, months old, month-old, -month-old, 个半月]}
  月: {of: other, words: [月, 月份]}
  周: {of: other, words: [周]}  # Weeks, or short for years of age.
  星期: {of: time, per_year: 52, words: [星期, 个星期, 礼拜, 个礼拜, weeks, week]}
  天: {of: time, per_year: 365, words: [天, 日, days, day]}
  yearly: {of: period, label: {zh: /年, en: " a year"}, words: [每年, 一年, 年交, 年缴, /年, a year, per year, yearly, annually]}
  monthly:
    {of: period, per_year: 12, label: {zh: /月, en: " a month"}, words: [每月, 每个月, 月交, 月缴, 月付, /月, a month, per month, monthly]}
  daily: {of: period, per_year: 365, label: {zh: /天, en: " a day"}, words: [每天, 每日, /天, per day]}
  米: {of: other, words: [米, 公里, 厘米, 公分, km]}
  斤: {of: other, words: [斤, 公斤, 千克]}
  count: {of: count, words: [口, 人份, 位, 套, 样, 胎, 线, 下, 个人, 方面, 趟]}

measures:
  price:
    field: price
    label: {zh: 价格, en: price}
    words: [预算, 价格, 价位, 价钱, 售价, 花, budget, price, priced, spend, total, in total]

aspects:
  product_type: {label: {zh: 类型, en: Type}, words: [什么类型, 哪种类型, 哪类, 类型, what type, what kind]}
  company_name: {label: {zh: 品牌, en: Brand}, words: [哪个公司, 哪家公司, 什么公司, 哪家的, 谁家的, 什么牌子, 品牌, who makes, which company, brand]}
  price: {label: {zh: 价格, en: Price}, words: [多少钱, 几多钱, 什么价, 贵不贵, 贵吗, 怎么卖, 多贵, how much, cost]}
  core_benefits: {label: {zh: 亮点, en: Highlights}, words: [亮点, 优点, 优势, 特点, 特色, 好处, 卖点, highlights, features]}
  risk_notes: {label: {zh: 注意事项, en: Notes}, words: [缺点, 弊端, 坑, 不足, 注意事项, 注意什么, 风险提示, drawbacks, downsides, catch]}
