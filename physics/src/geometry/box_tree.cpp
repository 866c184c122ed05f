#include "geometry/box_tree.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

constexpr std::size_t searchCostPerItem = 100;  // nodes searched between two rebuilds

}  // namespace

BoxTree::Node::Node(bool isLeaf) : leaf(isLeaf) {
    for (std::size_t lane = 0; lane < fanout; ++lane) setBox(lane, {});
}

void BoxTree::Node::setBox(std::size_t lane, const Bounds& box) {
    minX[lane] = box.min.x;
    minY[lane] = box.min.y;
    maxX[lane] = box.max.x;
    maxY[lane] = box.max.y;
}

Bounds BoxTree::Node::whole() const {
    Bounds all;
    for (std::size_t lane = 0; lane < fanout; ++lane) all.include(box(lane));
    return all;
}

BoxTree::Sweep::Sweep(const Bounds& box, Vec2 travel) {
    const auto size = [](Vec2 v) { return std::max(std::fabs(v.x), std::fabs(v.y)); };
    const Bounds wider = box.grown(1e-6f * (std::max(size(box.min), size(box.max)) + size(travel)) + 1e-6f);
    const auto rateOf = [](float way) { return std::fabs(way) > 1e-20f ? 1 / way : 1e20f; };
    sharePerMeter = {rateOf(travel.x), rateOf(travel.y)};
    front = {(sharePerMeter.x > 0 ? wider.max : wider.min).x, (sharePerMeter.y > 0 ? wider.max : wider.min).y};
    back = {(sharePerMeter.x > 0 ? wider.min : wider.max).x, (sharePerMeter.y > 0 ? wider.min : wider.max).y};
}

BoxTree::BoxTree(std::span<const Bounds> boxes) : places_(boxes.size()), items_(boxes.size()) {
    std::vector<Entry> entries;
    entries.reserve(boxes.size());
    for (const Bounds& box : boxes) entries.push_back({box, static_cast<Index>(entries.size())});
    buildFrom(entries);
}

void BoxTree::insert(Index item, const Bounds& box) {
    // Removals leave empty nodes behind, and insertions make a poorer tree than building does.
    if (nodes_.size() > items_ + fanout || changes_ > 64 + items_ / 2) rebuild();
    if (root_ == none) root_ = addNode(true);
    if (item >= places_.size()) places_.resize(item + 1);
    Index at = root_;
    while (!nodes_[at].leaf) {
        const Node& node = nodes_[at];
        std::pair least{forever, forever};
        at = node.children[0];
        for (std::size_t lane = 0; lane < node.count; ++lane) {
            Bounds grown = node.box(lane);
            grown.include(box);
            const std::pair cost{halfPerimeter(grown) - halfPerimeter(node.box(lane)), halfPerimeter(grown)};
            if (!(cost < least)) continue;
            least = cost;
            at = node.children[lane];
        }
    }
    addTo(at, {box, item});
    ++items_;
    ++changes_;
}

void BoxTree::move(Index item, const Bounds& box) {
    nodes_[places_[item].node].setBox(places_[item].lane, box);
    refit(places_[item].node);
    ++changes_;
}

void BoxTree::remove(Index item) {
    const Place place = places_[item];
    Node& node = nodes_[place.node];
    --node.count;
    put(place, {node.box(node.count), node.children[node.count]});
    node.setBox(node.count, {});
    refit(place.node);
    --items_;
    ++changes_;
}

void BoxTree::charge(std::size_t cost) {
    if (changes_ > 0) searchCost_ += cost;
    if (searchCost_ > searchCostPerItem * items_) rebuild();
}

Index BoxTree::addNode(bool leaf) {
    nodes_.emplace_back(leaf);
    return static_cast<Index>(nodes_.size() - 1);
}

void BoxTree::put(Place place, const Entry& entry) {
    Node& node = nodes_[place.node];
    node.setBox(place.lane, entry.box);
    node.children[place.lane] = entry.child;
    (node.leaf ? places_[entry.child] : nodes_[entry.child].place) = place;
}

void BoxTree::append(Index node, const Entry& entry) { put({node, nodes_[node].count++}, entry); }

/// A full node is split in two, and so perhaps its parent, which keeps all leaves at one depth.
void BoxTree::addTo(Index node, const Entry& entry) {
    if (nodes_[node].count < fanout) {
        append(node, entry);
        return refit(node);
    }
    if (node == root_) {
        root_ = addNode(false);
        append(root_, {nodes_[node].whole(), node});
    }
    std::array<Entry, fanout + 1> entries{entry};
    for (std::size_t lane = 0; lane < fanout; ++lane) {
        entries[lane + 1] = {nodes_[node].box(lane), nodes_[node].children[lane]};
        nodes_[node].setBox(lane, {});
    }
    nodes_[node].count = 0;
    partition(entries, fanout / 2);
    const Index sibling = addNode(nodes_[node].leaf);
    for (std::size_t i = 0; i < entries.size(); ++i) append(i < fanout / 2 ? node : sibling, entries[i]);
    refit(node);
    addTo(nodes_[node].place.node, {nodes_[sibling].whole(), sibling});
}

void BoxTree::refit(Index node) {
    for (; node != root_; node = nodes_[node].place.node) {
        const Place place = nodes_[node].place;
        const Bounds whole = nodes_[node].whole();
        const Bounds known = nodes_[place.node].box(place.lane);
        if (whole.min == known.min && whole.max == known.max) return;
        nodes_[place.node].setBox(place.lane, whole);
    }
}

void BoxTree::rebuild() {
    std::vector<Entry> entries;
    entries.reserve(items_);
    for (const Node& node : nodes_) {
        for (std::size_t lane = 0; node.leaf && lane < node.count; ++lane)
            entries.push_back({node.box(lane), node.children[lane]});
    }
    buildFrom(entries);
}

void BoxTree::buildFrom(std::span<Entry> entries) {
    nodes_.clear();
    std::size_t perChild = 1;
    while (perChild * fanout < entries.size()) perChild *= fanout;
    root_ = build(entries, perChild);
    searchCost_ = 0;
    changes_ = 0;
}

Index BoxTree::build(std::span<Entry> entries, std::size_t perChild) {
    const Index node = addNode(perChild == 1);
    if (perChild > 1) {
        distribute(node, entries, perChild);
    } else {
        for (const Entry& entry : entries) append(node, entry);
    }
    return node;
}

void BoxTree::distribute(Index node, std::span<Entry> entries, std::size_t perChild) {
    const std::size_t children = (entries.size() + perChild - 1) / perChild;
    if (children == 1) {
        const Index child = build(entries, perChild / fanout);
        return append(node, {nodes_[child].whole(), child});
    }
    const std::size_t lower = children / 2 * perChild;
    partition(entries, lower);
    distribute(node, entries.first(lower), perChild);
    distribute(node, entries.subspan(lower), perChild);
}

/// Puts first the entries that lie lowest on the axis along which they are spread most.
void BoxTree::partition(std::span<Entry> entries, std::size_t lower) {
    const auto centerOf = [](const Entry& entry) { return entry.box.empty() ? Vec2{} : entry.box.min + entry.box.max; };
    Bounds centers;
    for (const Entry& entry : entries) centers.include(centerOf(entry));
    const float Vec2::*axis = centers.size().x > centers.size().y ? &Vec2::x : &Vec2::y;
    std::nth_element(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(lower), entries.end(),
                     [&](const Entry& a, const Entry& b) { return centerOf(a).*axis < centerOf(b).*axis; });
}

}  // namespace froth::detail
