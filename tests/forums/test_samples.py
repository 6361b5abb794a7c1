"""One thread as three live forums served it."""

import json
import re
from datetime import datetime

import pytest

from tankery.forums.inputs import gather
from tankery.forums.read import read_thread
from tankery.records.campaign import Forum

FORUMS = ["smf-2.0", "smf-2.1", "phpbb-3.3"]


def letters(bbcode):
    """Without spaces, or the tags that a page does not give back as they were typed."""
    return re.sub(r"\s|\[/?(size|color)(=\w+)?\]", "", bbcode)


def read_sample(shared, forum, pattern):
    folder = shared / "samples" / "forum-pages" / forum
    truth = json.loads((folder / "truth.json").read_text("utf-8"))
    saved = datetime.fromisoformat(truth["saved_utc"])
    thread = read_thread(gather([folder / pattern]), Forum(timezone=truth["forum_time_zone"]), saved_at=saved)
    assert len(thread.posts) == len(truth["posts"])
    for post, true in zip(thread.posts, truth["posts"], strict=True):
        posted = datetime.fromisoformat(true["posted_utc"])
        assert post.author == true["author"]
        assert post.posted == posted or (not post.exact and post.posted == posted.replace(second=0))
        yield post, true, re.sub(r"(?s)\[quote.*\[/quote\]", "", true["bbcode"])


@pytest.mark.parametrize("forum", FORUMS)
@pytest.mark.parametrize(
    "pattern", ["page?.guest.html", "page?.member.html", "page?.member.dom.html", "*.html"]
)
def test_pages(shared, forum, pattern):
    for post, true, own in read_sample(shared, forum, pattern):
        assert (post.id, post.number) == (str(true["id"]), true["index"])
        assert post.edited == (true["edited_utc"] and datetime.fromisoformat(true["edited_utc"]))
        assert letters(post.text) == letters(own)


@pytest.mark.parametrize("forum", FORUMS)
@pytest.mark.parametrize("pattern", ["print*.guest.html", "print*.member.html"])
def test_print_views(shared, forum, pattern):
    for post, _, own in read_sample(shared, forum, pattern):
        assert letters(post.text) == letters(own)


@pytest.mark.parametrize("forum", FORUMS)
@pytest.mark.parametrize("pattern", ["page?.guest.txt", "page?.member.txt", "print*.member.txt"])
def test_copied_text_gives_all_but_a_closed_spoiler(shared, forum, pattern):
    tags = r"\s|\[/?(b|s|color|size|code|list|\*)(=\w+)?\]|\[spoiler.*spoiler\]"
    for post, _, own in read_sample(shared, forum, pattern):
        assert re.sub(tags, "", post.text) == re.sub(tags, "", own)
