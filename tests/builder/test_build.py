import shutil
import subprocess

import pytest

from builder import ROOT, BuildError, built, links
from support.building import build, copy_of_docs


def test_a_fault_fails_the_build_and_names_the_page(tmp_path):
    docs = copy_of_docs(tmp_path)
    (docs / "index.md").write_text('# Page\n\n```python exec="on"\n1 / 0\n```')
    done = build(tmp_path / "site", docs)
    assert done.returncode == 1
    assert "index.md" in done.stderr
    assert "ZeroDivisionError" in done.stderr
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("page", "fault"),
    [
        ('<a href="nowhere/">', "nowhere/” is broken"),
        ('<a href="#nowhere">', "#nowhere” is broken"),
        ('<img src="../outside.svg">', "outside.svg” is broken"),
        ('<p id="a"><p id="a">', "used twice"),
    ],
)
def test_a_broken_link_is_refused(page, fault, tmp_path):
    (tmp_path / "index.html").write_text(page)
    with pytest.raises(BuildError, match=f"index.html.*{fault}"):
        links.check(tmp_path, built.pages(tmp_path))


def test_the_site_carries_its_notices_and_no_path_of_this_machine(site):
    notices = (site / "licences.txt").read_text()
    for name in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "@codemirror/view",
        "Galton",
        "SIL OPEN FONT LICENSE",
        "HACL* Contributors",
        "Stefan Krah",
        "Anthony Green",
        "Expat maintainers",
        "Rich Felker",
        "Steve Sanderson",
        "GNU GENERAL PUBLIC LICENSE",
        "The Artistic License 2.0",
        "Attribution 4.0 International",
    ):
        assert name in notices
    assert not [
        p for p in site.rglob("*.*") if p.is_file() and bytes(ROOT / "scripts") in p.read_bytes()
    ]


def test_the_build_does_not_empty_a_folder_of_other_files(tmp_path):
    (tmp_path / "essay.txt").write_text("mine")
    assert "holds other files" in build(tmp_path).stderr
    assert (tmp_path / "essay.txt").exists()


@pytest.mark.parametrize(("present", "missing"), [([], "Python 3"), (["python3"], "Node.js")])
def test_a_missing_prerequisite_gets_one_line(present, missing, tmp_path):
    for name in ("bash", "dirname", *present):
        (tmp_path / name).symlink_to(shutil.which(name))
    done = subprocess.run(
        ROOT / "scripts/serve", env={"PATH": tmp_path}, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith(f"{missing} is missing")
