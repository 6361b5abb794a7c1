# Your campaign. It runs as it is: change what you like, then run `tankery check`.
# Indent with spaces. Everything after a # is a comment. Put a name in "quotes" if it has any of : # , [ ] { }
format: 1
name: My campaign

forum:
  engine: smf                # smf, phpbb or xenforo
  timezone: UTC              # the zone in which the forum shows you post times, such as Europe/Berlin
  gm: [GM]                   # your own forum name; your posts are never read as orders
  # spoiler: true            # if your forum has the [spoiler] tag
  # images: false            # if it shows no pictures; reports then carry a text map
  # max_length: 20000        # of one post, if your forum has changed it

turn_length: 3 days          # each deadline follows from this
# grace: 10 minutes          # a post this late still counts

# players:                   # only for those who post under more than one name
#   Player One: {aliases: [Player1]}

teams:
  Red:
    player: Player One       # the forum name, exactly; or bot, to let tankery play
    # stand_ins: [A Friend]  # may also order this team's units
    units:                   # by callsign; `tankery vehicles` lists the vehicles
      Rowan:
        vehicle: M4 Sherman
        # aliases: [the boss]
        crew:                # optional; empty seats get default crew, with 4 in their trade and 2 in the rest
          - {name: Nell, post: commander}
          - {name: Bea, post: gunner, gunnery: 4}
      Rascal: {vehicle: Cromwell}
    # reserves:              # fill the seats of the wounded between matches
    #   - {name: Dot, gunnery: 3}
  Blue:
    player: Player Two
    units:
      Bishop: {vehicle: T-34/76}
      Bramble: {vehicle: Panzer III}   # add `player: NAME` to give one unit to another player

# House rules for every match. A match.yaml can change them again for itself.
rules:
  preset: classic            # or sport; `tankery preset sport` shows its rules, which are written as yours are
  modules: []                # any of: momentum, walkers, terrain, soldiers
  fog: false                 # with true, each side is shown only what it can see
  crews_with_sense: true     # they face their target, and fire at another if it is hidden
  # casualties: miss-one     # none, miss-one or lasting
  # special_rounds: 3        # of each kind but the gun's first, which never runs out

# vehicles:                  # your own, added to the catalogue
#   Up-armoured Sherman:
#     like: M4 Sherman       # then give only what differs
#     armour: {front: 100}
#   Tractor Tank:
#     crew: 3
#     speed_kmh: 24
#     ps_per_tonne: 8
#     range_km: 160
#     turret: none           # none, slow, normal or fast
#     armour: {front: 30, side: 20, rear: 10, top: 8}
#     gun: {calibre: 57, ammo: {AP: 70, APCR: 95}}
