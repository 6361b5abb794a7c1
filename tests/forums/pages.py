"""Small pages in each forum's markup, for tests."""

from datetime import UTC, datetime, timedelta
from html import escape
from typing import NamedTuple
from zoneinfo import ZoneInfo

from tankery.forums.inputs import Input
from tankery.forums.read import read_thread
from tankery.records.campaign import Forum

START = datetime(2027, 1, 18, 9, 0, tzinfo=UTC)  # a Monday
SMF_20_DATE = "%B %d, %Y, %I:%M:%S %p"
SMF_21_DATE = "%b %d, %Y, %I:%M %p"
PHPBB_DATE = "%a %b %d, %Y %I:%M %p"


class Reply(NamedTuple):
    number: int
    author: str
    html: str
    posted: datetime | str | None = None  # text is shown as it is; by default, an hour for each reply
    edited: datetime | str | None = None
    signature: str = ""

    @property
    def id(self):
        return 700 + self.number

    @property
    def when(self):
        return self.posted or START + timedelta(hours=self.number)


def shown(when, pattern, zone="UTC"):
    return when if isinstance(when, str) else when.astimezone(ZoneInfo(zone)).strftime(pattern)


def document(body, head="", attributes=""):
    head = f'<head><meta charset="utf-8">{head}</head>'
    return f"<!DOCTYPE html>\n<html {attributes}>{head}\n<body>{body}</body></html>"


def smf_20(*replies, zone="UTC", dates=SMF_20_DATE, clock=None, page=1, pages=1, topic=9):
    def post(reply):
        label = f"Reply #{reply.number} on:" if reply.number else " on:"
        edit = reply.edited and f"« <em>Last Edit: {shown(reply.edited, dates, zone)} by R2 D2</em> »"
        return f"""<div class="post_wrapper">
          <div class="poster"><h4> <a href="?action=profile;u=1">{escape(reply.author)}</a> </h4></div>
          <div class="postarea"><div class="keyinfo"><h5 id="subject_{reply.id}">Re: Turn 2.5</h5>
            <div class="smalltext">« <strong>{label}</strong> {shown(reply.when, dates, zone)} »</div></div>
            <div class="post"><div class="inner" id="msg_{reply.id}">{reply.html}</div></div></div>
          <div class="smalltext modified" id="modified_{reply.id}">{edit or ""}</div>
          <div class="signature">{reply.signature}</div></div>"""

    header = (
        f'<div class="user"><ul><li>Hello</li><li>{shown(clock, dates, zone)}</li></ul></div>'
        if clock
        else ""
    )
    links = f'<div class="pagelinks">[<strong>{page}</strong>] <a class="navPages">{pages}</a></div>'
    address = f'<link rel="canonical" href="https://tanks.example/index.php?topic={topic}.0">'
    return document(header + links + "".join(map(post, replies)), address)


def smf_21(*replies, zone="UTC", dates=SMF_21_DATE, clock=None):
    def post(reply):
        edit = (
            reply.edited
            and f"<span>Last Edit</span>: {shown(reply.edited, dates, zone)} by X Reason: 2 typos"
        )
        number = f'<span class="page_number">#{reply.number}</span>' if reply.number else ""
        return f"""<div id="msg{reply.id}"><div class="post_wrapper">
          <div class="poster"><h4><a href="?action=pm"></a> <a>{escape(reply.author)}</a></h4></div>
          <div class="keyinfo"><div id="subject_{reply.id}">Re: Turn 2.5</div>{number}
            <div class="postinfo"><a class="smalltext">{shown(reply.when, dates, zone)}</a>
            <span class="smalltext modified" id="modified_{reply.id}">{edit or ""}</span></div></div>
          <div class="post"><div class="inner" id="msg_{reply.id}">
            {reply.html}
          </div></div><div class="signature">{reply.signature}</div></div></div>"""

    header = (
        clock
        and f'<div class="user"><time datetime="{clock:%FT%TZ}">{shown(clock, dates, zone)}</time></div>'
    )
    return document((header or "") + "".join(map(post, replies)))


def smf_print(*replies, zone="UTC"):
    posts = "".join(
        f"""<dt class="postheader">Title: <strong>Re: Turn</strong><br>
        Post by: <strong>{reply.author}</strong> on <strong>{shown(reply.when, SMF_20_DATE, zone)}</strong>
        </dt><dd class="postbody">{reply.html}</dd>"""
        for reply in replies
    )
    return document(f'<dl id="posts">{posts}</dl>')


def phpbb(*replies, zone="UTC", dates=PHPBB_DATE, today=None):
    def post(reply):
        name = f'<a class="username-coloured">{escape(reply.author)}</a>'
        edit = reply.edited and (
            f'<div class="notice">Last edited by {name} on {shown(reply.edited, dates, zone)}, edited 2 times'
            " in total.<br><strong>Reason:</strong> <em>saw it at 10:15</em></div>"
        )
        text = shown(reply.when, "Today, %H:%M" if reply.when.date() == today else dates, zone)
        return f"""<div id="p{reply.id}" class="post bg1"><div class="postbody">
          <p class="author">by <strong>{name}</strong> »
            <time datetime="{reply.when.isoformat()}">{text}</time></p>
          <div class="content">{reply.html}</div>{edit or ""}
          <div class="signature">{reply.signature}</div></div></div>"""

    address = (
        f'<link rel="canonical" href="https://tanks.example/viewtopic.php?t=9&amp;start={replies[0].number}">'
    )
    return document("".join(map(post, replies)) + _phpbb_footer(zone), address)


def phpbb_print(*replies, zone="UTC", page=1, pages=1):
    posts = "".join(
        f"""<div class="post">
        <div class="date">Posted: <strong>{shown(reply.when, PHPBB_DATE, zone)}</strong></div>
        <div class="author">by <strong>{reply.author}</strong></div>
        <div class="content">{reply.html}</div></div>"""
        for reply in replies
    )
    numbers = f'<div class="page-number">Page <strong>{page}</strong> of <strong>{pages}</strong></div>'
    return document(numbers + posts + _phpbb_footer(zone))


def _phpbb_footer(zone):
    offset = START.astimezone(ZoneInfo(zone)).isoformat()[-6:]
    return f'<li>All times are <span title="{zone}">UTC{offset}</span></li>'


def xenforo(*replies, zone="UTC", epoch="data-time"):
    def time(when):
        moment = f'datetime="{shown(when, "%Y-%m-%dT%H:%M:%S%z", zone)}" {epoch}="{int(when.timestamp())}"'
        return f'<time class="u-dt" {moment}>Monday</time>'

    def post(reply):
        edit = reply.edited and f'<div class="message-lastEdit">Last edited: {time(reply.edited)}</div>'
        return f"""<article class="message message--post" data-author="{escape(reply.author)}"
          data-content="post-{reply.id}">
          <div class="message-cell--user">Joined {time(START - timedelta(400))}</div>
          <header class="message-attribution">
            <ul class="message-attribution-main"><li>{time(reply.when)}</li></ul>
            <ul class="message-attribution-opposite"><li><a>#{reply.number + 1:,}</a></li></ul></header>
          <div class="message-userContent">
            <article class="message-body"><div class="bbWrapper">{reply.html}</div>
            <div class="js-selectToQuoteEnd">&nbsp;</div></article></div>{edit or ""}
          <aside class="message-signature"><div class="bbWrapper">{reply.signature}</div></aside></article>"""

    address = '<link rel="canonical" href="https://tanks.example/threads/turn-2.9/">'
    return document("".join(map(post, replies)), address, 'id="XF" data-content-key="thread-9"')


def smf_quote(html):
    return (
        '<div class="quoteheader"><div class="topslice_quote"><a>Quote from: ada</a></div></div>'
        f'<blockquote class="bbc_standard_quote">{html}</blockquote><div class="quotefooter"></div>'
    )


def phpbb_quote(html):
    return f"<blockquote><div><cite><a>ada</a> wrote: <span>Mon</span></cite>{html}</div></blockquote>"


def xenforo_quote(html):
    return (
        '<blockquote class="bbCodeBlock bbCodeBlock--quote"><div class="bbCodeBlock-title">ada said:</div>'
        f'<div class="bbCodeBlock-content"><div class="bbCodeBlock-expandContent">{html}</div>'
        '<div class="bbCodeBlock-expandLink"><a>Click to expand...</a></div></div></blockquote>'
    )


FORUMS = {
    "smf-2.0": (smf_20, smf_quote),
    "smf-2.1": (smf_21, lambda html: f"<blockquote><cite>Quote from: ada</cite>{html}</blockquote>"),
    "phpbb": (phpbb, phpbb_quote),
    "xenforo": (xenforo, xenforo_quote),
}


def read(*files, timezone="UTC", day_first=None, modified=None, **options):
    """Each file is text, bytes, or a pair of name and either."""
    named = [file if isinstance(file, tuple) else (f"file{n}", file) for n, file in enumerate(files, 1)]
    inputs = [Input(name, data.encode() if isinstance(data, str) else data, modified) for name, data in named]
    return read_thread(inputs, Forum(timezone=timezone, day_first=day_first, gm=("Umpire",)), **options)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def kinds(result):
    return [problem.kind for problem in result.problems]
