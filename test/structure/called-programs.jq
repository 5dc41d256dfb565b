# From the syntax trees that shfmt makes of some scripts, the programs that they call by name.

# Commands that run another, with the number of operands that come before it.
def wrappers: {
  as_root: 0, command: 0, env: 0, exec: 0, expect_error: 1, expect_silent: 0, expect_status: 1,
  flock: 1, limited: 1, nice: 0, nohup: 0, quietly: 0, timeout: 1, try: 1, xargs: 0
};

# A word that is not plain text becomes "?".
def text: if (.Parts | length) == 1 and .Parts[0].Type == "Lit" then .Parts[0].Value else "?" end;

# The first word of a command, and of the command that it wraps.
def programs:
  select(length > 0) | .[0], (
    wrappers[.[0]] as $operands | select($operands)
    | .[1:] | [.[0:$operands][], (.[$operands:][] | select(test("^-|=|^[0-9]+$") | not))]
    | .[$operands:] | programs);

[.. | objects | select(.Type == "FuncDecl").Name.Value] as $functions
| [.. | objects | select(.Type == "CallExpr") | [.Args[]? | text] | programs]
| unique - $functions | .[] | select(test("^[a-z][^/]*$"))
