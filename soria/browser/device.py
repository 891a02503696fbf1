"""The real device, through the `page` object of `assets/scripts/page.js`."""

import json
import os
import time
import traceback
from collections.abc import Callable
from datetime import date
from typing import Any

from pyscript import window

from soria.core.events import Event, written
from soria.core.wire import Wire


class BrowserDevice:
    def __init__(self, page: Any) -> None:
        self._page = page
        # Looked up once, since taps use them often, and each lookup makes a proxy.
        self._read, self._catch_up_soon = page.storage.read, page.catchUpSoon
        self._put_off: list[Callable[[], None]] = []
        self.wire: Wire = page.links
        self.languages: list[str] = list(window.navigator.languages)
        self.site_url: str = window.location.href.partition("#")[0].partition("?")[0]

    def read(self, key: str) -> str | None:
        text = self._read(key)
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str) -> bool:
        return bool(self._page.storage.write(key, text))

    def remove(self, key: str) -> None:
        self._page.storage.remove(key)

    def stored_keys(self) -> list[str]:
        return list(self._page.storage.names())

    def remember(self, text: str) -> None:
        self._page.storage.remember(text)

    def recall(self) -> str | None:
        text = self._page.storage.recall()
        return text if isinstance(text, str) else None

    def show_route(self, route: str, replace: bool) -> None:
        self._page.showRoute(route, replace)

    def download(self, name: str, text: str, media_type: str, then: Event | None = None) -> None:
        self._page.download(name, text, media_type, json.dumps(written(then)[:-1]) if then else "")

    def after_paint(self, action: Callable[[], None]) -> None:
        self._put_off.append(action)
        self._catch_up_soon()

    def catch_up(self) -> None:
        while self._put_off:
            try:
                self._put_off.pop(0)()
            except Exception as error:  # it must not cost the tap that comes next
                self.report(error)

    def today(self) -> date:
        return date.today()

    def now(self) -> int:
        return int(time.time())

    def milliseconds(self) -> int:
        return int(window.performance.now())

    def seed(self) -> int:
        return int.from_bytes(os.urandom(8))

    def new_id(self) -> str:
        return os.urandom(5).hex()

    def report(self, error: Exception) -> None:
        window.console.error("".join(traceback.format_exception(error)))
