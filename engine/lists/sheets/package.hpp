// An .xlsx file is a zip of XML parts. This unpacks them, within limits.
#pragma once

#include <zip.h>

#include <cstddef>
#include <memory>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::lists {

// The bytes must outlive it. Throws BadInput if the file is damaged or past a limit.
class Package {
 public:
  explicit Package(std::string_view bytes);

  [[nodiscard]] bool has(const std::string& part) const;
  pugi::xml_document xml(const std::string& part);

 private:
  std::string unpack(const std::string& part);

  std::unique_ptr<zip_t, decltype(&zip_discard)> archive_{nullptr, &zip_discard};
  std::size_t unpacked_ = 0;
};

[[noreturn]] void reject_workbook(std::string_view why);

// Some programs write every name with a namespace prefix, which these pass over.
std::string_view local_name(std::string_view name);
std::vector<pugi::xml_node> elements(pugi::xml_node parent, std::string_view name);
pugi::xml_node element(pugi::xml_node parent, std::string_view name);

}  // namespace vedette::lists
