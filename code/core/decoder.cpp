#include "core/decoder.hpp"

namespace upsolve {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::string_view no_break_space = "\xC2\xA0";

// Contest input is ASCII, so the halves of a surrogate pair need not be joined:
// either way the word is refused.
void append_utf8(unsigned unit, std::string& text) {
  const auto append = [&text](unsigned byte) {
    text += static_cast<char>(byte);
  };
  if (unit < 0x80) return append(unit);
  if (unit < 0x800) {
    append(0xC0 | unit >> 6);
  } else {
    append(0xE0 | unit >> 12);
    append(0x80 | (unit >> 6 & 0x3F));
  }
  append(0x80 | (unit & 0x3F));
}

bool is_tidy(std::string_view text) {
  return text.find('\r') == std::string_view::npos &&
         text.find(no_break_space[0]) == std::string_view::npos;
}

}  // namespace

void Decoder::decode(std::string_view bytes, bool is_last, std::string& text) {
  if (encoding_ == Encoding::unknown) {
    const std::string_view start =
        bytes.substr(0, utf8_mark.size() - raw_.size());
    raw_ += start;
    bytes.remove_prefix(start.size());
    if (raw_.size() < utf8_mark.size() && !is_last) return;
    detect_encoding();
    convert_to_utf8(false);
    tidy(false, text);
  }
  // Nearly all input needs no work, and so is copied only once.
  if (encoding_ == Encoding::utf8 && untidy_.empty() && is_tidy(bytes)) {
    text += bytes;
    return;
  }
  raw_ += bytes;
  convert_to_utf8(is_last);
  tidy(is_last, text);
}

// Without a mark, UTF-16 shows by the zero half of its first character.
void Decoder::detect_encoding() {
  const auto strip = [this](std::string_view mark) {
    const bool is_there = raw_.starts_with(mark);
    if (is_there) raw_.erase(0, mark.size());
    return is_there;
  };
  const auto is_zero = [this](std::size_t place) {
    return raw_.size() >= 2 && raw_[place] == '\0' && raw_[1 - place] != '\0';
  };
  if (strip("\xFF\xFE") || is_zero(1)) {
    encoding_ = Encoding::utf16_low;
  } else if (strip("\xFE\xFF") || is_zero(0)) {
    encoding_ = Encoding::utf16_high;
  } else {
    strip(utf8_mark);
    encoding_ = Encoding::utf8;
  }
}

void Decoder::convert_to_utf8(bool is_last) {
  if (encoding_ == Encoding::utf8) {
    untidy_ += raw_;
    raw_.clear();
    return;
  }
  const std::size_t high = encoding_ == Encoding::utf16_high ? 0 : 1;
  std::size_t done = 0;
  for (; done + 2 <= raw_.size(); done += 2) {
    append_utf8(static_cast<unsigned char>(raw_[done + high]) << 8U |
                    static_cast<unsigned char>(raw_[done + 1 - high]),
                untidy_);
  }
  raw_.erase(0, done);
  // Half a character means that the file was cut short, so it must not read.
  if (is_last && !raw_.empty()) untidy_ += "\uFFFD";
}

void Decoder::tidy(bool is_last, std::string& text) {
  std::string_view rest = untidy_;
  // The first byte of a pair has to wait for the second.
  const bool must_wait =
      !is_last && (rest.ends_with('\r') || rest.ends_with(no_break_space[0]));
  if (must_wait) rest.remove_suffix(1);
  const std::size_t done = rest.size();

  while (!rest.empty()) {
    const bool is_space = rest.starts_with(no_break_space);
    text += is_space ? ' ' : rest[0] == '\r' ? '\n' : rest[0];
    rest.remove_prefix(is_space || rest.starts_with("\r\n") ? 2 : 1);
  }
  untidy_.erase(0, done);
}

std::string decode_text(std::string_view bytes) {
  std::string text;
  Decoder().decode(bytes, true, text);
  return text;
}

}  // namespace upsolve
