"""The judged threads of reporters.csv and threads.csv, as the confidence model learns from them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from classifiers.analysis import NO_KNOWLEDGE
from classifiers.decision.asks import find_request
from classifiers.decision.signals import fix_evidence, reporter_evidence, request_evidence
from classifiers.diagnosis import Diagnosis, diagnose
from classifiers.issue_record import IssueRecord
from classifiers.model import shipped_model
from classifiers.model.training.advice import JudgedFix, JudgedThread
from classifiers.verdict import FixRecord
from training import FOLDER, Issues, read_table


def diagnose_opening(record: IssueRecord) -> Diagnosis:
    return diagnose(replace(record.to_issue(), comments=()), NO_KNOWLEDGE, shipped_model())


def judged_threads(issues: Issues, folder: Path = FOLDER) -> Iterator[JudgedThread]:
    endings = {row["id"]: row for row in read_table("threads", folder)}
    for row in read_table("reporters", folder):
        if record := issues.get(row["id"]):
            yield _judged(record, row["reporter"], endings.get(row["id"]))


def fix_records(folder: Path = FOLDER, without: str | None = None) -> dict[str, FixRecord]:
    """How each fix did on the threads of all projects but one."""
    rows = [row for row in read_table("threads", folder) if row["id"].partition("#")[0] != without]
    right, wrong = (Counter(fix_id for row in rows for fix_id in row[column].split()) for column in ("right", "wrong"))
    return {fix_id: FixRecord(right[fix_id], wrong[fix_id]) for fix_id in sorted({*right, *wrong})}


def _judged(record: IssueRecord, reporter: str, ending: dict[str, str] | None) -> JudgedThread:
    diagnosis = diagnose_opening(record)
    terms, signals = reporter_evidence(diagnosis)
    thread = JudgedThread(project=record.repo or "", reporter=reporter, terms=terms, signals=signals)
    if ending is None:
        return thread
    is_right = dict.fromkeys(ending["right"].split(), True) | dict.fromkeys(ending["wrong"].split(), False)
    fixes = tuple(
        JudgedFix(signals=fix_evidence(diagnosis, fix), is_right=is_right[fix.id])
        for fix in diagnosis.candidates
        if fix.id in is_right
    )
    asks = () if diagnosis.candidates else find_request(diagnosis).asks
    was_needed = any(ask in ending["needs"].split() for ask in asks)
    return replace(thread, fixes=fixes, request=(request_evidence(diagnosis, asks), was_needed) if asks else None)
