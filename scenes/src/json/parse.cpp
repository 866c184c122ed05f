#include "budget.hpp"
#include "json/json.hpp"
#include "text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace froth::detail {
namespace {

/// How far the parser has read.
struct Progress {
    std::uint32_t line = 1;
    std::uint32_t lineOfToken = 1;  ///< it reads one letter past a number
    char lastMark = 0;              ///< the last two letters that were not white space
    char markBefore = 0;
};

struct CountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    reference operator*() const { return *at; }
    bool operator==(const CountingIterator&) const = default;
    CountingIterator& operator++() {
        if (*at == '\n') ++progress->line;
        if (static_cast<unsigned char>(*at) > ' ') {
            progress->lineOfToken = progress->line;
            progress->markBefore = std::exchange(progress->lastMark, *at);
        }
        ++at;
        return *this;
    }

    const char* at;
    Progress* progress;
};

void requireDistinctKeys(const Json::Object& members) {
    std::vector<const Json::Member*> sorted;
    for (const Json::Member& member : members) sorted.push_back(&member);
    std::ranges::sort(sorted, {}, &Json::Member::key);
    const auto twin = std::ranges::adjacent_find(sorted, {}, &Json::Member::key);
    if (twin != sorted.end())
        fail("line ", std::max(twin[0]->json.line, twin[1]->json.line), ": the key ", inQuotes(twin[0]->key),
             " is given twice");
}

/// Takes the parser's events. Without a root to fill, it only counts.
class Builder {
public:
    explicit Builder(Json* root) : root_(root) {}

    void parse(std::string_view text) {
        refuseWideText(text);
        const CountingIterator begin{text.data(), &progress_};
        const CountingIterator end{text.data() + text.size(), &progress_};
        nlohmann::json::sax_parse(begin, end, this, nlohmann::json::input_format_t::json, true, true);
    }

    bool null() { return put({}); }
    bool boolean(bool value) { return put({value}); }
    bool number_integer(std::int64_t value) { return put({static_cast<double>(value)}); }
    bool number_unsigned(std::uint64_t value) { return put({value}); }
    bool number_float(double value, const std::string& /*text*/) { return put({value}); }
    bool string(std::string& text) { return put({std::move(text)}); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(jsonObject()); }
    bool start_array(std::size_t /*size*/) { return open(jsonList()); }
    bool end_array() { return open_.pop_back(), keys_.pop_back(), true; }
    bool key(std::string& text) { return keys_.back().spend(), key_ = std::move(text), true; }

    bool end_object() {
        if (root_ != nullptr) requireDistinctKeys(open_.back()->object());
        return end_array();
    }

    [[noreturn]] bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                                  const std::exception& error) const {
        if (progress_.markBefore == ',' && (progress_.lastMark == '}' || progress_.lastMark == ']'))
            fail("line ", progress_.lineOfToken, ": JSON allows no comma after the last item");
        std::string_view reason = error.what();
        takeUntil(reason, reason.find("parse error") != std::string_view::npos ? ":" : "]");
        fail("line ", progress_.lineOfToken, ": this is not JSON: ", trimmed(reason).substr(0, 200));
    }

private:
    bool put(Json json) {
        values_.spend();
        if (root_ == nullptr) return true;
        json.line = progress_.lineOfToken;
        if (open_.empty()) {
            last_ = &(*root_ = std::move(json));
        } else if (auto* list = std::get_if<Json::List>(&open_.back()->value)) {
            last_ = &list->emplace_back(std::move(json));
        } else {
            last_ = &std::get<Json::Object>(open_.back()->add(key_, std::move(json)).value).back().json;
        }
        return true;
    }

    bool open(Json json) {
        if (open_.size() == limits::maxFileNesting) throw PastLimit(limits::maxFileNesting, "levels of nesting");
        put(std::move(json));
        open_.push_back(last_);
        keys_.emplace_back(limits::maxFileItems, "keys in an object");
        return true;
    }

    Json* root_;
    Json* last_ = nullptr;
    std::vector<Json*> open_;
    std::vector<Budget> keys_;  ///< of each that is open
    std::string key_;
    Progress progress_;
    Budget values_{limits::maxFileValues, "values"};
};

}  // namespace

Json parseJson(std::string_view text) {
    // A value takes two bytes or more. Counting first refuses too many before they take up memory.
    if (text.size() > 2 * limits::maxFileValues) Builder(nullptr).parse(text);
    Json root;
    Builder(&root).parse(text);
    return root;
}

std::string jsonQuoted(const std::string& text) try {
    return nlohmann::json(text).dump();
} catch (const nlohmann::json::type_error&) {
    fail("the text ", inQuotes(text), " is not UTF-8");
}

}  // namespace froth::detail
