#include <cstdio>
#include <stdexcept>

int main() {
  try {
    throw std::runtime_error("42");
  } catch (const std::exception &error) {
    std::printf("caught %s\n", error.what());
  }
}
