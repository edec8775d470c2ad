#!/usr/bin/env bash
# Runs a sweep through Slurm, cancels one task, submits again, and compares with a plain run.
#
#   sudo scripts/local-slurm.sh scripts/check-slurm.sh target/release/kempe
set -euo pipefail

kempe=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
spec="it's a \"sweep\".toml"
out="out of \$HOME, 100%j 'so' \"far\""

fail() {
    echo "check-slurm: $1" >&2
    tail -n 20 "$out"/slurm/*.log >&2
    exit 1
}

await_empty_queue() {
    for _ in $(seq 600); do
        [[ -z $(squeue --noheader) ]] && return
        sleep 0.5
    done
    fail "the queue did not empty"
}

submit() {
    "$kempe" run "$spec" --out "$out" --slurm 4 -- "$@"
}

cat >"$spec" <<'SPEC'
trials = 5000
algorithms = ["welsh-powell", "fc-mcv"]
measures = ["uniqueness"]

[instances]
source = "random-grid"
givens = [25, 35, 45]
SPEC

# Held at first, so that the task is sure to be cancelled before it finishes.
submit --hold --comment "two 'odd' \"words\"" | grep 'Submitted 4 shards'
[[ $(squeue --noheader --name=kempe --format=%k) == "two 'odd' \"words\"" ]] || fail "an option was mangled"
submit | grep 'Nothing more to submit'
array=$(squeue --noheader --name=kempe --format=%F)
scancel "${array}_2"
scontrol release "$(squeue --noheader --format=%F | paste -sd,)"
await_empty_queue
[[ ! -e $out/summary.csv ]] || fail "an unfinished sweep was merged"
grep -h -- '--shard 2/4' "$out"/slurm/merge-*.log || fail "the merge did not name the cancelled shard"

submit | grep 'Submitted 1 shard '
await_empty_queue
"$kempe" run "$spec" --out plain
for table in summary.csv trials.csv; do
    cmp "plain/$table" "$out/$table" || fail "$table differs from a plain run's"
done
echo "check-slurm: passed"
