#pragma once

#include "backends/linker/arguments.h"
#include "sysroots/locate/search.h"

#include <optional>

namespace ferry {

/// A link: the linker's arguments with their meaning, and with its response files read.
class Link {
public:
  using Kind = LinkerArgument::Kind;

  struct Input {
    /// The NAME of `-lNAME`, if that is how it was asked for.
    llvm::StringRef library;
    /// Empty for a library that is not found.
    std::string path;
  };

  /// `usersWords` are those of `words` that the user wrote.
  static llvm::Expected<Link> parse(llvm::ArrayRef<std::string> words, std::string sysroot,
                                    llvm::ArrayRef<std::string> usersWords = {});

  Words command(const std::string &program) const;

  llvm::ArrayRef<LinkerArgument> arguments() const { return all; }
  /// Without what Clang's driver and ferry have added.
  Link ofUser() const;
  bool has(Kind kind) const;
  Words valuesOf(Kind kind) const;
  bool hasLibrary(llvm::StringRef name) const;
  /// The folders of `-L`.
  LibrarySearch search() const;
  /// The files and libraries, in order.
  std::vector<Input> inputs(const LibrarySearch &search) const;
  Words inputFiles() const;

  void prepend(llvm::ArrayRef<std::string> words);
  void append(llvm::ArrayRef<std::string> words);
  void addLibraryFolders(llvm::ArrayRef<std::string> folders);
  /// Does nothing if the link lacks that library.
  void insertBeforeLast(llvm::StringRef library, llvm::ArrayRef<std::string> words);
  void replaceLibrary(llvm::StringRef name, llvm::StringRef other);
  /// `change` returns the path that is to stand for a file, or nothing to drop it.
  void changeFiles(llvm::function_ref<std::optional<std::string>(llvm::StringRef)> change);
  void remove(Kind kind);

  // For Linux, Clang's driver states the kind of link ahead of the output's name. The user's
  // arguments follow that name, and so overrule what these set.

  bool isStatic() const;
  void makeStatic();
  /// Does nothing if the link has no loader.
  void setLoader(const std::string &path);
  void addDefault(llvm::ArrayRef<std::string> words);

private:
  explicit Link(std::string sysroot) : sysroot(std::move(sysroot)) {}
  /// The place of the output's name.
  size_t defaultsEnd() const;
  void insert(size_t place, llvm::ArrayRef<std::string> words);

  std::vector<LinkerArgument> all;
  std::vector<LinkerArgument> usersOwn;
  std::string sysroot;
};

} // namespace ferry
