import pytest
from playwright.sync_api import expect

from support.reader import Widget, swipe, until
from testbed.host import Link

WAYS = ["mouse", "touch", "keyboard"]


def lower(figure, handle, by, pixels, presses):
    if by == "keyboard":
        for _ in range(presses):
            figure.root.locator(f"[data-handle='{handle}']").press("Shift+ArrowDown")
    else:
        figure.drag(handle, 0, pixels, by)
    figure.settled()


def use(control, by):
    {"mouse": control.click, "touch": control.tap, "keyboard": lambda: control.press("Enter")}[by]()


@pytest.mark.parametrize("by", WAYS)
def test_moving_a_point_moves_everything_but_the_axes(visit, by):
    figure = Widget(visit("by-hand/"), "drag")
    ticks = figure.root.locator("svg text").all_text_contents()
    figure.root.get_by_text("See the working").click()
    lower(figure, 4, by, 175, 7)
    expect(figure.headline).to_contain_text("ŷ = −")
    figure.shows("lower, on average")
    expect(figure.root.locator(".working")).to_contain_text("ŷ = −")
    assert figure.root.locator("svg text").all_text_contents() == ticks
    use(figure.button("Reset"), by)
    expect(figure.headline).to_contain_text("6.5x + 32.5")
    use(figure.button("Undo"), by)
    expect(figure.headline).to_contain_text("ŷ = −")


@pytest.mark.parametrize("by", WAYS)
def test_adding_and_removing_a_point(visit, by):
    page = visit("by-hand/")
    figure = Widget(page, "drag")
    handles = figure.root.locator("[data-handle]")
    x, y = figure.middle(0)
    if by == "keyboard":
        use(figure.button("Add point"), by)
        expect(handles.nth(5)).to_be_focused()
    else:
        (page.touchscreen.tap if by == "touch" else page.mouse.click)(x + 150, y)
    expect(handles).to_have_count(6)
    expect(figure.headline).not_to_contain_text("6.5x + 32.5")
    if by == "keyboard":
        page.keyboard.press("Delete")
        expect(figure.button("Add point")).to_be_focused()
    else:
        use(handles.nth(5), by)
        use(figure.button("Remove point"), by)
    expect(figure.headline).to_contain_text("6.5x + 32.5")


def test_editing_the_table(visit):
    figure = Widget(visit("by-hand/"), "drag")
    figure.root.get_by_text("Edit the table").tap()
    figure.field("y of point 5").fill("oops")
    figure.shows("Type a plain number")
    figure.field("y of point 5").fill("")
    figure.field("y of point 5").press_sequentially("20")
    expect(figure.headline).to_contain_text("−2.5x")
    figure.press("Undo")
    expect(figure.field("y of point 5")).to_have_value("65")
    figure.button("Delete row 2").dblclick(delay=60)
    figure.settled()
    expect(figure.root.locator("[data-handle]")).to_have_count(4)


def test_a_finger_scrolls_the_page_unless_it_is_on_a_handle(visit):
    page = visit("by-hand/")
    figure = Widget(page, "drag")
    x, y = figure.middle(0)
    top = page.evaluate("scrollY")
    swipe(page, x, y, 0, -80)
    figure.settled()
    assert page.evaluate("scrollY") == top
    moved = figure.headline.text_content()
    swipe(page, x + 170, y, 0, -120)
    until(page, "top => scrollY > top + 50", top)
    assert figure.headline.text_content() == moved


def test_a_tap_straight_after_a_quick_drag_is_not_swallowed(visit):
    figure = Widget(visit("by-hand/"), "drag")
    for _ in range(3):
        figure.drag(4, 0, 175, "touch")
        figure.settled()
        figure.button("Reset").tap()
        expect(figure.headline).to_contain_text("6.5x + 32.5")


def test_a_drag_before_python_arrives_is_not_lost(visit, host):
    host.link = Link(10)
    figure = Widget(visit("by-hand/"), "drag")
    before = figure.middle(4)[1]
    figure.drag(4, 0, 165)
    figure.shows("Python…")
    assert figure.middle(4)[1] == pytest.approx(before + 165, abs=3)
    expect(figure.headline).to_contain_text("ŷ = −")


@pytest.mark.parametrize("by", WAYS)
def test_guessing_then_revealing(visit, by):
    figure = Widget(visit("residuals/"), "guess")
    figure.lacks("6.5x")
    lower(figure, 0, by, 50, 2)
    expect(figure.headline).not_to_contain_text("SSE 430")
    figure.field("Slope").fill("7")
    figure.field("Intercept").fill("30")
    use(figure.button("Show the best line"), by)
    expect(figure.root.locator(".split strong")).to_have_text(["7.5", "2.5", "5", "15"])
    expect(figure.root.locator(".pair .mark")).to_have_count(6)


@pytest.mark.parametrize("by", WAYS)
def test_sliding_a_prediction(visit, by):
    page = visit("predicting/")
    figure = Widget(page, "slide")
    slider = figure.root.get_by_role("slider")
    figure.shows("interpolation")
    slider.scroll_into_view_if_needed()
    box = slider.bounding_box()
    x, y = box["x"] + box["width"] * 0.19, box["y"] + box["height"] / 2
    if by == "keyboard":
        for _ in range(5):
            slider.press("ArrowRight")
        figure.shows("mild extrapolation")
        slider.press("End")
    elif by == "touch":
        swipe(page, x, y, 270, 0)
    else:
        slider.click(position={"x": box["width"] - 2, "y": 20})
    figure.shows("162.5")
    figure.shows("Impossible")
    slider.press("ArrowLeft")
    figure.shows("x = 19.5")
    figure.press("Undo")
    figure.shows("162.5")


@pytest.mark.parametrize("by", WAYS)
def test_breaking_the_claims_about_points(visit, by):
    page = visit("cautions/")
    for name, pixels, presses in (("miss-all", 30, 3), ("flip", 120, 10)):
        figure = Widget(page, name)
        figure.lacks("You did it")
        lower(figure, 4, by, pixels, presses)
        figure.shows("You did it")
    page.reload()
    Widget(page, "flip").shows("✓ Done")


def test_finding_a_bad_line_whose_residuals_cancel(visit):
    figure = Widget(visit("best/"), "zero-sum")
    figure.shows("residuals add to 5")
    figure.field("Slope").fill("0")
    figure.field("Intercept").fill("49")
    figure.shows("residuals add to 15")
    x, y = figure.middle(0)
    mouse, score = figure.page.mouse, figure.headline.locator("> span")
    mouse.move(x, y)
    mouse.down()
    for up, total in ((30, "0"), (61, "−")):
        mouse.move(x, y - up)
        expect(score).to_contain_text(f"add to {total}")
    mouse.up()
    figure.press("Reset")
    figure.shows("residuals add to 5")
    figure.lacks("Done")
    for key in ("Shift+ArrowUp", "ArrowUp", "ArrowUp"):
        figure.root.locator("[data-handle='0']").press(key)
    figure.lacks("You did it")
    figure.root.locator("[data-handle='1']").press("Shift+ArrowDown")
    figure.shows("You did it")


def test_a_slide_is_saved_when_it_ends_and_not_at_each_step(visit):
    figure = Widget(visit("predicting/"), "slide")
    writes = figure.root.get_by_role("slider").evaluate("""async (slider) => {
      let writes = 0;
      const { put } = IDBObjectStore.prototype, widget = slider.closest(".widget");
      IDBObjectStore.prototype.put = function (...args) { writes++; return put.apply(this, args); };
      for (let step = 0; step < 20; step++) {
        slider.stepUp();
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        do await new Promise(setTimeout); while (widget.ariaBusy == "true");
      }
      slider.dispatchEvent(new Event("change", { bubbles: true }));
      return writes;
    }""")
    assert writes < 10
    figure.shows("x = 13.5")
    figure.settled()
    figure.page.reload()
    figure.shows("x = 13.5")
