# Types of computer, phone and home electronics. A `generic` one is often named in the titles of other things.
concepts:
  type:
    # Computers
    laptop: {label: {zh: 笔记本电脑}, generic: true, words: [笔记本电脑, 笔记本, 手提电脑, 笔电, notebook, laptop computer,
      notebook computer, notebook pc, ultrabook, netbook, hybrid (2-in-1), 2-in-1 laptop, mobile workstation,
      ノートパソコン, 노트북]}
    chromebook: {label: {zh: Chrome笔记本}, parents: [laptop], words: [Chrome笔记本]}
    desktop: {label: {zh: 台式机}, generic: true, words: [台式机, 电脑, 台式电脑, 电脑主机, pc, computer, desktop computer,
      desktop pc, all-in-one pc, rechner, パソコン, 컴퓨터]}
    workstation: {label: {zh: 工作站}, parents: [desktop], words: [工作站]}
    server: {label: {zh: 服务器}, words: [服务器, サーバー, 서버]}
    thin client: {label: {zh: 瘦客户机}, words: [瘦客户机]}
    tablet: {label: {zh: 平板电脑}, generic: true, words: [平板电脑, 平板, tablet pc, tablet computer, タブレット, 태블릿]}
    e-reader: {label: {zh: 电子书阅读器}, words: [电子书阅读器, 电纸书, ereader, e-book reader, ebook reader]}
    monitor: {label: {zh: 显示器}, words: [显示器, 监视器, 显示屏, 屏幕, computer monitor, computer screen, flat panel display,
      bildschirm, モニター, 모니터]}
    keyboard: {label: {zh: 键盘}, words: [键盘, tastatur, キーボード, 키보드]}
    keypad: {label: {zh: 数字键盘}, words: [数字键盘, numpad]}
    mouse: {label: {zh: 鼠标}, words: [鼠标, mice, computer mouse, maus, マウス, 마우스]}
    trackball: {label: {zh: 轨迹球}, parents: [mouse], words: [轨迹球]}
    mouse pad: {label: {zh: 鼠标垫}, niche: true, words: [鼠标垫, mousepad, mouse mat, mauspad]}
    wrist rest: {label: {zh: 腕托}, niche: true, words: [腕托, palm rest]}
    stylus pen: {label: {zh: 触控笔}, niche: true, words: [触控笔, 手写笔, digital pen]}
    webcam: {label: {zh: 摄像头}, words: [摄像头, web cam, web camera, ウェブカメラ, 웹캠]}
    docking station: {label: {zh: 扩展坞}, niche: true, words: [扩展坞, 拓展坞, dock, port replicator, dockingstation]}
    hub: {label: {zh: 集线器}, niche: true, words: [集线器, 分线器]}
    card reader: {label: {zh: 读卡器}, niche: true, words: [读卡器, kartenleser]}
    barcode scanner: {label: {zh: 扫码枪}, words: [扫码枪, 条码枪, barcode reader, bar code reader]}
    presenter: {label: {zh: 翻页笔}, words: [翻页笔, laser pointer]}
    software: {label: {zh: 软件}, words: [软件, software license, software licence]}

    # Components and storage
    processor: {label: {zh: 处理器}, words: [处理器, cpu, prozessor]}
    motherboard: {label: {zh: 主板}, words: [主板, mainboard, desktop board, server board, workstation board]}
    graphics card: {label: {zh: 显卡}, words: [显卡, video card, gpu, grafikkarte]}
    sound card: {label: {zh: 声卡}, words: [声卡, audio card, soundcard]}
    network card: {label: {zh: 网卡}, words: [网卡, networking card, network interface card, nic]}
    expansion card: {label: {zh: 扩展卡}, niche: true, words: [扩展卡, interface card, controller card, raid controller,
      riser card]}
    memory: {label: {zh: 内存}, words: [内存, 内存条, ram, memory module, dimm, sodimm, arbeitsspeicher, メモリ]}
    power supply: {label: {zh: 电源}, niche: true, words: [电源, psu, power supply unit, netzteil]}
    computer case: {label: {zh: 机箱}, words: [机箱, midi tower, pc case, chassis, gehäuse]}
    fan: {label: {zh: 风扇}, words: [风扇, 电风扇, 电扇, lüfter, ventilator, ファン, 선풍기]}
    cooler: {label: {zh: 散热器}, niche: true, words: [散热器, 散热片, heatsink, heat sink, cooling pad, kühler]}
    thermal paste: {label: {zh: 硅脂}, niche: true, words: [硅脂, heat sink compound, thermal grease, thermal compound]}
    hard drive: {label: {zh: 硬盘}, words: [硬盘, 机械硬盘, hdd, hard disk, hard disk drive, harddrive, festplatte, ハードディスク]}
    ssd: {label: {zh: 固态硬盘}, words: [固态硬盘, 固态, solid state drive, solid-state drive]}
    nas: {label: {zh: 网络存储}, words: [网络存储, storage server]}
    enclosure: {label: {zh: 硬盘盒}, niche: true, words: [硬盘盒, caddy, disk box, hard disk box, hard drive box, hdd box,
      hard disk case, hdd case]}
    usb stick: {label: {zh: U盘}, words: [U盘, 优盘, 闪存盘, flash drive, usb flash drive, usb drive, thumb drive,
      pen drive, pendrive, usb key, usb memory stick, usb-stick, usbメモリ]}
    memory card: {label: {zh: 存储卡}, words: [存储卡, 内存卡, 储存卡, 闪存卡, flash card, memory stick, compactflash card,
      speicherkarte, メモリーカード, 메모리카드]}
    sd card: {label: {zh: SD卡}, parents: [memory card], words: [SD卡, sdhc card, sdxc card, sdhc, sdxc,
      sd memory card]}
    microsd card: {label: {zh: TF卡}, parents: [memory card], words: [TF卡, micro sd, micro sd card, micro-sd,
      micro-sd card, microsd, microsdhc, microsdxc, micro sdhc, micro sdxc, micro sdhc card, micro sdxc card,
      tf card]}
    cfexpress card: {label: {zh: CFexpress卡}, parents: [memory card], words: [CFexpress卡, cfe卡, cfexpress,
      cfexpress type a card, cfexpress type b card]}
    optical drive: {label: {zh: 光驱}, words: [光驱, 刻录机, optical disc drive, cd drive, dvd drive, cd-rom drive,
      dvd-rom drive, disc drive, blu-ray drive, dvd writer, dvd burner, cd burner, cd writer]}
    blank disc: {label: {zh: 刻录盘}, words: [刻录盘, 光盘, 空白光盘, blank cd, blank dvd, cd-r, cd-rw, dvd-r, dvd+r, dvd-rw,
      dvd+rw, bd-r]}
    tape drive: {label: {zh: 磁带机}, words: [磁带机]}

    # Networks
    router: {label: {zh: 路由器}, words: [路由器, 路由, ルーター, 공유기]}
    modem: {label: {zh: 调制解调器}, words: [调制解调器, 光猫]}
    switch: {label: {zh: 交换机}, words: [交换机, 切换器, network switch, ethernet switch]}
    kvm switch: {label: {zh: KVM切换器}, parents: [switch], words: [KVM切换器]}
    access point: {label: {zh: 无线接入点}, words: [无线接入点, 无线ap]}
    extender: {label: {zh: 延长器}, niche: true, words: [延长器, 中继器, 信号放大器, repeater]}
    antenna: {label: {zh: 天线}, niche: true, words: [天线, aerial, antenne]}
    transceiver: {label: {zh: 光模块}, niche: true, words: [光模块, transceiver module]}
    firewall: {label: {zh: 防火墙}, words: [防火墙]}
    print server: {label: {zh: 打印服务器}, niche: true, words: [打印服务器]}
    patch panel: {label: {zh: 配线架}, niche: true, words: [配线架]}
    rack: {label: {zh: 机柜}, niche: true, words: [机柜, 机架, rack cabinet, rack enclosure]}
    security camera: {label: {zh: 监控摄像头}, words: [监控摄像头, 监控, ip camera, sensor camera, network camera,
      surveillance camera, cctv]}

    # Phones and wearables
    phone: {label: {zh: 手机}, generic: true, words: [手机, mobile phone, cell phone, cellphone, 휴대폰]}
    smartphone: {label: {zh: 智能手机}, parents: [phone], generic: true, words: [智能手机, smart phone, スマホ, 스마트폰]}
    telephone: {label: {zh: 电话机}, words: [电话机, 座机, 电话, landline, ip phone, dect phone, cordless phone, telefon]}
    smartwatch: {label: {zh: 智能手表}, words: [智能手表, 手表, smart watch, watch, sport watch, スマートウォッチ, 스마트워치]}
    fitness tracker: {label: {zh: 手环}, words: [手环, 智能手环, activity tracker, fitness band]}
    walkie-talkie: {label: {zh: 对讲机}, words: [对讲机, walkie talkie, two-way radio]}
    navigator: {label: {zh: 导航仪}, words: [导航仪, sat nav, satnav, gps navigator]}
    screen protector: {label: {zh: 保护膜}, niche: true, words: [保护膜, 贴膜, 钢化膜, 手机膜, schutzfolie]}
    privacy filter: {label: {zh: 防窥膜}, parents: [filter], words: [防窥膜, privacy screen]}

    # Sound, picture and play
    headphones: {label: {zh: 耳机}, words: [耳机, headphone, head phones, kopfhörer, ヘッドホン, 헤드폰]}
    headset: {label: {zh: 耳麦}, parents: [headphones], words: [耳麦, head set, ヘッドセット, 헤드셋]}
    earbuds: {label: {zh: 入耳式耳机}, parents: [headphones], words: [入耳式耳机, 耳塞, earbud, ear buds, in-ear headset,
      in ear headphones, earphone, in-ear headphones, イヤホン, 이어폰]}
    speaker: {label: {zh: 音箱}, words: [音箱, 音响, 扬声器, 喇叭, loudspeaker, speaker set, speaker system, lautsprecher,
      スピーカー, 스피커]}
    soundbar: {label: {zh: 回音壁}, parents: [speaker], words: [回音壁, sound bar, soundbar speaker]}
    subwoofer: {label: {zh: 低音炮}, parents: [speaker], words: [低音炮]}
    home cinema: {label: {zh: 家庭影院}, parents: [speaker], words: [家庭影院, home theater, home theatre,
      home cinema system]}
    stereo system: {label: {zh: 组合音响}, words: [组合音响, home audio system, home audio set, hi-fi system, micro system]}
    amplifier: {label: {zh: 功放}, words: [功放, 放大器, av receiver, verstärker]}
    radio: {label: {zh: 收音机}, words: [收音机, ラジオ, 라디오]}
    turntable: {label: {zh: 唱片机}, words: [唱片机, 黑胶唱机, record player]}
    mp3 player: {label: {zh: 随身听}, words: [随身听, mp3播放器, mp4 player, music player]}
    cd player: {label: {zh: CD机}, words: [CD机, boombox]}
    dvd player: {label: {zh: 影碟机}, words: [影碟机, dvd机, blu-ray player, blu ray player]}
    media player: {label: {zh: 电视盒子}, words: [电视盒子, 机顶盒, set-top box, tv box, streaming stick]}
    tv: {label: {zh: 电视}, words: [电视, 电视机, television, tvs, telly, fernseher, テレビ, 텔레비전]}
    projector: {label: {zh: 投影仪}, words: [投影仪, 投影机, 投影, beamer, プロジェクター, 프로젝터]}
    projector screen: {label: {zh: 投影幕布}, words: [投影幕布, 幕布, 投影幕, projection screen, leinwand]}
    photo frame: {label: {zh: 相框}, words: [相框, 电子相框, picture frame]}
    remote control: {label: {zh: 遥控器}, niche: true, words: [遥控器, 遥控, 快门线, remote, fernbedienung, リモコン, 리모컨]}
    game console: {label: {zh: 游戏机}, words: [游戏机, games console, gaming console, spielkonsole, ゲーム機]}
    controller: {label: {zh: 游戏手柄}, niche: true, words: [游戏手柄, 控制器, gamepad, joystick, game pad]}
    game: {label: {zh: 游戏产品}, words: [游戏产品]}
    video game: {label: {zh: 电子游戏}, parents: [game], words: [电子游戏, 游戏光盘, 游戏卡带, 游戏软件]}
    board game: {label: {zh: 桌游}, parents: [game], words: [桌游, card game]}
    vr headset: {label: {zh: VR眼镜}, words: [VR眼镜, vr glasses, virtual reality headset]}

    # Power
    battery: {label: {zh: 电池}, niche: true, words: [电池, battery pack, battery cartridge, battery cabinet,
      external battery cabinet, akku, batterie, バッテリー, 배터리]}
    charger: {label: {zh: 充电器}, niche: true, words: [充电器, 充电头, 充电座, 座充, ladegerät, 充電器, 충전기]}
    power bank: {label: {zh: 充电宝}, words: [充电宝, 移动电源, powerbank, portable charger, battery bank,
      portable battery, external battery, usb battery, power bank charger, power bank battery charger,
      power bank usb charger, power bank usb battery charger, モバイルバッテリー, 보조배터리]}
    ups: {label: {zh: 不间断电源}, words: [不间断电源, uninterruptible power supply, battery backup, usv]}
    power strip: {label: {zh: 插线板}, words: [插线板, 排插, 插排, 接线板, surge protector, surge suppressor, steckdosenleiste]}
    pdu: {label: {zh: 配电单元}, words: [配电单元, power distribution unit]}
    inverter: {label: {zh: 逆变器}, words: [逆变器, 变压器, transformer]}

    # Connecting, carrying and holding
    cable: {label: {zh: 线缆}, niche: true, words: [线缆, 线材, 连接线, 数据线, 充电线, 线, cord, wire, kabel, ケーブル, 케이블]}
    network cable: {label: {zh: 网线}, parents: [cable], words: [网线, networking cable, ethernet cable, lan cable,
      patch cable, patch cord]}
    power cable: {label: {zh: 电源线}, parents: [cable], words: [电源线, power cord, mains cable, power lead]}
    extension cord: {label: {zh: 电源延长线}, parents: [cable], words: [电源延长线, extension lead, power extension,
      power extension cord, power cord extension]}
    adapter: {label: {zh: 适配器}, niche: true, words: [适配器, 转接头, 转接器, 转换器, 转接环, 转换头, adaptor, converter, dongle, アダプター,
      어댑터]}
    power adapter: {label: {zh: 电源适配器}, parents: [adapter, charger], words: [电源适配器, ac adapter, ac adaptor,
      power adaptor, power adapter/inverter]}
    splitter: {label: {zh: 分配器}, niche: true, words: [分配器, 分屏器]}
    connector: {label: {zh: 接头}, niche: true, words: [接头, 插头, 水晶头, coupler, gender changer]}
    wall plate: {label: {zh: 墙面板}, niche: true, words: [墙面板, wallplate, faceplate]}
    cable tie: {label: {zh: 扎带}, niche: true, words: [扎带, 理线器, cable organizer, cable manager, cable management]}
    case: {label: {zh: 保护套}, niche: true, words: [保护套, 保护壳, 壳, 外壳, 收纳盒, cover, pouch, folio, camera housing,
      hülle, ケース, 케이스]}
    sleeve: {label: {zh: 内胆包}, parents: [case], words: [内胆包]}
    bag: {label: {zh: 包}, parents: [case], words: [包, 包包, 收纳包, 单肩包, 挎包, briefcase, tote, roller case, tasche, バッグ,
      가방]}
    backpack: {label: {zh: 背包}, parents: [bag], words: [背包, 双肩包, 书包, rucksack, リュック, 백팩]}
    stand: {label: {zh: 支架}, niche: true, words: [支架, 架子, riser, holder, cradle, ständer, スタンド, 거치대]}
    mount: {label: {zh: 安装座}, niche: true, words: [安装座, 挂架, 固定座, 冷靴, 冷靴座, bracket, mounting kit, arm, halterung,
      マウント]}
    lock: {label: {zh: 锁}, niche: true, words: [锁, 防盗锁, cable lock, security cable]}
    cart: {label: {zh: 推车}, niche: true, words: [推车, trolley]}
    sensor: {label: {zh: 传感器}, niche: true, words: [传感器, 探测器, detector]}
    cleaning kit: {label: {zh: 清洁套装}, niche: true, words: [清洁套装, 清洁布, 清洁剂, 气吹, cleaning cloth, cleansing kit,
      cleaning wipes]}
    screw: {label: {zh: 螺丝}, niche: true, words: [螺丝, 螺钉, bolt]}
    spare part: {label: {zh: 备件}, niche: true, words: [备件, 零件, maintenance kit, rack accessory, mount accessory]}
    warranty: {label: {zh: 延保}, niche: true, words: [延保, warranty extension, support extension, care pack,
      hardware support, hw support, service pack, installation service, svc]}
