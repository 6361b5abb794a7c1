import os
import re
import socket
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.desk.desks import MATCH, served


def sample_of(rule):
    """An address that fits it."""
    path = re.sub(r"<any\((\w+)[^>]*>", r"\1", rule.rule).replace("<match>", "quarry")
    return re.sub("<[^>]*>", "style.css" if rule.endpoint == "look" else "1", path)


def test_only_the_door_and_the_stylesheets_answer_without_the_token(game, gm):
    before, answered = game.snapshot(), []
    for rule in gm.app.url_map.iter_rules():
        method = "POST" if "POST" in rule.methods else "GET"
        path = sample_of(rule).replace(gm.desk.token, "guess").replace(gm.desk.archive_token, "guess")
        with gm.client.open(path, method=method) as response:
            answered += [rule.endpoint] * (response.status_code != 403)
            assert gm.desk.token not in response.text
            assert "Quarry" not in response.text
    assert sorted(answered) == ["door", "look"]
    assert game.snapshot() == before


@pytest.mark.parametrize("host", ["forum.example", "127.0.0.1.example:80", "localhost.example", ""])
def test_another_host_name_is_refused_even_with_the_token(gm, host):
    response = gm.get(MATCH, headers={"Host": host})
    assert response.status_code == 403
    assert "Robin" not in response.text


@pytest.mark.parametrize("origin", ["https://forum.example", "http://localhost:9", "null"])
def test_a_form_on_another_site_is_refused_even_with_the_token(game, gm, origin):
    gm.look()
    address, fields = f"/{gm.desk.token}/{MATCH}resolve", gm.hidden | {"force": "yes"}
    assert gm.client.post(address, data=fields, headers={"Origin": origin}).status_code == 403
    assert game.json("status")["turn"] == 0


def test_no_page_can_be_framed_cached_or_given_an_inline_script(gm):
    for response in (gm.get(MATCH), gm.get("nowhere"), gm.client.get("/guess/")):
        policy = response.headers["Content-Security-Policy"]
        assert "frame-ancestors 'none'" in policy
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
        assert response.headers["Cache-Control"] == "no-store"
        assert response.headers["Referrer-Policy"] == "no-referrer"


def test_the_archives_address_does_not_open_the_desk(gm):
    address = gm.get("archive").location
    assert gm.desk.token not in address
    with gm.client.get(address) as response:
        assert "Quarry League" in response.text
    assert gm.client.get(address.replace("index.html", f"{MATCH}orders.png")).status_code == 404
    assert gm.client.post(address.replace("index.html", f"{MATCH}resolve")).status_code == 403


def test_a_campaign_cannot_override_the_desks_pages(game, gm):
    (game.root / "templates" / "desk").mkdir(parents=True)
    (game.root / "templates" / "desk" / "front.html").write_text("mine", "utf-8")
    assert gm.texts("h1", "") == ["Quarry League"]


def test_a_port_in_use_is_named(game):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} " in game.run("desk", "--port", port, "--no-browser", code=1).stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows would open its own browser")
def test_the_desk_serves_when_there_is_no_browser_to_open(game, tmp_path):
    nothing = {"PATH": str(tmp_path), "BROWSER": "no-such-browser"}
    with served(game.root, env=os.environ | nothing) as address:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{24}/", address)
        with build_opener(ProxyHandler({})).open(address, timeout=60) as response:
            assert b"Quarry League" in response.read()
