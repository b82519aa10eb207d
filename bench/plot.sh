#!/usr/bin/env bash
# Draws docs/images/scaling.png from the output of `./dev bench` on standard input. Needs gnuplot.
set -euo pipefail
results=$(cat)

# series NAME CASE_PREFIX: a gnuplot data block of sides and milliseconds.
series() {
  echo "\$$1 <<END"
  sed -nE "s|^$2([0-9]+)/.* ([0-9.]+) us +[0-9.]+ us .*|\1 \2|p" <<<"$results"
  echo END
}

{
  series seats seats/
  series patrol patrol/
  series spiral patrol/spiral-
  cat <<'END'
set terminal pngcairo size 720,440 font "sans,11"
set title "Parsing and solving both parts, on one core"
set xlabel "cells a side"
set ylabel "milliseconds"
set logscale x 2
set logscale y
set xrange [220:4800]
set key top left Left reverse
set grid linecolor "#dddddd" linetype 1
set border 3
set tics nomirror
plot $seats using 1:($2/1000) with linespoints lw 2 pt 7 lc "#e69f00" title "seats", \
     $patrol using 1:($2/1000) with linespoints lw 2 pt 5 lc "#0072b2" title "patrol", \
     $spiral using 1:($2/1000) with linespoints lw 2 pt 9 lc "#009e73" title "patrol, spiral", \
     x * x / 4e5 dashtype 2 lc "#777777" title "in proportion to the cells"
END
} | gnuplot >"$(dirname "$0")/../docs/images/scaling.png"
