"""The league's posts as pages to copy from, and its tables as files to save."""

from collections.abc import Iterable, Mapping
from typing import Any

from flask import Response, render_template

from tankery.campaign.load import Campaign
from tankery.desk.reports import parts_of
from tankery.operations.league import season_posts
from tankery.seasons.sheets import Sheet, as_csv
from tankery.text.names import slug


def as_post(campaign: Campaign, template: str, data: Mapping[str, Any], title: str, hint: str) -> str:
    parts = parts_of(season_posts.posts(campaign, template, data))
    return render_template("desk/post.html", title=title, hint=hint, parts=parts)


def as_download(sheets: Iterable[Sheet], heading: str, name: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename={slug(name)}.csv"}
    return Response(as_csv(sheets, heading), mimetype="text/csv", headers=headers)
