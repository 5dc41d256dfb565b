#include "driver/options.h"

#include "backends/support/error.h"

#include <boost/program_options.hpp>
#include <sstream>

namespace ferry {
namespace {

namespace po = boost::program_options;

po::options_description describe(llvm::ArrayRef<Option> options) {
  po::options_description description;
  for (const Option &option : options) {
    if (option.valueName)
      description.add_options()(option.name, po::value<std::string>()->value_name(option.valueName),
                                option.help);
    else
      description.add_options()(option.name, option.help);
  }
  description.add_options()("help", "show this text");
  return description;
}

/// A parser for Boost that, from the first operand on, takes every argument as an operand.
std::vector<po::option> takeRestAsOperands(std::vector<std::string> &arguments) {
  std::vector<po::option> operands;
  if (arguments.front().starts_with('-'))
    return operands;
  for (const std::string &argument : std::exchange(arguments, {}))
    operands.emplace_back("", std::vector{argument}).position_key = INT_MAX;
  return operands;
}

void printUsage(const Command &command, const po::options_description &description) {
  std::ostringstream options;
  options << description;
  llvm::outs() << "ferry " << command.name << ' ' << command.usage << ": " << command.summary
               << "\n\n"
               << options.str();
}

} // namespace

llvm::Expected<ParsedOptions> parseOptions(const Call &call, llvm::ArrayRef<Option> options,
                                           AfterOperand afterOperand) {
  po::options_description description = describe(options);
  po::command_line_parser parser({call.arguments.begin(), call.arguments.end()});
  parser.options(description)
      .style(po::command_line_style::default_style & ~po::command_line_style::allow_guessing);
  if (afterOperand == AfterOperand::Verbatim)
    parser.extra_style_parser(takeRestAsOperands);

  ParsedOptions parsed;
  try {
    for (const po::option &option : parser.run().options) {
      std::string value = option.value.empty() ? "" : option.value.front();
      if (option.string_key.empty())
        parsed.operands.push_back(value);
      else
        parsed.values[option.string_key] = value;
    }
  } catch (const po::error &error) {
    return failure(error.what() + ("; see 'ferry " + call.command->name + " --help'"));
  }
  parsed.wasHelp = parsed.has("help");
  if (parsed.wasHelp)
    printUsage(*call.command, description);
  return parsed;
}

} // namespace ferry
