extends: base
language: zh

# What a need with no type splits into, by age.
broad:
  - {ages: [0, 17], types: [医疗险, 重疾险, 意外险]}
  - {ages: [18, 49], types: [医疗险, 重疾险, 意外险, 寿险]}
  - {ages: [50, 120], types: [医疗险, 意外险, 防癌险]}

# What is asked for when it matters and is not yet known.
slots:
  age:
    label: {zh: 被保人年龄, en: the insured person's age}
    starter: {zh: "年龄是", en: "Age "}
    known_by: [age]
    types: [医疗险, 重疾险, 防癌险, 意外险, 寿险, 旅游险, 年金险, 储蓄险]
  health:
    label: {zh: 健康情况, en: any health conditions}
    starter: {zh: "健康情况：", en: "Health: "}
    known_by: [condition, 身体健康]
    yes_or_no: true
    types: [医疗险, 重疾险, 防癌险, 寿险]
  occupation:
    label: {zh: 职业, en: occupation}
    starter: {zh: "职业是", en: "Occupation: "}
    known_by: [职业, 退休]
    types: [意外险, 寿险]
    ages: [18, 59]
  destination:
    label: {zh: 目的地, en: the destination}
    starter: {zh: "目的地是", en: "Going to "}
    known_by: [place]
    types: [旅游险]
  budget:
    label: {zh: 预算, en: your budget}
    starter: {zh: "预算", en: "Budget "}
    known_by: [price]
  existing_cover:
    label: {zh: 已有保障, en: cover already held}
    starter: {zh: "已经有", en: "Already have "}
    known_by: [type, 社保, 新农合]
    broad_only: true
    yes_or_no: true

small_talk:
  denial: [没病, 没有病, 没毛病, 没有毛病, 没什么病, 没啥病, 没买过, 没有保险, no health problems, no health issues, no health conditions,
    no medical conditions]

units:
  斤: {of: other, words: [斤]}
  公斤: {of: other, words: [公斤, 千克, kg]}
  厘米: {of: other, words: [厘米, 公分, cm]}
  公里: {of: other, words: [公里, km]}
  楼: {of: other, words: [楼, 层]}
  亩: {of: other, words: [亩]}
  平米: {of: other, words: [平米, 平方, 平方米]}

measures:
  price: {label: {zh: 保费, en: premium}, words: [保费, 年保费, 费用, 缴费, premium, 年度预算, 总预算, 总保费, 总价, 保险费, 价格方面]}
  cover_amount: {field: cover_amount, bound: min, label: {zh: 保额, en: cover}, words: [保额, 额度, 保险金额, 保障额度, sum insured, cover amount]}
  deductible: {field: deductible, label: {zh: 免赔额, en: deductible}, words: [免赔, 免赔额, 起付线, deductible, excess]}
  term: {unit: time, bound: min, label: {zh: 保障期限, en: term}, words: [保障期, 保障期限, 保障期间, 保险期限, 期限]}
  income: {background: true, words: [收入, 年收入, 年薪, 工资, 退休金, 挣, 赚, 年入, salary, income, earn]}
  debt: {background: true, words: [贷款, 房贷, 车贷, 负债, 欠款]}
  spent: {background: true, words: [花了, 花掉, 花掉了, 花光了]}
  savings: {background: true, words: [存款, 积蓄]}
  monthly_income: {same_as: [income, monthly], words: [月收入, 月薪, 月入, 月工资, 每月收入, 每月工资, 每个月工资, 每个月收入]}

aspects:
  product_type: {label: {zh: 险种, en: Type}, words: [什么险种]}
  company_name: {label: {zh: 保险公司, en: Insurer}, words: [哪家保险公司, 哪个保险公司, 承保公司, which insurer]}
  price: {label: {zh: 保费, en: Premium}}
  age: {label: {zh: 投保年龄, en: Entry ages}, words: [多大, 几岁, 多少岁, 投保年龄, 年龄限制, 年龄要求, 年龄范围, what age, age limit]}
  cover_amount: {label: {zh: 保额, en: Cover}, words: [赔多少, 能赔多少]}
  deductible: {label: {zh: 免赔额, en: Deductible}}
  coverage_summary:
    {label: {zh: 保障内容, en: Coverage}, words: [保什么, 保哪些, 保些什么, 保啥, 保障内容, 保障范围, 保障责任, 保障什么, coverage, what does it cover]}
  renewal_summary: {label: {zh: 续保, en: Renewal}, words: [续保, 续保条件, renewal, renew]}
  excludes: {label: {zh: 不保, en: Excluded}, words: [不保什么, 什么不保, 哪些不保, 不赔什么, 什么不赔, exclusions]}

names:
  status_marks: [旧版]
  version: '(?:19|20)\d\d版?|\d+(?:\.\d)?[号版]|[一二三四五六七八九]号|\d\.\d版?|(?<=[\u4e00-\u9fff])(?:[a-h]\d?\+?|i{1,3}|1[789]|[1-4]0)$|[a-z]\d?款|plus|pro|max|(?:旗舰|升级|尊享|至尊|经典|基础|标准|增强|庆典|臻享|珍藏|钜惠|优享|智选|多倍|加倍|实惠|超越|爸妈|成人|少儿|儿童|青少年|新|旧)版'
  # What invented product names are made of, and end in.
  typical_characters: 福康安享尊鑫佑瑞惠保宝悦臻祥泰寿禄乐欣馨颐御嘉盛金荣耀守护卫星慧优倍恒如意吉忧爱至逸宁顺赢盈隽鸿裕禧玺睿超满e
  endings: 保宝福号版
  readings: {e: [e, yi], i: [i, ai], 长: [chang, zhang], 乐: [le, yue], 行: [xing, hang], 重: [zhong, chong], 都: [dou, du]}

matching:
  starting_prices: true
  price_period: yearly
  price_currency: CNY
  large_amount: 100000
  large_measure: cover_amount
  travel: 旅游
  # Words that hint at a type, but are as common in talk of other things.
  everyday_words: [
    看病贵, 人走了, 治疗费, 手术费, 做手术, 看病, 医药费, 小毛病, 小病, 生病, 生不起病, 看不起病, 疾病, 理财, 储蓄, 存钱, 闲钱, 存着, 攒钱,
    收益高, 保本, 养老, 领钱, 发工资, 学费, 房子, 住房, 房屋, 家居, 自建房, 新房, 出租房, 屋里, 汽车, 车子, 轿车, 新车, 私家车,
    我的车, 货车, 面包车, 电车, 我走了, 货物, 店面, 店铺, 商铺, 厂房, 海运,
    车辆, 仓库, 玉米, 小麦, 棉花, 果树, 养猪, 养牛, 养鸡, 养羊, 养猪场, 养鸡场, 养殖场, 大棚, 果园, 鱼塘, 屏幕, 晚年生活,
    压岁钱, 奥迪, 宝马, 奔驰, 特斯拉, 比亚迪, 门店, 铺子, 门面, 茶园, 农田, 电动汽车, 手机屏幕, 存点钱, 攒点钱, 存笔钱, 存一笔钱, 去医院, 上医院, 跑医院,
    办签证, 签证, 护理, 失能]
  nuances: {
    低免赔: [免赔额低], 终身续保: [], 二次赔: [二次赔付], 双倍赔: [双倍赔付], 中端医疗: [中端医疗险], 全残: [], 开飞机: [], 交到: [],
    领到: [], 工作: [上班, 干活, 打工, 务工, 做事], 读书: [念书, 上学, 求学, 深造, 读研, 读博],
    一家四口: [四口之家], 一家五口: [], 一家六口: [],
    单位: [], 烫伤: [], 咬伤: [猫抓狗咬, 被狗咬, 被猫抓, 宠物咬伤, 宠物抓伤, 被宠物咬, 被宠物抓, 狗咬, 猫抓, 动物咬伤],
    猫: [猫咪, 小猫, 猫猫, 给猫, 我家猫, 我的猫, 宠物猫, 猫的保险]}
  rivals: [[定期寿险, 终身寿险]]
  when_zero: {deductible: 0免赔}
  concern_types: [重疾险, 医疗险]
  denials: [不保, 不承保, 不赔, 不予, 免责, 责任免除, 非保证, 不可, not covered]
  company_suffixes: [人寿, 保险, 财险, 产险, 健康, 养老, 财产, 在线, 相互, insurance, life]

cues:
  product: [保个, 保一个, 保一份, 保一下, 保险, 险, 险种, 商业保险, 商业险, 商保, 保障, 保单, 保险产品, 人身保险, 人身险, 保险公司, 投保, 参保, insurance, policy, cover, plan,
    投保什么, 投保哪些, 投保哪种, 投保哪个, 投保哪款]
  buy: [投, 入个, 入份, 入一份, 上个, 上份, 上点, 保上, 加份, 加一份, insure]
  self: [我本人, 投保人]
  insured: [被保人, 被保险人, 出行人]
  worry: [能赔, 能赔钱, 可以赔, 赔付]
  not_after: [理赔太慢, 理赔慢, 理赔难, 服务差, 服务不好]
  cheapest: [保费低, 保费不高, 保费少]
  filler: [宝妈们, 家长们, 妈妈们, 给车上的人, 车上的人, 商业, 承保, 病, 病人, 身体, 性别, 保障型, 报, 赔, 管, 看重, 得病, 受伤, 风险, 安全, 家庭经济, 活动, 出行, 目的地, 健康情况, 健康状况, 工作,
    上班, 干活, 打工, 务工, 做事, 读书, 念书, 上学, 求学, 深造, 读研, 读博, 单位, 本身, 人员, 一族, 群体, 年龄段, 阶段, 这个年纪, 这个岁数, 责任,
    功能, 内容, 项目, 计划书, 保障计划, 跑, 骑, 打, 坐, 当, 干, 送, 写, 拿, 治, 沾, 爬, 摔, 长了, 开了, 开了个, 开了家, 背上, 生下来, 吃, 点, 改,
    得上, 患上, 染上, 检出, 诊断, 诊断出, 发现有, 体检查出, 体检发现, 体检出, 体检查出来, 查到, 被查出, 医治, 治病, 就医, 治不起, 还不起, 没钱治, 连累,
    拖累, 留下, 损失, 花销, 开销, 花费, 支出, 赔钱, 给钱, 能管, 管用, 保得住, 保得全, 保全, 保住, 保上了, 保了, 肯收, 能过, 能上, 能入, 入, 投得了,
    买得了, 买得到, 财物, 雪场, 过完, 刚过, 办完, 从来没买过, 从没买过, 没接触过, 飞来飞去, 到处跑, 东奔西跑, 肚子里, 留给, ct, b超, 彩超, 核保通过,
    过核保, 能过核保, 通过核保, 统一, 独生子女, 独生子, 独生女, 给报, 太多, 看不懂, 来着, 那家, 这家, 可以上, 可以上的, 留钱, 地区, 卡里,
    对方, 从何, 买起, 小家庭, 手上, 吃利息, 在医院, 符合要求, 之王, 额, 不用交, 不用再交, 一段时间, 史, 以前得过, 之前得过, 曾经得过, 之前确诊, 以前确诊,
    之前查出, 以前查出, 曾患, 曾患过, 骨头, 搭帐篷, 没人管, 没人照顾, 无人照顾, 赔偿金, 保险金, 给付, 理赔金, 一笔钱, 拿到钱, 拿钱, 报得了, 能赔到,
    给报销, 可报, 可以报, 可赔, 都能报, 都能赔, 也能报, 也给报, 也保, 也能保, 保起来, 保好, 保一保, 护身, 傍身, 防身, 托个底, 兜个底, 有个底, 有底,
    有个着落, 有着落, 有保障, 保障下, 打算下, 规划下, 规划一下, 方案吧, 套餐, 配置方案, 保障方案, 保险方案, 身体状况, 身体情况, 身体条件,
    年纪的, 岁数的, 年龄的, 摔坏, 摔碎, 做完, 赔完]

hints:
  covering: [cover]

signals:
  choose: [补哪些, 补点什么, 补什么, 哪些…可以投, 哪些…能投, 给…买§$, 想…保一, §怎么搞, §怎么弄, 上什么§, 投什么, 投哪, 能投的, 可以投的, 能§的, 可以§的, 怎么§$, 想§, 想给…§, 打算给…§, 配什么, 配哪些, 加些什么, 有§吗,
    想用§, 想放§, 能赔…的那种, 能报的$, 都管的$, 都保的$, 能赔的$, 能保的$, 就赔的, 理赔快的, 理赔快…推荐, 理赔简单的, 理赔方便的,
    理赔好的, 好理赔的, 哪种报销, 哪个报销…高, 哪家…理赔快, 还能买§, 补充什么, 补充哪, 加什么§, 办什么§, 交什么§好, 入什么§, 都想保$, 都要保$, 都保了$,
    想保一下, 有§管, 有没有能报, 有没有能保, 有没有能赔, 有能保的, 有能报的, 有能赔的, 想做§, 想…放§, 哪个符合, §攻略, §清单, §方案, §配置, §搭配,
    能赔的§$, 能报的§$, 能保的§$, 能报销的§$]
  shop: [都想保, 都要保, §一份, 比例高, 报销多的]
  question: [属于§吗, 算§还是, 算不算§, 怎么申请, 如何申请, 能代替, 不肯赔, 保障范围, 保哪些, 保什么, 怎么交, 怎么缴, 交多少年, 能领, 可以领, 领多少, 领取, 缴纳, 补缴, 补交, 断交, 转移, 倒闭, 破产, 挣钱, 赚钱, 代理人, 业务员, 所得税, 报销比例, 排名,
    会计, 经纪人, 底薪, 佣金, 提成, 考试, 论文, 专业, 行业, 招聘, 面试, 上市, 总部, 电话, 地址, 网点, 丧葬费, 抚恤金, 低保, 公积金, 异地, 定点, 药店, 办理…证件, 哪些证件, 多少档, 缴费基数, 涨价, 上浮, 条款,
    能挣, 能拿多少, 能拿回, 能给多少, 给多少钱, 赔多少钱, 报多少, 起付线, 封顶线, 有没有等待期, 有没有犹豫期, 有没有免赔,
    有没有现金价值, 有没有限制, 有没有时间, 有哪些§公司, 买药吗, 涨养老金, 存款§, 怎么转, 断缴, 停缴, 续缴, 缴费年限,
    退休手续, 哪些病, 哪些疾病, 哪些药, 哪些医院, 病种有哪些, 为什么要, 不能买§, 需要哪些证件, 哪些单子, 什么单子, 啥材料, 啥资料, 要带啥$, 能用…的吗, 需要哪些材料, 需要哪些资料, 需要哪些手续, 需要什么证件, 有没有人,
    ^卖§, 去…卖§, 卖§的, 能报哪些, 可以报哪些, 报销哪些, 报哪些, 还用交, 还要交, 还需要交, 哪些东西, 小§的, 小公司…能买吗, §和…存款, 做§业务员, 找客户,
    签字, 同意吗, 生效时间, 赔付标准, 岗位, 受益人, 如实告知, 告诉§, 他有没有买§, 她有没有买§, 拿多少钱, 交税, 避债, 续费, 还需要缴, 还要缴, 给报不,
    给不给报, 认不认, 管不管, 赔什么, 赔啥, 赔哪些, 报什么, 报啥, 管什么, 管啥, 报销什么, 不保哪, 不赔哪, 哪些不, ^做§, 做§的, 做§好, 做§怎, 去做§,
    利息多少, 利息怎么, 有利息吗, 还利息, 贷款利息, 什么时候买最, 变成§, 换…投保人, 先用哪, 先报哪, 真能, 真的能, 真的会, 做什么准备, 算谁的]
  service: [申请赔, 怎样查, 查…的§, 谁赔, 谁来赔, 走§, 撞了, 被撞, 撞伤, 追尾, 剐蹭, 肇事, 全责, 去世了, 人死了, 死了…赔, 死了…怎么, 死了…能领, 才报, 没报, 不给报, 不给赔, 不赔了, 调查, 去哪告, 仲裁, 打官司, 归谁, 理赔, 索赔, 赔偿, 拒赔, 报案, 出险, 定损, 退保, 可以退, 能退, 怎么退, 退多少, 怎么赔, 如何赔, 赔吗, 赔么, 赔不赔, 能赔多少, 赔付吗, 能赔付, 怎么报, 如何报, 报销吗, 报吗, 能否报销, 能报多少,
    能报销多少, 不能报, 查询, 怎么查, 如何查, 补办, 丢了, 变更, 过户, 起诉, 工伤, 伤残鉴定, 承担…责任, 到期了, 失效, 复效, claim, cancel my,
    咋赔, 咋报, 被划, 被淹, 被刮, 被砸, 被骗, 不想要了, 不想交了, 不交了, 满期了…领, 是找…还是找, 哪…能查, 要回来, 取出来, 级伤残, 交通事故, 车祸后, 赔多少, 给赔,
    能赔吗, 会赔吗, 该赔, 赔款, 赔了, 把§退, §退了, 退掉, 我的§$, 交不起了]
  off_topic: [电影, 游戏, 礼物, 打开, 频道, 酒店, 餐厅, 装备, 基金怎么, 什么基金, 信用卡, 减肥, 护理方法, 怎么护理, 保险柜, 保险箱, 保险丝, 保险杠,
    保险套, 找工作, 找个工作, 什么运动, 血糖仪, 血压计]

banned: [一定能赔, 肯定能赔, 保证能赔, 保证赔付, 保证理赔, 一定赔, 肯定赔, 百分百赔, 100%理赔, 包赔, 保证承保, 一定能投保, 保证通过, 建议投保, 建议你投保, 建议您投保,
  will definitely pay, guaranteed payout, guaranteed approval]

examples:
  zh:
    - 好医保长期医疗
    - 我爸68岁有高血压，想给他和5岁的女儿都配点保险，预算3000
    - 给全家买保险
    - 去日本滑雪买什么保险
    - 500元以内的医疗险
    - 医疗险和重疾险有什么区别
  en:
    - Medical insurance for my 68-year-old father with hypertension
    - Travel insurance for skiing in Japan
    - Insurance for my whole family
    - Accident insurance under 200

wording:
  zh:
    title: 保险货架
    tagline: 说说给谁买、担心什么，看看现在有哪些在售产品。只列候选，不做投保建议。
    currency: 元
    age_subject: 投保年龄
    age_passed: 投保年龄 {range}
    failed_age: 不符合你的条件：{condition}，投保年龄为 {range}
    price_passed: 起价在预算内
    condition_passed: 档案写明{label}可投保
    condition_subject: "{label}能否投保"
    activity_subject: 是否保障{label}
    definition: "{text}"
    order_subject: 保费
    order_cheapest: 保费从低到高
    order_dearest: 保费从高到低
    budget_each: 预算是按每一款的起价分别核对的，几款合计可能超出预算。
    empty: 当前货架上没有找到匹配的产品。可以换一种说法，或者补充被保人年龄、预算和健康情况。
    service: 理赔、退保和保单问题要以保险合同和保险公司的答复为准，我无法判断，请联系承保公司的客服。我可以帮你查找和对比在售的产品。
    small_talk_greeting: 你好！我可以查找和对比在售的保险产品。说说给谁买、多大年纪、担心什么，比如“给爸妈买医疗险”。
    off_topic: 这个我帮不上忙，货架上也没有找到叫这个名字的产品。我可以查找和对比保险产品，比如“给爸妈买医疗险”。
  en:
    title: Insurance shelf
    tagline: Say who it is for and what worries you, and see what is on sale now. Candidates only, never advice.
    currency: " yuan"
    age_subject: entry ages
    age_passed: admits {range}
    price_passed: its starting premium is within your range
    activity_subject: whether it covers {label}
    order_subject: premium
    budget_each: The budget was checked against each product's starting premium; several together may exceed it.
    service: Claims and policy matters are for the insurer to decide, so please contact them. I can find and compare products on sale.
    small_talk_greeting: Hello! I can find and compare insurance products on sale. Tell me who it is for, their age and what worries you.
    off_topic: I cannot help with that, and no product has that name. I can find and compare insurance products.
