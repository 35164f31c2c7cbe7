#!/usr/bin/env bash
# Starts its own arena on a free loopback port, and has wrk fetch /health and single characters from it.
# Usage: tests/bench/server_bench.sh [DUELO-CLI [SECONDS]]   (default: build/bin/duelo-cli, 2 s a run)
set -euo pipefail
program=$(realpath "${1:-$(dirname "$0")/../../build/bin/duelo-cli}")
seconds=${2:-2}
folder=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server"; rm -r "$folder"' EXIT
cd "$folder"

# Asks for every path of a file in turn, so that no cache flatters the larger arena.
cat >paths.lua <<'LUA'
local requests, last = {}, 0
function init(arguments)
    for path in io.lines(arguments[1]) do requests[#requests + 1] = wrk.format("GET", path) end
end
function request()
    last = last % #requests + 1
    return requests[last]
end
LUA
echo /health >health

ticks() { awk '{ print $14 + $15 }' "/proc/$server/stat"; }

# Appends to FILE.runs the requests a second, and a second of the server's own CPU, which other load sways less.
measure() {
    local before report
    before=$(ticks)
    report=$(wrk --threads 1 --connections 8 --duration "${seconds}s" --script paths.lua "$url" -- "$1")
    awk -v ticks=$(($(ticks) - before)) -v hertz="$(getconf CLK_TCK)" '
        /Non-2xx|Socket errors/ { print > "/dev/stderr"; exit 1 }
        /requests in/ { total = $1 }
        /Requests\/sec/ { print int($2), int(total * hertz / ticks) }' <<<"$report" >>"$1.runs"
}

median() { cut -d' ' -f"$2" "$1.runs" | sort -n | sed -n 2p; }

for count in 10000 100000; do
    mkfifo "address-$count"
    AUTO_GENERATE_CHARACTER=1 AUTO_GENERATE_QUANTITY=$count LOG_LEVEL=error \
        "$program" serve --port 0 --seed 1 >"address-$count" &
    server=$!
    read -r url <"address-$count"
    curl --silent --fail --noproxy '*' "$url/character" >all.json
    grep -oE '"id":"[^"]+' all.json | sed 's|"id":"|/rounds/character/|' | shuf >by-id
    grep -oE '"name":"[^"]+' all.json | sed 's|"name":"|/simple/character/|' | shuf >by-name
    rm -f ./*.runs
    for paths in health by-id by-name health by-id by-name health by-id by-name; do
        measure $paths
    done
    echo "$count characters, median of three runs"
    for paths in health by-id by-name; do
        printf '  %-8s %6d a second (%3d%% of health); %6d a CPU second (%3d%%)\n' $paths \
            "$(median $paths 1)" $((100 * $(median $paths 1) / $(median health 1))) \
            "$(median $paths 2)" $((100 * $(median $paths 2) / $(median health 2)))
    done
    kill "$server"
    wait "$server"
    server=
done
