import re
import subprocess
import sys
from urllib.request import urlopen

from soria.core.resources import ROOT
from soria.tools.cli import main


def test_it_serves_the_site_on_loopback_and_says_when_the_port_is_taken(capsys):
    command = [sys.executable, "-m", "soria", "--port", "0", "--no-open"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            url, port = re.search(
                r"(http://127\.0\.0\.1:(\d+)/)", server.stdout.readline()
            ).groups()
            with urlopen(url + "pyodide/pyodide.asm.wasm") as response:
                assert response.headers["Content-Type"] == "application/wasm"
            assert main(["serve", "--port", port, "--no-open", "--lang", "en"]) == 2
        finally:
            server.terminate()
    assert f"cannot listen on 127.0.0.1, port {port}" in capsys.readouterr().err
