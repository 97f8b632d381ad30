"""What is wrong with a map, always by line."""

from kickback.formats.errors import InputError


class Notes:
    def __init__(self, file: str) -> None:
        self._file = file
        self._warnings: dict[tuple[int, str], None] = {}

    def warn(self, line: int, cause: str) -> None:
        self._warnings[line, cause] = None

    def refusal(self, line: int, cause: str) -> InputError:
        return InputError(self._worded(line, cause))

    def limit(self, line: int, count: int, most: int, things: str) -> None:
        if count > most:
            raise self.refusal(line, f"past the limit of {most:,} {things}")

    def warnings(self) -> tuple[str, ...]:
        return tuple(self._worded(line, cause) for line, cause in sorted(self._warnings))

    def _worded(self, line: int, cause: str) -> str:
        return f"{self._file}: line {line}: {cause}"
