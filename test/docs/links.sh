#!/usr/bin/env bash
# links.sh PAGE...: each link from a page to a file, or to a heading, leads there.
source "$(dirname "$0")/../lib.sh"

# In a block of code, neither a # nor brackets mean what they do outside.
# shellcheck disable=SC2016 # The backquotes are Markdown.
prose_of() { sed '/^ *```/,/^ *```$/d' "$1"; }

anchors_of() { prose_of "$1" | sed -n 's/^#\+ //p' | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'; }

# An address with a colon is on the web.
local_links_of() { prose_of "$1" | grep -oP '\]\(\K[^): ]+(?=\))' || true; }

links=0
for page; do
  while IFS='#' read -r path anchor; do
    file=${path:+$(dirname "$page")/$path}
    file=${file:-$page}
    [[ -e $file ]] || fail "$page links to $path, which does not exist"
    [[ -z $anchor ]] || grep -qxF -- "$anchor" <(anchors_of "$file") ||
      fail "$page links to $path#$anchor, which is no heading"
    links=$((links + 1))
  done < <(local_links_of "$page")
done
((links > 0)) || fail "no link was found"
