#!/usr/bin/env bash
# Films the autopilot in a real xterm for the README. `make pictures` runs this.
# Needs Debian's xvfb, xterm, fonts-dejavu-core and ffmpeg.
set -euo pipefail
if [[ ${1:-} != --on-screen ]]; then
    exec xvfb-run --auto-servernum --server-args "-screen 0 900x600x24 -dpi 96" "$0" --on-screen
fi
images=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# film SECONDS LEVEL DEMO_FLAGS...: from the start of that level, into film.mov.
film() {
    rm -f "$scratch/ready"
    LANG=C.UTF-8 COLORTERM=truecolor xterm -tn xterm-256color -geometry 80x24+0+0 -b 0 -bw 0 \
        -fa "DejaVu Sans Mono" -fs 12 -bg "#121212" \
        -e python "$images/late_demo.py" "$scratch/ready" "${@:2}" --data-dir "$scratch" &
    timeout 60 bash -c "until [[ -e $scratch/ready ]]; do sleep 0.05; done"
    ffmpeg -v error -y -f x11grab -draw_mouse 0 -framerate 50 -video_size 800x456 -i "$DISPLAY" \
        -ss 0.5 -t "$1" -c:v qtrle "$scratch/film.mov"
    kill $!
}

# still SECONDS NAME: that moment of the last film.
still() {
    ffmpeg -v error -y -ss "$1" -i "$scratch/film.mov" -frames:v 1 "$images/$2.png"
}

film 7 15 --mode endless --difficulty hard --seed 2
still 1.5 perks
mv "$scratch/film.mov" "$scratch/boss.mov"
film 14 7 --mode endless --difficulty hard --seed 2
ffmpeg -v error -y -ss 2.4 -i "$scratch/boss.mov" -ss 1 -i "$scratch/film.mov" -filter_complex \
    "concat,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none" "$images/demo.gif"
film 6 1 --mode classic --difficulty hard --seed 12
still 5 play
printf 'boss: dragon\n' > "$scratch/dragon.txt"
film 9 1 --level "$scratch/dragon.txt" --difficulty hard --seed 1
still 8.2 dragon
