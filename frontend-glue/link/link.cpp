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

/// Reads each file only once, since it may be a pipe.
class ResponseFiles {
public:
  llvm::Expected<Words> expand(ArrayRef<std::string> words) {
    Words expanded;
    for (const std::string &word : words) {
      if (!word.starts_with('@')) {
        expanded.push_back(word);
        continue;
      }
      if (contents.empty())
        quoting = quotingOf(words);
      auto [entry, isNew] = contents.try_emplace(word);
      if (isNew)
        if (llvm::Error error = expandResponseFiles(word.c_str(), quoting).moveInto(entry->second))
          return error;
      llvm::append_range(expanded, entry->second);
    }
    return expanded;
  }

private:
  Quoting quoting = Quoting::Gnu;
  llvm::StringMap<Words> contents;
};

auto isLibrary(StringRef name) {
  return [name](const LinkerArgument &argument) {
    return argument.kind == LinkerArgument::Library && argument.value == name;
  };
}

} // namespace

llvm::Expected<Link> Link::parse(ArrayRef<std::string> words, std::string sysroot,
                                 ArrayRef<std::string> usersWords) {
  Link link(std::move(sysroot));
  ResponseFiles responseFiles;
  for (auto [given, parsed] : {std::pair(words, &link.all), {usersWords, &link.usersOwn}}) {
    llvm::Expected<Words> expanded = responseFiles.expand(given);
    if (!expanded)
      return expanded.takeError();
    *parsed = parseLinkerArguments(*expanded);
  }
  return link;
}

Words Link::command(const std::string &program) const {
  Words words{program};
  for (const LinkerArgument &argument : all)
    llvm::append_range(words, argument.words);
  return words;
}

Link Link::ofUser() const {
  Link link(sysroot);
  link.all = usersOwn;
  return link;
}

bool Link::has(Kind kind) const {
  return std::ranges::find(all, kind, &LinkerArgument::kind) != all.end();
}

Words Link::valuesOf(Kind kind) const {
  Words values;
  for (const LinkerArgument &argument : all)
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
  for (const LinkerArgument &argument : all) {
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
  std::vector<LinkerArgument> added = parseLinkerArguments(words);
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
  for (LinkerArgument &argument : llvm::make_filter_range(all, isLibrary(name))) {
    argument.value = other;
    argument.words = {"-l" + argument.value};
  }
}

void Link::changeFiles(llvm::function_ref<std::optional<std::string>(StringRef)> change) {
  for (LinkerArgument &argument : std::exchange(all, {})) {
    if (argument.kind == Kind::Input) {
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
  std::erase_if(all, [&](const LinkerArgument &argument) { return argument.kind == kind; });
}

size_t Link::defaultsEnd() const {
  return std::ranges::find(all, Kind::Output, &LinkerArgument::kind) - all.begin();
}

bool Link::isStatic() const {
  return std::ranges::count(arguments().take_front(defaultsEnd()), Kind::OnlyArchives,
                            &LinkerArgument::kind) > 0;
}

void Link::makeStatic() {
  auto end = all.begin() + static_cast<long>(defaultsEnd());
  auto isForLoader = [](const LinkerArgument &argument) {
    return argument.kind == Kind::Pie || argument.kind == Kind::Loader;
  };
  all.erase(std::remove_if(all.begin(), end, isForLoader), end);
  addDefault({"-static"});
}

void Link::setLoader(const std::string &path) {
  for (LinkerArgument &argument : llvm::MutableArrayRef(all).take_front(defaultsEnd()))
    if (argument.kind == Kind::Loader)
      argument = {Kind::Loader, path, {"-dynamic-linker", path}};
}

void Link::addDefault(ArrayRef<std::string> words) {
  insert(defaultsEnd(), words);
}

} // namespace ferry
