# Who cover may be for. `ages` are a role's usual ages; a generic role can also describe somebody already mentioned.
concepts:
  role:
    爸爸: {sex: male, ages: [50, 80], label: {en: father}, words: [爸, 父亲, 老爸, 爹, 老爹, 老豆, 阿爸, 爹地, 家父, 老父亲, 老爷子, 老汉, father, dad,
      爸比, 阿爹]}
    妈妈: {sex: female, ages: [50, 80], label: {en: mother}, words: [妈, 母亲, 老妈, 娘, 老娘, 阿妈, 妈咪, 家母, 老母, 老母亲, mother, mom, mum, 姆妈,
      老妈子, 妈妈大人, 母上, 母亲大人]}
    父母: {ages: [50, 80], label: {en: parents}, words: [爸妈, 爸爸妈妈, 爹妈, 爹娘, 双亲, 二老, 父母亲, 老两口, 公婆, 公公婆婆, 岳父岳母, 老爸老妈, 父亲母亲, 岳父母, parent,
      两位老人, 俩老人, 老父老母, 父母双亲]}
    公公: {sex: male, ages: [50, 80], label: {en: father-in-law}, words: [家公, father-in-law, 老公他爸, 老公的爸爸, 老公的父亲, 丈夫的父亲]}
    婆婆: {sex: female, ages: [50, 80], label: {en: mother-in-law}, words: [家婆, mother-in-law, 老公他妈, 老公的妈妈, 老公的母亲, 丈夫的母亲]}
    岳父: {sex: male, ages: [50, 80], label: {en: wife's father}, words: [老丈人, 丈人, 外父, 老婆她爸, 老婆的爸爸, 老婆的父亲, 妻子的父亲]}
    岳母: {sex: female, ages: [50, 80], label: {en: wife's mother}, words: [丈母娘, 外母, 老婆她妈, 老婆的妈妈, 老婆的母亲, 妻子的母亲]}
    爷爷: {sex: male, ages: [65, 90], label: {en: grandfather}, words: [祖父, 阿公, 阿爷, grandfather, grandpa]}
    奶奶: {sex: female, ages: [65, 90], label: {en: grandmother}, words: [祖母, 阿嬷, 阿婆, grandmother, grandma]}
    外公: {sex: male, ages: [65, 90], label: {en: maternal grandfather}, words: [姥爷, 外祖父]}
    外婆: {sex: female, ages: [65, 90], label: {en: maternal grandmother}, words: [姥姥, 外祖母]}
    叔伯: {sex: male, ages: [40, 75], label: {zh: 叔伯, en: uncle}, words: [我舅, 我叔, 叔叔, 伯伯, 大伯, 舅舅, 姑父, 姨父, uncle]}
    阿姨: {sex: female, ages: [40, 75], label: {en: aunt}, words: [我姑, 我姨, 我婶, 姑姑, 姑妈, 姨妈, 小姨, 大姨, 舅妈, 婶婶, aunt]}
    丈夫: {sex: male, ages: [22, 60], label: {en: husband}, words: [老公, 我先生, 我家先生, 我男人, 男朋友, 男友, 孩子他爸, 孩子爸, 孩子爸爸, husband, boyfriend,
      夫君, 孩儿他爸, 娃他爸, 娃爸, 孩他爸, 当家的]}
    妻子: {sex: female, ages: [20, 60], label: {en: wife}, words: [老婆, 媳妇, 媳妇儿, 太太, 夫人, 女朋友, 女友, 孩子他妈, 孩子妈, 孩子妈妈, wife, girlfriend,
      内人, 孩儿他妈, 娃他妈, 娃妈, 孩他妈, 婆娘, 老婆大人]}
    配偶: {ages: [20, 60], label: {en: spouse}, words: [爱人, 对象, 另一半, 伴侣, spouse, partner, 那口子, 我家那位, 家里那位, 我那位]}
    儿媳女婿: {ages: [22, 55], label: {en: child-in-law}, words: [儿媳, 儿媳妇, 女婿]}
    老伴: {ages: [55, 85], label: {en: elderly spouse}, words: [老伴儿]}
    夫妻: {niche: true, ages: [20, 60], label: {en: a couple}, words: [夫妻俩, 夫妇, 两口子, 小两口, 我们俩, 我俩, 夫妻两人, 夫妻二人, 夫妻两个, 两夫妻, couple,
      两公婆, 老公老婆, 我们夫妻, 我们两口子, 夫妻双方]}
    兄弟姐妹: {label: {en: sibling}, words: [哥哥, 弟弟, 姐姐, 妹妹, 我哥, 我弟, 我姐, 我妹, brother, sister]}
    儿子: {sex: male, ages: [0, 17], label: {en: son}, words: [小儿子, 大儿子, son, 我家小子, 犬子, 小子]}
    女儿: {sex: female, ages: [0, 17], label: {en: daughter}, words: [闺女, 小女儿, 大女儿, 丫头, 囡囡, daughter, 千金, 小棉袄, 妞妞]}
    孙子: {sex: male, ages: [0, 17], label: {en: grandson}, words: [外孙, 小孙子, grandson]}
    孙女: {sex: female, ages: [0, 17], label: {en: granddaughter}, words: [外孙女, 小孙女, granddaughter]}
    大宝: {ages: [0, 17], label: {en: elder child}, words: [大娃]}
    二宝: {ages: [0, 17], label: {en: younger child}, words: [二娃]}
    侄子女: {ages: [0, 17], label: {en: nephew or niece}, words: [侄子, 侄女, 外甥, 外甥女, nephew, niece]}

    孩子: {generic: true, ages: [0, 17], label: {en: child}, words: [小孩, 小孩子, 小孩儿, 儿童, 少儿, 小朋友, 娃, 娃娃, 小娃, 子女, 未成年, 未成年人, 小儿, 儿科, 细路, 细路仔, 崽, child, children, kid,
      小家伙, 娃儿, 小娃娃, 孩儿, 神兽, 熊孩子, 细蚊仔, 小盆友]}
    男孩: {generic: true, sex: male, ages: [0, 17], label: {en: boy}, words: [男孩子, 男童, 男宝, 男宝宝, 男娃, boy, 小男孩, 男婴, 男孩儿]}
    女孩: {generic: true, sex: female, ages: [0, 17], label: {en: girl}, words: [女孩子, 女童, 女宝, 女宝宝, 女娃, girl, 小女孩, 小姑娘, 女婴, 女孩儿]}
    宝宝: {generic: true, ages: [0, 3], label: {en: baby}, words: [婴儿, 婴幼儿, 幼儿, 小宝宝, 宝贝, 小宝, bb, baby, infant, toddler,
      百天, 百日宝宝, 奶娃, 小婴儿, 小奶娃, 婴孩, 宝宝们, 小宝贝]}
    新生儿: {generic: true, ages: [0, 0], months: 0, label: {en: newborn}, words: [刚出生, 才出生, 新生宝宝, 未满月, newborn, 刚生的, 刚生下来, 才生下来,
      刚出世, 出生不久, 出生没多久, 刚降生, 初生婴儿, 刚生了宝宝, 刚生了孩子, 刚生了娃, 刚添了宝宝]}
    满月宝宝: {generic: true, ages: [0, 0], months: 1, label: {zh: 宝宝, en: baby}, words: [满月, 刚满月]}
    半岁宝宝: {generic: true, ages: [0, 0], months: 6, label: {zh: 宝宝, en: baby}, words: [半岁]}
    周岁宝宝: {generic: true, ages: [1, 1], months: 12, label: {zh: 宝宝, en: baby}, words: [周岁生日, 刚满周岁, 抓周]}
    幼儿园孩子: {generic: true, ages: [3, 6], label: {en: preschooler}, words: [幼儿园, 上幼儿园, 学龄前]}
    小学生: {generic: true, ages: [6, 12], label: {en: primary pupil}, words: [上小学, 读小学, 小学, 一年级, 二年级, 三年级, 四年级, 五年级, 六年级,
      念小学]}
    中学生: {generic: true, ages: [12, 17], label: {en: teenager}, words: [初中生, 高中生, 上初中, 上高中, 青少年, teenager, 高二, 高三, 上高一, 上高二,
      上高三, 上初一, 上初二, 上初三, 读初中, 读高中, 念初中, 念高中, 上中学, 读中学]}
    学生: {generic: true, ages: [6, 22], label: {en: student}, words: [在校生, 学幼, student]}
    大学生: {generic: true, ages: [18, 24], label: {en: university student}, words: [上大学, 读大学, 在读大学, 研究生, college student, 念大学,
      在校大学生, 大学在读]}
    年轻人: {generic: true, ages: [18, 35], label: {en: young adult}, words: [青年, 青年人, 小伙, 小伙子, 90后, 95后, 00后, 年青人, 小年轻, 年纪轻轻]}
    成人: {generic: true, ages: [18, 55], label: {en: adult}, words: [大人, 成年人, 成年, 顶梁柱, 家庭支柱, 经济支柱, 80后, adult, 养家的, 养家糊口,
      主要收入来源, 家里的支柱, 家里顶梁柱]}
    中年人: {generic: true, ages: [36, 55], label: {en: middle-aged adult}, words: [中年, 70后]}
    老人: {generic: true, ages: [55, 85], label: {en: older person}, words: [老年人, 老年, 老人家, 中老年, 中老年人, 长辈, 高龄, 年纪大, 老太太, 老头, 夕阳红, 60后, 50后, elderly, senior,
      上了年纪, 上年纪, 上岁数, 上了岁数, 岁数大, 年长, 老头老太, 银发族, 老一辈, 年纪大了, 大爷, 大妈]}
    宝妈: {generic: true, sex: female, ages: [20, 45], label: {en: young mother}}
    男性: {generic: true, sex: male, label: {en: man}, words: [男, 男士, 男人, 男生, 男的, 先生, male, man, 男同志, 爷们, 汉子, 大男人]}
    女性: {generic: true, sex: female, label: {en: woman}, words: [女, 女士, 女人, 女生, 女的, 妇女, female, woman, 女同志, 女性朋友]}

    全家: {niche: true, means: [成人, 孩子, 老人], words: [
        一大家子, 一大家人, 全家上下, 家里所有人, 家里每个人, 全家几口, 老老小小,
        全家人, 一家人, 家人, 家里人, 家庭, 一家老小, 一家子, 全家老小, 家庭成员, 一家五口, 一家六口, 上有老下有小, family, whole family, 全家老少,
      一家大小, 全家大小, 一屋子人, 家里每一个人, 全体家庭成员, 整个家庭, 整个家, 家里的人, 屋企人]}
    一家三口: {niche: true, means: [成人, 孩子], words: [三口之家, 一家四口, 四口之家, 亲子, 三口人, 一家仨]}
