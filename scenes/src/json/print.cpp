#include "json/json.hpp"

#include <froth/detail/digits.hpp>

#include <algorithm>

namespace froth::detail {
namespace {

constexpr std::size_t lineWidth = 110;

class Printer {
public:
    void print(const Json& json, std::size_t indent) {
        const std::size_t start = out.size();
        if (printFlat(json, lineStart_ + lineWidth) || !(json.is<Json::List>() || json.is<Json::Object>())) return;
        out.resize(start);
        json.is<Json::List>() ? printList(json.list(), indent) : printObject(json.object(), indent);
    }

    std::string out;

private:
    void newLine(std::size_t indent) {
        out += '\n';
        lineStart_ = out.size();
        out.append(indent, ' ');
    }

    /// Numbers and points fill their lines, and anything else gets its own.
    void printList(const Json::List& items, std::size_t indent) {
        const auto isNumber = [](const Json& json) { return json.is<float>() || json.isNumber(); };
        out += '[';
        for (const Json& item : items) {
            const bool first = &item == items.data();
            if (!first) out += ',';
            const std::size_t start = out.size();
            const bool small = isNumber(item) || (item.is<Json::List>() && std::ranges::all_of(item.list(), isNumber));
            out += ' ';
            if (!first && small && printFlat(item, lineStart_ + lineWidth)) continue;
            out.resize(start);
            newLine(indent + 2);
            print(item, indent + 2);
        }
        if (!items.empty()) newLine(indent);
        out += ']';
    }

    void printObject(const Json::Object& members, std::size_t indent) {
        out += '{';
        for (const Json::Member& member : members) {
            if (&member != members.data()) out += ',';
            newLine(indent + 2);
            out += jsonQuoted(member.key) + ": ";
            print(member.json, indent + 2);
        }
        if (!members.empty()) newLine(indent);
        out += '}';
    }

    /// Gives up once the text is longer than `limit`.
    bool printFlat(const Json& json, std::size_t limit) {
        std::visit([&](const auto& value) { append(value, limit); }, json.value);
        return out.size() <= limit;
    }

    void append(std::monostate /*value*/, std::size_t /*limit*/) { out += "null"; }
    static void append(const Json::Native& native, std::size_t /*limit*/) { fail(native.kind, " cannot be saved"); }
    void append(bool flag, std::size_t /*limit*/) { out += flag ? "true" : "false"; }
    void append(const std::string& text, std::size_t /*limit*/) { out += jsonQuoted(text); }

    void append(std::uint64_t number, std::size_t /*limit*/) { out += std::to_string(number); }

    template <std::floating_point Number>
    void append(Number number, std::size_t /*limit*/) {
        const std::string text = shortest(number);
        if (!std::isfinite(static_cast<double>(number))) fail("the number ", text, " cannot be saved");
        out += text == "-0" ? "0" : text;
    }

    void append(const Json::List& items, std::size_t limit) {
        out += '[';
        for (const Json& item : items) {
            if (&item != items.data()) out += ", ";
            if (!printFlat(item, limit)) return;
        }
        out += ']';
    }

    void append(const Json::Object& members, std::size_t limit) {
        out += '{';
        for (const Json::Member& member : members) {
            out += (&member == members.data() ? "" : ", ") + jsonQuoted(member.key) + ": ";
            if (!printFlat(member.json, limit)) return;
        }
        out += '}';
    }

    std::size_t lineStart_ = 0;
};

}  // namespace

std::string printJson(const Json& json) {
    Printer printer;
    printer.print(json, 0);
    return std::move(printer.out) + '\n';
}

}  // namespace froth::detail
