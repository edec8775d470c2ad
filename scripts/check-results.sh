#!/usr/bin/env bash
# Checks that results/ is what the default report writes today: the same files, and the same tables.
#
#   scripts/check-results.sh target/release/kempe
set -euo pipefail

kempe=$(realpath "$1")
cd "$(dirname "$0")/../results"
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT

"$kempe" report --out "$fresh"
diff <(find . -type f | sort) <(cd "$fresh" && find . -type f | sort)
# Clock times stand only in timings.csv, and in the pages and charts that show them.
find . \( -name '*.csv' -o -name manifest.json \) ! -name timings.csv -print0 |
    xargs -0 -I{} cmp {} "$fresh/{}"
size=$(du -sk --apparent-size . | cut -f1)
if ((size >= 5000)); then
    echo "check-results: results/ takes $size kB, and must stay under 5 MB" >&2
    exit 1
fi
echo "check-results: passed"
