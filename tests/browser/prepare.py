"""Finds or installs what the browser tests need. `make test` runs it first."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)


def system_chromium():
    return next(filter(None, map(shutil.which, [os.environ.get("CHROMIUM", ""), *BROWSERS])), None)


def _succeeds(*command):
    try:
        return subprocess.run(command, timeout=600, check=False).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


def _install_chromium():
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if is_root and Path("/etc/debian_version").exists() and _succeeds("apt-get", "update", "-qq"):
        _succeeds("apt-get", "install", "-y", "-qq", "chromium", "fonts-noto-color-emoji")
    return system_chromium() or _succeeds(sys.executable, "-m", "playwright", "install", "chromium")


if __name__ == "__main__" and not (system_chromium() or _install_chromium()):
    print("\n*** No Chromium could be found or installed: THE BROWSER TESTS WILL BE SKIPPED. ***\n")
