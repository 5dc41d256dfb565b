// The metadata is MessagePack. LLVM's document class trusts its input, so this builds on its
// reader.

#include "backends/amdgpu/metadata.h"

#include "backends/elf/tables.h"
#include "backends/support/error.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/BinaryFormat/MsgPackReader.h"

namespace ferry::gpu {
namespace {

using llvm::Expected;
using llvm::StringRef;
namespace json = llvm::json;
namespace msgpack = llvm::msgpack;

/// Real metadata nests five deep.
constexpr unsigned depthLimit = 32;

Expected<json::Value> readValue(msgpack::Reader &reader, unsigned depth);

Expected<json::Value> readArray(msgpack::Reader &reader, size_t length, unsigned depth) {
  json::Array array;
  while (array.size() < length) {
    Expected<json::Value> element = readValue(reader, depth);
    if (!element)
      return element;
    array.push_back(std::move(*element));
  }
  return array;
}

Expected<json::Value> readMap(msgpack::Reader &reader, size_t length, unsigned depth) {
  Expected<json::Value> keysAndValues = readArray(reader, 2 * length, depth);
  if (!keysAndValues)
    return keysAndValues;
  json::Array &items = *keysAndValues->getAsArray();
  json::Object map;
  for (size_t index = 0; index < items.size(); index += 2) {
    std::optional<StringRef> key = items[index].getAsString();
    if (!key)
      return failure("a key is not a string");
    map[key->str()] = std::move(items[index + 1]);
  }
  return map;
}

Expected<json::Value> readValue(msgpack::Reader &reader, unsigned depth) {
  if (depth > depthLimit)
    return failure("it nests too deeply");
  msgpack::Object object;
  Expected<bool> wasRead = reader.read(object);
  if (!wasRead)
    return wasRead.takeError();
  if (!*wasRead)
    return failure("it ends early");
  switch (object.Kind) {
  case msgpack::Type::Array:
    return readArray(reader, object.Length, depth + 1);
  case msgpack::Type::Map:
    return readMap(reader, object.Length, depth + 1);
  case msgpack::Type::Boolean:
    return object.Bool;
  case msgpack::Type::Int:
    return object.Int;
  case msgpack::Type::UInt:
    return object.UInt;
  case msgpack::Type::String:
    return json::fixUTF8(object.Raw);
  default:
    return nullptr;
  }
}

llvm::Error damaged(llvm::Error cause) {
  return failure("its kernel metadata is damaged: " + llvm::toString(std::move(cause)));
}

} // namespace

Expected<std::vector<json::Value>> readMetadata(const ImageLayout &image) {
  Expected<std::vector<Note>> notes = notesInSections(image);
  if (!notes)
    return damaged(notes.takeError());
  std::vector<json::Value> documents;
  for (const Note &note : *notes) {
    if (note.owner != "AMDGPU" || note.type != llvm::ELF::NT_AMDGPU_METADATA)
      continue;
    msgpack::Reader reader(note.contents);
    if (llvm::Error error = readValue(reader, 0).moveInto(documents.emplace_back(nullptr)))
      return damaged(std::move(error));
  }
  if (documents.empty())
    return failure("it has no kernel metadata");
  return documents;
}

} // namespace ferry::gpu
