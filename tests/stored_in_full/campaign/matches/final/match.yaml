format: 1
name: The final
season: trophy
fixture: F
map: quay
victory: {mode: points, points: 20, turn_limit: 3, knockout: 1}
deploy:
  Tern: {at: B7, facing: N}
  Skua: {at: F7, facing: N}
  Pincer: {at: D1, facing: S}
events:
  - {when: {enters: F6}, secret: yes, do: [{say: "A loose cobble rings under {unit}."}, {hit: it, result: ears ringing}]}
  - {when: {turn: 9}, secret: yes, do: [{say: The tide comes in.}]}
