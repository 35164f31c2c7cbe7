#!/usr/bin/env bash
# The Debian packages that each job needs, and `need`, which installs the missing ones. Other scripts source this.
# shellcheck disable=SC2034

play_packages=(
    binutils libc6-dev ninja-build ccache pkg-config libgl-dev libpulse-dev libzip-dev libqrcodegencpp-dev libssl-dev libboost1.81-dev
    libsodium-dev qt6-base-dev qt6-multimedia-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-qpa-plugins qt6-translations-l10n libqt6sql6-sqlite
    gstreamer1.0-plugins-base gstreamer1.0-plugins-good fonts-dejavu-core
)
test_packages=(
    librapidcheck-dev curl xvfb xdotool pulseaudio pulseaudio-utils sox libsox-fmt-mp3 poppler-utils procps
    chromium chromium-driver chromium-sandbox
)
docs_packages=(
    doxygen graphviz make texlive-latex-base texlive-latex-recommended texlive-latex-extra
    texlive-plain-generic texlive-fonts-recommended
)
lint_packages=(git clang-format-22 clang-tidy-22 python3 python3-flake8 python3-mypy python3-numpy shellcheck)
package_packages=(dpkg-dev file patchelf lintian appstream desktop-file-utils)
wine_packages=(wine wine64 python3 imagemagick)
windows_packages=(
    libz-mingw-w64-dev mingw-w64-common qt6-base-private-dev qt6-shadertools-dev dpkg-dev make tcl nsis
)

# Installs those of the given packages that are missing, with sudo only if it must. Without apt it lists them.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        printf 'This is not Debian. If the build fails, install your equivalents of:\n  %s\n' "$*" >&2
        return
    fi
    local package missing=() root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || root=(sudo)
    # One broken source makes the update fail, though the others may still have what is needed.
    if ! { "${root[@]}" apt-get update -qq || true; } ||
        ! "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"; then
        printf 'Could not install them. Ask an administrator to run:\n  apt-get install %s\n' "${missing[*]}" >&2
        return 1
    fi
}

# Fails, naming what to install, unless there is a compiler and CMake. CMakeLists.txt checks their versions.
require_toolchain() {
    command -v "${CXX:-c++}" >/dev/null && command -v cmake >/dev/null && return
    echo "The build needs GCC 16 and CMake 4.4 on PATH, which Debian 12 does not have. See docs/install.md." >&2
    return 1
}

# Installs conda-forge's MinGW into the directory $1, unless it is there. Debian's is GCC 12, which lacks much of C++23.
install_mingw() {
    [[ ! -x $1/bin/x86_64-w64-mingw32-g++ ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "The compiler for Windows comes from conda-forge. Install micromamba, then run this again." >&2
        return 1
    fi
    micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge 'gxx_impl_win-64>=15.2'
}
