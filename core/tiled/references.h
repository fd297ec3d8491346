#pragma once

#include "core/tiled/classes.h"

namespace tile13::tiled {

/// What a map shares with the maps that it uses as images, and they with theirs.
struct Reading {
    Inputs& inputs;
    std::shared_ptr<Cache> cache;
    QStringList openMaps; ///< The paths of those that are being read, from the outermost.
    std::map<std::pair<QString, std::uint32_t>, std::shared_ptr<const ImageFile>> mapPictures; ///< By path and key.
};

/// Follows what one map refers to: tilesets, templates and images. Each is read once.
/// `holder` is always the file that the element stands in, which its paths are relative to.
class References {
public:
    /// `file` is being read, and goes by the path `root`: problems name that, and properties that name files are
    /// made relative to it. The two differ for an editor's copy.
    References(QString file, QString root, Reading& reading, Classes classes = {})
        : m_file(std::move(file)), m_root(std::move(root)), m_reading(reading), m_classes(std::move(classes)),
          m_warnings(m_classes.warnings())
    {
    }

    /// The <tileset> children of a map or a template, by rising `firstgid`. One whose file is missing has no tiles,
    /// and that as its flaw.
    [[nodiscard]] std::vector<MapTileset> tilesets(const Element& parent, const QString& holder);

    /// The <image> child of `parent`, or null.
    [[nodiscard]] std::shared_ptr<const ImageFile> picture(const Element& parent, const QString& holder);

    /// An <object> with its template, its tile and its class resolved.
    [[nodiscard]] Object object(const Element& element, const QString& holder, std::span<const MapTileset> tilesets);

    /// An <object> of a tile's collision, where there are no tiles to resolve.
    [[nodiscard]] Object shape(const Element& element, const QString& holder);

    /// The element's own properties over those that it inherits, as yet without the defaults of classes.
    [[nodiscard]] Properties properties(const Element& element, const QString& holder, Properties inherited = {}) const;

    /// The path by which the user knows `holder`.
    [[nodiscard]] QString nameOf(const QString& holder) const { return holder == m_file ? m_root : holder; }

    [[nodiscard]] const Classes& classes() const { return m_classes; }
    [[nodiscard]] const std::vector<std::shared_ptr<const Tileset>>& templateTilesets() const
    {
        return m_templateTilesets;
    }
    [[nodiscard]] const Problems& warnings() const { return m_warnings; }

private:
    struct Template {
        QString path;
        std::shared_ptr<const Element> root;
        Object object; ///< Its tile is resolved only once an instance needs it.
    };

    Result<File> open(const Element& element, const char* attribute, const QString& holder, const char* kind);
    std::shared_ptr<const Tileset> externalTileset(const Element& reference, const QString& holder);
    std::shared_ptr<const ImageFile> mapPicture(const File& file, std::optional<Rgba> key);
    Template& templateOf(const Element& instance, const QString& holder);
    const Object& templateWithTile(const Element& instance, const QString& holder);
    [[nodiscard]] Object ownObject(const Element& element, const QString& holder, Object inherited) const;

    QString m_file;
    QString m_root;
    Reading& m_reading;
    Classes m_classes;
    std::map<QString, std::shared_ptr<const Tileset>> m_tilesets;
    std::map<QString, Template> m_templates;
    std::vector<std::shared_ptr<const Tileset>> m_templateTilesets;
    Problems m_warnings;
};

} // namespace tile13::tiled
