#!/usr/bin/env bash
# Builds Qt and the other libraries for Windows from Debian 12's source packages: about 30 minutes on two cores.
# Usage: scripts/lib/windows_qt.sh FOLDER   (run again, it goes on from where it stopped)
# FOLDER/compiler gets MinGW, FOLDER/prefix the libraries and their licences, FOLDER/mingw.cmake is the toolchain file,
# and FOLDER/done comes last.
set -euo pipefail
shopt -s inherit_errexit
scripts=$(realpath "$(dirname "$0")/..")
# shellcheck source=scripts/lib/packages.sh
source "$scripts/lib/packages.sh"
mkdir -p "$1"/{src,apt/parts,apt/lists/partial}
cd "$1"
top=$PWD prefix=$PWD/prefix mingw=$PWD/compiler/bin/x86_64-w64-mingw32

# Runs apt-get on source packages, with lists of its own: it needs no administrator and changes nothing in the system.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$top/apt/parts" \
        -o Dir::State::Lists="$top/apt/lists" -o Dir::Cache="$top/apt" "$@"
}

download() {
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' |
        grep ' bookworm main$' | sort -u >apt/parts/source.list
    rm -f apt/parts/*.sources
    source_apt update
    cd src
    for package in qt6-base qt6-multimedia sqlite3 libzip libsodium; do
        compgen -G "$package-*/" >/dev/null || source_apt source $package
    done
    source_apt source --tar-only qr-code-generator
    mkdir -p qrcodegen
    tar -xf qr-code-generator_*.orig.tar.* -C qrcodegen --strip-components=1
    cd ..
}

adapt() {
    # Debian takes SQLite out of Qt's source.
    local sqlite
    sqlite=$(echo src/qt6-base-*/)src/3rdparty/sqlite
    if [[ ! -f $sqlite/sqlite3.c ]]; then
        (cd src/sqlite3-*/ && ./configure -q && make -s sqlite3.c)
        install -D -m 644 -t "$sqlite" src/sqlite3-*/sqlite3.[hc]
    fi
    # MinGW frees a thread's storage before it runs the destructors there, and this one would then crash the program.
    # Without it, a thread that needed a larger stack for a regular expression leaves that stack behind.
    edit '  pcre2_jit_stack_free_16\(stack\);' 's//  {}/' src/qt6-base-*/src/corelib/text/qregularexpression.cpp
    # Without Direct2D, which the game does not use, Qt Gui lacks a font database that this plug-in still refers to.
    edit 'QT_CONFIG\(directwrite3\)' 's//QT_CONFIG(direct2d)/' \
        src/qt6-base-*/src/plugins/platforms/windows/qwindowsintegration.cpp
    # Qt Multimedia writes in capitals some headers and libraries that MinGW has in lower case.
    edit '_LIBRARY (Mf\w*|Propsys) ' 's//_LIBRARY \L\1 /' src/qt6-multimedia-*/cmake/FindWMF.cmake
    # shellcheck disable=SC2046
    edit '^#include *[<"][A-Z]\w*\.h[>"]' 's//\L&/' $(find src/qt6-multimedia-*/src -path '*/windows/*' -type f)
    # It needs only the shader compiler of this machine, and not Shader Tools for Windows.
    # shellcheck disable=SC2016
    edit 'Qt6 COMPONENTS ShaderTools' 's//Qt6ShaderToolsTools PATHS ${QT_HOST_PATH_CMAKE_DIR} NO_CMAKE_FIND_ROOT_PATH/' \
        src/qt6-multimedia-*/src/multimedia/CMakeLists.txt
    # Only its camera code, which the game never runs, uses Qt Concurrent.
    edit 'QtConcurrent' '{s/QtConcurrent::run/std::invoke/;s/<.*>/<functional>/}' \
        src/qt6-multimedia-*/src/plugins/multimedia/windows/mediacapture/qwindowsimagecapture.cpp
    # Its player also copies the sound to a probe that nothing reads, on a branch that Wine 8 cannot connect.
    edit 'connected = setupAudioSampleGrabber\(.*' 's//connected = false;/' \
        src/qt6-multimedia-*/src/plugins/multimedia/windows/player/mfplayersession.cpp
}

# edit PATTERN COMMAND FILE...: edits only the files that have the pattern, so that the rest are not built again.
edit() {
    { grep -lE "$1" "${@:3}" || true; } | xargs -r sed -i -E "/$1/$2"
}

build() {
    cmake -G Ninja -S src/"$1"-*/ -B "build/$1" --toolchain "$top/mingw.cmake" --log-level=WARNING \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_PREFIX_PATH="$prefix" "${@:2}"
    cmake --build "build/$1"
    cmake --install "build/$1" >/dev/null
}

# Debian's zlib for MinGW is a C library, so it links with any compiler.
add_zlib() {
    install -C -D -m 644 -t "$prefix/include" /usr/x86_64-w64-mingw32/include/{zlib,zconf}.h
    install -C -D -m 644 -t "$prefix/lib" /usr/x86_64-w64-mingw32/lib/libz.dll.a
    install -C -D -m 644 -t "$prefix/bin" /usr/x86_64-w64-mingw32/lib/zlib1.dll
}

add_small_libraries() {
    install -D -m 644 -t "$prefix/include/qrcodegen" src/qrcodegen/cpp/qrcodegen.hpp
    "$mingw-g++" -O2 -c src/qrcodegen/cpp/qrcodegen.cpp -o build/qrcodegen.o
    "$mingw-ar" rcs "$prefix/lib/libqrcodegencpp.a" build/qrcodegen.o
    # Only Boost's headers are used, and they serve every system.
    ln -sfT /usr/include/boost "$prefix/include/boost"
    for dll in libgcc_s_seh-1 libstdc++-6; do
        "$mingw-strip" -o "$prefix/bin/$dll.dll" "compiler/x86_64-w64-mingw32/lib/$dll.dll"
    done
    install -D -m 644 -t "$prefix/translations" /usr/share/qt6/translations/qtbase_pt_BR.qm
}

# Static, and only its portable C code. conda-forge's build is a DLL that needs Microsoft's runtime.
add_libsodium() {
    local source
    source=$(realpath src/libsodium-*/)
    cp -r "$source"/src/libsodium/include/{sodium,sodium.h} "$prefix/include"
    cp "$source/builds/msvc/version.h" "$prefix/include/sodium"
    mkdir -p build/libsodium
    (cd build/libsodium && find "$source/src/libsodium" -name '*.c' -print0 |
        xargs -0 "$mingw-gcc" -std=gnu17 -O2 -w -c -fno-strict-aliasing -fno-strict-overflow -DSODIUM_STATIC -DCONFIGURED \
            -DNATIVE_LITTLE_ENDIAN -I"$prefix/include/sodium")
    "$mingw-ar" rcs "$prefix/lib/libsodium.a" build/libsodium/*.o
}

add_licences() {
    local folder=$prefix/licences name
    install -D -m 644 "$scripts/../resources/desktop/windows/licences.txt" "$folder/README.txt"
    cp -rL /usr/share/common-licenses "$folder"
    for name in qt6-base qt6-multimedia sqlite3 libzip libsodium; do
        cp src/"$name"-*/debian/copyright "$folder/$name.txt"
        dpkg-parsechangelog -l src/"$name"-*/debian/changelog -S Version | sed "s/^/$name=/" >>"$folder/README.txt"
    done
    cp compiler/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION "$folder/gcc-runtime-exception.txt"
    cp /usr/share/doc/mingw-w64-common/copyright "$folder/mingw-w64.txt"
    for name in libz-mingw-w64 libboost1.81-dev libqrcodegencpp-dev qt6-translations-l10n; do
        dpkg-query -W -f='${source:Package} ${source:Version}\n' $name | while read -r source version; do
            cp "/usr/share/doc/$name/copyright" "$folder/$source.txt"
            echo "$source=$version" >>"$folder/README.txt"
        done
    done
}

install_mingw "$top/compiler"
{ [[ -d src/qrcodegen/cpp ]] && compgen -G 'src/libsodium-*/' >/dev/null; } || download
adapt
add_zlib
cmp -s "$scripts/cmake/mingw.cmake" mingw.cmake || cp "$scripts/cmake/mingw.cmake" .
build qt6-base -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no -DFEATURE_optimize_size=ON \
    -DFEATURE_{pkg_config,opengl,dbus,tabletevent,sql_odbc,printsupport,xml,concurrent,direct2d}=OFF
# libzip 1.7 declares a minimum CMake version that CMake 4 rejects, and converts pointers in ways that GCC 14 does.
build libzip -DCMAKE_POLICY_VERSION_MINIMUM=3.10 -DCMAKE_C_FLAGS=-fpermissive \
    -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF -DENABLE_{BZIP2,LZMA,OPENSSL,GNUTLS,MBEDTLS}=OFF
build qt6-multimedia -DFEATURE_spatialaudio=OFF
add_small_libraries
add_libsodium
add_licences
touch "$top/done"
