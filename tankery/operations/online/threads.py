"""Which thread a match is played in."""

from tankery.campaign.document import Document
from tankery.campaign.entries import MatchFile
from tankery.records.campaign import Settings
from tankery.records.problems import InputError
from tankery.store.matches import MatchFolder


def thread_of(settings: Settings, folder: MatchFolder | None = None) -> str | None:
    """A match's own, or else the campaign's."""
    if folder and folder.path("match.yaml").is_file():
        document = Document.open(folder.root, folder.file("match.yaml"))
        others = [field for field in MatchFile.__struct_fields__ if field != "thread"]
        own = (document.convert(MatchFile, leave=others) or MatchFile()).thread
        document.raise_faults()  # or a slip in that file would send its reports to another thread
        if own:
            return own
    return settings.forum.thread


def required_thread(settings: Settings, folder: MatchFolder | None = None) -> str:
    if thread := thread_of(settings, folder):
        return thread
    raise InputError("No thread is named. Put its address in campaign.yaml, as `thread:` under forum.")
