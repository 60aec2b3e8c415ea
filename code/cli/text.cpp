#include "cli/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <numeric>

namespace upsolve::cli {
namespace {

bool continues_character(char byte) {
  return (byte & 0xC0) == 0x80;
}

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
    if (!continues_character(byte)) return 0;
    code = code << 6 | (byte & 0x3F);
  }
  const std::size_t shortest = code < 0x80      ? 1
                               : code < 0x800   ? 2
                               : code < 0x10000 ? 3
                                                : 4;
  return length == shortest && is_printable(code) ? length : 0;
}

std::size_t edit_distance(std::string_view typed, std::string_view meant) {
  std::vector<std::size_t> row(meant.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const unsigned char letter : typed) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const bool differs = std::tolower(letter) != meant[i - 1];
      const std::size_t replace = diagonal + (differs ? 1 : 0);
      diagonal = row[i];
      row[i] = std::min({replace, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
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

std::size_t width_of(std::string_view text) {
  return text.size() - std::ranges::count_if(text, continues_character);
}

std::string_view first_characters(std::string_view text, std::size_t width) {
  for (std::size_t end = 0; end < text.size(); ++end) {
    if (!continues_character(text[end]) && width-- == 0) {
      return text.substr(0, end);
    }
  }
  return text;
}

std::string padded(std::string_view text, std::size_t width) {
  const std::size_t spaces = width - std::min(width, width_of(text));
  return std::string(text) + std::string(spaces, ' ');
}

std::string wrapped(std::string_view text, std::string_view indent) {
  const std::size_t width = page_width - indent.size();
  std::string broken;
  for (const std::string& line : lines_of(text)) {
    std::string_view rest = line;
    while (width_of(rest) > width) {
      std::size_t space = first_characters(rest, width + 1).rfind(' ');
      if (space == std::string_view::npos) space = rest.find(' ');
      if (space == std::string_view::npos) break;
      broken.append(rest.substr(0, space)) += '\n';
      rest.remove_prefix(space + 1);
    }
    broken.append(rest) += '\n';
  }
  return indented(broken, indent);
}

std::string indented(std::string_view text, std::string_view indent) {
  std::string result;
  for (const std::string& line : lines_of(text)) {
    if (!line.empty()) result += indent;
    result += line + '\n';
  }
  return result;
}

std::string shell_word(std::string_view word) {
  const bool plain = std::ranges::all_of(word, [](unsigned char letter) {
    return std::isalnum(letter) || letter >= 0x80 ||
           std::string_view("+,-./:=@_").find(letter) != std::string_view::npos;
  });
  if (plain && !word.empty()) return visible(word);

  std::string quoted = "'";
  for (const char letter : word) {
    quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  }
  return visible(quoted + "'");
}

std::string nearest(std::string_view word,
                    const std::vector<std::string>& candidates) {
  return *std::ranges::min_element(candidates, {}, [&](std::string_view meant) {
    // An abbreviation is nearer than any slip.
    return meant.starts_with(word) ? 0 : 1 + edit_distance(word, meant);
  });
}

}  // namespace upsolve::cli
