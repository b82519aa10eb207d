// What a program printed, as a person reads it on a terminal.
#pragma once

#include <string>
#include <string_view>

namespace gridfate {

/// Decodes UTF-16 with a byte-order mark, as PowerShell's `>` writes it. Other bytes stay as they
/// are.
std::string in_utf8(std::string_view output);

/// In ASCII where that can be, without colours and other control characters, and with one kind of
/// line end. `text` may be any bytes.
std::string plain_text(std::string text);

}  // namespace gridfate
