#!/usr/bin/env bash
# page.sh and links.sh notice each way in which a page can be wrong.
# shellcheck disable=SC2016 # The dollar signs and backquotes are Markdown.
source "$(dirname "$0")/../lib.sh"

page() {
  printf '%s\n' "$@" >page.md
  bash "$HERE/page.sh" "$PWD/page.md" page
}

page '<!-- saved as list -->' '```text' 'a [b]*' '```' \
  '```sh' 'for word in one two; do' '  last=$word' 'done' 'cat >>list <<END' '$last' 'END' '```' \
  '- In a list:' '  ```console' "  \$ cat \\" '    list' '  a [b]*' '  t...' '  ```' \
  '<!-- not run: it fails -->' '```sh' 'false' '```' | expect_match '^\$ cat \\$'

expect_error 'page.md:3: .* status 1' page '```sh' 'true' 'false && true' 'true' '```'
expect_error 'status 1' page '```sh' 'for i in 1; do false; true; done' '```'
expect_error 'status 1' page '```console' '$ echo a; false' 'a' '```'
expect_error 'but the output is' page '```console' '$ echo abc' 'a*' '```'
expect_error 'but the output is' page '```console' '$ echo abc' '```'
expect_error 'command succeeded' page '```console' '$ echo error: a' 'error: a' '```'
expect_error 'status 1' page '<!-- not run: -->' '```sh' 'false' '```'
expect_error 'middle of a command' page '```sh' 'if true; then' '```'
expect_error 'never closed' page '```sh' 'true'
expect_error 'fenced as sh' page '```' 'ferry targets' '```'
expect_error 'fenced as sh' page '    ferry targets'

links() {
  printf '%s\n' "## GCC's \`-m\` flags" '```sh' '# Comment' '```' "$@" >page.md
  bash "$HERE/links.sh" "$PWD/page.md"
}

links '[a](#gccs--m-flags) [b](page.md#gccs--m-flags) [c](.) [d](https://example.org/#e)'
expect_error 'other.md, which does not exist' links '[a](page.md) [b](other.md)'
expect_error '#flags, which is no heading' links '[a](#flags)'
expect_error '#comment, which is no heading' links '[a](page.md#comment)'
expect_error 'no link was found' links
