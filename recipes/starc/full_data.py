"""The experiments with all of MultiWOZ's training data (section 5.1), and the time for a turn."""

from collections import Counter
from dataclasses import replace

from recipes.speed import COLUMNS, speed_rows
from recipes.starc import published
from recipes.starc.answers import Answers, Ask, joint_report, whole_report
from recipes.starc.run import SCHEMA, Run, joint, nothing
from recipes.starc.stages import KINDS, SPLIT, full_model, second_stage
from slotwise.dialogue import Dialogue
from slotwise.models.folder import Manifest, find_model
from slotwise.models.starc.examples import SPAN
from slotwise.state import DONTCARE, SlotValue


def train(run: Run, *, reader: str | None) -> None:
    print(second_stage(run, reader) if reader else full_model(run))


def full(run: Run) -> None:
    dialogues = run.sample("test")
    report, ours = (
        joint_report(SCHEMA, dialogues, Answers(run, folder, SCHEMA))
        for folder in (full_model(run), find_model(None))
    )
    about = f"Table 5, on {report.dialogues} test dialogues ({report.turns} turns)."
    for kind in KINDS:
        lost = Manifest.read(second_stage(run, kind)).settings["passed_over"]
        about += (
            f" The {kind} reader could not be taught {sum(lost['by_slot'].values())} of the "
            f"{lost['values']} values in {lost['dialogues']} training dialogues."
        )
    header = ("joint (95% interval)", "predicting nothing", "paper", "the bundled stream model")
    row = (joint(report), nothing(report), published.FULL, joint(ours))
    run.write("full", about, [header, row])


def ablations(run: Run, *, retrain: bool) -> None:
    dialogues = run.sample("dev")
    rows: list[tuple] = [("model", "joint (95% interval)", "predicting nothing", "paper")]
    for parts, figure in published.ABLATIONS.items():
        names = ("reading stage", "choice reader", "canonicalisation")
        lacks = " or ".join(name for name, has in zip(names, parts, strict=True) if not has)
        scores: tuple = ("not run", None)
        if retrain or parts[0]:
            report = joint_report(SCHEMA, dialogues, _ablated(run, *parts))
            scores = joint(report), nothing(report)
        rows.append((f"no {lacks}" if lacks else "STARC", *scores, figure))
    run.write("ablations", f"Table 6, on {len(dialogues)} dev dialogues.", rows)


def errors(run: Run) -> None:
    report = whole_report(SCHEMA, run.sample("test"), Answers(run, full_model(run), SCHEMA))
    totals = (Counter[str](), Counter[str]())
    for name, scores in report.by_slot.items():
        totals[SPLIT[name]].update(scores.errors)
    rows: list[tuple] = [("% of errors", "extractive", "paper", "categorical", "paper")]
    for kind, figures in published.ERRORS.items():
        shares = [100 * each[kind] / each.total() if each.total() else None for each in totals]
        rows.append((kind, shares[0], figures[0], shares[1], figures[1]))
    about = (
        f"Table 7, on {report.dialogues} test dialogues: {totals[0].total()} extractive and "
        f"{totals[1].total()} categorical errors."
    )
    run.write("errors", about, rows)


def speed(run: Run, *, model: str | None) -> None:
    dialogues = run.sample("test")
    rows = speed_rows([full_model(run), find_model(model)], SCHEMA, dialogues)
    about = f"30 slots on one CPU thread, {len(dialogues)} test dialogues. The paper has no times."
    run.write("speed", about, [COLUMNS, *rows])


def _ablated(run: Run, read: bool, choices: bool, canonical: bool) -> Ask:
    whole = Answers(run, full_model(run, read=read), SCHEMA)
    closed = whole if choices else Answers(run, second_stage(run, SPAN, read=read), SCHEMA)

    def ask(dialogue: Dialogue, at: int, name: str) -> SlotValue | None:
        found = (closed if SPLIT[name] else whole)(dialogue, at, name)
        if canonical or found is None or found.text is None or found.value == DONTCARE:
            return found
        return replace(found, value=found.text)

    return ask
