#!/usr/bin/env bash
# Films `termbreak demo` in a real xterm for the README. `make pictures` runs this.
# Needs Debian's xvfb, xterm, fonts-dejavu-core and ffmpeg.
set -euo pipefail
if [[ ${1:-} != --on-screen ]]; then
    exec xvfb-run --auto-servernum --server-args "-screen 0 900x600x24 -dpi 96" "$0" --on-screen
fi
images=$(dirname "$0")
scratch=$(mktemp -d)
LANG=C.UTF-8 COLORTERM=truecolor xterm -tn xterm-256color -geometry 80x24+0+0 -b 0 -bw 0 \
    -fa "DejaVu Sans Mono" -fs 12 -bg "#121212" \
    -e termbreak demo --difficulty hard --seed 12 --data-dir "$scratch" &
trap 'kill $!; rm -rf "$scratch"' EXIT
ffmpeg -v error -f x11grab -draw_mouse 0 -framerate 50 -video_size 800x456 -i "$DISPLAY" \
    -ss 1.5 -t 14 -c:v qtrle "$scratch/play.mov"
ffmpeg -v error -y -i "$scratch/play.mov" \
    -vf "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none" "$images/demo.gif"
ffmpeg -v error -y -ss 4 -i "$scratch/play.mov" -frames:v 1 "$images/play.png"
