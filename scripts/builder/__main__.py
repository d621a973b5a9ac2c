"""scripts/build: write the site."""

import argparse
import logging
import sys
from pathlib import Path

from mkdocs.exceptions import MkDocsException
from pymdownx.superfences import SuperFencesException

from builder import ROOT, BuildError, site


def main() -> None:
    parser = argparse.ArgumentParser("scripts/build", description="Build the book.")
    parser.add_argument("--site", type=Path, default=ROOT / "site", help="where to write it")
    parser.add_argument("--docs", type=Path, default=ROOT / "docs", help="the pages to build")
    parser.add_argument("--preview", action="store_true", help="leave out the offline copy")
    options = parser.parse_args()
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    try:
        site.build(options.site.resolve(), options.docs.resolve(), offline=not options.preview)
    except BuildError as error:
        sys.exit(f"The build failed. {error}")
    except (MkDocsException, SuperFencesException):
        sys.exit("The build failed.")  # MkDocs has named the page and the fault.
    print(f"Built {options.site}")


main()
