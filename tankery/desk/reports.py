"""What the GM posts: a turn's reports and maps, and the reminder. Also taking a turn back."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, Response, render_template, request, url_for
from markupsafe import Markup

from tankery.campaign.load import load_campaign, load_settings
from tankery.desk.desk import desk, done, stamp_of, typed
from tankery.desk.preview import forum_post
from tankery.desk.sheet import as_seen
from tankery.desk.turns import sheet_of
from tankery.operations.choose import choose_match
from tankery.operations.league import season_posts
from tankery.operations.look.maps import draw_scene, find_scene, save_film
from tankery.operations.look.publishing import planner_page
from tankery.operations.look.show import shown_record, turn_report
from tankery.operations.play.open_turn import open_turn
from tankery.operations.play.orders import receipt
from tankery.operations.play.story import set_story
from tankery.operations.play.undo import undo_turn
from tankery.records.problems import InputError
from tankery.records.turn import Record
from tankery.render.report import render_reveal
from tankery.render.story import headline
from tankery.store import stored
from tankery.store.matches import MatchFolder
from tankery.store.tray import read_tray
from tankery.text.names import slug

pages = Blueprint("reports", __name__)


@dataclass(frozen=True)
class Part:
    """One post."""

    bbcode: str
    preview: Markup


@pages.get("/matches/<match>/turns/<int:turn>/")
def report(match: str, turn: int) -> str:
    root = desk().root
    folder = choose_match(root, match)
    record, _ = shown_record(folder, turn, None)
    state, last = record.state, folder.last()
    sides = [team.name for team in state.teams] if state.rules.fog and not state.result else []
    return render_template(
        "desk/report.html",
        match=folder.name,
        record=record,
        last=last,
        digest=folder.kept(turn).digest,
        edition=stored.digest(stored.encode(record)),  # which a story changes too
        headline=headline(record, root),
        parts=parts_of(turn_report(root, folder.name, turn, map_url=typed("map_url") or None)),
        private={side: parts_of(turn_report(root, folder.name, turn, side=side)) for side in sides},
        closing=_closing_posts(folder, record) if state.result else {},
    )


@pages.get("/matches/<match>/map.png", defaults={"turn": None})
@pages.get("/matches/<match>/turns/<int:turn>/map.png")
def picture(match: str, turn: int | None) -> Response:
    side = request.args.get("side")
    scene = find_scene(desk().root, match, turn, side=side)
    name = f"{slug(scene.view.match)}-{scene.view.turn:03}" + (f"-private-{slug(side)}" if side else "")
    response = Response(draw_scene(scene), mimetype="image/png")
    response.headers.set("Content-Disposition", "inline", filename=f"{name}.png")
    return response


@pages.get("/matches/<match>/film.gif")
def film(match: str) -> Response:
    turn = request.args.get("turn", None, int)
    with TemporaryDirectory() as folder:
        film = save_film(desk().root, Path(folder, "film.gif"), match, turn).read_bytes()
    return _download(film, slug(match) + (f"-{turn:03}" if turn else "") + ".gif", "image/gif")


@pages.get("/matches/<match>/planner")
def planner(match: str) -> Response:
    name, page = planner_page(desk().root, match, request.args.get("side"))
    return _download(page, name, "application/octet-stream")  # it has scripts, so it never opens here


def _download(data: bytes, name: str, kind: str) -> Response:
    response = Response(data, mimetype=kind)
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@pages.get("/matches/<match>/whole.png")
def whole_map(match: str) -> Response:
    return Response(draw_scene(find_scene(desk().root, match, everything=True)), mimetype="image/png")


@pages.get("/matches/<match>/reminder")
def reminder(match: str) -> str:
    turn = open_turn(desk().root, match)
    sheet = sheet_of(turn)
    sides = [team.name for team in turn.state.teams] if turn.state.rules.fog else []
    return render_template(
        "desk/reminder.html",
        match=turn.folder.name,
        turn=turn,
        edition=stamp_of(turn) + as_seen(sheet),
        parts=parts_of(receipt(sheet)),
        private={side: parts_of(receipt(sheet, side)) for side in sides},
    )


@pages.post("/matches/<match>/turns/<int:turn>/story")
def story(match: str, turn: int) -> Response:
    played = set_story(
        desk().root, typed("narration"), typed("headline"), match, turn, expect=typed("digest") or "none"
    )
    said = "The report has your words now. Its dice and outcome are the same."
    return done(url_for("reports.report", match=match, turn=turn), [said, *played.problems])


@pages.post("/matches/<match>/undo")
def undo(match: str) -> Response:
    if not typed("why"):
        raise InputError("Give a reason. The corrected report prints it.")
    # Without a digest the operation would take back whichever turn is last.
    undone = undo_turn(desk().root, match, why=typed("why"), expect=typed("digest") or "none")
    said = (
        f"Turn {undone.turn} is taken back. Correct what was wrong, then resolve it again with the same dice."
    )
    waiting = read_tray(choose_match(desk().root, match), undone.turn + 1).inputs
    kept = [f"What you had put here for turn {undone.turn + 1} is kept for when it opens again."] * bool(
        waiting
    )
    return done(url_for("turns.orders", match=undone.match), [said, *kept, *undone.notes])


def _closing_posts(folder: MatchFolder, last: Record) -> dict[str, list[Part]]:
    campaign, posts = load_campaign(folder.root), {}
    if last.state.rules.fog:
        records = list(map(folder.record, folder.turns()))
        posts["what the fog hid"] = render_reveal(records, campaign.settings, root=folder.root)
    summary = season_posts.summary_page(campaign, folder.name)
    posts["the summary"] = season_posts.posts(campaign, "summary", summary)
    return {title: parts_of(texts) for title, texts in posts.items()}


def parts_of(posts: Sequence[str]) -> list[Part]:
    forum = load_settings(desk().root).forum
    return [Part(post.rstrip(), forum_post(post, forum)) for post in posts]
