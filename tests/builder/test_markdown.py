import pytest
from pymdownx.superfences import SuperFencesException

from builder import BuildError


@pytest.mark.parametrize(
    ("markdown", "message"),
    [
        ("```python live\n1 / 0\n```", "ZeroDivisionError"),
        ("```python live\nraise SystemExit(0)\n```", "exited"),
        ("```python live\nimport os\nos._exit(0)\n```", "exited"),
        ("```python live\nimport scipy\n```", "scipy is not here"),
        ("```python live raises\npass\n```", "did not"),
        ("```python liev\npass\n```", "Unknown fence"),
        ("```pyhton live\npass\n```", "Unknown fence"),
        ("```python-live\npass\n```", "Unknown fence"),
        ("```python live\npass", "never closed"),
        ('```python exec="on"\nraise SystemExit(0)\n```', "SystemExit"),
        ('```python exec="on"\nprint(1 / 0)\n```', "ZeroDivisionError"),
        ('```python exec="on" htm="on"\npass\n```', "Unknown fence"),
        ('```python exec="on"\nk = 1\n```\n\n```python exec="on"\nk\n```', "NameError"),
        ('{{ widget("points", "p", A, residual=True) }}', "residual"),
        ("{{ A.slop }}", "slop"),
        ("{{A.slope}}", "Unfinished"),
        (r"$\frak{1}{$", "Bad maths"),
        ("$$ x = 1", "Unfinished"),
        ('```question id="q"\nWhy?\n- ( ) No\n  Because.\n```', "one right option"),
    ],
)
def test_a_fault_is_refused(convert, markdown, message):
    with pytest.raises((BuildError, SuperFencesException), match=message):
        convert(markdown)


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        ("```python live\nprint('a < b', end='')\n```", ">a &lt; b<"),
        ("```python live\npass\n```\n\n```python live raises\n1 / 0\n```", 'id="cell-2"'),
        ("```python live\ninput('Name? ')\n```", "Press Run"),
        ('```python exec="on"\nprint("**m**", A.line.slope)\n```', "<strong>m</strong> 6.5"),
        ('{{ k = 7 }}\n\n```python exec="on" html="on"\nprint("<hr>", k)\n```', "<hr> 7"),
        ('```python exec="on" source="above" result="text"\nprint(6 * 7)\n```', ">print<"),
        (
            '```python exec="on" session="s"\nA = 6\n```\n\n'
            '```python exec="on" session="s"\nprint(A * 7)\n```',
            "<p>42</p>",
        ),
        ('{{ k = 1 }} {{ k = 2 }}\n\n```python exec="on"\nprint(k)\n```\n{{ k = 3 }}', "<p>2</p>"),
        ('```python exec="on"\nprint(A.line.slope)\n```\n\n{{ A = B }}', "<p>6.5</p>"),
        ('{{ figure(A.plot(Line(7, 30), residuals=True), "Words.") }}', "<figcaption>Words."),
        ('{{ widget("guess", "g", A, line=[7, 30], goal="zero-sum") }}', 'id="widget-g"'),
        ('{{ widget("hand_work", "h", B, at=4, method="sums") }}', 'name="sum_xy"'),
        ('{{ exercise("mean") }}', 'id="cell-mean"'),
    ],
)
def test_what_an_author_may_write(convert, markdown, shown):
    assert shown in convert(markdown)
