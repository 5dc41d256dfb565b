#!/bin/bash
# Each program that a command of build.sh calls is in a minimal Debian, in a package that the
# command installs, or in a dependency of one. Otherwise it works only where it was put by hand.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"
checkout=$1
export LC_ALL=C
unset FERRY_TUNING

# Prints the scripts and CMake files that COMMAND can run.
files_of() {
  local paths=(build.sh CMakeLists.txt backends driver frontend-glue sysroots test/demo)
  case $1 in
  retune) paths+=(packaging/tuning) ;;
  test | conformance) paths+=(test) ;;
  package) paths+=(test packaging/tuning) ;;
  bench) paths+=(test/bench test/dropin/upstream.sh packaging/tuning) ;;
  lint) paths+=(.ci) ;;
  esac
  (
    cd "$checkout"
    find "${paths[@]}" packaging/*.* -type f \( -name '*.sh' -o -name '*.cmake*' \
      -o -name CMakeLists.txt -o -path '.ci/*' ! -name '*.txt' \) -printf "$checkout/%p\n"
  ) | if [[ $1 == bench ]]; then cat; else grep -v /test/bench/; fi | grep -v minimal-debian.sh
}

# Prints the programs that the files on standard input name. Those of LLVM come with their folder.
programs_in() {
  local file
  while read -r file; do
    sed -nE 's,.*LLVM_PREFIX[^/ ]*/bin/([a-z.-]+).*,llvm/\1,p' "$file"
    case $file in
    *.cmake* | *.txt) sed -nE 's/^[^#]*COMMAND ([a-z][a-z0-9+._-]*)( .*)?$/\1/p' "$file" ;;
    *) shfmt --language-dialect bash --to-json <"$file" >>syntax.json ;;
    esac
  done
  jq --raw-output --slurp --from-file "$HERE/called-programs.jq" syntax.json
  rm syntax.json
}

# Prints the programs that a new machine has once it has the packages on standard input.
programs_of_packages() {
  {
    cat
    dpkg-query --show --showformat='${Priority} ${Package}\n' | sed -n 's/^required //p'
  } | xargs apt-cache depends --recurse --important --installed | grep '^[a-z0-9]' | sort -u |
    join - installed | xargs dpkg-query --listfiles >files
  sed -nE 's,^(/usr)?/s?bin/,,p; s,^/usr/lib/llvm-[0-9]+/bin/,llvm/,p' files
  update-alternatives --get-selections |
    awk 'NR == FNR { has[$0]; next } $3 in has { print $1 }' files -
  compgen -b
}

# unlisted COMMAND: the programs on standard input that COMMAND's packages do not have.
# ferry is built here, sudo is how a user installs packages, and zig is timed only where it is found.
unlisted() {
  sort -u >called
  "$checkout/build.sh" packages "$1" | programs_of_packages | sort -u >present
  comm -23 called present | sed -E "/^(ferry|sudo|zig)$/d" | xargs
}

dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p' |
  sort -u >installed

for command in demo test conformance bench package retune lint; do
  files_of $command | programs_in >programs
  expect_match '^cmake$' programs
  expect_equal "$command lacks: $(unlisted $command <programs)" "$command lacks: "
done

# Each way to call a program would be seen, also where the program is installed.
cat >sample.sh <<'END'
own() { shfmt; }
own | xargs -0 -n 1 shellcheck
size=$(env A=b timeout 5 "$LLVM_PREFIX/bin/llvm-bolt")
expect_error 'a pattern' no-such-program
END
echo 'add_custom_command(OUTPUT out COMMAND perf record)' >sample.cmake
printf '%s\n' sample.sh sample.cmake "$HERE/../lib.sh" | programs_in >programs
expect_equal "$(unlisted demo <programs)" "llvm/llvm-bolt no-such-program perf shellcheck shfmt"
