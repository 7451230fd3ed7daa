extends: base
language: en

matching: {keywords: true}
names: {loose: false, shortest: 12}

concepts:
  type:
    tea: {label: {zh: 茶叶}, words: [茶, 茶叶]}
    green tea: {parents: [tea], label: {zh: 绿茶}, words: [绿茶]}
    black tea: {parents: [tea], label: {zh: 红茶}, words: [红茶]}
    teapot: {label: {zh: 茶壶}, words: [tea pot, 茶壶]}
  feature:
    decaf: {label: {zh: 低因}, words: [decaffeinated, caffeine-free, 低因]}

banned: [cures, detoxifies]

examples:
  en: [Green tea under 10, Decaf black tea]

wording:
  en:
    title: Tea shelf
