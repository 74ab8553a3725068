#!/bin/sh
# Gradescope runs this once, when it builds the autograder's image.
set -eu
cd "${AUTOGRADER:-/autograder}"

# Add the languages that your students use, such as default-jdk-headless, nodejs, rustc or golang-go.
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends gcc g++ make cmake python3

cmake -S source/gauntlet -B build
cmake --build build --target gauntlet_command --parallel "$(nproc)"
