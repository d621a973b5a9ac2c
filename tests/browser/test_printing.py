from playwright.sync_api import expect

from support.devices import SAVING_DATA


def on_paper(page):
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    return page.locator("article").inner_text()


def test_a_printed_lesson_has_its_content_and_no_controls(visit):
    page = visit("by-hand/", color_scheme="dark", script=SAVING_DATA)
    printed = on_paper(page)
    assert printed.startswith("Lesson 3")
    assert "Rule and label the axes" in printed
    expect(page.locator("article button:visible")).to_have_count(0)
    expect(page.locator("svg.plot:visible")).to_have_count(3)
    expect(page.locator("h1")).to_have_css("color", "rgb(31, 38, 48)")


def test_only_the_answers_that_were_opened_print_and_a_long_answer_prints_whole(visit):
    page = visit("practice/", script=SAVING_DATA)
    expect(page.locator("html.live")).to_have_count(1)
    page.locator("#question-fire summary").click()
    page.locator("#question-through summary").click(click_count=2)
    box = page.locator("#question-fire textarea")
    box.fill("Larger towns have more of both.\n" * 12)
    printed = on_paper(page)
    assert "The size of the town is a confounder" in printed
    assert "touching points is not part of that" not in printed
    assert "Worked answer" not in printed
    assert box.evaluate("box => box.scrollHeight - box.clientHeight") <= 1

    page.emulate_media(media="screen")
    page.goto("exercises/")
    expect(page.locator("html.live")).to_have_count(1)
    page.get_by_text("Hint 1").first.click()
    printed = on_paper(page)
    assert printed.count("Hint") == 1
    assert "solution" not in printed
