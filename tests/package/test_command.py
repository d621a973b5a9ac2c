import io
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from builder import ROOT
from linreg.__main__ import main
from support.workbooks import workbook

UV = Path(sys.executable).with_name("uv")
MARKS = "Hours,Marks\n1,40\n2,45\n3,50\n4,60\n5,65\n6,absent\n"


@pytest.fixture
def linreg(monkeypatch, capsys):
    """Runs the command without starting another Python. Gives its output, or its refusal."""

    def run(*args, text=""):
        monkeypatch.setattr(sys, "argv", ["linreg", *map(str, args)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        main()
        return capsys.readouterr().out

    return run


@pytest.fixture
def marks(tmp_path):
    path = tmp_path / "marks.csv"
    path.write_text(MARKS, encoding="utf-16")
    return path


def test_prints_the_fit_the_columns_and_what_was_skipped(linreg, marks):
    shown = linreg(marks)
    assert all(
        part in shown
        for part in ("x: Hours", "ŷ = 6.5x + 32.5", "Line 7: Marks is “absent”", "± 0.5")
    )


def test_json_from_standard_input(linreg):
    record = json.loads(linreg("-", "--json", "--x", "hours", "--y", "1", text=MARKS))
    assert [record[key] for key in ("slope", "intercept", "n")] == [6.5, 32.5, 5]
    assert [row["line"] for row in record["skipped"]] == [7]


def test_what_was_decided_can_be_overruled(linreg, tmp_path):
    rows = [["01/02/2024", "n"], ["01/02/2024", 1], ["01/03/2024", 2], ["01/04/2024", 9]]
    rows += [["01/05/2024", 7], ["Total", 3]]
    (tmp_path / "b.xlsx").write_bytes(workbook(One=[[1, 2], [3, 5]], Two=rows))
    options = "--sheet two --header 1 --dates mdy --leave-out 4 --no-sideways --through-origin"
    record = json.loads(linreg(tmp_path / "b.xlsx", "--json", *options.split()))
    assert [record[key] for key in ("slope", "intercept", "n")] == [2.3, 0, 3]
    assert record["slope_error"] == pytest.approx((1.1 / 2 / 10) ** 0.5)


def test_working_and_svg(linreg, marks, tmp_path):
    shown = linreg(marks, "--working", "sums", "--notation", "a+bx", "--svg", tmp_path / "p.svg")
    assert "ΣXY = 845" in shown
    assert (tmp_path / "p.svg").read_text().count("<circle") == 5


@pytest.mark.parametrize(
    ("args", "text", "message"),
    [
        (["no-such.csv"], "", "No such file"),
        ([ROOT], "", "Is a directory"),
        (["-"], "", "empty"),
        (["-"], "1;1,200\n2;2,400", "--decimal"),
        (["-"], "01/02/2024,1\n01/03/2024,2", "--dates"),
        (["-"], "a,b,c\n1,2,3\n2,4,7", "--x and --y"),
        (["-"], "a,b\n1,2\n2,4\np,q\n5,1", "--header 1 or --header 4, or --leave-out 4"),
        (["-"], "2000,2005\n1500,1600\n2500,2650", "--header 1 if it is, or --header 0"),
        (["-", "--x", "age"], MARKS, "no column"),
    ],
)
def test_bad_input_is_explained(linreg, args, text, message):
    with pytest.raises(SystemExit, match=f"^linreg: .*{message}.*$"):
        linreg(*args, text=text)


def test_a_refusal_is_one_line_on_standard_error():
    command = [sys.executable, "-m", "linreg", "-"]
    done = subprocess.run(command, cwd=ROOT, input="1,2\n1,3", capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "Every x is the same" in done.stderr


def test_the_plot_never_overwrites_the_table(linreg, marks):
    with pytest.raises(SystemExit, match="overwrite"):
        linreg(marks, "--svg", marks)
    assert marks.read_text(encoding="utf-16") == MARKS


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_works_installed_without_the_sites_tools(source, marks, tmp_path):
    def run(*command, cwd=tmp_path):
        return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout

    copy = tmp_path / "project"
    shutil.copytree(ROOT / "linreg", copy / "linreg", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    if source == "wheel":
        run(UV, "build", "--wheel", "--python", sys.executable, "-o", tmp_path, copy)
        [target] = tmp_path.glob("*.whl")
    else:
        who = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        for step in (["init"], ["add", "."], [*who, "commit", "-m", "Copy"]):
            run("git", *step, cwd=copy)
        target = f"git+{copy.as_uri()}"
    python = tmp_path / "env/bin/python"
    run(UV, "venv", "--python", sys.executable, "env")
    run(UV, "pip", "install", "--python", python, target)
    assert json.loads(run(python.with_name("linreg"), marks, "--json"))["slope"] == 6.5
    assert run(python, "-Ic", "import linreg; print(len(linreg.load('cars').x))") == "50\n"
    assert "mkdocs" not in run(UV, "pip", "list", "--python", python)
