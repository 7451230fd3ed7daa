# What every domain shares: the grammar of Chinese and English, and neutral wording.
language: zh
scripts:
  zh: '[\u3400-\u9fff]'
  en: '\b[a-z]{3,}\b'
