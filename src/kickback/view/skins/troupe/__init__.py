from typing import Any

TROUPE: dict[str, Any] = {}
