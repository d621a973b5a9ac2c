"""The general rules by which a table is read, each tried on many made-up tables."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import linreg
from linreg import DataError, read_table
from linreg.table.raw import SecondTableError

quick = settings(max_examples=40)
SEPARATORS = st.sampled_from([",", ";", "\t", "|"])
POINTS = st.lists(st.tuples(st.integers(1, 99), st.integers(500, 899)), min_size=3, max_size=4)
REMARKS = ["", "Average", "Total", "art;music", "a|b", "1,5", "2.5", "1;2;3", "7", "2020", "#"]
REMARKS += ["12/03/2024", "x = [1, 2]", "(3, 4)", "5 km", "a -> b", "two\nlines", "NA", "Σ"]
NO_POINTS = [("", ""), ("sick", "sick"), ("NA", "NA"), ("4", ""), ("", "300"), ("--", "--")]


def written(rows, separator):
    def cell(text):
        return f'"{text}"' if separator in text or "\n" in text else text

    return "\n".join(separator.join(cell(str(text)) for text in row) for row in rows)


def lines_noted(table):
    spans = re.findall(r"lines? (\d+)(?: to (\d+))?", " ".join(table.notes))
    return {n for first, last in spans for n in range(int(first), int(last or first) + 1)}


@quick
@given(POINTS, SEPARATORS, st.data())
def test_every_line_is_used_or_listed(points, separator, data):
    titles = data.draw(st.lists(st.sampled_from([["Class 9"], ["Term", "2"]]), max_size=2))
    empty = data.draw(st.lists(st.sampled_from(NO_POINTS), max_size=3))
    body = data.draw(st.permutations(points + empty))
    after = data.draw(st.sampled_from([[], [["Source: our survey"]], [["name", "a", "b"], "p12"]]))
    rows = [*titles, ["name", "hours", "marks"], *(["Asha", *row] for row in body), *after]
    table = read_table(written(rows, separator))
    used = {len(titles) + 2 + i for i, row in enumerate(body) if row in points}
    listed = {row.line for row in table.skipped} | lines_noted(table)
    assert list(zip(table.x, table.y, strict=True)) == [row for row in body if row in points]
    assert listed == set(range(1, len(rows) + 1)) - used - {len(titles) + 1}


@settings(max_examples=100)
@given(POINTS, SEPARATORS, st.booleans(), st.data())
def test_a_second_table_is_never_fitted_with_the_first(points, separator, named, data):
    def pick(*choices):
        return data.draw(st.sampled_from(choices))

    header = pick(["name", "hours", "marks"], ["state", "2019", "2020"])
    first = [header, *(["Asha", *point] for point in points)]
    first.insert(data.draw(st.integers(2, len(first))), ["Cy", *pick(*NO_POINTS)])
    second = [pick(header, ["pupil", "age", "height"]), *(["Tom", n, n] for n in (7, 8, 9))]
    title, between = pick([], [["Output", "by year"]]), pick([], [[]], [["Second class"]])
    first, second = ([row[not named :] for row in table] for table in (first, second))
    with suppress(SecondTableError):
        table = read_table(written(title + first + between + second, separator))
        assert list(zip(table.x, table.y, strict=True)) == points


@settings(max_examples=100)
@given(POINTS, SEPARATORS, st.integers(1, 3), st.data())
def test_an_unused_column_never_changes_the_fit(points, separator, place, data):
    rows = [["name", "hours", "marks"], *(["Asha", *point] for point in points)]
    for row in rows:
        row.insert(place, "other" if row is rows[0] else data.draw(st.sampled_from(REMARKS)))
    table = read_table(written(rows, separator), "hours", "marks")
    assert list(zip(table.x, table.y, strict=True)) == points


@quick
@given(st.lists(POINTS, min_size=2, max_size=2), st.integers(0, 8), SEPARATORS)
def test_a_labelled_row_of_totals_is_a_summary_wherever_it_stands(halves, place, separator):
    points = halves[0] + halves[1]
    rows = [["Goa", *point] for point in points]
    rows.insert(place, ["India", *map(sum, zip(*points, strict=True))])
    table = read_table(written([["state", "a", "b"], *rows], separator))
    assert min(place, len(points)) + 2 in [row.line for row in table.skipped]


@quick
@given(POINTS, st.integers(0, 4), st.sampled_from(["Max", "Σοφία", "Min", "Sumit", "Meena"]))
def test_a_row_that_equals_the_mean_is_a_point(points, place, name):
    rows = [["Asha", 12 * x + i, 12 * y] for i, (x, y) in enumerate(points)]
    rows.insert(place, [name, *(sum(row[k] for row in rows) / len(rows) for k in (1, 2))])
    assert len(read_table(written([["name", "a", "b"], *rows], ",")).x) == len(rows)


@quick
@given(st.integers(1, 99), st.text("0123456789 ½²/-+±:~<ft.", min_size=1, max_size=4))
def test_a_cell_is_never_read_in_part(number, tail):
    with suppress(DataError):
        table = read_table("a;b\n" + "".join(f"{x};{number}{tail}\n" for x in (1, 2, 3)))
        if table.y[0] == number:  # The rest must be noughts after a point, or be in the label.
            rest = re.sub(r"^(\.0*)?( ?/ ?)?", "", tail).replace(" ", "")
            assert rest in table.y_label.replace(" ", "")


@quick
@given(st.lists(st.sampled_from(["950", "1.200", "12.345", "2,5", "950,5", "1.200,5"]), min_size=2))
def test_evidence_counts_the_same_for_points_as_for_commas(cells):
    def outcome(text):
        try:
            return read_table(text).y
        except DataError as error:
            return type(error)

    text = "a;b\n" + "".join(f"{i};{cell}\n" for i, cell in enumerate(cells))
    assert outcome(text) == outcome(text.translate(str.maketrans(".,", ",.")))


PIECES = [*'0123456789,,;;\t\t\n\n\n  ."|()[]-−e%₹/:=x#\r\xa0²½٣', "Total", "NA", "km", "1,200"]
PIECES += ["9" * 30, "9e399", "1 Jan", "2019-20", "9:30", "\n1,2"]


@settings(max_examples=250)
@given(
    st.lists(st.sampled_from(PIECES), max_size=50).map("".join),
    st.sampled_from([None, None, 0, 1]),
    st.sampled_from([None, None, True]),
)
def test_any_text_gives_a_table_or_a_data_error(text, header, sideways):
    with suppress(DataError):
        table = read_table(text, header=header, sideways=sideways)
        assert len(table.x) == len(table.y) > 0
        linreg.fit(table.x, table.y)


@quick
@given(
    st.lists(st.tuples(*[st.integers(-999_999, 999_999)] * 2), min_size=2, max_size=4),
    st.sampled_from([(",", "."), (";", ","), (";", "."), ("\t", ","), (" ", "."), (" | ", ".")]),
)
def test_written_numbers_come_back_unchanged(points, style):
    separator, mark = style
    rows = [[f"{v / 100:.2f}".replace(".", mark) for v in point] for point in points]
    table = read_table(written(["ab", *rows], separator))
    assert list(zip(table.x, table.y, strict=True)) == [(x / 100, y / 100) for x, y in points]


@pytest.mark.parametrize(
    ("rows", "lines"),
    [
        ("Cars,5,6|Vans,2,3|Total Heavy,7,9|Bikes,9,4", [4]),
        ("Total Heavy,7,9|Cars,5,6|Vans,2,3|Bikes,9,4", [2]),
        ("Cars,5,6|North total,1,1|Vans,2,3|कुल,9,4", [3, 5]),
        (
            "a,1,2|b,2,4|c,3,5|d,4,9|East,10,20|e,1,1|f,1,2|g,2,2|h,3,1|West,7,6|India,17,26",
            [6, 11, 12],
        ),
        ("a,1,2|b,2,4|c,3,5|d,4,9|e,NA,5|Nation,10,25", [6, 7]),
        ("a,1,9|b,2,4|c,3,5|Max,3,9|Min,1,4", [5, 6]),
        ("a,1,9|b,2,4|c,3,5|Max,2,7", []),
        ("a,1,2|b,2,4|c,3,5|Dev,6,11", []),
        ("Up,9,7|Total Recall,6,2|Mean Girls,1,3|Jaws,2,4", []),
        ("Soup,1,2|Dim Sum,2,5|Rice,3,5|Sub-total (A),9,9|Total[1],9,8", [5, 6]),
        ("ND,9,7|SD,6,2|TN,1,3", []),
    ],
)
def test_which_rows_are_summaries(rows, lines):
    table = read_table("name,a,b\n" + rows.replace("|", "\n"))
    assert [row.line for row in table.skipped] == lines
