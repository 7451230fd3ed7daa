extends: base
