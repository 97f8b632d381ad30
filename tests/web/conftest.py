import os
import runpy
import shutil
from pathlib import Path
from threading import Thread

import pytest
from needs import need
from tabs import SIZE, Tab

CHECKOUT = Path(__file__).parents[2]
FLAGS = [
    *("--disable-quic", "--no-first-run", "--disable-background-networking"),
    *(
        "--disable-component-update",
        "--disable-sync",
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
    ),
]
# Software WebGL is slow, and these would differ from the desktop's picture for no fault.
SETTINGS = r'quality = "low"\nambient_detail = "off"\nteaching_cards = false\nhud = "minimal"\n'


@pytest.fixture(scope="session")
def built():
    site = Path(os.environ.get("KICKBACK_SITE", CHECKOUT / "build" / "site"))
    need((site / "index.html").is_file(), "build the site first: python tools/build_web.py --out build/site")
    return site


@pytest.fixture(scope="session")
def site(built):
    """Its address. It is served from the folder above, as GitHub Pages serves a project under its name."""
    with runpy.run_path(str(CHECKOUT / "tools" / "serve_web.py"))["server_of"](built.parent) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{built.name}/"
        server.shutdown()


@pytest.fixture(scope="package")
def launch(site):
    """Starts Chromium, with any more flags."""
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    need(program, "install Chromium (Debian: apt install chromium)")
    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(executable_path=program, args=[*FLAGS, *flags])


@pytest.fixture(scope="package")
def chromium(launch):
    with launch() as browser:
        yield browser


@pytest.fixture
def visitor(chromium):
    """A browser profile that has never seen the site."""
    with chromium.new_context(viewport={"width": SIZE[0], "height": SIZE[1]}) as context:
        context.add_init_script(
            f"try {{ localStorage['kickback' + location.pathname + 'settings.toml'] ??= '{SETTINGS}' }} catch {{}}"
        )
        yield context


@pytest.fixture
def game(visitor, site):
    """A tab at the title."""
    tab = Tab(visitor, site)
    assert tab.open() == "running", tab.complaints
    return tab
