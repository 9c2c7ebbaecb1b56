#pragma once

#include <string>
#include <string_view>

namespace lamplighter {

// Negative, zero or positive. Runs of digits compare by value, so `a:2` comes before `a:10`.
int compareNatural(std::string_view a, std::string_view b);

// Whether `pattern`, in which `*` stands for any run of characters, covers all of `name`.
bool matchesWildcard(std::string_view pattern, std::string_view name);

// ECMAScript's `String(n)`.
std::string numberText(double number);

std::string_view withoutLeadingZeros(std::string_view text);
bool isAllDigits(std::string_view text);
std::string inQuotes(std::string_view text);

}  // namespace lamplighter
