# shellcheck shell=bash
# Completes ferry's commands and triples, and otherwise file names.

_ferry() {
  local line=${COMP_LINE:0:COMP_POINT} words
  # COMP_WORDS would be split at the = of --target=.
  read -ra words <<<"$line"
  [[ $line != *' ' ]] || words+=('')
  mapfile -t COMPREPLY < <("${words[0]/#\~/$HOME}" --complete "${words[@]:1}" 2>/dev/null)
  if [[ ${words[-1]} != *=* ]]; then
    [[ ${COMPREPLY[*]} != *= ]] || compopt -o nospace
  elif [[ $COMP_WORDBREAKS == *=* ]]; then
    COMPREPLY=("${COMPREPLY[@]#*=}")
  fi
}

complete -o default -F _ferry ferry
