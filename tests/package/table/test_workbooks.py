import io
import zipfile
from datetime import date, time

import pytest

from linreg import DataError, read_table
from support.workbooks import workbook

BOOK = workbook(
    Notes=[["Read me"]],
    Marks=[["Class 9"], [], ["Hours", "Marks"], [1, 950], [2, 1.125], ["x", None], [3, 0.1 + 0.2]],
    Other=[["a", "b"], [5, 6], [7, 9]],
)


def changed(old, new):
    source, file = zipfile.ZipFile(io.BytesIO(BOOK)), io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for name in source.namelist():
            part = source.read(name)
            copy.writestr(name, part.replace(old, new) if "sheet2" in name else part)
    return file.getvalue()


def test_the_first_sheet_with_a_table_is_read_by_its_own_row_numbers():
    table = read_table(BOOK)
    assert table[:4] == ([1, 2, 3], [950, 1.125, 0.3], "Hours", "Marks")
    assert table.skipped[0].line == 6
    assert "sheet “Marks”" in table.notes[-1]


def test_a_sheet_is_chosen_by_name():
    assert read_table(BOOK, sheet="other").x == [5, 7]
    with pytest.raises(DataError, match="Choose from “Notes”, “Marks”, “Other”"):
        read_table(BOOK, sheet="Sheet9")


@pytest.mark.parametrize(
    ("cells", "style", "x", "unit"),
    [
        ([date(2024, 2, 1), date(2024, 3, 1)], "dd/mm/yy", [0, 29], "days since 2024-02-01"),
        ([date(2024, 2, 1), date(2024, 3, 1)], "mmm-yy", [0, 1], "months since Feb 2024"),
        ([time(9, 30), time(10)], "h:mm", [0, 30], "minutes since 09:30:00"),
        ([0.45, 0.075], "0%", [45, 7.5], "%"),
    ],
)
def test_formatted_cells_mean_what_they_show(cells, style, x, unit):
    table = read_table(workbook({"A": style}, One=[["a", "b"], [cells[0], 1], [cells[1], 4]]))
    assert (table.x, table.x_label) == (x, f"a ({unit})")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: changed(b"<sheetData>", b"<sheetData>" + b" " * 10**7), "Unzipped.*10 MB"),
        (lambda: changed(b'7"', b'250000"'), "100,000 rows"),
        (lambda: changed(b"</row>", b"<"), "could not be opened"),
        (lambda: BOOK[:900], "save the sheet as CSV"),
        (lambda: workbook(Empty=[]), "empty"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "save the sheet as CSV"),
    ],
)
def test_a_workbook_that_cannot_be_used_is_refused(make, message):
    with pytest.raises(DataError, match=message):
        read_table(make())


@pytest.mark.parametrize(
    ("xs", "ys", "read"),
    [
        (["1,5", "2,25"], [40, "1.061"], [40, 1061]),
        (["1,5", "2,25"], [40, 1.061], [40, 1.061]),
        ([1, 2], ["950", "1.200"], [950, 1200]),
        ([1, 2], ["1.125", "1.250"], [1.125, 1.25]),
    ],
)
def test_a_stored_number_is_certain_and_text_is_read_as_if_pasted(xs, ys, read):
    assert read_table(workbook(One=[["a", "b"], *zip(xs, ys, strict=True)])).y == read


@pytest.mark.parametrize("unused", [0.125, 1.125, "1.125", "1,5"])
@pytest.mark.parametrize(
    ("ys", "read"),
    [
        (["950", "1.200"], [950, 1200]),
        (["€950", "€1.200"], [950, 1200]),
        ([950, -1.125], [950, -1.125]),
        ([950, 1.125], [950, 1.125]),
    ],
)
def test_an_unused_column_does_not_settle_the_decimal_mark(ys, read, unused):
    book = workbook(One=[["a", "b", "c"], [1, ys[0], unused], [2, ys[1], 2]])
    assert read_table(book, "a", "b").y == read


def test_text_that_could_be_two_numbers_is_asked_about():
    book = workbook(One=[["a", "b"], [1, "1,125"], [2, "1,250"]])
    with pytest.raises(DataError, match="“1,125” could mean"):
        read_table(book)
    assert read_table(book, decimal=",").y == [1.125, 1.25]


def test_a_cover_sheet_with_a_few_numbers_is_passed_over():
    cover = [["Expt 4", "2024-03-01"], ["Roll", 12, "Class", 11]]
    assert read_table(workbook(Cover=cover, Data=[["a", "b"], [1, 2], [3, 5]])).y == [2, 5]


def test_minutes_and_seconds_are_a_length_of_time():
    rows = [["L", "Time"], [60, time(0, 0, 31)], [250, time(0, 1, 3)]]
    assert read_table(workbook({"B": "mm:ss"}, Data=rows))[:4] == (
        [60, 250],
        [31, 63],
        "L",
        "Time (s)",
    )
