# Insurance terms that shoppers ask about, and plain definitions of them and of product types and features.
concepts:
  topic:
    # Periods
    等待期: {label: {en: waiting period}, words: [观察期, 免责期, 等侯期, 等候期, waiting period]}
    犹豫期: {label: {en: cooling-off period},
      words: [冷静期, 反悔期, cooling off period, free-look period, free look, cooling-off period]}
    宽限期: {label: {en: grace period}, words: [grace period]}
    保险期间: {label: {en: policy term}, words: [保障期间, 保险期限, policy term]}
    缴费期: {label: {en: payment term}, words: [交费期, 缴费期间, 缴费年限, 交费年限, payment term]}
    趸交: {label: {en: single premium}, words: [趸缴, 一次性交清, 一次性缴清, single premium]}
    复效: {label: {en: reinstatement}, words: [保单复效, reinstatement]}

    # People
    投保人: {label: {en: policyholder}, words: [policy holder, policyholder]}
    被保险人: {label: {en: insured person}, words: [被保人, 受保人, the insured, insured person]}
    受益人: {label: {en: beneficiary}, words: [收益人, 法定受益人, 指定受益人, beneficiaries, beneficiary]}

    # Applying
    健康告知: {label: {en: health declaration}, words: [健告, 健康问卷, health questionnaire, health declaration]}
    如实告知: {label: {en: duty of disclosure}, words: [告知义务, duty of disclosure]}
    核保: {label: {en: underwriting}, words: [人工核保, underwriting]}
    除外承保: {label: {en: cover with an exclusion}, words: [cover with an exclusion]}
    加费承保: {label: {en: premium loading}, words: [加费投保, premium loading]}
    职业类别: {label: {en: occupation class}, words: [职业分类, 职业等级, occupational class, occupation class]}
    不可抗辩条款: {label: {en: incontestability clause},
      words: [不可抗辩, 两年不可抗辩, incontestability, incontestability clause]}

    # Money
    保额: {label: {en: sum insured}, words: [保险金额, 基本保额, sum assured, sum insured]}
    保费: {label: {en: premium}, words: [保险费, premium]}
    免赔额: {label: {en: deductible}, words: [起付线, 垫底费, deductible]}
    赔付比例: {label: {en: reimbursement rate}, words: [报销比例, 给付比例, reimbursement rate]}
    现金价值: {label: {en: cash value}, words: [现价, 退保价值, surrender value, cash value]}
    保单贷款: {label: {en: policy loan}, words: [保单借款, 保单质押, policy loan]}
    预定利率: {label: {en: pricing interest rate}, words: [pricing interest rate]}
    自然费率: {label: {en: age-rated premium}, words: [age-rated premium]}
    均衡费率: {label: {en: level premium}, words: [level premium]}

    # The contract
    责任免除: {label: {en: exclusions}, words: [免责条款, 除外责任, 免责, exclusion, exclusions]}
    主险: {label: {en: main policy}, words: [main policy]}
    附加险: {label: {en: policy rider}, words: [policy rider]}
    给付型: {label: {en: fixed-benefit}, words: [定额给付, fixed-benefit]}
    报销型: {label: {en: reimbursement-based}, words: [补偿型, 费用补偿]}

glossary:
  医疗险:
    zh: 医疗险按合同约定的范围和比例报销看病的费用，报销总额不超过实际花费。
    en: Medical insurance reimburses treatment costs within the scope and at the rate in the contract, up to what was
      spent.
  百万医疗:
    zh: 百万医疗险是保额在百万元以上的医疗险，主要报销住院费用，通常有一万元左右的年免赔额。
    en: Million-yuan medical insurance has a limit of a million yuan or more and mainly reimburses hospital stays,
      usually after a yearly deductible of about 10,000 yuan.
  重疾险:
    zh: 重疾险在被保险人患上合同列明的重大疾病并达到约定条件时，按保额给付一笔钱，与实际医疗花费无关。
    en: Critical illness insurance pays a fixed sum when the insured person meets the contract's definition of a listed
      illness, whatever the treatment costs.
  防癌险:
    zh: 防癌险只保障癌症，分为确诊后给付一笔钱的和报销治疗费用的两类。健康告知通常比重疾险少。
    en: Cancer insurance covers cancer alone, either as a fixed sum on diagnosis or by reimbursing treatment. It usually
      asks fewer health questions than critical illness insurance.
  意外险:
    zh: 意外险保障外来的、突发的、非本意的、非疾病的事件造成的身故和伤残，常附带意外医疗费用报销。
    en: Accident insurance covers death and disability from sudden, external, unintended events other than illness, and
      often the resulting medical costs.
  寿险:
    zh: 寿险以人的寿命为保障对象，通常在被保险人身故或全残时按约定给付保险金。
    en: Life insurance pays an agreed sum when the insured person dies or, in many contracts, becomes totally disabled.
  定期寿险:
    zh: 定期寿险只保障约定的一段时间，期间内身故或全残时给付保险金，期满一般不退还保费。
    en: Term life insurance pays on death or total disability within a set period. Premiums are not normally returned
      when it ends.
  终身寿险:
    zh: 终身寿险保障终身，在被保险人身故时给付保险金，保单有现金价值。
    en: Whole life insurance lasts for life, pays on the insured person's death and builds a cash value.
  旅游险:
    zh: 旅游险保障旅行期间的意外和医疗费用，有的还包含紧急救援、行程延误和行李损失。
    en: Travel insurance covers accidents and medical costs during a trip, and sometimes emergency assistance, delays
      and lost baggage.
  年金险:
    zh: 年金险以被保险人生存为条件，从约定的时间起按年或按月给付保险金。
    en: An annuity pays yearly or monthly from an agreed date, provided that the insured person is alive.
  储蓄险:
    zh: 储蓄险是对年金险、增额终身寿险、两全险等以积累资金为主的保险的俗称。它不是存款，提前退保可能有损失。
    en: Savings insurance is an informal name for policies that mainly build up money, such as annuities and endowments.
      It is not a deposit, and early surrender can mean a loss.
  财产险:
    zh: 财产险补偿房屋、车辆等财产因合同约定的事故而遭受的损失。
    en: Property insurance compensates for loss of or damage to property, such as a home or vehicle, from the causes in
      the contract.
  责任险:
    zh: 责任险保障被保险人依法应对第三方承担的赔偿责任。
    en: Liability insurance covers compensation that the insured is legally bound to pay to others.
  车险:
    zh: 车险包括法律要求投保的交强险，以及车损险、第三者责任险等自愿投保的商业险。
    en: Motor insurance consists of compulsory traffic liability insurance and optional cover, such as vehicle damage
      and further third-party liability.
  两全险:
    zh: 两全险在被保险人于保险期间内身故时给付身故保险金，生存至期满时给付满期保险金。
    en: Endowment insurance pays a death benefit if the insured person dies during the term, and a maturity benefit if
      they outlive it.
  万能险:
    zh: 万能险兼有保障和投资账户，保费扣除费用后进入账户计息。高于最低保证利率的收益是不确定的。
    en: Universal life insurance combines cover with an account that earns interest on premiums after charges. Returns
      above the minimum guaranteed rate are uncertain.
  分红险:
    zh: 分红险把保险公司该类业务的部分可分配盈余分给保单持有人。红利不确定，可能为零。
    en: A participating policy shares part of the insurer's distributable surplus with policyholders. Dividends are
      uncertain and can be zero.
  增额终身寿:
    zh: 增额终身寿险是保额按合同约定比例逐年增长的终身寿险。保额增长率不等于收益率，前期退保可能有损失。
    en: Increasing whole life insurance has a sum insured that grows yearly at a set rate. That rate is not the rate of
      return, and early surrender can mean a loss.
  教育金:
    zh: 教育金保险通常是一种年金险，在孩子达到约定的年龄时给付保险金，用于教育等开支。
    en: Education insurance is usually an annuity that pays when a child reaches agreed ages, for costs such as
      schooling.
  养老险:
    zh: 商业养老保险通常是一种年金险，从约定的年龄起定期给付养老金，独立于社保的基本养老保险。
    en: Commercial pension insurance is usually an annuity that pays from an agreed age. It is separate from the state
      pension.
  学平险:
    zh: 学平险是面向在校学生和幼儿的短期保险，一般保一年，通常包含意外伤害、意外医疗和住院医疗。
    en: Student insurance is short-term cover, usually for a year, for children and students. It typically includes
      accidents and hospital costs.
  惠民保:
    zh: 惠民保是各地推出的普惠型商业补充医疗险，一般要求参加当地基本医保。它通常不限年龄和职业，免赔额较高。
    en: Huiminbao is a regional, commercial supplement to public medical insurance for its local members. It usually has
      no limit on age or occupation, and a high deductible.
  社保:
    zh: 社保是国家设立的社会保险，包括养老、医疗、失业、工伤和生育保险。医疗险所说的“有社保”通常指参加了基本医保。
    en: Social insurance is the state scheme for pensions, medical care, unemployment, work injury and maternity. In
      medical policies it usually means public medical insurance.
  住院津贴:
    zh: 住院津贴按住院天数给付固定金额，与实际花费无关，通常有免赔天数和给付天数上限。
    en: A hospital allowance pays a fixed amount for each day in hospital, whatever the costs, usually with some unpaid
      days and a maximum number of days.
  保证续保:
    zh: 保证续保指在约定期间内，保险公司须按约定的条款和费率接受续保，不因健康变化或理赔而拒绝。有的产品可按合同调整费率。
    en: Guaranteed renewal means that, for an agreed period, the insurer must renew on the agreed terms despite claims
      or changes in health. Some contracts allow rates to be adjusted.
  轻症:
    zh: 轻症是重疾险合同列明的、程度未达到重疾标准的疾病，一般按保额的一定比例给付。
    en: A minor illness is a listed condition that falls short of a critical illness. It usually pays a share of the sum
      insured.
  中症:
    zh: 中症是严重程度介于轻症和重疾之间的疾病，给付比例一般高于轻症，定义因产品而异。
    en: A moderate illness lies between a minor and a critical one, and usually pays more than a minor one. Definitions
      vary by product.
  多次赔付:
    zh: 多次赔付指赔付一次后合同继续有效，再次符合条件时还可获赔，通常有间隔期、疾病分组或次数的限制。
    en: With multiple payouts, cover continues after a claim and can pay again, usually subject to intervals, illness
      groups or a maximum count.
  豁免:
    zh: 保费豁免指投保人或被保险人在缴费期内发生合同约定的情形后，免交余下的保费，合同继续有效。
    en: A premium waiver cancels the remaining premiums, while cover continues, if an event named in the contract
      happens to the policyholder or the insured person.
  特药:
    zh: 特药通常指治疗癌症等重病的高价特定药品，保障范围以产品的药品清单和适应症为准。
    en: Special drugs are costly medicines for cancer and other serious illnesses. Cover follows the product's list of
      drugs and indications.
  返还:
    zh: 返还型保险在期满或达到约定条件时返还保费或约定金额，保费通常高于保障相同的消费型保险。
    en: A return-of-premium policy pays back premiums or an agreed sum at maturity or on agreed conditions. It usually
      costs more than the same cover without it.
  消费型:
    zh: 消费型保险只提供保障，保险期间内没有出险也不返还保费。
    en: A pure protection policy provides cover alone and returns no premiums if there is no claim.
  等待期:
    zh: 等待期是合同生效后的一段时间，其间因疾病发生的保险事故一般不赔。意外通常没有等待期。
    en: The waiting period is the time after a policy starts during which illness is generally not covered. Accidents
      usually have none.
  犹豫期:
    zh: 犹豫期是投保人签收保单后可以解除合同并取回保费的一段时间，可能扣除工本费。长期人身险通常为15天。
    en: The cooling-off period is the time after receiving a policy in which it can be cancelled for a refund, less any
      small fee. It is usually 15 days for long-term policies.
  宽限期:
    zh: 宽限期是续期保费到期未交后合同仍然有效的一段时间，通常为60天。期满仍未交费，合同效力一般中止。
    en: The grace period is the time, usually 60 days, for which cover continues after a missed premium. After it, an
      unpaid policy generally lapses.
  保险期间:
    zh: 保险期间是保险公司承担保险责任的起止时间，与缴费期不一定相同。
    en: The policy term is the time for which cover is in force. It can differ from the payment term.
  缴费期:
    zh: 缴费期是按合同需要交纳保费的年限。
    en: The payment term is the number of years for which premiums are due.
  趸交:
    zh: 趸交指投保时一次交清全部保费，与分期交费相对。
    en: A single premium pays for the whole policy at once, rather than by instalments.
  复效:
    zh: 复效指因欠费而中止的合同在补交保费并经保险公司同意后恢复效力，一般须在中止后两年内办理。
    en: Reinstatement restores a lapsed policy once arrears are paid and the insurer agrees, generally within two years
      of the lapse.
  投保人:
    zh: 投保人是与保险公司订立合同并负责交纳保费的人。
    en: The policyholder makes the contract with the insurer and pays the premiums.
  被保险人:
    zh: 被保险人是人身或财产受保险合同保障的人，可以与投保人是同一人。
    en: The insured person is the one whose life, health or property is covered, and may also be the policyholder.
  受益人:
    zh: 受益人是人身保险中由被保险人或投保人指定、有权领取保险金的人。没有指定时，身故保险金一般作为遗产处理。
    en: The beneficiary is the person named to receive the benefit. If nobody is named, a death benefit generally goes
      to the estate.
  健康告知:
    zh: 健康告知是投保时保险公司对被保险人健康状况的询问，回答会影响能否承保以及日后的理赔。
    en: The health declaration is the insurer's set of health questions at application. The answers affect acceptance
      and later claims.
  如实告知:
    zh: 如实告知是投保人如实回答保险公司询问的义务。故意或因重大过失未如实告知，可能导致合同被解除或被拒赔。
    en: The duty of disclosure requires truthful answers to the insurer's questions. A deliberate or grossly negligent
      breach can lead to cancellation or a refused claim.
  核保:
    zh: 核保是保险公司评估风险、决定是否承保及承保条件的过程，结果有正常承保、加费、除外、延期和拒保。
    en: Underwriting is the insurer's assessment of an application. It ends in standard terms, a higher premium, an
      exclusion, postponement or refusal.
  除外承保:
    zh: 除外承保指保险公司同意承保，但不保障特定的疾病或部位。
    en: Cover with an exclusion means that the insurer accepts the application but leaves out a named illness or part of
      the body.
  加费承保:
    zh: 加费承保指保险公司因风险高于标准而加收保费后承保。
    en: A premium loading is an extra charge for accepting a higher than standard risk.
  职业类别:
    zh: 职业类别是保险公司按风险对职业的分级，通常为1至6类，数字越大风险越高。各公司的分类不尽相同。
    en: Occupation classes rank jobs by risk, usually from 1, the lowest, to 6. Insurers class jobs differently.
  不可抗辩条款:
    zh: 不可抗辩条款指合同成立满两年后，保险公司不得再以未如实告知为由解除合同。它不表示两年后任何情况都能获赔。
    en: Under the incontestability clause, an insurer cannot cancel a contract for non-disclosure once it is two years
      old. It does not make every later claim payable.
  保额:
    zh: 保额是保险公司承担赔偿或给付责任的最高限额，或计算保险金的基数。
    en: The sum insured is the most that the insurer pays, or the base from which benefits are calculated.
  保费:
    zh: 保费是投保人为获得保障而向保险公司支付的费用。
    en: The premium is what the policyholder pays the insurer for cover.
  免赔额:
    zh: 免赔额是损失或费用中由被保险人自己承担的部分，超出的部分才按约定赔付。
    en: The deductible is the part of a loss or bill that the insured person bears before the policy pays.
  赔付比例:
    zh: 赔付比例是保障范围内的费用扣除免赔额后由保险公司承担的比例，可能因是否经医保结算而不同。
    en: The reimbursement rate is the share of covered costs, after the deductible, that the insurer pays. It can depend
      on whether public insurance paid first.
  现金价值:
    zh: 现金价值是退保时按合同可以领回的金额，在保单的前几年通常低于已交保费。
    en: The cash value is what a policy pays on surrender. In the early years it is usually less than the premiums paid.
  保单贷款:
    zh: 保单贷款是以保单的现金价值为担保向保险公司借款，需要付息，额度一般不超过现金价值的80%。
    en: A policy loan is borrowed from the insurer against the cash value, with interest, generally up to 80% of that
      value.
  预定利率:
    zh: 预定利率是保险公司为产品定价时假设的利率，不等于保单的实际收益率。
    en: The pricing interest rate is the rate that an insurer assumes when pricing a product. It is not the policy's
      actual return.
  自然费率:
    zh: 自然费率按被保险人每年的年龄定价，保费随年龄变化，常见于一年期产品。
    en: An age-rated premium changes with the insured person's age, as is common in one-year policies.
  均衡费率:
    zh: 均衡费率把保费平均分摊到缴费期内，每期金额相同，常见于长期产品。
    en: A level premium stays the same throughout the payment term, as is common in long-term policies.
  责任免除:
    zh: 责任免除是合同列明的、保险公司不承担赔偿或给付责任的情形。
    en: Exclusions are the circumstances, listed in the contract, in which the insurer does not pay.
  主险:
    zh: 主险是可以单独投保的保险产品。
    en: A main policy is one that can be bought by itself.
  附加险:
    zh: 附加险是附加在主险上的保障，一般不能单独投保。
    en: A rider adds cover to a main policy and generally cannot be bought by itself.
  给付型:
    zh: 给付型保险在符合条件时按约定金额给付，与实际花费无关。
    en: A fixed-benefit policy pays an agreed amount when its conditions are met, whatever was spent.
  报销型:
    zh: 报销型保险按实际发生的费用补偿，同一笔费用不能重复报销。
    en: A reimbursement policy repays costs actually incurred. The same cost cannot be claimed twice.
