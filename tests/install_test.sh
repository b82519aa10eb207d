#!/usr/bin/env bash
# Tries each way to install or embed gridfate, outside the checkout. Needs `./dev build` first.
set -euo pipefail
source=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# expect WHAT OUTPUT COMMAND...
expect() {
  local got
  got=$("${@:3}")
  if [[ $got != "$2" ]]; then
    echo "$1: expected '$2', got '$got'" >&2
    exit 1
  fi
  echo "$1: ok"
}

# consume NAME CMAKE_OPTION...
consume() {
  cmake -S "$source/tests/consumer" -B "$1" -G Ninja --no-warn-unused-cli "${@:2}"
  cmake --build "$1"
  expect "$1" $'settles 5\n2 1' "$1/consumer"
}

printf 'LLL\n.LL\n' >input.txt

cmake --install "$source/build/release" --prefix prefix
expect "cmake --install" 5 prefix/bin/gridfate seats input.txt --part 2
consume find_package -DCMAKE_PREFIX_PATH="$scratch/prefix"

consume FetchContent -DGRIDFATE_URL="file://$source" \
  -DGRIDFATE_TAG="$(git -C "$source" rev-parse HEAD)" \
  -DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,fmt,nlohmann_json,PNG,GIF,Curses,GTest,rapidcheck,benchmark}=ON
