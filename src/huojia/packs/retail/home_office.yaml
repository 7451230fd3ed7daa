# Types of office goods, small appliances and toys.
concepts:
  type:
    # Printing
    printer: {label: {zh: 打印机}, words: [打印机, drucker, プリンター, 프린터]}
    laser printer: {label: {zh: 激光打印机}, parents: [printer], words: [激光打印机, laserdrucker]}
    inkjet printer: {label: {zh: 喷墨打印机}, parents: [printer], words: [喷墨打印机, ink jet printer]}
    photo printer: {label: {zh: 照片打印机}, parents: [printer], words: [照片打印机]}
    label printer: {label: {zh: 标签打印机}, parents: [printer], words: [标签打印机, 标签机, label maker, labelmaker]}
    multifunction printer: {label: {zh: 多功能一体机}, parents: [printer], words: [多功能一体机, 复印机, all-in-one printer,
      all in one printer, multifunctional, mfp, copier, photocopier]}
    3d printer: {label: {zh: 3D打印机}, words: [3D打印机]}
    scanner: {label: {zh: 扫描仪}, words: [扫描仪, スキャナー, 스캐너]}
    fax machine: {label: {zh: 传真机}, words: [传真机, fax]}
    cartridge: {label: {zh: 打印耗材}, niche: true, words: [打印耗材, printer cartridge, print cartridge]}
    ink: {label: {zh: 墨盒}, parents: [cartridge], words: [墨盒, 墨水, ink cartridge, ink tank, inkjet cartridge, tinte,
      druckerpatrone, インク, 잉크]}
    toner: {label: {zh: 碳粉}, parents: [cartridge], words: [碳粉, 墨粉, 粉盒, toner cartridge, トナー, 토너]}
    drum: {label: {zh: 硒鼓}, niche: true, words: [硒鼓, 感光鼓, drum unit, imaging unit, photoconductor]}
    printhead: {label: {zh: 打印头}, niche: true, words: [打印头, print head]}
    fuser: {label: {zh: 定影器}, niche: true, words: [定影器, transfer belt, transfer roller]}
    toner collector: {label: {zh: 废粉盒}, niche: true, words: [废粉盒, waste toner, waste toner container,
      toner waste container]}
    ribbon: {label: {zh: 色带}, niche: true, words: [色带, 碳带]}
    tray: {label: {zh: 纸盒}, niche: true, words: [纸盒, 托盘, feeder, paper tray, duplex unit]}
    paper: {label: {zh: 纸}, niche: true, words: [纸, 打印纸, 复印纸, 纸张, printer paper, printing paper, copy paper,
      large format media, papier, 用紙]}
    photo paper: {label: {zh: 相纸}, parents: [paper], words: [相纸, 照片纸, photographic paper, fotopapier]}
    label: {label: {zh: 标签}, niche: true, words: [标签, 标签纸, 不干胶, etikett, etiketten, ラベル]}
    sticker: {label: {zh: 贴纸}, words: [贴纸, aufkleber]}
    tape: {label: {zh: 胶带}, niche: true, words: [胶带, 磁带, 标签带]}

    # The desk
    calculator: {label: {zh: 计算器}, words: [计算器, taschenrechner, 電卓, 계산기]}
    shredder: {label: {zh: 碎纸机}, words: [碎纸机, aktenvernichter]}
    laminator: {label: {zh: 塑封机}, words: [塑封机, 过塑机, laminating machine]}
    stapler: {label: {zh: 订书机}, words: [订书机, 订书器]}
    staples: {label: {zh: 订书钉}, niche: true, words: [订书钉]}
    hole punch: {label: {zh: 打孔器}, words: [打孔器, hole puncher, perforator]}
    pen: {label: {zh: 笔}, words: [笔, 圆珠笔, 中性笔, 钢笔, ballpoint, kugelschreiber, ボールペン]}
    pencil: {label: {zh: 铅笔}, words: [铅笔, 蜡笔, crayon, bleistift]}
    marker: {label: {zh: 记号笔}, words: [记号笔, 马克笔, 荧光笔, highlighter, felt pen]}
    notepad: {label: {zh: 记事本}, words: [记事本, 本子, 便签, writing notebook, writing pad, sticky notes, notizbuch]}
    book: {label: {zh: 图书}, words: [图书, 书籍, 书本, buch]}
    folder: {label: {zh: 文件夹}, words: [文件夹, 活页夹, binder, ordner]}
    envelope: {label: {zh: 信封}, words: [信封]}
    scissors: {label: {zh: 剪刀}, words: [剪刀, 裁纸刀, paper cutter]}
    glue: {label: {zh: 胶水}, words: [胶水, 胶棒, glue stick]}
    whiteboard: {label: {zh: 白板}, words: [白板, white board, flipchart]}
    desk: {label: {zh: 办公桌}, words: [办公桌, 桌子, 书桌, 电脑桌, 升降桌, schreibtisch]}
    chair: {label: {zh: 椅子}, words: [椅子, 办公椅, 电竞椅, 座椅, stuhl, bürostuhl]}
    footrest: {label: {zh: 脚踏}, words: [脚踏, foot rest]}
    lamp: {label: {zh: 台灯}, words: [台灯, 灯泡, 灯具, bulb, light bulb, lampe]}
    projector lamp: {label: {zh: 投影机灯泡}, niche: true, words: [投影机灯泡, projector bulb]}
    flashlight: {label: {zh: 手电筒}, words: [手电筒, 手电, torch, taschenlampe]}
    clock: {label: {zh: 闹钟}, words: [闹钟, 时钟, alarm clock, wecker]}

    # Kitchen and home
    coffee maker: {label: {zh: 咖啡机}, words: [咖啡机, coffee machine, coffeemaker, kaffeemaschine, コーヒーメーカー]}
    espresso machine: {label: {zh: 意式咖啡机}, parents: [coffee maker], words: [意式咖啡机]}
    kettle: {label: {zh: 电水壶}, words: [电水壶, 水壶, 热水壶, 烧水壶, wasserkocher]}
    toaster: {label: {zh: 烤面包机}, words: [烤面包机, 多士炉]}
    microwave: {label: {zh: 微波炉}, words: [微波炉, microwave oven, mikrowelle, 電子レンジ, 전자레인지]}
    oven: {label: {zh: 烤箱}, words: [烤箱, backofen]}
    fryer: {label: {zh: 炸锅}, words: [炸锅, 空气炸锅, air fryer, airfryer]}
    grill: {label: {zh: 烤架}, words: [烤架, 烧烤炉, barbecue]}
    cooker: {label: {zh: 电饭煲}, words: [电饭煲, 电饭锅, 电磁炉, hob]}
    blender: {label: {zh: 搅拌机}, words: [搅拌机, 料理机, 破壁机, mixer, food processor]}
    juicer: {label: {zh: 榨汁机}, words: [榨汁机, juice maker, citrus press]}
    fridge: {label: {zh: 冰箱}, words: [冰箱, 冰柜, refrigerator, freezer, kühlschrank, 冷蔵庫, 냉장고]}
    dishwasher: {label: {zh: 洗碗机}, words: [洗碗机, geschirrspüler]}
    washing machine: {label: {zh: 洗衣机}, words: [洗衣机, waschmaschine, 洗濯機, 세탁기]}
    tumble dryer: {label: {zh: 烘干机}, words: [烘干机, 干衣机]}
    vacuum cleaner: {label: {zh: 吸尘器}, words: [吸尘器, 扫地机, 扫地机器人, vacuum, hoover, staubsauger, 掃除機, 청소기]}
    steam iron: {label: {zh: 熨斗}, words: [熨斗, 电熨斗, 挂烫机, clothes iron, garment steamer, bügeleisen]}
    air conditioner: {label: {zh: 空调}, words: [空调, klimaanlage, エアコン]}
    air purifier: {label: {zh: 空气净化器}, words: [空气净化器, 净化器]}
    humidifier: {label: {zh: 加湿器}, words: [加湿器, 除湿机, dehumidifier]}
    heater: {label: {zh: 取暖器}, words: [取暖器, 电暖器, 暖风机]}
    shaver: {label: {zh: 剃须刀}, words: [剃须刀, 刮胡刀, razor, rasierer, シェーバー, 면도기]}
    trimmer: {label: {zh: 理发器}, words: [理发器, 修剪器, clipper]}
    epilator: {label: {zh: 脱毛器}, words: [脱毛器, 脱毛仪]}
    hair dryer: {label: {zh: 吹风机}, words: [吹风机, 电吹风, hairdryer, blow dryer, haartrockner, ドライヤー]}
    hair styler: {label: {zh: 卷发棒}, words: [卷发棒, 直发器, straightener, curling iron, curler]}
    toothbrush: {label: {zh: 牙刷}, words: [牙刷, 电动牙刷, tooth brush, zahnbürste]}
    scale: {label: {zh: 体重秤}, words: [体重秤, 电子秤, 体脂秤]}
    baby monitor: {label: {zh: 婴儿监视器}, words: [婴儿监视器, babyphone]}

    # Toys
    toy: {label: {zh: 玩具}, words: [玩具, action figure, playset, play set, spielzeug, おもちゃ, 장난감]}
    doll: {label: {zh: 玩偶}, parents: [toy], words: [玩偶, 娃娃, 洋娃娃, puppe]}
    puzzle: {label: {zh: 拼图}, parents: [toy], words: [拼图, jigsaw]}
