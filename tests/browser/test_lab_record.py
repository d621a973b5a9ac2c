import re

from playwright.sync_api import expect

from support.access import faults
from support.reader import Part, Widget, paste

PENDULUM = "L (cm),Time for 20 swings (s)\n60,31.2\n70,33.5\n80,36.0\n90,38.0\n100,40.2\n110,42.0"
NO_DIALOG = "window.print = () => { window.printed = true; }"


def with_table(page, text):
    data = Widget(page, "your-data")
    paste(page, data.field("Paste your data"), text)
    data.root.get_by_text("Make a lab graph").click()
    data.root.get_by_text("Change y:").click()
    return data, Part(page, "[id$=change-y]")


def printed_pages(data):
    data.page.evaluate("window.printed = false")
    data.press("Print the lab record")
    data.page.wait_for_function("window.printed")
    return len(re.findall(rb"/Type /Page\b", data.page.pdf(prefer_css_page_size=True)))


def test_the_pendulum_from_raw_readings_to_one_printed_page(visit):
    data, y = with_table(visit("your-data/", script=NO_DIALOG), PENDULUM)
    y.field("Scale y").select_option("Divide by")
    y.field("This number").press_sequentially("020")
    y.field("Call it").fill("T")
    y.field("Then").select_option("Square it")
    data.field("The line").last.select_option("Through the origin")
    data.shows("0.0402576 ± 0.0000836 s²/cm")
    expect(data.root.locator(".preview svg.plot")).to_be_in_viewport(ratio=1)
    assert faults(data.page) == []
    assert printed_pages(data) == 1
    data.page.emulate_media(media="print")
    printed = data.page.locator("body").inner_text()
    for part in ("T² (s²) against L (cm)", "33.5\t2.806", "one large square", "± 0.0000836"):
        assert part in printed
    assert "Scale y" not in printed


def test_a_full_record_in_the_dark_theme_is_still_one_page(visit):
    decay = "t (s),Count\n" + "".join(f"{t},{900 * 0.8**t + t % 3:.0f}\n" for t in range(12))
    data, y = with_table(visit("your-data/", script=NO_DIALOG, color_scheme="dark"), decay)
    y.field("Then").select_option("ln")
    data.field("Predict when").fill("30")
    data.field("Find x when").fill("5")
    data.shows("Without the logs")
    dots = data.root.locator("[data-canvas] .dots")
    expect(dots).to_have_css("fill", "rgb(141, 188, 245)")
    assert printed_pages(data) == 1
    data.page.set_viewport_size({"width": 673, "height": 1000})
    data.page.emulate_media(media="print")
    graph, result = (
        data.root.locator(part).bounding_box() for part in (".record .plot", ".conclusion")
    )
    assert graph["y"] + graph["height"] < result["y"]
