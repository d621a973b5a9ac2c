"""Build-time Python: the Markdown extensions, the browser's runtime, and the site around them."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NODE_MODULES = ROOT / "node_modules"


class BuildError(Exception):
    """The book is wrong. The message says where and how."""
