#include "core/view/save_picture.h"

#include "core/image/pcx.h"
#include "core/image/png.h"
#include "core/output/ownership.h"

#include <QFileInfo>

namespace tile13::view {
namespace {

constexpr qsizetype signatureBytes = sizeof("tile13 0123456789abcdef") - 1;

// A PNG takes it as a text chunk before its last, and a PCX in the padding of its header.
constexpr qsizetype pngEndBytes = 12;
constexpr qsizetype pngChunkBytes = sizeof("....tEXtSource") + signatureBytes + 4;
constexpr qsizetype pcxPaddingAt = 96;

QByteArray withSignature(QByteArray picture)
{
    const QByteArray signature = text("tile13 {:016x}", static_cast<std::uint64_t>(hashOf(picture))).toLatin1();
    if (!isPng(picture))
        return picture.replace(pcxPaddingAt, signatureBytes, signature);
    return picture.insert(picture.size() - pngEndBytes, pngChunk("tEXt", QByteArray("Source") + '\0' + signature));
}

bool isSigned(const QByteArray& file)
{
    if (file.size() < pcxPaddingAt + signatureBytes)
        return false;
    QByteArray plain = file;
    if (isPng(file))
        plain.remove(file.size() - pngEndBytes - pngChunkBytes, pngChunkBytes);
    else
        plain.replace(pcxPaddingAt, signatureBytes, QByteArray(signatureBytes, 0));
    return withSignature(plain) == file;
}

} // namespace

Result<void> savePicture(const QString& path, const Image& image, const Inputs& inputs, bool force)
{
    return attempt(path, [&] {
        QByteArray picture = path.endsWith(".pcx", Qt::CaseInsensitive) ? encodePcx(image) : encodePng(image);
        if (QFileInfo::exists(path)) {
            const QByteArray old = orFail(readFile(path));
            if (inputs.includes(path, hashOf(old)))
                fail(ProblemKind::OverwritesInput, "the map needs this file, which the picture would overwrite",
                     "choose another name");
            if (!force)
                requireOurs(path, old.isEmpty() || old == picture || isSigned(old),
                            "the file is in the way, and is not a picture as tile13 rendered it");
        }
        orFail(replaceFile(realPath(path), withSignature(std::move(picture))));
    });
}

} // namespace tile13::view
