#!/usr/bin/env bash
# Follows docs/self-hosting.md against the stand-in for Discord: deploy/try.sh [binaries] [unit] [image]
#
# It needs root on x86-64 Debian, the archives of deploy/release.sh, docker-compose, and the packages
# debootstrap, buildah, podman, crun, systemd-container, qemu-user-static, dnsmasq-base and iproute2.
# Once all is fetched it goes on in a network of its own, which has only loopback.
set -euo pipefail
cd "$(dirname "$0")/.."
repository=$PWD
work=${DICEHALL_TRIAL:-$repository/target/trial}

say() { printf '\n== %s\n' "$*"; }
fail() { echo "FAILED: $*" >&2; exit 1; }

# The Nth sh block under a heading of the manual.
manual() {
  awk -v heading="$1" -v wanted="$2" '
    /^```$/ { inside = 0 }
    inside { print; found = 1 }
    /^#+ / { here = substr($0, index($0, " ") + 1) == heading }
    here && /^```sh$/ { inside = ++count == wanted }
    END { exit !found }' "$repository/docs/self-hosting.md"
}

eventually() {
  for _ in $(seq 90); do
    if "$@" >"$work/said" 2>&1; then return; fi
    sleep 1
  done
  cat "$work/said" >&2
  fail "$*"
}

# Fails unless the command prints the text, whatever its exit code.
prints() {
  local text=$1 said
  shift
  said=$("$@" 2>&1) || true
  grep -F -- "$text" <<<"$said" || { echo "$said"; return 1; }
}

start_stand_in() {
  export DICEHALL_STAND_IN=http://$1:3000
  coproc STAND_IN { exec "$work/stand-in" --ignored --nocapture deployed::; }
  read_stand_in
  token=$heard
}

read_stand_in() {
  local line
  while read -r -u "${STAND_IN[0]}" line; do
    if [[ $line == stand-in:* ]]; then heard=${line#stand-in: } && return; fi
  done
  fail "the stand-in has ended"
}

# A game's number shows how many the database held before it.
play() {
  echo >&"${STAND_IN[1]}"
  read_stand_in
  [[ $heard == "#$1" ]] || fail "expected game #$1, not $heard"
  echo "Played game #$1."
}

# The stand-in's player presses faster than a person may.
settings() {
  printf '%s\n' "DISCORD_TOKEN=$token" "DISCORD_API_URL=$DICEHALL_STAND_IN" DICEHALL_FLOOD_LIMIT=0
}

unpack() { tar -C "$2" --strip-components=1 -xzf "$repository"/target/packed/*-"$1"-linux.tar.gz; }

# Leaves one game in this folder's database, some of it only in the log.
play_by_hand() {
  settings >.env
  "$1" serve >/dev/null 2>&1 &
  play 1
  kill -KILL $!
  wait $! 2>/dev/null || true
}

try_binaries() {
  start_stand_in stand-in.test
  dnsmasq --conf-file=/dev/null --no-resolv --no-hosts --listen-address=127.0.0.1 --bind-interfaces \
    --pid-file= --address=/stand-in.test/127.0.0.1 --local=/test/
  for processor in x86_64 aarch64; do
    local root=$work/run/$processor bot=(/dicehall) game=0
    mkdir -p "$root/etc"
    unpack "$processor" "$root"
    settings >"$root/.env"
    if [[ $processor == aarch64 ]]; then
      cp "$(command -v qemu-aarch64-static)" "$root/qemu"
      bot=(/qemu /dicehall)
    fi
    for names in 'hosts:127.0.0.1 stand-in.test' 'resolv.conf:nameserver 127.0.0.1'; do
      say "$processor in an empty root, with /etc/${names%%:*}"
      rm -f "$root"/etc/*
      echo "${names#*:}" >"$root/etc/${names%%:*}"
      env -i "$(command -v chroot)" "$root" "${bot[@]}" serve &
      play $((++game))
      eventually chroot "$root" "${bot[@]}" status
      kill $!
      wait $!
    done
  done
}

in_machine() { nsenter --all --target "$init" env -i PATH="$PATH" bash -euxc "cd /srv; $1"; }
is_well_in_machine() { in_machine 'env -C /var/lib/dicehall dicehall status'; }

try_unit() {
  start_stand_in 127.0.0.1
  local root=$work/run/machine PATH=/usr/local/bin:/usr/sbin:/usr/bin
  cp -a "$work/full" "$root"
  cp "$repository"/target/packed/* "$root/srv"
  SYSTEMD_NSPAWN_UNIFIED_HIERARCHY=1 systemd-nspawn -b -D "$root" --register=no --keep-unit \
    --link-journal=no --resolv-conf=off --console=passive >"$work/run/console" 2>&1 &
  local machine=$!
  eventually pgrep -P $machine -x systemd
  init=$(cat "$work/said")
  eventually in_machine 'systemctl is-active multi-user.target'

  say "Installing, and moving a game to the unit"
  in_machine "$(manual Installing 1)"
  cd "$root/srv"
  play_by_hand ./dicehall
  in_machine "$(manual systemd 1)"
  play 2
  in_machine 'systemctl is-active dicehall-backup.timer'
  in_machine 'systemd-analyze security --threshold=19 dicehall | tail -n 1; ((PIPESTATUS[0] == 0))'

  say "A hangup shuts it down, and systemd starts it again"
  in_machine 'systemctl kill --signal=HUP dicehall'
  eventually prints 'Shutting down' in_machine 'journalctl -u dicehall'
  play 3

  say "Backup and restore"
  in_machine "$(manual systemd 2)"
  play 4
  in_machine "$(manual systemd 3)"
  play 4

  say "The monitor is pinged only while the bot is well"
  local monitor
  monitor="PING_URL=monitor; curl() { echo pinged; }; $(manual 'Is it well?' 1)"
  eventually in_machine "$monitor"
  in_machine 'systemctl kill --signal=STOP dicehall'
  eventually prints frozen is_well_in_machine
  if in_machine "$monitor"; then fail "a frozen bot was reported as well"; fi
  in_machine 'systemctl kill --signal=CONT dicehall'

  say "On another volume"
  in_machine 'mkdir /mnt/secure; mount -t tmpfs tmpfs /mnt/secure'
  in_machine "$(manual 'An encrypted volume' 1)"
  play 5
  in_machine "$(manual systemd 2); ls /mnt/secure/dicehall/backups/*.db"
  kill $machine
  wait $machine || true
}

# Stands in for the published images that the Dockerfile starts from.
make_base_images() {
  local names container toolchain
  mapfile -t names < <(awk '/^FROM/ { print $2 }' deploy/Dockerfile)
  toolchain=$(rustc --print sysroot)
  container=$(buildah from scratch)
  buildah add -q "$container" "$work/full" /
  buildah add -q "$container" "$toolchain/bin" /usr/local/bin
  buildah add -q "$container" "$toolchain/lib" /usr/local/lib
  buildah add -q "$container" "$work/vendor" /vendor
  buildah add -q "$container" "$work/vendor.toml" /.cargo/config.toml
  buildah config --env PATH=/usr/local/bin:/usr/sbin:/usr/bin "$container"
  buildah commit -q --rm "$container" "${names[0]}"
  container=$(buildah from scratch)
  buildah add -q "$container" "$work/base" /
  buildah config --env PATH=/usr/local/bin:/usr/sbin:/usr/bin "$container"
  buildah commit -q --rm "$container" "${names[1]}"
}

# The manual's `docker compose`, on podman. The containers share this network, to reach the stand-in.
docker() {
  shift
  if [[ $1 == -f ]]; then shift 2; fi
  if [[ $1 == build ]]; then
    buildah bud --layers --pull=never --format docker -f deploy/Dockerfile -t deploy-dicehall .
  else
    docker-compose -f "$COMPOSE_FILE" -f "$work/run/override.yaml" "$@"
  fi
}

try_image() {
  export BUILDAH_ISOLATION=chroot CONTAINERS_CONF=$work/run/containers.conf
  export CONTAINERS_STORAGE_CONF=$work/run/storage.conf CONTAINERS_REGISTRIES_CONF=/dev/null
  export DOCKER_HOST=unix://$work/run/podman.sock
  cat >"$CONTAINERS_CONF" <<EOF
[containers]
cgroups = "disabled"
netns = "host"
log_driver = "k8s-file"
default_ulimits = ["nofile=1024:1024", "nproc=1024:1024"]
[engine]
cgroup_manager = "cgroupfs"
events_logger = "file"
runtime = "crun"
tmp_dir = "$work/run/podman"
EOF
  printf '[storage]\ndriver = "overlay"\ngraphroot = "%s"\nrunroot = "%s"\n' \
    "$work/images" "$work/run/images" >"$CONTAINERS_STORAGE_CONF"
  echo 'services: { dicehall: { network_mode: host, pull_policy: never } }' >"$work/run/override.yaml"
  buildah images -q rust >/dev/null 2>&1 || make_base_images
  podman rm --all --force
  podman volume rm --all
  podman system service --time=0 "$DOCKER_HOST" &
  start_stand_in 127.0.0.1

  say "Building, and moving a game to the container"
  mkdir "$work/run/checkout" "$work/run/bin"
  git ls-files -z | xargs -0 cp --parents --preserve -t "$work/run/checkout"
  unpack x86_64 "$work/run/bin"
  PATH=$work/run/bin:$PATH
  cd "$work/run/checkout"
  play_by_hand dicehall
  eval "$(manual Docker 1)"
  play 2
  eventually podman healthcheck run deploy-dicehall-1
  prints 'ok    Bot' docker compose run --rm -T dicehall doctor

  say "Backup and restore"
  eval "$(manual Docker 2)"
  play 3
  eval "$(manual Docker 3)"
  play 3

  say "A rejected token ends the container, and fails its health check"
  sed -i 's/^DISCORD_TOKEN=/&wrong/' .env
  docker compose up -d
  eventually prints 'Discord rejected' docker compose logs
  eventually prints 'true' podman inspect --format '{{gt .RestartCount 0}}' deploy-dicehall-1
  if podman healthcheck run deploy-dicehall-1; then fail "a rejected token is healthy"; fi
  docker compose down --volumes
}

fetch() {
  mkdir -p "$work"
  [[ -d $work/base ]] || debootstrap --variant=minbase bookworm "$work/base"
  [[ -d $work/full ]] ||
    debootstrap --variant=minbase --include=systemd,dbus,sudo,gcc,libc6-dev bookworm "$work/full"
  cargo vendor --locked "$work/vendor" 2>/dev/null | sed 's|^directory = .*|directory = "/vendor"|' \
    >"$work/vendor.toml"
  cp "$(cargo test --test product --no-run 2>&1 | sed -n 's/.*Executable.*(\(.*\))$/\1/p')" "$work/stand-in"
}

# podman and systemd want cgroup 2 alone, so each part sees only a new child of this script's cgroup.
# Its processes have a namespace too, which ends them all when the part ends.
run_apart() {
  local cgroup status=0
  cgroup=$(findmnt -n -o TARGET -t cgroup2 | head -n 1)$(sed -n 's/^0:://p' /proc/self/cgroup)/dicehall-$$
  rm -rf "$work/run"
  mkdir "$cgroup" "$work/run"
  (
    echo $BASHPID >"$cgroup/cgroup.procs"
    exec unshare --net --mount --cgroup --pid --fork --kill-child --mount-proc deploy/try.sh --apart "$1"
  ) || status=$?
  find "$cgroup" -depth -type d -delete
  return $status
}

if [[ ${1:-} == --apart ]]; then
  unset "${!DISCORD_@}" DICEHALL_DB http_proxy https_proxy HTTP_PROXY HTTPS_PROXY
  ip link set lo up
  mount -t tmpfs tmpfs /run
  umount --recursive /sys/fs/cgroup
  mount -t cgroup2 none /sys/fs/cgroup
  "try_$2"
  exit
fi
(($#)) || set -- binaries unit image
fetch
for part; do
  run_apart "$part"
  say "Passed: $part"
done
