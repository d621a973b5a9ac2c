import io
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
import resvg_py
from hypothesis import given
from PIL import Image

import linreg
from support.data import A, datasets


def parts(picture, name):
    return ElementTree.fromstring(picture.svg).findall(f".//{{*}}{name}")


def test_the_line_passes_through_the_point_with_no_residual():
    picture = linreg.plot(*A, linreg.fit(*A), residuals=True)
    x0, y0, x1, y1 = ends(picture)
    dots = [(float(dot.get("cx")), float(dot.get("cy"))) for dot in parts(picture, "circle")]
    above = [y0 + (x - x0) * (y1 - y0) / (x1 - x0) - y for x, y in dots]
    assert [round(gap / above[0], 1) for gap in above] == [1, -0.5, -2, 1.5, 0]


def test_ticks_are_round_and_the_picture_is_described():
    picture = linreg.plot(*A, (7, 30), x_label="Hours", y_label="Marks")
    assert {"40", "45", "Hours", "Marks", "ŷ = 7x + 30"} <= {t.text for t in parts(picture, "text")}
    assert "Marks against Hours. The points are (1, 40)" in parts(picture, "desc")[0].text


def test_lines_differ_by_more_than_colour():
    lines = parts(linreg.plot(*A, (7, 30), (6, 35), (5, 40)), "polyline")
    assert len({line.get("stroke-dasharray") for line in lines}) == 3


def words(picture):
    return [text.text for text in parts(picture, "text")]


def ends(picture, line=0):
    points = parts(picture, "polyline")[line].get("points")
    return [float(value) for value in points.replace(",", " ").split()]


def test_a_line_of_x_on_y_is_named_for_what_it_predicts():
    x, y = [10, 12, 13, 17, 18], [5, 6, 7, 9, 13]
    picture = linreg.plot(x, y, (1, -6), x_on_y=linreg.fit(y, x))
    assert "x = y + 6" in words(picture)
    assert ends(picture, 0) == ends(picture, 1)
    upright = ends(linreg.plot(x, y, x_on_y=(0, 14)))
    assert (upright[0] == upright[2], upright[1] == upright[3]) == (True, False)


def test_zero_brings_in_the_origin_and_the_intercept():
    picture = linreg.plot([10, 11, 12], [10, 20, 30], (10, -90), zero=True)
    assert words(picture).count("0") == 2
    assert "−100" in words(picture)


def test_points_beyond_the_ranges_are_counted_and_not_drawn_over_the_labels():
    picture = linreg.plot(*A, x_range=(2, 9), y_range=(0, 60))
    assert len(parts(picture, "circle")) == 3
    assert "2 points outside the ranges are not shown." in words(picture)


def test_a_long_title_wraps_and_a_long_label_keeps_its_unit():
    long = "How the square of a pendulum's period depends on the length of its string"
    shown = words(linreg.plot(*A, title=long, y_label=f"{long} (s²)"))
    assert " ".join(shown[-2:]) == long
    assert any(text.endswith("string (s²)") for text in shown)


def test_labels_stay_text():
    label = '<b>&"=1+1</svg>'
    assert label in {
        text.text for text in parts(linreg.plot(*A, x_label=label, y_label="\0"), "text")
    }


@given(datasets)
def test_every_dot_is_on_the_paper(data):
    line = linreg.fit(*data)
    for picture in (linreg.plot(*data, line, squares=True), linreg.residual_plot(line)):
        dots = parts(picture, "circle")
        assert dots
        assert all(0 < float(d.get("cx")) < 360 and 0 < float(d.get("cy")) < 300 for d in dots)


@pytest.mark.parametrize("size", [1e200, 1e-200])
def test_extreme_values_are_drawn(size):
    x, y = [size, 2 * size, 4 * size], [size, 3 * size, 4 * size]
    assert len({dot.get("cx") for dot in parts(linreg.plot(x, y, linreg.fit(x, y)), "circle")}) == 3


def test_repeated_points_are_drawn_once_and_larger():
    heights = linreg.load("galton")
    dots = parts(linreg.plot(heights.x, heights.y), "circle")
    assert len(dots) == 102
    assert len({dot.get("r") for dot in dots}) > 10


def test_a_thinned_plot_says_so_and_keeps_the_outlier():
    dice = random.Random(1)
    x, y = ([*(dice.random() for _ in range(20_000)), 9] for _ in range(2))
    picture = linreg.plot(x, y)
    assert "thinned" in picture.svg
    assert max(float(dot.get("cx")) for dot in parts(picture, "circle")) > 300
    assert len(parts(picture, "circle")) < 1500


def test_a_saved_plot_is_drawn_in_colour_on_white_without_a_browser(tmp_path):
    path = tmp_path / "plot.svg"
    linreg.plot(*A, (7, 30), (5, 40), squares=True).save(path)
    png = resvg_py.svg_to_bytes(svg_path=str(path), zoom=2, skip_system_fonts=True)
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    pixels = {bytes(colour).hex(): times for times, colour in image.getcolors(10**6)}
    assert pixels["ffffffff"] > 0.8 * image.width * image.height
    for colour in ("17508fff", "c93f1fff", "0f7a5cff", "a86a00ff"):
        assert pixels[colour] > 20


def test_outside_the_book_show_saves_a_file(capsys):
    linreg.plot(*A).show()
    path = Path(capsys.readouterr().out.split(": ")[1].strip())
    assert path.read_text().startswith("<svg")
    path.unlink()


@pytest.mark.parametrize("options", [{"x_range": (5, 1)}, {"y_range": (1,)}])
def test_a_bad_range_is_explained(options):
    with pytest.raises(linreg.DataError, match="smaller first"):
        linreg.plot(*A, **options)


def test_the_grid_leaves_no_squares_for_a_drawing_program_to_fill():
    paths = re.findall(r"<path [^>]*currentColor[^>]*>", linreg.plot([1, 2], [3, 5]).svg)
    assert len(paths) > 1
    assert all('fill="none"' in path for path in paths)


def test_a_thinned_plot_counts_every_point_off_the_paper_and_keeps_those_at_its_edge():
    x = [k / 1000 for k in range(9001)]
    picture = linreg.plot(x, x, x_range=(1, 8), y_range=(0, 7))
    across = [float(dot.get("cx")) for dot in parts(picture, "circle")]
    assert "thinned" in picture.svg
    assert "3,000 points outside" in picture.svg
    assert max(across) - min(across) == pytest.approx(304 * 6 / 7, abs=3)
