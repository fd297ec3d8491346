#pragma once

#include "core/base/content_cache.h"
#include "core/image/image.h"
#include "core/tiled/element.h"

#include <atomic>
#include <functional>

namespace tile13::tiled {

struct ClassFile;

/// What maps share. One cache serves a batch, or the reloads of a window.
class Cache {
public:
    ContentCache<Image> images;
    ContentCache<Element> documents;
    ContentCache<ClassFile> classes;

    void sweep()
    {
        images.sweep();
        documents.sweep();
        classes.sweep();
    }

    /// For a batch to call after each map: it keeps what recent maps used, and memory stays bounded.
    void sweepAfterMany()
    {
        constexpr int many = 32;
        if (++m_maps % many == 0)
            sweep();
    }

private:
    std::atomic<int> m_maps = 0;
};

/// An image that a document names. It is decoded when first needed, since most maps use few of their tilesets.
class ImageFile {
public:
    /// `file` is a problem where the image could not be read, which matters only if the image is needed.
    /// `draw` is for a file that is no image itself.
    ImageFile(Result<File> file, QString name, std::optional<Rgba> colourKey, std::shared_ptr<Cache> cache,
              std::function<Image()> draw = {});

    /// The file's name without folder or extension.
    [[nodiscard]] const QString& name() const { return m_name; }
    [[nodiscard]] const Result<File>& file() const { return m_file; }

    /// Fails where the file is missing or damaged.
    [[nodiscard]] const Image& image() const;

    /// The same as the image's, but a PNG is not decoded for it.
    [[nodiscard]] QSize size() const;

    /// A part of the image, premultiplied, with the colour key and a PCX's index 0 made transparent.
    [[nodiscard]] RgbaImage pixels(const QRect& part) const;

private:
    Result<File> m_file;
    QString m_name;
    std::optional<Rgba> m_colourKey;
    std::shared_ptr<Cache> m_cache;
    std::function<Image()> m_draw;
    mutable std::mutex m_decoding;
    mutable std::shared_ptr<const Image> m_image;
};

} // namespace tile13::tiled
