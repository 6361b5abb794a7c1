format: 1
name: Skirmish in the mist
rules: {fog: true, modules: [momentum, terrain, walkers, soldiers]}
map: orchard
victory: {mode: elimination, turn_limit: 2}
deploy:
  Thorn: {at: C6, facing: N}
  Bramble: {at: E6, facing: N, stance: kneeling}
  Merryweather: {at: C1, facing: S}
  Farleigh: {at: A1, facing: S}
