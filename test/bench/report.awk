# Turns one race (label, seconds, kilobytes; ferry first) into a line for the reader and one for
# the file of results.
NR == 1 { own = $2; own_memory = $3 }
NR > 1 && (!peer || $2 < best) { peer = $1; best = $2 }
$1 ~ /^clang/ { memory = own_memory / $3 }
{ times = times sprintf("  %s %.1f", $1, $2 * 1000) }
END {
  if (!peer) exit 1
  printf "%-42s %-8s %5.2fx %-6s ms:%s%s\n", title, column, best / own, peer, times,
         memory ? sprintf("  memory %.2f of clang's", memory) : ""
  printf "%s\t%s\t%.2f\t%s\t%.4f\t%.2f\n", title, column, best / own, peer, own, memory >> results
}
