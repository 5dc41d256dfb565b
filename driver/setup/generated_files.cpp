#include "driver/setup/generated_files.h"

#include "backends/support/error.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SHA256.h"

#include <filesystem>
#include <map>

namespace ferry {
namespace {

using llvm::StringRef;
namespace fs = std::filesystem;

constexpr const char *recordName = ".ferry-setup.json";

/// The fingerprint of each file, by name.
using Record = std::map<std::string, std::string>;

std::string fingerprint(bool isLink, StringRef contents) {
  return (isLink ? "link " : "") +
         llvm::toHex(llvm::SHA256::hash(llvm::arrayRefFromStringRef(contents)), /*LowerCase=*/true);
}

std::string fingerprint(const GeneratedFile &file) {
  return fingerprint(file.kind == GeneratedFile::Link, file.contents);
}

/// Nothing if there is no such file.
std::optional<std::string> fingerprintOnDisk(const fs::path &path) {
  std::error_code error;
  fs::file_status status = fs::symlink_status(path, error);
  if (!fs::exists(status))
    return std::nullopt;
  if (fs::is_symlink(status))
    return fingerprint(true, fs::read_symlink(path, error).string());
  if (fs::is_regular_file(status))
    if (auto file = llvm::MemoryBuffer::getFile(path.string()))
      return fingerprint(false, (*file)->getBuffer());
  return "unreadable";
}

llvm::Error inTheWay(const fs::path &path) {
  return failure("'" + path.string() +
                 "' is not as 'ferry setup' wrote it; move it away or choose another folder");
}

llvm::Expected<Record> readRecord(const fs::path &path) {
  if (!fingerprintOnDisk(path))
    return Record();
  if (auto file = llvm::MemoryBuffer::getFile(path.string()))
    if (auto record = llvm::expectedToOptional(llvm::json::parse<Record>((*file)->getBuffer())))
      return *record;
  return inTheWay(path);
}

llvm::Error write(const fs::path &folder, const GeneratedFile &file) {
  fs::path path = folder / file.name;
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  if (error)
    return llvm::createFileError(path.parent_path().string(), error);
  // Writing follows links, and these lead to ferry itself.
  if (file.kind == GeneratedFile::Link || fs::is_symlink(path))
    fs::remove(path, error);
  if (file.kind == GeneratedFile::Link) {
    fs::create_symlink(file.contents, path, error);
  } else if (llvm::Error failed = llvm::writeToOutput(path.string(), [&](llvm::raw_ostream &out) {
               out << file.contents;
               return llvm::Error::success();
             })) {
    return failed;
  } else if (file.kind == GeneratedFile::Script) {
    fs::permissions(path, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add, error);
  }
  return error ? llvm::createFileError(path.string(), error) : llvm::Error::success();
}

std::string toText(const Record &record) {
  llvm::json::Object object;
  for (const auto &[name, hash] : record)
    object[name] = hash;
  return llvm::formatv("{0:2}\n", llvm::json::Value(std::move(object)));
}

} // namespace

llvm::Error writeGeneratedFiles(StringRef folderName, llvm::ArrayRef<GeneratedFile> files) {
  fs::path folder = folderName.str();
  llvm::Expected<Record> record = readRecord(folder / recordName);
  if (!record)
    return record.takeError();

  // A file that is up to date keeps its time stamp, by which build systems and ccache go.
  std::vector<GeneratedFile> outdated;
  for (const GeneratedFile &file : files) {
    std::optional<std::string> found = fingerprintOnDisk(folder / file.name);
    std::string wanted = fingerprint(file);
    std::string recorded = std::exchange((*record)[file.name], wanted);
    if (found == wanted)
      continue;
    if (found && found != recorded)
      return inTheWay(folder / file.name);
    outdated.push_back(file);
  }
  outdated.push_back({recordName, GeneratedFile::Text, toText(*record)});
  for (const GeneratedFile &file : outdated)
    if (llvm::Error error = write(folder, file))
      return error;
  return llvm::Error::success();
}

} // namespace ferry
