# Destinations, as seen from mainland China. A place's well-known cities and sights are words for it.
concepts:
  place:
    # The two halves
    境外: {label: {en: abroad},
      words: [出国, 国外, 海外, 全球, 出境, 外国, 全世界, 世界各地, 环球, overseas, worldwide, international, abroad]}
    境内: {label: {en: mainland China},
      words: [国内, 内地, 大陆, 中国大陆, 中国境内, 全国, 省内, 省外, 外省, domestic, mainland china]}

    # Regions abroad
    亚洲: {label: {en: Asia}, parents: [境外], words: [亚太, asia]}
    东南亚: {label: {en: Southeast Asia}, parents: [亚洲], words: [新马泰, south east asia, southeast asia]}
    日韩: {label: {en: Japan and Korea}, parents: [亚洲], means: [日本, 韩国]}
    中东: {label: {en: Middle East}, parents: [亚洲], words: [middle east]}
    中亚: {label: {en: Central Asia}, parents: [亚洲], words: [central asia]}
    南亚: {label: {en: South Asia}, parents: [亚洲], words: [south asia]}
    港澳台: {label: {en: "Hong Kong, Macao and Taiwan"}, parents: [亚洲], words: [港澳, 港台]}
    欧洲: {label: {en: Europe}, parents: [境外], words: [欧州, 西欧, 东欧, 南欧, 中欧, 欧盟, european, europe, 赴欧]}
    申根: {label: {en: Schengen}, parents: [欧洲], types: [旅游险],
      words: [申根国, 申根国家, 申根区, 申根签, 申根签证, 生根签证, 深根签证, 申跟, schengen visa, schengen]}
    北欧: {label: {en: Nordic countries}, parents: [申根], words: [scandinavia, nordic countries]}
    美洲: {label: {en: the Americas}, parents: [境外], words: [the americas]}
    北美: {label: {en: North America}, parents: [美洲], words: [北美洲, 美加, north america]}
    南美: {label: {en: South America}, parents: [美洲], words: [南美洲, south america]}
    加勒比: {label: {en: Caribbean}, parents: [美洲], words: [加勒比海, caribbean]}
    非洲: {label: {en: Africa}, parents: [境外], words: [北非, 东非, 西非, africa]}
    大洋洲: {label: {en: Oceania}, parents: [境外], words: [澳新, oceania]}
    南极: {label: {en: Antarctica}, parents: [境外], words: [南极洲, antarctica]}
    北极: {label: {en: Arctic}, parents: [境外], words: [格陵兰, greenland, arctic]}

    # Hong Kong, Macao and Taiwan
    香港: {label: {en: Hong Kong}, parents: [港澳台], words: [中国香港, 赴港, hongkong, hong kong]}
    澳门: {label: {en: Macao}, parents: [港澳台], words: [中国澳门, macau, macao]}
    台湾: {label: {en: Taiwan}, parents: [港澳台],
      words: [中国台湾, 台北, 高雄, 垦丁, 花莲, 日月潭, 阿里山, taipei, taiwan]}

    # Asia
    日本: {label: {en: Japan}, parents: [亚洲],
      words: [赴日, 东京, 大阪, 京都, 北海道, 冲绳, 名古屋, 奈良, 福冈, 札幌, 富士山, 二世谷, tokyo, osaka, kyoto,
        hokkaido, okinawa, japan]}
    韩国: {label: {en: South Korea}, parents: [亚洲],
      words: [南韩, 首尔, 济州岛, 济州, 釜山, korea, seoul, jeju, south korea, 赴韩]}
    朝鲜: {label: {en: North Korea}, parents: [亚洲], words: [平壤, north korea]}
    蒙古国: {label: {en: Mongolia}, parents: [亚洲], words: [外蒙古, 乌兰巴托, mongolia]}
    格鲁吉亚: {label: {en: Georgia}, parents: [亚洲], words: [第比利斯, georgia]}
    亚美尼亚: {label: {en: Armenia}, parents: [亚洲], words: [armenia]}
    阿塞拜疆: {label: {en: Azerbaijan}, parents: [亚洲], words: [azerbaijan]}
    哈萨克斯坦: {label: {en: Kazakhstan}, parents: [中亚], words: [阿拉木图, kazakhstan]}
    乌兹别克斯坦: {label: {en: Uzbekistan}, parents: [中亚], words: [塔什干, uzbekistan]}
    吉尔吉斯斯坦: {label: {en: Kyrgyzstan}, parents: [中亚], words: [kyrgyzstan]}
    塔吉克斯坦: {label: {en: Tajikistan}, parents: [中亚], words: [tajikistan]}

    # Southeast Asia
    泰国: {label: {en: Thailand}, parents: [东南亚],
      words: [曼谷, 普吉岛, 普吉, 清迈, 芭提雅, 芭堤雅, 苏梅岛, 甲米, 涛岛, 布吉岛, bangkok, phuket, chiang mai,
        thailand, 赴泰]}
    新加坡: {label: {en: Singapore}, parents: [东南亚], words: [狮城, 星加坡, 圣淘沙, singapore]}
    马来西亚: {label: {en: Malaysia}, parents: [东南亚],
      words: [大马, 吉隆坡, 沙巴, 仙本那, 槟城, 兰卡威, 诗巴丹, kuala lumpur, sabah, malaysia]}
    印度尼西亚: {label: {en: Indonesia}, parents: [东南亚],
      words: [印尼, 巴厘岛, 巴里岛, 峇里, 雅加达, 民丹岛, 美娜多, 科莫多, bali, jakarta, indonesia]}
    菲律宾: {label: {en: Philippines}, parents: [东南亚],
      words: [长滩岛, 马尼拉, 宿务, 薄荷岛, 巴拉望, 菲利宾, boracay, manila, cebu, philippines]}
    越南: {label: {en: Vietnam}, parents: [东南亚], words: [河内, 胡志明, 岘港, 芽庄, 富国岛, 下龙湾, hanoi, vietnam]}
    柬埔寨: {label: {en: Cambodia}, parents: [东南亚], words: [吴哥窟, 暹粒, 金边, 柬埔塞, cambodia]}
    老挝: {label: {en: Laos}, parents: [东南亚], words: [琅勃拉邦, laos]}
    缅甸: {label: {en: Myanmar}, parents: [东南亚], words: [仰光, myanmar]}
    文莱: {label: {en: Brunei}, parents: [东南亚], words: [brunei]}

    # South Asia
    印度: {label: {en: India}, parents: [南亚], words: [新德里, 孟买, india]}
    尼泊尔: {label: {en: Nepal}, parents: [南亚], words: [加德满都, 博卡拉, nepal]}
    斯里兰卡: {label: {en: Sri Lanka}, parents: [南亚], words: [科伦坡, sri lanka]}
    马尔代夫: {label: {en: Maldives}, parents: [南亚], words: [马代, 马尔地夫, maldives]}
    不丹: {label: {en: Bhutan}, parents: [南亚], words: [bhutan]}
    巴基斯坦: {label: {en: Pakistan}, parents: [南亚], words: [pakistan]}
    孟加拉国: {label: {en: Bangladesh}, parents: [南亚], words: [孟加拉, bangladesh]}
    阿富汗: {label: {en: Afghanistan}, parents: [南亚], words: [afghanistan]}

    # The Middle East
    阿联酋: {label: {en: United Arab Emirates}, parents: [中东],
      words: [迪拜, 阿布扎比, 杜拜, uae, dubai, abu dhabi, united arab emirates]}
    土耳其: {label: {en: Turkey}, parents: [中东], words: [伊斯坦布尔, 卡帕多奇亚, istanbul, turkey]}
    沙特: {label: {en: Saudi Arabia}, parents: [中东], words: [沙特阿拉伯, 利雅得, saudi arabia]}
    卡塔尔: {label: {en: Qatar}, parents: [中东], words: [多哈, qatar]}
    以色列: {label: {en: Israel}, parents: [中东], words: [israel]}
    约旦: {label: {en: Jordan}, parents: [中东], words: [jordan]}
    伊朗: {label: {en: Iran}, parents: [中东], words: [iran]}
    伊拉克: {label: {en: Iraq}, parents: [中东], words: [iraq]}
    阿曼: {label: {en: Oman}, parents: [中东], words: [oman]}
    科威特: {label: {en: Kuwait}, parents: [中东], words: [kuwait]}
    黎巴嫩: {label: {en: Lebanon}, parents: [中东], words: [lebanon]}
    叙利亚: {label: {en: Syria}, parents: [中东], words: [syria]}

    # The Schengen area
    法国: {label: {en: France}, parents: [申根], words: [巴黎, 普罗旺斯, 里昂, paris, france, 赴法]}
    德国: {label: {en: Germany}, parents: [申根], words: [柏林, 慕尼黑, 法兰克福, berlin, munich, germany, 赴德]}
    意大利: {label: {en: Italy}, parents: [申根],
      words: [罗马, 米兰, 威尼斯, 佛罗伦萨, 西西里, 义大利, rome, milan, venice, italy]}
    西班牙: {label: {en: Spain}, parents: [申根], words: [马德里, 巴塞罗那, madrid, barcelona, spain]}
    葡萄牙: {label: {en: Portugal}, parents: [申根], words: [里斯本, lisbon, portugal]}
    瑞士: {label: {en: Switzerland}, parents: [申根],
      words: [苏黎世, 日内瓦, 少女峰, 因特拉肯, 阿尔卑斯, zurich, switzerland]}
    奥地利: {label: {en: Austria}, parents: [申根], words: [维也纳, vienna, austria]}
    荷兰: {label: {en: Netherlands}, parents: [申根], words: [阿姆斯特丹, holland, amsterdam, netherlands]}
    比利时: {label: {en: Belgium}, parents: [申根], words: [布鲁塞尔, belgium]}
    卢森堡: {label: {en: Luxembourg}, parents: [申根], words: [luxembourg]}
    希腊: {label: {en: Greece}, parents: [申根], words: [雅典, 圣托里尼, athens, santorini, greece]}
    捷克: {label: {en: Czechia}, parents: [申根], words: [布拉格, czech republic, prague, czechia]}
    匈牙利: {label: {en: Hungary}, parents: [申根], words: [布达佩斯, hungary]}
    波兰: {label: {en: Poland}, parents: [申根], words: [华沙, poland]}
    斯洛伐克: {label: {en: Slovakia}, parents: [申根], words: [slovakia]}
    斯洛文尼亚: {label: {en: Slovenia}, parents: [申根], words: [slovenia]}
    克罗地亚: {label: {en: Croatia}, parents: [申根], words: [croatia]}
    罗马尼亚: {label: {en: Romania}, parents: [申根], words: [romania]}
    保加利亚: {label: {en: Bulgaria}, parents: [申根], words: [bulgaria]}
    马耳他: {label: {en: Malta}, parents: [申根], words: [malta]}
    列支敦士登: {label: {en: Liechtenstein}, parents: [申根], words: [liechtenstein]}
    爱沙尼亚: {label: {en: Estonia}, parents: [申根], words: [estonia]}
    拉脱维亚: {label: {en: Latvia}, parents: [申根], words: [latvia]}
    立陶宛: {label: {en: Lithuania}, parents: [申根], words: [lithuania]}
    挪威: {label: {en: Norway}, parents: [北欧], words: [奥斯陆, norway]}
    瑞典: {label: {en: Sweden}, parents: [北欧], words: [斯德哥尔摩, sweden]}
    芬兰: {label: {en: Finland}, parents: [北欧], words: [赫尔辛基, finland]}
    丹麦: {label: {en: Denmark}, parents: [北欧], words: [哥本哈根, denmark]}
    冰岛: {label: {en: Iceland}, parents: [北欧], words: [雷克雅未克, iceland]}

    # The rest of Europe
    英国: {label: {en: United Kingdom}, parents: [欧洲],
      words: [伦敦, 英格兰, 苏格兰, 爱丁堡, 曼彻斯特, uk, britain, england, scotland, london, united kingdom, 赴英]}
    爱尔兰: {label: {en: Ireland}, parents: [欧洲], words: [都柏林, ireland]}
    俄罗斯: {label: {en: Russia}, parents: [欧洲], words: [俄国, 莫斯科, 圣彼得堡, 贝加尔湖, 海参崴, moscow, russia]}
    乌克兰: {label: {en: Ukraine}, parents: [欧洲], words: [ukraine]}
    白俄罗斯: {label: {en: Belarus}, parents: [欧洲], words: [belarus]}
    塞尔维亚: {label: {en: Serbia}, parents: [欧洲], words: [贝尔格莱德, serbia]}
    黑山: {label: {en: Montenegro}, parents: [欧洲], words: [montenegro]}
    波黑: {label: {en: Bosnia and Herzegovina}, parents: [欧洲], words: [bosnia and herzegovina]}
    阿尔巴尼亚: {label: {en: Albania}, parents: [欧洲], words: [albania]}
    塞浦路斯: {label: {en: Cyprus}, parents: [欧洲], words: [cyprus]}
    摩纳哥: {label: {en: Monaco}, parents: [欧洲], words: [monaco]}

    # The Americas
    美国: {label: {en: United States}, parents: [北美],
      words: [赴美, 纽约, 洛杉矶, 旧金山, 三藩市, 夏威夷, 拉斯维加斯, 西雅图, 波士顿, 芝加哥, 华盛顿, 加州, 阿拉斯加,
        塞班, 塞班岛, 关岛, usa, the us, america, new york, los angeles, california, hawaii, united states]}
    加拿大: {label: {en: Canada}, parents: [北美], words: [温哥华, 多伦多, 蒙特利尔, 班夫, vancouver, toronto, canada]}
    墨西哥: {label: {en: Mexico}, parents: [北美], words: [坎昆, cancun, mexico]}
    哥斯达黎加: {label: {en: Costa Rica}, parents: [美洲], words: [costa rica]}
    巴拿马: {label: {en: Panama}, parents: [美洲], words: [panama]}
    古巴: {label: {en: Cuba}, parents: [加勒比], words: [哈瓦那, cuba]}
    牙买加: {label: {en: Jamaica}, parents: [加勒比], words: [jamaica]}
    巴哈马: {label: {en: Bahamas}, parents: [加勒比], words: [bahamas]}
    巴西: {label: {en: Brazil}, parents: [南美], words: [里约, 圣保罗, brazil]}
    阿根廷: {label: {en: Argentina}, parents: [南美], words: [argentina]}
    智利: {label: {en: Chile}, parents: [南美], words: [复活节岛, chile]}
    秘鲁: {label: {en: Peru}, parents: [南美], words: [马丘比丘, peru]}
    玻利维亚: {label: {en: Bolivia}, parents: [南美], words: [bolivia]}
    哥伦比亚: {label: {en: Colombia}, parents: [南美], words: [colombia]}
    厄瓜多尔: {label: {en: Ecuador}, parents: [南美], words: [ecuador]}
    委内瑞拉: {label: {en: Venezuela}, parents: [南美], words: [venezuela]}
    乌拉圭: {label: {en: Uruguay}, parents: [南美], words: [uruguay]}

    # Oceania
    澳大利亚: {label: {en: Australia}, parents: [大洋洲],
      words: [澳洲, 澳州, 悉尼, 墨尔本, 布里斯班, 黄金海岸, 大堡礁, 凯恩斯, sydney, melbourne, australia, 赴澳]}
    新西兰: {label: {en: New Zealand}, parents: [大洋洲], words: [纽西兰, 奥克兰, 皇后镇, auckland, new zealand]}
    斐济: {label: {en: Fiji}, parents: [大洋洲], words: [fiji]}
    帕劳: {label: {en: Palau}, parents: [大洋洲], words: [帛琉, palau]}
    大溪地: {label: {en: Tahiti}, parents: [大洋洲], words: [tahiti]}
    瓦努阿图: {label: {en: Vanuatu}, parents: [大洋洲], words: [vanuatu]}
    巴布亚新几内亚: {label: {en: Papua New Guinea}, parents: [大洋洲], words: [papua new guinea]}

    # Africa
    埃及: {label: {en: Egypt}, parents: [非洲], words: [开罗, 红海, cairo, egypt]}
    摩洛哥: {label: {en: Morocco}, parents: [非洲], words: [卡萨布兰卡, morocco]}
    突尼斯: {label: {en: Tunisia}, parents: [非洲], words: [tunisia]}
    阿尔及利亚: {label: {en: Algeria}, parents: [非洲], words: [algeria]}
    南非: {label: {en: South Africa}, parents: [非洲], words: [开普敦, cape town, south africa]}
    肯尼亚: {label: {en: Kenya}, parents: [非洲], words: [内罗毕, kenya]}
    坦桑尼亚: {label: {en: Tanzania}, parents: [非洲], words: [乞力马扎罗, kilimanjaro, tanzania]}
    埃塞俄比亚: {label: {en: Ethiopia}, parents: [非洲], words: [ethiopia]}
    毛里求斯: {label: {en: Mauritius}, parents: [非洲], words: [mauritius]}
    塞舌尔: {label: {en: Seychelles}, parents: [非洲], words: [seychelles]}
    马达加斯加: {label: {en: Madagascar}, parents: [非洲], words: [madagascar]}
    纳米比亚: {label: {en: Namibia}, parents: [非洲], words: [namibia]}
    尼日利亚: {label: {en: Nigeria}, parents: [非洲], words: [nigeria]}
    加纳: {label: {en: Ghana}, parents: [非洲], words: [ghana]}
    安哥拉: {label: {en: Angola}, parents: [非洲], words: [angola]}
    赞比亚: {label: {en: Zambia}, parents: [非洲], words: [zambia]}
    津巴布韦: {label: {en: Zimbabwe}, parents: [非洲], words: [zimbabwe]}
    乌干达: {label: {en: Uganda}, parents: [非洲], words: [uganda]}
    刚果: {label: {en: Congo}, parents: [非洲], words: [congo]}
    几内亚: {label: {en: Guinea}, parents: [非洲], words: [guinea]}

    # Mainland China
    高原: {label: {en: high altitude}, parents: [境内],
      words: [高海拔, 青藏高原, 高原地区, 川西, 稻城亚丁, 色达, plateau, high altitude]}
    西藏: {label: {en: Tibet}, parents: [高原],
      words: [拉萨, 林芝, 日喀则, 珠峰, 纳木错, 进藏, 川藏线, 冈仁波齐, lhasa, tibet]}
    青海: {label: {en: Qinghai}, parents: [高原], words: [西宁, 青海湖, 茶卡盐湖, 格尔木, 可可西里, qinghai]}
    北京: {label: {en: Beijing}, parents: [境内], words: [故宫, 八达岭, beijing]}
    上海: {label: {en: Shanghai}, parents: [境内], words: [魔都, shanghai]}
    天津: {label: {en: Tianjin}, parents: [境内], words: [tianjin]}
    重庆: {label: {en: Chongqing}, parents: [境内], words: [武隆, chongqing]}
    河北: {label: {en: Hebei}, parents: [境内],
      words: [石家庄, 唐山, 保定市, 秦皇岛, 北戴河, 张家口, 崇礼, 承德, 邯郸, 廊坊, hebei]}
    山西: {label: {en: Shanxi}, parents: [境内], words: [太原, 平遥, 五台山, shanxi]}
    内蒙古: {label: {en: Inner Mongolia}, parents: [境内],
      words: [内蒙, 呼和浩特, 包头, 呼伦贝尔, 鄂尔多斯, inner mongolia]}
    东北: {label: {en: Northeast China}, parents: [境内], words: [东三省, northeast china]}
    辽宁: {label: {en: Liaoning}, parents: [东北], words: [沈阳, 大连, 鞍山, 丹东, liaoning]}
    吉林: {label: {en: Jilin}, parents: [东北], words: [长春, 长白山, 延吉, 北大湖, jilin]}
    黑龙江: {label: {en: Heilongjiang}, parents: [东北],
      words: [哈尔滨, 漠河, 雪乡, 亚布力, 大庆, harbin, heilongjiang]}
    江苏: {label: {en: Jiangsu}, parents: [境内],
      words: [南京, 苏州, 无锡, 常州, 扬州, 南通, 徐州, nanjing, suzhou, jiangsu]}
    浙江: {label: {en: Zhejiang}, parents: [境内],
      words: [杭州, 宁波, 温州, 绍兴, 嘉兴, 金华, 义乌, 台州, 舟山, 乌镇, 千岛湖, 普陀山, hangzhou, zhejiang]}
    安徽: {label: {en: Anhui}, parents: [境内], words: [合肥, 黄山, 芜湖, 九华山, anhui]}
    福建: {label: {en: Fujian}, parents: [境内], words: [福州, 厦门, 泉州, 武夷山, 鼓浪屿, xiamen, fujian]}
    江西: {label: {en: Jiangxi}, parents: [境内], words: [南昌, 赣州, 庐山, 景德镇, 婺源, 武功山, jiangxi]}
    山东: {label: {en: Shandong}, parents: [境内],
      words: [济南, 青岛, 烟台, 威海, 潍坊, 临沂, 淄博, 泰山, qingdao, shandong]}
    河南: {label: {en: Henan}, parents: [境内], words: [郑州, 洛阳, 开封, 少林寺, 嵩山, henan]}
    湖北: {label: {en: Hubei}, parents: [境内], words: [武汉, 宜昌, 襄阳, 恩施, 神农架, 武当山, wuhan, hubei]}
    湖南: {label: {en: Hunan}, parents: [境内], words: [长沙, 张家界, 凤凰古城, 岳阳, 衡阳, 株洲, hunan]}
    广东: {label: {en: Guangdong}, parents: [境内],
      words: [广州, 深圳, 珠海, 佛山, 东莞, 惠州, 汕头, 潮汕, 湛江, guangzhou, shenzhen, guangdong]}
    广西: {label: {en: Guangxi}, parents: [境内], words: [南宁, 桂林, 阳朔, 北海, 柳州, 涠洲岛, guilin, guangxi]}
    海南: {label: {en: Hainan}, parents: [境内], words: [海南岛, 三亚, 海口, 万宁, 蜈支洲岛, sanya, hainan]}
    四川: {label: {en: Sichuan}, parents: [境内], words: [成都, 九寨沟, 峨眉山, 乐山, 绵阳, 四姑娘山, chengdu,
        sichuan]}
    贵州: {label: {en: Guizhou}, parents: [境内], words: [贵阳, 遵义, 黄果树, 梵净山, guizhou]}
    云南: {label: {en: Yunnan}, parents: [境内],
      words: [昆明, 大理, 丽江, 西双版纳, 香格里拉, 泸沽湖, 玉龙雪山, 腾冲, 雨崩, lijiang, yunnan]}
    陕西: {label: {en: Shaanxi}, parents: [境内], words: [西安, 华山, 兵马俑, 延安, 咸阳, xi'an, shaanxi]}
    甘肃: {label: {en: Gansu}, parents: [境内], words: [兰州, 敦煌, 张掖, 嘉峪关, 甘南, gansu]}
    宁夏: {label: {en: Ningxia}, parents: [境内], words: [银川, 沙坡头, ningxia]}
    新疆: {label: {en: Xinjiang}, parents: [境内], words: [乌鲁木齐, 喀什, 伊犁, 喀纳斯, 阿勒泰, 吐鲁番, xinjiang]}
