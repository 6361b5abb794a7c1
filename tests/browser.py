"""Real Chromium for tests of web pages. Import `chromium` and `tab` in a conftest to use them."""

import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
PHONE = {"width": 375, "height": 740}


@pytest.fixture(scope="module")
def chromium():
    playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
    program = next(filter(None, map(shutil.which, NAMES)), None)
    if program is None:
        pytest.skip("no Chromium on PATH")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@contextmanager
def watched(browser, **options):
    """A page that must log no error and ask nothing of another machine. Options are Playwright's."""
    context = browser.new_context(**options)
    page, faults = context.new_page(), []

    def requested(request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname not in ("127.0.0.1", "localhost"):
            faults.append(f"outside request: {request.url}")

    page.on("request", requested)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    try:
        yield page
    finally:
        context.close()
    assert faults == []


@pytest.fixture
def tab(chromium):
    with watched(chromium) as page:
        yield page
