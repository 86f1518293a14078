#!/bin/bash
# A worksheet in a real browser.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

test_a_sheet_works_in_chromium() {
    python3 -B "$ROOT/tests/browser/sheet.py" "$ASTAR"
}

run_tests
