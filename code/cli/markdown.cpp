#include "cli/markdown.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "cli/text.hpp"

namespace upsolve::cli {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr auto spellings = std::to_array<Spelling>({
    {"le", "<="},         {"leq", "<="},    {"ge", ">="},
    {"geq", ">="},        {"ne", "!="},     {"neq", "!="},
    {"lt", "<"},          {"gt", ">"},      {"times", "x"},
    {"cdot", "*"},        {"to", "->"},     {"pm", "+-"},
    {"dots", "..."},      {"ldots", "..."}, {"cdots", "..."},
    {"lceil", "ceil("},   {"rceil", ")"},   {"lfloor", "floor("},
    {"rfloor", ")"},      {"lvert", "|"},   {"rvert", "|"},
    {"mid", "|"},         {"bmod", "mod"},  {"infty", "infinity"},
    {"approx", "~"},      {"quad", " "},    {"qquad", " "},
    {";", " "},           {",", " "},       {"!", ""},
    {"left", ""},         {"right", ""},    {"big", ""},
    {"bigl", ""},         {"bigr", ""},     {"text", ""},
    {"mathrm", ""},       {"texttt", ""},   {"mathtt", ""},
    {"operatorname", ""},
});

bool is_letter(unsigned char byte) {
  return std::isalpha(byte) != 0;
}

// Each take_ function removes something from the front of `tex`.
std::string_view take(std::string_view& tex, std::size_t length) {
  const std::string_view taken = tex.substr(0, length);
  tex.remove_prefix(taken.size());
  return taken;
}

std::string_view take_command(std::string_view& tex) {
  const auto letters = std::ranges::find_if_not(tex, is_letter) - tex.begin();
  return take(tex, std::max<std::size_t>(letters, 1));
}

// A {group} or one character, in brackets unless it is one word or number.
std::string take_argument(std::string_view& tex) {
  if (!tex.starts_with('{')) return std::string(take(tex, 1));
  std::size_t length = 1;
  for (int depth = 1; depth > 0 && length < tex.size(); ++length) {
    if (tex[length] == '{') ++depth;
    if (tex[length] == '}') --depth;
  }
  const std::string plain = plain_formula(take(tex, length));
  const bool simple = plain.find_first_of(" +-*/,") == std::string::npos;
  return simple ? plain : "(" + plain + ")";
}

std::string take_command_spelt(std::string_view& tex) {
  const std::string_view name = take_command(tex);
  if (name.ends_with("frac") || name.ends_with("binom")) {
    const std::string top = take_argument(tex);
    const std::string bottom = take_argument(tex);
    return name.ends_with("frac") ? top + "/" + bottom
                                  : "C(" + top + ", " + bottom + ")";
  }
  const auto known = std::ranges::find(spellings, name, &Spelling::first);
  const std::string_view plain =
      known == spellings.end() ? name : known->second;
  if (plain.ends_with('(') && tex.starts_with(' ')) take(tex, 1);
  return std::string(plain);
}

// Drops the marks of emphasis and maths from a paragraph. Code keeps its marks,
// or "insert `copies` copies" could not be read.
std::string plain_paragraph(std::string_view markdown) {
  std::string text;
  while (!markdown.empty()) {
    const std::size_t marks = markdown.find_first_not_of(markdown[0]);
    const bool opens =
        std::string_view("`$*").find(markdown[0]) != std::string_view::npos &&
        marks != std::string_view::npos &&
        (markdown[0] != '*' || markdown[marks] != ' ');
    const std::size_t end =
        opens ? markdown.find(markdown.substr(0, marks), marks)
              : std::string_view::npos;
    if (end == std::string_view::npos) {
      text += take(markdown, 1);
      continue;
    }
    const char mark = markdown[0];
    const std::string_view inside = markdown.substr(marks, end - marks);
    text += mark == '$'   ? plain_formula(inside)
            : mark == '*' ? plain_paragraph(inside)
                          : "`" + std::string(inside) + "`";
    take(markdown, end + marks);
  }
  return text;
}

bool starts_item(std::string_view line) {
  const std::size_t digits = line.find_first_not_of("0123456789");
  return line.starts_with("- ") || (digits > 0 && digits < line.size() &&
                                    line.substr(digits).starts_with(". "));
}

}  // namespace

std::string plain_formula(std::string_view tex) {
  std::string text;
  while (!tex.empty()) {
    const char next = take(tex, 1).front();
    if (next == '\\') {
      const std::string word = take_command_spelt(tex);
      if (word == ")" && text.ends_with(' ')) text.pop_back();
      text += word;
    } else if ((next == '^' || next == '_') && tex.starts_with('{')) {
      text += next + take_argument(tex);
    } else if (next != '{' && next != '}') {
      text += next;
    }
  }
  return text;
}

std::string markdown_for_terminal(std::string_view markdown,
                                  std::string_view indent) {
  const std::string deeper = std::string(indent) + "  ";
  std::string text;
  std::string paragraph;
  const auto end_paragraph = [&] {
    const bool item = starts_item(paragraph);
    const std::string filled =
        wrapped(plain_paragraph(paragraph), item ? deeper : indent);
    text += item ? filled.substr(2) : filled;
    paragraph.clear();
  };

  bool in_code = false;
  for (const std::string_view view : lines_of(markdown)) {
    const std::string line(view);
    const std::size_t start = line.find_first_not_of(' ');
    const bool is_code = in_code || (paragraph.empty() && start >= 4);
    if (line.starts_with("```")) {
      end_paragraph();
      in_code = !in_code;
    } else if (start == std::string::npos) {
      end_paragraph();
      text += "\n";
    } else if (is_code || line.starts_with('|')) {
      text += deeper + (is_code ? line : plain_paragraph(line)) + "\n";
    } else if (line.starts_with("##")) {
      end_paragraph();
      paragraph = line.substr(line.find(' ') + 1) + ":";
    } else {
      if (starts_item(line)) end_paragraph();
      paragraph += (paragraph.empty() ? "" : " ") + line.substr(start);
    }
  }
  end_paragraph();
  return text;
}

}  // namespace upsolve::cli
