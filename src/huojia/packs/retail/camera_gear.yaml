# Types of camera gear. Plurals need no listing. `niche` marks accessories, which come after the things that they are for.
concepts:
  type:
    camera: {label: {zh: 相机}, words: [相机, 照相机, camera body, kamera, カメラ, 카메라]}
    digital camera: {label: {zh: 数码相机}, parents: [camera], words: [数码相机, 微单, 单反, 无反, compact camera,
      mirrorless camera, slr camera, dslr]}
    camcorder: {label: {zh: 摄像机}, words: [摄像机, 摄影机, video camera, videokamera, ビデオカメラ, 캠코더]}
    action camera: {label: {zh: 运动相机}, words: [运动相机, action cam, sports camera]}
    drone: {label: {zh: 无人机}, words: [无人机, 航拍器, quadcopter, drohne, ドローン, 드론]}
    lens: {label: {zh: 镜头}, words: [镜头, lense, objektiv, レンズ, 렌즈]}
    binoculars: {label: {zh: 望远镜}, words: [望远镜, binocular, telescope, fernglas]}

    # Rigging
    cage: {label: {zh: 兔笼}, niche: true, words: [兔笼, 笼子, 相机笼, 相机兔笼, 全笼, 拓展框, 扩展框, 保护框, camera cage, rabbit cage,
      cage accessory kit, camera cage accessory kit, käfig, kamerakäfig, ケージ, 케이지]}
    half cage: {label: {zh: 半笼}, parents: [cage], words: [半笼, 半兔笼, 半包兔笼, half-cage]}
    accessory kit: {label: {zh: 配件套装}, niche: true, words: [配件套装, 配件套件, accessories kit]}
    rig: {label: {zh: 支撑套件}, niche: true, words: [支撑套件, 肩扛, 肩托, 手持套件, handheld rig, shoulder rig, リグ]}
    handle: {label: {zh: 手柄}, niche: true, words: [手柄, 把手, 提手, 手提, 握把, grip, handgrip, hand grip, griff, handgriff,
      ハンドル, グリップ, 핸들]}
    top handle: {label: {zh: 上提手}, parents: [handle], words: [上提手, 上手提, 顶部手柄, 上手柄]}
    side handle: {label: {zh: 侧手柄}, parents: [handle], words: [侧手柄, 侧握把, 侧把手, side grip]}
    battery grip: {label: {zh: 电池手柄}, niche: true, words: [电池手柄, 竖拍手柄, vertical grip]}
    l-bracket: {label: {zh: L型快装板}, niche: true, words: [L型快装板, l板, l型板, l形板, 竖拍板, l bracket, l plate, l-plate,
      l-winkel]}
    baseplate: {label: {zh: 底板}, niche: true, words: [底板, 底座, 快装板, 承托板, base plate, quick release plate, qr plate,
      grundplatte, ベースプレート]}
    rosette: {label: {zh: 齿盘}, niche: true, words: [齿盘, 阿莱齿, rosette mount]}
    clamp: {label: {zh: 夹具}, niche: true, words: [夹具, 夹子, 大力夹, 管夹, klemme, クランプ]}
    cable clamp: {label: {zh: 线夹}, parents: [clamp], words: [线夹, 固线器, 线缆夹, cable lock clamp, hdmi clamp]}
    rod: {label: {zh: 导管}, niche: true, words: [导管, 导轨, 滑条, nato rail]}
    sun hood: {label: {zh: 遮光罩}, niche: true, words: [遮光罩, 遮阳罩, hood, sunhood, sunshade, sun shade, lens hood,
      sonnenblende, フード, 후드]}
    matte box: {label: {zh: 遮光斗}, niche: true, words: [遮光斗, mattebox]}
    follow focus: {label: {zh: 跟焦器}, niche: true, words: [跟焦器, 追焦器]}
    tripod: {label: {zh: 三脚架}, words: [三脚架, 三角架, 脚架, stativ, 三脚, 삼각대]}
    monopod: {label: {zh: 独脚架}, words: [独脚架, 自拍杆, selfie stick]}
    tripod head: {label: {zh: 云台}, words: [云台, ball head, ballhead]}
    gimbal: {label: {zh: 稳定器}, words: [稳定器, 手持云台, stabilizer, stabiliser, ジンバル, 짐벌]}
    slider: {label: {zh: 滑轨}, words: [滑轨, camera dolly]}
    strap: {label: {zh: 背带}, niche: true, words: [背带, 肩带, 腕带, 表带, 挂绳, lanyard, wristband, watch band]}
    underwater housing: {label: {zh: 防水壳}, niche: true, words: [防水壳, 潜水壳, waterproof housing, dive housing,
      underwater camera housing]}
    lens cap: {label: {zh: 镜头盖}, niche: true, words: [镜头盖, 机身盖, body cap]}
    filter: {label: {zh: 滤镜}, niche: true, words: [滤镜, 滤网, 滤芯, 滤纸, uv镜, 减光镜, 偏振镜, フィルター, 필터]}
    viewfinder: {label: {zh: 取景器}, niche: true, words: [取景器, 眼罩, evf, eyecup, eyepiece]}

    # Light and sound
    light: {label: {zh: 补光灯}, words: [补光灯, 灯, 灯光, 摄影灯, 常亮灯, 棒灯, 环形灯, licht, leuchte, ライト, 조명]}
    flash: {label: {zh: 闪光灯}, words: [闪光灯, speedlite, speedlight, camera flash, blitzgerät, ストロボ]}
    softbox: {label: {zh: 柔光箱}, niche: true, words: [柔光箱, 柔光罩, 反光板, diffuser, reflector]}
    microphone: {label: {zh: 麦克风}, words: [麦克风, 话筒, 麦, 咪头, 小蜜蜂, mic, mikrofon, マイク, 마이크]}
    recorder: {label: {zh: 录音机}, words: [录音机, 录音笔, 录像机, 记录仪, dictaphone, voice recorder]}
