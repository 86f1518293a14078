#!/bin/bash
# A worksheet and an exported page in a real browser.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

test_a_sheet_works_in_chromium() {
    python3 -B "$ROOT/tests/browser/sheet.py" "$ASTAR"
}

test_the_stepper_works_in_chromium() {
    python3 -B "$ROOT/tests/browser/stepper.py" "$ASTAR"
}

run_tests
