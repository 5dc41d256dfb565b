-- Touches the parts of Lua that lean on the compiler and libc: 64-bit and floating-point
-- arithmetic, longjmp, varargs, the allocator and files.

assert(math.maxinteger + 1 == math.mininteger and (1 << 62) // -3 == -1537228672809129302)
assert(string.format("%.17g %x", 2 ^ 0.5, -2) == "1.4142135623730951 fffffffffffffffe")
assert(math.tointeger(2 ^ 53) == 9007199254740992 and -7.5 % 2 == 0.5 and 0 / 0 ~= 0 / 0)
assert(string.pack(">i3d", -2, 1.5) == "\xff\xff\xfe\x3f\xf8\0\0\0\0\0\0")
assert(("a=1, b=22"):gsub("(%a)=(%d+)", "%2:%1") == "1:a, 22:b" and utf8.len("färja") == 5)

local primes = coroutine.wrap(function()
  local composite = {}
  for n = 2, 10000 do
    if not composite[n] then
      coroutine.yield(n)
      for multiple = n * n, 10000, n do composite[multiple] = true end
    end
  end
end)
local found = {}
for prime in primes do found[#found + 1] = prime end
table.sort(found, function(a, b) return a > b end)
assert(#found == 1229 and found[1] == 9973)

local ok, problem = pcall(error, {code = 42})
assert(not ok and problem.code == 42)
assert(load(string.dump(function(...) return select("#", ...) end))(1, nil, 3) == 3)

local weak = setmetatable({{}}, {__mode = "v"})
collectgarbage()
assert(weak[1] == nil)

local file = assert(io.tmpfile())
file:write(12.25, " rest\n"):seek("set")
assert(file:read("n") == 12.25 and file:read("l") == " rest")
assert(os.date("!%F", 4102444800) == "2100-01-01")

print("all right")
