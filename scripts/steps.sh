# Runs named steps, goes on after one fails, and ends with a summary.

results=()
failures=0

# step NAME COMMAND...: the command stops at its first error, and exits with 77 to be skipped.
# Its status goes in $step_status, because testing a call's status turns `set -e` off inside it.
step() {
    local name=$1 started=$SECONDS outcome=passed
    shift
    echo "==== $name"
    set +e
    (
        set -e
        "$@"
    )
    step_status=$?
    set -e
    if ((step_status == 77)); then
        outcome=skipped
    elif ((step_status != 0)); then
        outcome=FAILED
        failures=$((failures + 1))
    fi
    results+=("$(printf '%-8s %s (%d s)' "$outcome" "$name" $((SECONDS - started)))")
}

skip() { results+=("skipped  $1: $2"); }

summarise() {
    echo "==== summary"
    printf '%s\n' "${results[@]}"
    ((failures == 0))
}
