#!/usr/bin/env bash
# usage: mpirun.sh PRINT_DEVICE
# Four ranks of a real launcher share three devices.
set -euo pipefail

if [[ $(mpirun --version 2>&1) != *open-mpi* ]]; then
    echo "skipped: no mpirun from Open MPI"
    exit 77
fi

export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
export MAGMARS_BACKEND=cpu MAGMARS_CPU_DEVICES=3
devices=$(mpirun --oversubscribe -n 4 "$1" | sort | xargs)
echo "rank:device $devices"
[[ $devices == "0:0 1:1 2:2 3:0" ]]
