from tankery.operations.folder.demo import play_demo
from tests.render import forums
from tests.render.turns import play


def test_things_happen_in_the_example_whatever_the_dice(tmp_path):
    played = play_demo(tmp_path / "demo")
    post, _ = played.report
    assert "race for the bridge" in forums.shown(post, "smf").replace("both want", "race for")
    assert {order.unit: order.to for order in played.record.orders} == {
        "Rook": "K7",
        "Wren": "G6",
        "Heron": "B10",
        "Magpie": "C10",
        "Walrus": "C2",
        "Limpet": None,
        "Herring": "G6",
        "Conger": None,
    }
    for seed in range(150):
        record = play(played.before, *played.record.orders, seed=seed)
        assert record.state.result is None
        assert any(getattr(event, "reason", "") == "race" for event in record.events)
        assert any(event.type == "damage" and event.result != "glance" for event in record.events)
