// The parts of C++ that need no operating system.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

struct Shape {
  virtual ~Shape() = default;
  virtual int corners() const = 0;
};

struct alignas(64) Square : Shape {
  int corners() const override { return 4; }
};

struct Announcer {
  explicit Announcer(const char *name) : name(name) { std::printf("+%s ", name); }
  ~Announcer() { std::printf("-%s ", name); }
  const char *name;
} global("global");

void useLocal() {
  static Announcer local("local");
}

int main(int count, char **) {
  useLocal();
  useLocal();
  std::shared_ptr<Shape> shape(new Square);
  bool isAligned = reinterpret_cast<std::uintptr_t>(shape.get()) % 64 == 0;
  std::printf("%d %d %d ", shape->corners(), !!dynamic_cast<Square *>(shape.get()), isAligned);

  std::vector<int> numbers{3, 1, 2};
  std::sort(numbers.begin(), numbers.end());
  std::map<int, std::string> names{{1, "a string too long to be stored inline"}};
  std::unordered_map<std::string, std::variant<int, float>> values{{std::to_string(7), 8}};
  std::function<int()> get = [&] { return std::get<int>(values.at("7")); };
  std::printf("%d %zu %d ", numbers.front(), (names[1] + "!").size(), std::optional(get()).value());

  char *volatile tooMuch = new (std::nothrow) char[1 << 30];
  std::printf("%d ", tooMuch == nullptr);
  return numbers.at(count == 1 ? 0 : 9) - 1;
}
