#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace upsolve {
namespace {

bool is_printable(char32_t code) {
  const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
  const bool surrogate = code >= 0xD800 && code < 0xE000;
  const bool unassigned = code == 0xFFFE || code == 0xFFFF || code > 0x10FFFF;
  return code == '\n' || code == '\t' || !(control || surrogate || unassigned);
}

// The length of the printable UTF-8 character that starts `bytes`, or 0.
std::size_t printable_length(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes.front());
  if (lead < 0x80) return is_printable(lead) ? 1 : 0;
  if (lead < 0xC0 || lead >= 0xF8) return 0;

  const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (bytes.size() < length) return 0;
  char32_t code = lead & (0x7F >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return 0;
    code = code << 6 | (byte & 0x3F);
  }
  const std::size_t shortest = code < 0x80      ? 1
                               : code < 0x800   ? 2
                               : code < 0x10000 ? 3
                                                : 4;
  return length == shortest && is_printable(code) ? length : 0;
}

}  // namespace

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string joined(const std::vector<std::string>& pieces,
                   std::string_view separator) {
  std::string text;
  for (const std::string& piece : pieces) {
    if (&piece != &pieces.front()) text += separator;
    text += piece;
  }
  return text;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

std::vector<std::string_view> words_of(std::string_view text) {
  constexpr std::string_view blanks = " \t\n\v\f\r";
  std::vector<std::string_view> words;
  for (std::size_t start = text.find_first_not_of(blanks);
       start < text.size();) {
    const std::size_t end = text.find_first_of(blanks, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(blanks, end);
  }
  return words;
}

std::string visible(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::size_t length = printable_length(bytes);
    if (length > 0) {
      text += bytes.substr(0, length);
    } else {
      text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[0]));
    }
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

std::string escape_markup(std::string_view text) {
  std::string markup;
  for (const char letter : text) {
    if (letter == '&') {
      markup += "&amp;";
    } else if (letter == '<') {
      markup += "&lt;";
    } else if (letter == '>') {
      markup += "&gt;";
    } else if (letter == '"') {
      markup += "&quot;";
    } else {
      markup += letter;
    }
  }
  return markup;
}

}  // namespace upsolve
