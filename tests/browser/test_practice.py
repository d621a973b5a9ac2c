import re

from playwright.sync_api import expect

from book.practice.exercises.ladder import EXERCISES
from book.practice.worksheets import SheetNumber
from support.access import faults
from support.reader import Cell, Part, Widget, saved

SHOP = {"mean_x": "6", "mean_y": "73", "sxy": "340", "sxx": "40", "slope": "17/2"}
CUT_OFF = """() => [...document.querySelectorAll(".scroll, .working :is(td, p)")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent)"""
BROKEN = """() => [...document.querySelectorAll(".working .term")]
  .filter((term) => term.offsetHeight > 1.9 * parseFloat(getComputedStyle(term).lineHeight))
  .map((term) => term.textContent)"""


def answer(work, **answers):
    for name, value in answers.items():
        work.root.locator(f"[name={name}]").fill(str(value))
    work.press("Check")


def pdf_pages(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True)))


def test_a_choice_replies_without_python(visit, host):
    host.faults = {".wasm": "stall"}
    page = visit("residuals/")
    question = Part(page, "#question-best-means")
    question.lacks("Not quite")
    question.field("touches the most points").check()
    question.shows("Not quite. A line can touch two points")
    question.lacks("Done")
    question.field("smallest total").check()
    question.shows("Yes.")
    saved(page, '"done":true')
    page.reload()
    question.shows("✓ Done")
    expect(question.field("smallest total")).to_be_checked()


def test_an_answer_in_words_is_marked_by_the_reader(visit):
    page = visit("practice/")
    question = Part(page, "#question-why-square")
    question.field("Why do we square").fill("They cancel <b>out</b>.")
    question.lacks("every miss counts")
    question.root.get_by_text("Compare with a model answer").click()
    *first, last = question.root.get_by_role("checkbox").all()
    for box in first:
        box.check()
    question.lacks("Done")
    last.check()
    saved(page, '"done":true')
    page.reload()
    question.shows("✓ Done")
    expect(question.field("Why do we square")).to_have_value("They cancel <b>out</b>.")


def test_hand_work_from_empty_through_a_slip_to_done(visit):
    page = visit("practice/")
    work = Widget(page, "shop")
    answer(work)
    work.shows("Nothing to check yet")
    answer(work, mean_x="six")
    work.shows("hard to read")
    work.lacks("Not yet")
    answer(work, **SHOP, intercept=124, prediction=226)
    work.shows("added instead of subtracted")
    work.shows("Follows from your earlier answer")
    work.press("Hint")
    work.shows("through the mean point")
    work.lacks("Work out")
    work.press("Hint")
    work.press("Show the worked answer")
    work.shows("ŷ = 8.5x + 22")
    answer(work, intercept=22, prediction=124)
    work.shows("All correct")
    saved(page, '"done":true')
    page.reload()
    work.shows("✓ Done")


def test_endless_problems(visit):
    work = Widget(visit("practice/"), "endless")
    work.field("Level of the next").select_option("Recurring fractions")
    work.press("New problem")
    work.shows("scooters")
    x = [int(cell) for cell in work.root.locator("tr").first.locator("td").all_text_contents()]
    answer(work, mean_x=sum(x))
    work.shows("did not divide by n")
    answer(work, mean_x=f"{sum(x)}/6")
    work.shows("Right so far")


def test_a_code_exercise_wrong_then_right(visit):
    page = visit("exercises/")
    cell, exercise = Cell(page, "#cell-sse"), Part(page, ".exercise:has(#cell-sse)")
    exercise.root.get_by_text("Hint 1").click()
    exercise.shows("Loop over the points")
    exercise.lacks("Show a solution")
    cell.type(EXERCISES["sse"].solution.replace("** 2", "* 2"))
    cell.press("Check")
    cell.shows("doubles a number")
    cell.shows("sse([1, 2, 6], [9, 8, 2], -1, 10)")
    cell.type(EXERCISES["sse"].solution)
    cell.press("Check")
    cell.shows("Solved!")
    saved(page, '"done":true')
    page.reload()
    cell.shows("✓ Done")


def test_a_worksheet_and_its_key_print_apart(visit):
    page = visit("worksheets/", script="window.print = () => { window.printed = true; }")
    sheets = Widget(page, "worksheet")
    sheets.field("Worksheet number").fill("324-0357")
    expect(sheets.field("Kind")).to_have_value("sums")
    first = SheetNumber.read("324-0357").problems[0]
    for button, is_key in (("Print the worksheet", False), ("Print the key", True)):
        sheets.press(button)
        page.wait_for_function("window.printed && delete window.printed")
        page.emulate_media(media="print")
        printed = page.locator("body").inner_text()
        assert first.story in printed
        assert f"x = {first.givens['at']}" in printed
        assert ("Write the line" in printed) is is_key
        assert pdf_pages(page) == 2
        page.emulate_media(media="screen")
    sheets.field("Level").select_option("Decimals")
    expect(sheets.field("Worksheet number")).to_have_value("224-0357")


def test_the_browsers_own_print_gives_the_sheet_alone_and_a_keys_graph_is_large(visit):
    page = visit("worksheets/", script="window.print = () => {}")
    sheets = Widget(page, "worksheet")
    sheets.field("Worksheet number").fill("3B2-0357")
    expect(sheets.field("Kind")).to_have_value("both_lines")
    page.set_viewport_size({"width": 673, "height": 1000})  # A4, inside its margins.
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    printed = page.locator("body").inner_text()
    assert printed.startswith("Linear regression: Worksheet 3B2-0357")
    assert "Key to" not in printed
    page.emulate_media(media="screen")
    sheets.press("Print the key")
    expect(page.locator(".print-this")).to_have_count(1)
    page.emulate_media(media="print")
    assert page.locator(".paper-key svg.plot").first.bounding_box()["width"] > 280
    assert page.evaluate(CUT_OFF) == []
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    page.mouse.move(300, 5)
    assert "Key to" not in page.locator("body").inner_text()


def test_a_link_opens_a_sheet_that_marks_itself(visit):
    page = visit("worksheets/#sheet=112-0001")
    sheet = Widget(page, "worksheet")
    sheet.shows("Worksheet 112-0001: 0 of 2 solved")
    expect(page.locator(".working")).to_have_count(0)
    steps = {"mean_x": 6, "mean_y": 46, "sxy": -281, "sxx": 50, "slope": -5.62, "intercept": 79.7}
    answer(sheet, **steps, prediction=46)
    sheet.shows("1 of 2 solved")
    expect(sheet.root.locator(".paper-sheet .problem")).to_have_count(2)  # Still there to print.
    assert faults(page) == []
    sheet.press("Next problem")
    sheet.shows("bean plants")
    expect(sheet.root.locator("[name=mean_x]")).to_have_value("")
    saved(page, '"position":2')
    page.reload()
    sheet.press("Problem 1, solved")
    expect(sheet.root.locator("[name=sxy]")).to_have_value("-281")


def test_the_readers_own_question_is_worked_and_marked_within_a_phones_width(visit):
    page = visit("your-question/")
    question = Widget(page, "question")
    question.field("What are you given?").select_option("both_lines")
    expect(question.root.locator("[name=at_y]")).to_be_visible()
    question.field("The x values").fill("2015 2016 2017 2018 2019 2022")
    question.field("The y values").fill("1067.5 13450 13.25 15067.5 18 23")
    question.press("Show the working")
    question.shows("x on y")
    assert page.evaluate(CUT_OFF) == page.evaluate(BROKEN) == []
    page.evaluate("getSelection().selectAllChildren(document.querySelector('.working'))")
    copied = page.evaluate("getSelection().toString()")
    assert "(x − x\N{COMBINING MACRON})²" in copied
    question.press("Mark my attempt")
    answer(question, mean_x=2017.83, sxx=31.83)
    question.press("Find the wrong row")
    expect(question.root.locator("[name=dxdx_1]")).to_be_focused()
    expect(question.root.locator("[name=dxdx_1]")).to_be_in_viewport()
    answer(question, dxdx_1=8.01, dxdx_2=4.35)
    expect(question.root.locator(".cells [aria-invalid]")).to_have_attribute("name", "dxdx_2")
    assert faults(page) == []


def test_the_summary_prints_on_one_page(visit):
    assert pdf_pages(visit("summary/")) == 1
