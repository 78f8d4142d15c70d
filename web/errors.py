"""The one error that bad input raises."""


class InputError(ValueError):
    """Bad input. `line` and `column` count from 1 in the text as pasted.

    Both are None when the fault lies in an option and not in a text.
    """

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message, line, column)
        self.message = message
        self.line = line
        self.column = column

    def __str__(self) -> str:
        if self.line is None:
            return self.message
        return f"Line {self.line}, column {self.column}: {self.message}"
