"""The reference posts, where they are beside the checkout."""

import json

import msgspec

from tankery.campaign.load import load_campaign
from tankery.campaign.opening import opening_state
from tankery.forums.inputs import Input
from tankery.forums.read import read_thread
from tankery.orders.read import read_orders
from tests.orders.table import questions


def effect(order, label, tile):
    """Staying on its own tile, firing at will and the default round are the same as saying nothing."""
    parts = {
        part: order.get(part) for part in ("to", "targets", "ammo", "circle", *({"face"} & label.keys()))
    }
    usual = (None, tile, ["*"], "AP")
    return {part: value for part, value in parts.items() if value not in usual}


def test_no_sample_post_is_misread_and_few_are_asked_about(shared):
    campaign = load_campaign(shared / "samples" / "village")
    state = opening_state(campaign, "opener")
    lines = (shared / "samples" / "order-posts.jsonl").read_text("utf-8").splitlines()
    needless = []
    for case in map(json.loads, lines):
        message = Input("post.txt", case["text"].encode(), None)
        posts = read_thread([message], campaign.settings.forum, author=case["author"]).posts
        read = read_orders(state, posts, campaign.settings)
        if questions(read):
            needless += [] if case.get("ask") else [case["id"]]
            continue
        assert not case.get("ask"), case
        posted = {
            o.unit: msgspec.json.decode(msgspec.json.encode(o)) for o in read.orders if o.origin == "posted"
        }
        assert bool(posted) == bool(case["expect"]), case
        for unit in state.units:
            label = case["expect"].get(unit.name, {})
            assert effect(posted.get(unit.name, {}), label, unit.at) == effect(label, label, unit.at), case
    assert len(needless) <= 0.03 * len(lines), needless
