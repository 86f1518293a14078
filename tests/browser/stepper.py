"""Steps through exported web pages in Chromium. Usage: stepper.py ASTAR"""

import subprocess
import sys
import time
import unittest
from pathlib import Path

from chromium import PATIENCE, Chromium

ASTAR = sys.argv.pop(1)
KEY_CODES = {"Left": 37, "Up": 38, "Right": 39, "Down": 40}
WORDS = ":checked + section > div"


def open_page(name, size, *flags):
    subprocess.run([ASTAR, "export", "romania", "--out", name, *flags], check=True,
                   capture_output=True)
    browser.resize(*size)
    browser.open(name)


def press(*keys):
    for key in keys:
        for kind in "rawKeyDown", "keyUp":
            browser.send("Input.dispatchKeyEvent", type=kind, key="Arrow" + key,
                         windowsVirtualKeyCode=KEY_CODES[key])


def step():
    return browser.value("document.querySelector(':checked + section nav b').textContent")


def boxes(selector):
    return browser.each(selector, "it.getBoundingClientRect().toJSON()")


def comes_true(script):
    deadline = time.monotonic() + PATIENCE
    while not browser.value(script) and time.monotonic() < deadline:
        time.sleep(0.02)
    return browser.value(script)


class Stepper(unittest.TestCase):
    def test_arrows_stop_at_the_ends_and_work_after_any_click(self):
        open_page("keys.html", (1280, 720))
        press("Left")
        self.assertEqual(step(), "step 0 of 6")
        for count, place in enumerate(["h1", "figure svg", WORDS, "header label"], 1):
            browser.click(place)
            press("Right")
            self.assertEqual(step(), f"step {count} of 6")
        browser.click(":checked + section nav label", 2)
        press("Right", "Right", "Right")
        self.assertEqual(step(), "step 6 of 6")

    def test_up_and_down_scroll(self):
        open_page("scroll.html", (1280, 500), "--view", "compare")
        browser.click(":checked + section nav label", 2)
        browser.value("scrollTo(0, 0)")
        press("Down")
        self.assertTrue(comes_true("scrollY > 0"))
        self.assertEqual(step(), "step 1 of 13")
        # Tab can give a step's radio button the focus, and that has its own use for these keys.
        open_page("focus.html", (1280, 500), "--view", "compare")
        browser.value("document.querySelector('[name=step]').focus(); scrollTo(0, 100)")
        press("Up")
        self.assertTrue(comes_true("scrollY < 100"))
        self.assertEqual(step(), "step 0 of 13")

    def test_a_reload_keeps_the_step(self):
        open_page("reload.html", (1280, 720), "--steps", "2:")
        press("Right", "Right")
        browser.reload()
        self.assertEqual((step(), browser.value("location.hash")), ("step 4 of 6", "#step-4"))
        browser.click(":checked + section nav label", 1)
        browser.reload()
        self.assertEqual(step(), "step 3 of 6")

    def test_each_runs_words_stand_under_its_own_picture(self):
        open_page("race.html", (390, 740), "--view", "compare")
        for size in (390, 740), (1280, 720):
            browser.resize(*size)
            self.assertEqual(len(boxes(WORDS)), 3)
            for picture, words in zip(boxes("figure"), boxes(WORDS)):
                self.assertEqual(words["left"], picture["left"])
                self.assertAlmostEqual(words["top"], picture["bottom"], delta=10)
            self.assertLessEqual(browser.value("document.documentElement.scrollWidth"), size[0])

    def test_a_phone_shows_the_node_taken_legibly_and_the_words_with_it(self):
        open_page("phone.html", (390, 740))
        for name in "Arad", "Sibiu", "Rimnicu", "Fagaras", "Pitesti", "Bucharest":
            press("Right")
            [window] = boxes("figure div")
            label = next(box for box, text in zip(boxes("figure text"),
                                                  browser.each("figure text", "it.textContent"))
                         if text == name)
            self.assertGreaterEqual(label["height"], 12)
            self.assertTrue(window["left"] < label["left"] < label["right"] < window["right"])
            self.assertTrue(window["top"] < label["top"] < label["bottom"] < window["bottom"])
            self.assertLess(boxes(WORDS + " .headline")[0]["bottom"], boxes(".timeline")[0]["top"])

    def test_the_buttons_work_with_no_script(self):
        open_page("plain.html", (1280, 720))
        page = Path("plain.html").read_text(encoding="utf-8")
        Path("bare.html").write_text(page[:page.index("<script>")], encoding="utf-8")
        browser.open("bare.html")
        browser.click(":checked + section nav label", 3)
        self.assertEqual(step(), "step 6 of 6")


with Chromium(Path.cwd()) as browser:
    unittest.main()
