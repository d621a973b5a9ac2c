"""scripts/serve: build the book, serve it, and build it again whenever a file changes."""

import argparse
import logging
import subprocess
import sys
import tempfile
from contextlib import suppress

from mkdocs.livereload import LiveReloadServer

from builder import ROOT


def main() -> None:
    parser = argparse.ArgumentParser("scripts/serve", description="Preview the book.")
    parser.add_argument("--port", type=int, default=8000)
    port = parser.parse_args().port
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    with tempfile.TemporaryDirectory() as site:

        def build() -> int:
            # In a process of its own, so that it imports linreg afresh.
            command = [sys.executable, "-B", "-m", "builder", "--preview", "--site", site]
            return subprocess.call(command)

        def rebuild() -> None:
            if build():
                print("Still serving the last good build.", flush=True)

        if build():
            sys.exit(1)
        server = LiveReloadServer(rebuild, "127.0.0.1", port, site)
        for watched in ("docs", "linreg", "scripts", "mkdocs.yml"):
            server.watch(str(ROOT / watched))
        try:
            with suppress(KeyboardInterrupt):
                server.serve()  # type: ignore[no-untyped-call]
        except OSError as error:
            sys.exit(
                f"Cannot use port {port} ({error.strerror}). Try: scripts/serve --port {port + 1}"
            )
        server.shutdown()


main()
