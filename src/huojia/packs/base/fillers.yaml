# Words that say nothing about which product is wanted. Two messages that differ only in these are the same need.
cues:
  filler: [
    # Asking and wanting
    请, 请问, 问, 问下, 问一下, 请教, 咨询, 想, 想问, 想知道, 知道, 不知道, 了解, 打算, 准备, 计划, 考虑, 希望, 需要, 需, 须, 得, 该, 应该, 应当, 求, 求助, 麻烦, 帮忙,
    谢谢, 多谢, 感谢, 你好, 您好, 你, 您, 你们, 大家, 各位, 谁, 有谁, 告诉, 说说, 讲讲, 说, 听说, 据说, 觉得, 感觉, 认为, 信, 相信, 喜欢, 看中, 关注, 注重, 看重, 主要,
    # Looking
    看, 看看, 看下, 看一下, 瞧瞧, 瞅瞅, 查, 查下, 查查, 查一下, 找, 找找, 找下, 找个, 寻找, 搜, 搜索, 搜下, 挑, 挑选, 选, 选择, 可选, 列, 列出, 列举, 发, 显示, 展示, 来个, 来几个,
    来点, 来, 参考, 建议, 意见, 指点, 头绪, 懂, 不懂, 理解, 清楚, 明白, 安排, 规划, 方案, 做, 补, 补点, 上, 用, 用的, 使用, 添, 增加, 换,
    # Things in general
    产品, 商品, 东西, 款式, 种类, 类, 型, 版, 方面, 相关, 之类, 这类, 这种, 这样, 那种, 那个, 那样, 一些, 一点, 一下, 一起, 几个, 几款, 几种, 各, 每人,
    人, 人群, 人士, 的人, 朋友, 同事, 兄弟, 同学, 公司, 市面, 市场, 网上, 线上, 情况, 条件, 问题, 时候, 名字, 名称, 系列, 他家, 他们家, 你家, 你们家, 我家, 我们家, 我们, 家里, 家中, 一家,
    # Praise
    好, 好的, 较好, 比较, 比较好, 最好, 更好, 好点, 不错, 合适, 适合, 适宜, 靠谱, 可靠, 划算, 合算, 性价比, 口碑, 热门, 流行, 值得, 实用, 合理, 专门, 专业, 具体, 详细, 简单, 普通, 基本,
    基础, 全, 全面, 完整, 齐全, 配全, 从头到尾, 最新, 推出, 重要, 一般, 正规, 好用,
    # Verbs of no content
    是, 是不是, 是否, 有没有, 有无, 有木有, 能, 能够, 能不能, 能否, 可, 可以, 可不可以, 可否, 会, 会不会, 要不要, 肯, 行, 成, 还, 还能, 还有, 有的, 有得, 有点, 得了, 得过, 患, 患有,
    患者, 查出, 查出来, 检查出, 确诊, 做过, 属于, 叫, 参加, 进行, 包含, 包括, 含, 含有, 提供, 支持, 具有, 涉及, 符合, 接受, 玩, 学, 练, 爱, 爱好, 在, 对, 把, 被, 让, 出, 出去, 出门,
    没问题的话, 非让, 非要, 非常, 非得, 除非, 无非, 挺好, 多点, 开始, 过渡, 安利, 配合,
    # Time
    现在, 目前, 当前, 如今, 最近, 近期, 马上, 即将, 以后, 将来, 之前, 以前, 平时, 平常, 日常, 经常, 常常, 天天, 偶尔, 总是, 一直, 刚, 先, 再, 又, 同时, 这次, 一趟, 一次, 第一次, 今天,
    明天, 明年, 周末, 本周, 下周, 下个月, 假期, 放假, 暑假, 寒假, 春节, 过年, 国庆, 五一, 六一, 十一, 双十一, 儿童节,
    # Particles and connectives
    了, 着, 过, 吗, 么, 嘛, 吧, 啊, 呀, 哈, 哦, 噢, 嗯, 呃, 啦, 哇, 喔, 呗, 咯, 都, 很, 太, 挺, 更, 最, 就是, 而且, 并且, 既, 然后, 所以, 因为, 如果, 的话, 到底, 究竟, 这, 哪,
    什么, 啥, 那个啥, 哪些, 哪个, 哪种, 哪款, 哪家, 哪里, 哪儿, 怎么, 怎样, 如何, 咋, 多少, 不太, 不少, 不能少, 没啥头绪, 其他, 其它, 别的, 别家, 别人, 分别, 特别, 不管, 无论, 不然, 不过分, 不放心, 不好, 那些, 等, 等等, 之, 者, 下, 里, 中, 时, 边款, 咩, 乜,
    # English
    a, an, the, of, in, on, at, by, as, that, which, what, who, how, where, when, are, am, was, be, been, do, does, did,
    can, could, would, should, will, have, has, had, you, your, we, us, there, some, something, please, thanks, hi, hello,
    want, wants, need, needs, like, "i'd", looking, look, find, show, give, tell, search, see, help, good, best, great, nice, new,
    one, ones, product, products, option, options, item, items, available, sell, got, just, really, very, so, if, now, old,
    "what's", fit, suitable, works, work, use, using, sort, sorted, go, going, who's, whose, each, all, per]
