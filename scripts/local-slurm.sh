#!/usr/bin/env bash
# Runs a command beside a real one-machine Slurm, which ends with it.
#
#   sudo scripts/local-slurm.sh kempe run mine.toml --slurm 4 -- --wait
#   sudo scripts/local-slurm.sh bash
#
# Needs root, and Debian's slurmctld, slurmd, slurm-client, munge and iproute2. Everything runs in
# network and process namespaces of its own, so only loopback exists and no daemon can outlive it.
set -euo pipefail

if [[ $# -eq 0 ]]; then
    echo "usage: $0 COMMAND [ARGUMENT...]" >&2
    exit 2
fi
if [[ -z ${KEMPE_SLURM_HOME:-} ]]; then
    KEMPE_SLURM_HOME=$(mktemp -d)
    export KEMPE_SLURM_HOME
    trap 'rm -rf "$KEMPE_SLURM_HOME"' EXIT
    unshare --net --pid --fork --kill-child --mount-proc "$0" "$@"
    exit
fi

home=$KEMPE_SLURM_HOME
host=$(hostname -s)
chmod 755 "$home"
mkdir "$home/state" "$home/spool"
ip link set lo up
# Slurm's address look-ups find nothing on a machine whose only address is 127.0.0.1.
ip address add 127.0.0.2/8 dev lo

export SLURM_CONF=$home/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=local
SlurmctldHost=$host(127.0.0.1)
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
SlurmUser=root
AuthInfo=socket=$home/munge.socket
StateSaveLocation=$home/state
SlurmdSpoolDir=$home/spool
SlurmctldPidFile=$home/slurmctld.pid
SlurmdPidFile=$home/slurmd.pid
SlurmctldLogFile=$home/slurmctld.log
SlurmdLogFile=$home/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=$host NodeAddr=127.0.0.1 CPUs=$(nproc)
PartitionName=local Nodes=$host Default=YES State=UP
CONF

mungekey --create --keyfile="$home/munge.key"
munged --force --key-file="$home/munge.key" --socket="$home/munge.socket" \
    --pid-file="$home/munged.pid" --log-file="$home/munged.log" --seed-file="$home/munged.seed"
slurmctld
slurmd -N "$host"

for _ in $(seq 60); do
    if [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; then
        "$@"
        exit
    fi
    sleep 0.5
done
echo "Slurm did not start:" >&2
tail -n 20 "$home"/*.log >&2
exit 1
