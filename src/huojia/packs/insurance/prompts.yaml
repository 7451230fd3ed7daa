prompts:
  # Subjects, never what holds of them: 续保条件 claims nothing, but 可以续保 would.
  ordinary: [保险, 保费, 保额, 保障内容, 保障范围, 保障责任, 续保条件, 投保条件, 投保年龄, 保险公司, 条款, 健康情况, 健康状况, 年龄, 被保人, 万一住院,
    医疗支出, 医疗费用, insurance, premium, premiums, policy, policies, insurer, age, health, renewal terms]
