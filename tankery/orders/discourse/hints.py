"""Whether words that the grammar could not read seem to give a part of an order that the post lacks."""

from collections.abc import Sequence
from functools import cached_property
from types import UnionType

from tankery.orders.acts import Doubt, Fire, Load, Part, Said, mentions, part_of
from tankery.orders.discourse.addressing import Left
from tankery.orders.discourse.part import (
    FACING,
    MOVING,
    OURS,
    SHOOTING,
    TALK,
    VERBS,
    WORKING,
    deed_of,
    is_definite,
    kinds,
)
from tankery.orders.grammar import tree
from tankery.orders.grammar.parser import islands, parse_loosely
from tankery.orders.text.scene import Speaker

SLANG = ("m8", "b4", "l8", "w8", "h8", "k8", "n1", "g2")  # that is spelt like a tile
_SHORT = 7  # words that matter; a stunt or a story takes more
_WAYS = kinds("COMPASS FORWARD BACK LEFT RIGHT GARBLED_WAY")
_GROUND = kinds("PLACE TERRAIN VAGUELY ROUGHLY BESIDE TO TOWARD cover by") | _WAYS
_GUNNERY = kinds("FIRE HOLD_FIRE FIRE_AT_WILL SHOT GUN")
_CHOOSING = kinds("pick choose prefer rather")
_AIMING = kinds("SHOT GUN ROUND") | _CHOOSING
_PARTS: tuple[tuple[type | UnionType, Part], ...] = (
    (tree.Drive | tree.Duel, "move"),
    (tree.Stay, "any"),
    (tree.Shoot | tree.HoldFire, "fire"),
    (tree.Facing | tree.Turning, "facing"),
    (tree.Special | tree.Job, "task"),
)
_ENOUGH = 0.5  # of a stretch's words; less is a story that happens to hold an order's words
_HELPING = OURS | kinds("WILL INTEND IS SHOULD CAN IT NOT to where who which")
_LEADS_ON = kinds("SOMEONE PLAYER to that when if PAST MUSE WILL SHOULD CAN I YOU IT THEY DESCRIBE HAS had")


class Given:
    """What a post's orders hold."""

    def __init__(self, speaker: Speaker, said: Sequence[Said], bold: bool) -> None:
        firm = [one for one in said if not (isinstance(one.act, Doubt) and one.act.faint)]
        self.bold = bold
        self.units = tuple(dict.fromkeys(unit for one in firm for unit in one.units))
        self.sentences = {one.sentence for one in firm}
        self.last = max(self.sentences, default=-1)
        self.parts = {(unit, "any") for unit in self.units} | {
            (unit, part_of(one.act))
            for one in firm
            if not isinstance(one.act, Load) and one.act != Fire(None)
            for unit in one.units
        }
        self.things = {name for one in firm for name in mentions(one.act)}
        self.things |= {one.act.ammo or "" for one in firm if isinstance(one.act, Load)}
        self.things |= {unit.at for unit in speaker.scene.units.values()}


class Hints:
    """Of one stretch of words. `units` are those that it would be an order for."""

    def __init__(self, left: Left, given: Given) -> None:
        self._left, self._given, self._part = left, given, left.part
        self._kinds, self._places = left.part.kinds, left.part.places
        self._things = [token.thing for token in left.part.tokens]
        subject = next((thing for thing in self._things if thing.kind in ("OWN", "CREW")), None)
        named = subject is not None and any(here & {"OWN", "CREW"} for here in self._places[:3])
        self.units = subject.units if subject and named else left.to.units
        self.certain = len(self.units) == 1 or (left.to.certain and not named)
        self._beside = left.number in given.sentences
        self._short = len(self._places) <= _SHORT
        self._commands = left.part.mood == "command"
        self._ours = bool(self._places and "OWN" in self._places[0])

    def lacking(self) -> Part | None:
        part, given = self._part, self._given
        if (
            "NOT" in part.place(0)
            and self._beside
            and self._kinds & _GUNNERY
            and self.lacks("fire")
            and "ENEMY" not in self._kinds
        ):
            return "fire"
        if (
            self._given.units
            and self.lacks("fire")
            and "ENEMY" in part.place(0)
            and "IS" in part.place(1)
            and "MY" in self._kinds
        ):
            return "fire"  # "Misha is our business today"
        if (
            part.mood in ("aside", "past", "others")
            and self.lacks("any")
            and not given.bold
            and self._ends_in_an_order()
        ):
            return "any"
        excused = part.mood in TALK and not (
            part.mood == "others" and self._beside and self._is_about_an_enemy()
        )
        outranked = (given.bold and not (part.bold or self._beside)) or (part.is_spoken and given.units)
        if excused or outranked or self._is_a_report() or part.mood == "condition" or not self._places:
            return None
        if self._beside and (
            self._kinds >= {"EXCEPT", "OWN"} or (self._ours and len(self._places) == 1 and self.lacks("any"))
        ):
            return "any"
        if self._names_a_tile():
            return "move"
        if "IMPOSSIBLE" in self._kinds:
            return None
        tests: dict[Part, bool] = {"fire": self._fires(), "move": self._moves(), "facing": self._faces()}
        tests["task"] = (
            self._commands
            and self._short
            and bool(self._verb & WORKING)
            and self.lacks("task")
            and "IT" not in self._kinds
        )
        tests["any"] = self._is_a_command()
        return next((part for part, seems in tests.items() if seems), None) or self._hidden_order()

    def _hidden_order(self) -> Part | None:
        """A whole clause among the other words, for a part that the unit lacks."""
        part = self._part
        if (
            part.mood in TALK
            or self._kinds.isdisjoint(VERBS - {"DO"} | {"TILE", "PLACE"})
            or len(self._places) > 4 * _SHORT
        ):
            return None
        found = [
            *parse_loosely(part.sentence, part.piece),
            *islands(part.sentence, part.piece.first, part.piece.end),
        ]
        for piece in found:
            deed, share = deed_of(piece.node), (piece.end - piece.first) / (part.piece.end - part.piece.first)
            what = next((what for these, what in _PARTS if isinstance(deed, these)), None)
            whole = deed is not None and (
                is_definite(deed) or (isinstance(piece.node, tree.Order) and bool(piece.node.who))
            )
            if what and whole and self.lacks(what) and share >= _ENOUGH and (self._commands or self._beside):
                return what
        return None

    def lacks(self, part: Part) -> bool:
        given = [(unit, part) in self._given.parts for unit in self.units]
        return not (all(given) if self.certain else any(given))

    def _has_new(self, *these: str) -> bool:
        """Whether it has a thing of these kinds that no order holds."""
        return any(
            thing.kind in these
            and thing.text.lower() not in SLANG
            and f" a {thing.text}" not in f" {self._part.text}"
            and self._given.things.isdisjoint([*thing.tiles, *thing.units, thing.value or thing.text])
            for thing in self._things
        )

    @cached_property
    def _verb(self) -> frozenset[str]:
        """What follows the subject and its helpers."""
        after = (here for here in self._places[:5] if not here & _HELPING or here & (VERBS - {"DO"}))
        return next(after, frozenset())

    def _is_a_report(self) -> bool:
        """ "Abel is at F11 facing north"."""
        return self._ours and "IS" in self._part.place(1) and "AT" in self._part.place(2)

    def _is_about_an_enemy(self) -> bool:
        return self._short and self._kinds.isdisjoint(["PLAYER", "YOU", "SOMEONE", "FRIEND", "DESCRIBE"])

    def _names_a_tile(self) -> bool:
        meant = self._commands or self._given.units or self._ours or self._part.bold
        if not (meant and self._has_new("TILE", "GARBLED")) or "NOT" in self._places[0]:
            return False
        return self.lacks("move") or self._short or bool(self._kinds & MOVING)

    def _moves(self) -> bool:
        these, lacks = self._kinds, self.lacks("move")
        counted = these & (_WAYS | kinds("TILES TO")) or (
            (self._part.bold or self._beside) and len(self._places) < 3 and "UNKNOWN_VERB" in self._places[0]
        )
        if (
            "NUMBER" in these
            and counted
            and "NOT" not in these
            and (self._commands or self._ours or self._short)
        ):
            return lacks or len(self._places) < 5
        if "OR" in self._part.joints and self._beside and these & _GROUND:
            return True
        if not lacks or not (self._short or self.lacks("any")):
            return False
        if self._ours and these & kinds("BESIDE TO") and self._part.place(1).isdisjoint(["IS", "HAS"]):
            return True
        somewhere = self._verb & (MOVING | kinds("DO HOLD")) and these & _GROUND
        return self._commands and bool(somewhere or (self._beside and self._verb & (MOVING | {"take"})))

    def _fires(self) -> bool:
        these, lacks = self._kinds, self.lacks("fire")
        wants = self._commands or self._ours or bool(these & kinds("I MY want"))
        if (
            self._has_new("ENEMY", "VEHICLE") or (lacks and self._ours and "ENEMY" in these)
        ) and not these & kinds("WATCH AVOID"):
            if these & (SHOOTING | _AIMING) and (lacks or (wants and (self._short or these & _CHOOSING))):
                return True
            if (
                self._short
                and (self._beside or wants)
                and "NOT" not in these
                and (lacks or "BUT" in self._part.joints)
            ):
                return True
        if lacks and self._ours and self._beside and "AT" in these and "ENEMY" in these:
            return True
        if self._has_new("ROUND") and self._short and self._given.units and "NOT" not in these:
            return True
        if self._beside and len(self._places) == 1 and "NAME" in these:
            return "PAUSE" in self._part.joints and self._left.after_shot  # the third of a list of targets
        if not (these & _GUNNERY and lacks):
            return False
        forbids = bool(these & kinds("NOT NONE HOLD_FIRE") and self._given.units)
        barked = self._commands and "FIRE" in self._places[0] and self._part.order > 0
        return forbids or barked or (self._short and (self._beside or (self._commands and self._ours)))

    def _faces(self) -> bool:
        if not self._short or self._kinds.isdisjoint(_WAYS):
            meant = (
                self._commands and self._given.units and "MOVE" not in self._kinds and len(self._places) < 6
            )
            return bool(
                meant
                and self._verb & kinds("FACE TURN")
                and self.lacks("facing")
                and "IT" in self._part.place(0)
            )
        turns = bool(self._kinds & FACING) and (self._commands or self._ours)
        return turns or (
            self._beside and self.lacks("facing") and ("COMPASS" in self._kinds or len(self._places) < 4)
        )

    def _is_a_command(self) -> bool:
        """To a unit that has no other order, so that passing it over would leave the unit idle."""
        places, to = self._places, self._left.to
        if not self.lacks("any") or len(places) < (2 if self._ours or not to.label else 1):
            return False
        if "LIFE" in self._kinds and not self._ours:
            return False
        if "DELEGATE" in self._kinds:
            return True
        is_statement = self._kinds & kinds("IS HAS DESCRIBE SAY") and not self._verb & VERBS
        if self._ours and "IS" in places[1] and not self._verb & (VERBS - FACING):
            return False
        if self._ours or (to.label and to.named):
            return not is_statement and len(places) <= 2 * _SHORT
        commands = self._commands and bool(self._verb & (VERBS - {"DO", "WATCH"}))
        return commands and (
            self._part.bold or (bool(self._kinds & (_GROUND | kinds("ENEMY VEHICLE ANYONE"))) and self._short)
        )

    def _ends_in_an_order(self) -> bool:
        """Chatter may run into an order with no stop: "sorry was asleep j9 shoot misha"."""
        part = self._part
        if self._kinds.isdisjoint(["TILE", "ENEMY"]) or len(self._places) > 4 * _SHORT:
            return False
        last = [None, *islands(part.sentence, part.piece.first, part.piece.end)][-1]
        if (
            last is None
            or (last.first, last.end) <= (part.piece.first, part.piece.end)
            or last.end < part.piece.end
            or not isinstance(node := last.node, tree.Order)
        ):
            return False
        before = {
            token.thing.kind
            for token in part.tokens
            if token.end == last.first or (token.first == last.first and token.thing.kind == "to")
        }
        shoots = any(
            isinstance(deed, tree.Shoot) and deed.verb and deed.verb.form == "base" for deed in node.parts
        )
        commands = shoots or any(
            who.group == "i" or any(thing.kind == "OWN" for thing in who.named) for who in node.who
        )
        return commands and all(map(is_definite, node.parts)) and _LEADS_ON.isdisjoint(before)
