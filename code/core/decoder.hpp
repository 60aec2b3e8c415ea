#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace upsolve {

/// Turns bytes, as editors, shells and web pages leave them, into clean text:
/// UTF-8 with no byte-order mark, "\n" for each line break, and plain spaces
/// for no-break ones. Whatever else is odd passes through, to be refused by
/// whoever reads the text.
class Decoder {
 public:
  /// Appends to `text` all that can be decoded so far. The bytes may be cut
  /// into pieces anywhere, and the last piece must say so.
  void decode(std::string_view bytes, bool is_last, std::string& text);

 private:
  enum class Encoding : std::uint8_t { unknown, utf8, utf16_low, utf16_high };

  void detect_encoding();
  void convert_to_utf8(bool is_last);
  void tidy(bool is_last, std::string& text);

  Encoding encoding_ = Encoding::unknown;
  std::string raw_;     // Not yet UTF-8.
  std::string untidy_;  // UTF-8, with its line breaks and spaces as they came.
};

/// The same, all at once.
std::string decode_text(std::string_view bytes);

}  // namespace upsolve
