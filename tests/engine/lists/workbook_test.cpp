#include <doctest/doctest.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/store/library.hpp"
#include "tests/engine/lists/reading.hpp"
#include "tests/support/scratch.hpp"

namespace vedette::list_tests {
namespace {

using Parts = std::vector<std::pair<std::string, std::string>>;  // each name and its content

std::string little_endian(std::size_t number, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(number >> (8U * static_cast<unsigned>(i)));
  return text;
}

std::uint32_t checksum(std::string_view bytes) {
  std::uint32_t sum = ~0U;
  for (const char byte : bytes) {
    sum ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) sum = (sum >> 1U) ^ (0xEDB88320U * (sum & 1U));
  }
  return ~sum;
}

// With no compression.
std::string zipped(const Parts& parts) {
  std::string body;
  std::string directory;
  for (const auto& [name, bytes] : parts) {
    const std::string size = little_endian(bytes.size(), 4);
    const std::string entry = say("{}{}{}{}{}{}", little_endian(20, 2), std::string(8, '\0'),
                                  little_endian(checksum(bytes), 4), size, size, little_endian(name.size(), 4));
    directory += say("PK\x01\x02{}{}{}{}{}", little_endian(20, 2), entry, std::string(10, '\0'),
                     little_endian(body.size(), 4), name);
    body += say("PK\x03\x04{}{}{}", entry, name, bytes);
  }
  const std::string count = little_endian(parts.size(), 2);
  return say("{}{}PK\x05\x06{}{}{}{}{}", body, directory, little_endian(0, 4), count, count,
             little_endian(directory.size(), 4), little_endian(body.size(), 6));
}

// Style 1 shows no decimals, and style 2 is a date.
std::string workbook(const Parts& sheets, Parts parts = {}) {
  std::string entries;
  std::string links = R"(<Relationship Id="s" Type="x/styles" Target="styles.xml"/>)";
  for (const auto& [name, xml] : sheets) {
    entries += say(R"(<sheet name="{0}" r:id="{0}"/>)", name);
    links += say(R"(<Relationship Id="{0}" Target="{0}.xml"/>)", name);
    parts.emplace_back(say("xl/{}.xml", name), say("<worksheet>{}</worksheet>", xml));
  }
  parts.emplace_back("xl/workbook.xml", say("<workbook><sheets>{}</sheets></workbook>", entries));
  parts.emplace_back("xl/_rels/workbook.xml.rels", say("<Relationships>{}</Relationships>", links));
  parts.emplace_back("xl/styles.xml",
                     R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="m/yy"/></numFmts>)"
                     R"(<cellXfs><xf numFmtId="0"/><xf numFmtId="1"/><xf numFmtId="164"/></cellXfs></styleSheet>)");
  return zipped(parts);
}

// Cells are separated by commas. One that begins with "<" is XML already.
std::string row(std::string_view cells, std::string_view attributes = "") {
  std::string xml;
  for (const auto cell : split(cells, ','))
    xml += cell.starts_with('<') ? std::string(cell) : say(R"(<c t="inlineStr"><is><t>{}</t></is></c>)", cell);
  return say("<row {}>{}</row>", attributes, xml);
}

std::string table(const std::string& rows) {
  return say("<sheetData>{}{}</sheetData>", row("Name,Type,Quality,Figures"), rows);
}

}  // namespace

TEST_CASE("a merged cell speaks for each of its rows") {
  const std::string merges =
      R"(<mergeCells><mergeCell ref="B2:B3"/><mergeCell ref="C2:C4"/><mergeCell ref="D2:D3"/></mergeCells>)";
  const auto list = read(workbook({{"Army", table(row("A,light,elite,20") + row("B") + row("C,cavalry")) + merges}}));
  CHECK(roster(list) == "A: elite light 20 | B: elite light 20 | C: elite cavalry 24");
  CHECK(warnings(list) == "");
}

TEST_CASE("a hidden row is left out, with a warning") {
  const auto list = read(workbook({{"Army", table(row("A,line") + row("B,line", "hidden=\"1\"") + row("C,line"))}}));
  CHECK(roster(list) == "A: seasoned line 48 | C: seasoned line 48");
  CHECK(warnings(list).starts_with("line 3: a hidden row"));
}

TEST_CASE("a cell is read as it is shown") {
  const auto list =
      read(workbook({{"Army", table(row(R"(Soft_x000B_break,line,raw,<c s="1"><v>35.5</v></c>)") +
                                    row(R"(<c s="2"><v>15342</v></c>,line,raw,<c><v>47.99999999999999</v></c>)"))}}));
  CHECK(roster(list) == "Soft break: green line 36 | 1/42: green line 48");
  CHECK(warnings(list).starts_with("line 3: the spreadsheet holds \"1/42\" as a date"));
}

TEST_CASE("a big second sheet and a photo do not matter") {
  std::string log;
  for (std::size_t i = 0; i <= limits::list_items; ++i) log += row("painted");
  const std::string bytes = workbook({{"Army", table(row("A,line"))}, {"Log", say("<sheetData>{}</sheetData>", log)}},
                                     {{"xl/media/photo.jpg", std::string(limits::file_bytes, 'x')}});
  const ScratchFolder folder;
  const ArmyList list = load_army({"army", folder.write("army.xlsx", bytes)}, establishments());
  CHECK(roster(list) == "A: seasoned line 48");
  CHECK(warnings(list).starts_with("sheet \"Log\" is left out"));
  CHECK_THROWS_WITH_AS(read(workbook({{"Log", say("<sheetData>{}</sheetData>", log)}})),
                       doctest::Contains("the limit is"), BadInput);
}

TEST_CASE("sheets that are named after sides are the sides") {
  CHECK(sides(workbook({{"Union", table(row("A,line") + row("B,line"))}, {"Confederate", table(row("C,line"))}})) ==
        "Union 2 | Confederate 1");
}

TEST_CASE("of two strength columns the figures are taken, and real men never") {
  for (const std::string header : {"Men,Figures", "Strength,Figs", "Size,Models", "Men,Strength"})
    CHECK(arms(read(say("Unit,Type,{}\nA,line,600,30\nB,cavalry,140,12", header))) == "line 30, cavalry 12");
  CHECK(arms(read("Unit,Type,Men,Stands,Figs per base\nA,line,600,6,4\nB,line,500,5,")) == "line 24, line 48");
  CHECK(arms(read("Unit,Type,Figures,Men\nA,line,30,600")) == "line 30");
  CHECK(arms(read("Unit;Type;Men\nA;line;1,250\nB;cavalry;140")) == "line 48, cavalry 24");
  CHECK(arms(read("Unit,Type,Figures\nA,line,600")) == "line 600");
}

TEST_CASE("a sheet's brigade rows are headings, and its weapons are no arms") {
  const auto list =
      read("Unit,Commander,Weapon\n1st Brigade,Col. Cross\n5th Marlow,Col. Orde,Rifle\n6th Marlow,Maj. Tey,Rifle");
  CHECK(arms(list) == "line 48, line 48");
  CHECK(list.army.commanders == std::vector<Commander>{{"Cross (1st Brigade)", CommanderRank::colonel}});
}

TEST_CASE("a row that says when a sheet was made is not the army's name") {
  for (const std::string stamp : {"Exported: 3 May 2025", "Exported:,2025-05-03", "Run at: 12:30"})
    CHECK(read(stamp + "\nThe Margravate\nName,Type\nA,line").army.name == "The Margravate");
}

}  // namespace vedette::list_tests
