extends: base
language: en

# A shop's titles are descriptions, so only a whole title counts as a name.
names: {loose: false, shortest: 12}

matching:
  keywords: true
  model_numbers: true
  fit_attributes: [compatibility, compatible_products, brand_compatibility, fits, platform, gaming_platforms_supported,
    适用机型, 适配机型, 兼容机型]
  fits_most: [memory card, bag, tripod, microphone, light]
  # What a product is when its title gives only a specification. The first that matches counts.
  type_hints:
    smartphone: 'dual sim|single sim|\([3-6](?:\.\d+)?"\).* gb .*android'
    game console: '\b(?:playstation|xbox)\b.* \d+ ?[gt]b\b'
    tablet: '"\).* gb .*(?:android|ipados)'
    laptop: '"\).* gb .*(?:windows|chrome os|macos)'
    monitor: '"\).* \d+ x \d+ pixels'
    printer: '\d dpi a[34]\b|\d ppm\b'
    ink: '\b(?:single|multi)pack\b'
    cartridge: '\b(?:original|compatible) (?:photo |light |matte )?(?:black|cyan|magenta|yellow)\b'
    ssd: '\d [gt]b .*\b(?:nvme|[mtq]lc)\b'
    hard drive: '\d ?[gt]b .*\d ?rpm\b'
    motherboard: '\b(?:socket|lga)\b.*\b(?:atx|itx)\b'
    lens: '\dmm f/\d'
  # Models that the usual shape, letters and then digits, would miss.
  model_patterns:
    - '(?:α ?|alpha ?|阿尔法)\d{1,4}[a-z0-9]*'
    - '(?:a7|a9)(?: ?[rsc])? ?[二三四五]代'
    - 'a7 [rsc](?:i{2,3}|iv|v|\d)?'
    - '(?:a7[rsc]?|a9|rx100|z[67]) (?:m?[2-7])(?![\d.]| ?[-~千百万个款])'
    - '(?:gh|gx|rx|lx|fx|fs|nex|xt|xh|x-t|x-h|x t|x h|z|cat|category|ddr|hero) \d{1,3}[a-z]?'
    - 'eos[ -]?(?:r|rp|m)'
    - 'zv-?e\d+|z ?fc?'
    - '(?:bmpcc|(?:design )?pocket cinema camera)(?: ?[46]k)?|bmm[cs]c'
    - 'playstation ?\d'
    - 'iphone ?(?:\d{1,2}s?|x[rs]?|se)(?: (?:pro max|pro|plus|mini|max))?'
  # Applied in order, to a model in lower case without spaces or hyphens. What ends up empty is not a model.
  model_spellings:
    '^(?:under|below|over|above|max|min|top|budget|about|around|usd|hkd|eur|rmb|cny|no|to|and|x)\d+k?$': ''
    '^(?:α|alpha|阿尔法|ilcea?)(?=\d)': a
    '^(?:eos|lumix|dmc|dsc)(?=[a-z]*\d)': ''
    '^(?:design)?pocketcinemacamera': bmpcc
    '^playstation': ps
    '^category': cat
    '^(a7[rsc]?|a9|rx100|z[67]|\dd)(?:m?2|二代)$': '\1ii'
    '^(a7[rsc]?|a9|rx100|z[67]|\dd)(?:m?3|三代)$': '\1iii'
    '^(a7[rsc]?|rx100|\dd)(?:m?4|四代)$': '\1iv'
    '^(a7[rsc]?|rx100)(?:m?5|五代)$': '\1v'
    '^rx100m?6$': rx100vi
    '^rx100m?7$': rx100vii

cues:
  product: [accessory, accessories, gear, equipment, supplies, parts, peripherals, 配件, 附件, 周边, 器材, 装备, 耗材, 外设, zubehör, アクセサリー, 액세서리]
  accessory: [w/, f all, fit, to fit, that fit, works with, incl, including, includes, für, mit, 兼容, 专用于]
  filler: [专用, 能用, 能装, 装, 装得上, 通用, 牌, 牌子, 机身, 机型, 型号, 拍, 拍摄, 质量, 好看, 耐用, 结实, 排序, 排, 按, 按照, 一只, 一台, 一根, 一条, 一副, 用来,
    英寸, 寸, inch, inches, i shoot, love, compatible, body, model, quality, decent, sturdy, durable, reliable, popular, stock, in stock, for sale, on sale, online, first, prices, own, bought, "i've"]

signals:
  choose: [能用…§, 能装…§, 配什么, 配哪, §…fit, any §, 有§, 能用的, 能装的, 适配…的, 适用…的, §有货, 有…§吗, 有卖, 卖§吗, 卖不卖, is there a, are there any, have you got, what…fits, which…fits, "i'm after", shopping for]
  service: [换货, 维修, 发货, 运费, 包邮, 坏了, 没收到, 到货, 几天能到, 几天到, 多久能到, how long…deliver, track my, my parcel, my package, return my, return it, cancel my, is broken, stopped working, shipping cost]
  question: [怎么用, 怎么装, 怎么安装, 如何安装, 如何使用, 怎么设置, 怎么拍, 教程, how do i, how to, what is the point]
  off_topic: [放一首, 来一首, 听歌, 想听, 讲个, 电视剧, 电视台, 频道, 节目, 打开, 发邮件, 酒店, 怎么做, book a, book me, watch a, watch the, watch tv, 看电视, 看电影, play some, play a song, the news, a story, a flight, a hotel, capital of, how are you]

# Attributes list what a product works with as much as what it is.
ranking:
  fields: {name: 1, type: 1, company: 1, attributes: 0.1}

units:
  count: {words: [pc(s), pcs, pieces]}

aspects:
  company_name: {words: [哪个牌子, 哪个品牌, 什么品牌, what brand]}
  weight: {label: {zh: 重量, en: Weight}, words: [多重, 重量, 重不重, how heavy, weight, weigh, weighs]}
  material: {label: {zh: 材质, en: Material}, words: [什么材质, 什么材料, what material, made of]}

banned: [保证兼容, 一定能装, 肯定能装, 绝对兼容, 全网最低, 史上最低, definitely fits, will definitely fit, lowest price ever, unbeatable]

examples:
  en:
    - Cage for my Sony A7 III under 100
    - Cheapest tripod
    - Wireless microphone
    - Battery for an A6400
  zh:
    - A7III 兔笼
    - 富士 X-T4 的配件
    - 200以内的监视器
    - 最便宜的补光灯

wording:
  en:
    title: Gear shelf
    tagline: Say what you need and what it has to fit, and see what is on sale now.
    company_subject: whether it is from or for {label}
    feature_subject: "{label}"
    feature_passed: its listing says {label}
    model_passed: its listing names {label}
    reason_words: its listing mentions {words}
  zh:
    title: 器材货架
    tagline: 说说要什么、配哪台机器，看看现在有哪些在售商品。
    company_subject: 是否来自或适配{label}
    feature_subject: 是否为{label}
    feature_passed: 商品信息写有{label}
    model_passed: 商品信息写有 {label}
    reason_words: 商品信息提到{words}
