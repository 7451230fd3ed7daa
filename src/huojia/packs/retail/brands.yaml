# Brands that have other names, or that products are made to fit. The catalogue's own makers are known without this.
concepts:
  company:
    # Cameras and sound
    Sony: {label: {zh: 索尼}, words: [索尼, ソニー, 소니]}
    Canon: {label: {zh: 佳能}, words: [佳能, キヤノン, キャノン, 캐논]}
    Nikon: {label: {zh: 尼康}, words: [尼康, ニコン, 니콘]}
    Fujifilm: {label: {zh: 富士}, words: [富士, fuji, 富士フイルム, 후지필름]}
    Panasonic: {label: {zh: 松下}, words: [松下, パナソニック, 파나소닉]}
    Olympus: {label: {zh: 奥林巴斯}, words: [奥林巴斯, 奥巴, om system, オリンパス]}
    Leica: {label: {zh: 徕卡}, words: [徕卡, 莱卡]}
    Pentax: {label: {zh: 宾得}, words: [宾得]}
    Ricoh: {label: {zh: 理光}, words: [理光]}
    Hasselblad: {label: {zh: 哈苏}, words: [哈苏]}
    Kodak: {label: {zh: 柯达}, words: [柯达]}
    Sigma: {label: {zh: 适马}, words: [适马]}
    Tamron: {label: {zh: 腾龙}, words: [腾龙]}
    Zeiss: {label: {zh: 蔡司}, words: [蔡司]}
    Blackmagic: [blackmagic design, black magic, bmd, 黑魔法]
    ARRI: {label: {zh: 阿莱}, words: [阿莱]}
    DJI: {label: {zh: 大疆}, words: [大疆]}
    GoPro: [go pro]
    Insta360: {label: {zh: 影石}, words: [影石]}
    Zhiyun: {label: {zh: 智云}, words: [智云]}
    SmallRig: {label: {zh: 斯莫格}, words: [斯莫格, small rig]}
    SmallHD: [small hd]
    Atomos: {label: {zh: 阿童木}, words: [阿童木]}
    Tilta: {label: {zh: 铁头}, words: [铁头]}
    Manfrotto: {label: {zh: 曼富图}, words: [曼富图]}
    Godox: {label: {zh: 神牛}, words: [神牛]}
    Rode: {label: {zh: 罗德}, words: [罗德, røde]}
    Sennheiser: {label: {zh: 森海塞尔}, words: [森海塞尔]}
    Shure: {label: {zh: 舒尔}, words: [舒尔]}
    Bose: {label: {zh: 博士}, words: [博士]}
    JBL: []
    Jabra: {label: {zh: 捷波朗}, words: [捷波朗]}
    Edifier: {label: {zh: 漫步者}, words: [漫步者]}

    # Computers and phones
    Apple: {label: {zh: 苹果}, words: [苹果, アップル, 애플]}
    Samsung: {label: {zh: 三星}, words: [三星, サムスン, 삼성]}
    Huawei: {label: {zh: 华为}, words: [华为]}
    Xiaomi: {label: {zh: 小米}, words: [小米]}
    OnePlus: {label: {zh: 一加}, words: [一加]}
    Motorola: {label: {zh: 摩托罗拉}, words: [摩托罗拉]}
    Nokia: {label: {zh: 诺基亚}, words: [诺基亚]}
    Google: {label: {zh: 谷歌}, words: [谷歌]}
    Microsoft: {label: {zh: 微软}, words: [微软]}
    Nintendo: {label: {zh: 任天堂}, words: [任天堂, 닌텐도]}
    Lenovo: {label: {zh: 联想}, words: [联想]}
    Dell: {label: {zh: 戴尔}, words: [戴尔]}
    HP: {label: {zh: 惠普}, words: [惠普, hewlett packard, hewlett-packard]}
    ASUS: {label: {zh: 华硕}, words: [华硕]}
    Acer: {label: {zh: 宏碁}, words: [宏碁, 宏基]}
    MSI: {label: {zh: 微星}, words: [微星]}
    Gigabyte: {label: {zh: 技嘉}, words: [技嘉]}
    Toshiba: {label: {zh: 东芝}, words: [东芝]}
    Fujitsu: {label: {zh: 富士通}, words: [富士通]}
    LG: []
    Intel: {label: {zh: 英特尔}, words: [英特尔]}
    AMD: []
    NVIDIA: {label: {zh: 英伟达}, words: [英伟达]}
    Kingston: {label: {zh: 金士顿}, words: [金士顿, kingston technology]}
    SanDisk: {label: {zh: 闪迪}, words: [闪迪]}
    Seagate: {label: {zh: 希捷}, words: [希捷]}
    Western Digital: {label: {zh: 西部数据}, words: [西部数据, 西数, wd]}
    Verbatim: {label: {zh: 威宝}, words: [威宝]}
    Logitech: {label: {zh: 罗技}, words: [罗技]}
    Razer: {label: {zh: 雷蛇}, words: [雷蛇]}
    Corsair: {label: {zh: 海盗船}, words: [海盗船]}
    Cooler Master: {label: {zh: 酷冷至尊}, words: [酷冷至尊]}
    BenQ: {label: {zh: 明基}, words: [明基]}
    Anker: {label: {zh: 安克}, words: [安克]}
    Ugreen: {label: {zh: 绿联}, words: [绿联]}
    Belkin: {label: {zh: 贝尔金}, words: [贝尔金]}
    Targus: {label: {zh: 泰格斯}, words: [泰格斯]}
    Kensington: {label: {zh: 肯辛通}, words: [肯辛通]}
    Case Logic: [caselogic]
    StarTech: [startech.com]
    TP-Link: {label: {zh: 普联}, words: [普联, tplink, tp link]}
    D-Link: {label: {zh: 友讯}, words: [友讯, dlink]}
    Netgear: {label: {zh: 网件}, words: [网件]}
    Cisco: {label: {zh: 思科}, words: [思科]}
    Garmin: {label: {zh: 佳明}, words: [佳明]}

    # Office and home
    Epson: {label: {zh: 爱普生}, words: [爱普生]}
    Brother: {label: {zh: 兄弟}, words: [兄弟]}
    Xerox: {label: {zh: 施乐}, words: [施乐]}
    Lexmark: {label: {zh: 利盟}, words: [利盟]}
    Kyocera: {label: {zh: 京瓷}, words: [京瓷]}
    Sharp: {label: {zh: 夏普}, words: [夏普]}
    Casio: {label: {zh: 卡西欧}, words: [卡西欧]}
    Philips: {label: {zh: 飞利浦}, words: [飞利浦, phillips]}
    Braun: {label: {zh: 博朗}, words: [博朗]}
    Bosch: {label: {zh: 博世}, words: [博世]}
    Dyson: {label: {zh: 戴森}, words: [戴森]}
    Duracell: {label: {zh: 金霸王}, words: [金霸王]}
    Energizer: {label: {zh: 劲量}, words: [劲量]}
    Lego: {label: {zh: 乐高}, words: [乐高]}

    # Product lines. `types` is what a product of the line is when its title does not say.
    iPhone: {parents: [Apple], types: [smartphone]}
    iPad: {parents: [Apple], types: [tablet]}
    MacBook: {parents: [Apple], types: [laptop], words: [mac book]}
    iMac: {parents: [Apple], types: [desktop]}
    iPod: {parents: [Apple], types: [mp3 player]}
    AirPods: {parents: [Apple], types: [earbuds]}
    Apple Watch: {parents: [Apple], types: [smartwatch], words: [iwatch]}
    Galaxy Tab: {parents: [Samsung], types: [tablet]}
    Galaxy: {parents: [Samsung], types: [smartphone]}
    SyncMaster: {parents: [Samsung], types: [monitor]}
    MediaPad: {parents: [Huawei], types: [tablet]}
    MatePad: {parents: [Huawei], types: [tablet]}
    Surface Pro: {parents: [Microsoft], types: [tablet]}
    Surface Go: {parents: [Microsoft], types: [tablet]}
    Xbox: {parents: [Microsoft]}
    Nintendo Switch: {parents: [Nintendo]}
    PlayStation: {parents: [Sony]}
    Bravia: {parents: [Sony], types: [tv]}
    Cyber-shot: {parents: [Sony], types: [digital camera], words: [cybershot]}
    ThinkPad: {parents: [Lenovo], types: [laptop]}
    IdeaPad: {parents: [Lenovo], types: [laptop]}
    ThinkCentre: {parents: [Lenovo], types: [desktop]}
    ThinkVision: {parents: [Lenovo], types: [monitor]}
    Latitude: {parents: [Dell], types: [laptop]}
    OptiPlex: {parents: [Dell], types: [desktop]}
    UltraSharp: {parents: [Dell], types: [monitor]}
    PowerEdge: {parents: [Dell], types: [server]}
    EliteBook: {parents: [HP], types: [laptop]}
    ProBook: {parents: [HP], types: [laptop]}
    LaserJet: {parents: [HP], types: [laser printer]}
    DeskJet: {parents: [HP], types: [inkjet printer]}
    OfficeJet: {parents: [HP], types: [inkjet printer]}
    DesignJet: {parents: [HP], types: [inkjet printer]}
    ScanJet: {parents: [HP], types: [scanner]}
    PIXMA: {parents: [Canon], types: [inkjet printer]}
    i-SENSYS: {parents: [Canon], types: [laser printer]}
    PowerShot: {parents: [Canon], types: [digital camera]}
    IXUS: {parents: [Canon], types: [digital camera]}
    Coolpix: {parents: [Nikon], types: [digital camera]}
    Lumix: {parents: [Panasonic], types: [digital camera]}
    Phaser: {parents: [Xerox], types: [laser printer]}
    WorkCentre: {parents: [Xerox], types: [multifunction printer]}
    DataTraveler: {parents: [Kingston], types: [usb stick]}
