"""The soldier himself: stance, load and wounds, medics, and the toughness of soft vehicles."""
