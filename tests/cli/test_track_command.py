"""`slotwise track`, `chat` and `demo`."""

import json
from pathlib import Path


def line(*contents, **rest):
    messages = [{"role": "user", "content": content} for content in contents]
    return json.dumps({"messages": messages, **rest}, ensure_ascii=False) + "\n"


def test_jsonl(slotwise):
    result = slotwise("track cafe.yaml - --format jsonl", line("", "🙂 你好 tea", id="d1"))
    tea = {
        "value": "tea",
        "text": "tea",
        "confidence": 0.75,
        "evidence": {"message": 1, "start": 5, "end": 8},
    }
    assert (result.status, result.err) == (0, "")
    assert json.loads(result.out) == {
        "id": "d1",
        "turns": [
            {"message": 0, "changed": [], "missing": ["drink", "day"], "state": {}},
            {"message": 1, "changed": ["drink"], "missing": ["day"], "state": {"drink": tea}},
        ],
    }


def test_table(slotwise):
    assert slotwise("track cafe.yaml - --now 2027-03-01", line("For today")).out == (
        "dialogue 1\n"
        "user       For today\n"
        '             day  2027-03-01   75%  "today"\n'
        "state\n"
        '   day  2027-03-01   75%  "today"\n'
        "   missing: drink\n"
    )


def test_a_dialogue_s_own_clock_wins(slotwise):
    lines = line("today") + line("today", now="2030-01-02T09:00")
    out = slotwise("track cafe.yaml - --format jsonl --now 2027-03-01T09:00", lines).out
    days = [json.loads(row)["turns"][0]["state"]["day"]["value"] for row in out.splitlines()]
    assert days == ["2027-03-01", "2030-01-02"]


def test_a_request_with_tools_is_both_schema_and_dialogue(slotwise):
    def tool(name, choices):
        parameters = {"type": "object", "properties": {"kind": {"enum": choices}}}
        return {"type": "function", "function": {"name": name, "parameters": parameters}}

    parts = [{"type": "text", "text": "Hello"}, {"type": "text", "text": "tea please"}]
    request = {
        "tools": [tool("drink", ["tea"]), tool("eat", ["cake"])],
        "messages": [
            {"role": "system", "content": "Sell cake."},
            {"role": "user", "content": parts, "state": "never read"},
        ],
    }
    Path("request.json").write_text(json.dumps(request, indent=2))
    [turn] = json.loads(slotwise("track request.json request.json --format jsonl").out)["turns"]
    assert list(turn["state"]) == ["drink.kind"]
    assert turn["state"]["drink.kind"]["evidence"] == {"message": 1, "start": 6, "end": 9}


def test_a_bad_line_leaves_the_results_before_it(slotwise):
    Path("talk.jsonl").write_text(line("tea", id=1) + line("coffee", id=2) + "{oops\n" + line(""))
    result = slotwise("track cafe.yaml talk.jsonl --format jsonl")
    assert [json.loads(row)["id"] for row in result.out.splitlines()] == [1, 2]
    assert result.status == 2
    assert result.err.startswith("slotwise: talk.jsonl, line 3: not valid JSON")


def test_empty_input_is_pointed_out(slotwise):
    assert slotwise("track cafe.yaml -") == (0, "", "slotwise: the input has no dialogues.\n")


def test_text_cannot_steer_the_terminal(slotwise):
    out = slotwise("track cafe.yaml -", line("\x1b[2Jtea\nstate", id="\x07")).out
    assert out.startswith("dialogue \\x07\nuser       \\x1b[2Jtea\\nstate\n")


def test_chat_alternates_unless_a_line_names_its_speaker(slotwise):
    result = slotwise("chat cafe.yaml", "Hello\r\nSome coffee?\n\nNo, tea\nUser: thanks\n")
    assert [row.split() for row in result.out.splitlines() if "missing" not in row] == [
        ["user", "Hello"],
        ["(empty)"],
        ["assistant", "Some", "coffee?"],
        ["user", "No,", "tea"],
        ["*", "drink", "tea", "75%"],
        ["user", "thanks"],
        ["drink", "tea", "75%"],
    ]


def test_chat_at_a_prompt_goes_on_after_a_bad_line(slotwise, monkeypatch):
    typed, prompts = ["a" * 20_001, "", "Hello", "tea"], []

    def read(prompt):
        prompts.append(prompt)
        if not typed:
            raise EOFError
        return typed.pop(0)

    monkeypatch.setattr("builtins.input", read)
    result = slotwise("chat cafe.yaml", terminal=True)
    assert prompts == ["user> ", "user> ", "assistant> ", "user> ", "assistant> "]
    assert (result.status, "at most 20,000" in result.err) == (0, True)
    assert "*  drink  tea" in result.out


def test_demo_shows_its_schema_and_conversation(slotwise):
    result = slotwise("demo")
    assert result.status == 0
    assert "seating:" in result.out
    assert "Today is Monday 2027-03-01.\nuser " in result.out
