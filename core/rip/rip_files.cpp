#include "core/rip/rip_files.h"

#include "core/base/dos_path.h"
#include "core/base/parallel.h"
#include "core/image/decode.h"
#include "core/image/palette.h"
#include "core/image/pcx.h"
#include "core/image/png.h"
#include "core/project/dos_names.h"
#include "core/rip/level_file.h"
#include "core/rip/sheet.h"
#include "core/rip/tiled_output.h"

#include <QJsonArray>

namespace tile13::rip {
namespace {

constexpr const char* paletteFile = "TILES.PAL";

/// The manifest's source for the files that all the pictures share. No path has this form.
constexpr const char* librarySource = "<ripped tiles>";

void requireNoEdits(const QString& tileset)
{
    if (const std::optional<File> file = Inputs().find(tileset); file && isMarkedAsEdited(*file))
        failOn(tileset, ProblemKind::ForeignFile,
               "the tileset or its sheet has been edited, and a fresh rip would discard that",
               "rip into another folder, or overwrite it with --force");
}

class RipRun {
public:
    explicit RipRun(const Request& request) : m_request(request), m_folder(request.folder, request.mode) {}

    Report run() &&
    {
        const std::vector<Source> sources = orFail(readSources(m_request.pictures, m_inputs));
        m_sources = mapped<QStringList>(sources, [this](const Source& one) { return m_folder.sourceOf(one.path); });
        m_folder.followMoves(m_sources);
        const std::unique_ptr<const Seed> seed = findSeed();
        Options options = m_request.options;
        if (seed && !m_request.tileSizeIsGiven)
            options.tileSize = seed->layout.tileSize;

        const Library& library = m_report.library = orFail(ripPictures(sources, options, seed.get()));
        m_report.problems = library.problems;
        if (m_request.listsNearDuplicates)
            m_report.nearDuplicates = findNearDuplicates(library);
        if (const std::optional<Problem> refusal = overLimit(library))
            m_report.problems.push_back(*refusal);
        else
            write(library, seed.get());
        return std::move(m_report);
    }

private:
    /// Whether the folder has levels that this rip will not make again.
    [[nodiscard]] bool hasOtherLevels() const
    {
        QMap<QString, ManifestEntry> others = m_folder.manifest().entries;
        for (const QString& source : m_sources)
            others.remove(source);
        return std::ranges::any_of(std::as_const(others), [this](const ManifestEntry& entry) {
            return !entry.isExported() && m_folder.hasLevelOf(entry);
        });
    }

    /// What earlier rips wrote, by name.
    [[nodiscard]] FileHashes written() const
    {
        FileHashes files;
        for (const ManifestEntry& entry : m_folder.manifest().entries)
            insertEach(files, entry.files);
        return files;
    }

    /// Whatever is asked, the levels that are in the folder keep their tiles, unless the rip is to be fresh.
    std::unique_ptr<Seed> findSeed()
    {
        const auto read = [this](const QString& path, Inputs& inputs, int placed = 0) {
            return std::make_unique<Seed>(orFail(readSeed(path, m_request.options.tileSize, inputs, placed)));
        };
        const auto refuse = [](const QString& path, const char* why) {
            failOn(path, ProblemKind::WouldRenumber, why,
                   "rip into another folder, or number the tiles anew with --fresh");
        };
        const QString path = m_folder.absolute(tilesetFile);
        const bool isOurs = m_folder.manifest().entries.contains(librarySource);
        const FileHashes ours = written();
        if (m_request.fresh && !m_request.mode.force)
            requireNoEdits(path);
        Inputs ownInputs;
        std::unique_ptr<Seed> own = !m_request.fresh && (isOurs || m_request.mode.force) && findFile(path)
                                        ? read(path, ownInputs, placedByUser(m_folder.absolute(sheetFile), ours))
                                        : nullptr;
        if (!own && !m_request.fresh && hasOtherLevels())
            refuse(path, "the folder's levels need this tileset, which is missing");

        if (!m_request.into.isEmpty() && (!own || absolutePath(m_request.into) != own->path)) {
            std::unique_ptr<Seed> given = read(m_request.into, m_inputs);
            adoptSeed(*given, path, m_request.options.zeroIsTransparent);
            if (!own)
                return given;
            if (!startsWith(*own, *given))
                refuse(path, "the folder's tileset does not start with the tiles of --into");
        }
        // The folder's own tileset is rewritten with all that it had.
        if (own && own->sheetFile.path.compare(m_folder.absolute(sheetFile), Qt::CaseInsensitive) == 0)
            m_delivery.extended = {tilesetFile, sheetFile};
        else
            m_inputs.add(ownInputs);
        m_hasEdits = own && (own->sheetFile.hash != ours.value(sheetFile) ||
                             ownInputs.hashes().value(own->path) != ours.value(tilesetFile));
        return own;
    }

    void addLibrary(const Library& library, const Pages& pages, const Image& sheet, const Seed* seed)
    {
        const QSize tile = library.options.tileSize;
        const int perPage = static_cast<int>(areaOf(pageGrid(tile)));
        const int count = static_cast<int>(pages.tiles.size());
        const std::vector<QByteArray> files = parallelMap(pageCount(tile, count) + 1, [&](std::size_t i) {
            if (i == 0)
                return encodePng(sheet);
            const int first = (static_cast<int>(i) - 1) * perPage;
            const auto tileAt = [&](int index) -> const IndexedImage& { return pages.tiles[first + index]; };
            return encodePcx(packSheet(pageSize(tile), tile, std::min(perPage, count - first), tileAt), pages.table);
        });
        for (std::size_t page = 1; page < files.size(); ++page) {
            m_report.pages << dosStem(page == 1 ? "TILES" : text("TILES{}", page)) + ".PCX";
            m_delivery.add(librarySource, m_report.pages.last(), files[page]);
        }
        m_delivery.add(librarySource, sheetFile, files.front());
        m_delivery.add(librarySource, m_report.palette = paletteFile, encodePal(toPalette(pages.table)));
        m_delivery.add(librarySource, m_report.tileset = tilesetFile, tsxOf(library, sheet.size(), seed, m_hasEdits));
    }

    QByteArray mapOf(const Library& library, const RippedPicture& picture, const Image& sheet)
    {
        const Image& image = *picture.source.image;
        const std::vector<ColourCycle> cycles = keptCycles(library, image, sheet);
        if (cycles != image.cycles)
            m_report.problems.push_back({ProblemKind::Animation, picture.source.path, 0,
                                         text("{} left out, since the tiles do not keep those palette entries",
                                              counted(std::ssize(image.cycles) - std::ssize(cycles), "colour cycle")),
                                         "rip it only with pictures that have the same palette"});
        return tmxOf(picture, library.options.tileSize, cycles);
    }

    void addPictures(const Library& library, const Image& sheet)
    {
        DosNames names(m_folder.manifest());
        names.admit(m_sources);
        for (auto source = m_sources.cbegin(); const RippedPicture& picture : library.pictures) {
            const QStringList stems = names.stemsOf(*source);
            const ContentHash content = m_inputs.hashes().value(picture.source.path);
            m_delivery.entries[*source] = {
                .stems = stems, .content = content, .inputs = {{m_folder.relative(picture.source.path), content}}};
            const Options& options = library.options;
            m_report.maps << stems.first() + ".TMX";
            m_report.levels << stems.first() + ".LVL";
            m_delivery.add(*source, m_report.maps.last(), mapOf(library, picture, sheet));
            m_delivery.add(*source++, m_report.levels.last(),
                           encodeLevel({options.tileSize, static_cast<int>(library.tiles.size()),
                                        options.matchesMirrors, picture.cells}));
        }
    }

    void write(const Library& library, const Seed* seed)
    {
        const Pages pages = paint(library);
        const Image sheet = wholeSheet(library, pages, seed);
        addLibrary(library, pages, sheet, seed);
        addPictures(library, sheet);
        orFail(m_folder.deliver({&m_delivery, 1}, m_inputs).front());
        if (m_request.mode.dryRun)
            return;

        const auto pathOf = [this](const QString& name) { return findFile(m_folder.absolute(name)).value_or(name); };
        const Difference& difference = m_report.difference = checkFiles(
            library, pages, mapped<QStringList>(m_report.pages, pathOf), mapped<QStringList>(m_report.levels, pathOf));
        const QString error = text("{} of {} differ from the original, at {:.1f} dB", grouped(difference.changedPixels),
                                   counted(difference.pixels, "pixel"), difference.psnr());
        const QString& file = library.pictures.front().source.path;
        if (library.merged > 0)
            m_report.problems.push_back(
                {ProblemKind::Reduced, file, 0,
                 text("{} merged into the closest; {}", counted(static_cast<int>(library.merged), "tile"), error)});
        if (pages.fidelity.changed > 0)
            m_report.problems.push_back(
                {ProblemKind::Quantised, file, 0,
                 text("{} are quantised for the PCX pages; {}", counted(pages.fidelity.colours, "colour"), error)});
    }

    const Request& m_request;
    OutputFolder m_folder;
    Inputs m_inputs;
    QStringList m_sources; ///< What the manifest calls each picture.
    Delivery m_delivery;
    Report m_report;
    bool m_hasEdits = false; ///< Whether the user has changed the folder's tileset or its sheet since the last rip.
};

} // namespace

Result<std::vector<Source>> readSources(const QStringList& paths, Inputs& inputs)
{
    return attempt({}, [&] {
        std::vector<File> files;
        for (const QString& path : paths)
            if (File file = inputs.read(path); std::ranges::count(files, file.path, &File::path) == 0)
                files.push_back(std::move(file));
        return parallelMap(files.size(), [&](std::size_t i) {
            return Source{files[i].path, std::make_shared<const Image>(orFail(decodeImage(files[i])))};
        });
    });
}

Result<Report> ripFiles(const Request& request)
{
    return attempt(request.folder, [&] { return RipRun(request).run(); });
}

QJsonObject toJson(const Report& report)
{
    const Library& library = report.library;
    const auto pictures = mapped<QJsonArray>(library.pictures, [&](const RippedPicture& picture) {
        const QPoint offset = library.offsetOf(picture);
        return QJsonObject{{"source", displayPath(picture.source.path)},
                           {"width", picture.cells.width()},
                           {"height", picture.cells.height()},
                           {"offset", QJsonArray{offset.x(), offset.y()}},
                           {"scale", QJsonArray{picture.source.scale.width(), picture.source.scale.height()}}};
    });
    const auto pairs = mapped<QJsonArray>(report.nearDuplicates, [](const NearDuplicate& pair) {
        return QJsonObject{{"tile", qint64{pair.tile}}, {"like", qint64{pair.original}}, {"pixels", pair.pixels}};
    });
    const auto count = [](std::size_t number) { return static_cast<qint64>(number); };
    return {{"tiles", count(library.tiles.size())},
            {"new_tiles", count(library.tiles.size() - library.seeded)},
            {"merged_tiles", count(library.merged)},
            {"changed_pixels", qint64{report.difference.changedPixels}},
            {"maps", QJsonArray::fromStringList(report.maps)},
            {"levels", QJsonArray::fromStringList(report.levels)},
            {"pages", QJsonArray::fromStringList(report.pages)},
            {"tileset", report.tileset},
            {"palette", report.palette},
            {"pictures", pictures},
            {"near_duplicates", pairs},
            {"problems", toJson(report.problems)}};
}

} // namespace tile13::rip
