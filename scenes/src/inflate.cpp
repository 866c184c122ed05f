#include "inflate.hpp"

#include "budget.hpp"

#ifndef FROTH_NO_ZLIB
#define ZLIB_CONST
#include <zlib.h>
#endif

#include <array>
#include <memory>

namespace froth::detail {

#ifdef FROTH_NO_ZLIB

std::string inflated(std::string_view /*packed*/) {
    fail("it is compressed, but this Froth was built without zlib: install zlib, and build Froth again");
}

#else

std::string inflated(std::string_view packed) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    constexpr int gzipOrZlib = 32;
    int status = inflateInit2(&stream, MAX_WBITS + gzipOrZlib);
    const std::unique_ptr<z_stream, int (*)(z_stream*)> ender(&stream, inflateEnd);
    Budget size(limits::maxFileBytes, "bytes in a picture");
    std::string bytes;
    for (std::array<char, 16384> chunk{}; status == Z_OK;) {
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = chunk.size();
        status = inflate(&stream, Z_NO_FLUSH);
        size.spend(chunk.size() - stream.avail_out);
        bytes.append(chunk.data(), chunk.size() - stream.avail_out);
    }
    if (status != Z_STREAM_END) fail("its data does not unpack");
    return bytes;
}

#endif

}  // namespace froth::detail
