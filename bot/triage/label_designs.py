"""The colours and descriptions of the labels that we create."""

from bot.github.writes import NewLabel
from classifiers.labels import REMEMBERED_LABEL, Labels

REMEMBERED = NewLabel(REMEMBERED_LABEL, "c5def5", "Holds an answer or a correction that buildmedic reuses")
_LOOKS = {
    "Build": ("fbca04", "Configuring, compiling, linking or installing fails"),
    "CUDA": ("76b900", "The CUDA toolchain, libraries or driver"),
    "Windows": ("0078d4", "Specific to Windows"),
    "linker": ("d93f0b", "A link-time or dynamic-loader failure"),
}
_WAITING_LOOK = ("d4c5f9", "Waiting for the reporter to add information")
OUTBREAK_LOOK = ("b60205", "Several people have just reported this failure")


def design_label(labels: Labels, name: str) -> NewLabel:
    """The colour and description for a label that we have to create."""
    if name == REMEMBERED.name:
        return REMEMBERED
    if name == labels.waiting:
        return NewLabel(name, *_WAITING_LOOK)
    looks = [look for label, look in _LOOKS.items() if name in labels.ours(label)]
    return NewLabel(name, *(looks[0] if looks else ("ededed", "Applied by buildmedic")))
