from book.parts import fold
from book.widgets import render
from builder import cells, questions
from builder.built import tags
from builder.progress import activities
from support.widgets import SETUPS

CHOICE = "Which?\n- (x) This\n  Yes.\n- ( ) That\n  No."


def test_a_lesson_counts_only_what_can_be_finished_and_is_not_folded_away():
    page = [
        cells.render("print(1)", "plain"),
        questions.question(CHOICE, "first"),
        fold("An aside", questions.question(CHOICE, "aside")),
        render("predict", {"id": "widget-free"} | SETUPS["predict"]),
        render("hand_work", {"id": "widget-marked"} | SETUPS["hand_work"]),
        questions.exercise("mean"),
    ]
    assert activities(tags("".join(page))) == ["question-first", "widget-marked", "cell-mean"]
