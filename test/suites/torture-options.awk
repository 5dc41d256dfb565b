# Reads the DejaGnu comments of GCC's torture tests. Prints a line for each test that applies: its
# name, then its own options. The variable has_int128 says whether the row has that type.

BEGIN {
  # Switches for GCC's own passes, which change no program's meaning.
  gcc_only = "^-f(no-)?(non-call-exceptions|tree-|ira-|ipa-|dce|early-inlining|optimize-strlen|vect-cost-model)"
}

function finish_test() {
  if (name != "" && applies)
    print name options
}

FNR == 1 {
  finish_test()
  name = FILENAME
  gsub(/.*\/|\.c$/, "", name)
  options = ""
  applies = 1
}

/dg-require-effective-target int128/ && !has_int128 { applies = 0 }

# Of the conditions that this version of the suite puts on options, only fpic holds for our rows.
/dg-(additional-)?options/ && (!/\{ *target/ || /target fpic/) {
  split($0, quoted, "\"")
  count = split(quoted[2], words, " ")
  for (i = 1; i <= count; ++i)
    if (words[i] !~ gcc_only)
      options = options " " words[i]
}

END { finish_test() }
