"""The planner as one page with everything inside it, to attach to a post or send to a side."""

import base64
from datetime import datetime
from pathlib import Path

from markupsafe import Markup
from msgspec import structs

from tankery.archive.board import board_of
from tankery.archive.planner import plans_of
from tankery.archive.press import Press
from tankery.campaign.bundled import bundled
from tankery.records.campaign import Settings
from tankery.records.state import View
from tankery.render.map.svg import ground_svg
from tankery.rules.fog import foggy


def planner_file(
    root: Path, settings: Settings, view: View, side: str | None, deadline: datetime | None
) -> bytes:
    def built_in(*names: str) -> Markup:
        return Markup(
            "".join((bundled("templates") / "archive/static" / name).read_text("utf-8") for name in names)
        )

    ground = base64.b64encode(ground_svg(view.map).encode()).decode()
    press, plans = Press(root, settings, {}), plans_of(view, side)
    press.page(
        "planner.html",
        "planner_file",
        match={"name": view.name, "foggy": foggy(view)},
        number=view.turn + 1,
        side=side,
        deadline=deadline,
        board=structs.replace(board_of(view), ground=f"data:image/svg+xml;base64,{ground}"),
        plans=plans,
        usable=bool(plans["units"]),
        styles=built_in("style.css", "archive.css"),
        helpers=built_in("site.js", "board.js"),
        script=built_in("planner.js"),
    )
    return press.files["planner.html"]
