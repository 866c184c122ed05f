#include "loading.hpp"
#include "scenes/files.hpp"

namespace {

const std::array textSamples{"version1/everything.json", "samples/machines.json", "samples/level.svg",
                             "samples/sparks.pex", "samples/swirl.plist"};

/// Changes a few bytes, copies a stretch, or puts an awkward number in place of a digit.
void mutate(std::string& text, Random& random) {
    static constexpr std::array awkward{"-1", "0",     "1e38", "1e-30",  "99999999999",
                                        "-",  "1e999", "null", "0.0001", "5000"};
    const auto place = [&] { return random.bits() % text.size(); };
    const std::size_t at = place();
    const std::size_t digit = text.find_first_of("0123456789", at);
    const std::uint32_t kind = random.bits() % 8;
    if (kind == 0) text[at] = static_cast<char>(random.bits());
    if (kind == 1) text.erase(at, random.bits() % 20);
    if (kind == 2) text.insert(at, text.substr(place(), random.bits() % 40));
    if (kind > 2 && digit != std::string::npos) text.replace(digit, 1, awkward[random.bits() % awkward.size()]);
}

}  // namespace

TEST_CASE("a byte-order mark, CRLF, an upper-case extension and an odd path change nothing") {
    const Files files;
    files.write("ring.png", contentsOf(sample("samples/ring.png")));
    for (const std::string name : textSamples) {
        INFO(name);
        std::string extension = name.substr(name.find('.'));
        const std::string text = contentsOf(sample(name));
        const std::string clean = files.saved(files.load("ma scène" + extension, text).world);
        std::ranges::transform(extension, extension.begin(), [](unsigned char letter) { return std::toupper(letter); });
        CHECK(files.saved(files.load("ma scène" + extension, "\xef\xbb\xbf" + replaced(text, "\n", "\r\n")).world) ==
              clean);
    }
    CHECK_ERROR(files.load("wide.json", std::string("\xff\xfe{\0}\0", 6)), "UTF-16");
}

TEST_CASE("another order of keys, and 1 for 1.0, change nothing") {
    const Files files;
    const Scene one =
        files.scene(R"("world": {"substeps": 2}, "forces": [{"spring": {"to": "a", "width": 1}, "enabled": false}],
                                     "bodies": [{"name": "a", "angle": 1, "tag": 3}])");
    const Scene two =
        files.load("b.json", R"({"bodies": [{"tag": 3.0, "angle": 1.0, "name": "a"}], /* so */ "froth": 1.0,
        "forces": [{"enabled": false, "spring": {"width": 1e0, "to": "a"}}], "world": {"substeps": 2.0}})");
    CHECK(files.saved(one.world) == files.saved(two.world));
}

TEST_CASE("what passes a limit is refused") {
    const Files files;
    std::filesystem::resize_file(files.write("big.json", ""), limits::maxFileBytes + 1);
    CHECK_ERROR(loadScene(files.file("big.json")), "limit", "bytes");
    CHECK_ERROR(files.load("a.json", repeated("[", 100'000)), "limit of 100 levels");
    CHECK_ERROR(files.load("a.json", "[" + repeated("0,", limits::maxFileValues) + "0]"), "limit", "values");
    CHECK_ERROR(files.scene("\"bodies\": [" + repeated("{},", limits::maxFileItems) + "{}]"), "limit of 100000 bodies");
    CHECK_ERROR(files.scene(R"("emitters": [{"effect": {"kinds": [)" + repeated("{},", 5000) + "{}]}}]"),
                "limit of 2000 effects");

    const auto svg = [&](const std::string& inside) {
        return files.load("a.svg", "<svg viewBox='0 0 9 9'>" + inside + "</svg>");
    };
    CHECK_ERROR(svg(repeated("<g>", 100'000) + repeated("</g>", 100'000)), "limit of 100 levels");
    CHECK_ERROR(svg(repeated("<g/>", limits::maxFileValues / 2)), "limit", "tags");
    std::string doubling = "<g id='0'/>";
    for (int i = 1; i < 40; ++i)
        doubling += detail::join("<g id='", i, "'>", repeated(detail::join("<use href='#", i - 1, "'/>"), 2), "</g>");
    CHECK_ERROR(svg(doubling), "limit", "links followed");
    Random random;
    std::string scribble = "M0 0";
    for (int i = 0; i < 5000; ++i) scribble += detail::join(" ", random.uniform(0, 9), " ", random.uniform(0, 9));
    CHECK_ERROR(svg("<path d='" + scribble + "'/>"), "limit", "crosses itself");

    std::string png = contentsOf(sample("samples/ring.png"));
    png[18] = png[22] = 0x30;  // the header now says 12320 x 12320
    CHECK_ERROR(files.load("a.png", png), "limit", "pixels");
    CHECK_ERROR(files.scene(R"("bodies": [{"look": {"image": "a.png"}}])"), "limit", "pixels");
}

TEST_CASE("a damaged file opens or gives an error, and nothing else") {
    Random random(11);
    std::vector<std::string> names(textSamples.begin(), textSamples.end());
    names.emplace_back("samples/ring.png");
    for (const std::string& name : names) {
        const std::string original = contentsOf(sample(name));
        int opened = 0;
        constexpr int trials = 200;
        for (int trial = 0; trial < trials; ++trial) {
            INFO(name << ", trial " << trial);
            std::string text = original;
            for (int change = trial % 3; change >= 0; --change) mutate(text, random);
            try {
                detail::loadBytes(text, sample(name), {.threads = 1});
                ++opened;
            } catch (const Error& error) {
                REQUIRE(std::string_view(error.what()).size() > 10);
            }
        }
        // Both roads were taken.
        CHECK(opened > 0);
        CHECK(opened < trials);
    }
}
