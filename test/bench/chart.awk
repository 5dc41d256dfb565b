# Draws the file of results (title, column, ratio, ...) as SVG: a group of bars for each title.
BEGIN {
  FS = "\t"; left = 320; unit = 72; bar = 11; top = 46; y = top
  split("#1f6fb2 #d9822b #3a9a5c #8b5fbf #777777", colours, " ")
}

function text(x, y, anchor, words) {
  gsub(/&/, "\\&amp;", words); gsub(/</, "\\&lt;", words)
  return sprintf("<text x='%d' y='%d' text-anchor='%s'>%s</text>\n", x, y, anchor, words)
}

function box(x, y, width, colour) {
  return sprintf("<rect x='%d' y='%d' width='%d' height='%d' fill='%s'/>\n", x, y, width, bar - 1, colour)
}

!($2 in colour) {
  colour[$2] = colours[columns % 5 + 1]
  x = left + 90 * columns++
  body = body box(x, 8, bar, colour[$2]) text(x + bar + 4, 17, "start", $2)
}
$1 != title { title = $1; y += 9; body = body text(left - 8, y + 9, "end", title) }
{
  body = body box(left, y, $3 * unit, colour[$2]) text(left + $3 * unit + 4, y + 9, "start", $3)
  y += bar
  if ($3 > most) most = $3
}

END {
  printf "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' ", left + (most > 6 ? most : 6) * unit + 50, y + 10
  print "font-family='sans-serif' font-size='11'>\n<rect width='100%' height='100%' fill='white'/>"
  printf "%s", text(left - 8, top - 6, "end", "Times as fast as the quickest peer")
  for (ratio = 1; ratio <= most; ++ratio) {
    printf "<path d='M%d %dV%d' stroke='#ccc'/>\n", left + ratio * unit, top, y
    printf "%s", text(left + ratio * unit, top - 6, "middle", ratio)
  }
  print body "</svg>"
}
