# A friendly to learn on. It names no fixture, so the cup takes no notice of it.
format: 1
name: Warm-up at Millbrook
map: millbrook
victory: {mode: flag, turn_limit: 20}
rules: {casualties: none}    # nobody misses a cup match over this
deploy:
  Curlew: {at: E2, facing: S}
  Bittern: {at: I2, facing: S, flag: true}
  Dunlin: {at: M2, facing: S}
  Amboss: {at: M16, facing: N, flag: true}
  Dachs: {at: I16, facing: N}
  Wiesel: {at: E16, facing: N}
