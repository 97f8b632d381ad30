"""What exists only in a browser, and so has no types."""

from importlib import import_module
from typing import Any

page: Any = import_module("kickback_page")  # See `web/page.js`.
later: Any = import_module("kickback_later")  # See `web/later.js`.
to_js = import_module("pyodide.ffi").to_js
