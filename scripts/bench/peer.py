"""The peer: PyScript's editor on a bare page, on the Pyodide release that it recommends."""

import json
import shutil
from pathlib import Path

from builder import ROOT
from builder.tools import call

PACKAGES = {"@pyscript/core": "0.7.31", "pyodide": "314.0.8"}
PAGE = """\
<!doctype html>
<meta charset="utf-8">
<title>Peer</title>
<link rel="stylesheet" href="core/core.css">
<script type="module" src="core/core.js"></script>
<script type="py-editor" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
x, y = [1, 2, 3, 4, 5], [40, 45, 50, 60, 65]
top = 5 * sum(a * b for a, b in zip(x, y)) - sum(x) * sum(y)
print("slope:", top / (5 * sum(a * a for a in x) - sum(x) ** 2))
</script>
"""


def build() -> Path:
    folder = ROOT / ".cache" / "peer"
    site, modules = folder / "site", folder / "node_modules"
    site.mkdir(parents=True, exist_ok=True)
    (folder / "package.json").write_text(json.dumps({"dependencies": PACKAGES}))
    call("npm", "install", "--prefix", folder, "--ignore-scripts")
    shutil.copytree(modules / "@pyscript/core/dist", site / "core", dirs_exist_ok=True)
    shutil.copytree(modules / "pyodide", site / "pyodide", dirs_exist_ok=True)
    (site / "index.html").write_text(PAGE)
    return site
