// The code that a phone's camera reads.
#pragma once

#include <string>
#include <vector>

namespace vedette::remote {

// Rows of squares, true for a dark one. It has its margin of four light squares.
using QrCode = std::vector<std::vector<bool>>;

QrCode qr_code_of(const std::string& text);
// Two rows to a line of block characters, for light lettering on a dark terminal.
std::string in_blocks(const QrCode& code);

}  // namespace vedette::remote
