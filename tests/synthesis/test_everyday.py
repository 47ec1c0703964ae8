import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def check(*paths):
    command = [sys.executable, "-m", "recipes.general.everyday", *paths]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


def test_of_the_everyday_dialogues_and_one_bad_one_only_that_is_refused(tmp_path):
    good, bad = sorted((ROOT / "recipes" / "everyday").glob("*.txt")), tmp_path / "bad.txt"
    bad.write_text("# vet_visit\nU: It's for <no_such_slot|Rex>\n")
    [fault] = check(*good, bad).stderr.splitlines()
    assert good
    assert fault.startswith("bad.txt, vet_visit: InputError")
