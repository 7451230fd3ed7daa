# What every domain shares: the grammar of Chinese and English, and neutral wording.
language: zh
scripts:
  zh: '[\u3400-\u9fff]'
  en: '\b[a-z]{3,}\b'

names:
  ignored: 的
  status_marks: [停售, 已停售, 下架, 已下架, discontinued]
  version: '(?:19|20)\d\d版?|\d+(?:\.\d)?[号版]|[一二三四五六七八九]号|\d\.\d|[a-z]\d?款|plus|pro|max|(?:旗舰|升级|尊享|至尊|经典|基础|标准|增强|豪华|新|旧)版'
  # Characters with more than one common reading.
  readings: {长: [chang, zhang], 乐: [le, yue], 行: [xing, hang], 重: [zhong, chong], 都: [dou, du], 藏: [cang, zang], 传: [chuan, zhuan],
    朝: [chao, zhao], 调: [tiao, diao], 参: [can, shen], 给: [gei, ji], 血: [xue, xie], 还: [huan, hai], 地: [di, de], 得: [de, dei],
    了: [le, liao], 差: [cha, chai], 便: [bian, pian], 率: [lv, shuai], 隽: [jun, juan], 女: [nv, nu], 旅: [lv, lu], 绿: [lv, lu],
    勒: [le, lei], 佛: [fo, fu], 什: [shi, shen], 厦: [sha, xia], 单: [dan, shan], 曾: [zeng, ceng], 尔: [er], 呵: [he], 哆: [duo]}

matching:
  denials: [不含, 不包含, 不包括, 不支持, 不适用, 不提供, 除外, ":否", ":无", ":0", ":false", ":no", not included, not supported, excluding, excludes]
  options: [可选, 可附加, 选配, optional]
  company_suffixes: [股份有限公司, 有限责任公司, 有限公司, 公司, 集团, inc, inc., ltd, ltd., co., gmbh, corporation]

ranking:
  priority: 4
  popularity: 2
  recency: 1
  completeness: 0.5
  fields: {name: 3, type: 2, company: 2, body: 1, attributes: 0.5}
