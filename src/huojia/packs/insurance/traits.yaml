# Facts about a person that are not illnesses: social cover, habits, stage of life and occupation.
concepts:
  trait:
    # Social cover
    社保: {label: {en: social insurance},
      words: [社会保险, 社会医疗保险, 基本医疗保险, 基本医保, 社会养老保险, 工伤保险, 生育保险, 生育险, 失业保险, 五险一金, 五险, 职工医保, 居民医保, 医保卡, 社保卡, 城镇医保, 城乡居民医保, 城镇职工医保,
        城镇居民医保, 基本医保, 基本医疗保险, 国家医保, 少儿医保, 一老一小, 社会医疗保险, social security,
        social insurance, 城镇居民医疗保险, 职工医疗保险, 居民医疗保险, 职工养老保险, 居民养老保险, 基本养老保险, 大病医保, 医保局, 社保局,
      生育津贴, 失业金, 失业保险金, 新生儿医保, 城乡居民养老保险, 大学生医保]}
    新农合: {label: {en: rural cooperative medical scheme}, parents: [社保],
      words: [农合, 农村合作医疗, 合作医疗, 新型农村合作医疗, 农村医保, 农保, 新农保, 新农和,
        rural cooperative medical scheme]}
    公费医疗: {label: {en: state-funded medical care}, words: [state-funded medical care]}

    # Habits and health
    吸烟: {label: {en: smoking}, words: [抽烟, 食烟, 烟民, 烟龄, 烟瘾, 老烟枪, 电子烟, smoke, smokes, smoker, smoking, 爱抽烟, 抽烟多, 烟抽得多, 有烟瘾]}
    饮酒: {label: {en: drinking}, words: [喝酒, 酗酒, 应酬, drinker, alcohol, drinking, 应酬多, 爱喝酒, 喝点酒, 酒喝得多, 好喝两口]}
    熬夜: {label: {en: late nights},
      words: [
        赶工, 熬通宵, 加班多, 工作忙, 工作累, 996, 连轴转,
        加班, 通宵, 夜班, 挨夜, 过劳, 工作压力大, overtime, night shifts, late nights, 晚睡, 睡得晚, 加班熬夜, 加班到很晚],
      parts: [[熬夜, 工作]]}
    久坐: {label: {en: sedentary}, words: [缺乏运动, sedentary, 坐着不动, 不爱运动, 不运动]}
    身体健康: {generic: true, label: {en: in good health},
      words: [没得过大病, 没生过大病, 没有大病, 没什么大病, 没啥大病, no medical conditions, no health problems, no health issues,
        身体很好, 身体好, 身体挺好, 身体不错, 身体还行, 身体还可以, 身体还好, 身体良好, 身体硬朗, 身体倍儿棒,
        身体棒, 没什么病, 没啥病, 没病, 无病, 没毛病, 没啥毛病, 没什么毛病, 冇病, 健康状况良好, 身体状况良好, 很健康,
        健康体, 标准体, healthy, good health, in good health]}
    体检: {label: {en: medical examination},
      words: [身体检查, 验身, medical exam, physical exam, checkup, check-up, medical examination]}
    家族病史: {label: {en: family medical history},
      words: [家族史, 家族遗传, 遗传史, family history, family medical history, 家族, 家里有人得过, 家里好几个人得过, 家里好几个长辈得过, 家里长辈得过,
      家里人得过, 亲属得过]}
    癌症家族史: {label: {en: cancer in the family}, parents: [家族病史], words: [家族癌症史, 家族有癌症史], parts: [[家族病史, 癌症]]}
    烟酒: {means: [吸烟, 饮酒], label: {en: smoking and drinking}, words: [烟酒不离, 又抽又喝]}
    残障: {label: {en: disability}, words: [残疾人, 残障人士, 残疾证, disabled, disability]}

    # Stage of life
    怀孕: {label: {en: pregnant},
      words: [孕期, 孕妇, 怀上了, 有身孕, 怀二胎, 大肚婆, 待产, 孕早期, 孕中期, 孕晚期, pregnancy, pregnant, 孕妈, 准妈妈, 孕妈妈, 有孕, 怀着孕, 怀了孕,
      怀宝宝, 怀着宝宝]}
    备孕: {label: {en: planning a pregnancy},
      words: [明年要孩子, 今年要孩子, 计划要孩子, 要二胎, 准备怀孕, 打算怀孕, 计划怀孕, 准备要孩子, 打算要孩子, 想要孩子, 准备要宝宝, 准备生孩子,
        trying for a baby, trying to conceive, planning a pregnancy, 正在备孕, 备孕中, 想怀孕, 想要宝宝, 打算生孩子, 计划要孩子]}
    产后: {label: {en: after childbirth}, words: [刚生完, 坐月子, 哺乳期, postpartum, after childbirth]}
    新婚: {label: {en: newly married},
      words: [
        才结婚, 结婚不久, 新婚不久, 刚成家,
        刚结婚, 刚领证, 准备结婚, 快结婚, newlywed, newlyweds, just married, newly married, 刚办完婚礼, 刚结完婚, 领证不久, 才领证]}
    已婚: {label: {en: married}, words: [结婚了, 成家了, married]}
    单身: {label: {en: single}, words: [未婚, 单身狗, 独身, 不婚, unmarried, i'm single, 没结婚, 还没结婚, 没对象, 一个人过, 一个人生活, 没成家]}
    离异: {label: {en: divorced}, words: [单亲妈妈, 单亲爸爸, 离婚, 单亲, divorced, 离了婚, 一个人带娃, 一个人带孩子, 独自带娃, 独自带孩子, 独自抚养]}
    丁克: {label: {en: child-free}, words: [child-free, 不打算要孩子, 不打算生孩子, 不想要孩子, 不生孩子, 不打算生, 不准备要孩子, 丁克族, 丁克家庭]}
    独居: {label: {en: living alone}, words: [空巢, lives alone, living alone]}
    刚工作: {label: {en: new to work},
      words: [
        参加工作, 刚入职, 才工作, 才毕业, 刚步入社会, 刚出社会, 毕业上班, 第一份工作,
        刚毕业, 应届生, 刚参加工作, 刚上班, 初入职场, 职场新人, just graduated, new to work, 大学毕业, 刚大学毕业, 应届毕业生, 毕业生, 才上班,
      刚开始工作, 刚开始上班, 工作第一年, 刚进公司, 初入社会, 毕业不久, 工作不久],
      parts: [[刚工作, 工作]]}
    退休: {label: {en: retired}, words: [退休了, 已退休, 退休人员, 离休, 退咗休, retiree, retired, 退休以后, 退休后, 退休之后, 快退休, 退下来, 退休年纪,
      退休年龄]}
    失业: {label: {en: unemployed}, words: [无业, 待业, 下岗, 没工作, 没有工作, unemployed]}
    全职主妇: {label: {en: homemaker},
      words: [全职太太, 不上班, 家庭主妇, 全职在家, 全职带娃, 家庭煮夫, housewife, stay-at-home, homemaker, 全职妈妈, 全职宝妈, 在家带娃, 在家带孩子,
      主妇]}
    房贷: {label: {en: mortgage}, words: [
        背房贷, 还贷, 月供, 贷款买房, 房贷要还,
        按揭, 供楼, 供房, 还房贷, 住房贷款, 房奴, home loan, mortgage, 背着房贷, 买了房有贷款, 房子贷款, 房贷没还完, 有贷款要还, 房屋贷款, 房贷还没还完,
      房贷没还清, 房贷未还清]}
    负债: {label: {en: in debt}, words: [车贷, 欠债, 外债, car loan, in debt]}
    农村: {label: {en: rural}, words: [乡下, 农村户口, 农业户口, 村里, countryside, rural, 在老家农村, 农村老家, 农村人, 乡下人, 村里人]}
    外籍: {label: {en: foreign national}, words: [外国人, 外籍人士, 外国籍, foreigner, foreign national]}
    自由职业: {label: {en: self-employed},
      words: [
        没单位, 没有单位, 自己单干,
        自由职业者, 灵活就业, 个体户, 个体工商户, 打零工, 自雇, freelancer, freelance, self employed,
        self-employed, 没有固定工作, 没固定工作, 没有固定单位, 自己干, 接私活, 无固定单位],
      parts: [[自由职业, 工作]]}

    # Occupations
    职业: {label: {en: occupation}, words: [工种, occupation],
      parts: [[职业, 工作], [职业, 开]]}
    上班族: {label: {en: office worker}, parents: [职业],
      words: [白领, 办公室, 坐办公室, 文员, 内勤, 职员, 公司职员, 打工人, 打工仔, 社畜, 工薪族, 工薪阶层, 返工族,
        clerk, white-collar, office worker, 坐班, 办公室上班, 普通职员, 写字楼, 朝九晚五]}
    程序员: {label: {en: programmer}, parents: [职业],
      words: [码农, 程序猿, 软件工程师, it行业, it男, software engineer, developer, programmer, 写代码, 敲代码, 搞it, 做it, 做开发, 互联网行业, it从业者]}
    工程师: {label: {en: engineer}, parents: [职业], words: [技术员, engineer]}
    设计师: {label: {en: designer}, parents: [职业], words: [美工, designer]}
    教师: {label: {en: teacher}, parents: [职业],
      words: [当老师, 做老师, 是老师, 小学老师, 中学老师, 大学老师, 幼师, 教授, 教书, professor, teacher, 人民教师, 当教师, 学校教书, 老师一枚]}
    科研人员: {label: {en: researcher}, parents: [职业], words: [研究员, 实验员, scientist, researcher]}
    医护人员: {label: {en: medical worker}, parents: [职业],
      words: [医护, 医务人员, 当医生, 做医生, 是医生, healthcare worker, 当大夫, 是大夫, 做大夫, 医院上班, 医院工作]}
    护士: {label: {en: nurse}, parents: [职业], words: [nurse]}
    药剂师: {label: {en: pharmacist}, parents: [职业], words: [药师, pharmacist]}
    兽医: {label: {en: veterinarian}, parents: [职业], words: [veterinarian]}
    公务员: {label: {en: civil servant}, parents: [职业], words: [事业单位, 体制内, 事业编, civil servant]}
    会计: {label: {en: accountant}, parents: [职业], words: [出纳, 财务人员, 审计师, accountant]}
    律师: {label: {en: lawyer}, parents: [职业], words: [法务, lawyer]}
    金融从业者: {label: {en: finance worker}, parents: [职业], words: [银行职员, 银行柜员, banker, finance worker]}
    销售员: {label: {en: salesperson}, parents: [职业], words: [做销售, 跑业务, 导购, salesman, salesperson]}
    企业主: {label: {en: business owner}, parents: [职业],
      words: [做生意, 生意人, 私营业主, 小老板, 创业, 开店, 企业家, entrepreneur, business owner, 小生意, 做买卖, 小买卖, 开公司, 自己当老板, 做小生意,
      开了个店, 开了家店, 开小店, 开个店, 店主, 开餐馆, 开饭店, 小企业主]}
    高管: {label: {en: executive}, parents: [职业], words: [企业高管, 管理人员, executive]}
    店员: {label: {en: shop assistant}, parents: [职业], words: [营业员, 收银员, 售货员, cashier, shop assistant]}
    服务员: {label: {en: waiter}, parents: [职业], words: [侍应, waitress, waiter]}
    记者: {label: {en: journalist}, parents: [职业], words: [reporter, journalist]}
    摄影师: {label: {en: photographer}, parents: [职业], words: [photographer]}
    主播: {label: {en: streamer}, parents: [职业], words: [自媒体, 网红, streamer]}
    演员: {label: {en: actor}, parents: [职业], words: [艺人, 歌手, 模特, actress, actor]}
    导游: {label: {en: tour guide}, types: [意外险, 旅游险], parents: [职业], words: [领队, tour guide]}
    理发师: {label: {en: hairdresser}, parents: [职业], words: [美发师, barber, hairdresser]}
    美容师: {label: {en: beautician}, parents: [职业], words: [美甲师, 化妆师, beautician]}
    教练: {label: {en: sports instructor}, parents: [职业], words: [健身教练, 私教, sports instructor]}
    空乘: {label: {en: flight attendant}, parents: [职业], words: [空姐, 空少, 乘务员, cabin crew, flight attendant]}

    # Manual and driving occupations
    工人: {label: {en: manual worker}, parents: [职业], types: [意外险],
      words: [蓝领, 体力劳动, 体力活, 干苦力, 务工人员, labourer, laborer, blue-collar, manual worker]}
    工厂工人: {label: {en: factory worker}, parents: [职业], types: [意外险],
      words: [普工, 操作工, 流水线, 车间工人, 厂里上班, 工厂上班, 进厂, factory worker, 在厂里, 厂里干活, 工厂干活, 厂里打工, 工厂打工, 车间干活]}
    农民工: {label: {en: migrant worker}, parents: [职业], types: [意外险], words: [民工, migrant worker]}
    农民: {label: {en: farmer}, parents: [职业], types: [意外险], words: [务农, 种地, 种田, 干农活, 果农, 菜农,
        farmer]}
    养殖户: {label: {en: livestock farmer}, parents: [职业], types: [意外险],
      words: [牧民, 饲养员, 养殖工, livestock farmer]}
    厨师: {label: {en: chef}, parents: [职业], types: [意外险], words: [厨工, 帮厨, 后厨, 厨子, chef]}
    保安员: {label: {en: security guard}, parents: [职业], types: [意外险],
      words: [门卫, 当保安, 做保安, 是保安, 干保安, security guard]}
    保洁: {label: {en: cleaner}, parents: [职业], types: [意外险], words: [清洁工, 保洁员, 保洁阿姨, cleaner]}
    环卫工: {label: {en: sanitation worker}, parents: [职业], types: [意外险],
      words: [环卫工人, 环卫, sanitation worker]}
    家政人员: {label: {en: domestic worker}, parents: [职业], types: [意外险],
      words: [保姆, 月嫂, 钟点工, 育儿嫂, 家政, nanny, housekeeper, domestic worker]}
    护工: {label: {en: care worker}, parents: [职业], types: [意外险], words: [caregiver, care worker]}
    外卖员: {label: {en: delivery rider}, parents: [职业], types: [意外险],
      words: [外卖骑手, 骑手, 送外卖, 跑外卖, 外卖小哥, 送餐员, 配送员, delivery rider, 外卖配送, 外卖送餐, 跑单]}
    快递员: {label: {en: courier}, parents: [职业], types: [意外险],
      words: [送快递, 快递小哥, 分拣员, 邮递员, delivery driver, courier, 跑快递, 干快递, 做快递, 送件]}
    司机: {label: {en: driver}, parents: [职业], types: [意外险], words: [驾驶员, chauffeur, driver, 开车为生, 职业司机, 专职司机, 靠开车]}
    出租车司机: {label: {en: taxi driver}, parents: [职业], types: [意外险],
      words: [的士司机, 开出租, 揸的士, taxi driver]}
    网约车司机: {label: {en: ride-hailing driver}, parents: [职业], types: [意外险],
      words: [滴滴司机, 跑滴滴, 开滴滴, 开网约车, 跑网约车, 代驾, ride-hailing driver]}
    客车司机: {label: {en: bus driver}, parents: [职业], types: [意外险],
      words: [公交司机, 公交车司机, 大巴司机, 巴士司机, bus driver]}
    叉车工: {label: {en: forklift operator}, parents: [职业], types: [意外险],
      words: [叉车司机, 开叉车, forklift operator]}
    搬运工: {label: {en: porter}, parents: [职业], types: [意外险], words: [装卸工, 搬家工人, 搬货, porter]}
    仓管员: {label: {en: warehouse worker}, parents: [职业], types: [意外险], words: [仓管, 库管, warehouse worker]}
    维修工: {label: {en: repair worker}, parents: [职业], types: [意外险],
      words: [修理工, 机修工, 维修师傅, repair worker]}
    汽修工: {label: {en: mechanic}, parents: [职业], types: [意外险], words: [汽修, 修车工, 修车师傅, mechanic]}
    电工: {label: {en: electrician}, parents: [职业], types: [意外险], words: [水电工, 低压电工, electrician]}
    水管工: {label: {en: plumber}, parents: [职业], types: [意外险], words: [管道工, 水暖工, plumber]}
    木工: {label: {en: carpenter}, parents: [职业], types: [意外险], words: [木匠, carpenter]}
    油漆工: {label: {en: house painter}, parents: [职业], types: [意外险], words: [喷漆工, 油漆匠, house painter]}
    装修工: {label: {en: renovation worker}, parents: [职业], types: [意外险],
      words: [装修工人, 装修师傅, 做装修, 搞装修, 干装修, renovation worker]}
    泥瓦工: {label: {en: bricklayer}, parents: [职业], types: [意外险],
      words: [瓦工, 泥水工, 泥瓦匠, 泥水匠, 瓦匠, bricklayer]}
    机床工: {label: {en: machinist}, parents: [职业], types: [意外险],
      words: [钳工, 铣工, 车床工, 数控工, 模具工, machinist]}
    纺织工: {label: {en: textile worker}, parents: [职业], types: [意外险], words: [缝纫工, 裁缝, textile worker]}
    园林工: {label: {en: gardener}, parents: [职业], types: [意外险], words: [绿化工, 园丁, gardener]}
    屠宰工: {label: {en: butcher}, parents: [职业], types: [意外险], words: [屠夫, butcher]}
    加油员: {label: {en: petrol station attendant}, parents: [职业], types: [意外险],
      words: [加油站员工, petrol station attendant]}
    救生员: {label: {en: lifeguard}, parents: [职业], types: [意外险], words: [lifeguard]}

    # Dangerous occupations
    高危职业: {label: {en: high-risk occupations}, parents: [职业], types: [意外险], niche: true,
      words: [高风险职业, 危险职业, 高危工种, 高危行业, 高危工作, 危险工作, 特种作业, 特殊工种, 5-6类, 1-6类, 4-6类,
        五六类, 5类职业, 6类职业, 五类职业, 六类职业, high-risk job, high risk job, dangerous job,
        high-risk occupation, high-risk occupations]}
    建筑工人: {label: {en: construction worker}, parents: [高危职业], types: [意外险],
      words: [建筑工, 工地, 工地工人, 工地干活, 搬砖工, 地盘工, 地盘佬, 钢筋工, 混凝土工, 施工人员,
        construction worker, 建筑工地, 工地上班, 盖房子的, 干建筑, 搞建筑, 建筑行业, 搬砖]}
    高空作业: {label: {en: work at height}, parents: [高危职业], types: [意外险],
      words: [高处作业, 高空工作, 高空作业人员, 蜘蛛人, 外墙清洗, working at height, work at height]}
    架子工: {label: {en: scaffolder}, parents: [高危职业], types: [意外险], words: [脚手架, 搭棚工, scaffolder]}
    空调安装工: {label: {en: air-conditioner installer}, parents: [高危职业], types: [意外险],
      words: [空调安装, 装空调, 安装空调, air-conditioner installer]}
    电梯工: {label: {en: lift technician}, parents: [高危职业], types: [意外险],
      words: [电梯安装, 电梯维修, lift technician]}
    焊工: {label: {en: welder}, parents: [高危职业], types: [意外险], words: [电焊工, 电焊, 烧焊, welder]}
    高压电工: {label: {en: high-voltage electrician}, parents: [高危职业], types: [意外险],
      words: [高压电, 高压线, 架线工, lineman, high-voltage electrician]}
    货车司机: {label: {en: truck driver}, parents: [高危职业], types: [意外险],
      words: [卡车司机, 大车司机, 开货车, 开大车, 跑大车, 跑货运, 货运司机, 挂车司机, 渣土车, 油罐车, 大货车,
        货柜车司机, lorry driver, trucker, truck driver, 长途货车, 跑长途, 开半挂]}
    吊车司机: {label: {en: crane operator}, parents: [高危职业], types: [意外险],
      words: [塔吊, 塔吊司机, 起重工, 开吊车, crane operator]}
    挖掘机司机: {label: {en: excavator operator}, parents: [高危职业], types: [意外险],
      words: [挖机司机, 开挖机, 开挖掘机, 铲车司机, excavator operator]}
    矿工: {label: {en: miner}, parents: [高危职业], types: [意外险],
      words: [煤矿工人, 煤矿, 挖煤, 井下作业, 下井, 采矿, 矿山, miner]}
    采石工: {label: {en: quarry worker}, parents: [高危职业], types: [意外险], words: [采石场, quarry worker]}
    隧道工: {label: {en: tunnel worker}, parents: [高危职业], types: [意外险], words: [隧道施工, tunnel worker]}
    爆破工: {label: {en: blaster}, parents: [高危职业], types: [意外险], words: [爆破员, 爆破作业, blaster]}
    石油工人: {label: {en: oil worker}, parents: [高危职业], types: [意外险],
      words: [钻井工, 油田工人, 海上钻井, oil worker]}
    化工工人: {label: {en: chemical worker}, parents: [高危职业], types: [意外险],
      words: [化工厂, 危化品, chemical worker]}
    冶炼工: {label: {en: smelter worker}, parents: [高危职业], types: [意外险],
      words: [炼钢工人, 钢厂工人, 铸造工, 锅炉工, smelter worker]}
    冲压工: {label: {en: press operator}, parents: [高危职业], types: [意外险], words: [冲床工, press operator, 冲床]}
    伐木工: {label: {en: logger}, parents: [高危职业], types: [意外险], words: [伐木, lumberjack, logger]}
    船员: {label: {en: seafarer}, parents: [高危职业], types: [意外险], words: [海员, 水手, 跑船, sailor, seafarer]}
    渔民: {label: {en: fisherman}, parents: [高危职业], types: [意外险], words: [出海捕鱼, 打渔, 远洋捕捞, fisherman]}
    潜水员: {label: {en: professional diver}, parents: [高危职业], types: [意外险],
      words: [潜水教练, 水下作业, commercial diver, professional diver]}
    消防员: {label: {en: firefighter}, parents: [高危职业], types: [意外险],
      words: [消防队员, 消防战士, fireman, firefighter]}
    警察: {label: {en: police officer}, parents: [高危职业], types: [意外险],
      words: [民警, 刑警, 交警, 特警, 辅警, 协警, 狱警, policeman, police officer]}
    军人: {label: {en: soldier}, parents: [高危职业], types: [意外险], words: [当兵, 现役, 武警, military, soldier]}
    保镖: {label: {en: bodyguard}, parents: [高危职业], types: [意外险], words: [押运员, bodyguard]}
    飞行员: {label: {en: pilot}, parents: [高危职业], types: [意外险], words: [机长, 试飞员, pilot, 开飞机]}
    职业运动员: {label: {en: professional athlete}, parents: [高危职业], types: [意外险],
      words: [运动员, 职业球员, athlete, professional athlete]}
    赛车手: {label: {en: racing driver}, parents: [高危职业], types: [意外险], words: [racing driver]}
    特技演员: {label: {en: stunt performer}, parents: [高危职业], types: [意外险],
      words: [武替, 杂技演员, stuntman, stunt performer]}
    驯兽师: {label: {en: animal trainer}, parents: [高危职业], types: [意外险], words: [animal trainer]}
