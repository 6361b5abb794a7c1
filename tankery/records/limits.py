"""The sizes past which tankery refuses its input."""

COLUMNS = 52
ROWS = 99
UNITS = 500
TURNS = 999
PAGE_BYTES = 10_000_000
POST_BYTES = 100_000
DESK_BYTES = 100_000_000  # of the pages on the desk for one turn
YAML_BYTES = 5_000_000
NESTING = 50
PICTURE_BYTES = 128 * 1024  # the largest attachment that SMF takes, unless its staff allow more
TEMPLATE_BYTES = 200_000
TEMPLATE_SECONDS = 5
TEMPLATE_VALUE = 5_000_000  # characters in any one text or list that a campaign's template makes
TEMPLATE_MEMORY = 50_000_000  # characters in all of them together
YAML_VALUES = 500_000  # with every alias written out
NAME_LENGTH = 120
ROSTER_UNITS = 5000  # in all the teams of a campaign
FAULTS = 200  # listed for one file
ENTRANTS = 64
OWN_ENTRIES = 200  # modifiers, actions or events, and so on, in one list
CHAIN = 8  # of events or results, each set off by the one before
EFFECT_STEPS = 300_000  # that a GM's own rules may take in a turn: a step is one unit or tile looked at
EFFECT_COST = 50  # in steps, of one effect on one unit
REQUEST_LENGTH = 500  # of a stunt, as the report quotes it
