from ui.widgets.refreshable import Refreshable


def test_an_error_in_building_is_reported_and_does_not_crash_qt(qtbot):
    live = Refreshable(lambda: len(1))
    qtbot.addWidget(live)
    with qtbot.captureExceptions() as caught:
        live.show()
    assert [kind for kind, _, _ in caught] == [TypeError]
