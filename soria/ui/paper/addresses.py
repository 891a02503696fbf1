"""Where each printable is."""

PRINT = "#/print"
GUIDE = "#/teacher/guide"
CERTIFICATE = f"{PRINT}/certificate"


def kit_route(game: str) -> str:
    return f"{PRINT}/game/{game}"


def sheet_route(course: str, chapter_or_level: str | int) -> str:
    return f"{PRINT}/sheet/{course}/{chapter_or_level}"
