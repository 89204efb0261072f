# Shared by the scripts that build Warren. Source it; it sets $root and $cores, and writes only to
# standard error.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

# What jlink keeps of a Java that is packed with Warren: the compiler, and all the standard library,
# so that a player builds as it does with any JDK.
# shellcheck disable=SC2034,SC2054
java_parts=(--add-modules java.se,jdk.compiler,jdk.charsets,jdk.random,jdk.zipfs --strip-java-debug-attributes
    --no-header-files --no-man-pages)

# need PACKAGE...: installs those that are missing, on Debian and its relatives.
need() {
    command -v dpkg-query >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2 </dev/null

# conda_package SPECIFICATION: installs that from conda-forge into the user's cache, unless it is
# there, and prints the folder that has its programs.
conda_package() {
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/warren-toolchains/${1//[=.]/-}
    [[ -d $prefix/bin ]] || micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$1" >&2
    echo "$prefix/bin"
}

# configure FOLDER [CMAKE_OPTION...]: sets up a build, unless that is done and nothing is asked.
configure() {
    local folder=$root/$1
    shift
    need g++ cmake ninja-build ccache qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev \
        libarchive-dev libsdl2-dev libseccomp-dev pkgconf bubblewrap fonts-dejavu-core
    command -v npm >/dev/null || need npm
    if [[ ! -f $folder/CMakeCache.txt ]]; then
        cmake -S "$root" -B "$folder" -G Ninja -DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache "$@"
    elif (($# > 0)) || [[ ! -f $folder/build.ninja && ! -f $folder/Makefile ]]; then
        cmake -S "$root" -B "$folder" "$@"
    fi
} >&2 </dev/null

# compile FOLDER TARGET...: shows the compiler's output only on a terminal or after a failure.
compile() {
    local folder=$root/$1 output
    shift
    if [[ -t 2 ]]; then
        cmake --build "$folder" --parallel "$cores" --target "$@"
    elif ! output=$(cmake --build "$folder" --parallel "$cores" --target "$@" 2>&1); then
        echo "$output"
        return 1
    fi
} >&2 </dev/null
