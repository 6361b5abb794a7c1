# Kinds of men on foot. The figures are house rules.
format: 1
vehicles:
  rifleman:
    locomotion: foot
    small_arms: {name: rifle, range: 5}
