"""The dice of a turn: new, kept from a withdrawn try, or for a rehearsal."""

from tankery.operations.play.orders import OrderSheet
from tankery.records.base import Fixed
from tankery.records.problems import InputError
from tankery.records.turn import REHEARSAL, DiceProof
from tankery.rules.dice import SCHEME, Dice, KeyedDice, SeededDice, commitment
from tankery.store.salt import posts_digest, salt_of, salted
from tankery.store.secrets import new_secret


class TurnDice(Fixed, frozen=True):
    dice: Dice
    proof: DiceProof  # as yet without rolls
    next_secret: bytes | None = None  # to be kept before the turn is


def real_dice(sheet: OrderSheet, public_value: str | None) -> TurnDice:
    turn = sheet.turn
    secret = turn.secret()
    if public_value is not None:
        public_value = " ".join(public_value.split())
        if not public_value:
            raise InputError("The public value for --salt is empty.")
    if turn.played:
        kept = turn.played.dice
        if public_value not in (None, kept.public_value):
            raise InputError(
                f"The dice of turn {turn.number} were fixed when it was first played, and a correction is no "
                "re-roll. Leave out --salt."
            )
        return TurnDice(KeyedDice(secret, kept.salt or ""), kept)
    in_salt, next_secret = salted(sheet.chosen.posts, sheet.orders), new_secret()
    salt = salt_of(posts_digest(in_salt), public_value)
    proof = DiceProof(
        SCHEME, turn.commitment, secret.hex(), salt, commitment(next_secret), (), public_value, in_salt
    )
    return TurnDice(KeyedDice(secret, salt), proof, next_secret)


def rehearsal_dice(seed: str | None) -> TurnDice:
    """The secret is not even read, so a rehearsal tells the GM nothing of the real rolls."""
    return TurnDice(
        SeededDice(new_secret().hex() if seed is None else seed), DiceProof(REHEARSAL, None, None, None, "")
    )
