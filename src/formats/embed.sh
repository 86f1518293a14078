#!/bin/sh
# Prints the files named as the C table that builtin.c searches.
set -eu

echo '#include "formats/builtin.h"'
number=0
for file in "$@"; do
    number=$((number + 1))
    echo "static const unsigned char file${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done

echo 'const struct builtin builtin_files[] = {'
number=0
for file in "$@"; do
    number=$((number + 1))
    base=${file##*/}
    echo "{\"${file%/*}\", \"${base%.*}\", (const char *)file$number, \"${base##*.}\"},"
done
echo '{0, 0, 0, 0}};'
