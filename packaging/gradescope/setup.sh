#!/usr/bin/env bash
# Gradescope runs this once, to build the autograder's image. It needs no changes.
set -euo pipefail

archives=(/autograder/source/warren*.tar.gz)
if ((${#archives[@]} != 1)) || [[ ! -f ${archives[0]} ]]; then
    echo "Put one copy of Warren's portable archive, warren*.tar.gz, at the top of the zip." >&2
    exit 1
fi

# Java 21 is what Warren's Windows package has. Ubuntu 22.04's default is Java 11.
toolchains=(openjdk-21-jdk-headless python3 g++ binutils)
# What the archive takes from the system, even with no window.
libraries=(libstdc++6 libfontconfig1 libfreetype6 libx11-6 zlib1g)
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends "${toolchains[@]}" "${libraries[@]}"

mkdir -p /opt/warren
tar -xzf "${archives[0]}" -C /opt/warren --strip-components 1 --no-same-owner

# If Warren cannot run on this image, fail now and not at the first submission.
/opt/warren/warren --version
