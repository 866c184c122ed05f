#pragma once

#include <utility>

namespace froth::detail {

template <class Signature>
class FunctionRef;

/// A callable that is passed down a call, with no copy and no allocation. It must not be kept.
template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
public:
    template <class Function>
    FunctionRef(const Function& function)
        : function_(&function), call_([](const void* kept, Arguments... arguments) -> Result {
              return (*static_cast<const Function*>(kept))(std::forward<Arguments>(arguments)...);
          }) {}

    Result operator()(Arguments... arguments) const { return call_(function_, std::forward<Arguments>(arguments)...); }

private:
    const void* function_;
    Result (*call_)(const void*, Arguments...);
};

}  // namespace froth::detail
