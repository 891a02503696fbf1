"""Joins the shell to the page."""

import json
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

from soria.browser.device import BrowserDevice
from soria.ui.shell import Shell


def run() -> None:
    page = window.soriaPage
    shell = Shell(BrowserDevice(page))

    def show(html: str) -> None:
        page.show(html, shell.language, " ".join(shell.settings.switched_on))

    def open_route(route: str) -> None:
        show(shell.open(route))

    def send(event: str, file: Any = None) -> None:
        attached = [] if file is None else [file.to_bytes()]
        show(shell.send((*json.loads(event), *attached)))

    page.connect(create_proxy(open_route), create_proxy(send))
