"""Opening a match: turn 0, which copies the rules, the map and the units into the state."""

from pathlib import Path

from msgspec.structs import replace

from tankery.campaign.load import load_campaign
from tankery.campaign.naming import check_title
from tankery.campaign.opening import read_opening
from tankery.campaign.own.clashes import clashing_words
from tankery.operations.choose import choose_unstarted
from tankery.operations.clock import When, deadline_after, moment, now, warn_if_past
from tankery.operations.play.publish import Played, publish, web_address
from tankery.operations.play.undo import refuse_if_edited
from tankery.records.problems import InputError, fault
from tankery.records.turn import DiceProof, Record
from tankery.rules.dice import SCHEME, commitment
from tankery.rules.turn import RULES_VERSION
from tankery.seasons.crews import field_crews
from tankery.store.commit import withdraw_turn
from tankery.store.current import STATE, read_current
from tankery.store.disk import locked
from tankery.store.matches import MatchFolder, Withdrawal, refuse_if_copied
from tankery.store.secrets import new_secret


def start_match(
    root: Path,
    match: str | None = None,
    *,
    deadline: When | None = None,
    story: str | None = None,
    map_url: str | None = None,
    again: bool = False,
) -> Played:
    """`again` opens anew a match in which no turn has been played; the first opening is kept as undone."""
    campaign, map_url = load_campaign(root), web_address(map_url)
    folder, settings = choose_unstarted(root, match), campaign.settings
    _refuse_if_started(folder, again)
    check_title(campaign.document, campaign.file.name)
    campaign.document.raise_faults()
    state, found = read_opening(campaign, folder.name)
    if state is None:
        raise InputError(found)
    if clashes := clashing_words(campaign, state):
        raise InputError(clashes)
    state.events = tuple(
        replace(one, seal=new_secret().hex()[:32]) if one.secret else one for one in state.events
    )
    notes = field_crews(campaign, state)
    if deadline is not None:
        state.deadline = moment(deadline, settings)
    state.deadline = state.deadline or deadline_after(None, settings)
    with locked(root):
        _refuse_if_started(folder, again)
        tries = [folder.record(*place) for place in folder.undone(0)] + [
            folder.record(0) for _ in folder.turns()
        ]
        # An earlier opening has promised turn 1's secret already.
        secret = new_secret()
        promised = tries[0].dice.next_commitment if tries else commitment(secret)
        record = Record(
            rules_version=RULES_VERSION,
            turn=0,
            revision=len(tries) + 1,
            resolved=now(),
            notes=tuple(notes),
            story=story,
            map_url=map_url,
            dice=DiceProof(SCHEME, None, None, None, promised),
            state=state,
        )
        if folder.turns():
            publish(folder, record, None, settings, dry_run=True)  # a failing template must change nothing
            withdraw_turn(folder, tries[-1], Withdrawal(when=now()))
        problems = [*found, *notes, *warn_if_past(state.deadline, settings)]
        return publish(folder, record, None, settings, problems, None if tries else secret)


def _refuse_if_started(folder: MatchFolder, again: bool) -> None:
    last = folder.last_turn()
    for place in [(0, None)] if last is not None else folder.undone():
        refuse_if_copied(folder, folder.record(*place))
    if last is None:
        if folder.path(STATE).exists() and not folder.undone(0):
            raise fault(
                "This match has a state file but no turns. Put its turns folder back from a backup, "
                "or delete this file to start from nothing.",
                folder.file(STATE),
            )
    elif last > 0:
        raise InputError(f'The match "{folder.name}" has started already, and stands at turn {last}.')
    elif not again:
        raise InputError(
            f'The match "{folder.name}" has started already. `tankery report` shows its opening, '
            "and `tankery start --again` opens it anew from match.yaml."
        )
    else:
        refuse_if_edited(read_current(folder))
