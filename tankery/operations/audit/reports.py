"""Checking the dice of reports copied from the forum, as a player without the campaign can."""

import json
import re

import msgspec

from tankery.operations.audit.findings import Audit, check_rolls
from tankery.records.base import Changing
from tankery.records.turn import Record, Roll
from tankery.store.salt import Salted, posts_digest, salt_of
from tankery.store.secrets import matching

# No line structure is assumed but for the public value: browsers join and indent lines as they copy.
_ITEM = re.compile(
    r"Dice of (?P<match>[^\n]{1,100}?) turn (?P<turn>[0-9]{1,3})\b"
    r"|(?P<end>End of dice)"
    r"|(?P<label>Next commitment|Commitment|Secret|Salt|Posts digest): *(?P<hex>\w{32,200})"
    r"|(?P<posts>The salt comes from these posts \(id, author, text\):)[^\"]{0,200}?(?=\[\[\")"
    r"|Public value: (?P<value>[^\n]*)"
    r"|(?<![^\s\]])(?P<key>[^\s\[\]/]{1,200}/[^\s\[\]]{1,400})"
    r" +d(?P<sides>[1-9][0-9]{0,5}) = (?P<roll>[0-9]{1,9})"
)
_FIXED = ("Commitment", "Secret", "Salt", "Next commitment")


class _Proof(Changing):
    values: dict[str, str] = {}
    rolls: dict[tuple[str, int], Roll] = {}
    whole: bool = False
    posts: Salted | None = None  # of the salt, if the report lists them in one piece


def verify_pasted(text: str, audit: Audit | None = None) -> Audit:
    """Check every turn whose secret is in the text against the commitment in the report before it."""
    audit = audit or Audit()
    proofs = _read(text, audit)
    chained = [_check(proofs, match, turn, audit) for match, turn in sorted(proofs)]
    if not proofs:
        audit.fault(
            "There is no dice proof in this text, outside quotes. "
            'Open the folded part that begins "Dice of", and copy again.'
        )
    elif not any("Secret" in proof.values for proof in proofs.values()):
        audit.fault(
            "These reports reveal no secret yet. Under fog, the dice are revealed when the match ends."
        )
    elif not any(chained):
        audit.fault(
            "The commitment cannot be checked from this alone. Paste the report of the turn before too."
        )
    return audit


def misprinted(text: str, record: Record) -> list[str]:
    """What a report's dice proof says that its record does not."""
    proof, dice = _read(text, Audit()).get((record.state.match, record.turn), _Proof()), record.dice
    recorded = dict(zip(_FIXED, (dice.commitment, dice.secret, dice.salt, dice.next_commitment), strict=True))
    rolled = {(roll.key, roll.sides, roll.value) for roll in dice.rolls}
    return [
        *(
            f"the {label.lower()}"
            for label, value in recorded.items()
            if proof.values.get(label, value) != value
        ),
        *(
            f"the roll {one.key}"
            for one in proof.rolls.values()
            if (one.key, one.sides, one.value) not in rolled
        ),
    ]


def turns_in(text: str) -> list[tuple[str, int]]:
    """The match and turn of each proof that begins in a text."""
    return list(_read(text, Audit()))


def _read(text: str, audit: Audit) -> dict[tuple[str, int], _Proof]:
    """A turn that appears twice, quoted or corrected, must have the same dice both times."""
    proofs: dict[tuple[str, int], _Proof] = {}
    proof, ended, where = _Proof(), _Proof(), ""
    text = text.replace("\r", "\n").replace("\xa0", " ")
    for item in _ITEM.finditer(text):
        if item["turn"]:
            proof = proofs.setdefault((item["match"], int(item["turn"])), _Proof())
            where = f"Turn {int(item['turn'])}"
        elif item["end"]:  # what follows may quote a player
            proof.whole = True
            proof, ended, where = _Proof(), proof, ""
        elif item["posts"]:
            ended.posts, ended = _posts_at(text, item.end()), _Proof()
        elif item["key"]:
            roll = Roll(item["key"], int(item["sides"]), int(item["roll"]))
            proof.rolls[f"{roll.key} d{roll.sides}", roll.value] = roll
        elif item["label"]:
            label, value = item["label"], item["hex"].lower()
            if proof.values.setdefault(label, value) != value and where and label in _FIXED:
                audit.fault(f"{where} appears twice, and its {label.lower()} differs: the dice were changed.")
        else:
            proof.values["Public value"] = _unescaped(item["value"])
    return proofs


def _posts_at(text: str, start: int) -> Salted | None:
    try:
        listed: Salted = msgspec.convert(json.JSONDecoder().raw_decode(text, start)[0], Salted)
    except (ValueError, RecursionError):
        return None
    return listed


def _unescaped(value: str) -> str:
    value = value.removesuffix("[/code]").strip()
    try:
        return str(json.loads(f'"{value}"')) if "\\" in value else value
    except ValueError:
        return value


def _check(proofs: dict[tuple[str, int], _Proof], match: str, turn: int, audit: Audit) -> bool:
    """Whether the report before this turn was there to check it against."""
    proof, where = proofs[match, turn], f"Turn {turn}"
    if "Secret" not in proof.values:
        if proof.rolls:
            audit.fault(f"{where} lists rolls but no secret. Copy its dice proof whole.")
        return False
    if not proof.whole:
        audit.skip(f"{where}: its dice proof stops short, so later rolls were skipped. Copy every part.")
    promised = proofs.get((match, turn - 1), _Proof()).values.get("Next commitment")
    secret = matching(proof.values["Secret"], proof.values.get("Commitment"))
    salt = proof.values.get("Salt", "")
    if promised is None:
        audit.skip(
            f"{where}: the commitment was not checked, since the report of turn {turn - 1} is not here."
        )
    elif promised != proof.values.get("Commitment"):
        audit.fault(
            f"{where} does not use the secret that turn {turn - 1} committed to. "
            "If the GM replaced a lost secret, the report's rulings say so."
        )
    if "Public value" in proof.values and salt != salt_of(
        proof.values.get("Posts digest", ""), proof.values["Public value"]
    ):
        audit.fault(f"{where}: the salt does not follow from the posts digest and the public value.")
    # A turn with no order posts lists none.
    if salt_of(posts_digest(proof.posts or ()), proof.values.get("Public value")) != salt:
        if proof.posts is None:
            audit.skip(
                f"{where}: the salt was not checked, since its list of posts is not here in one piece."
            )
        else:
            audit.fault(f"{where}: the salt does not follow from the posts that the report lists.")
    if secret is None:
        audit.fault(f"{where}: the secret does not match the commitment.")
    else:
        check_rolls(audit, where, secret, salt, proof.rolls.values())
    audit.turns += 1
    return promised is not None
