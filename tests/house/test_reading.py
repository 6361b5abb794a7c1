"""What `check` makes of a GM's own rules."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from tankery.campaign.catalogue import Catalogue
from tankery.campaign.own.typed import EXAMPLES, bound_effects, written_effects
from tankery.campaign.own.vetting import glossary_of
from tankery.records.effects import Effect
from tankery.records.orders import Order, Task
from tankery.records.problems import InputError
from tankery.rules.aim import take_aim
from tankery.rules.modules import hooks_for
from tankery.rules.odds import shot_odds
from tankery.text.rule_words import own_rules
from tests.house.matches import opening, state_of
from tests.operations.games import CAMPAIGN, MATCH, Game, run

MODIFIER = "rules:\n  modifiers:\n    - {name: x, roll: shot, add: 1, when: %s}\n"
EVENT = "events:\n  - when: {enters: E5}\n    do: [%s]\n"


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (MODIFIER % "{unit: {ground: wods}}", 3, 'no ground "wods". Did you mean "woods"?'),
        (MODIFIER % "{unit: {trait: keen}}", 3, 'no trait "keen"'),
        (MODIFIER % "{target: {status: dug in}}", 3, 'no status "dug in"'),
        (MODIFIER % "{unit: {vehicle: Cromwel}}", 3, 'Did you mean "Cromwell"?'),
        (MODIFIER % "{unit: {team: Blu}}", 3, 'Did you mean "Blue"?'),
        (MODIFIER % "{range: far}", 3, "a span like 2-5"),
        (MODIFIER % "{range: 5-2}", 3, "Turn them round"),
        (MODIFIER % "{odds: 50+}", 3, "Only a player's order"),
        (MODIFIER % "__import__('os')", 3, 'needs "name: value" lines'),
        (MODIFIER.replace("shot", "shott") % "{}", 3, 'Did you mean "shot"?'),
        (MODIFIER.replace("name: x, ", "") % "{}", 3, "needs a name"),
        (MODIFIER.replace("x,", "moving,") % "{}", 3, "one of the game's own factors"),
        ("rules:\n  preset: spot\n", 2, 'Did you mean "sport"?'),
        ("rules:\n  preset: sport\n  off: [smok]\n", 3, 'Did you mean "smoke"?'),
        (
            "rules:\n  tables:\n    ammo: [nothing, nothing, nothing, nothing, nothing, explsion]\n",
            3,
            "explosion",
        ),
        (
            "rules:\n  results:\n    a: [{hit: it, result: b}]\n    b: [{hit: it, result: a}]\n",
            3,
            "back to itself",
        ),
        ("rules:\n  events:\n    - {name: x, secret: yes, do: [{say: Boo.}]}\n", 3, "Rules are public"),
        (EVENT % "{hit: it}", 3, "needs a strength"),
        (EVENT % "{hit: Abell, damage: 1}", 3, 'Did you mean "Abel"?'),
        (EVENT % "{hit: target, damage: 1}", 3, "has no target"),
        (EVENT % "{say: Boo., weather: rain}", 3, "an entry of its own"),
        (EVENT % "{say: Well, well.}", 3, 'put a sentence in "quotes"'),
        (EVENT % "{remove: it, turns: 2}", 3, '"turns" does not go with remove'),
        (EVENT % "{ground: mud, at: Z99}", 3, "off the map"),
        (EVENT % "{reinforce: {Abel: {team: Red, vehicle: Tank, at: A1}}}", 3, "in the match already"),
        (EVENT.replace("enters: E5", "turn: 2") % "{remove: it}", 3, "about no unit"),
        (EVENT.replace("E5", "the brige") % "{say: Boo.}", 2, 'Did you mean "the bridge"?'),
        ("victory: {mode: escort, unit: Abl, tiles: A1}\n", 1, 'Did you mean "Abel"?'),
        ("events:\n" + "  - {do: []}\n" * 201, 1, "limit of 200"),
    ],
)
def test_a_slip_is_reported_with_its_line(text, line, message):
    state, problems = opening(text)
    assert state is None
    first = next(problem for problem in problems if problem.blocking)
    assert (first.file, first.line) == ("matches/test/match.yaml", line)
    assert message in first.message


def test_a_campaigns_slip_is_reported_once_and_in_its_own_file():
    _, problems = opening("", MODIFIER % "{unit: {ground: wods}}")
    assert [(problem.file, problem.line) for problem in problems if problem.blocking] == [
        ("campaign.yaml", 3)
    ]


def test_entries_add_to_a_preset_replace_its_own_or_turn_them_off():
    sport = state_of("rules: {preset: sport}\n").rules
    first, second, third = list(dict.fromkeys(modifier.name for modifier in sport.modifiers))[:3]
    campaign = f"""\
rules:
  preset: sport
  off: [{second}]
  modifiers: [{{name: {first.upper()}, roll: shot, add: 7}}, {{name: mine, roll: shot, add: 1}}]
  actions: {{smoke: off}}
"""
    rules = state_of(f"rules: {{modifiers: [{{name: {third}, off: yes}}]}}\n", campaign).rules
    kept = [modifier for modifier in sport.modifiers if modifier.name not in (first, second, third)]
    assert [one.name for one in rules.modifiers] == [*(one.name for one in kept), first.upper(), "mine"]
    assert list(rules.actions) == [name for name in sport.actions if name != "smoke"]
    classic = state_of("rules: {preset: classic}\n", campaign).rules
    assert ([one.name for one in classic.modifiers], classic.actions) == ([first.upper(), "mine"], {})


def test_a_campaigns_rules_may_name_what_only_a_match_has(tmp_path):
    rule = MODIFIER % "{unit: {status: soaked, at: the pond}}"
    pond = MATCH.replace("8x8", "8x8, places: {the pond: D4}")
    game = Game(tmp_path, CAMPAIGN + rule, pond + "events: [{when: {enters: D4}, do: [{status: soaked}]}]\n")
    game.run("start")
    assert game.record(0)["state"]["rules"]["modifiers"][0]["when"]["unit"]["at"] == ["D4"]


@pytest.mark.parametrize("words", ["hold fire", "bail out", "shoot", "hold", "sit tight, hum"])
def test_an_actions_words_may_not_be_another_orders(tmp_path, words):
    actions = f"rules:\n  actions:\n    a: {{words: [hum], do: []}}\n    b: {{words: [{words}], do: []}}\n"
    problems = Game(tmp_path, CAMPAIGN + actions).json("check", code=1)["problems"]
    assert ("campaign.yaml", CAMPAIGN.count("\n") + 4) in [(one["file"], one["line"]) for one in problems]


def test_odds_are_exact_with_modifiers_and_own_results():
    state = state_of("""\
rules:
  locations: [turret, crew]
  results: {done: [{remove: it, wreck: yes}], maybe: [{remove: it, when: {weather: rain}}]}
  tables:
    turret: [done, done, maybe, nothing, nothing, nothing]
    crew: [nothing, nothing, nothing, nothing, nothing, done]
  modifiers: [{name: keen, roll: shot, add: 1}, {name: damp, roll: damage, add: -3}]
""")
    odds = shot_odds(state, take_aim(state, *state.units))
    # Gunnery 4 + 1 against far 3 loses 10 of 36. Damage is the die + 5 - 3, which tells on 3 to 6.
    assert odds.hit == Fraction(26, 36)
    assert odds.knockout == Fraction(26, 36) * Fraction(4, 6) * Fraction(3, 12)


def test_the_manuals_rules_have_no_faults():
    page = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text("utf-8")
    blocks = re.findall(r"(?s)```yaml\n(.*?)```", page)
    assert len(blocks) >= 2
    for campaign, match in zip(blocks[::2], blocks[1::2], strict=True):
        assert state_of(match, campaign).events


def test_rules_are_described_in_words():
    rules = state_of("""\
rules:
  modifiers:
    - {name: x, roll: difficulty, add: 2, when: {range: 3+, target: {ground: [woods, ruins], moving: no}}}
  actions: {dig: {words: [dig in], costs: shot, uses: 2, do: [{status: dug in, turns: 3}]}}
""").rules
    assert [entry.text for section in own_rules(rules) for entry in section.entries] == [
        'Write "dig in". In place of its shot, the unit is dug in for 3 turns. 2 times in a match.',
        "+2 to the difficulty of a shot if the target is in woods or ruins and is standing still "
        "and the range is 3 or more.",
    ]


def typed(text):
    state = state_of("")
    return bound_effects(written_effects(text), glossary_of(state, Catalogue(), ()), it=True, target=False)[0]


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        (
            "Hit e5, radius 1, with penetration 80mm, armor top",
            Effect(hit=("E5",), radius=1, penetration=80, armour="top"),
        ),
        ("hit: Abel and Misha, result: engine fire", Effect(hit=("Abel", "Misha"), result="engine fire")),
        ("status dug in on abel for 3 turns", Effect(status="dug in", unit=("Abel",), turns=3)),
        ("ground deep water at the bridge", Effect(ground="deep water", at=("E5",))),
        ("move to E6 facing north east.", Effect(move=("it",), to="E6", facing="NE")),
        ("mend tracks", Effect(mend=("it",), part="tracks")),
        ("supply Abel rounds 2 APCR", Effect(supply=("Abel",), rounds={"APCR": 2})),
        ("remove Misha wreck", Effect(remove=("Misha",), wreck=True)),
        ("say Well; well: {unit}, well.", Effect(say="Well; well: {unit}, well.")),
        ("{points: 2, team: red}", Effect(points=2, team="Red")),
    ],
)
def test_an_effect_as_it_is_typed(text, effect):
    assert typed(text) == (effect,)


@pytest.mark.parametrize("verb", EXAMPLES)
def test_each_example_of_a_typed_effect_reads(verb):
    assert typed(EXAMPLES[verb].replace("Pear", "Red"))[0].verbs == [verb]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hitt Abel", 'Did you mean "hit"?'),
        ("hit Abel", "needs a strength"),
        ("move Abel to", "needs something"),
    ],
)
def test_a_typed_effect_that_cannot_be_read_says_why(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        typed(text)


def test_new_chooses_a_preset_and_says_how_they_differ(tmp_path):
    told = run("new", tmp_path / "club", "--preset", "sport").stderr
    assert [line for line in told.splitlines() if "sport" in line and "classic" in line]
    assert "pop smoke" in run("guide", "-C", tmp_path / "club").stdout
    assert "pop smoke" in run("preset", "sport").stdout


def test_modifiers_that_would_slow_every_shot_are_refused():
    many = "".join(
        f"    - {{name: m{n}, roll: shot, add: 1, when: {{unit: {{seen: no}}}}}}\n" for n in range(21)
    )
    assert "over the limit of 400" in opening(f"rules:\n  modifiers:\n{many}")[1][0].message


def test_a_trait_that_one_match_turns_off_is_no_fault():
    teams = """teams:
  Red: {player: r, units: {Abel: {vehicle: Maus, traits: lead foot}}}
  Blue: {player: b, units: {Misha: Maus}}
"""
    assert state_of("rules: {preset: classic}\n", f"rules: {{preset: sport}}\n{teams}").units[0].traits


@pytest.mark.parametrize(
    ("tasks", "to", "objection"),
    [
        (["rest", "sing"], None, None),
        (["rest"], "E7", "either move or"),
        (["rest", "nap"], None, "each takes its move"),
        (["boast"], None, "once in a match"),
    ],
)
def test_actions_that_cannot_be_taken_are_objected_to(tasks, to, objection):
    state = state_of("""\
rules:
  actions:
    rest: {costs: move, do: []}
    nap: {costs: both, do: []}
    sing: {costs: shot, do: []}
    boast: {uses: 1, do: []}
""")
    state.units[0].used = {"boast": 1}
    order = Order("Abel", to=to, tasks=tuple(Task(f"action: {name}") for name in tasks))
    found = hooks_for(state.rules).objection(state, state.units[0], order)
    assert objection in found if objection else found is None
