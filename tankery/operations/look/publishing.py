"""What is made for players to open in a browser: the archive, and the planner as one file."""

from pathlib import Path

from tankery.archive.planner_file import planner_file
from tankery.archive.proof import Finding
from tankery.archive.site import Built, build_archive
from tankery.campaign.load import load_settings
from tankery.operations.audit.records import verify_turn
from tankery.operations.folder.naming import check_out
from tankery.operations.look.show import team_named
from tankery.operations.play.open_turn import open_turn
from tankery.records.problems import InputError
from tankery.rules.fog import foggy, view_of
from tankery.store.disk import replace_file
from tankery.store.matches import MatchFolder
from tankery.text.names import slug


def write_archive(root: Path, out: Path, force: bool = False) -> Built:
    """A turn that fails its audit stops it. With `force` it is published, and its dice check fails."""
    return build_archive(root, out, _audit, force)


def _audit(folder: MatchFolder, turn: int) -> Finding:
    audit = verify_turn(folder, turn)
    return "faulty" if not audit.sound else "replayed" if audit.replayed else "not replayed"


def planner_page(root: Path, match: str | None = None, side: str | None = None) -> tuple[str, bytes]:
    """A name for the file, and the page. It holds what the last report showed, and no later edit."""
    turn = open_turn(root, match)
    state = turn.current.record.state
    side = team_named(state, side)
    if foggy(state) and side is None:
        raise InputError("Under fog each side has a planner of its own. Say whose with --side TEAM.")
    name = f"planner-{turn.number}{f'-{slug(side)}' if side else ''}.html"
    return name, planner_file(root, load_settings(root), view_of(state, side), side, turn.deadline)


def save_planner(
    root: Path, out: Path | None = None, match: str | None = None, side: str | None = None
) -> Path:
    name, page = planner_page(root, match, side)
    out = out or open_turn(root, match).folder.path(name)
    check_out(out, "planner", ".html")
    replace_file(out, page)
    return out
