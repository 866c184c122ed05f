#include "liquid/solids.hpp"

#include "particles/surfaces.hpp"

namespace froth::detail::liquid {
namespace {

// In cells.
constexpr float thinScenery = 0.75f;  // half of the thickness
constexpr float thinMover = 1.25f;
constexpr float smallestVessel = 3;  // the reach below which a moving body holds no liquid back
constexpr float screenReach = 1.25f;

/// A face that is open by less than this is closed.
constexpr float slightestOpening = 1e-3f;

/// The share of a center's weights that lies before a straight wall.
float opennessBefore(const Screen& screen) {
    const float reached = 1 - std::clamp(screen.distance, 0.0f, 1.0f);
    return 1 - reached * reached / 2;
}

Vec2 cornerOf(const Tile& tile, float cellSize) {
    return Vec2{static_cast<float>(8 * tile.x), static_cast<float>(8 * tile.y)} * cellSize;
}

Vec2 centerInTile(std::size_t column, std::size_t row) {
    return {static_cast<float>(column) + 0.5f, static_cast<float>(row) + 0.5f};
}

/// Calls `visit(column, row, cell)` for the cells of the tile that the grid has.
template <class Visit>
void forEachCellOf(const Tile& tile, const Visit& visit) {
    for (std::uint32_t row = 0; row < cellsInRun; ++row) {
        for (std::uint32_t column = 0; column < cellsInRun && tile.rows[row] != 0; ++column)
            visit(column, row, tile.rows[row] + column);
    }
}

template <class Visit>
void forEachFace(const Visit& visit) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
        for (std::size_t place = 0; place <= cellsInRun; ++place) {
            for (std::size_t across = 0; across < cellsInRun; ++across)
                visit([=](TileFaces& faces) -> float& { return faces[axis][place][across]; });
        }
    }
}

}  // namespace

/// What the solids so far have done to a tile.
struct SolidPainter::Canvas {
    const Tile& tile;
    Vec2 corner;
    Coverage coverage{};
    TileFaces closed{};   ///< to the liquid
    TileFaces claimed{};  ///< by thin walls and moving bodies, so that no pressure acts on two of them
    std::array<std::array<float, cellsInRun>, cellsInRun> largestShare{};
    std::array<std::array<std::uint32_t, cellsInRun>, cellsInRun> nearest{};
};

void SolidPainter::gather(const Tile& tile, const Surroundings& surroundings, float cellSize, WetBodies& wet) {
    const Vec2 corner = cornerOf(tile, cellSize);
    const Bounds region = Bounds{corner, corner + Vec2{8, 8} * cellSize}.grown(screenReach * cellSize);
    const BodyTable& bodies = surroundings.bodies;
    surroundings.engine.listNear(region, nearby_);
    // Scenery has the first claim on a face, and thin bodies the next.
    std::ranges::sort(nearby_, {},
                      [&](Slot slot) { return std::pair(bodies.states[slot].type != BodyType::Static, slot); });
    solids_.clear();
    for (const Slot slot : nearby_) {
        const BodyState& body = bodies.states[slot];
        if (!body.collider.collides) continue;
        const Geometry& geometry = bodies.geometry(slot);
        const Pose pose = body.pose();
        const Transform transform = Transform::at(pose.position, pose.angle);
        pieces_.clear();
        geometry.forEachPieceNear(transform.toLocal(region), [&](Index piece) { pieces_.push_back(piece); });
        std::ranges::sort(pieces_);
        const bool moves = body.type != BodyType::Static && !surroundings.frozen;
        const float thin = !moves ? thinScenery : body.inertia.reach > smallestVessel * cellSize ? thinMover : 0;
        for (const Index index : pieces_) {
            const Piece& piece = geometry.pieces[index];
            if (!meets(geometry.regions[piece.region], body.collider, surroundings.filter)) continue;
            if (!piece.shape.boundsAt(transform).overlaps(region)) continue;
            solids_.push_back(
                {piece.shape.placed(transform), moves ? wet.take(bodies, slot) : 0, piece.thickness < thin * cellSize});
        }
    }

    groups_.clear();
    for (const bool early : {true, false}) {
        for (auto first = solids_.cbegin(), last = first; first != solids_.cend(); first = last) {
            last = std::find_if(first, solids_.cend(), [&](const Solid& solid) { return solid.body != first->body; });
            const std::span group(first, last);
            if ((first->body == 0 || std::ranges::any_of(group, &Solid::thin)) == early) groups_.push_back(group);
        }
    }
}

void SolidPainter::paintBody(std::span<const Solid> solids, Canvas& canvas, const Grid& grid, WetBodies& wet) {
    const std::uint32_t body = solids[0].body;
    Coverage coverage;
    TileFaces shares{};
    TileFaces cut{};
    for (const Solid& solid : solids) {
        contour_.trace(solid.shape, canvas.corner, grid.cellSize);
        coverage.add(contour_);
        if (solid.thin) contour_.cutFaces(cut);
        if (body == 0) contour_.coverFaces(shares);
    }
    coverage.capAtFull();
    canvas.coverage.add(coverage);
    if (body != 0) coverage.aroundFaces(shares);
    forEachFace([&](const auto& of) {
        of(cut) = smaller(of(cut), 1 - of(canvas.claimed));
        of(shares) = smaller(larger(of(shares), of(cut)), 1 - of(canvas.claimed));
        of(canvas.closed) += of(shares);
        of(canvas.claimed) += select(body == 0, of(cut), of(shares));
    });

    if (body == 0 && groups_.size() == 1) return;
    const auto atCenters = coverage.aroundCenters();
    forEachCellOf(canvas.tile, [&](std::uint32_t column, std::uint32_t row, Cell cell) {
        if (atCenters[row][column] > canvas.largestShare[row][column]) {
            canvas.largestShare[row][column] = atCenters[row][column];
            canvas.nearest[row][column] = body;
        }
        if (body == 0) return;
        const Vec2 rim{shares[0][column + 1][row] - shares[0][column][row],
                       shares[1][row + 1][column] - shares[1][row][column]};
        if (rim != Vec2{}) wet.couplings.push_back({cell, body, wet.all[body].rowAt(grid.centerOf(cell), rim)});
        if (cut[0][column][row] > 0) wet.carried.push_back({cell, 0, body});
        if (cut[1][row][column] > 0) wet.carried.push_back({cell, 1, body});
    });
}

/// A thin wall has no inside, so particles would be counted at the centers beyond it. Screens keep them apart.
void SolidPainter::findScreens(const Canvas& canvas, Grid& grid) {
    constexpr std::size_t places = std::size_t{cellsInRun} * cellsInRun;
    std::array<Sighting, places> nearest{};
    std::array<Screen, places> second{};
    std::array<bool, places> nearThin{};
    sightings_.clear();
    for (const Solid& solid : solids_) {
        const Bounds box = solid.shape.boundsAt({}).grown(screenReach * grid.cellSize);
        forEachCellOf(canvas.tile, [&](std::uint32_t column, std::uint32_t row, Cell /*cell*/) {
            const Vec2 center = canvas.corner + centerInTile(column, row) * grid.cellSize;
            if (!box.contains(center)) return;
            const Nearest found = nearestOn(solid.shape, center);
            const Sighting sighting{row * cellsInRun + column, {found.normal, found.distance / grid.cellSize}, &solid};
            if (sighting.screen.distance > screenReach) return;
            sightings_.push_back(sighting);
            nearThin[sighting.place] |= solid.thin;
            if (sighting.screen.distance < nearest[sighting.place].screen.distance) nearest[sighting.place] = sighting;
        });
    }
    for (const auto& [place, screen, solid] : sightings_) {
        constexpr float sharpestBend = 0.6f;  // the cosine
        const Screen& first = nearest[place].screen;
        const float ahead = first.distance - screen.distance * dot(screen.normal, first.normal);
        if (ahead > 0.02f && dot(screen.normal, first.normal) < sharpestBend &&
            screen.distance < second[place].distance)
            second[place] = screen;
    }
    forEachCellOf(canvas.tile, [&](std::uint32_t column, std::uint32_t row, Cell cell) {
        const std::size_t place = row * cellsInRun + column;
        const Sighting& first = nearest[place];
        if (!nearThin[place]) return;
        grid.nearest[cell] = first.solid->body;
        if (first.screen.distance <= 0) {
            if (first.solid->thin) grid.openness[cell] = 0;
            return;
        }
        grid.openness[cell] =
            std::min(grid.openness[cell], opennessBefore(first.screen) * opennessBefore(second[place]));
        grid.screenOf[cell] = static_cast<std::uint32_t>(grid.screens.size());
        grid.screens.push_back({first.screen, second[place]});
    });
}

void SolidPainter::paintTile(const Tile& tile, Grid& grid, WetBodies& wet) {
    Canvas canvas{tile, cornerOf(tile, grid.cellSize)};
    for (const std::span<const Solid> group : groups_) paintBody(group, canvas, grid, wet);
    canvas.coverage.capAtFull();
    const auto covered = canvas.coverage.aroundCenters();
    const auto opening = [](float closed) { return select(closed > 1 - slightestOpening, 0, 1 - closed); };
    forEachCellOf(tile, [&](std::uint32_t column, std::uint32_t row, Cell cell) {
        grid.openness[cell] = 1 - covered[row][column];
        grid.nearest[cell] = canvas.nearest[row][column];
        grid.faces[0].open[cell] = opening(canvas.closed[0][column][row]);
        grid.faces[1].open[cell] = opening(canvas.closed[1][row][column]);
    });
    if (std::ranges::any_of(solids_, &Solid::thin)) findScreens(canvas, grid);
    for (const Cell first : tile.rows) {
        if (first != 0) grid.runsNearSolids.push_back(grid.layout.runOf(first));
    }
}

void SolidPainter::paint(const Tiles& tiles, const Surroundings& surroundings, Grid& grid, WetBodies& wet) {
    grid.fit(grid.inner);
    for (Field* field : {&grid.openness, &grid.faces[0].open, &grid.faces[1].open}) {
        grid.fit(*field);
        std::fill(field->begin() + RunLayout::firstCell, field->end() - cellsInRun, 1.0f);
    }
    grid.nearest.assign(grid.layout.cellCount(), 0);
    grid.screenOf.assign(grid.layout.cellCount(), 0);
    grid.screens.resize(1);
    grid.runsNearSolids.clear();
    tiles.forEach([&](const Tile& tile) {
        forEachCellOf(tile, [&](std::uint32_t column, std::uint32_t row, Cell cell) {
            grid.inner[cell] = static_cast<float>(static_cast<int>(tile.inner >> (8 * row + column) & 1));
        });
        gather(tile, surroundings, grid.cellSize, wet);
        if (!solids_.empty()) paintTile(tile, grid, wet);
    });
}

}  // namespace froth::detail::liquid
