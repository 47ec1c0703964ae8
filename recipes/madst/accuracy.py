"""The paper's tables 2 to 5 and figures 3 and 4. A function's docstring is its command's help."""

from collections.abc import Iterator
from statistics import mean

from recipes.madst import published
from recipes.madst.lab import Lab
from recipes.madst.scopes import Scope
from recipes.madst.settings import LADDER
from recipes.madst.tables import SCORES, Table, scores
from recipes.tables import means

_PAPER = ("paper's joint", "paper's slot accuracy")
_ON_ALL = tuple(f"{name}, all domains" for name in _PAPER)


def single(lab: Lab) -> Iterator[Table]:
    """Table 2: one domain at a time, beside TRADE."""
    domains, rows = lab.args.domains, []
    for model, name in (("MA-DST", lab.variant), ("TRADE", "trade")):
        results = {domain: lab.result(Scope(domain), name) for domain in domains}
        joint, slot = published.SINGLE_JOINT[model], published.SINGLE_SLOT[model]
        cells = {d: [*scores(results[d]), joint[d], slot[d]] for d in domains}
        cells["mean"] = means(cells.values())
        rows += [[model, domain, *row] for domain, row in cells.items()]
    yield Table("Single domain", ["model", "domain", *SCORES, *_PAPER], rows)


def all_domains(lab: Lab) -> Iterator[Table]:
    """Table 3's MA-DST: one model for all domains."""
    row = ["MA-DST", *scores(lab.result(Scope())), *published.LADDER[lab.variant][1:]]
    yield Table(f"All domains, as the row `{lab.variant}`", ["model", *SCORES, *_PAPER], [row])


def ablations(lab: Lab) -> Iterator[Table]:
    """Table 3: TRADE, the base model, and each part added in turn."""
    scope, rows = Scope(lab.args.domain), []
    for name in LADDER:
        title, *paper = published.LADDER[name]
        rows.append([title, *scores(lab.result(scope, name)), *paper])
    yield Table(f"Ablations: {scope}", ["model", *SCORES, *_ON_ALL], rows)


def ensemble(lab: Lab) -> Iterator[Table]:
    """Table 3's last row: three seeds, and their ensemble."""
    scope = Scope(lab.args.domain)
    members = [lab.model(scope, seed=seed) for seed in range(3)]
    rows = [
        [f"seed {seed}", *scores(lab.score(member, scope)), *published.LADDER[lab.variant][1:]]
        for seed, member in enumerate(members)
    ]
    title, *paper = published.LADDER["ensemble"]
    rows.append([title, *scores(lab.score(lab.ensemble(members), scope)), *paper])
    yield Table(f"Ensemble: {scope}", ["model", *SCORES, *_ON_ALL], rows)


def zero_shot(lab: Lab) -> Iterator[Table]:
    """Table 4: train on four domains, and score the fifth."""
    rows = []
    for domain in lab.args.domains:
        paper = [figures[domain] for figures in published.ZERO_SHOT.values()]
        rows.append([domain, *scores(lab.result(Scope(domain, lab.args.drop))), *paper])
    columns = ["held out", *SCORES, *(f"paper's joint, {name}" for name in published.ZERO_SHOT)]
    yield Table(f"Leave one domain out, dropping its {lab.args.drop}", columns, rows)


def domains(lab: Lab) -> Iterator[Table]:
    """Table 5: the all-domain model's F1 and slot accuracy for each domain, over all turns."""
    by_slot, rows = lab.result(Scope()).report.by_slot, []
    for domain in published.DOMAINS:
        slots = [each for name, each in by_slot.items() if name.startswith(f"{domain}.")]
        values = sum(each.gold_values + each.predicted_values for each in slots)
        f1 = 200 * sum(each.outcomes["correct"] for each in slots) / values if values else ""
        accuracy = mean(each.slot_accuracy for each in slots)
        nothing = mean(each.predicting_nothing["slot_accuracy"] for each in slots)
        paper = published.DOMAIN_F1[domain], published.DOMAIN_SLOT[domain]
        rows.append([domain, f1, accuracy, nothing, *paper])
    columns = ["domain", "F1", "slot accuracy", "predicting nothing", "paper's F1", _PAPER[1]]
    yield Table("By domain", columns, rows)


def slots(lab: Lab) -> Iterator[Table]:
    """Figure 3: accuracy for each slot, and on dontcare."""
    scope = Scope(lab.args.domain)
    report, found, _ = lab.result(scope)
    remarks = dict.fromkeys(published.ABOVE_99, "above 99")
    remarks |= dict.fromkeys(published.WORST, "among the worst")
    rows = [
        [name, each.slot_accuracy, each.predicting_nothing["slot_accuracy"], remarks.get(name, "")]
        for name, each in sorted(report.by_slot.items(), key=lambda row: -row[1].slot_accuracy)
    ]
    paper = "paper, all domains"
    yield Table(f"By slot: {scope}", ["slot", "accuracy", "predicting nothing", paper], rows)
    row = [len(found), 100.0 * mean(found) if found else "", published.DONTCARE]
    yield Table("On dontcare", ["gold values", "accuracy", paper], [row])


def turns(lab: Lab) -> Iterator[Table]:
    """Figure 4: accuracy by turn, for the base model and MA-DST."""
    scope, rows = Scope(lab.args.domain), []
    base, full = (lab.result(scope, name).report.by_turn for name in ("base", lab.variant))
    for turn, each in full.items():
        joint = [base[turn].joint_goal_accuracy, each.joint_goal_accuracy]
        joint.append(each.predicting_nothing["joint_goal_accuracy"])
        slot = [base[turn].slot_accuracy, each.slot_accuracy]
        rows.append([turn, each.units, *joint, *slot, *published.BY_TURN.get(turn, ())])
    columns = ["turn", "turns", "joint, base", "joint, MA-DST", "predicting nothing"]
    columns += ["slot accuracy, base", "slot accuracy, MA-DST", *_ON_ALL]
    yield Table(f"By turn: {scope}", columns, rows)
