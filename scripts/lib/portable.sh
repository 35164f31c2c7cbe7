#!/usr/bin/env bash
# Makes the portable folder from a build tree: the game with every library it loads but the C and C++ runtimes.
# Usage: scripts/lib/portable.sh BUILD NEW-FOLDER   (on Debian, whose packages give the licences)
set -euo pipefail
shopt -s inherit_errexit
build=$1 folder=$2
extras=$(dirname "$0")/../../resources/desktop/portable

qt_plugins=(
    platforms/libqxcb platforms/libqoffscreen sqldrivers/libqsqlite multimedia/libgstreamermediaplugin
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin imageformats/libq{gif,jpeg}
)
gstreamer_plugins=(
    app audioconvert audioparsers audioresample autodetect coreelements mpg123 playback pulseaudio typefindfunctions
    videoconvertscale volume
)
runtime='/(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+))\.so'
carried=()

# Copies a file of the system to a path in the folder.
carry() {
    install -D -m 644 "$1" "$folder/$2"
    carried+=("$(realpath "$1")")
}

mkdir "$folder"
# Naming the component leaves the install_manifest.txt of a real install as it is.
cmake --install "$build" --component Unspecified --prefix "$folder/staged" --strip >/dev/null
mv "$folder"/staged/{bin/*,share/duelo/*,share/doc/duelo/*} "$folder"
install -D "$folder/staged/libexec/duelo/duelo-sound" "$folder/libexec/duelo-sound.bin"
rm -r "$folder/staged"
install "$extras/duelo-sound" "$folder/libexec"
cp "$extras/LEIA-ME.txt" "$folder"
printf '[Paths]\nPrefix=.\nPlugins=plugins\nTranslations=translations\n' >"$folder/qt.conf"
sed 's/^Prefix=.*/Prefix=../' "$folder/qt.conf" >"$folder/libexec/qt.conf"

qt() { /usr/lib/qt6/bin/qtpaths --query "$1"; }
carry "$(qt QT_INSTALL_TRANSLATIONS)/qtbase_pt_BR.qm" translations/qtbase_pt_BR.qm
for plugin in "${qt_plugins[@]}"; do
    carry "$(qt QT_INSTALL_PLUGINS)/$plugin.so" "plugins/$plugin.so"
done
for plugin in "${gstreamer_plugins[@]}"; do
    carry "$(qt QT_INSTALL_LIBS)/gstreamer-1.0/libgst$plugin.so" "lib/gstreamer-1.0/libgst$plugin.so"
done

binaries() { find "$@" -type f \( -name '*.so*' -o -name duelo -o -name duelo-cli -o -name '*.bin' \); }
# The compiler's directory may be on the loader's path, with its own libgomp. Debian's libraries must come first.
libraries=$(binaries "$folder" | LD_LIBRARY_PATH=$(qt QT_INSTALL_LIBS) xargs -d '\n' ldd |
    awk '$2 == "=>" { print $3 }' | sort -u | grep -vE "$runtime")
for library in $libraries; do
    carry "$library" "lib/${library##*/}"
done
binaries "$folder" | sed 's|/[^/]*$||' | sort -u | while read -r place; do
    binaries "$place" -maxdepth 1 |
        xargs -d '\n' patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to="$place" "$folder/lib")"
done

# dpkg knows some libraries by their old place, outside /usr.
owners=$(dpkg-query -S "${carried[@]}" "${carried[@]#/usr}" 2>/dev/null || true)
for file in "${carried[@]}"; do
    [[ $owners == *"${file#/usr}"* ]] || { echo "No package owns $file, so its licence is unknown." >&2; exit 1; }
done
mapfile -t packages < <(cut -d : -f 1 <<<"$owners" | sort -u)
packages+=(libsodium-dev) # It is linked statically.
install -D -m 644 "$extras/licences.txt" "$folder/licences/README.txt"
cp "$extras/../../fonts/OFL.txt" "$folder/licences/fonts.txt"
cp -rL /usr/share/common-licenses "$folder/licences"
for package in "${packages[@]}"; do
    cp "/usr/share/doc/$package/copyright" "$folder/licences/$package.txt"
done
dpkg-query -W -f='${Package} ${source:Package}=${source:Version}\n' "${packages[@]}" >>"$folder/licences/README.txt"
