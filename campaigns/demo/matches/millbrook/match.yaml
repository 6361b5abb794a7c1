format: 1
name: Millbrook Bridge
map: millbrook              # maps/millbrook.yaml
victory: {mode: flag, turn_limit: 20}
deploy:
  Rook: {at: K10, facing: N}
  Wren: {at: G10, facing: N}
  Heron: {at: B12, facing: N, flag: true}
  Magpie: {at: E8, facing: N}
  Walrus: {at: E1, facing: S, flag: true}
  Limpet: {at: K5, facing: S}
  Herring: {at: G2, facing: S}
  Conger: {at: E4, facing: S}
