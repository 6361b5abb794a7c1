format: 1
name: Night exercise
map: quay
rules: {fog: true, modules: [walkers, momentum, soldiers, terrain]}
victory: {mode: escort, unit: Tern, tiles: A1-G1, turn_limit: 2}
deploy:
  Tern: {at: B7, facing: N}
  Heron: {at: G2, facing: S, squatting: true}
  Nipper: {at: A1}
