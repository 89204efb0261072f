# Shared by the scripts that build for Windows. Source it; it sets $root, $cache, $prefix and $built.
# shellcheck shell=bash disable=SC2034

# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

cache=${WARREN_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/warren-windows}
prefix=$cache/prefix
built=$root/build-windows
host=x86_64-w64-mingw32
cross=(-G Ninja -DCMAKE_TOOLCHAIN_FILE="$root/packaging/mingw/toolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix")

# use_wine FOLDER: makes that Wine's own Windows 10, and sets it up if it is new.
use_wine() {
    need wine wine64
    # Without these, Wine looks for downloads, adds to the desktop's menus, and waits after a crash.
    export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe,winedbg.exe="
    export LC_ALL=C.UTF-8
    [[ ! -f $1/ready ]] || return 0
    DISPLAY='' wine winecfg -v win10
    wineserver --wait
    touch "$1/ready"
} >&2 </dev/null

# cross_compile TARGET...: builds those in $built, with all that they need to run beside them.
cross_compile() {
    need ccache
    command -v npm >/dev/null || need npm
    "$root/packaging/mingw/prepare"
    [[ -f $built/build.ninja ]] ||
        cmake -S "$root" -B "$built" "${cross[@]}" -DWARREN_WERROR=ON -DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache \
            -DWARREN_ART_RECORDER="$cache/record-art" -DCMAKE_CROSSCOMPILING_EMULATOR="$root/tests/wine/run" >&2
    compile "${built#"$root"/}" "$@"
    add_libraries "$built"
    ln -sfn "$cache/java" "$built/java"
}

# add_libraries FOLDER: copies in the DLLs that Warren needs.
add_libraries() {
    local name
    install -C -m 644 -t "$1" "$prefix"/bin/{Qt6{Core,Gui,Widgets},libarchive,SDL2}.dll "/usr/$host/lib/zlib1.dll"
    for name in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
        install -C -m 644 -t "$1" "$($host-g++-posix -print-file-name=$name.dll)"
    done
    install -C -m 644 -D -t "$1/platforms" "$prefix"/plugins/platforms/q{windows,offscreen}.dll
}

# The suffixes of Warren's own files, each with its description.
file_types() {
    awk -F '[<>"]' '/<comment>/ { kind = $3 } /<glob / { print substr($3, 3), kind }' \
        "$root/packaging/org.warren.Warren.mime.xml"
}
