"""Chromium on the same real server as a desktop client."""

from servers import running_server
from tabs import SIZE, Tab


def test_a_link_joins_the_server_that_a_desktop_client_is_on(chromium, site):
    context = chromium.new_context(viewport={"width": SIZE[0], "height": SIZE[1]})
    with context, running_server("deathmatch") as server:
        desktop = server.bot("idle", "--name", "Desk")
        tab = Tab(context, site)
        assert tab.open(f"?join={server.address}") == "running", tab.complaints
        tab.until("app.online and app.online.client.clock.is_running and len(app.online.names) == 2")
        tab.run("app.draw = lambda: None  # Software drawing would leave it a few frames a second.")
        assert sorted(tab.value("list(app.names.values())")) == ["Desk", "Player"]
        tab.take_mouse()
        tab.until(f"app.online.client.snapshots > {tab.value('app.online.client.snapshots') + 60}")

        tab.run("start = app.player.pawn.body.position")
        tab.page.keyboard.down("w")
        tab.until("app.player.pawn.body.position.distance(start) > 3")
        tab.until(f"app.world.tick > {tab.value('app.online.client.clock.tick') + 120}")
        tab.page.keyboard.up("w")
        assert tab.value("app.player.pawn.body.position.distance(start)") > 2  # The server let it stand.
        assert tab.value("[each.present for each in app.world.players]") == [True, True]

        tab.press("Enter")
        tab.until("app.menu.is_typing()")
        tab.frames()  # The page is asked for text in the frame after that.
        tab.page.keyboard.type("hello <desk>")
        tab.until("app.menu.page().shown.text == 'hello <desk>'")
        tab.press("Enter")
        tab.until("any(line.name == 'Player' for line in app.online.chat)")
        assert server.wait_for("hello").endswith("Player: hello <desk>")

        server.process.terminate()
        tab.until("app.menu.depth and app.menu.page().title == 'Disconnected'")
        assert tab.value("app.menu.page().panels[0].text") == "The host has stopped the server."
        assert "stopped the server" in desktop.communicate()[1]
        assert not tab.complaints
