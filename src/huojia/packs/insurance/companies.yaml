# Insurers in mainland China, one concept a brand, with its subsidiaries, former names and nicknames as words.
# A brand whose short name is an everyday word or a place goes by its full form.
concepts:
  company:
    # Groups
    平安: {label: {en: Ping An}, words: [中国平安, 平安人寿, 平安产险, 平安财险, 平安集团, pingan, ping an]}
    中国人寿: {label: {en: China Life}, words: [国寿, 国寿财险, 中国人寿财险, 人寿财险, chinalife, china life]}
    人保: {label: {en: PICC},
      words: [中国人保, 中国人民保险, 人民保险, 中国人民财产, 中国人民人寿, 中国人民健康, 中国人民养老, 人保财险,
        人保寿险, picc]}
    太平: {label: {en: China Taiping}, words: [中国太平, 太平人寿, 太平财险, taiping, china taiping]}
    太平洋: {label: {en: CPIC},
      words: [中国太平洋, 太保, 中国太保, 太平洋人寿, 太平洋产险, 太平洋财险, 太保寿险, 太保产险, 太保安联,
        china pacific, pacific insurance, cpic]}
    泰康: {label: {en: Taikang}, words: [泰康人寿, 泰康在线, taikang]}
    新华: {label: {en: New China Life}, words: [新华人寿, nci, new china life]}
    阳光: {label: {en: Sunshine Insurance}, words: [阳光人寿, 阳光财险, 阳光产险, sunshine insurance]}
    华泰: {label: {en: Huatai}, words: [华泰人寿, 华泰财险, huatai]}
    大家保险: {label: {en: Dajia}, words: [大家人寿, 大家财险, 大家财产, 大家养老保险, 安邦, anbang, dajia]}
    中华保险: {label: {en: China United Insurance}, words: [中华联合, 中华财险, 中华人寿, china united insurance]}
    富德: {label: {en: Funde}, words: [富德生命, 富德生命人寿, 生命人寿, 富德财险, sino life, funde]}
    英大: {label: {en: Yingda}, words: [英大泰和, 英大人寿, 英大财险, yingda]}

    # Life, health and pension insurers
    友邦: {label: {en: AIA}, words: [友邦人寿, 友帮, aia]}
    百年: {label: {en: Aeon Life}, words: [百年人寿, aeon life]}
    华夏: {label: {en: Huaxia Life}, words: [华夏人寿, 瑞众, 瑞众人寿, huaxia life]}
    天安: {label: {en: Tian An}, words: [天安人寿, 天安财险, 中汇人寿, tianan, tian an]}
    中邮: {label: {en: China Post Life}, words: [中邮人寿, 邮政保险, china post life]}
    前海: {label: {en: Foresea}, words: [前海人寿, 前海财险, 前海联合, foresea]}
    国华: {label: {en: Guohua Life}, words: [国华人寿, guohua life]}
    信泰: {label: {en: Sinatay Life}, words: [信泰人寿, sinatay life]}
    弘康: {label: {en: Hongkang Life}, words: [弘康人寿, 宏康人寿, hongkang life]}
    合众: {label: {en: Union Life}, words: [合众人寿, 合众财险, union life]}
    君康: [君康人寿, 正德人寿, 富泽人寿]
    横琴人寿: {label: {en: Hengqin Life}, words: [横琴保险, hengqin life]}
    华贵: {label: {en: Huagui Life}, words: [华贵人寿, huagui life]}
    国富人寿: {label: {en: Guofu Life}, words: [国富保险, guofu life]}
    国联人寿: {label: {en: Guolian Life}, words: [国联保险, guolian life]}
    国宝人寿: {label: {en: Guobao Life}, words: [guobao life]}
    国民养老保险: {label: {en: Guomin Pension}, words: [guomin pension]}
    和泰: {label: {en: Hetai Life}, words: [和泰人寿, hetai life]}
    海保人寿: {label: {en: Haibao Life}, words: [haibao life]}
    三峡人寿: {label: {en: Three Gorges Life}, words: [three gorges life]}
    北京人寿: {label: {en: Beijing Life}, words: [beijing life]}
    上海人寿: {label: {en: Shanghai Life}, words: [shanghai life]}
    珠江人寿: {label: {en: Pearl River Life}, words: [pearl river life]}
    渤海保险: {label: {en: Bohai Insurance}, words: [渤海人寿, 渤海财险, 渤海财产, bohai insurance]}
    东吴人寿: {label: {en: Soochow Life}, words: [东吴保险, soochow life]}
    利安人寿: {label: {en: Lian Life}, words: [lian life]}
    幸福人寿: {label: {en: Happy Life Insurance}, words: [happy life insurance]}
    爱心人寿: {label: {en: Aixin Life}, words: [aixin life]}
    财信人寿: {label: {en: Chasing Life}, words: [财信吉祥, 吉祥人寿, chasing life]}
    民生人寿: {label: {en: Minsheng Life}, words: [民生保险, minsheng life]}
    长城人寿: {label: {en: Great Wall Life}, words: [长城保险, great wall life]}
    长生人寿: {label: {en: Great Wall Changsheng Life}, words: [great wall changsheng life]}
    华汇人寿: [华汇保险]
    中融人寿: {label: {en: Zhongrong Life}, words: [zhongrong life]}
    信美相互: {label: {en: Trust Mutual Life}, words: [信美, 信美人寿, trust mutual life]}
    招商仁和: {label: {en: China Merchants Life}, words: [仁和人寿, 招商局仁和, china merchants life]}
    小康人寿: {label: {en: Livit Life}, words: [中法人寿, livit life]}
    海港人寿: [恒大人寿, 恒大保险]
    昆仑健康: {label: {en: Kunlun Health}, words: [昆仑, 昆仑保险, kunlun health]}
    和谐健康: {label: {en: Hexie Health}, words: [和谐保险, hexie health]}
    瑞华: {label: {en: Ruihua Health}, words: [瑞华健康, ruihua health]}
    复星联合: {label: {en: Fosun United Health}, words: [复星联合健康, 复联健康, fosun united health]}
    长江养老: {label: {en: Changjiang Pension}, words: [changjiang pension]}
    建信: {label: {en: CCB Life}, words: [建信人寿, 建信财险, ccb life]}
    农银人寿: {label: {en: ABC Life}, words: [农银, 嘉禾人寿, abc life]}
    交银人寿: {label: {en: BoCom Life}, words: [交银, 交银康联, bocom life]}
    中银保险: {label: {en: BOC Insurance}, words: [boc insurance]}

    # Life insurers with foreign roots
    工银安盛: {label: {en: ICBC-AXA}, words: [工银安盛人寿, 工银, 金盛人寿, icbc axa, icbc-axa]}
    中银三星: {label: {en: BOC Samsung Life}, words: [中银三星人寿, 中航三星, boc samsung life]}
    招商信诺: {label: {en: Cigna & CMB}, words: [招商信诺人寿, 信诺, cigna, cigna & cmb]}
    中信保诚: {label: {en: CITIC-Prudential}, words: [中信保诚人寿, 信诚人寿, 保诚, prudential, citic-prudential]}
    复星保德信: {label: {en: Pramerica Fosun}, words: [复星保德信人寿, 保德信, pramerica fosun]}
    陆家嘴国泰: {label: {en: Cathay Lujiazui}, words: [陆家嘴国泰人寿, 国泰人寿, cathay lujiazui]}
    光大永明: {label: {en: Sun Life Everbright}, words: [光大永明人寿, 永明, 光大保险, sun life, sun life everbright]}
    同方全球: {label: {en: Aegon THTF}, words: [同方全球人寿, 海康人寿, aegon, aegon thtf]}
    中意人寿: {label: {en: Generali China}, words: [中意保险, 中意财险, 中意财产, generali, generali china]}
    中英人寿: {label: {en: Aviva-COFCO}, words: [中英保险, aviva, aviva-cofco]}
    中荷人寿: {label: {en: BOB-Cardif Life}, words: [中荷, 首创安泰, bob-cardif life]}
    中宏: {label: {en: Manulife-Sinochem}, words: [中宏人寿, 宏利, manulife, manulife-sinochem]}
    大都会: {label: {en: MetLife}, words: [大都会人寿, 中美联泰, 中美联泰大都会, metlife]}
    安联: {label: {en: Allianz}, words: [中德安联, 安联人寿, allianz]}
    恒安标准: {label: {en: Heng An Standard Life}, words: [恒安标准人寿, heng an standard life]}
    瑞泰人寿: {label: {en: Old Mutual-CHN Energy Life}, words: [瑞泰, old mutual-chn energy life]}
    北大方正人寿: {label: {en: Founder Life}, words: [北大方正, 方正人寿, 海尔人寿, founder life]}
    君龙: {label: {en: King Dragon Life}, words: [君龙人寿, king dragon life]}
    汇丰: {label: {en: HSBC}, words: [汇丰人寿, hsbc]}
    德华安顾: {label: {en: ERGO China Life}, words: [德华安顾人寿, 安顾, ergo china life]}
    鼎诚人寿: {label: {en: Dingcheng Life}, words: [鼎诚, 新光海航, dingcheng life]}
    东方嘉富: [东方嘉富人寿, 中韩人寿]

    # Property and casualty insurers
    众安: {label: {en: ZhongAn}, words: [众安在线, 众安财险, zhong an, zhongan]}
    安心保险: [安心财险, 安心财产, 安心互联网保险]
    易安: [易安财险]
    比亚迪保险: {label: {en: BYD Insurance}, words: [比亚迪财险, 比亚迪财产, byd insurance]}
    大地保险: {label: {en: China Continent Insurance}, words: [中国大地, 大地财险, 大地财产,
        china continent insurance]}
    华安: {label: {en: Sinosafe}, words: [华安财险, sinosafe]}
    永安保险: {label: {en: Yong An Insurance}, words: [永安财险, 永安财产, yong an insurance]}
    永诚: {label: {en: Alltrust}, words: [永诚财险, alltrust]}
    安诚: {label: {en: Ancheng Insurance}, words: [安诚财险, ancheng insurance]}
    安华农险: {label: {en: Anhua Agricultural Insurance}, words: [安华农业, 安华保险, anhua agricultural insurance]}
    安信农险: {label: {en: Anxin Agricultural Insurance}, words: [安信农业, 安信农保, anxin agricultural insurance]}
    国元保险: {label: {en: Guoyuan Insurance}, words: [国元农业, 国元农险, guoyuan insurance]}
    中原农险: [中原农业]
    阳光农险: [阳光农业相互]
    华农保险: [华农财险, 华农财产]
    都邦: {label: {en: Dubang Insurance}, words: [都邦财险, dubang insurance]}
    亚太财险: {label: {en: Asia-Pacific Property Insurance},
      words: [亚太财产, 亚太保险, 民安保险, 民安财险, asia-pacific property insurance]}
    紫金保险: {label: {en: Zking Insurance}, words: [紫金财险, 紫金财产, zking insurance]}
    国任: {label: {en: Guoren Insurance}, words: [国任财险, 信达财险, 信达财产, guoren insurance]}
    鼎和: {label: {en: Dinghe Insurance}, words: [鼎和财险, dinghe insurance]}
    浙商保险: {label: {en: Zheshang Insurance}, words: [浙商财险, 浙商财产, zheshang insurance]}
    长安保险: [长安责任保险]
    泰山保险: {label: {en: Taishan Insurance}, words: [泰山财险, 泰山财产, taishan insurance]}
    锦泰: [锦泰财险]
    众诚: {label: {en: Urtrust}, words: [众诚汽车保险, urtrust]}
    诚泰: [诚泰财险]
    长江财险: [长江财产]
    鑫安保险: [鑫安汽车保险]
    北部湾保险: [北部湾财险, 北部湾财产]
    中煤保险: [中煤财险, 中煤财产]
    恒邦: [恒邦财险]
    燕赵财险: [燕赵财产, 燕赵保险]
    华海保险: [华海财险, 华海财产]
    中路保险: [中路财险, 中路财产]
    珠峰保险: [珠峰财险, 珠峰财产]
    海峡保险: [海峡金桥]
    东海航运: [东海航运保险]
    久隆: [久隆财险]
    黄河财险: [黄河财产, 黄河保险]
    融盛: [融盛财险]
    申能保险: [申能财险, 申能财产]
    众惠相互: [众惠, 众惠财产相互]
    汇友相互: [汇友财产相互]
    中国信保: {label: {en: Sinosure}, words: [出口信用保险公司, 中国出口信用保险, sinosure]}

    # Property and casualty insurers with foreign roots
    京东安联: {label: {en: Allianz JD}, words: [京东安联财险, 安联财险, 安联财产, jd allianz, allianz jd]}
    安盛: {label: {en: AXA}, words: [安盛天平, 天平车险, 天平保险, axa]}
    国泰产险: {label: {en: Cathay Insurance}, words: [国泰财险, 国泰财产, 国泰保险, cathay insurance]}
    美亚: {label: {en: AIG}, words: [美亚财险, aig]}
    史带: {label: {en: Starr}, words: [史带财险, 大众保险, starr]}
    安达: {label: {en: Chubb}, words: [chubb]}
    苏黎世保险: {label: {en: Zurich Insurance}, words: [苏黎世财险, 苏黎世财产, zurich insurance]}
    利宝: {label: {en: Liberty Insurance}, words: [利宝互助, liberty mutual, liberty insurance]}
    富邦: {label: {en: Fubon}, words: [富邦财险, fubon]}
    三星财险: {label: {en: Samsung Insurance}, words: [三星财产, 三星保险, samsung insurance]}
    现代财险: {label: {en: Hyundai Insurance}, words: [现代财产, hyundai insurance]}
    东京海上: {label: {en: Tokio Marine}, words: [东京海上日动, tokio marine]}
    三井住友: {label: {en: Mitsui Sumitomo}, words: [三井住友海上, msig, mitsui sumitomo]}
    日本财险: {label: {en: Sompo}, words: [日本财产保险, 日本兴亚, sompo]}
    爱和谊: {label: {en: Aioi Nissay Dowa}, words: [爱和谊日生同和, aioi nissay dowa]}
    中航安盟: {label: {en: Groupama AVIC}, words: [安盟, groupama, groupama avic]}
    凯本财险: {label: {en: KB Insurance}, words: [凯本财产, 乐爱金, kb insurance]}
    瑞再企商: {label: {en: Swiss Re Corporate Solutions}, words: [swiss re corporate solutions]}
    劳合社: {label: {en: Lloyd's}, words: [lloyd's]}
