format: 1
name: Rematch
map: quay
deploy:
  Tern: {at: B7}
  Pincer: {at: D1}
