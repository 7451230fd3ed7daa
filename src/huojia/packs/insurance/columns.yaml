# How insurance sheets label their columns and word their values, beyond the base pack's words.
columns:
  prodNo: [险种代码, 险种编码, 险种编号, 保险产品代码, 保险产品编号, 计划代码, 计划编码, 方案代码, plan id, plan code]
  productName: [保险名称, 保险产品, 保险产品名称, 险种名称, 计划名称, 方案名称, plan name, policy name, insurance name, plan]
  productType: [险种, 险类, 险别, 险种类型, 险种类别, 险种分类, 险种大类, 保险类型, 保险类别, 保险种类, 产品险种, insurance type,
    policy type, plan type, line of business]
  companyName: [保险公司, 保险公司名称, 承保公司, 承保公司名称, 承保机构, 承保方, 保司, 保司名称, 保险人, 保险机构, insurer,
    insurer name, insurance company, carrier, underwriter]
  coreBenefits: [保障亮点, 保障特色, 核心保障, 核心权益, 核心责任]
  coverageSummary: [保障内容, 保障范围, 保障责任, 保险责任, 责任范围, 保障说明, 保障摘要, 保障概要, coverage, coverage scope,
    coverage details, cover summary]
  renewalSummary: [续保, 续保条件, 续保说明, 续保规则, 续保政策, 续保方式, renewal, renewal terms, renewability]
  deductibleSummary: [免赔说明, 免赔额说明, 免赔规则, 免赔条件, deductible terms]
  riskNotes: [投保须知, 投保提示, 特别约定, 重要告知]
  price: [保费, 年保费, 年缴保费, 年交保费, 首年保费, 最低保费, 起步保费, 起始保费, 参考保费, 保险费, 保费价格, 月保费, 月缴保费,
    月交保费, 每月保费, premium, annual premium, yearly premium, starting premium, min premium, monthly premium]
  priceRangeText: [保费区间, 保费范围, 保费说明, 保费示例, premium range]
  ageRange: [投保年龄, 承保年龄, 可投保年龄, 可投年龄, 投保年龄范围, 承保年龄范围, 投保年龄限制, 被保人年龄, 被保险人年龄,
    首次投保年龄, entry age, entry ages, age at entry, issue age, issue ages, eligible age, eligible ages]
  minAge: [最小投保年龄, 最低投保年龄, 最小承保年龄, 最低承保年龄, 投保年龄下限, 承保年龄下限, 投保年龄最小, 投保年龄最低,
    投保最小年龄, 投保最低年龄, 起保年龄, 可投保的最小年龄, min entry age, minimum entry age, min entry age years,
    min issue age, minimum issue age]
  maxAge: [最大投保年龄, 最高投保年龄, 最大承保年龄, 最高承保年龄, 投保年龄上限, 承保年龄上限, 投保年龄最大, 投保年龄最高,
    投保最大年龄, 投保最高年龄, 可投保的最大年龄, max entry age, maximum entry age, max entry age years, max issue age,
    maximum issue age]
  coverAmount: [保额, 保险金额, 保障额度, 保障金额, 最高保额, 基本保额, 总保额, 年度保额, 赔付限额, sum insured, sum assured,
    coverage amount, coverage limit, cover limit, benefit limit, face amount]
  deductible: [免赔额, 免赔, 免赔金额, 年免赔额, 年度免赔额, 起付线, 起赔线, annual deductible, excess]
  covers: [保障项目, 承保项目, 承保运动, 承保活动, 可保项目, 包含责任, covered, covered activities, inclusions]
  excludes: [责任免除, 除外责任, 免责, 免责条款, 免责事项, 除外项目, 不保项目, 不承保, exclusion, exclusions, excluded,
    not covered]
  destinations: [目的地, 保障地区, 保障区域, 承保地区, 承保区域, 适用目的地, 旅行目的地, destination, area of cover, territory]
  excludedDestinations: [除外地区, 除外国家, 不保地区, 不承保地区, 除外目的地, excluded countries, excluded regions]
  acceptsConditions: [可投保疾病, 可保疾病, 可投疾病, 可承保疾病, 可保既往症, 带病可投, accepted conditions]
  declinesConditions: [拒保疾病, 不可投保疾病, 不可保疾病, 不承保疾病, 拒保病种, declined conditions]
  url: [投保链接, 投保地址]

values:
  vague_header: [险种名称, 计划名称, 方案名称, 计划代码, 计划编码, 方案代码, 险种代码, 险种编码, 险种编号, plan, 月保费, 月缴保费,
    月交保费, 每月保费, monthly premium]
  unknown: [详见条款, 见条款, 以条款为准]
  on_sale: [可投保, 开放投保]
  off_sale: [停办, 已停办, 停止投保, 暂停投保, 仅续保, 仅限续保, 停售可续保, renewal only, closed to new business]
  to: [投保至]
  no_deductible: [无, 无免赔, 无免赔额, 零免赔, 0免赔, 0免赔额, none, nil, no deductible, no excess]
  filler: [保费, 保额, 免赔, 免赔额]
  at_most: [最高可投, 最高投保至, 可投保至, 可投至, 最高可投保至, 最高可投至]
  negation: [不承保, 不保, 拒保]
  age_filler: [投保, 可投, 可投保, 承保, 可保, 首次, 被保人, 被保险人, entry]
  after_entry: [续保, 可续, 续至, 保至, 保障至, 保到, 最高续保, 最高可续保, renew, renews, renewal, renewable]
  # Premiums are compared by the year, so a monthly one counts twelve times.
  yearly: [年, 每年, 年缴, 年交, 按年, 首年, year, yr, a year, yearly, annual, annually, p.a.]
  monthly: [月, 每月, 月缴, 月交, 月付, 按月, month, mo, a month, monthly]
