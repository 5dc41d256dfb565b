#include "frontend-glue/compile/optimize_attribute.h"

#include "backends/llvm/module_step.h"
#include "frontend-glue/compile/function_options.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Attr.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/LiteralSupport.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/ParsedAttr.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Passes/PassBuilder.h"

namespace clang::CodeGen {
/// Defined in backends/llvm/patches/common/function-definition-hook.patch.
// NOLINTNEXTLINE(readability-identifier-naming): in Clang's style.
extern void (*FunctionDefinitionHook)(const Decl &, llvm::Function &);
} // namespace clang::CodeGen

namespace ferry {
namespace {

using namespace clang;
using Options = std::vector<std::string>;

/// An attribute of Clang's own has to carry the options through redeclarations, templates and
/// precompiled headers. `swift_attr` holds a string, and nothing in C or C++ reads it.
constexpr StringRef carrierPrefix = "gcc-optimize:";

/// The options that pragmas have set from a place in the source on.
struct Span {
  SourceLocation start;
  Options options;
};

// A process parses one source.
std::vector<Span> spans;

void reportError(DiagnosticsEngine &diagnostics, SourceLocation place, const llvm::Twine &message) {
  diagnostics.Report(place, diagnostics.getCustomDiagID(DiagnosticsEngine::Error, "%0"))
      << message.str();
}

std::string canonicalOption(StringRef text) {
  if (text.consume_front("-f"))
    return text.str();
  if (text.starts_with("-O"))
    text = text.drop_front();
  StringRef level = text.drop_front(text.starts_with('O'));
  if (unsigned number = 1; level.empty() || !level.getAsInteger(10, number))
    return "O" + std::to_string(std::min(number, 3U));
  return level == "s" ? "Os" : text.str();
}

/// One argument is a list with commas.
Options readOptions(StringRef list, SourceLocation place, DiagnosticsEngine &diagnostics) {
  Options options;
  for (StringRef text : llvm::split(list, ',')) {
    if (text.trim().empty())
      continue;
    options.push_back(canonicalOption(text.trim()));
    if (supportFor(options.back()) == OptionSupport::Missing)
      reportError(diagnostics, place,
                  "the option '" + text + "' of 'optimize' is not supported for single functions");
  }
  return options;
}

class OptimizeAttribute final : public ParsedAttrInfo {
public:
  OptimizeAttribute() {
    // Clang reads the arguments only if it finds the name without its scope too.
    static constexpr Spelling spellings[] = {{ParsedAttr::AS_GNU, "optimize"},
                                             {ParsedAttr::AS_CXX11, "optimize"},
                                             {ParsedAttr::AS_C23, "optimize"},
                                             {ParsedAttr::AS_CXX11, "gnu::optimize"},
                                             {ParsedAttr::AS_C23, "gnu::optimize"}};
    Spellings = spellings;
    HasCustomParsing = true;
  }

  AttrHandling handleDeclAttribute(Sema &sema, Decl *decl,
                                   const ParsedAttr &attribute) const override {
    if (attribute.getNumArgs() == 0)
      reportError(sema.Diags, attribute.getLoc(), "'optimize' takes strings and numbers");
    for (unsigned index = 0; index < attribute.getNumArgs(); ++index) {
      std::optional<std::string> text =
          attribute.isArgExpr(index) ? textOf(*attribute.getArgAsExpr(index), sema) : std::nullopt;
      if (!text)
        reportError(sema.Diags, attribute.getLoc(), "'optimize' takes strings and numbers");
      for (StringRef option : readOptions(text.value_or(""), attribute.getLoc(), sema.Diags))
        decl->addAttr(SwiftAttrAttr::CreateImplicit(sema.Context, (carrierPrefix + option).str()));
    }
    return AttributeApplied;
  }

private:
  static std::optional<std::string> textOf(const Expr &argument, Sema &sema) {
    if (const auto *text = dyn_cast<StringLiteral>(argument.IgnoreParenImpCasts()))
      return text->getBytes().str();
    if (!argument.isValueDependent())
      if (std::optional<llvm::APSInt> number = argument.getIntegerConstantExpr(sema.Context))
        return llvm::toString(*number, 10);
    return std::nullopt;
  }
};

class Pragma final : public PragmaHandler {
public:
  using Action = std::function<void(Preprocessor &, SourceLocation)>;

  Pragma(StringRef name, Action action) : PragmaHandler(name), action(std::move(action)) {}

  void HandlePragma(Preprocessor &preprocessor, PragmaIntroducer introducer, Token &) override {
    action(preprocessor, preprocessor.getSourceManager().getExpansionLoc(introducer.Loc));
  }

private:
  Action action;
};

Options currentOptions() {
  return spans.empty() ? Options() : spans.back().options;
}

/// The rest of the pragma's line, as one list.
std::string readArguments(Preprocessor &preprocessor) {
  std::string list;
  Token token;
  for (preprocessor.Lex(token); token.isNot(tok::eod); preprocessor.Lex(token)) {
    if (token.is(tok::string_literal))
      list += StringLiteralParser(token, preprocessor).GetString();
    else if (!token.isOneOf(tok::l_paren, tok::r_paren))
      list += preprocessor.getSpelling(token);
  }
  return list;
}

void addOptions(Preprocessor &preprocessor, SourceLocation place) {
  DiagnosticsEngine &diagnostics = preprocessor.getDiagnostics();
  Options options = currentOptions();
  for (const std::string &option : readOptions(readArguments(preprocessor), place, diagnostics)) {
    options.push_back(option);
    if (preprocessor.TUKind != TU_Complete && supportFor(option) == OptionSupport::Honoured)
      reportError(diagnostics, place, "'#pragma GCC optimize' cannot be precompiled");
  }
  spans.push_back({place, options});
}

void addPragmas(CompilerInstance &compiler) {
  spans.clear();
  auto add = [&](StringRef name, Pragma::Action action) {
    compiler.getPreprocessor().AddPragmaHandler("GCC", new Pragma(name, std::move(action)));
  };
  auto pushed = std::make_shared<std::vector<Options>>();
  add("optimize", addOptions);
  add("push_options", [=](Preprocessor &, SourceLocation) { pushed->push_back(currentOptions()); });
  add("pop_options", [=](Preprocessor &, SourceLocation place) {
    if (pushed->empty())
      return;
    spans.push_back({place, pushed->back()});
    pushed->pop_back();
  });
  add("reset_options", [](Preprocessor &, SourceLocation place) { spans.push_back({place, {}}); });
  add("target", [](Preprocessor &preprocessor, SourceLocation place) {
    reportError(preprocessor.getDiagnostics(), place,
                "'#pragma GCC target' is not supported; give the functions the attribute 'target'");
  });
}

/// The options of the pragmas, and then those of the attributes.
Options optionsOf(const Decl &function) {
  const FunctionDecl *definition = function.getAsFunction();
  if (!definition || !definition->isDefined(definition))
    return {};
  const SourceManager &sources = function.getASTContext().getSourceManager();
  // The body is in the same place for a template and for each of its instances.
  SourceLocation place = sources.getExpansionLoc(definition->getEndLoc());
  auto next = std::ranges::partition_point(spans, [&](const Span &span) {
    return place.isValid() && !sources.isBeforeInTranslationUnit(place, span.start);
  });
  Options options = next == spans.begin() ? Options() : std::prev(next)->options;
  for (const FunctionDecl *declaration : definition->redecls())
    for (const auto *carrier : declaration->specific_attrs<SwiftAttrAttr>())
      if (StringRef text = carrier->getAttribute(); text.consume_front(carrierPrefix))
        options.push_back(text.str());
  return options;
}

class ActionWithPragmas final : public WrapperFrontendAction {
public:
  using WrapperFrontendAction::WrapperFrontendAction;

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler,
                                                 StringRef file) override {
    addPragmas(compiler);
    compiler.getCodeGenOpts().PassBuilderCallbacks.emplace_back([](llvm::PassBuilder &builder) {
      builder.registerPipelineStartEPCallback(
          [](llvm::ModulePassManager &passes, llvm::OptimizationLevel) {
            passes.addPass(Step(extendOptionsToCallees));
          });
    });
    return WrapperFrontendAction::CreateASTConsumer(compiler, file);
  }
};

} // namespace

std::unique_ptr<FrontendAction> withOptimizeAttribute(std::unique_ptr<FrontendAction> action) {
  static const ParsedAttrInfoRegistry::Add<OptimizeAttribute> entry("optimize", "");
  CodeGen::FunctionDefinitionHook = [](const Decl &declaration, llvm::Function &function) {
    applyOptions(function, optionsOf(declaration));
  };
  // The preprocessor alone passes on the pragmas that it does not know.
  if (action->usesPreprocessorOnly())
    return action;
  return std::make_unique<ActionWithPragmas>(std::move(action));
}

} // namespace ferry
