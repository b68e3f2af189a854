"""A forecast's cards. They are changed in place, so that they do not flicker as it sharpens."""

from PySide6.QtWidgets import QWidget

from ui.views import forecast as view
from ui.views.estimates import unbroken
from ui.widgets.forecast.charts import BarChart, GapChart
from ui.widgets.layouts import card, columns, fill
from ui.widgets.text import Prose, Text, hint


class Results(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._gaps = GapChart()
        self._differences = Prose("", "lead")
        self._small_print = hint("")
        self._scale = hint("")
        self._topics = winners, games, race, at_home = (
            _TopicCard(self._scale),
            _TopicCard(hint("A Planetstrike is a Stronghold on a building, or else a Planetfall.")),
            _TopicCard(hint("Tiles between first and last, after each turn:"), self._gaps),
            _TopicCard(),
        )
        cards = columns([winners, race], [games, at_home, self._small_print], gap=14)
        fill(self, self._differences, cards, gap=10)

    def show_forecasts(self, compared: view.Compared) -> None:
        topics = winners, *_ = view.topics(compared)
        for each, topic in zip(self._topics, topics, strict=True):
            each.show_topic(topic)
        self._scale.say(f"A full bar is {winners.scale:.0%}. The dashed line is an even share.")
        self._gaps.show_gaps([view.gaps(forecast) for forecast in compared.values()])
        self._differences.say(unbroken(view.differences(compared)) if len(compared) > 1 else "")
        self._small_print.say(f"{view.MARGINS} {view.left_out(compared)}")


class _TopicCard(QWidget):
    def __init__(self, *under_the_bars: QWidget) -> None:
        super().__init__()
        self._title, self._chart, self._words = Text("", "figure"), BarChart(), Prose()
        fill(self, card(self._title, self._chart, *under_the_bars, self._words))

    def show_topic(self, topic: view.Topic) -> None:
        self._title.setText(topic.title)
        self._chart.show_topic(topic)
        self._words.setText(unbroken("\n\n".join(topic.sentences)))
