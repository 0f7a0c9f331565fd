#include "engine/lists/sheets/package.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/limits.hpp"
#include "engine/core/refusal.hpp"
#include "engine/files/encoding.hpp"

namespace vedette::lists {
namespace {

constexpr std::size_t unpacked_bytes = 8 * limits::file_bytes;  // of all the parts that are read

struct NestingCheck : pugi::xml_tree_walker {
  bool for_each(pugi::xml_node& /*node*/) override { return depth() <= limits::nesting; }
};

}  // namespace

void reject_workbook(std::string_view why) { reject("the workbook is damaged: {}", why); }

std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

std::vector<pugi::xml_node> elements(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node child : parent) {
    if (local_name(child.name()) == name) found.push_back(child);
  }
  return found;
}

pugi::xml_node element(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node child) { return local_name(child.name()) == name; });
}

Package::Package(std::string_view bytes) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  if (source != nullptr) archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (!archive_) {
    zip_source_free(source);
    reject_workbook("it cannot be unzipped");
  }
}

bool Package::has(const std::string& part) const { return zip_name_locate(archive_.get(), part.c_str(), 0) >= 0; }

pugi::xml_document Package::xml(const std::string& part) {
  const std::string text = unpack(part);
  pugi::xml_document document;
  if (!document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single)) {
    reject_workbook("a part of it is not XML");
  }
  NestingCheck check;
  if (!document.traverse(check)) reject("the workbook is nested too deeply: the limit is {} levels", limits::nesting);
  return document;
}

// Counts what really comes out, since a zip bomb lies about its sizes.
std::string Package::unpack(const std::string& part) {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen(archive_.get(), part.c_str(), 0),
                                                                &zip_fclose);
  if (!file) reject_workbook(say("\"{}\" is missing or locked", excerpt(valid_utf8(part))));
  std::string text;
  std::array<char, 1U << 14U> block{};
  while (const auto length = zip_fread(file.get(), block.data(), block.size())) {
    if (length < 0) reject_workbook("it cannot be unzipped");
    unpacked_ += static_cast<std::size_t>(length);
    if (unpacked_ > unpacked_bytes) reject("the workbook is too large: the limit is {} bytes unzipped", unpacked_bytes);
    text.append(block.data(), static_cast<std::size_t>(length));
  }
  return text;
}

}  // namespace vedette::lists
