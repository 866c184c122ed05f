#pragma once

#include <string>

/// Makes a program known under the name of its file. Returns true, so that it can initialize a constant.
bool addExample(const std::string& name, int (*program)());
bool addExample(const std::string& name, int (*program)(int, char**));
