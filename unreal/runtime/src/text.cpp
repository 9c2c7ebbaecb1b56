#include "text.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>

namespace lamplighter {
namespace {

bool isDigit(char c) { return c >= '0' && c <= '9'; }

// Takes the leading run of digits, or of other characters, off the text.
std::string_view takeRun(std::string_view& text) {
  std::size_t length = 1;
  while (length < text.size() && isDigit(text[length]) == isDigit(text[0])) length++;
  const std::string_view run = text.substr(0, length);
  text.remove_prefix(length);
  return run;
}

int compareRuns(std::string_view a, std::string_view b) {
  if (isDigit(a[0]) != isDigit(b[0])) return isDigit(a[0]) ? -1 : 1;
  if (isDigit(a[0])) {
    a = withoutLeadingZeros(a);
    b = withoutLeadingZeros(b);
    if (a.size() != b.size()) return a.size() < b.size() ? -1 : 1;
  }
  return a.compare(b);
}

}  // namespace

int compareNatural(std::string_view a, std::string_view b) {
  std::string_view restOfA = a, restOfB = b;
  while (!restOfA.empty() && !restOfB.empty()) {
    if (const int order = compareRuns(takeRun(restOfA), takeRun(restOfB))) return order;
  }
  if (restOfA.empty() != restOfB.empty()) return restOfA.empty() ? -1 : 1;
  return a.compare(b);
}

bool matchesWildcard(std::string_view pattern, std::string_view name) {
  std::size_t star = pattern.find('*');
  if (star == pattern.npos) return pattern == name;
  if (name.substr(0, star) != pattern.substr(0, star)) return false;
  name.remove_prefix(star);
  pattern.remove_prefix(star + 1);
  while ((star = pattern.find('*')) != pattern.npos) {
    const std::size_t found = name.find(pattern.substr(0, star));
    if (found == name.npos) return false;
    name.remove_prefix(found + star);
    pattern.remove_prefix(star + 1);
  }
  return name.size() >= pattern.size() && name.substr(name.size() - pattern.size()) == pattern;
}

std::string numberText(double number) {
  if (number == 0) return "0";
  if (number < 0) return "-" + numberText(-number);
  char buffer[32];
  const std::string shortest(buffer, std::to_chars(buffer, buffer + 32, number, std::chars_format::scientific).ptr);
  const std::size_t e = shortest.find('e');
  if (e == shortest.npos) return shortest;
  const int exponent = std::atoi(shortest.c_str() + e + 1);
  if (exponent > 20 || exponent < -6) return shortest.substr(0, e + 2) + std::to_string(std::abs(exponent));

  std::string digits = shortest.substr(0, e);
  digits.erase(1, 1);  // the point, if there is one
  if (exponent < 0) return "0." + std::string(static_cast<std::size_t>(-exponent - 1), '0') + digits;
  const auto whole = static_cast<std::size_t>(exponent + 1);
  return digits.size() > whole ? digits.insert(whole, ".") : digits.append(whole - digits.size(), '0');
}

std::string_view withoutLeadingZeros(std::string_view text) {
  while (!text.empty() && text[0] == '0') text.remove_prefix(1);
  return text;
}

bool isAllDigits(std::string_view text) { return !text.empty() && std::all_of(text.begin(), text.end(), isDigit); }

std::string inQuotes(std::string_view text) { return '"' + std::string(text) + '"'; }

}  // namespace lamplighter
