# Qualities that a listing may state. One that it does not state is unconfirmed, and ranks lower.
concepts:
  feature:
    wireless: {label: {zh: 无线}, words: [无线, cordless, kabellos, ワイヤレス, 무선]}
    wired: {label: {zh: 有线}, words: [有线, corded]}
    bluetooth: {label: {zh: 蓝牙}, words: [蓝牙, blue tooth, 블루투스]}
    wifi: [wi-fi, wi fi, wlan]
    usb-c: [usb c, usbc, type-c, type c, typec, usb type-c, c口]
    gaming: {label: {zh: 游戏}, words: [游戏, 电竞, 打游戏, gamer, ゲーミング, 게이밍]}
    mechanical: {label: {zh: 机械}, words: [机械]}
    ergonomic: {label: {zh: 人体工学}, words: [人体工学, 人体工程学]}
    backlit: {label: {zh: 背光}, words: [背光, backlight]}
    touchscreen: {label: {zh: 触屏}, words: [触屏, 触摸屏, touch screen]}
    curved: {label: {zh: 曲面}, words: [曲面]}
    noise cancelling: {label: {zh: 降噪}, words: [降噪, noise canceling, noise-cancelling, noise-canceling,
      noise cancellation, anc]}
    rechargeable: {label: {zh: 可充电}, words: [可充电, 充电式, 充电]}
    portable: {label: {zh: 便携}, words: [便携, 便携式, 随身, tragbar]}
    lightweight: {label: {zh: 轻便}, words: [轻便, 轻量, 轻薄, 轻, light weight, light-weight]}
    foldable: {label: {zh: 折叠}, words: [折叠, 可折叠, folding]}
    adjustable: {label: {zh: 可调节}, words: [可调节, 可调]}
    waterproof: {label: {zh: 防水}, words: [防水, wasserdicht]}
    non-slip: {label: {zh: 防滑}, words: [防滑, non slip, anti-slip, nonslip]}
    water-resistant: {label: {zh: 防泼水}, words: [防泼水, 防溅, water resistant, splashproof]}
    external: {label: {zh: 外置}, words: [外置, 外接, 移动, extern]}
    internal: {label: {zh: 内置}, words: [内置]}
    kit: {label: {zh: 套装}, words: [套装, 套件, bundle]}
    magnetic: {label: {zh: 磁吸}, words: [磁吸]}
    android: {label: {zh: 安卓}, words: [安卓]}
    lavalier: {label: {zh: 领夹}, words: [领夹, 领夹式, lapel, lav]}
    shotgun: {label: {zh: 枪式}, words: [枪式, 指向性]}
    wide angle: {label: {zh: 广角}, words: [广角, wide-angle]}
    telephoto: {label: {zh: 长焦}, words: [长焦]}
    macro: {label: {zh: 微距}, words: [微距]}

    wooden: {label: {zh: 木质}, words: [木质, 木, 木头, 实木, 胡桃木, wood, walnut]}
    carbon: {label: {zh: 碳纤维}, words: [碳纤维, 碳素, carbon fiber, carbon fibre]}
    aluminium: {label: {zh: 铝合金}, words: [铝合金, 铝, aluminum]}
    leather: {label: {zh: 皮革}, words: [皮革, 真皮, 皮质]}
    silicone: {label: {zh: 硅胶}, words: [硅胶]}

    black: {label: {zh: 黑色}, words: [黑色, 黑, schwarz, light black, light light black]}
    white: {label: {zh: 白色}, words: [白色, 白, weiß]}
    grey: {label: {zh: 灰色}, words: [灰色, gray, grau, light grey, light gray]}
    silver: {label: {zh: 银色}, words: [银色, silber]}
    gold: {label: {zh: 金色}, words: [金色]}
    red: {label: {zh: 红色}, words: [红色]}
    blue: {label: {zh: 蓝色}, words: [蓝色, blau, light blue]}
    green: {label: {zh: 绿色}, words: [绿色, grün, light green]}
    yellow: {label: {zh: 黄色}, words: [黄色, gelb]}
    pink: {label: {zh: 粉色}, words: [粉色, 粉红色]}
    purple: {label: {zh: 紫色}, words: [紫色]}
    cyan: {label: {zh: 青色}, words: [青色, light cyan]}
    magenta: {label: {zh: 品红}, words: [品红, 洋红, light magenta]}
