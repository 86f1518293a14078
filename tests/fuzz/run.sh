#!/bin/sh
# Usage: run.sh FOLDER SECONDS TARGET   Runs FOLDER/fuzzer, and keeps its corpus and log beside it.
set -eu

folder=$1 seconds=$2 target=$3
here=$(dirname "$0")
case $target in
lesson | answer | reply | roster | formula | scenario) kind=$target ;;
statements) kind=answer ;;
puzzle-list) kind=scenario ;;
h-table | positions) kind=values ;;
*) kind=map ;;
esac

log=$folder/$target.log
mkdir -p "$folder/corpus/$target"
if FUZZ_TARGET=$target "$folder/fuzzer" -max_total_time="$seconds" -max_len=2048 -timeout=10 \
    -rss_limit_mb=1024 -dict="$here/words.dict" -artifact_prefix="$folder/$target-" \
    "$folder/corpus/$target" "$here/seeds/$kind" >"$log" 2>&1; then
    echo "$target: $(tail -n 1 "$log")"
else
    grep -v '^#[0-9]' "$log" | tail -n 60
    echo "$target: a finding. Mend it, and copy its input into $here/seeds/$kind/."
    exit 1
fi
