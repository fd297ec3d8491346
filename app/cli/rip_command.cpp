#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/image/palette.h"
#include "core/rip/rip_files.h"

namespace tile13::cli {
namespace {

/// WxH, or one number for both, from 1 to `most`.
std::optional<QSize> sizeFrom(const QString& word, int most)
{
    const QPoint size = pairFrom(word.toLower(), 'x').value_or(QPoint(word.toInt(), word.toInt()));
    const auto [shorter, longer] = std::minmax({size.x(), size.y()});
    return shorter > 0 && longer <= most ? std::optional(QSize(size.x(), size.y())) : std::nullopt;
}

/// X,Y,WxH, or with a comma for the x.
std::optional<QRect> rectFrom(const QString& word)
{
    constexpr int farthest = 1 << 28;
    const std::optional<QPoint> corner = pairFrom(word.section(',', 0, 1), ',');
    const std::optional<QSize> size = sizeFrom(word.section(',', 2).replace(',', 'x'), farthest);
    if (!corner || !size || !QRect(0, 0, farthest, farthest).contains(*corner))
        return std::nullopt;
    return QRect(*corner, *size);
}

} // namespace

Exit ripCommand(Flags& flags)
{
    rip::Request request;
    int maxTiles = 0;
    bool json = false;
    rip::Options& options = request.options;
    flags.paths("PICTURE", request.pictures, "PCX, PNG, LBM, TGA or other pictures, which all go into one tileset");
    flags.word("-o,--output", "DIR", request.folder, "The folder to write to");
    flags.require("--output");
    flags.option("--tile", "WxH", "The size of a tile, up to 1024 a side (default: 16x16)", [&](const QString& word) {
        const std::optional<QSize> size = sizeFrom(word, rip::longestTileSide);
        options.tileSize = size.value_or(rip::defaultTileSize);
        return request.tileSizeIsGiven = size.has_value();
    });
    flags.option("--offset", "X,Y|auto", "Where the grid starts in each picture (default: 0,0)",
                 [&](const QString& word) {
                     options.offset = pairFrom(word, ',');
                     return options.offset || word == u"auto";
                 });
    flags.option("--crop", "X,Y,WxH", "Rip only this part of each picture",
                 [&](const QString& word) { return (options.crop = rectFrom(word)).has_value(); });
    flags.option("--scale", "N|WxH|auto", "The enlargement to undo, up to 16; 1 for none (default: auto)",
                 [&](const QString& word) {
                     options.scale = sizeFrom(word, rip::largestScale);
                     return options.scale || word == u"auto";
                 });
    flags.option("--transparent", "RRGGBB", "Take this colour as transparent",
                 [&](const QString& word) { return (options.transparent = hexColour(word)).has_value(); });
    flags.number("--max-tiles", maxTiles, 1, rip::mostTiles, "The most tiles to allow (default: as many as it takes)");
    flags.toggle("--transparent-zero", options.zeroIsTransparent, "Index 0 of an indexed picture is transparent");
    flags.toggle("--mirrors", options.matchesMirrors,
                 "Match mirrored tiles, which the engine cannot draw without export");
    flags.toggle("--near-duplicates", request.listsNearDuplicates, "List tiles that differ in a few pixels");
    flags.toggle("--reduce", options.reduces,
                 "Merge the closest tiles to meet the limit (default: 240), and state the error");
    flags.word("--into", "TILESET", request.into, "Add to this TSX or picture of tiles (default: the folder's own)");
    flags.toggle("--fresh", request.fresh, "Number the tiles anew, which outdates the folder's other levels");
    flags.writeMode(request.mode);
    flags.json(json);
    flags.parse();

    if (maxTiles > 0)
        options.maxTiles = maxTiles;
    const rip::Report ripped = orFail(rip::ripFiles(request));
    const Exit exit = report(ripped.problems);
    if (json) {
        printJson(toJson(ripped));
        return exit;
    }
    const rip::Library& library = ripped.library;
    for (const auto& [tile, original, pixels] : ripped.nearDuplicates)
        printLine(text("tile {} differs from tile {} in {}", tile, original, counted(pixels, "pixel")));
    for (qsizetype i = 0; i < ripped.maps.size(); ++i)
        printLine(text("{} -> {}, {} ({}x{} cells)", displayPath(library.pictures[i].source.path), ripped.maps[i],
                       ripped.levels[i], library.pictures[i].cells.width(), library.pictures[i].cells.height()));
    if (const std::int64_t tiles = std::ssize(library.tiles); exit == Exit::Done)
        printLine(text("{} ({} new) -> {}, {}, {}{}", counted(tiles, "tile"),
                       grouped(tiles - static_cast<std::int64_t>(library.seeded)), ripped.pages.join(", "),
                       ripped.palette, ripped.tileset, request.mode.dryRun ? "; nothing was written" : ""));
    return exit;
}

} // namespace tile13::cli
