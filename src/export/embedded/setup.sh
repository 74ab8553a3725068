#!/bin/sh
# Gradescope runs this once, as root, when it builds the autograder's image.
set -eu
cd "${AUTOGRADER:-/autograder}/source"

# Ubuntu 22.04's own Node and Go are too old for much that students write. To take those languages,
# install newer ones here, outside /root.
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    python3 gcc g++ openjdk-17-jdk-headless rustc

# Judging a program that does nothing shows that all works here. Status 1 says that it is wrong.
chmod go= .
chmod u+x lib/*
sh judge --gradescope trial.json -- true || [ $? -eq 1 ]
rm trial.json
