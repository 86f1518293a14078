#!/bin/bash
# For tests of astar test. Source cli.sh first.

# A version manager's stand-in for python3 can take longer to start than a whole search.
PYTHON=$(python3 -c 'import sys; print(sys.executable)')
export PYTHONPATH=$ROOT/src/exercises/programs/starters/python PYTHONDONTWRITEBYTECODE=1

# styled STATUS 'FLAG...' STYLE HABIT...: tests one of the programs in tests/programs/styles.py.
styled() {
    # shellcheck disable=SC2086 # the flags are split on purpose
    astar "$1" test --count 0 --timeout 60 $2 -- "$PYTHON" -S "$ROOT/tests/programs/styles.py" "${@:3}"
}

# diagnosed WORD...: the JSON in `out` has just these diagnoses.
diagnosed() {
    local list
    list=$(printf '"%s", ' "$@")
    has out "\"diagnosis\": \"$1\", \"diagnoses\": [${list%, }]"
}

# said TEXT...: the text in `out` holds each of these, wherever its lines were broken.
said() {
    tr -s ' \n' ' ' <out >joined
    has joined "$@"
}
