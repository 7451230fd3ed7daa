# The words that `huojia import` knows. docs/catalog.md describes each key.
# Headers match in any case, width or script, and without their spaces and punctuation.
columns:
  prodNo: [产品编号, 产品编码, 产品代码, 产品号, 产品id, 商品编号, 商品编码, 商品代码, 商品id, 货号, 产品货号, 商品货号,
    sku, sku编号, sku编码, sku id, sku code, 编号, 编码, 代码, id, code, product id, product no, product number,
    product code, prod id, prod code, item id, item no, item number, item code, goods id, article number]
  productName: [产品名称, 产品名, 产品全称, 产品标题, 商品名称, 商品名, 商品全称, 商品标题, 品名, 名称, 名字, 标题, 产品, 商品,
    product name, product title, prod name, item name, item title, goods name, name, title, product, item]
  productType: [产品类型, 产品类别, 产品分类, 产品种类, 商品类型, 商品类别, 商品分类, 品类, 类目, 类型, 类别, 分类, 种类,
    product type, product category, category, category name, type, kind]
  companyName: [公司名称, 公司, 公司名, 公司简称, 所属公司, 品牌, 品牌名称, 品牌名, 厂商, 厂家, 生产厂家, 制造商, 供应商,
    company, company name, brand, brand name, manufacturer, maker, vendor, provider, supplier]
  description: [产品描述, 产品介绍, 产品简介, 产品说明, 产品详情, 商品描述, 商品介绍, 商品简介, 商品详情, 描述, 介绍, 简介, 详情,
    说明, product description, long description, short description, desc, details, summary, overview]
  coreBenefits: [产品亮点, 产品特色, 产品特点, 产品卖点, 产品优势, 商品卖点, 核心卖点, 核心亮点, 核心优势, 亮点, 卖点, 特色, 特点,
    优势, benefit, benefits, key benefits, highlight, highlights, feature, features, key features, selling point,
    selling points]
  riskNotes: [风险提示, 注意事项, 重要提示, 特别提示, 购买须知, 温馨提示, risk note, warning, warnings, caveats, cautions]
  price: [价格, 售价, 销售价, 销售价格, 现价, 单价, 起价, 起售价, 最低价, 最低价格, 参考价, 参考价格, 产品价格, 商品价格, 零售价,
    定价, 标价, sale price, selling price, current price, unit price, starting price, from price, min price,
    lowest price, retail price, list price]
  priceRangeText: [价格区间, 价格范围, 价格说明, 价格描述, 价格文案, price range, price text, display price]
  currency: [币种, 货币, 币别, 货币单位, currency code]
  url: [链接, 产品链接, 商品链接, 详情链接, 详情页, 详情页链接, 购买链接, 网址, 产品网址, link, product url, product link,
    page url, web page]
  imageUrl: [图片, 图片链接, 图片地址, 图片url, 产品图片, 商品图片, 主图, 主图链接, 封面, image, image link, image src,
    picture, photo, thumbnail, img]
  aliases: [别名, 别称, 简称, 俗称, 曾用名, 产品别名, 产品简称, alias, short name, other names, also known as, aka]
  family: [系列, 产品系列, 所属系列, 系列名称, series, product family, product line]
  ageRange: [适用年龄, 适合年龄, 年龄范围, 年龄限制, 年龄要求, 年龄区间, 年龄段, 年龄, age, ages, age limit, age limits]
  minAge: [最小年龄, 最低年龄, 年龄下限, 起始年龄, 年龄最小, 年龄最低, minimum age, age min, age from, min age years]
  maxAge: [最大年龄, 最高年龄, 年龄上限, 截止年龄, 年龄最大, 年龄最高, maximum age, age max, age to, max age years]
  onSale: [销售状态, 在售状态, 售卖状态, 上架状态, 上下架状态, 上下架, 产品状态, 商品状态, 是否在售, 是否上架, 是否销售, 是否可售,
    在售, 上架, 状态, status, sale status, sales status, product status, shelf status, is on sale, for sale,
    availability, available, active, is active, enabled, published]
  offSale: [是否停售, 是否下架, 是否已停售, 是否已下架, 停售, 下架, 已停售, 已下架, 停售标志, 停售标记, discontinued,
    is discontinued, delisted, withdrawn, inactive, disabled]
  channels: [渠道, 销售渠道, 可售渠道, 上架渠道, 投放渠道, 渠道代码, channel, sales channel, sales channels]
  priority: [优先级, 业务优先级, 推荐优先级, 权重, 推荐权重, 排序权重, business priority, boost]
  popularity: [热度, 人气, 销量, 月销量, 累计销量, 销售量, sales volume, units sold]
  updatedAt: [更新时间, 更新日期, 最后更新, 最后更新时间, 修改时间, 修改日期, updated, update time, last updated,
    last modified, modified at]
  sourceVersion: [数据版本, 来源版本, data version, record version]
  # A row's position changes when the sheet is sorted, so it is no product number.
  # The rest are the seller's own business, which a shopper could find out by searching for it.
  ignore: [序号, 行号, row, row number, index, "Unnamed: 0", 佣金, 佣金比例, 佣金率, 首年佣金, 续期佣金, 返佣, 返佣比例, 返点, 提成, 推广费, 手续费率,
    成本, 成本价, 进价, 进货价, 采购价, 结算价, 底价, 毛利, 毛利率, 利润, 利润率, 内部备注, 内部说明, 对接人, 联系人, 负责人, commission,
    commission rate, cost price, unit cost, cost per item, wholesale price, margin, profit, internal note, internal notes]

values:
  # Such a header gives way to a more exact one for the same field.
  vague_header: [编号, 编码, 代码, id, code, 名称, 名字, 标题, 产品, 商品, name, title, product, item, 类型, 类别, 分类, 种类,
    type, kind, 供应商, vendor, provider, supplier, 详情, 说明, 简介, details, summary, short description, 零售价, 定价,
    标价, retail price, list price, 年龄, age, 状态, status, active, enabled, published, 链接, link]
  column_type: [varchar, nvarchar, char, text, string, str, int, integer, bigint, smallint, tinyint, numeric, number,
    decimal, float, double, boolean, bool, json, date, datetime, timestamp, 文本, 字符串, 数字, 数值, 整数, 布尔, 日期,
    必填, 选填, 非必填, required, optional]
  total: [合计, 总计, 小计, 共计, 汇总, 总数, 平均, 平均值, 共条, 共款, 共个, 共行, 共条记录, 共条数据, 共款产品, 共个产品, 共件商品,
    共计条, 共计款, 合计条, 合计款, 总计条, 第页, 第页共页, 以下空白, total, totals, subtotal, grand total, total rows, sum,
    average, rows, rows affected, page of, end of report]
  remark: [注, 备注, 说明, 注意, 制表, 制表人, 审核人, 填表人, 数据来源, 来源, 导出时间, 导出日期, 更新时间, 更新日期, note, notes,
    source, count, exported, exported on, generated, generated on]
  unknown: ["-", "--", "---", —, ——, –, /, \, "?", n/a, na, n.a., "null", \n, none, nil, nan, unknown, tbd, 无, 暂无, 空, 未知,
    不详, 待定, 待补充, 不适用]
  unlimited: [不限, 无限制, 不限制, 不限年龄, 无年龄限制, 全年龄, 全部, 所有, 全渠道, 全部渠道, 所有渠道, any, any age, all,
    all ages, all channels, no limit, unlimited]

  on_sale: [在售, 在售中, 销售中, 售卖中, 出售中, 热销, 热销中, 热卖, 可售, 正常, 正常销售, 上架, 已上架, 上架中, 在架, 上线, 已上线,
    有效, 启用, on sale, on_sale, onsale, for sale, selling, available, active, live, listed, published, enabled]
  off_sale: [停售, 已停售, 停售中, 停止销售, 暂停销售, 暂停, 不可售, 不在售, 未开售, 待售, 即将上线, 下架, 已下架, 未上架, 待上架, 下线,
    已下线, 未上线, 失效, 已失效, 停用, 禁用, 草稿, off sale, off_sale, offsale, not for sale, not on sale, unavailable,
    inactive, discontinued, delisted, withdrawn, unpublished, disabled, suspended, draft, archived, coming soon]
  "yes": [是, 对, 真, "yes", y, "true", t, "1", "on", √, ✓, ✔]
  "no": [否, 不是, 假, "no", n, "false", f, "0", "off", ×, ✗, ✘]

  digit: [零, 〇, 一, 二, 两, 三, 四, 五, 六, 七, 八, 九]
  power: [十, 百, 千, 万, 亿]
  times.0.01: [分, cents]
  times.100: [百]
  times.1000: [千, k, thousand, thousands]
  times.10000: [万, w]
  times.1000000: [million, millions]
  times.100000000: [亿]
  home_currency: [CNY]
  currency.CNY: [元, 块, ¥, 人民币, rmb, cny, yuan, cn¥]
  currency.USD: [$, us$, 美元, 美金, usd, dollars]
  currency.EUR: [€, 欧元, eur, euro, euros]
  currency.GBP: [£, 英镑, gbp]
  currency.HKD: [hk$, 港元, 港币, hkd]
  currency.TWD: [nt$, 新台币, 台币, twd]
  currency.JPY: [日元, 円, jp¥, jpy]
  currency.KRW: [₩, 韩元, krw]
  currency.SGD: [s$, 新加坡元, sgd]
  currency.AUD: [a$, au$, 澳元, aud]
  currency.CAD: [c$, ca$, 加元, cad]
  currency.CHF: [瑞士法郎, chf]
  free: [免费, 赠送, free]
  filler: [约, 大约, 左右, 仅, 仅需, 整, 每, 人, 每人, 份, 每份, 件, 个, 台, 套, 单位, 含税, 不等, ":", 。, about, approx, around,
    only, per, each, person, unit]
  or: [/, 、, ",", ;, "|", 或, or]
  to: ["-", "--", "~", 〜, –, —, ——, −, ‐, 至, 到, to, through]
  at_least: [起, 起步, 最低, 最小, 低至, 至少, 以上, 及以上, 或以上, 不低于, 不小于, +, ≥, ">=", from, starting at, at least, min,
    minimum, over, and up, and over, and above, or older, or over]
  at_most: [最高, 最大, 最多, 高达, 最高可达, 上限, 以下, 及以下, 或以下, 以内, 不超过, 不高于, 不大于, ≤, <=, up to, at most,
    max, maximum, and under, and below, or younger, or under]
  # A price for one of these periods is not the whole price.
  other_period: [年, 每年, 月, 每月, 季, 季度, 半年, 周, 天, 每天, 日, 每日, 期, 首月, 首期, 首年, year, yr, month, mo, monthly,
    quarter, quarterly, week, weekly, day, daily]

  per_year.1: [岁, 周岁, 年, year, years, yr, yrs, y, years old]
  per_year.12: [月, 个月, month, months, mo]
  per_year.52: [星期, week, weeks]
  per_year.365: [天, 日, day, days]
  under: [未满, 不满, 小于, 低于, <, under, below, younger than]
  over: [大于, 超过, ">", older than]
  exclusive: [不含, 不包含, 不包括, exclusive]
  negation: [不可, 不能, 不得, 不予, 不适用, 不适合, 不接受, 除外, 禁止, not, except]
  age_filler: [年龄, 适用, 适合, 满, 年满, 含, 的, 人群, 人士, 均可, 可, 限, 仅限, 为, ":", ., age, ages, aged, old, of age]
  birth: [出生, 新生儿, birth, newborn]
