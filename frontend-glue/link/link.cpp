#include "frontend-glue/link/link.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

namespace ferry {
namespace {

using llvm::ArrayRef;
using llvm::StringRef;

Quoting quotingOf(ArrayRef<std::string> words) {
  Quoting quoting = Quoting::Gnu;
  for (const LinkerArgument &argument : parseLinkerArguments(words))
    if (argument.kind == LinkerArgument::ResponseFileQuoting)
      quoting = argument.value == "windows" ? Quoting::Windows : Quoting::Gnu;
  return quoting;
}

struct Expansion {
  Words words;
  /// For each word, whether it is the user's or from a response file of the user's.
  std::vector<bool> isUsers;
};

/// Where Clang's driver has the same word as the user, such as `crt0.o`, its own comes first.
std::vector<bool> markUsers(ArrayRef<std::string> words, ArrayRef<std::string> usersWords) {
  llvm::StringMap<int> unseen;
  for (const std::string &word : usersWords)
    ++unseen[word];
  std::vector<bool> isUsers(words.size());
  for (size_t index = words.size(); index-- > 0;)
    isUsers[index] = --unseen[words[index]] >= 0;
  return isUsers;
}

llvm::Expected<Expansion> expand(ArrayRef<std::string> words, const std::vector<bool> &isUsers) {
  Expansion expansion;
  std::optional<Quoting> quoting;
  for (auto [index, word] : llvm::enumerate(words)) {
    Words meant{word};
    if (word.starts_with('@')) {
      quoting = quoting ? *quoting : quotingOf(words);
      if (llvm::Error error = expandResponseFiles(word.c_str(), *quoting).moveInto(meant))
        return error;
    }
    llvm::append_range(expansion.words, meant);
    expansion.isUsers.resize(expansion.words.size(), isUsers[index]);
  }
  return expansion;
}

auto isLibrary(StringRef name) {
  return [name](const LinkerArgument &argument) {
    return argument.kind == LinkerArgument::Library && argument.value == name;
  };
}

} // namespace

llvm::Expected<Link> Link::parse(ArrayRef<std::string> words, std::string sysroot,
                                 ArrayRef<std::string> usersWords) {
  llvm::Expected<Expansion> expansion = expand(words, markUsers(words, usersWords));
  if (!expansion)
    return expansion.takeError();
  Link link(std::move(sysroot));
  link.append(expansion->words);
  size_t firstWord = 0;
  for (Argument &argument : link.all) {
    argument.isUsers = expansion->isUsers[firstWord];
    firstWord += argument.words.size();
  }
  return link;
}

Words Link::command(const std::string &program) const {
  Words words{program};
  for (const Argument &argument : all)
    llvm::append_range(words, argument.words);
  return words;
}

Link Link::ofUser() const {
  Link link(sysroot);
  llvm::copy_if(all, std::back_inserter(link.all), std::mem_fn(&Argument::isUsers));
  return link;
}

bool Link::has(Kind kind) const {
  return std::ranges::find(all, kind, &Argument::kind) != all.end();
}

Words Link::valuesOf(Kind kind) const {
  Words values;
  for (const Argument &argument : all)
    if (argument.kind == kind)
      values.push_back(argument.value);
  return values;
}

bool Link::hasLibrary(StringRef name) const {
  return llvm::any_of(all, isLibrary(name));
}

LibrarySearch Link::search() const {
  Words folders = valuesOf(Kind::LibraryFolder);
  for (std::string &folder : folders)
    if (folder.starts_with('='))
      folder.replace(0, 1, sysroot + "/");
  return {folders, sysroot};
}

std::vector<Link::Input> Link::inputs(const LibrarySearch &search) const {
  std::vector<Input> inputs;
  std::vector<bool> onlyArchives{false};
  for (const Argument &argument : all) {
    if (argument.kind == Kind::Input)
      inputs.push_back({"", argument.value});
    else if (argument.kind == Kind::Library)
      inputs.push_back({argument.value, search.findLibrary(argument.value, onlyArchives.back())});
    else if (argument.kind == Kind::OnlyArchives || argument.kind == Kind::AnyLibrary)
      onlyArchives.back() = argument.kind == Kind::OnlyArchives;
    else if (argument.kind == Kind::PushState)
      onlyArchives.push_back(onlyArchives.back());
    else if (argument.kind == Kind::PopState && onlyArchives.size() > 1)
      onlyArchives.pop_back();
  }
  return inputs;
}

Words Link::inputFiles() const {
  Words files;
  for (Input &input : inputs(search()))
    if (!input.path.empty())
      files.push_back(std::move(input.path));
  return files;
}

void Link::insert(size_t place, ArrayRef<std::string> words) {
  std::vector<Argument> added;
  for (LinkerArgument &argument : parseLinkerArguments(words))
    added.push_back({std::move(argument)});
  all.insert(all.begin() + static_cast<long>(place), added.begin(), added.end());
}

void Link::prepend(ArrayRef<std::string> words) {
  insert(0, words);
}

void Link::append(ArrayRef<std::string> words) {
  insert(all.size(), words);
}

void Link::addLibraryFolders(ArrayRef<std::string> folders) {
  for (const std::string &folder : folders)
    append("-L" + folder);
}

void Link::insertBeforeLast(StringRef library, ArrayRef<std::string> words) {
  auto last = std::find_if(all.rbegin(), all.rend(), isLibrary(library));
  if (last != all.rend())
    insert(all.rend() - last - 1, words);
}

void Link::replaceLibrary(StringRef name, StringRef other) {
  for (Argument &argument : llvm::make_filter_range(all, isLibrary(name))) {
    argument.value = other;
    argument.words = {"-l" + argument.value};
  }
}

void Link::changeAddedFiles(llvm::function_ref<std::optional<std::string>(StringRef)> change) {
  for (Argument &argument : std::exchange(all, {})) {
    if (argument.kind == Kind::Input && !argument.isUsers) {
      std::optional<std::string> path = change(argument.value);
      if (!path)
        continue;
      argument.value = *path;
      argument.words = {*path};
    }
    all.push_back(std::move(argument));
  }
}

void Link::remove(Kind kind) {
  std::erase_if(all, [&](const Argument &argument) { return argument.kind == kind; });
}

size_t Link::defaultsEnd() const {
  return std::ranges::find(all, Kind::Output, &Argument::kind) - all.begin();
}

bool Link::isStatic() const {
  return std::ranges::count(arguments().take_front(defaultsEnd()), Kind::OnlyArchives,
                            &Argument::kind) > 0;
}

void Link::makeStatic() {
  auto end = all.begin() + static_cast<long>(defaultsEnd());
  auto isForLoader = [](const Argument &argument) {
    return argument.kind == Kind::Pie || argument.kind == Kind::Loader;
  };
  all.erase(std::remove_if(all.begin(), end, isForLoader), end);
  addDefault({"-static"});
}

void Link::setLoader(const std::string &path) {
  for (Argument &argument : llvm::MutableArrayRef(all).take_front(defaultsEnd()))
    if (argument.kind == Kind::Loader)
      argument = {{Kind::Loader, path, {"-dynamic-linker", path}}};
}

void Link::addDefault(ArrayRef<std::string> words) {
  insert(defaultsEnd(), words);
}

} // namespace ferry
