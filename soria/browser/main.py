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

    def open_route(route: str) -> None:
        page.show(shell.open(route), shell.language)

    def send(event: str, file: Any = None) -> None:
        attached = [] if file is None else [file.to_bytes()]
        page.show(shell.send((*json.loads(event), *attached)), shell.language)

    page.connect(create_proxy(open_route), create_proxy(send))
