#!/usr/bin/env bash
# Makes the pictures in docs/images by driving build/bin/drawbridge on a display of its own, with scratch settings.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
images=$root/docs/images
[[ ${1:-} == --on-display ]] || exec xvfb-run -a -s '-screen 0 1440x900x24' "$0" --on-display

scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_RUNTIME_DIR=$scratch
export QT_QPA_PLATFORM=xcb USER=operator-1 LANGUAGE=en LC_ALL=C.UTF-8
mkdir -p "$images" "$XDG_CONFIG_HOME/drawbridge"
# A window that opens while the window manager is starting may never be shown.
openbox --startup "touch $scratch/managed" >/dev/null 2>&1 &
until [[ -e $scratch/managed ]]; do sleep 0.1; done

# start THEME [OPTION…]: a console that fills the display, on an empty data folder.
start() {
  printf '[General]\ntheme=%s\n' "$1" >"$XDG_CONFIG_HOME/drawbridge/console.ini"
  rm -rf "${scratch:?}/$1"
  "$root/build/bin/drawbridge" --port 0 --data "$scratch/$1" "${@:2}" >/dev/null &
  console=$!
  timeout 30 xdotool search --sync --onlyvisible --class drawbridge windowactivate --sync key F11
  sleep 1
}
stop() { kill "$console" && wait "$console"; }
say() { xdotool key ctrl+m type --delay 5 "$1" && xdotool key Return; }
click() { xdotool mousemove "$1" "$2" click 1 sleep 0.7; }
# frames TYPE COUNT THEME: waits until the recording has that many frames of that type.
frames() {
  for _ in {1..100}; do
    (($("$root/build/bin/drawbridge" trace --data "$scratch/$3" --filter "type:$1" --format jsonl | wc -l) >= $2)) && return
    sleep 0.3
  done 2>/dev/null
  echo "screenshots: no $1 frame came" >&2
  return 1
}
shoot() {
  xdotool mousemove 720 20 sleep 0.5
  import -window root -strip "$images/$1.png"
}

start Dark
import -window root "$scratch/film-00.ppm"
say 'Order this as a gift: express, 2 packs of filters and a kettle'
for frame in {01..16}; do
  import -window root "$scratch/film-$frame.ppm"
  sleep 0.15
done
frames done 1 Dark
click 900 280  # the first page_do
click 1200 775 # its step on the quantity
shoot debug
stop
convert -delay 35 "$scratch"/film-*.ppm -delay 300 "$images/debug.png" -resize 1080x +dither -layers Optimize \
  "$images/checkout.gif"

# The sample shop is on the console's own server, so its port must be known beforehand.
start Dark --port 8799 --page http://127.0.0.1:8799/shop
sleep 8
say 'Order this as a gift: express, 2 packs of filters and a kettle'
frames done 1 Dark
click 900 280 # the first page_do
click 950 570 # its pictures
sleep 2
shoot real-page
stop

start Light
say 'Refund it and send me the receipt'
frames start 1 Light
xdotool key ctrl+2 sleep 2
shoot approvals
xdotool key ctrl+3 sleep 2
for _ in {1..7}; do xdotool key Next sleep 2; done
shoot present
stop

"$root/build/bin/drawbridge" video real-page "$images/real-page.gif" --size 1024x576 --speed 1.25
