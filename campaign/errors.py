"""The errors with which Hexfront refuses a request.

Each message is written to be shown to an organiser as it is.
"""


class Refusal(Exception):
    """Something was not done, and nothing has changed. It holds a sentence for each problem."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class Illegal(Refusal):
    """The request makes sense, but a rule stands in its way."""


class Forbidden(Illegal):
    """A player asks for something that is another empire's to do."""


class Invalid(Refusal):
    """The input cannot be understood, names nothing that exists, or is past a limit."""
