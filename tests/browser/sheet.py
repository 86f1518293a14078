"""Fills in, reloads, saves and marks worksheets in Chromium. Usage: sheet.py ASTAR"""

import json
import subprocess
import sys
import unittest
from pathlib import Path

from chromium import Chromium

ASTAR = sys.argv.pop(1)
ROMANIA = [
    ("Arad", "0", "366", "366", "Sibiu: 393, Timisoara: 447, Zerind: 449"),
    ("Sibiu", "140", "253", "140+253=393",
     "Rimnicu Vilcea: 413, Fagaras: 415, Timisoara: 447, Zerind: 449, Oradea: 671"),
    ("Rimnicu Vilcea", "220", "193", "413",
     "Fagaras: 415, Pitesti: 417, Timisoara: 447, Zerind: 449, Craiova: 526, Oradea: 671"),
    ("Fagaras", "239", "176", "415",
     "Pitesti: 417, Timisoara: 447, Zerind: 449, Bucharest: 450, Craiova: 526, Oradea: 671"),
    ("Pitesti", "317", "100", "417",
     "Bucharest: 418, Timisoara: 447, Zerind: 449, Craiova: 526, Oradea: 671"),
    ("Bucharest", "418", "0", "418", "Timisoara: 447, Zerind: 449, Craiova: 526, Oradea: 671"),
]
IS_CUT_OFF = """it.value &&
    (it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1)"""
IS_IN_VIEW = """(box => box.height > 100 && box.top >= 0 && box.bottom <= innerHeight)
    (it.getBoundingClientRect())"""


def astar(*words):
    return subprocess.run([ASTAR, *words], capture_output=True, encoding="utf-8", check=False)


def marks(*words):
    done = astar("grade", *words, "--format", "json")
    assert done.returncode <= 2 and done.stdout, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def open_sheet(name, *flags):
    done = astar("worksheet", "romania", "--out", name, *flags)
    assert done.returncode == 0, done.stderr
    browser.resize(1366, 768)
    browser.open(min(Path(name).glob("students/*.html"), default=f"{name}/romania-sheet.html"))
    browser.value("localStorage.clear()")
    browser.reload()


def fill_in(*cover):
    browser.click("textarea")
    browser.type(*cover, *(text for row in ROMANIA for text in row))
    browser.click(".blanks textarea", 2)
    browser.type("Arad, Sibiu, Rimnicu Vilcea, Pitesti, Bucharest", "418")


def status():
    return browser.each("#status", "it.textContent")[0]


def typed():
    return browser.each("textarea", "it.value"), browser.each("input", "it.checked")


def download(button, name):
    Path(name).unlink(missing_ok=True)
    browser.click(button)
    browser.wait_for_download()
    return name


class Sheet(unittest.TestCase):
    def test_it_is_filled_in_reloaded_saved_and_marked(self):
        Path("class.csv").write_text("姓名,學號\n學生甲,0412001\n學生乙,0412002\n", "utf-8")
        for language, saved in ("en", "Saved as"), ("zh-TW", "已儲存"):
            open_sheet(language, "--roster", "class.csv", "--ask", "admissible", "--lang", language)
            fill_in("學生甲", "0412001")
            browser.click("input")
            before = typed()
            self.assertEqual(before[0][:3], ["學生甲", "0412001", "Arad"])
            browser.reload()
            self.assertEqual(typed(), before)
            answer = download("#save", "romania-sheet-1-answer.txt")
            self.assertIn(saved, status())
            self.assertEqual(
                [(row["student_id"], row["verdict"], row["score"])
                 for row in marks(language, answer)],
                [("0412001", "correct", 1), ("0412002", "missing", None)])
            self.assertEqual(marks("romania", answer, "--goal", "Craiova")[0]["verdict"],
                             "needs-a-look")

    def test_work_is_kept_by_sheet_until_it_is_cleared(self):
        Path("two.csv").write_text("Name\nAnn\nBo\n")
        open_sheet("kept", "--roster", "two.csv")
        browser.click("textarea")
        browser.type("Ann")
        browser.open("kept/students/romania-sheet-2-Bo.html")
        self.assertFalse(any(typed()[0]))
        browser.open("kept/students/romania-sheet-1-Ann.html")
        browser.click("#clear", confirms=False)
        self.assertEqual(typed()[0][0], "Ann")
        browser.click("#clear", confirms=True)
        browser.reload()
        self.assertFalse(any(typed()[0]))
        self.assertEqual(browser.value("localStorage.length"), 0)

    def test_faults_are_pointed_out_before_saving(self):
        open_sheet("faults")
        browser.click("#save")
        self.assertEqual(status(), "You have not written your name.\nA table is empty.")
        fill_in("Ann", "1")
        browser.click(".writing textarea", 3)
        browser.type("?")
        browser.click("#save")
        self.assertEqual(status(), "A box holds no number. See step 1, f: ?")
        [row] = marks("faults", download("#anyway", "romania-sheet-answer.txt"))
        self.assertEqual((row["verdict"], row["first_wrong_step"]), ("wrong", 1))
        self.assertGreater(row["score"], 0.9)

    def test_nothing_is_cut_off_and_the_map_is_at_hand(self):
        open_sheet("small", "--run", "astar", "--run", "idastar", "--run", "bfs")
        fill_in("Ann Lee", "041200123456")
        for width in 1366, 390:
            browser.resize(width, 844)
            self.assertFalse(any(browser.each("textarea", IS_CUT_OFF)))
            self.assertLessEqual(browser.value("document.documentElement.scrollWidth"), width)
            heights = browser.each("#map i, td.number textarea", "it.offsetHeight")
            self.assertLess(max(heights), 30, "a number takes two lines")
            browser.click("#clear", confirms=False)
            if width == 390:
                browser.click("#toggle")
            self.assertTrue(any(browser.each("svg", IS_IN_VIEW)))


with Chromium(Path.cwd()) as browser:
    unittest.main()
