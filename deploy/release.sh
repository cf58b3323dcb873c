#!/usr/bin/env bash
# Builds static Linux binaries for x86-64 and ARM64, and packs them with checksums in target/packed.
#
# It runs on x86-64 Linux, and needs Rust's aarch64-unknown-linux-gnu target and Debian's
# gcc-aarch64-linux-gnu and libc6-dev-arm64-cross.
set -euo pipefail
cd "$(dirname "$0")/.."

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
packed=target/packed
export RUSTFLAGS="-C target-feature=+crt-static"
# A static binary cannot look the system call up at run time, and would need /dev/urandom for its dice.
RUSTFLAGS+=' --cfg getrandom_backend="linux_getrandom"'
# Panic messages hold the paths of the sources, which should not name the builder's home.
RUSTFLAGS+=" --remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc

rm -rf "$packed"
for processor in x86_64 aarch64; do
  target=$processor-unknown-linux-gnu
  name=dicehall-$version-$processor-linux
  cargo build --release --locked --target "$target" --target-dir target
  install -D "target/$target/release/dicehall" "$packed/$name/dicehall"
  install -D -m 644 -t "$packed/$name" LICENSE
  install -D -m 644 -t "$packed/$name/deploy" deploy/*.service deploy/*.timer
  tar -C "$packed" --owner=0 --group=0 -czf "$packed/$name.tar.gz" "$name"
  rm -r "${packed:?}/$name"
done
cd "$packed"
sha256sum -- *.tar.gz | tee SHA256SUMS
