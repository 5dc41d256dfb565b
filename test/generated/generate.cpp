// generate GRAMMAR FIRST_SEED COUNT: prints a C file with one case for each seed. README.md
// describes the grammars.

#include <cstdint>
#include <fstream>
#include <iostream>
#include <map>
#include <random>
#include <regex>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

struct Rule {
  bool oncePerCase = false;
  std::vector<std::string> alternatives;
};
using Grammar = std::map<std::string, Rule>;

Grammar readGrammar(const std::string &path) {
  std::ifstream file(path);
  if (!file)
    throw std::runtime_error("cannot read " + path);
  const std::regex heading("(rule|once) (\\w+)");
  Grammar grammar;
  Rule *rule = nullptr;
  for (std::string line; std::getline(file, line);) {
    if (line.empty() || line.starts_with('#'))
      continue;
    if (std::smatch match; std::regex_match(line, match, heading))
      rule = &(grammar[match[2]] = Rule{.oncePerCase = match[1] == "once"});
    else if (rule && line.starts_with("- "))
      rule->alternatives.push_back(line.substr(2));
    else if (rule && !rule->alternatives.empty() && line.starts_with("  "))
      rule->alternatives.back() += "\n" + line.substr(2);
    else
      throw std::runtime_error("neither a rule nor part of one: " + line);
  }
  return grammar;
}

class CaseWriter {
public:
  CaseWriter(const Grammar &grammar, unsigned seed)
      : grammar(grammar), random(seed), settled{{"seed", std::to_string(seed)}} {}

  /// Replaces each <reference> in the text. `repetition` is the value of <#>.
  std::string expand(const std::string &text, unsigned repetition = 0) {
    static const std::regex reference(R"(<(#|[a-z]\w*)?\*?(?:(\d+)\.\.(\d+))?>)");
    std::string result, rest = text;
    for (std::smatch match; std::regex_search(rest, match, reference); rest = match.suffix()) {
      result += match.prefix();
      result += replacement(match, repetition);
    }
    return result + rest;
  }

private:
  // The standard's distributions differ between libraries, and a seed must mean the same anywhere.
  unsigned between(size_t low, size_t high) { return low + (random() % (high - low + 1)); }

  std::string replacement(const std::smatch &reference, unsigned repetition) {
    const std::string name = reference[1];
    if (name == "#")
      return std::to_string(repetition);
    if (!reference[2].matched)
      return choose(name, repetition);
    const unsigned number = between(std::stoul(reference[2]), std::stoul(reference[3]));
    if (name.empty())
      return std::to_string(number);
    std::string repeated;
    for (unsigned index = 0; index < number; ++index)
      repeated += choose(name, index) + "\n";
    return repeated;
  }

  std::string choose(const std::string &name, unsigned repetition) {
    if (settled.contains(name))
      return settled[name];
    if (!grammar.contains(name) || grammar.at(name).alternatives.empty())
      throw std::runtime_error("no rule for <" + name + ">");
    const auto &[oncePerCase, alternatives] = grammar.at(name);
    std::string text = expand(alternatives[between(0, alternatives.size() - 1)], repetition);
    if (oncePerCase)
      settled[name] = text;
    return text;
  }

  const Grammar &grammar;
  std::mt19937_64 random;
  std::map<std::string, std::string> settled;
};

void printProgram(const Grammar &grammar, unsigned first, unsigned count) {
  std::cout << "#include \"harness.h\"\n";
  for (unsigned seed = first; seed < first + count; ++seed)
    std::cout << "\n" << CaseWriter(grammar, seed).expand("<case>") << "\n";
  std::cout << "\nconst struct Case cases[] = {\n";
  for (unsigned seed = first; seed < first + count; ++seed)
    std::cout << "  {" << seed << ", case" << seed << "},\n";
  std::cout << "  {0}};\n";
}

} // namespace

int main(int argc, char **argv) try {
  if (argc != 4)
    throw std::runtime_error("usage: generate GRAMMAR FIRST_SEED COUNT");
  printProgram(readGrammar(argv[1]), std::stoul(argv[2]), std::stoul(argv[3]));
} catch (const std::exception &error) {
  std::cerr << "generate: " << error.what() << "\n";
  return 1;
}
