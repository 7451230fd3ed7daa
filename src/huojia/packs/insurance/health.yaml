# Illnesses and findings that shoppers mention. A product that accepts or declines a parent does so for its children.
concepts:
  condition:
    # General
    既往症: {label: {en: pre-existing conditions},
      words: [既往病史, 既往病, 病史, 带病, 带病投保, 带病体, 非标体, 次标体, 亚健康, 身体不好, 身体不太好, 身体差,
        体弱多病, 生过病, 得过病, 住过院, 做过手术, 动过手术, 开过刀, 体检异常, 健康异常, 老毛病, 旧病, pre-existing,
        pre-existing condition, preexisting conditions, medical history, pre-existing conditions, 体质差, 体质弱, 体质不好, 身体弱, 身体虚, 身体有点问题,
      有些小毛病, 体检有异常, 指标异常, 有病史],
      parts: [[既往症, 以前]]}
    慢性病: {label: {en: chronic illness},
      words: [慢病, 慢性疾病, 基础病, 基础疾病, 老年病, 长期病, 长期病患, 长期吃药, 长期服药, chronic disease,
        chronic condition, chronic conditions, chronic illness]}

    # Blood pressure and metabolism
    高血压: {label: {en: high blood pressure},
      words: [高压高, 高压偏高, 血压高, 血压偏高, 血压, 血压有点高, 高血压病, 高雪压, 降压药, hypertension, hypertensive,
        blood pressure, high blood pressure]}
    高血脂: {label: {en: high blood lipids},
      words: [血脂, 血脂高, 血脂偏高, 血脂有点高, 血脂异常, 血脂稠, 高脂血症, 高血酯, 胆固醇, 高胆固醇, 胆固醇高,
        甘油三酯, 甘油三脂, cholesterol, high cholesterol, hyperlipidemia, high blood lipids]}
    高血糖: {label: {en: high blood sugar},
      words: [血糖, 血糖高, 血糖偏高, 血糖有点高, 血糖异常, 糖耐量异常, 糖尿病前期, blood sugar, prediabetes,
        high blood sugar]}
    三高: {label: {en: "high blood pressure, lipids and sugar"}, means: [高血压, 高血脂, 高血糖],
      words: [三高人群, 三高症, 3高, three highs]}
    糖尿病: {label: {en: diabetes},
      words: [糖尿, 唐尿病, 糖料病, 糖友, 二型糖尿病, 2型糖尿病, ii型糖尿病, 胰岛素, 二甲双胍, diabetic,
        type 2 diabetes, diabetes]}
    一型糖尿病: {label: {en: type 1 diabetes}, parents: [糖尿病], words: [1型糖尿病, i型糖尿病, type 1 diabetes]}
    低血压: {label: {en: low blood pressure}, words: [血压低, 血压偏低, hypotension, low blood pressure]}
    低血糖: {label: {en: low blood sugar}, words: [血糖低, 血糖偏低, hypoglycemia, low blood sugar]}
    高尿酸: {label: {en: high uric acid}, words: [尿酸, 尿酸高, 尿酸偏高, 高尿酸血症, high uric acid]}
    痛风: {label: {en: gout}, words: [痛疯, gout]}
    肥胖: {label: {en: obesity}, words: [
        有点胖, 比较胖,
        超重, 偏胖, 太胖, 体重超标, 肥胖症, obese, overweight, obesity]}
    甲亢: {label: {en: hyperthyroidism}, words: [甲状腺功能亢进, 甲抗, hyperthyroidism]}
    甲减: {label: {en: hypothyroidism}, words: [甲状腺功能减退, 甲低, hypothyroidism]}
    甲状腺炎: {label: {en: thyroiditis}, words: [桥本, 桥本氏, 桥本甲状腺炎, hashimoto, thyroiditis]}
    甲状腺肿: {label: {en: goitre}, words: [甲状腺肿大, 大脖子病, goiter, goitre]}

    # Nodules and benign growths
    结节: {label: {en: nodules}, words: [有节结, 小结节, nodule, nodules]}
    甲状腺结节: {label: {en: thyroid nodules}, parents: [结节],
      words: [甲状腺, 甲状腺节结, 甲状腺有结节, 甲状腺有个结节, 甲状线结节, 甲壮腺结节, 甲结, 甲状腺囊肿, thyroid,
        thyroid nodule, thyroid nodules]}
    乳腺结节: {label: {en: breast nodules}, parents: [结节],
      words: [乳房结节, 乳腺节结, 乳腺有结节, 乳线结节, 乳腺肿块, 乳房肿块, breast nodule, breast lump,
        breast nodules],
      parts: [[乳腺, 结节], [乳房, 结节]]}
    肺结节: {label: {en: lung nodules}, parents: [结节],
      words: [肺部结节, 肺节结, 肺小结节, 肺部小结节, 肺部有结节, 肺上有结节, 肺有结节, 磨玻璃结节, 毛玻璃结节,
        磨玻璃影, 肺部阴影, lung nodule, pulmonary nodule, lung nodules],
      parts: [[肺, 结节], [肺部, 结节], [肺上, 结节]]}
    肝结节: {label: {en: liver nodules}, parents: [结节], words: [肝脏结节, liver nodules]}
    乳腺增生: {label: {en: breast hyperplasia}, words: [小叶增生, 乳房增生, breast hyperplasia]}
    乳腺纤维瘤: {label: {en: fibroadenoma}, words: [纤维瘤, 纤维腺瘤, fibroadenoma]}
    良性肿瘤: {label: {en: benign tumour}, words: [良性瘤, benign tumor, benign tumour]}
    脂肪瘤: {label: {en: lipoma}, parents: [良性肿瘤], words: [lipoma]}
    血管瘤: {label: {en: haemangioma}, parents: [良性肿瘤], words: [肝血管瘤, hemangioma, haemangioma]}
    息肉: {label: {en: polyps}, words: [瘜肉, polyp, polyps]}
    肠息肉: {label: {en: bowel polyps}, parents: [息肉], words: [结肠息肉, 直肠息肉, colon polyps, bowel polyps]}
    胃息肉: {label: {en: stomach polyps}, parents: [息肉], words: [stomach polyps]}
    胆囊息肉: {label: {en: gallbladder polyps}, parents: [息肉], words: [胆息肉, gallbladder polyps]}
    子宫息肉: {label: {en: uterine polyps}, parents: [息肉], words: [宫颈息肉, 子宫内膜息肉, uterine polyps]}
    囊肿: {label: {en: cysts}, words: [cyst, cysts]}
    肝囊肿: {label: {en: liver cyst}, parents: [囊肿], words: [liver cyst]}
    肾囊肿: {label: {en: kidney cyst}, parents: [囊肿], words: [kidney cyst]}
    卵巢囊肿: {label: {en: ovarian cyst}, parents: [囊肿], words: [巧克力囊肿, 巧囊, ovarian cyst]}

    # Cancer. The types apply when it is a worry, not an illness that the person has.
    癌症: {label: {en: cancer}, types: [防癌险, 重疾险],
      words: [恶性肿瘤, 肿瘤, 患癌, 得癌, 生癌, 癌病, 癌证, tumor, tumour, cancer]}
    肺癌: {label: {en: lung cancer}, parents: [癌症], types: [防癌险, 重疾险], words: [肺腺癌, lung cancer]}
    肝癌: {label: {en: liver cancer}, parents: [癌症], types: [防癌险, 重疾险], words: [liver cancer]}
    胃癌: {label: {en: stomach cancer}, parents: [癌症], types: [防癌险, 重疾险],
      words: [gastric cancer, stomach cancer]}
    肠癌: {label: {en: bowel cancer}, parents: [癌症], types: [防癌险, 重疾险],
      words: [结肠癌, 直肠癌, 大肠癌, 结直肠癌, colon cancer, colorectal cancer, bowel cancer]}
    食管癌: {label: {en: oesophageal cancer}, parents: [癌症], types: [防癌险, 重疾险],
      words: [食道癌, esophageal cancer, oesophageal cancer]}
    乳腺癌: {label: {en: breast cancer}, parents: [癌症], types: [防癌险, 重疾险], words: [乳癌, 乳房癌,
        breast cancer]}
    宫颈癌: {label: {en: cervical cancer}, parents: [癌症], types: [防癌险, 重疾险], words: [子宫颈癌,
        cervical cancer]}
    卵巢癌: {label: {en: ovarian cancer}, parents: [癌症], types: [防癌险, 重疾险], words: [ovarian cancer]}
    子宫癌: {label: {en: uterine cancer}, parents: [癌症], types: [防癌险, 重疾险], words: [子宫内膜癌,
        uterine cancer]}
    甲状腺癌: {label: {en: thyroid cancer}, parents: [癌症], types: [防癌险, 重疾险], words: [甲癌, thyroid cancer]}
    前列腺癌: {label: {en: prostate cancer}, parents: [癌症], types: [防癌险, 重疾险], words: [prostate cancer]}
    胰腺癌: {label: {en: pancreatic cancer}, parents: [癌症], types: [防癌险, 重疾险], words: [pancreatic cancer]}
    鼻咽癌: {label: {en: nasopharyngeal cancer}, parents: [癌症], types: [防癌险, 重疾险],
      words: [nasopharyngeal cancer]}
    肾癌: {label: {en: kidney cancer}, parents: [癌症], types: [防癌险, 重疾险], words: [kidney cancer]}
    膀胱癌: {label: {en: bladder cancer}, parents: [癌症], types: [防癌险, 重疾险], words: [bladder cancer]}
    皮肤癌: {label: {en: skin cancer}, parents: [癌症], types: [防癌险, 重疾险],
      words: [黑色素瘤, melanoma, skin cancer]}
    骨癌: {label: {en: bone cancer}, parents: [癌症], types: [防癌险, 重疾险], words: [骨肉瘤, bone cancer]}
    脑癌: {label: {en: brain cancer}, parents: [癌症], types: [防癌险, 重疾险], words: [胶质瘤, 恶性脑瘤,
        brain cancer]}
    白血病: {label: {en: leukaemia}, parents: [癌症], types: [防癌险, 重疾险], words: [血癌, leukemia, leukaemia]}
    淋巴瘤: {label: {en: lymphoma}, parents: [癌症], types: [防癌险, 重疾险], words: [淋巴癌, lymphoma]}

    # Heart, brain and vessels
    心脑血管疾病: {label: {en: cardiovascular disease},
      words: [心脑血管, 心脑血管病, 心血管, 心血管病, 心血管疾病, cardiovascular, cardiovascular disease]}
    心脏病: {label: {en: heart disease}, parents: [心脑血管疾病],
      words: [心脏不好, 心脏不太好, 心脏问题, 心脏有问题, 心脏疾病, heart condition, heart problems, heart disease]}
    冠心病: {label: {en: coronary heart disease}, parents: [心脏病],
      words: [冠状动脉粥样硬化, 心绞痛, 心肌缺血, 心脏支架, 放过支架, 心脏搭桥, 通波仔, angina,
        coronary heart disease]}
    心肌梗死: {label: {en: heart attack}, parents: [冠心病], words: [心梗, 心肌梗塞, heart attack]}
    心律失常: {label: {en: arrhythmia}, parents: [心脏病],
      words: [心律不齐, 心率不齐, 早搏, 房颤, 心动过速, 心动过缓, arrhythmia]}
    先天性心脏病: {label: {en: congenital heart disease}, parents: [心脏病],
      words: [先心病, 房间隔缺损, 室间隔缺损, 卵圆孔未闭, congenital heart disease]}
    心肌炎: {label: {en: myocarditis}, parents: [心脏病], words: [myocarditis]}
    心力衰竭: {label: {en: heart failure}, parents: [心脏病], words: [心衰, heart failure]}
    瓣膜病: {label: {en: heart valve disease}, parents: [心脏病],
      words: [二尖瓣, 三尖瓣, 风湿性心脏病, heart valve disease]}
    脑中风: {label: {en: stroke}, parents: [心脑血管疾病],
      words: [中风, 中过风, 脑卒中, 脑梗, 脑梗塞, 脑梗死, 脑血栓, 脑出血, 脑溢血, 腔梗, 爆血管, 偏瘫, stroke]}
    动脉硬化: {label: {en: arteriosclerosis}, parents: [心脑血管疾病],
      words: [动脉粥样硬化, 颈动脉斑块, 血管硬化, arteriosclerosis]}
    动脉瘤: {label: {en: aneurysm}, parents: [心脑血管疾病], words: [aneurysm]}
    静脉曲张: {label: {en: varicose veins}, words: [varicose veins]}

    # Liver and digestion
    肝病: {label: {en: liver disease}, words: [肝不好, 肝脏疾病, liver disease]}
    肝炎: {label: {en: hepatitis}, parents: [肝病], words: [hepatitis]}
    乙肝: {label: {en: hepatitis B}, parents: [肝炎],
      words: [乙型肝炎, 乙肝携带, 乙肝携带者, 乙肝病毒, 乙肝病毒携带, 已肝, hbv, hep b, hepatitis b]}
    小三阳: {label: {en: HBeAg-negative hepatitis B}, parents: [乙肝],
      words: [乙肝小三阳, 小三羊, hbeag-negative hepatitis b]}
    大三阳: {label: {en: HBeAg-positive hepatitis B}, parents: [乙肝],
      words: [乙肝大三阳, 大三羊, hbeag-positive hepatitis b]}
    丙肝: {label: {en: hepatitis C}, parents: [肝炎], words: [丙型肝炎, hepatitis c]}
    甲肝: {label: {en: hepatitis A}, parents: [肝炎], words: [甲型肝炎, hepatitis a]}
    脂肪肝: {label: {en: fatty liver}, parents: [肝病], words: [fatty liver]}
    肝硬化: {label: {en: cirrhosis}, parents: [肝病], words: [cirrhosis]}
    肝功能异常: {label: {en: abnormal liver function}, parents: [肝病],
      words: [转氨酶, 转氨酶高, 转氨酶偏高, abnormal liver function]}
    胃病: {label: {en: stomach trouble}, words: [胃不好, 肠胃不好, 肠胃病, stomach trouble]}
    胃炎: {label: {en: gastritis}, parents: [胃病], words: [慢性胃炎, 浅表性胃炎, 萎缩性胃炎, gastritis]}
    胃溃疡: {label: {en: peptic ulcer}, parents: [胃病], words: [十二指肠溃疡, 胃出血, stomach ulcer, peptic ulcer]}
    幽门螺杆菌: {label: {en: H. pylori}, words: [幽门螺旋杆菌, h. pylori]}
    反流性食管炎: {label: {en: acid reflux}, words: [胃食管反流, 食管炎, acid reflux]}
    肠炎: {label: {en: enteritis}, words: [肠胃炎, 胃肠炎, 结肠炎, gastroenteritis, enteritis]}
    克罗恩病: {label: {en: Crohn's disease}, words: [克罗恩, crohn's disease]}
    胆囊炎: {label: {en: cholecystitis}, words: [cholecystitis]}
    胰腺炎: {label: {en: pancreatitis}, words: [pancreatitis]}
    阑尾炎: {label: {en: appendicitis}, words: [盲肠炎, appendicitis]}
    痔疮: {label: {en: haemorrhoids}, words: [痣疮, hemorrhoids, haemorrhoids]}
    疝气: {label: {en: hernia}, words: [小肠气, 腹股沟疝, hernia]}
    结石: {label: {en: stones}}
    胆结石: {label: {en: gallstones}, parents: [结石], words: [胆囊结石, 胆石, gallstones]}
    肾结石: {label: {en: kidney stones}, parents: [结石],
      words: [尿结石, 输尿管结石, 肾石, kidney stone, kidney stones]}

    # Kidneys and reproductive organs
    肾病: {label: {en: kidney disease}, words: [肾脏病, 肾不好, 慢性肾病, 肾病综合征, 蛋白尿, kidney disease]}
    肾炎: {label: {en: nephritis}, parents: [肾病], words: [慢性肾炎, nephritis]}
    尿毒症: {label: {en: kidney failure}, parents: [肾病],
      words: [肾衰竭, 肾衰, 透析, 洗肾, uremia, dialysis, kidney failure]}
    前列腺增生: {label: {en: enlarged prostate}, words: [前列腺肥大, enlarged prostate]}
    前列腺炎: {label: {en: prostatitis}, words: [prostatitis]}
    妇科病: {label: {en: gynaecological conditions},
      words: [妇科疾病, 妇科炎症, 盆腔炎, 阴道炎, gynaecological conditions]}
    子宫肌瘤: {label: {en: uterine fibroids}, parents: [妇科病], words: [肌瘤, 子宫肌留, fibroids, uterine fibroids]}
    宫颈炎: {label: {en: cervicitis}, parents: [妇科病], words: [宫颈糜烂, cervicitis]}
    多囊卵巢: {label: {en: polycystic ovaries}, parents: [妇科病], words: [多囊卵巢综合征, pcos, polycystic ovaries]}
    子宫内膜异位: {label: {en: endometriosis}, parents: [妇科病], words: [腺肌症, 子宫腺肌症, endometriosis]}
    hpv感染: {label: {en: HPV infection}, words: [hpv阳性, 感染hpv, hpv infection]}
    不孕不育: {label: {en: infertility}, words: [不孕症, infertility]}

    # Lungs, nose and throat
    哮喘: {label: {en: asthma}, words: [气喘, 支气管哮喘, 孝喘, asthmatic, asthma]}
    支气管炎: {label: {en: bronchitis}, words: [气管炎, 老慢支, 慢性支气管炎, bronchitis]}
    肺炎: {label: {en: pneumonia}, words: [支原体肺炎, pneumonia]}
    慢阻肺: {label: {en: COPD}, words: [肺气肿, 慢性阻塞性肺病, emphysema, copd]}
    肺结核: {label: {en: tuberculosis}, words: [结核病, 肺痨, tuberculosis]}
    气胸: {label: {en: pneumothorax}, words: [pneumothorax]}
    鼻炎: {label: {en: rhinitis}, words: [过敏性鼻炎, 鼻窦炎, 鼻敏感, sinusitis, rhinitis]}
    咽炎: {label: {en: pharyngitis}, words: [慢性咽炎, pharyngitis]}
    扁桃体炎: {label: {en: tonsillitis}, words: [扁桃体发炎, 扁桃体肥大, tonsillitis]}
    腺样体肥大: {label: {en: enlarged adenoids}, words: [腺样体, enlarged adenoids]}
    睡眠呼吸暂停: {label: {en: sleep apnoea}, words: [鼾症, sleep apnea, sleep apnoea]}

    # Bones, blood and the immune system
    颈椎病: {label: {en: cervical spondylosis}, words: [颈椎不好, 颈椎突出, cervical spondylosis]}
    腰椎间盘突出: {label: {en: slipped disc},
      words: [腰突, 腰间盘突出, 椎间盘突出, 腰椎突出, 腰椎病, 腰不好, herniated disc, slipped disc]}
    关节炎: {label: {en: arthritis}, words: [骨关节炎, 老寒腿, arthritis]}
    类风湿: {label: {en: rheumatism},
      words: [风湿, 风湿病, 类风湿关节炎, 类风湿性关节炎, rheumatoid arthritis, rheumatism]}
    强直性脊柱炎: {label: {en: ankylosing spondylitis}, words: [强直, ankylosing spondylitis]}
    骨质疏松: {label: {en: osteoporosis}, words: [骨质酥松, osteoporosis]}
    骨质增生: {label: {en: bone spurs}, words: [骨刺, bone spurs]}
    脊柱侧弯: {label: {en: scoliosis}, words: [scoliosis]}
    红斑狼疮: {label: {en: lupus}, words: [系统性红斑狼疮, lupus]}
    贫血: {label: {en: anaemia}, words: [缺铁性贫血, anemia, anaemia]}
    地中海贫血: {label: {en: thalassaemia}, parents: [贫血], words: [地贫, thalassemia, thalassaemia]}
    血友病: {label: {en: haemophilia}, words: [hemophilia, haemophilia]}
    紫癜: {label: {en: purpura}, words: [过敏性紫癜, purpura]}
    艾滋病: {label: {en: HIV}, words: [艾滋, 爱滋病, hiv]}

    # Mind and nerves
    精神疾病: {label: {en: mental illness}, words: [精神病, 心理疾病, 精神障碍, 情绪病, mental illness]}
    抑郁症: {label: {en: depression}, parents: [精神疾病], words: [抑郁, 忧郁症, depressed, depression]}
    焦虑症: {label: {en: anxiety disorder}, parents: [精神疾病], words: [焦虑障碍, 惊恐障碍, anxiety disorder]}
    双相情感障碍: {label: {en: bipolar disorder}, parents: [精神疾病], words: [双相, 躁郁症, bipolar,
        bipolar disorder]}
    精神分裂: {label: {en: schizophrenia}, parents: [精神疾病], words: [精神分裂症, schizophrenia]}
    失眠: {label: {en: insomnia}, words: [睡眠障碍, 神经衰弱, insomnia]}
    癫痫: {label: {en: epilepsy}, words: [羊癫疯, 羊角风, 羊癫风, 发羊吊, epilepsy]}
    帕金森: {label: {en: Parkinson's disease}, words: [帕金森病, 柏金逊, parkinson's, parkinson's disease]}
    阿尔茨海默病: {label: {en: dementia},
      words: [阿尔茨海默, 阿尔兹海默, 老年痴呆, 老人痴呆, 脑退化, alzheimer's, dementia]}
    偏头痛: {label: {en: migraine}, words: [偏头疼, migraine]}

    # Infancy and childhood
    早产: {label: {en: premature birth}, words: [早产儿, 低体重儿, preemie, born premature, premature birth]}
    黄疸: {label: {en: jaundice}, words: [新生儿黄疸, 黄胆, jaundice]}
    先天性疾病: {label: {en: congenital conditions}, words: [先天病, 先天疾病, 遗传病, congenital conditions]}
    自闭症: {label: {en: autism}, words: [孤独症, autistic, autism]}
    多动症: {label: {en: ADHD}, words: [adhd]}
    发育迟缓: {label: {en: developmental delay}, words: [developmental delay]}
    脑瘫: {label: {en: cerebral palsy}, words: [cerebral palsy]}
    川崎病: {label: {en: Kawasaki disease}, words: [kawasaki disease]}
    手足口病: {label: {en: "hand, foot and mouth disease"}, words: [手足口]}
    热性惊厥: {label: {en: febrile seizures}, words: [高热惊厥, febrile seizures]}
    蚕豆病: {label: {en: G6PD deficiency}, words: [g6pd deficiency]}

    # Eyes, ears and skin
    白内障: {label: {en: cataracts}, words: [cataract, cataracts]}
    青光眼: {label: {en: glaucoma}, words: [glaucoma]}
    近视: {label: {en: myopia}, words: [高度近视, 近视眼, myopia]}
    听力障碍: {label: {en: hearing loss}, words: [耳聋, 耳背, 听障, 聋哑, hearing loss]}
    中耳炎: {label: {en: otitis media}, words: [otitis media]}
    湿疹: {label: {en: eczema}, words: [皮炎, eczema]}
    荨麻疹: {label: {en: hives}, words: [寻麻疹, hives]}
    银屑病: {label: {en: psoriasis}, words: [牛皮癣, psoriasis]}
    白癜风: {label: {en: vitiligo}, words: [vitiligo]}
    过敏体质: {label: {en: allergies}, words: [allergy, allergies]}
