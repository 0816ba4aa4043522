import csv
import io
import json
import sqlite3
import zipfile
from contextlib import closing, suppress
from datetime import date, time

import numpy as np
import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dialoom.errors import DialoomError, Mistakes
from dialoom.tables import grid, read_table
from dialoom.tables.lists import list_separator
from dialoom.tables.writing import write_csv

CLEAN = "name,area,phone\nBlue Kettle,north,01223 000101\nCafé Zoë,centre,01223 000102\n"
COLUMNS = {
    "name": ["Blue Kettle", "Café Zoë"],
    "area": ["north", "centre"],
    "phone": ["01223 000101", "01223 000102"],
}
ROWS = [dict(zip(COLUMNS, row, strict=True)) for row in zip(*COLUMNS.values(), strict=True)]
shares_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def read(tmp_path):
    def read(content, suffix=".csv", sheet=None):
        path = tmp_path / f"table{suffix}"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, sheet)

    return read


def workbook(**pages):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in pages.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append(row)
    return book


def saved(book):
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        "sep=|\n" + CLEAN.replace(",", "|"),
        "Our cafés,,\n,,\n" + CLEAN,
        "Cafés, by area\nExported:,2027-01-01\n\n" + CLEAN,
        "Cafés, by area, with phones\n" + CLEAN.replace(",", ";"),
        "About,,Contact\n" + CLEAN,
        CLEAN.replace("\n", ",,\n") + ",,,,\n",
        "".join(f",{line}\n" for line in CLEAN.splitlines()),
        CLEAN.replace("\nCaf", "\n\n  \nCaf"),
        CLEAN.replace("\nCaf", "\nname,area,phone\nCaf"),
        CLEAN.replace("\nBlue", "\n,(quarter),(landline)\nBlue"),
        CLEAN + "Total,,2\n",
        CLEAN + "\nChecked in May\n",
        CLEAN + "Source: our survey\n",
        CLEAN.replace("é", "e\u0301").replace("Blue K", "Blue\xa0\u200bK").replace("north", "north\0"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, text):
    assert read(text).columns == COLUMNS


def test_rows_that_are_passed_over_are_noted_and_the_rest_keep_their_lines(read):
    sheet = read('Cafés\n\nname,area\n"Blue\nKettle",north\nMarmalade,south\nTotal,2\n')
    assert [note.line for note in sheet.notes] == [1, 7]
    assert list(sheet.lines) == [4, 6]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (",name,size\n0,a,1\n1,b,2\n", {"name": ["a", "b"], "size": ["1", "2"], "column 1": ["0", "1"]}),
        ("name,fuel,area\nShell,diesel,west\nTotal,petrol,east\n", {"name": ["Shell", "Total"]}),
        ("name,area\na,north\nb,\nc\n", {"name": ["a", "b", "c"], "area": ["north", "", ""]}),
        ("name,2026,2027\na,1,2\n", {"2026": ["1"]}),
        ("name,price\na,free\nb,3\n", {"name": ["a", "b"]}),
        ('name\tsize\n"Big" Al\t5"\n', {"name": ['"Big" Al'], "size": ['5"']}),
        ("a,b\nx,yes\ny,off\nz,1.10\nw,none\n", {"b": ["yes", "off", "1.10", "none"]}),
        ("a,b\nx,not available\ny,N/A\nz,-\nw,NA\nv,no\n", {"b": ["", "", "", "", "no"]}),
        ("a,b\nx,NA\ny,EU\n", {"b": ["NA", "EU"]}),
        ("a,b\nx,Y\ny,TRUE\nz,no\n", {"b": ["yes", "yes", "no"]}),
        ("a,b\nx,north\ny,north.\nz,St.\n", {"b": ["north", "north", "St."]}),
        ("a,b\nx,Jack Russell\ny,jack-russell\nz,Co-op\n", {"b": ["Jack Russell", "Jack Russell", "Co-op"]}),
        ("a,b\nx,Bill's\ny,Bill\u2019s\nz,A-\nw,A\n", {"b": ["Bill's", "Bill's", "A-", "A"]}),
        ("a,b,c\nx,X,1\ny,,2\nz,✓,3\n", {"b": ["yes", "no", "yes"]}),
    ],
)
def test_cells_keep_their_meaning(read, text, columns):
    assert columns.items() <= read(text).columns.items()


@pytest.mark.parametrize(
    ("content", "suffix", "line", "cause"),
    [
        (CLEAN + "Fish, Chips,south,1\n", ".csv", 4, "more cells than the 3 column names"),
        (CLEAN + '"Open,south,1\nNext,north,2\n', ".csv", 4, "Close the quote"),
        ("name,area,Area\na,b,c\n", ".csv", 1, "two columns are called 'area'"),
        ("name,area\n", ".csv", 1, "no rows"),
        ("", ".csv", None, "is empty"),
        ('[\n{"a": 1},\n]', ".json", 3, "is not JSON"),
        ('[{"a": 1, "a": 2}]', ".json", None, "'a' is written twice"),
        ("[" * 50_000, ".json", None, "nested too deeply"),
        ("3", ".json", None, "list of rows"),
        ("name,area", ".xlsx", None, "cannot be read as a workbook"),
        (CLEAN, ".db", None, "SQLite"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read_is_refused_with_its_line_and_cause(read, content, suffix, line, cause):
    with pytest.raises(Mistakes, match=cause) as caught:
        read(content, suffix)
    assert caught.value.mistakes[0].line == line


def test_a_legacy_encoding_is_refused_rather_than_guessed(read):
    with pytest.raises(DialoomError, match=r":3: .*UTF-8"):
        read(CLEAN.encode("cp1252"))


def test_a_missing_table_suggests_its_neighbour(read, tmp_path):
    read(CLEAN)
    with pytest.raises(DialoomError, match=r"Did you mean 'table\.csv'"):
        read_table(tmp_path / "tabel.csv")


def test_names_find_their_columns(read):
    sheet = read("Name,Price Range (£),dogFriendly,size (m),size (ft)\na,b,c,d,e\n")
    found = [sheet.find(name) for name in ("name", "price_range", "dog friendly", "size", "size_m", "x")]
    assert found == ["Name", "Price Range (£)", "dogFriendly", None, "size (m)", None]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(ROWS),
        json.dumps({"count": 2, "cafes": ROWS}),
        json.dumps(COLUMNS),
        json.dumps([list(COLUMNS), *(list(row.values()) for row in ROWS)]),
        json.dumps({row["name"]: {"area": row["area"], "phone": row["phone"]} for row in ROWS}),
        json.dumps([ROWS[0], {key.upper(): cell for key, cell in ROWS[1].items()}]),
        "\n".join(map(json.dumps, ROWS)),
    ],
)
def test_every_usual_shape_of_json_is_a_table(read, text):
    assert read(text, ".json").columns == COLUMNS


def test_json_values_are_kept_as_written(read):
    sheet = read('[{"v": 1.10, "wifi": false, "at": {"city": "York"}, "tags": ["a", 2], "x": null}]', ".json")
    assert sheet.columns == {"v": ["1.10"], "wifi": ["no"], "at city": ["York"], "tags": ["a, 2"], "x": [""]}


def test_a_database_with_several_tables_needs_one_named(tmp_path):
    path = tmp_path / "two? #.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(
            'create table "a""b" (name, "x""y"); insert into "a""b" values ("k", 2), ("l", null);'
            "create table other (id integer primary key autoincrement);"
        )
    with pytest.raises(Mistakes, match=r'several tables: a"b, other\.'):
        read_table(path)
    assert read_table(path, 'A"B').columns == {"name": ["k", "l"], 'x"y': ["2", ""]}


def test_workbook_cells_read_as_excel_shows_them(read):
    cells = {
        "zip": (1223, "00000", "01223"),
        "version": (1.1, "0.00", "1.10"),
        "exact": (1.257, "0.0", "1.257"),
        "share": (0.15, "0%", "15%"),
        "price": (4.5, "[$£-809]#,##0.00", "£4.50"),
        "opens": (time(7, 30), "h:mm", "07:30"),
        "day": (date(2027, 10, 3), "dd/mm/yyyy", "2027-10-03"),
        "wifi": (True, "General", "yes"),
    }
    book = workbook(notes=[["Read me"]], data=[list(cells), [value for value, _, _ in cells.values()]])
    for cell, (_, pattern, _) in zip(book["data"][2], cells.values(), strict=True):
        cell.number_format = pattern
    assert read(saved(book), ".xlsx").columns == {name: [shown] for name, (_, _, shown) in cells.items()}


def test_a_merged_label_counts_for_each_of_its_rows(read):
    book = workbook(data=[["name", "area"], ["a", "north"], ["b"], ["c", "south"]])
    book["data"].merge_cells("B2:B3")
    assert read(saved(book), ".xlsx").columns["area"] == ["north", "north", "south"]


def test_a_workbook_is_not_guessed_at(read):
    table = [["name", "size"], ["a", 1]]
    with pytest.raises(Mistakes, match="several tables: old, new"):
        read(saved(workbook(old=table, new=table)), ".xlsx")
    assert read(saved(workbook(old=table, new=[*table, ["b", 2]])), ".xlsx", "New").columns["size"] == [
        "1",
        "2",
    ]
    with pytest.raises(Mistakes, match=":3: the formula in B3 has no result"):
        read(saved(workbook(data=[*table, ["b", "=B2*2"]])), ".xlsx")


def test_limits_are_enforced(read):
    with pytest.raises(Mistakes, match="500,000 rows"):
        read("a,b\n" * (grid.MOST_ROWS + 2))
    with pytest.raises(Mistakes, match="500 columns"):
        read(("a," * grid.MOST_COLUMNS + "a\n") * 2)
    with pytest.raises(Mistakes, match="500 columns"):
        read(json.dumps([{str(key): 1} for key in range(1000)]), ".json")
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("sheet.xml", "")
        archive.getinfo("sheet.xml").file_size = 2**30
    with pytest.raises(Mistakes, match="unpacks to more than"):
        read(content.getvalue(), ".xlsx")


def test_text_that_was_guarded_against_spreadsheets_comes_back(tmp_path):
    write_csv(tmp_path / "t.csv", [{"name": "=a", "phone": "+44 1223"}])
    assert read_table(tmp_path / "t.csv").columns == {"name": ["=a"], "phone": ["+44 1223"]}


def measured(read, cells, type, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [("name", "x"), *((f"r{at}", c) for at, c in enumerate(cells))]
    )
    return read(text.getvalue()).measure("x", type).tolist()


@pytest.mark.parametrize(
    ("cells", "separator", "amounts"),
    [
        (["12,5", "1.200", "1 300,25"], ";", [12.5, 1200, 1300.25]),
        (["1,200", "950"], ",", [1200, 950]),
        (["1.200", "1,234.5"], ";", [1.2, 1234.5]),
        (["1.200"], "\t", [1.2]),
        (["£4.50", "12", "-£3", "free"], ",", [4.5, 12, -3, 0]),
        (["1 night", "2 nights"], ",", [1, 2]),
        (["1.5E+3", "−2", ".5", "12,34,567"], ",", [1500, -2, 0.5, 1234567]),
        (["", "n/a", "3"], ",", [np.nan, np.nan, 3]),
    ],
)
def test_numbers(read, cells, separator, amounts):
    np.testing.assert_equal(measured(read, cells, "number", separator), amounts)


def test_a_unit_comes_from_the_cells_or_else_the_heading(read):
    sheet = read("name,fee,Age (years),Price (€),abv,count (1-5)\na,free,3,2,13.5%,1\nb,-£4.50,4,3,9%,2\n")
    units = [tuple(sheet.unit(column)) for column in list(sheet.columns)[1:]]
    assert units == [("£", ""), ("", " years"), ("€", ""), ("", "%"), ("", "")]


@pytest.mark.parametrize(
    ("cells", "mark"),
    [
        (["calm, shy", "playful, Calm"], ","),
        (["fish", "fish/salad", "beef/lamb"], "/"),
        (["York, England", "Leeds, England"], None),
        (["1,200", "200,100", "200"], None),
    ],
)
def test_lists_are_told_from_other_cells_with_marks(cells, mark):
    assert list_separator(cells) == mark


def test_times_and_dates(read):
    times = {"7:30": 450, "07:30:00": 450, "7.30": 450, "0730": 450, "7:30 PM": 1170, "12am": 0, "noon": 720}
    assert measured(read, times, "time") == list(times.values())
    day = date(2027, 10, 3).toordinal()
    for cells in (
        ["2027-10-03", "2027/10/23 09:00"],
        ["3/10/2027", "23/10/2027"],
        ["10/3/27", "10/23/27"],
        ["3rd Oct 2027", "October 23, 2027"],
    ):
        assert measured(read, cells, "date") == [day, day + 20]
    assert measured(read, ["03.10.2027"], "date") == [day]


@pytest.mark.parametrize(
    ("cells", "type", "cause"),
    [
        (["5", "1.200"], "number", "decimal or a thousands mark"),
        (["500 gb", "1 tb"], "number", "Use one unit"),
        (["900", "1.2k"], "number", "Use one unit"),
        (["£5", "$5"], "number", "Use one unit"),
        (["5", "10-20"], "number", "not a number"),
        (["5", "1e999"], "number", "too large"),
        (["7:00", "25:00"], "time", "not a time"),
        (["2027-01-01", "3/10/2027"], "date", "the day or the month"),
        (["2027-01-01", "2027-02-30"], "date", "not a date"),
        (["2027-01-01", "46663"], "date", "count of days"),
    ],
)
def test_a_doubtful_amount_is_refused_with_its_line(read, cells, type, cause):
    with pytest.raises(Mistakes, match=f":3: x: '.*' .*{cause}"):
        measured(read, cells, type, ";")


@shares_folder
@given(
    st.lists(st.integers(-(10**11), 10**11), min_size=1, max_size=5),
    st.sampled_from([",.", ".,", " ,", "'."]),
)
def test_amounts_survive_any_convention(read, cents, marks):
    cells = [f"{amount / 100:,.2f}".translate(str.maketrans(",.", marks)) for amount in cents]
    assert measured(read, cells, "number", ";") == [amount / 100 for amount in cents]


@shares_folder
@given(
    st.lists(
        st.lists(st.from_regex(r'[a-z][a-z,;|" ]{0,6}q', fullmatch=True), min_size=3, max_size=3), min_size=1
    ),
    st.sampled_from(",;\t"),
)
def test_what_a_csv_writer_writes_is_read_back(read, rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([list("ABC"), *rows])
    read_back = zip(*read(text.getvalue()).columns.values(), strict=True)
    assert list(map(list, read_back)) == [[" ".join(cell.split()) for cell in row] for row in rows]


@shares_folder
@given(st.text('ab1 ,;.:/-"\t\n[]{}£'), st.sampled_from([".csv", ".json"]))
def test_any_text_is_read_or_refused_cleanly(read, text, suffix):
    with suppress(Mistakes):
        sheet = read(text, suffix)
        assert {len(cells) for cells in sheet.columns.values()} == {len(sheet)} != {0}
        for type in ("number", "time", "date"):
            with suppress(Mistakes):
                assert len(sheet.measure(next(iter(sheet.columns)), type)) == len(sheet)
