import pytest

from linreg import DataError, datasets, read_table
from linreg.table import decode
from support.data import A

ROWS = list(zip(*A, strict=True))


def lines(form, head=None, end="\n"):
    return end.join(([head] if head else []) + [form.format(*row) for row in ROWS]) + end


CLEAN = lines("{},{}", "hours,marks")


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        lines("{};{}", "hours;marks", "\r\n"),
        lines("{}\t{}", "Hours studied\tMarks", "\r"),
        lines("{} {}", "Hours studied Marks"),
        lines("  {}     {}", "Hours studied   Marks"),
        lines("{}, {}"),
        lines('"{}" , "{}"', '"hours" , "marks"'),
        lines("| {} | {} |", "| hours | marks |\n|:--|--:|"),
        lines("({}, {})", end=", "),
        lines("({},{})", "(x, y)"),
        "[" + lines("({}, {})", end=", ")[:-2] + "]",
        "\ufeff" + CLEAN,
        "sep=;\n" + lines("{};{}", "hours;marks"),
        lines("{},{}", "hours,marks", "\n\n,\n"),
        "Unit test, class 9B\n\n" + CLEAN,
        "Class 10, 2024\n" + CLEAN,
        "Marks for 2024,,\n" + lines("{},{},", "hours,marks,"),
        lines("{},{}", "hours,marks\n(h),(out of 100)"),
        lines("{} h {} marks"),
        lines("{} hours → {} marks"),
        lines("{1},{0}", "y,x"),
        lines("Asha {0},{0},{1}", "name,hours,marks"),
        lines("{0},{0},{1}", "S.No.,hours,marks"),
        lines("{0},{0},{1}", ",hours,marks"),
        lines('{},{},"two\nlines"', "hours,marks,note"),
        "x,1,2,3,4,5\ny,40,45,50,60,65",
        "1 2 3 4 5\n40 45 50 60 65",
        "Hours studied 1 2 3 4 5\nMarks 40 45 50 60 65",
        "Student\tA\tB\tC\tD\tE\nHours\t1\t2\t3\t4\t5\nMarks\t40\t45\t50\t60\t65",
        "| x | 1 | 2 | 3 | 4 | 5 |\n|---|---|---|---|---|---|\n| y | 40 | 45 | 50 | 60 | 65 |",
        "x = [1, 2, 3, 4, 5]\ny = [40, 45, 50, 60, 65]",
        "x: 1 2 3 4 5\ny: 40 45 50 60 65",
        "import numpy as np\nx = np.array([1, 2, 3, 4, 5]).reshape(-1, 1)\ny = [40,45,50,60,65]",
        "x = np.array([[1], [2], [3], [4], [5]])\ny = np.array([40, 45,\n   50, 60, 65])",
        "df = pd.DataFrame({'a': [1, 2, 3, 4, 5], 'who': ['p', 'q', 'r', 's', 't'],\n"
        "    'b': [40, 45, 50, 60, 65]})",
        '{\n  "a": [1, 2, 3, 4, 5],\n  "b": [40, 45, 50, 60, 65]\n}',
        "x <- c(1, 2, 3, 4, 5)\ny <- c(40, 45, 50, 60, 65)",
        "x = 1, 2, 3, 4, 5\ny = 40, 45, 50, 60, 65",
        "points = [" + lines("[{}, {}]", end=", ")[:-2] + "]",
        lines("{} -> {}"),
        lines("• {}, {}"),
        "".join(f"{n}. {x}, {y}\n" for n, (x, y) in enumerate(ROWS, 8)),
        lines("09:15:0{0}.250 -> {0},{1}"),
        lines("09:15:0{0}.250 -> {0} {1}"),
        lines("{} {}", "# Taken on 3 May 2021 at 9\n#\n# hours marks"),
        lines("{1}  {0}", "Fit\n\nTerm Value Error\nA 1.5 0.2\nB 2.5 0.1\n\nData:  y  x"),
        lines("{} {}", "Hut 12 opened 1950\nAt lat 30.1 lon 78.2\n200 up and 3 gauges\nday rain"),
        lines("Goa,{},{}", "District,a,b\nState,15,260"),
        lines("{},{}", "Rate,5,Samples,100\nhours,marks"),
        lines('"{0}";{0};{1}', '"hours";"marks"'),
        lines('"r{0}",{0},{1}', '"hours","marks"'),
        lines("{}\t{}", "hours\tmarks\n(1)\t(2)"),
        lines("Asha,{},{}", "Name,1,2"),
        lines("Asha,{},{}", "Tests,first term,second term\nName,1,2"),
        lines("Student {} {}"),
        lines("Goa,{},{}", "state,hours,marks\n1,2,3"),
        lines("{},{}", "2024,9\nhours,marks"),
        lines("{},{}", "// run 1, 2024\nt,v"),
        lines("{} sq ft {} lakh", "area price"),
        lines("{},{}", "2019 sales,2020 sales"),
        lines("Goa;{};{}", "Output;;\nState;2019-20;2020-21"),
        lines("Goa,{},{}", "State,Output,Output\n,2019,2020"),
        lines("{},{},x;y", "hours,marks,clubs"),
        lines("{},{},a,b", "hours,marks,clubs"),
        lines("{} {} M", "hours marks sex"),
        lines("Asha Rao {} {}", "name hours marks").replace("Asha Rao 2", "Tom 2"),
        lines("| **{}** | {} |", "| hours | marks |\n|--|--|"),
        lines("| {} | {} |\n+---+---+", "+---+---+\n| hours | marks |\n+===+===+"),
        CLEAN.translate(str.maketrans("0123456789", "०१२३४५६७८९")),
    ],
)
def test_any_layout_gives_the_clean_files_points(text):
    table = read_table(text)
    assert (table.x, table.y) == A


@pytest.mark.parametrize(
    ("separator", "cells", "values"),
    [
        (";", ["2,62", "2,875", "3"], [2.62, 2.875, 3]),
        (";", ["1.200,5", "2.400", "900"], [1200.5, 2400, 900]),
        ("\t", ["4,25,000", "80,000", "950"], [425000, 80000, 950]),
        (" ", ["4,25,000", "80,000", "950"], [425000, 80000, 950]),
        (",", ['"1,200"', '"2,400"', '"3,100"'], [1200, 2400, 3100]),
        ("\t", ["₹1,200", "Rs. 50", "75"], [1200, 50, 75]),
        (" ", ["Rs. 50", "Rs. 60", "₹ 75"], [50, 60, 75]),
        (",", ["45%", "50 %", "5.5%"], [45, 50, 5.5]),
        (",", ["40 km", "45km", "50 kms"], [40, 45, 50]),
        (",", ["−3", "-.17", "+2.5e3"], [-3, -0.17, 2500]),
        (",", ["-$3", "$-4", "$5"], [-3, -4, 5]),
        (";", ["1\xa0200", "\xa05\xa0", "12\u202f000,5"], [1200, 5, 12000.5]),
        ("\t", ["1.250", "2.125", "3.375"], [1.25, 2.125, 3.375]),
        (",", ["(310)", "(12.5)", "4"], [-310, -12.5, 4]),
        (" ", ["(310)", "12.5-", "4"], [-310, -12.5, 4]),
        ("\t", [" ₹ 1,200.00 ", " ₹ -   ", " ₹ (50.00)"], [1200, 0, -50]),
        (",", ['"?1,200"', "? -", "-?50"], [1200, 0, -50]),
        (",", ["1½", "¾", "2 1/4"], [1.5, 0.75, 2.25]),
        (",", ["600[3]", "7.5 [a][b]", "80*"], [600, 7.5, 80]),
        (";", ["5,5×10^3", "2 x 10⁻²", "10³"], [5500, 0.02, 1000]),
        (",", ["18/20", "7/20", "12.5 / 20"], [18, 7, 12.5]),
        ("\t", ["950", "1.200", "1.350"], [950, 1200, 1350]),
        ("\t", ["98.125", "99.500", "101"], [98.125, 99.5, 101]),
        ("\t", ["950", "1,200", "1,350"], [950, 1200, 1350]),
        (";", ["950,5", "1.200", "1.350"], [950.5, 1200, 1350]),
        (" ", ["1,5", "2,25", "3"], [1.5, 2.25, 3]),
    ],
)
def test_numbers_are_read_as_meant(separator, cells, values):
    rows = [f"{i}{separator}{cell}" for i, cell in enumerate(cells)]
    assert read_table("\n".join([f"a{separator}b", *rows])).y == values


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a;b\n1;1,200\n2;2,400", "“b”, “1,200” could mean 1200 or 1.200"),
        ("a\tb\n1\t1,200\n2\t2,400", "could mean"),
        ("a;b\n1;1.200\n2;2.400", "could mean"),
        ("a\tb\n1\t98,125\n2\t101", "could mean"),
        ("a;b\n1;1,5\n2;2.5", "“b” uses commas and points in two ways"),
        ("a;b\n1;1.250\n2;2,5\n3;3.125", "two ways"),
        ("a,run\n1,5 km\n2,300 m\n3,6 km\n4,7 km\n5,8 km", "“run” mixes units: “5 km” and “300 m”"),
        ("1 5 km\n2 300 m", "mixes units"),
        ("a,b\n1,$5\n2,₹300", "mixes units"),
        ("a,b\n1,45%\n2,0.5", "mixes units"),
        ("year,sales\n2019,1,200\n2020,1,400", "names 2 columns, but line 2 has 3"),
        ("1 250,500\n2 300,100", "either the comma or the space"),
        ("a;b\n1;1,250\n2;2.5\n3;3,125", "two ways"),
        ("a,b\n1,5 mW\n2,3 MW\n3,4 mW", "mixes units"),
        ("a,b\n1,950\n2,1.200\n3,1.350", "“1.200” could mean 1200 or 1.200"),
        ("age,n\n10-20,4\n20-30,7", "Line 2 has “10-20”"),
        ("L,T\n5 ± 0.1,2 ± 1\n6 ± 0.1,3 ± 1", "“5 ± 0.1”"),
        ("age,n\n10 to 20,4\n20 to 30,7", "“10 to 20”"),
        ("day,n\n2024-01-15,\n2024-01-16,", "No row has two numbers"),
        ("1. Jan 2024;5\n9. Feb 2024;6", "“9. Feb 2024”"),
        ("1:2\n3:4", "“3:4”"),
        ("a,b,c\n1,2,3\n4,5,6\n7,8,8", "Choose the x and y columns from 0 “a”, 1 “b”, 2 “c”"),
        ('a,b\n1,"2\n3,4\n5,6', "Line 2 opens a quote"),
        ("Index,Angle,Speed\n1.33,48.6,2.25\n1.5,41.8,2", "Choose the x and y"),
        ("S.No,L,T\n1,60,\n2,70,", "“T” is empty"),
        ("x 1 2 3 4\ny 5 6 7", "same number of values"),
        ("PK\x03\x04\x14\0", "save the sheet as CSV"),
        ("", "no numbers"),
        ("1\n2\n3", "No row has two numbers"),
        pytest.param("1,2\n" * 100_001, "100,000 rows", id="rows"),
        pytest.param("1," * 300_000, "100,000 rows", id="across"),
        pytest.param("(1,2)" * 190_000, "100,000 rows", id="pairs"),
        pytest.param("1" * 10_000_001, "10 MB", id="bytes"),
    ],
)
def test_doubt_is_explained(text, message):
    with pytest.raises(DataError, match=message):
        read_table(text)


def test_the_decimal_mark_can_be_given_or_shown_by_another_column():
    doubtful = "a;b\n1;1,200\n2;2,400"
    assert read_table(doubtful, decimal=".").y == [1200, 2400]
    assert read_table(doubtful, decimal=",").y == [1.2, 2.4]
    assert read_table("a\tb\n1.000.000\t1.200\n2.000.000\t2.400").y == [1200, 2400]
    assert read_table("a;b\n1,5;1,200\n2,5;2,400").y == [1.2, 2.4]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("6,", "marks is blank"),
        ("6", "marks is blank"),
        ("6,NA", "“NA”"),
        ("6,absent", "“absent”"),
        ("***,70", "“***”"),
        ("150k,70", "not written like the others"),
        ("6,1e999999999", "too many digits"),
        ("6,5 ft 3", "not a number"),
        ("6,3²", "not a number"),
        ("6,1⅓", "not a number"),
        ("# 6,70", "a comment"),
        ("6,1,200", "3 cells"),
        ("Total,260", "summary"),
        ("15,260", "total of the rows above"),
    ],
)
def test_a_bad_row_is_skipped_and_listed(row, reason):
    table = read_table(CLEAN + row)
    [skipped] = table.skipped
    assert (table.x, table.y, skipped.line) == (*A, 7)
    assert reason in skipped.reason


@pytest.mark.parametrize("label", ["Total", "MEAN:", "Class average", "Σ", "Total marks", "SD"])
def test_a_summary_labelled_in_another_column_is_no_point(label):
    table = read_table(lines("Asha,{},{}", "name,hours,marks") + f"{label},3,52")
    assert (table.x, len(table.skipped)) == (A[0], 1)


def test_missing_values_at_the_top_are_not_taken_for_the_header():
    table = read_table(CLEAN.replace("\n", "\nNA,NA\n0,absent\n", 1), "HOURS", "Marks")
    assert (table.x, [row.line for row in table.skipped]) == (A[0], [2, 3])


@pytest.mark.parametrize(
    ("row", "head"), [("Goa,{},{}", "State,2019,2020"), ("{},{}", "2019,2020")]
)
def test_years_as_column_names_are_not_a_point(row, head):
    table = read_table(lines(row, head))
    assert (table.x, table.x_label) == (A[0], "2019")
    assert "names of the columns" in table.notes[0]


def test_a_name_that_starts_like_a_summary_is_a_point():
    assert read_table("film,cost,takings\nTotal Recall,65,261\nUp,175,735").x == [65, 175]


@pytest.mark.parametrize(
    "between", ["hours,marks\n", "hours,height\n", "\nage,height\n", "Second class\nage,height\n"]
)
def test_only_the_first_of_stacked_tables_is_used(between):
    table = read_table(CLEAN + between + "9,1\n8,2\n")
    assert (table.x, table.skipped) == (A[0], [])
    assert "second table starts at line" in table.notes[0]


@pytest.mark.parametrize(
    ("row", "head", "second"),
    [("{},{}", "hours,marks", "age,height"), ("Al,{},{}", "name,hours,marks", "pupil,age,height")],
)
def test_a_row_that_could_head_a_second_table_is_asked_about(row, head, second):
    text = lines(row, head) + "\n".join([second, row.format(9, 1), row.format(8, 2)])
    with pytest.raises(DataError, match=f"Line 7, “{second}”, could be the header"):
        read_table(text)
    assert read_table(text, header=1).x == A[0]
    assert read_table(text, header=7).x == [9, 8]
    assert read_table(text, leave_out=[7]).x == [*A[0], 9, 8]


@pytest.mark.parametrize("row", ["sick,ill", "\nabsent,on leave", "away,away"])
def test_a_row_of_excuses_does_not_end_the_table(row):
    assert read_table(f"{CLEAN}{row}\n9,1\n8,2").x == [*A[0], 9, 8]


@pytest.mark.parametrize("title", ["Table 3: Output, by state", "Output,in tonnes"])
def test_years_are_the_header_under_a_title_with_a_comma(title):
    assert read_table(lines("{},{}", f"{title}\n2019,2020"))[:4] == (*A, "2019", "2020")


def test_a_header_may_have_the_words_that_mark_a_missing_value():
    assert read_table(lines("{},{}", "Late,Absent"))[:4] == (*A, "Late", "Absent")


def test_columns_are_chosen_by_name_or_position():
    text = lines("{0},0,{1}", "Hours,Sleep,Marks")
    assert read_table(text, "hours", 2)[:4] == (*A, "Hours", "Marks")
    with pytest.raises(DataError, match="no column “age”"):
        read_table(text, "age", 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_in_each_encoding(encoding):
    table = read_table(decode(lines("{},£{}", "café,prix").encode(encoding)))
    assert table[:4] == (*A, "café", "prix (£)")


def test_valid_utf8_is_never_taken_for_another_encoding():
    text = "name,date,hours,price\nAsha,2024-01-05,1.5,1200.50\nJosé,2024-03-15,3,−310.75\n"
    assert decode(text.encode()) == text


def test_a_picture_is_refused():
    with pytest.raises(DataError, match="not plain text"):
        read_table(decode(b"\x89PNG\r\n\x1a\n" + bytes(range(256))))


@pytest.mark.parametrize(
    ("cells", "unit"),
    [
        (["5 Ω", "6 Ω", "7Ω"], "Ω"),
        (["1 inch", "2 inches", "3 inches"], "inches"),
        (["5 sq ft", "6 sq ft", "7"], "sq ft"),
        (["5 kW h", "6 kW h", "7 kW h"], "kW h"),
        (["5 m/s²", "6", "7"], "m/s²"),
        (["5 किमी", "6 किमी", "7 किमी"], "किमी"),
        (["5/10", "6/10", "7/10"], "out of 10"),
    ],
)
def test_any_shared_unit_goes_into_the_label_as_it_is_spelt(cells, unit):
    table = read_table("a,b\n" + "".join(f"{i},{cell}\n" for i, cell in enumerate(cells)))
    assert (table.y_label, len(table.y)) == (f"b ({unit})", 3)


def test_a_row_of_units_joins_the_labels():
    table = read_table(lines("{}\t{}", "Time\tHeat\nseconds\tdegrees C"), "Time", "Heat")
    assert table[:4] == (*A, "Time (seconds)", "Heat (degrees C)")


def test_too_few_units_between_spaces_go_to_no_column():
    table = read_table(lines("{} {} 7", "day high rain\n    degC mm"), "day", "high")
    assert table[:4] == (*A, "day", "high")


@pytest.mark.parametrize("absent", ["Ravi,B,,", "Ravi,B,sick,sick", "Ravi,B,ill,late", "Ravi,B"])
@pytest.mark.parametrize("place", [1, 2])
def test_a_pupil_without_marks_is_not_the_header(absent, place):
    rows = lines("Asha,A,{},{}", "name,class,hours,marks").splitlines()
    table = read_table("\n".join([*rows[:place], absent, *rows[place:]]))
    assert (table[:4], table.skipped[0].line) == ((*A, "hours", "marks"), place + 1)


def test_a_point_that_looks_like_years_does_not_start_a_table_in_a_column_of_years():
    assert read_table("Year,Rent\n2001,700\n\n2003,2005\n2004,2500\n2005,2700").x[1] == 2003


def test_a_first_point_that_looks_like_years_is_a_point():
    assert read_table("Pay,Rent\n2000,2005\n1500,1600\n2500,2650").x == [2000, 1500, 2500]


@pytest.mark.parametrize("form", ["{},{}", "Asha\t{}\t{}", "{} {}"])
def test_years_that_could_be_the_first_point_are_asked_about(form):
    text = "\n".join(form.format(*row) for row in [(2000, 2005), (1500, 1600), (2500, 2650)])
    with pytest.raises(DataError, match=r"Line 1, .*2000.2005”, could be years .* first point"):
        read_table(text)
    assert read_table(text, header=0).x == [2000, 1500, 2500]
    assert read_table(text, header=1)[:3] == ([1500, 2500], [1600, 2650], "2000")


@pytest.mark.parametrize(
    "text", ["2000,2005\n15,16\n25,26", "State,2000,2005\nGoa,1500,1600\nAssam,2500,2650"]
)
def test_years_that_are_plainly_names_are_not_asked_about(text):
    assert read_table(text).x_label == "2000"


def test_a_row_that_numbers_the_columns_is_skipped_but_can_be_kept():
    text = "Year,Sales\n1,2\n2019,500\n2020,560"
    assert (read_table(text).x, read_table(text, keep=[2]).x) == ([2019, 2020], [1, 2019, 2020])
    assert read_table("a,b\n1,2\n100,200").x == [1, 100]


def test_a_long_unclosed_bold_cell_is_only_a_cell():
    assert read_table(lines("| {} | {} |", "| a | b |") + "| 6 | **" + "a" * 100_000).x == A[0]


def test_the_reader_can_overrule_the_rows():
    text = CLEAN + "15,260\n"
    assert read_table(text, keep=[7]).x == [*A[0], 15]
    table = read_table(text, leave_out=[3])
    assert (table.x, [row.line for row in table.skipped]) == ([1, 3, 4, 5], [3, 7])
    assert read_table("a,b\n1,5 km\n2,300 m\n3,6 km", leave_out=[3]).y == [5, 6]
    assert read_table("x,1,2,3\ny,4,5,7", leave_out=[2]).y == [4, 7]


def test_the_reader_can_overrule_the_layout():
    assert read_table("1,2\n3,4\n5,7", header=1)[:4] == ([3, 5], [4, 7], "1", "2")
    assert read_table("1,2\n3,4\n1,2\n5,7", header=1).x == [3, 1, 5]
    assert read_table(lines("{},{}", "2019,2020"), header=0).x == [2019, *A[0]]
    assert read_table(CLEAN + "\nage,height\n9,1\n8,2", header=8).x == [9, 8]
    assert read_table("p,1,2\nq,3,5", sideways=True)[:4] == ([1, 2], [3, 5], "p", "q")
    assert read_table("1,2,3\n4,6,9", 0, 2, sideways=False).y == [3, 9]


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ({"header": 40}, "Line 40 cannot be the header"),
        ({"header": 7}, "No row under line 7"),
        ({"header": True}, "a line's number"),
        ({"leave_out": [1]}, "no row at line 1"),
        ({"leave_out": 3}, "a list"),
        ({"leave_out": range(2, 7)}, "No row gives a point"),
        ({"keep": [7]}, "Line 7 cannot be kept: marks is “absent”"),
        ({"keep": [3], "leave_out": [3]}, "both kept and left out"),
        ({"dates": "ymd"}, "dmy"),
        ({"sheet": "Marks"}, "Only a workbook"),
    ],
)
def test_a_choice_that_cannot_be_followed_is_explained(choice, message):
    with pytest.raises(DataError, match=message):
        read_table(CLEAN + "6,absent", **choice)


@pytest.mark.parametrize("name", datasets.catalogue())
def test_each_real_data_set_is_whole_and_credited(name):
    table = datasets.load(name)
    assert len(table.x) == datasets.text(name).count("\n") - 1
    assert all(datasets.catalogue()[name])


@pytest.mark.parametrize(
    ("title", "head"), [("Pendulum, by Asha", "L,t"), ("Least count = 0.1 cm, error = 0", "m,V")]
)
def test_one_letter_names_under_a_title_are_not_its_units(title, head):
    assert read_table(lines("{},{}", f"{title}\n{head}"))[:4] == (*A, *head.split(","))


@pytest.mark.parametrize(
    ("head", "last", "x"),
    [
        ("a,b", "2,6,Mean", [1, 3]),
        ("a,b,Note", "4,12,Total", [1, 3]),
        ("a,b", "5,6,Average", [1, 3, 5]),
    ],
)
def test_a_label_after_the_numbers_counts_only_if_they_bear_it_out(head, last, x):
    assert read_table(f"{head}\n1,5\n3,7\n{last}").x == x


def test_a_unit_may_end_a_sideways_row():
    table = read_table("I 0.1 0.2 0.4 0.5 A\nV 1 2 4 5 V")
    assert table[:4] == ([0.1, 0.2, 0.4, 0.5], [1, 2, 4, 5], "I (A)", "V (V)")


def test_dashes_that_may_be_bullets_are_asked_about():
    with pytest.raises(DataError, match="every value starts like “- 1”"):
        read_table(lines("- {}, {}"))
    assert read_table("- 1, 40\n2, 45\n- 3, 50").x == [-1, 2, -3]


@pytest.mark.parametrize("comma", ["，", "،"])
def test_the_commas_of_other_scripts_separate_columns(comma):
    assert read_table(CLEAN.replace(",", comma))[:4] == (*A, "hours", "marks")
