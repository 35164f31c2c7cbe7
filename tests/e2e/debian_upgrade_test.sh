#!/usr/bin/env bash
# Runs the package's maintainer scripts through dpkg, in a temporary root, on packages that hold only perguntas.csv.
# Usage: debian_upgrade_test.sh SCRIPTS-DIRECTORY
set -euo pipefail
scripts=$1
directory=$(mktemp -d)
trap 'rm -r "$directory"' EXIT
cd "$directory"
bank=usr/share/duelo/perguntas.csv

# Builds VERSION.deb, whose bank is "shipped VERSION". Version 1 has no scripts, like the first release.
build_package() {
    mkdir -p "$1/DEBIAN" "$1/${bank%/*}"
    chmod 755 "$1/DEBIAN"
    echo "shipped $1" >"$1/$bank"
    printf 'Package: duelo\nVersion: %s\nArchitecture: all\nMaintainer: test\nDescription: test\n' "$1" >"$1/DEBIAN/control"
    (cd "$1" && md5sum $bank >DEBIAN/md5sums)
    (($1 == 1)) || install "$scripts"/{pre,post}{inst,rm} "$1/DEBIAN"
    dpkg-deb --root-owner-group --build "$1" >/dev/null
}

run_dpkg() {
    PATH=$PATH:/usr/sbin:/sbin dpkg --root="$directory/root" --log=/dev/null --force-not-root --force-script-chrootless "$@" >/dev/null
}

assert_bank() {
    [[ $(cat "root/${bank%/*}"/*) == "$1" ]] || { echo "Line ${BASH_LINENO[0]}: expected the bank \"$1\"" >&2; exit 1; }
}

mkdir -p root/var/lib/dpkg/{info,updates}
touch root/var/lib/dpkg/status
for version in 1 2 3; do
    build_package $version
done

run_dpkg --install 1.deb
run_dpkg --install 2.deb
assert_bank "shipped 2"
run_dpkg --remove duelo
[[ ! -e root/$bank ]]

run_dpkg --install 1.deb
echo edited >root/$bank
for step in "--install 2.deb" "--install 3.deb" "--remove duelo" "--install 3.deb"; do
    # shellcheck disable=SC2086
    run_dpkg $step
    assert_bank edited
done
