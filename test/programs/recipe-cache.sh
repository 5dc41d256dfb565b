# shellcheck shell=bash
# The cache of recipes, tried with a toy recipe and with spaces in every path.
source "$(dirname "$0")/../lib.sh"

recipes="$PWD/check out/recipes"
mkdir -p "$recipes"
cp "$1"/{run-recipe,steps,uninstall}.sh "$recipes"
cat >"$recipes/toy.sh" <<'END'
build() {
  echo "$NAME" >>own/builds
  echo "log of $NAME"
  touch "out/$NAME"
  [[ $NAME != broken ]]
  touch out/finished
}
END

# run_toy BUILD_TREE NAME
run_toy() {
  "$recipes/run-recipe.sh" toy row "$PWD/the cache" "$PWD/$1/tree" "$PWD/$1/stamp" \
    --file "$recipes/toy.sh" --set "NAME=$2"
}
builds() { xargs <"check out/builds"; }
installed() { find "$1/tree" -type f -printf '%P\n' | sort | xargs; }

# Two build trees at once share one build.
run_toy "tree a" one &
run_toy "tree b" one
wait $!
expect_equal "$(builds)" one
expect_equal "$(installed "tree a"), $(installed "tree b")" "finished one, finished one"

# With nothing new, the stamp keeps its time, so that nothing else is rebuilt.
touch -d @1 "tree a/stamp"
run_toy "tree a" one
expect_equal "$(stat -c %Y "tree a/stamp")" 1

rm "tree a/tree/one"
run_toy "tree a" one
expect_equal "$(builds): $(installed "tree a")" "one: finished one"

# A new setting or a new recipe is a new build, which replaces the old one's files.
run_toy "tree a" two
echo '# edited' >>"$recipes/toy.sh"
run_toy "tree a" two
expect_equal "$(builds): $(installed "tree a")" "one two two: finished two"

# A failure shows its log, and is neither installed nor remembered.
expect_error 'log of broken' run_toy "tree a" broken
expect_error 'recipe toy failed for row' run_toy "tree a" broken
expect_equal "$(installed "tree a")" "finished two"
expect_no_temporaries
