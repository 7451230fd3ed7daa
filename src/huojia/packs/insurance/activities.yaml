# Sports, pursuits, and ways of travelling and reasons for it.
# High-risk sports are not kinds of 运动: cover for ordinary sport usually leaves them out.
concepts:
  activity:
    # Travel
    旅游: {generic: true, label: {en: travel}, types: [旅游险],
      words: [旅行, 出游, 度假, 渡假, 去玩, 出去玩, 游玩, 自由行, 跟团, 跟团游, 旅行团, 观光, 穷游, 背包客, 蜜月,
        度蜜月, 亲子游, 周边游, 一日游, 春游, 秋游, 出远门, 去耍, traveling, travelling, trip, trips, vacation,
        holiday, tourism, sightseeing, honeymoon, backpacking, travel, 玩一趟, 日游, 玩几天, 旅个游, 转转, 逛逛,
      出去转转, 散心, 毕业旅行, 游, 背包旅行, 背包游, 自助游, 报团, 旅行社]}
    留学: {label: {en: study abroad}, types: [旅游险, 意外险], niche: true,
      words: [留学生, 出国读书, 出国念书, 出国上学, 国外读书, 海外读书, 交换生, 访问学者, 访学, 游学, 海外升学,
        studying abroad, international student, exchange student, study abroad, 留洋, 出国深造, 国外念书, 国外上学, 海外求学, 出国求学],
      parts: [[境外, 读书], [境外, 大学生], [留学, 读书]]}
    境外工作: {label: {en: working abroad}, types: [旅游险, 意外险], niche: true,
      words: [出国工作, 海外工作, 国外工作, 出国打工, 出国务工, 境外务工, 海外务工, 出国劳务, 外派, 驻外, 工作假期,
        打工度假, work abroad, working holiday, expat, working abroad],
      parts: [[境外, 工作], [境外工作, 工作]]}
    自驾游: {label: {en: road trip}, types: [旅游险, 意外险], niche: true,
      words: [自驾去, 自驾旅游, 自驾旅行, 自驾出游, 房车旅行, self-drive, road trip, 开车去玩, 开车出去玩, 开车出游, 自己开车玩],
      parts: [[驾车, 旅游]]}
    邮轮: {label: {en: cruise}, types: [旅游险, 意外险], niche: true,
      words: [游轮, 坐邮轮, 邮轮游, 坐油轮, cruises, cruise]}
    出差: {label: {en: business travel}, types: [旅游险, 意外险],
      words: [商务旅行, 商旅, 差旅, 商务出行, 公干, business trip, business trips, business travel, 跑外勤, 外勤, 跑差, 因公出行, 因公外出, 在外出差]}
    探亲: {label: {en: visiting family}, types: [旅游险, 意外险],
      words: [探亲访友, 访友, 陪读, visiting relatives, visiting family]}
    夏令营: {label: {en: summer camp}, types: [旅游险, 意外险], words: [冬令营, 研学, 研学旅行, summer camp]}
    游乐园: {label: {en: theme parks}, types: [旅游险, 意外险],
      words: [游乐场, 迪士尼, 迪斯尼, 环球影城, 欢乐谷, 长隆, 主题公园, 水上乐园, 过山车, theme park, amusement park,
        disneyland, disney, theme parks]}

    # Getting about
    电动车: {label: {en: e-bike}, types: [意外险],
      words: [骑电动车, 电瓶车, 骑电瓶车, 电动自行车, 电驴, 小电驴, ebike, electric bike, electric scooter, e-bike, 电动两轮, 两轮电动车, 电摩, 骑电驴]}
    摩托车: {label: {en: motorcycle}, types: [意外险],
      words: [摩托, 骑摩托, 骑摩托车, 电单车, 摩旅, motorbike, motorcycling, motorcycle]}
    骑行: {label: {en: cycling}, types: [意外险],
      words: [骑车, 自行车, 骑自行车, 单车, 踩单车, 共享单车, 公路车, 脚踏车, bike, biking, bicycle, cycling]}
    驾车: {label: {en: driving}, types: [意外险], niche: true, words: [开车, 驾驶, 驾乘, 自驾, 揸车, 自驾车, driving]}
    航空: {label: {en: flying}, types: [意外险], niche: true,
      words: [坐飞机, 飞行, 航意, 乘飞机, 搭飞机, 飞机, 乘机, 民航, flight, flights, aviation, air travel, flying, 航班, 乘坐飞机, 坐航班, 空难,
      飞机失事]}
    公共交通: {label: {en: public transport}, types: [意外险], niche: true,
      words: [交通, 高铁, 火车, 坐动车, 地铁, 公交, 公交车, 大巴, 巴士, 轮船, 交通工具, public transit, subway,
        public transport]}

    # Ordinary sport
    运动: {label: {en: sport}, types: [意外险, 旅游险], words: [体育, 体育运动, 锻炼, 做运动, sports, exercise, sport]}
    户外运动: {label: {en: outdoor sports}, parents: [运动], types: [意外险, 旅游险],
      words: [户外, 户外活动, outdoor, outdoors, outdoor sports]}
    跑步: {label: {en: running}, parents: [运动], types: [意外险, 旅游险],
      words: [慢跑, 夜跑, 晨跑, 长跑, jogging, running]}
    马拉松: {label: {en: marathon}, parents: [运动], types: [意外险, 旅游险],
      words: [半马, 全马, 跑马拉松, 半程马拉松, marathons, marathon],
      parts: [[马拉松, 体育比赛], [马拉松, 跑步]]}
    徒步: {label: {en: hiking}, parents: [户外运动], types: [意外险, 旅游险],
      words: [远足, 行山, 爬山, 健行, 驴友, hike, trekking, hiking, 夜爬, 山里徒步],
      parts: [[爬, 境内]]}
    露营: {label: {en: camping}, parents: [户外运动], types: [意外险, 旅游险], words: [野营, 野炊, camping]}
    钓鱼: {label: {en: fishing}, parents: [户外运动], types: [意外险, 旅游险], words: [垂钓, 海钓, fishing]}
    定向越野: {label: {en: orienteering}, parents: [户外运动], types: [意外险, 旅游险], words: [orienteering]}
    拓展训练: {label: {en: team building}, parents: [户外运动], types: [意外险, 旅游险],
      words: [团建, 户外拓展, 拓展活动, team building]}
    游泳: {label: {en: swimming}, parents: [运动], types: [意外险, 旅游险], words: [游水, swim, swimming, 下水游泳, 学游泳]}
    健身: {label: {en: fitness}, parents: [运动], types: [意外险, 旅游险], words: [健身房, 撸铁, gym, workout,
        fitness]}
    瑜伽: {label: {en: yoga}, parents: [运动], types: [意外险, 旅游险], words: [瑜珈, yoga]}
    普拉提: {label: {en: pilates}, parents: [运动], types: [意外险, 旅游险], words: [pilates]}
    舞蹈: {label: {en: dancing}, parents: [运动], types: [意外险, 旅游险],
      words: [跳舞, 街舞, 芭蕾, 拉丁舞, dance, ballet, dancing]}
    广场舞: {label: {en: square dancing}, parents: [运动], types: [意外险, 旅游险], words: [坝坝舞, square dancing]}
    太极拳: {label: {en: tai chi}, parents: [运动], types: [意外险, 旅游险], words: [太极, tai chi]}
    体操: {label: {en: gymnastics}, parents: [运动], types: [意外险, 旅游险], words: [gymnastics]}
    田径: {label: {en: athletics}, parents: [运动], types: [意外险, 旅游险], words: [跳高, 跳远, athletics]}
    跳绳: {label: {en: rope skipping}, parents: [运动], types: [意外险, 旅游险], words: [rope skipping]}
    球类运动: {label: {en: ball games}, parents: [运动], types: [意外险, 旅游险], words: [打球, 打波, 球类,
        ball games]}
    足球: {label: {en: football}, parents: [球类运动], types: [意外险, 旅游险],
      words: [踢球, 踢足球, 踢波, soccer, football]}
    篮球: {label: {en: basketball}, parents: [球类运动], types: [意外险, 旅游险], words: [打篮球, 蓝球, basketball]}
    排球: {label: {en: volleyball}, parents: [球类运动], types: [意外险, 旅游险], words: [气排球, volleyball]}
    羽毛球: {label: {en: badminton}, parents: [球类运动], types: [意外险, 旅游险], words: [badminton]}
    乒乓球: {label: {en: table tennis}, parents: [球类运动], types: [意外险, 旅游险],
      words: [乒乓, 兵乓球, ping pong, table tennis]}
    网球: {label: {en: tennis}, parents: [球类运动], types: [意外险, 旅游险], words: [tennis]}
    壁球: {label: {en: squash}, parents: [球类运动], types: [意外险, 旅游险], words: [squash]}
    匹克球: {label: {en: pickleball}, parents: [球类运动], types: [意外险, 旅游险], words: [pickleball]}
    高尔夫: {label: {en: golf}, parents: [球类运动], types: [意外险, 旅游险], words: [高尔夫球, golf]}
    棒球: {label: {en: baseball}, parents: [球类运动], types: [意外险, 旅游险], words: [垒球, softball, baseball]}
    手球: {label: {en: handball}, parents: [球类运动], types: [意外险, 旅游险], words: [handball]}
    保龄球: {label: {en: bowling}, parents: [球类运动], types: [意外险, 旅游险], words: [bowling]}
    台球: {label: {en: billiards}, parents: [球类运动], types: [意外险, 旅游险],
      words: [桌球, 斯诺克, snooker, billiards]}
    曲棍球: {label: {en: field hockey}, parents: [球类运动], types: [意外险, 旅游险], words: [field hockey]}
    板球: {label: {en: cricket}, parents: [球类运动], types: [意外险, 旅游险], words: [cricket]}
    门球: {label: {en: gateball}, parents: [球类运动], types: [意外险, 旅游险], words: [gateball]}
    飞盘: {label: {en: frisbee}, parents: [运动], types: [意外险, 旅游险], words: [frisbee]}
    轮滑: {label: {en: roller skating}, parents: [运动], types: [意外险, 旅游险],
      words: [旱冰, 溜旱冰, rollerblading, roller skating]}
    滑板: {label: {en: skateboarding}, parents: [运动], types: [意外险, 旅游险], words: [skateboard, skateboarding]}
    滑冰: {label: {en: ice skating}, parents: [运动], types: [意外险, 旅游险],
      words: [溜冰, 花样滑冰, skating, ice skating]}
    冰壶: {label: {en: curling}, parents: [运动], types: [意外险, 旅游险], words: [curling]}
    射箭: {label: {en: archery}, parents: [运动], types: [意外险, 旅游险], words: [archery]}
    击剑: {label: {en: fencing}, parents: [运动], types: [意外险, 旅游险], words: [fencing]}
    浮潜: {label: {en: snorkelling}, parents: [运动], types: [意外险, 旅游险], words: [snorkeling, snorkelling]}
    桨板: {label: {en: paddleboarding}, parents: [运动], types: [意外险, 旅游险], words: [浆板, paddleboarding]}
    划船: {label: {en: rowing}, parents: [运动], types: [意外险, 旅游险], words: [赛艇, rowing]}
    龙舟: {label: {en: dragon boating}, parents: [运动], types: [意外险, 旅游险], words: [划龙舟, dragon boating]}
    温泉: {label: {en: hot springs}, parents: [运动], types: [意外险, 旅游险], words: [泡温泉, hot springs]}
    体育比赛: {label: {en: sports competitions}, parents: [运动], types: [意外险, 旅游险],
      words: [比赛, 赛事, 运动会, 竞技, sports competitions]}

    # High-risk sport
    高风险运动: {label: {en: high-risk sports}, types: [意外险, 旅游险],
      words: [高危运动, 极限运动, 危险运动, 高风险活动, 高风险项目, 高危项目, 刺激项目, extreme sports,
        adventure sports, high risk sports, high-risk sports]}
    潜水: {label: {en: diving}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [深潜, 水肺, 水肺潜水, 自由潜, 潜泳, 考潜水证, 浅水证, scuba, scuba diving, freediving, diving]}
    滑雪: {label: {en: skiing}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [单板, 双板, 单板滑雪, 高山滑雪, 划雪, ski, snowboarding, snowboard, skiing, 滑雪场, 玩雪]}
    攀岩: {label: {en: rock climbing}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [抱石, 攀石, climbing, bouldering, rock climbing]}
    攀冰: {label: {en: ice climbing}, parents: [高风险运动], types: [意外险, 旅游险], words: [ice climbing]}
    登山: {label: {en: mountaineering}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [高海拔登山, 登雪山, 爬雪山, 攀登, 高山攀登, mountain climbing, mountaineering]}
    探险: {label: {en: expeditions}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [野外探险, 无人区, 野外生存, expedition, expeditions]}
    探洞: {label: {en: caving}, parents: [高风险运动], types: [意外险, 旅游险], words: [洞穴探险, caving]}
    溯溪: {label: {en: canyoning}, parents: [高风险运动], types: [意外险, 旅游险], words: [溪降, canyoning]}
    速降: {label: {en: abseiling}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [绳降, 岩降, rappelling, abseiling]}
    飞拉达: {label: {en: via ferrata}, parents: [高风险运动], types: [意外险, 旅游险], words: [via ferrata]}
    越野跑: {label: {en: trail running}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [超马, ultramarathon, trail running]}
    铁人三项: {label: {en: triathlon}, parents: [高风险运动], types: [意外险, 旅游险], words: [铁三, triathlon]}
    跳伞: {label: {en: skydiving}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [高空跳伞, 跳降落伞, parachuting, skydive, skydiving]}
    蹦极: {label: {en: bungee jumping}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [笨猪跳, 蹦级, 绷极, bungee, bungee jumping]}
    滑翔伞: {label: {en: paragliding}, parents: [高风险运动], types: [意外险, 旅游险], words: [动力伞, paragliding]}
    滑翔翼: {label: {en: hang gliding}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [三角翼, 滑翔机, 滑翔, hang gliding]}
    翼装飞行: {label: {en: wingsuit flying}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [翼装, wingsuit, wingsuit flying]}
    热气球: {label: {en: hot-air ballooning}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [hot air balloon, ballooning, hot-air ballooning]}
    滑索: {label: {en: zip lining}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [溜索, 高空滑索, zipline, zip lining]}
    拖伞: {label: {en: parasailing}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [水上拖伞, 拖曳伞, parasailing]}
    冲浪: {label: {en: surfing}, parents: [高风险运动], types: [意外险, 旅游险], words: [滑浪, surf, surfing]}
    风筝冲浪: {label: {en: kitesurfing}, parents: [高风险运动], types: [意外险, 旅游险], words: [kitesurfing]}
    帆板: {label: {en: windsurfing}, parents: [高风险运动], types: [意外险, 旅游险], words: [滑浪风帆, windsurfing]}
    帆船: {label: {en: sailing}, parents: [高风险运动], types: [意外险, 旅游险], words: [游艇, yachting, sailing]}
    漂流: {label: {en: rafting}, parents: [高风险运动], types: [意外险, 旅游险], words: [激流, rafting]}
    皮划艇: {label: {en: kayaking}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [独木舟, canoeing, kayak, kayaking]}
    摩托艇: {label: {en: jet skiing}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [水上摩托, 快艇, jet ski, jet skiing]}
    滑水: {label: {en: water skiing}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [尾波, wakeboarding, water skiing]}
    跳水: {label: {en: platform diving}, parents: [高风险运动], types: [意外险, 旅游险], words: [platform diving]}
    骑马: {label: {en: horse riding}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [马术, horseback riding, equestrian, horse riding]}
    赛马: {label: {en: horse racing}, parents: [高风险运动], types: [意外险, 旅游险], words: [horse racing]}
    马球: {label: {en: polo}, parents: [高风险运动], types: [意外险, 旅游险], words: [polo]}
    赛车: {label: {en: motor racing}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [飙车, 拉力赛, car racing, motor racing]}
    卡丁车: {label: {en: go-karting}, parents: [高风险运动], types: [意外险, 旅游险], words: [karting, go-karting]}
    越野车: {label: {en: off-roading}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [越野驾驶, 沙漠越野, 沙滩车, 越野摩托, atv, off-roading]}
    山地车: {label: {en: mountain biking}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [山地骑行, 山地自行车, 小轮车, bmx, mountain biking]}
    雪地摩托: {label: {en: snowmobiling}, parents: [高风险运动], types: [意外险, 旅游险], words: [snowmobiling]}
    雪橇: {label: {en: sledding}, parents: [高风险运动], types: [意外险, 旅游险], words: [sledding]}
    滑沙: {label: {en: sandboarding}, parents: [高风险运动], types: [意外险, 旅游险], words: [sandboarding]}
    滑草: {label: {en: grass skiing}, parents: [高风险运动], types: [意外险, 旅游险], words: [grass skiing]}
    冰球: {label: {en: ice hockey}, parents: [高风险运动], types: [意外险, 旅游险], words: [ice hockey]}
    橄榄球: {label: {en: rugby}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [美式足球, american football, rugby]}
    拳击: {label: {en: boxing}, parents: [高风险运动], types: [意外险, 旅游险], words: [打拳, boxing]}
    搏击: {label: {en: combat sports}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [散打, 泰拳, 格斗, 自由搏击, 综合格斗, mma, kickboxing, muay thai, combat sports]}
    武术: {label: {en: martial arts}, parents: [高风险运动], types: [意外险, 旅游险], words: [kung fu, martial arts]}
    跆拳道: {label: {en: taekwondo}, parents: [高风险运动], types: [意外险, 旅游险], words: [抬拳道, taekwondo]}
    空手道: {label: {en: karate}, parents: [高风险运动], types: [意外险, 旅游险], words: [karate]}
    柔道: {label: {en: judo}, parents: [高风险运动], types: [意外险, 旅游险], words: [judo]}
    柔术: {label: {en: jiu-jitsu}, parents: [高风险运动], types: [意外险, 旅游险], words: [巴西柔术, jiu-jitsu]}
    摔跤运动: {label: {en: wrestling}, parents: [高风险运动], types: [意外险, 旅游险],
      words: [摔跤比赛, 练摔跤, wrestling]}
    举重: {label: {en: weightlifting}, parents: [高风险运动], types: [意外险, 旅游险], words: [weightlifting]}
    跑酷: {label: {en: parkour}, parents: [高风险运动], types: [意外险, 旅游险], words: [parkour]}
    蹦床: {label: {en: trampolining}, parents: [高风险运动], types: [意外险, 旅游险], words: [trampoline,
        trampolining]}
    射击: {label: {en: shooting}, parents: [高风险运动], types: [意外险, 旅游险], words: [打靶, shooting]}
    狩猎: {label: {en: hunting}, parents: [高风险运动], types: [意外险, 旅游险], words: [打猎, hunting]}
    特技表演: {label: {en: stunts}, parents: [高风险运动], types: [意外险, 旅游险], words: [特技, stunts]}
