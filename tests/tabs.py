"""A tab of a real browser on the built site, worked with real key and mouse events."""

import base64
import io
import json
import time

from PIL import Image

SIZE = (480, 270)
PLAYER = "app.run.game.players[0]"
PATIENCE = 240.0  # Seconds. Only a hang takes so long.
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


class Tab:
    def __init__(self, context, site):
        self.page, self.site = context.new_page(), site
        self.complaints, self.requests = [], []
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("console", lambda said: said.type == "error" and self.complaints.append(said.text))
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on("dialog", lambda dialog: dialog.accept())
        context.on("request", lambda request: self.requests.append(request.url))

    def open(self, query=""):
        """Returns "running" or "failed"."""
        self.page.goto(self.site + query)
        self.page.wait_for_function("document.body.dataset.state != 'loading'", polling=200)
        return self.page.evaluate("document.body.dataset.state")

    def run(self, code):
        """Python in the page, with the game as `app`."""
        prelude = "import base64, json\nfrom kickback.app.hosts.web_loop import current\napp = current()\n"
        return self.page.evaluate("code => pyodide.runPython(code)", prelude + code)

    def value(self, expression):
        return json.loads(self.run(f"json.dumps({expression})"))

    def read(self, path):
        return base64.b64decode(self.run(f"base64.b64encode(open({path!r}, 'rb').read()).decode()"))

    def write(self, path, data):
        self.run(f"open({path!r}, 'wb').write(base64.b64decode({base64.b64encode(data)!r}))")

    def drop(self, name, data):
        self.page.evaluate(DROP, [name, list(data)])

    def frames(self, count=2):
        """The game's own, which need not come at every refresh of the page."""
        for _ in range(count):
            self.until(f"app.now > {self.value('app.now')}")

    def until(self, expression):
        deadline = time.monotonic() + PATIENCE
        while not self.value(f"bool({expression})"):
            assert time.monotonic() < deadline, (expression, self.complaints)
            assert self.value("app.running"), (expression, self.page.text_content("#message"))
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def until_told(self, words):
        """By the last notice, whose time on the screen a slow machine may have used up."""
        self.until(f"{words!r} in app.notices.last")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.frames(1)

    def select(self, label):
        labels = "[item.label for item in app.menu.page().items]"
        self.until(f"app.menu.depth and not app.loader.is_busy() and {label!r} in {labels}")
        rows = self.value(f"{labels}.index({label!r}) - app.menu.selected")
        for _ in range(abs(rows)):
            self.page.keyboard.press("ArrowDown" if rows > 0 else "ArrowUp")
        self.until(f"app.menu.page().items[app.menu.selected].label == {label!r}")

    def choose(self, *labels):
        for label in labels:
            self.select(label)
            self.press("Enter")

    def take_mouse(self):
        """By a click, where the browser wants one."""
        self.until("app.is_playing()")
        if self.value("app.awaits_mouse"):
            self.page.mouse.click(SIZE[0] // 2, SIZE[1] // 2)
        self.until("not app.awaits_mouse and app.world.tick > 0")

    def picture(self):
        return Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
