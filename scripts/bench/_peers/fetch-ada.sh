#!/usr/bin/env bash
# Usage: fetch-ada.sh FOLDER ada-url[@VERSION]
# Gets ada's crate into a new folder, and prints the folder of its C++ source.
set -euo pipefail
cargo new --quiet --lib --vcs none --name fetch "$1"
cd "$1"
cargo add --quiet --no-default-features "$2"
cargo vendor --quiet >/dev/null
echo "$PWD/vendor/ada-url/deps"
