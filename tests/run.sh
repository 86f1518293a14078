#!/bin/sh
# Usage: run.sh BUILD JOBS TEST...   Runs test files side by side and totals their cases.
set -eu

build=$1
logs=$build/logs

if [ "$2" = --one ]; then
    log=$logs/$(echo "$3" | tr / -).log
    case $3 in
    *.c) ASTAR=$PWD/$build/astar "$build/${3%.c}" ;;
    tests/plain/*) ASTAR=$PWD/$(echo "$build" | sed s/sanitized/plain/)/astar bash "$3" ;;
    *) ASTAR=$PWD/$build/astar bash "$3" ;;
    esac >"$log" 2>&1 </dev/null && echo "ok      $3" && exit 0
    echo "[  FAILED  ] $3" >>"$log"
    echo "FAILED  $3"
    grep -v '^\[ *\(RUN\|OK\) *\]' "$log"
    exit 0
fi

jobs=$2
shift 2
rm -rf "$logs"
mkdir -p "$logs"
# The screen tests spend most of their time waiting, so there is room for one more.
printf '%s\n' "$@" | xargs -n 1 -P $((jobs + 1)) sh "$0" "$build" --one

passed=$(cat "$logs"/*.log | grep -c '^\[       OK \]' || true)
failed=$(cat "$logs"/*.log | grep -c '^\[  FAILED  \] tests/' || true)
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
