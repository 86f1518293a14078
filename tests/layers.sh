#!/bin/sh
# Usage: layers.sh COMPILER [FLAG...]
# A folder may include only itself and the folders before it, and only tui/ may include curses.
set -eu

status=0
allowed=
for folder in search base text maps process formats runs teach study layout draw figures exercises tui cli; do
    allowed="$allowed${allowed:+|}$folder"
    if grep -rsn --include='*.[ch]' '^#include ".*/' "src/$folder" | grep -vE "#include \"($allowed)/"; then
        echo "src/$folder may include only: $allowed" >&2
        status=1
    fi
done
if grep -rn --include='*.[ch]' '^#include <.*\(curses\|term\)\.h>' src | grep -v '^src/tui/'; then
    echo "only src/tui may include curses" >&2
    status=1
fi
if grep -rn '^#include <stdio.h>' src/search; then
    echo "the library does no I/O" >&2
    status=1
fi
if ! find src -name '*.h' | sed 's|^src/\(.*\)|#include "\1"|' | "$@" -fsyntax-only -x c -; then
    echo "any two headers must compile together" >&2
    status=1
fi
exit $status
