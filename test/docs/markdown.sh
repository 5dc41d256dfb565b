# shellcheck shell=bash
# Turns a Markdown page into a script of calls to the functions of page.sh.

# step LINE FUNCTION ARGUMENT...
step() { echo "pageLine=$1; $2$(printf ' %q' "${@:3}")"; }

# Whether the shell would run TEXT without asking for another line.
is_complete() { [[ $1 != *\\ && -z $(bash -n <<<"$1" 2>&1) ]]; }

# steps_of_script LINE TEXT: each command is a step, since `set -e` overlooks a failed `a && b`.
steps_of_script() {
  local number=$1 line command=
  while IFS= read -r line; do
    command+=${command:+$'\n'}$line
    if is_complete "$command"; then
      [[ -z $command ]] || step "$number" run_command "$command"
      command=
    fi
    number=$((number + 1))
  done <<<"${2%$'\n'}"
  [[ -z $command ]] || step "$1" complain "this block ends in the middle of a command"
}

# steps_of_transcript LINE TEXT
steps_of_transcript() {
  local number=$1 start=$1 line command='' shown=''
  [[ $2 == '$ '* ]] || step "$1" complain "a console block starts with '\$ '"
  while IFS= read -r line; do
    if [[ $line == '$ '* ]]; then
      [[ -z $command ]] || step "$start" run_and_compare "$command" "${shown%$'\n'}"
      command=${line:2} shown='' start=$number
    elif [[ $command == *\\ ]]; then
      command+=$'\n'$line
    else
      shown+=$line$'\n'
    fi
    number=$((number + 1))
  done <<<"$2\$ "
}

# refuse_command LINE TEXT: keeps a command from hiding in code that is not run.
refuse_command() {
  if grep -Eq '^ *(\$ |ferry |\./build\.sh)' <<<"$2"; then
    step "$1" complain "put commands in a block fenced as sh or console"
  fi
}

# steps_of_block LINE MARKER LANGUAGE TEXT
steps_of_block() {
  if [[ $2 =~ ^'<!-- not run: '.*[[:alnum:]].*' -->'$ ]]; then
    return
  elif [[ $2 =~ ^'<!-- saved as '([^ ]+)' -->'$ ]]; then
    step "$1" save_file "${BASH_REMATCH[1]}" "$4"
    return
  fi
  case $3 in
  sh | bash | shell) steps_of_script "$1" "$4" ;;
  console) steps_of_transcript "$1" "$4" ;;
  *) refuse_command "$1" "$4" ;;
  esac
}

steps_of_page() {
  local line previous='' number=0 start='' indent marker language text
  while IFS= read -r line; do
    number=$((number + 1))
    if [[ -z $start && $line =~ ^(\ *)'```'(.*) ]]; then
      indent=${BASH_REMATCH[1]} language=${BASH_REMATCH[2]}
      start=$((number + 1)) marker=${previous#"$indent"} text=''
    elif [[ -z $start ]]; then
      [[ $line != '    '* ]] || refuse_command $number "$line"
    elif [[ $line == "$indent"'```' ]]; then
      steps_of_block "$start" "$marker" "$language" "$text"
      start=''
    else
      text+=${line#"$indent"}$'\n'
    fi
    previous=$line
  done
  [[ -z $start ]] || step "$start" complain "this block is never closed"
}
