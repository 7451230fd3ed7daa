# Product types. One with `parents` is a narrower kind of them; one with `means` is a word for several.
concepts:
  type:
    医疗险: {label: {en: medical insurance}, words: [医辽险, 医聊险, 小额医疗, 小额医疗险, 医疗, 医疗保险, 医疗保障, 商业医保, 医保, 治疗费, 手术费, 做手术, 看病, 医药费, 医疗费, 医疗费用, 小毛病, 小病, 生病, 补充医疗, medical, medical insurance, health insurance, health cover,
      生不起病, 看不起病, 看病报销, 看病贵, 医疗类, 医疗方面, 报销医药费, 看病钱, 看病的钱, 治病的钱, 去医院, 上医院, 跑医院, 医疗报销, 报销型,
      看病花的钱, 看病花钱, 看病费用, 看病的费用, 治病花的钱, 看医生, 医疗支出, 医疗开销]}
    重疾险: {label: {en: critical illness insurance}, words: [
        得大病, 生大病, 得重病, 大的疾病, 严重疾病, 重疾类, 大病保障, 重疾保障, 重大病,
        重疾, 重急险, 中疾险, 众疾险, 重疾保险, 重大疾病, 重大疾病险, 重大疾病保险, 大病, 大病险, 大病保险, 重病, 重病险, 重症险, 危疾, 危疾保险, 确诊就赔, 确诊即赔, 确诊赔付, 给一笔钱, 赔一笔钱, 疾病保险, 疾病险, critical illness,
      特定疾病, 特疾, 重疾病, 得了大病, 大病就赔, 重大疾病保障, 重大疾病类, 得场大病, 生场大病, 一场大病, 患重病, 患大病, 大病方面, 重疾方面]}
    防癌险: {label: {en: cancer insurance}, words: [防癌, 防爱险, 防癌保险, 防癌医疗, 防癌医疗险, 癌症险, 癌症保险, 抗癌险, 肿瘤险, cancer insurance, cancer cover,
      保癌, 专门保癌症, 只保癌症, 专保癌症, 专门针对癌症, 癌症专项, 癌症保障, 抗癌保险, 肿瘤保险, 保癌症的保险, 保癌症的产品, 保癌症保险, 管癌症的保险,
      癌症的保险, 只报销癌症]}
    意外险: {label: {en: accident insurance}, words: [
        意外事故, 出意外, 发生意外, 意外类, 意外方面,
        意外, 意处险, 意外保险, 意外伤害, 意外伤害险, 意外伤害保险, 人身意外, 意外保障, 综合意外, 综合意外险, accident, accident insurance,
      路上安全, 出行安全, 人身安全, 意外伤害保障, 意外伤, 意外受伤险, 突发意外, 意外状况, 意外风险, 飞来横祸, 出车祸]}
    寿险: {label: {en: life insurance}, words: [人寿保险, 人寿险, 身故险, 死亡保险, 身故就赔, 死了就赔, 人没了, 我走了, 我不在了, 留笔钱, 留一笔钱, life insurance, life cover,
      哪天不在了, 万一不在了, 要是不在了, 怕自己走了, 担心自己走了, 万一自己走了, 我挂了, 要是挂了, 我死了, 万一我不在, 留给家人, 留给家里, 身故赔钱, 死了赔钱, 去世赔, 人不在了, 人走了, 身故保险, 寿命险],
      parts: [[寿险, 身故]]}
    旅游险: {label: {en: travel insurance}, words: [旅游保险, 旅行险, 旅行保险, 旅游意外险, 旅行意外险, 旅游意外保险, 旅平险, 签证保险, 国外保险, 境外保险, 出国保险, 出行险, 出行保险, travel insurance, travel cover,
      办签证, 签证]}
    年金险: {label: {en: annuity}, words: [年金, 年金保险, annuity],
      parts: [[年金险, 领钱]]}
    储蓄险: {label: {en: savings insurance}, words: [储蓄保险, 储蓄型保险, savings insurance, savings plan, 储蓄, 储蓄型, 储蓄类, 存钱, 攒钱, 存点钱,
      攒点钱, 存笔钱, 存一笔钱, 强制储蓄, 保险攒, 保险存]}
    财产险: {label: {en: property insurance}, words: [财产保险, 财险, property insurance]}
    责任险: {label: {en: liability insurance}, words: [责任保险, liability insurance]}

    健康险: {label: {en: health insurance}, means: [医疗险, 重疾险, 防癌险], words: [健康保险, 健康保障, 健康类, 疾病,
      健康方面, 疾病方面, 健康类保险]}
    理财险: {label: {en: investment insurance}, means: [储蓄险, 年金险], words: [理财保险, 理财, 理财型, 闲钱, 存着, 收益高, 保本, 投资型, 投连险,
      慢慢领, 财富传承, 资产传承, 稳健增值, 压岁钱]}

    百万医疗: {parents: [医疗险], label: {en: million-yuan medical}, words: [百万医疗险, 百万医疗保险]}
    长期医疗: {parents: [医疗险], label: {en: long-term medical}, words: [长期医疗险, 长期医疗保险],
      parts: [[医疗险, 长期]]}
    高端医疗: {parents: [医疗险], niche: true, label: {en: premium medical}, words: [高端医疗险, 中高端医疗, 中端医疗, 中端医疗险, 中高端医疗险],
      parts: [[医疗险, 高端]]}
    惠民保: {parents: [医疗险], niche: true, label: {en: city supplementary medical}, words: [普惠医疗, 普惠保险]}
    母婴险: {parents: [医疗险, 重疾险], niche: true, label: {en: maternity insurance}, words: [母婴, 母婴保险, 孕妇险, 孕产险, maternity]}
    定期寿险: {parents: [寿险], label: {en: term life}, words: [定寿, 定期寿, 定期人寿保险, term life, term life insurance],
      parts: [[寿险, 定期], [寿险, 一段时间]]}
    终身寿险: {parents: [寿险], label: {en: whole life}, words: [终身寿, 终生寿险, whole life],
      parts: [[寿险, 终身]]}
    增额终身寿: {parents: [储蓄险], label: {en: increasing whole life}, words: [增额终身寿险, 增额寿, 增额寿险]}
    两全险: {parents: [储蓄险], label: {en: endowment}, words: [两全, 两全保险, endowment]}
    养老险: {parents: [年金险, 储蓄险], label: {en: pension insurance}, words: [
        退休金保险, 每年领, 每年领点, 老了领, 退休领钱, 老了以后领, 养老用, 养老保障,
        养老, 养老保险, 养老金, 养老年金, 养老年金险, 商业养老, 按月领钱, 每月领钱, 领点钱, 每月领, 按月领, 领钱, 发工资, pension, retirement plan,
      养老钱, 养老的钱, 退休后领, 退休以后领, 多领点, 多领一份, 补充养老, 补充养老金, 按月拿钱, 每月拿钱, 退休规划, 晚年生活, 老了有钱领, 老了有钱花, 老有所养, 退休收入,
      养老规划, 养老储备, 养老计划, 老年生活],
      parts: [[养老险, 退休以后], [养老险, 退休后], [养老险, 老了], [养老险, 年金险], [养老险, 储蓄险], [储蓄险, 老了], [储蓄险, 退休后],
        [储蓄险, 退休以后]]}
    教育金: {parents: [年金险, 储蓄险], label: {en: education fund}, words: [
        上学用, 读书用, 大学学费,
        教育险, 教育保险, 教育基金, 教育年金, 教育储蓄, 学费, 上学用的钱, 读书的钱, 上学的钱, education fund,
      念书的钱, 读书的钱, 上大学的钱, 留学的钱, 教育费, 教育费用, 以后上大学, 将来上大学, 以后上学, 将来上学, 教育规划, 教育储备, 教育经费, 上学钱,
      读书钱, 教育金保险, 教育金险, 上大学攒钱, 上大学存钱, 上学攒钱, 上学存钱],
      parts: [[读书, 钱], [读书, 存], [读书, 攒], [教育金, 大学生], [教育金, 理财险], [大学生, 攒], [教育金, 储蓄险], [读书, 储蓄险], [大学生, 储蓄险]]}
    分红险: {parents: [年金险, 储蓄险], label: {en: participating insurance}, words: [分红, 分红保险, 分红型]}
    万能险: {parents: [年金险, 储蓄险], label: {en: universal life}, words: [万能保险, 万能型, 万能账户, universal life]}
    学平险: {parents: [意外险], label: {en: student insurance}, words: [学生平安险, 学生平安保险, 学生平安]}
    家财险: {parents: [财产险], label: {en: home insurance}, words: [家财, 家庭财产, 家庭财产险, 家庭财产保险, 房屋保险, 房屋险, 房子, 住房, 房屋, 家居, home insurance,
      自建房, 新房, 出租房, 屋里, 家里东西, 家里的东西]}
    碎屏险: {parents: [财产险], niche: true, label: {en: screen insurance}, words: [碎屏, 手机碎屏, 手机碎屏险, 手机保险,
      折叠屏, 屏幕, 手机屏, 屏幕险, 手机屏幕, 屏幕碎, 屏碎, 屏幕摔坏, 屏幕摔碎, 手机摔, 给手机, 手机险, 摔坏屏幕, 屏幕坏, 屏幕摔坏了],
      parts: [[碎屏险, 摔坏], [碎屏险, 摔碎]]}
    雇主责任险: {parents: [责任险], label: {en: employer's liability}, words: [雇主责任, 雇主险, 替老板赔, 用工风险, 用工责任]}

    # Types that few catalogues carry. Knowing them lets the reply say so.
    车险: {label: {en: car insurance}, words: [汽车保险, 汽车险, 车辆保险, 车辆险, 车保险, 车子保险, 新车, 二手车, 私家车, 轿车, 爱车, 购车, 提车, 的车上, 给车上, 给车买, 车子, 汽车, 货车保险, 交强险, 强制险, 强险, 强制保险, 三者险, 第三者责任险, 第三者, 三责险, 车损险, 车损, 全险, 盗抢险, 划痕险, 玻璃险, 涉水险, 自燃险, 不计免赔, 不计免赔险, 座位险, car insurance, auto insurance,
      我的车, 买车, 提车, 货车, 面包车, 电车, 新能源车, 车的保险, 车上人员险, 车船税, 商业车险, 奥迪, 宝马, 奔驰, 大众车, 上海大众,
      一汽大众, 丰田, 本田, 日产, 别克, 雪佛兰, 福特, 起亚, 马自达, 沃尔沃, 雷克萨斯, 凯迪拉克, 保时捷, 路虎, 特斯拉, 比亚迪,
      奇瑞, 哈弗, 五菱, 宝骏, 荣威, 传祺, 蔚来, 小鹏, 雪铁龙, 斯柯达, 朗逸, 捷达, 速腾, 迈腾, 宝来, 帕萨特, 桑塔纳, 途观,
      卡罗拉, 凯美瑞, 汉兰达, 雅阁, 思域, 飞度, 轩逸, 天籁, 英朗, 凯越, 科鲁兹, 福克斯, 帝豪, 伊兰特, suv, 车辆, 我家车, 家里的车, 自己的车, 挖掘机保险,
      给挖掘机, 给拖拉机, 给摩托车, 给电动车, 电动汽车]}
    宠物险: {label: {en: pet insurance}, words: [宠物, 宠物保险, 宠物医疗险, 宠物医疗, 猫咪, 狗狗, 金毛, 泰迪, 布偶猫, 我家猫, 我家狗, 给猫, 给狗, 我的狗, 我的猫, 小猫, 小狗, pet insurance,
      柯基, 哈士奇, 二哈, 拉布拉多, 萨摩耶, 边牧, 柴犬, 比熊, 博美, 贵宾犬, 吉娃娃, 雪纳瑞, 法斗, 德牧, 英短, 美短, 橘猫, 蓝猫,
      暹罗猫, 狸花猫, 加菲猫, 布偶, 毛孩子, 狗子, 爱犬, 宠物狗, 宠物猫, 猫的保险, 狗的保险, 猫猫]}
    农业险: {label: {en: farm insurance}, words: [农业保险, 农险, 养殖险, 种植险, 养殖保险,
      养猪场, 养鸡场, 养殖场, 母猪, 生猪, 奶牛, 庄稼, 农作物, 大棚, 果园, 鱼塘, 水稻, 玉米, 小麦, 棉花, 果树, 养猪, 养牛, 养鸡, 养羊, 冰雹险, 茶园, 农田,
      种植户保险, 蔬菜大棚, 养殖业, 种植业]}
    货运险: {label: {en: cargo insurance}, words: [货运保险, 货物运输保险, 运输险, 货物险, 海运险, 海运, 货物, 运费险, 退货险]}
    护理险: {label: {en: care insurance}, words: [护理保险, 长期护理, 长护险, 失能险, 护理, 失能, 长期照护]}
    企财险: {label: {en: business property insurance}, words: [企业财产险, 企业财产保险, 店面, 店铺, 商铺, 厂房, 工程险, 工程保险,
      仓库, 库存, 机器设备, 门店, 铺子, 门面]}
    保证险: {label: {en: credit insurance}, words: [信用保险, 保证保险, 履约险]}

  # Benefits and terms. `types` are implied when the user names no type.
  feature:
    住院: {types: [医疗险], label: {en: hospital stays}, words: [
        住院看病, 看病住院, 住医院, 住院治疗, 住院花费, 住院花的钱, 住院的钱,
        住院费, 住院费用, 住院医疗, 住院报销, 住院险, hospital, inpatient]}
    门诊: {types: [医疗险], niche: true, label: {en: outpatient care}, words: [门急诊, 门诊费, 门诊费用, 门诊险, 看门诊, 感冒发烧, outpatient, 门诊报销,
      门诊医疗, 门诊看病, 头疼脑热, 小病门诊, 挂号费]}
    住院津贴: {types: [医疗险, 意外险], label: {en: a hospital allowance}, words: [住院津贴险, 住院补贴, 补贴, 按天给补贴, 按天给钱, 按天赔, 津贴, 误工费,
      住院有补贴, 住院补助, 住院按天, 住院日额],
      parts: [[住院津贴, 住院]]}
    特药: {types: [医疗险], niche: true, label: {en: specialty drugs}, words: [特药险, 特效药, 靶向药, 抗癌药, 抗癌特药, 癌症特药, 癌症特效药, 外购药, 特定药品, 新特药,
      院外买药, 院外购药, 院外药, 治癌症的药, 天价药, 抗癌靶向药, 高价药, 抗癌的药, 癌症用药, 肿瘤特药, 特殊药品, 特种药],
      parts: [[特药, 癌症]]}
    质子重离子: {types: [医疗险], label: {en: proton therapy}, words: [质子治疗]}
    保证续保: {types: [医疗险], label: {en: guaranteed renewal}, words: [终身续保, 续保稳定, guaranteed renewal,
      续保有保证, 续保有保障, 一直续保, 不会断保, 一直续, 续下去, 一直续下去, 年年续, 续保不愁, 不怕停售, 承诺续保, 保续保, 续保保证, 保证能续,
      保证可以续, 稳定续保]}
    0免赔: {types: [医疗险, 意外险], label: {en: no deductible}, words: [零免赔, 0免赔额, 无免赔, 没有免赔额, 无免赔额, 低免赔, 免赔额低, no deductible,
      没有起付线, 无起付线, 没有免赔, 没免赔, 不设免赔, 不要免赔额, 免赔额为0, 免赔额为零, 免赔为0, 一块钱起报, 花多少报多少, 没有门槛]}
    不限社保: {types: [医疗险, 意外险], label: {en: drugs outside social insurance}, words: [自费药, 进口药, 社保外, 社保外用药, 医保外用药, 医保外,
      目录外, 自费项目, 社保不报的, 医保不报的, 不限医保, 自费的药]}
    特需医疗: {types: [医疗险], label: {en: private wards}, words: [特需, 特需部, 国际部, 私立医院]}
    海外就医: {types: [医疗险], niche: true, label: {en: treatment abroad}, words: [海外医疗, 赴日医疗, 出国看病, 国外看病, 去国外治, 出国治疗, 海外看病,
      境外就医, 国外就医]}
    垫付: {types: [医疗险], label: {en: direct billing}, words: [住院垫付, 直付],
      parts: [[垫付, 住院]]}
    就医绿通: {types: [医疗险, 重疾险], label: {en: fast-track appointments}, words: [绿通, 绿色通道, 挂专家号, 专家号, 安排专家, 专家门诊, 就医协助]}
    牙科: {types: [医疗险], niche: true, label: {en: dental care}, words: [齿科, 看牙, 口腔, dental, 看牙齿, 牙齿, 补牙, 种牙, 拔牙, 洗牙, 牙医]}
    传染病: {types: [医疗险, 意外险], niche: true, label: {en: infectious diseases}, words: [新冠, 新冠肺炎, 新型冠状病毒, 抗疫]}
    轻症: {types: [重疾险], label: {en: minor illnesses}, words: [轻疾, 轻度重疾, 轻度疾病, 早期疾病]}
    中症: {types: [重疾险], label: {en: moderate illnesses}}
    多次赔付: {types: [重疾险], label: {en: multiple payouts}, words: [多次赔, 赔多次, 赔好几次, 赔几次, 二次赔, 二次赔付, 多次给付,
      再赔, 复发还能赔, 多重赔付, 不止赔一次, 不只赔一次, 赔不止一次, 不止一次, 多赔几次, 反复赔, 赔两次, 赔了还能赔, 赔完还能赔, 赔过还能赔, 多次理赔],
      parts: [[多次赔付, 一次], [多次赔付, 复发]]}
    额外赔付: {label: {en: extra payouts}, words: [额外赔, 翻倍, 双倍赔, 双倍赔付, 翻倍赔付, 额外给付]}
    豁免: {label: {en: a premium waiver}, words: [保费豁免, 豁免保费, 不用再交保费, 免交保费, 后面保费不用交]}
    返还: {label: {en: return of premium}, words: [返还型, 返保费, 返还保费, 满期返, 满期返还, 返本, 返钱, 没病返钱, 没病返本, 保费返还,
      退回保费, 钱退回, 钱退回来, 退还保费, 返还本金, 拿回本金, 有病治病, 没病返钱, 到期返, 能返, 返本型, 到期退钱, 到期返还, 到期能拿回, 没出事退钱,
      能退保费, 保费能退, 返还保费型, 拿回保费, 满期退, 没生病返, 没生病退, 没生病到期, 到期能把钱退, 把钱退回来, 钱能退回来, 钱还能退]}
    消费型: {label: {en: no return of premium}, words: [不返还, 不返还保费, 不返本, 不返钱, 非返还, 纯保障, 纯消费, 不返保费, 不退保费, 不带返还, 不退钱,
      消费性]}
    终身: {label: {en: lifelong cover}, words: [保终身, 终生, 一辈子, 终身保障, lifelong, 保到老, 保一生, 保到死, 终身型, 终生保障, 管一辈子, 保终生]}
    定期: {label: {en: a fixed term}, words: [定期保障, 固定期限, 固定年限, 一定期限, 一定年限, 一定年纪, 一定年龄, 一定岁数, 保一阵子]}
    长期: {label: {en: long-term cover}, words: [保很多年, 保好多年, 保多年, 长年期, 保得久, 保障时间长, 期限长]}
    一年期: {label: {en: a one-year term}, words: [1年期, 只保一年, 保一年的, 保障一年, 保1年的, 一年一买, 一年一交, 一年一保, 买一年保一年,
      交一年保一年, 包年, 全年, 保一年, 保1年]}
    短期: {label: {en: short-term cover}, niche: true, types: [意外险, 旅游险], words: [一日保险, 单次, 临时]}
    高保额: {label: {en: high cover}, words: [保额高, 保额大, 保额要高, 额度高, 保额足, 保额高一点, 赔得多, 保额尽量高]}
    身故: {types: [寿险, 意外险], label: {en: death}, words: [身故保障, 全残, 死亡, 身亡, 身故责任, 死亡保障, 死亡责任]}
    猝死: {types: [意外险, 寿险], label: {en: sudden death}, words: [过劳死, sudden death, 突然倒下, 累死]}
    意外医疗: {types: [意外险], label: {en: accident medical costs}, words: [意外医疗险, 磕碰, 摔着碰着, 磕着碰着, 磕了碰了, 磕磕碰碰, 猫抓狗咬, 被狗咬, 被猫抓, 烫伤,
      磕着碰着, 磕着, 磕伤, 扭伤, 擦伤, 磕破, 摔破, 崴脚, 小意外, 意外门诊, 意外受伤, 宠物咬伤, 宠物抓伤, 被宠物咬, 被宠物抓, 狗咬, 猫抓, 狂犬疫苗, 动物咬伤]}
    骨折: {types: [意外险], label: {en: fractures}, words: [摔倒, 摔伤, 摔跤, 跌倒, 摔着, 摔了, fracture, 怕摔, 摔一跤, 滑倒, 滑了一下, 跌伤, 摔断]}
    紧急救援: {types: [旅游险, 意外险], label: {en: emergency rescue}, words: [救援, 救助, 医疗运送, rescue, 紧急援助, 救援服务, 全球救援]}
    航班延误: {types: [旅游险], label: {en: flight delay}, words: [延误, 延误险, 航延险, flight delay, 飞机晚点, 晚点, 飞机延误, 航班晚点, 航班取消]}
    行李: {types: [旅游险], label: {en: luggage}, words: [行李丢失, luggage, baggage, 丢行李, 行李丢了, 行李丢, 行李损失, 托运行李]}
    盗抢: {types: [财产险], label: {en: theft}, words: [被盗, 进贼, 被偷, 盗窃, theft, 失窃, 遭贼, 小偷, 入室盗窃]}
    火灾: {types: [财产险], label: {en: fire}, words: [着火, 失火, 燃气爆炸, 煤气爆炸, 起火, 燃气险]}
    水管爆裂: {types: [财产险], label: {en: burst pipes}, words: [漏水, 水管, 跑水, 水淹, 爆管, 泡水, 渗水]}
    账户安全: {types: [财产险], niche: true, label: {en: card fraud}, words: [盗刷, 银行卡, 资金安全, 账户资金, 信用卡盗刷, 卡被盗刷]}
    智能核保: {label: {en: online underwriting}, words: [线上核保, 在线核保]}
    健告宽松: {label: {en: easy health questions}, words: [健康告知宽松, 核保宽松, 简易健告, 免健告, 免告知, 无需健康告知, 免健康告知, 无健康告知, 告知宽松, 健告松, 健告少,
      告知少, 核保松, 健康要求低, 健康要求宽松, 门槛低, 不问健康, 不用健康告知]}
    理赔快: {label: {en: quick claims}, words: [理赔快的, 理赔速度快, 理赔方便, 理赔简单, 好理赔, 赔得快, 赔付快, 快速理赔, 闪赔]}
    免体检: {label: {en: no medical exam}, words: [不用体检, 不想体检, 不体检, 无需体检, 不需要体检, 不要体检, 不做体检, 不用做体检, 免去体检,
      不想做体检]}
    大公司: {label: {en: a large insurer}, words: [大品牌, 大牌, 大保险公司, 知名品牌, 大一点的公司, 大点的公司, 知名公司, 大厂牌, 老牌公司, 名气大,
      牌子大, 大型保险公司, 大的保险公司]}
    团体: {niche: true, types: [意外险, 责任险], label: {en: groups}, words: [团险, 团体险, 团意险, 员工, 伙计, 企业团体, 雇员, 职工, 工人们, 手下,
      全体员工, 集体, 团体保险],
      parts: [[团体, 单位]]}
    附加: {niche: true, label: {en: riders}}
    借款人: {niche: true, types: [寿险, 意外险], label: {en: borrowers}}
