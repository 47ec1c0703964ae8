"""The playground in Chromium, against `slotwise serve` with the tiny cab model."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from importlib.util import find_spec

import pytest
import yaml

from slotwise import Tracker

CHROMIUM = shutil.which("chromium")
if "CI" not in os.environ and not (CHROMIUM and find_spec("playwright")):
    pytest.skip("needs Playwright, and chromium on PATH", allow_module_level=True)

from playwright.sync_api import expect, sync_playwright  # noqa: E402

KEY = "the-playground-test-key"


@contextmanager
def serving(model, folder, **settings):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    options = ["--model", model, "--port", str(port), "--store", folder / "sessions.db"]
    inherited = {name: value for name, value in os.environ.items() if name != "SLOTWISE_API_KEY"}
    command = [sys.executable, "-m", "slotwise", "serve", *options]
    with subprocess.Popen(command, env=inherited | settings) as server:
        try:
            while True:
                assert server.poll() is None, "the server did not start"
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def address(cab_model, tmp_path_factory):
    with serving(cab_model, tmp_path_factory.mktemp("playground")) as address:
        yield address


@pytest.fixture(scope="module")
def tab():
    assert CHROMIUM, "chromium is not on PATH"
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser.new_page(permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture
def page(tab, address, cab):
    """The page with the cab schema and no messages. A script error or a blocked load fails."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda line: "Content Security Policy" in line.text and faults.append(line.text),
        "request": lambda sent: sent.url.startswith("http://127.0.0.1:") or faults.append(sent.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.set_viewport_size({"width": 1280, "height": 720})
    tab.goto(address)
    tab.fill("#schema", yaml.safe_dump(cab.to_dict(), sort_keys=False))
    tab.click("#clear")
    yield settled(tab)
    tab.unroute_all()
    tab.evaluate("sessionStorage.clear()")
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not faults


def settled(page):
    expect(page.locator("#state")).to_have_attribute("aria-busy", "false")
    return page


def say(page, content):
    page.fill("#draft", content)
    page.press("#draft", "Enter")
    settled(page)


def texts(page, selector):
    return settled(page).locator(selector).all_text_contents()


def test_the_state_follows_a_conversation(page):
    say(page, "To Hull for three people")
    assert sorted(texts(page, ".value")) == ["3", "Hull"]
    assert texts(page, "mark") == ["Hull", "three"]
    say(page, "Actually to Ely")
    assert texts(page, ".changed :is(code, .value, del)") == ["goal", "Ely", "Hull"]
    assert texts(page, "mark") == ["three", "Ely"]
    page.get_by_role("button", name="changed goal, seats").click()
    assert texts(page, "mark") == ["Hull", "three"]
    page.fill("#schema", page.input_value("#schema") + "  fare: {required: true, type: money}\n")
    assert texts(page, "#missing code") == ["fare"]


def test_editing_removing_and_reloading_lose_nothing(page):
    say(page, "A van please")
    page.fill("#draft", "half a thought")
    page.get_by_label("Edit message 1").click()
    say(page, "A saloon")
    assert (texts(page, ".value"), page.input_value("#draft")) == (["saloon"], "half a thought")
    page.get_by_label("Remove message 1").click()
    assert texts(page, ".bubble, .value") == []
    page.click("#undo")
    page.reload()
    assert texts(page, ".bubble, .value") == ["A saloon", "saloon"]


def test_markup_stays_text_and_emoji_do_not_shift_evidence(page):
    content = "👩‍👩‍👧🎉 <img src=x> <b>Leeds</b> 𝒜"

    def entry(words):
        start = content.index(words)
        evidence = {"message": 0, "start": start, "end": start + len(words)}
        return {"value": words, "text": words, "confidence": 0.42, "evidence": evidence}

    state = {"<i>a</i>": entry("<b>Leeds</b>"), "constructor": entry("Leeds")}
    turn = {"message": 0, "changed": list(state), "missing": ["<i>b</i>"], "state": state}
    page.route("**/v1/track", lambda route: route.fulfill(json={"turns": [turn]}))
    say(page, content)
    assert texts(page, ".bubble") == [content]
    assert texts(page, "mark") == ["<b>", "Leeds", "</b>"]
    assert texts(page, ".value, .badge") == ["new", "<b>Leeds</b>", "new", "Leeds"]
    assert texts(page, ".confidence") == ["42% confidence"] * 2
    assert texts(page, "main img, .bubble b, code i") == []


def test_errors_are_shown_in_place_and_clear(page):
    page.fill("#schema", "slots:\n  day:\n    type: daet\n")
    assert texts(page, ".faulty") == ["    type: daet"]
    expect(page.locator("#schema-error")).to_contain_text("Did you mean 'date'?")
    page.route("**/v1/track", lambda route: route.abort(), times=1)
    page.fill("#schema", "slots:\n  day:\n    type: date\n")
    expect(page.locator("#problem")).to_contain_text("Cannot reach the server")
    page.click("#retry")
    assert texts(page, ".error:visible, .faulty") == []
    say(page, "a" * 20_001)
    expect(page.locator("#problem")).to_contain_text("20,000")


def test_every_example_is_tracked_and_fits_a_phone(page):
    page.set_viewport_size({"width": 340, "height": 640})
    page.click("#reset")
    examples = page.locator("#examples button").all()
    assert len(examples) == 4
    for example in examples:
        example.click()
        page.click("#suggestion")
        assert texts(page, ".error:visible") == []
        assert len(texts(page, ".changes")) == len(texts(page, "li.user")) > 2
        assert page.evaluate("document.documentElement.scrollWidth") == 340


def test_both_sides_can_be_typed_by_keyboard(page):
    page.focus("#schema")
    page.keyboard.press("Tab")
    expect(page.locator("#clear")).to_be_focused()
    page.focus(".skip")
    for key in ("Enter", "Shift+Tab", "ArrowRight", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("Which car?\nA van please\n")
    assert texts(page, ".assistant .bubble") == ["Which car?"]
    assert texts(page, ".user .bubble") == ["A van please"]


def test_the_copied_code_gives_the_same_state(page, cab_model, monkeypatch, capsys):
    page.fill("#schema", page.input_value("#schema") + '# \\N """ it\'s "')
    say(page, "A van please")
    say(page, 'It\'s "$HOME" `pwd` \\n 🎉\nJSON\n')
    shown = page.locator("[data-slot]:has(.value) code").all_text_contents()
    page.click("#show-code")
    copied = {}
    for language in ("Python", "curl"):
        page.get_by_label(language).check()
        page.click("#copy")
        expect(page.locator("#copied")).to_have_text("Copied")
        copied[language] = page.evaluate("navigator.clipboard.readText()")
    tracker, names = Tracker.load(cab_model), {}
    monkeypatch.setattr(Tracker, "load", lambda: tracker)
    exec(copied["Python"], names)
    assert [message.content for message in names["session"].messages] == texts(page, ".bubble")
    assert names["SCHEMA"].strip() == page.input_value("#schema")
    assert list(names["session"].state) == shown
    direct = os.environ | {"no_proxy": "127.0.0.1"}
    turns = json.loads(subprocess.check_output(["sh", "-c", copied["curl"]], env=direct))["turns"]
    assert turns[-1] == names["session"].state.to_dict()


def test_it_asks_for_the_api_key(tab, cab_model, tmp_path):
    with serving(cab_model, tmp_path, SLOTWISE_API_KEY=KEY) as address:
        tab.goto(address)
        expect(tab.locator("#key")).to_be_focused()
        tab.keyboard.type("wrong\n")
        expect(tab.locator("#key-prompt")).to_have_text("That API key was refused.")
        tab.fill("#key", KEY)
        tab.keyboard.press("Enter")
        expect(tab.locator("#position")).to_have_text("after turn 2 of 2")
        tab.click("#show-code")
        tab.get_by_label("curl").check()
        assert "Bearer $SLOTWISE_API_KEY" in tab.text_content("#code")
        assert KEY not in tab.text_content("#code")
