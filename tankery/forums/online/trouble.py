"""The ways in which talking to a forum fails. Each message is plain, and says what to do."""

from tankery.records.problems import InputError

BY_HAND = "Do this in your browser: save the pages, and paste what `tankery report` prints."


class ForumError(InputError):
    """The forum cannot be reached, or will not do it."""


class RefusedError(ForumError):
    """The forum said no, so nothing was stored."""


class NotNowError(RefusedError):
    """A refusal that waiting and a fresh form cure."""

    def __init__(self, message: str, wait: float = 0) -> None:
        super().__init__(message)
        self.wait = wait


class QuotaError(RefusedError):
    """The account has sent all the messages that it may this hour."""


class FileRefusedError(RefusedError):
    """It was the upload that the forum would not take."""


class UnansweredError(ForumError):
    """A form was sent and no clear answer came, so it may have been stored or not."""


class HaltError(RefusedError):
    """Only a person can go on from here. Trying again would be rude, or lock the account."""


class StayAwayError(ForumError):
    """The forum asks for a longer wait than anyone would sit through."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"The forum asks me to stay away for {seconds / 60:.0f} minutes. Try again then.")
        self.seconds = seconds
