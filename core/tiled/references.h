#pragma once

#include "core/base/inputs.h"
#include "core/tiled/map.h"

namespace tile13::tiled {

/// The root of a TMX, TSX, TX or JSON file.
[[nodiscard]] Element parseDocument(const File& file);

/// Fails unless `root` is a <`name`>.
void requireRoot(const Element& root, const char* name);

/// Follows what one map refers to: tilesets, templates and images. Each is read once.
/// `holder` is always the file that the element stands in, which its paths are relative to.
class References {
public:
    /// Properties that name files are made relative to `root`, the file that is being read.
    References(QString root, Inputs& inputs, std::shared_ptr<Cache> cache)
        : m_root(std::move(root)), m_inputs(inputs), m_cache(std::move(cache))
    {
    }

    /// The <tileset> children of a map or a template, by rising `firstgid`.
    [[nodiscard]] std::vector<MapTileset> tilesets(const Element& parent, const QString& holder);

    /// A <tileset> that is defined in place.
    [[nodiscard]] Tileset tileset(const Element& element, const QString& holder);

    /// The <image> child of `parent`, or null.
    [[nodiscard]] std::shared_ptr<const ImageFile> picture(const Element& parent, const QString& holder);

    /// An <object> with its template and its tile resolved.
    [[nodiscard]] Object object(const Element& element, const QString& holder, std::span<const MapTileset> tilesets);

    [[nodiscard]] const std::vector<std::shared_ptr<const Tileset>>& templateTilesets() const
    {
        return m_templateTilesets;
    }
    [[nodiscard]] const Problems& warnings() const { return m_warnings; }

private:
    Result<File> open(const Element& element, const char* attribute, const QString& holder, const char* kind);
    std::shared_ptr<const Tileset> externalTileset(const Element& reference, const QString& holder);
    const Object& objectTemplate(const Element& instance, const QString& holder);
    Tile tile(const Element& element, const QString& holder);

    QString m_root;
    Inputs& m_inputs;
    std::shared_ptr<Cache> m_cache;
    std::map<QString, std::shared_ptr<const Tileset>> m_tilesets;
    std::map<QString, Object> m_templates;
    std::vector<std::shared_ptr<const Tileset>> m_templateTilesets;
    Problems m_warnings;
};

} // namespace tile13::tiled
