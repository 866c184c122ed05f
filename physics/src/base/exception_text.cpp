#include "base/exception_text.hpp"

#include <exception>

namespace froth::detail {

std::string currentExceptionText() {
    try {
        throw;
    } catch (const std::exception& error) {
        return error.what();
    } catch (...) {
        return "it threw something that is not a std::exception";
    }
}

}  // namespace froth::detail
