#!/bin/sh
# Runs a command with an empty environment, a throwaway home, and no network but a loopback of its own.
set -eu
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
[ "$(id -u)" = 0 ] && user= || user=--map-root-user

env -i PATH="$PATH:/usr/sbin:/sbin" HOME="$home" SPARLOOP_OFFLINE=1 ${NO_COLOR:+NO_COLOR=1} \
  unshare --net $user sh -c 'ip link set lo up && exec "$@"' sh "$@"
