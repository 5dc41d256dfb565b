# shellcheck shell=bash
# The cache of recipes, tried with toy recipes and with spaces in every path.
source "$(dirname "$0")/../lib.sh"
engine=$1

library="$PWD/check out/toy"
mkdir -p "$library"
cat >"$library/files.sh" <<'END'
build() {
  echo "$NAME" >>own/builds
  echo "log of $NAME"
  touch "out/$NAME"
  [[ $NAME != broken ]]
  touch out/finished
}
END

# run_recipe BUILD_TREE RECIPE OPTION...
run_recipe() {
  "$engine/run-recipe.sh" "$library/$2.sh" row "$PWD/the cache" "$PWD/$1/tree" "$PWD/$1/$2.entry" \
    --steps "$engine/steps.sh" "${@:3}"
}
# run_toy BUILD_TREE NAME
run_toy() { run_recipe "$1" files --set "NAME=$2"; }
builds() { xargs <"$library/builds"; }
installed() { find "$1/tree" -type f -printf '%P\n' | sort | xargs; }

# Two build trees at once share one build.
run_toy "tree a" one &
run_toy "tree b" one
wait $!
expect_equal "$(builds)" one
expect_equal "$(installed "tree a"), $(installed "tree b")" "finished one, finished one"

# With nothing new, the stamp keeps its time, so that nothing else is rebuilt.
touch -d @1 "tree a/files.entry"
run_toy "tree a" one
expect_equal "$(stat -c %Y "tree a/files.entry")" 1

rm "tree a/tree/one"
run_toy "tree a" one
expect_equal "$(builds): $(installed "tree a")" "one: finished one"

# A new setting or a new recipe is a new build, which replaces the old one's files.
run_toy "tree a" two
echo '# edited' >>"$library/files.sh"
run_toy "tree a" two
expect_equal "$(builds): $(installed "tree a")" "one two two: finished two"

# A failure shows its log, and is neither installed nor remembered.
expect_error 'log of broken' run_toy "tree a" broken
expect_error 'recipe toy-files failed for row' run_toy "tree a" broken
expect_equal "$(installed "tree a")" "finished two"
expect_no_temporaries

# `headers` takes one line of a patch, `links` passes its result on, and `library` is built on that.
echo 'build() { echo headers >>own/builds; patches | grep "^+header" >out/header; }' >"$library/headers.sh"
echo 'build() { echo links >>own/builds; ln -s header out/link; }' >"$library/links.sh"
echo 'build() { echo library >>own/builds; cat tree/link >out/library; }' >"$library/library.sh"

# rebuilt_with LINE...: the recipes that run when the patch has these lines.
rebuilt_with() {
  printf '%s\n' "$@" >fix.patch
  : >"$library/builds"
  run_recipe chain headers --patch "$PWD/fix.patch"
  run_recipe chain links --needs "$PWD/chain/headers.entry"
  run_recipe chain library --needs "$PWD/chain/links.entry"
  builds
}
expect_equal "$(rebuilt_with Subject '--- a/x' '+header 1' '+source 1')" "headers links library"
expect_equal "$(rebuilt_with Reworded '--- a/x' '+header 1' '+source 1')" ""
expect_equal "$(rebuilt_with Reworded '--- a/x' '+header 1' '+source 2')" headers
expect_equal "$(rebuilt_with Reworded '--- a/x' '+header 2' '+source 2')" "headers links library"
expect_equal "$(<chain/tree/library)" "+header 2"

# The cache may go, though the recipes that others need do not run again.
rm -r "the cache"
run_recipe chain library --needs "$PWD/chain/links.entry"
expect_equal "$(<chain/tree/library)" "+header 2"
