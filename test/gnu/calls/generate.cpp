// generate-signatures FIRST_SEED COUNT [FEATURE...]: prints a C file with a caller and a callee of
// one random signature for each seed. README.md lists the features, and harness.h the macros.

#include <cstdint>
#include <initializer_list>
#include <iostream>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace {

using Features = std::set<std::string>;

/// Only the engine's own output is the same with every C++ library. Each draw needs a statement or
/// a braced list of its own, since compilers order the operands of an expression differently.
class Random {
public:
  explicit Random(unsigned seed) : engine(seed) {}
  unsigned below(size_t limit) { return static_cast<unsigned>(engine() % limit); }
  bool oneIn(unsigned n) { return below(n) == 0; }
  template <typename T> T pick(std::initializer_list<T> choices) {
    return choices.begin()[below(choices.size())];
  }
  std::string hexDigits(unsigned count) {
    std::string digits;
    while (digits.size() < count)
      digits += "0123456789abcdef"[below(16)];
    return digits;
  }

private:
  std::mt19937_64 engine;
};

template <typename... Parts> std::string join(const Parts &...parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

enum class Kind : std::uint8_t { Boolean, Integer, Pointer, Float, Complex, Vector, Array, Record };

struct Type {
  Kind kind;
  std::string name;
  /// In bytes, for a scalar whose size is the same on every ABI. Otherwise 0.
  unsigned size = 0;
  /// The element, or the members that get a value.
  std::vector<Type> parts = {};
  unsigned length = 0;
  /// Its name as a member of a record.
  std::string member = {};
};

/// An initializer, and another with the opposite bits. Together they show what is not padding.
struct Value {
  std::string wanted, opposite;
};

class TypeWriter {
public:
  TypeWriter(Random &random, const Features &features, unsigned seed)
      : random(random), features(features), seed(seed) {}

  Type any() {
    switch (random.below(12)) {
    case 0:
    case 1:
    case 2:
      return integer();
    case 3:
    case 4:
      return floating();
    case 5:
      return complex();
    case 6:
      return vector();
    case 7:
    case 8:
      return floatRecord(1);
    default:
      return record(2);
    }
  }

  /// One that the default promotions leave alone.
  Type variadic() {
    Type type = any();
    if (type.kind == Kind::Float && type.size != 0 && type.size < 8)
      return {Kind::Float, "double", 8};
    if (type.kind == Kind::Boolean || (type.kind == Kind::Integer && type.size && type.size < 4))
      return {Kind::Integer, "int", 4};
    return type;
  }

  Type integer() {
    switch (random.below(12)) {
    case 0:
      return {Kind::Boolean, "_Bool", 1};
    case 1:
    case 2:
      return {Kind::Pointer, "void *"};
    case 3:
      return {Kind::Integer, random.pick({"long", "unsigned long", "enum choice"})};
    case 4:
      if (features.contains("int128"))
        return {Kind::Integer, random.pick({"__int128", "unsigned __int128"}), 16};
      [[fallthrough]];
    default:
      return sizedInteger();
    }
  }

  Type floating() {
    if (features.contains("half") && random.oneIn(6))
      return {Kind::Float, "_Float16", 2};
    if (random.oneIn(5))
      return {Kind::Float, "long double"};
    return floatOrDouble();
  }

private:
  Type sizedInteger() {
    const auto [name, size] = random.pick<std::pair<const char *, unsigned>>(
        {{"char", 1}, {"short", 2}, {"int", 4}, {"int", 4}, {"long long", 8}});
    return {Kind::Integer, join(random.pick({"signed ", "unsigned "}), name), size};
  }

  Type floatOrDouble() {
    return random.oneIn(2) ? Type{Kind::Float, "float", 4} : Type{Kind::Float, "double", 8};
  }

  Type complex() {
    const Type part = random.oneIn(3) ? sizedInteger() : floating();
    return {Kind::Complex, "_Complex " + part.name, 0, {part}};
  }

  Type vector() {
    Type element = random.oneIn(3) ? floating() : sizedInteger();
    if (element.size == 0)
      element = floatOrDouble();
    const unsigned length = random.pick({1, 2, 2, 4, 4, 8, 16});
    const std::string name =
        define(element.name, join(" __attribute__((vector_size(", length * element.size, ")))"));
    return {Kind::Vector, name, 0, {element}, length};
  }

  Type array(const Type &element, unsigned length) {
    return {Kind::Array, define(element.name, join('[', length, ']')), 0, {element}, length};
  }

  Type emptyRecord() {
    return {Kind::Record, define(random.pick({"struct {}", "struct {}", "union {}"}))};
  }

  /// A record's members, while they are drawn.
  struct Members {
    std::string text;
    std::vector<Type> types;

    void add(Type type, const std::string &suffix = "") {
      type.member = join('m', types.size());
      text += join(' ', type.name, ' ', type.member, suffix, ';');
      types.push_back(std::move(type));
    }
  };

  std::string alignment() {
    return join(" __attribute__((aligned(", random.pick({2, 4, 8, 8, 16, 16, 32}), ")))");
  }

  std::string memberAttribute() {
    if (random.oneIn(14))
      return alignment();
    return random.oneIn(20) ? " __attribute__((packed))" : "";
  }

  void addBitField(Members &members) {
    const Type type = random.oneIn(10) ? Type{Kind::Boolean, "_Bool", 1} : sizedInteger();
    const unsigned width = type.kind == Kind::Boolean ? 1 : 1 + random.below(type.size * 8UL);
    const std::string attribute = memberAttribute();
    if (random.oneIn(6))
      members.text += join(' ', type.name, " : ", width, attribute, ';');
    else
      members.add(type, join(" : ", width, attribute));
  }

  void addZeroSizeMember(Members &members) {
    if (random.oneIn(3))
      members.text += join(' ', sizedInteger().name, " : 0;");
    else if (random.oneIn(2))
      members.add(emptyRecord());
    else
      members.add(array(random.oneIn(2) ? floating() : integer(), 0));
  }

  Type memberType(unsigned depth) {
    switch (random.below(depth ? 12 : 10)) {
    case 0:
    case 1:
    case 2:
      return floating();
    case 3:
      return random.oneIn(2) ? complex() : vector();
    case 4: {
      const Type element = memberType(depth ? depth - 1 : 0);
      const bool large = element.parts.empty() && random.oneIn(4);
      return array(element, 1 + random.below(large ? 70 : 4));
    }
    case 10:
      return record(depth - 1);
    case 11:
      return floatRecord(depth - 1);
    default:
      return integer();
    }
  }

  Type record(unsigned depth) {
    Members members;
    for (unsigned left = random.pick({0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 7}); left; --left) {
      if (random.oneIn(6)) {
        addBitField(members);
      } else if (random.oneIn(10)) {
        addZeroSizeMember(members);
      } else {
        const Type type = memberType(depth);
        members.add(type, memberAttribute());
      }
    }
    return finish(members, random.oneIn(5));
  }

  /// Records of few floats or vectors, and those that just miss being one, have the most rules.
  Type floatRecord(unsigned depth) {
    const Type base = random.oneIn(5) ? vector() : floating();
    Members members;
    for (unsigned left = random.pick({1, 1, 1, 2, 2, 2, 3, 4, 5}); left; --left) {
      if (random.oneIn(8))
        addZeroSizeMember(members);
      const Type type = relativeOf(base, depth);
      members.add(type, memberAttribute());
    }
    if (random.oneIn(12))
      addZeroSizeMember(members);
    return finish(members, random.oneIn(8));
  }

  Type relativeOf(const Type &base, unsigned depth) {
    switch (random.below(12)) {
    case 0:
      return floating();
    case 1:
      return array(base, 1 + random.below(2));
    case 2:
      return base.kind == Kind::Float ? Type{Kind::Complex, "_Complex " + base.name, 0, {base}}
                                      : vector();
    case 3:
      return depth ? floatRecord(depth - 1) : base;
    default:
      return base;
    }
  }

  /// ferry copies a record of more than 1 KB in another way than a smaller one.
  void addTail(Members &members, bool isUnion) {
    if (random.oneIn(25)) {
      members.text += join(" char gap[", 1000 + random.below(200), "];");
      members.add(sizedInteger());
    } else if (!isUnion && !members.types.empty() && random.oneIn(25)) {
      members.text += join(' ', (random.oneIn(2) ? floating() : integer()).name, " rest[];");
    }
  }

  Type finish(Members &members, bool isUnion) {
    addTail(members, isUnion);
    std::string attributes = random.oneIn(8) ? " __attribute__((packed))" : "";
    if (random.oneIn(10))
      attributes += alignment();
    const bool pragma = random.oneIn(25);
    if (pragma)
      std::cout << "#pragma pack(" << random.pick({1, 2, 4}) << ")\n";
    Type type{Kind::Record,
              define(join(isUnion ? "union" : "struct", attributes, " {", members.text, " }"))};
    if (pragma)
      std::cout << "#pragma pack()\n";
    type.parts = members.types;
    if (isUnion && !type.parts.empty())
      type.parts = {members.types[random.below(members.types.size())]};
    return type;
  }

  std::string define(const std::string &before, const std::string &after = "") {
    std::string name = join('t', seed, '_', defined++);
    std::cout << "typedef " << before << ' ' << name << after << ";\n";
    return name;
  }

  Random &random;
  const Features &features;
  unsigned seed, defined = 0;
};

Value valueOf(const Type &type, Random &random);

Value integerValue(const Type &type, Random &random) {
  std::string bits = join("0x", random.hexDigits(type.size && type.size < 8 ? 2 * type.size : 16));
  if (type.size == 16)
    bits = join("((unsigned __int128)", bits, " << 64 | 0x", random.hexDigits(16), ')');
  const std::string cast =
      type.kind == Kind::Pointer ? "(void *)(long)" : join('(', type.name, ')');
  return {cast + bits, join(cast, '~', bits)};
}

Value floatValue(const Type &type, Random &random) {
  const std::string digits = random.hexDigits(type.size ? 2 * type.size : 28);
  std::string opposite;
  for (const char digit : digits)
    opposite += "fedcba9876543210"[std::stoi(std::string(1, digit), nullptr, 16)];
  const unsigned exponent = random.below(8);
  const bool negative = random.oneIn(2);
  return {join('(', type.name, negative ? ")-" : ")", "0x1.", digits, 'p', exponent + 1, 'L'),
          join('(', type.name, negative ? ")" : ")-", "0x1.", opposite, "p-", exponent, 'L')};
}

Value complexValue(const Type &part, Random &random) {
  const Value real = valueOf(part, random), imaginary = valueOf(part, random);
  const char *make = part.kind == Kind::Float ? "__builtin_complex(" : "COMPLEX_INTEGER(";
  return {join(make, real.wanted, ", ", imaginary.wanted, ')'),
          join(make, real.opposite, ", ", imaginary.opposite, ')')};
}

Value listValue(const Type &type, Random &random) {
  const bool isRecord = type.kind == Kind::Record;
  Value list;
  for (size_t i = 0; i < (isRecord ? type.parts.size() : type.length); ++i) {
    const Type &part = type.parts[isRecord ? i : 0];
    const std::string designator = isRecord ? join('.', part.member, " = ") : "";
    const Value value = valueOf(part, random);
    list.wanted += join(designator, value.wanted, ", ");
    list.opposite += join(designator, value.opposite, ", ");
  }
  return {join('{', list.wanted, '}'), join('{', list.opposite, '}')};
}

Value valueOf(const Type &type, Random &random) {
  switch (type.kind) {
  case Kind::Boolean:
    return random.oneIn(2) ? Value{"1", "0"} : Value{"0", "1"};
  case Kind::Integer:
  case Kind::Pointer:
    return integerValue(type, random);
  case Kind::Float:
    return floatValue(type, random);
  case Kind::Complex:
    return complexValue(type.parts[0], random);
  default:
    return listValue(type, random);
  }
}

/// An argument or the result. Its variables are named after `id`.
struct Item {
  Type type;
  std::string id;
  /// The expression that the sender passes or returns.
  std::string sent;
};

class SignatureWriter {
public:
  SignatureWriter(unsigned seed, const Features &features)
      : random(seed), types(random, features, seed), seed(seed) {}

  void write() {
    std::cout << "\n// Seed " << seed << "\n";
    result = define(types.any());
    addArguments();
    writeCallee();
    writeCaller();
    std::cout << "static const struct item items" << seed << "[] = {ITEM(" << result.id << ')';
    for (const Item &argument : arguments)
      std::cout << ", ITEM(" << argument.id << ')';
    std::cout << "};\n";
  }

private:
  void addArguments() {
    // A run of scalars brings the rest to the last registers of a class, or to the stack.
    if (random.oneIn(2)) {
      const unsigned floatsInFour = random.pick({0, 0, 2, 4, 4});
      for (unsigned left = 1 + random.below(9); left; --left)
        arguments.push_back(
            define(random.below(4) < floatsInFour ? types.floating() : types.integer()));
    }
    const bool isVariadic = random.oneIn(3);
    for (unsigned left = 1 + random.below(isVariadic ? 2 : 5); left; --left)
      arguments.push_back(define(types.any()));
    named = arguments.size();
    for (unsigned left = isVariadic ? 1 + random.below(4) : 0; left; --left)
      arguments.push_back(define(types.variadic()));
  }

  /// A value is sent as a constant, from memory, or cut from a wider integer, since each can leave
  /// other bits in the rest of a register.
  Item define(const Type &type) {
    const std::string id = join(seed, '_', defined++);
    const Value value = valueOf(type, random);
    std::cout << "static " << type.name << (random.oneIn(3) ? " const" : "") << " wanted" << id
              << " = " << value.wanted << ";\n"
              << "static " << type.name << " opposite" << id << " = " << value.opposite << ";\n"
              << "static " << type.name << " got" << id << ";\n";
    if (type.kind != Kind::Integer || type.size == 0 || type.size > 4 || random.oneIn(2))
      return {type, id, "wanted" + id};
    std::cout << "static volatile long long wide" << id << " = " << value.wanted
              << " ^ 0x5a5a5aLL << " << 8 * type.size << ";\n";
    return {type, id, join('(', type.name, ")wide", id)};
  }

  /// Widens the first integers of a value, which shows if the sender has not extended them.
  void widen(const Type &type, const std::string &id, const std::string &path, unsigned &left) {
    if (type.kind == Kind::Record) {
      for (const Type &part : type.parts)
        widen(part, id, join(path, '.', part.member), left);
    } else if ((type.kind == Kind::Array || type.kind == Kind::Vector) && type.length) {
      widen(type.parts[0], id, path + "[0]", left);
    } else if (type.kind <= Kind::Pointer && type.size <= 4 && left) {
      // MIPS64 keeps even an unsigned word sign-extended.
      const char *cast = type.size == 4 ? "(int)" : "(long)";
      std::cout << "  WIDEN(" << widened++ << ", " << cast << 'x' << id << path << ", " << cast
                << "wanted" << id << path << ");\n";
      --left;
    }
  }

  void receive(const Item &item) {
    unsigned left = 2;
    widen(item.type, item.id, "", left);
    std::cout << "  got" << item.id << " = x" << item.id << ";\n";
  }

  void writeCallee() {
    std::cout << "static " << result.type.name << " callee" << seed << '(';
    for (size_t i = 0; i < named; ++i)
      std::cout << (i ? ", " : "") << arguments[i].type.name << " x" << arguments[i].id;
    std::cout << (named < arguments.size() ? ", ...) {\n" : ") {\n");
    if (named < arguments.size()) {
      std::cout << "  va_list list;\n  va_start(list, x" << arguments[named - 1].id << ");\n";
      for (size_t i = named; i < arguments.size(); ++i)
        std::cout << "  " << arguments[i].type.name << " x" << arguments[i].id << " = va_arg(list, "
                  << arguments[i].type.name << ");\n";
      std::cout << "  va_end(list);\n";
    }
    for (const Item &argument : arguments)
      receive(argument);
    std::cout << "  return " << result.sent << ";\n}\n";
  }

  void writeCaller() {
    std::cout << "static void caller" << seed << "(function *callee) {\n  " << result.type.name
              << " x" << result.id << " = ((__typeof__(callee" << seed << ") *)callee)(";
    for (size_t i = 0; i < arguments.size(); ++i)
      std::cout << (i ? ", " : "") << arguments[i].sent;
    std::cout << ");\n";
    receive(result);
    std::cout << "}\n";
  }

  Random random;
  TypeWriter types;
  unsigned seed, defined = 0, widened = 0;
  Item result = {};
  std::vector<Item> arguments;
  size_t named = 0;
};

} // namespace

int main(int argc, char **argv) {
  if (argc < 3) {
    std::cerr << "usage: generate-signatures FIRST_SEED COUNT [FEATURE...]\n";
    return 2;
  }
  const unsigned first = std::stoul(argv[1]), end = first + std::stoul(argv[2]);
  const Features features(argv + 3, argv + argc);
  std::cout << "#include \"harness.h\"\n";
  for (unsigned seed = first; seed < end; ++seed)
    SignatureWriter(seed, features).write();
  std::cout << "\nconst struct signature SIDE[] = {\n";
  for (unsigned seed = first; seed < end; ++seed)
    std::cout << "  SIGNATURE(" << seed << "),\n";
  std::cout << "  {0}};\n";
}
