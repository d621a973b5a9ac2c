"""Find Chromium or Chrome, installing one if there is none."""

import os
import shutil
import subprocess
import sys
from typing import Any

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
SHELL = "chromium-headless-shell"
QUIET = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def on_path(*preferred: str) -> str | None:
    found = filter(None, map(shutil.which, preferred + NAMES))
    return os.environ.get("CHROMIUM") or next(found, None)


def launch_options() -> dict[str, Any]:
    """The whole browser, as a reader has it. With no path, Playwright uses its own download."""
    path = on_path()
    return {"executable_path": path, "channel": None if path else "chromium", "args": QUIET}


def shell_options() -> dict[str, Any]:
    """The same engine without tabs or toolbars, if it is there. It opens pages far more cheaply."""
    return {"executable_path": on_path(SHELL), "args": QUIET}


def install() -> None:
    if not on_path() and os.geteuid() == 0 and shutil.which("apt-get"):
        print("Installing Chromium…", flush=True)
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        for package in ("chromium", SHELL):  # One at a time, as not every release has the shell.
            command = ["apt-get", "install", "-y", "-qq", package]
            subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
    if not on_path() and subprocess.call(
        [sys.executable, "-m", "playwright", "install", "chromium"]
    ):
        sys.exit("Chromium is missing. Install it or Chrome, or set CHROMIUM to its path.")


if __name__ == "__main__":
    install()
